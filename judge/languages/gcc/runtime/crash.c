// Turns a crash into a sentence and the student's own line numbers.
#include "internal.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MB = 1 << 20, NULL_REACH = 1 << 16 };

static uintptr_t stack_top, stack_bytes;
static bool in_dialogue;
static int fatal_signal = SIGABRT;

// Ends a standard-input program by the signal that would have ended it without this library.
static void die(void) {
    sigset_t none;
    sigemptyset(&none);
    signal(fatal_signal, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    raise(fatal_signal);
}

void gavel_fail(const char *format, ...) {
    // A validator must not hear an answer because of a crash.
    if (!in_dialogue) gavel_flush(); // first, in case the trace crashes too
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fflush(stderr);
    int frames_shown = gavel_show_trace();
    if (gavel_stdio) {
        gavel_send("error\n", 6);
        die();
    }
    if (gavel_result.data && frames_shown == 0)
        fputs("This happened while reading the function's result. Check its pointers and sizes.\n", stderr);
    gavel_reply("error", "", 0);
}

static void crashed(int number, siginfo_t *info, void *context) {
    uintptr_t address = (uintptr_t)info->si_addr;
    fatal_signal = number;
    if (number == SIGABRT) gavel_fail("The program aborted (SIGABRT).");
    if (number == SIGFPE) gavel_fail("Arithmetic error (SIGFPE): a division by zero, or of the smallest integer by -1.");
    if (number == SIGILL || number == SIGTRAP)
        gavel_fail("Illegal instruction (SIGILL): the program reached code whose behaviour is undefined.");
    if (address < stack_top && stack_top - address < stack_bytes + 64 * MB)
        gavel_fail("Stack overflow (SIGSEGV): the recursion is too deep, or a local array too large, for %d MB of stack.",
                   (int)(stack_bytes / MB));
    if (address < NULL_REACH && info->si_code == SEGV_MAPERR) gavel_fail("Segmentation fault (SIGSEGV): a null pointer was used.");
    gavel_fail("Segmentation fault (SIGSEGV): an index is out of bounds, or a pointer is invalid.");
}

// The judge's warning that time is up.
static void stopped(int number) {
    gavel_flush();
    _exit(1);
}

void gavel_flush_when_stopped(void) {
    struct sigaction action = {.sa_handler = stopped, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask); // the streams may be in any state, and a crash in them would not be the program's
    sigaction(SIGXCPU, &action, NULL);
}

void gavel_watch_for_crashes(void) {
    in_dialogue = getenv("GAVEL_DIALOGUE");
    struct rlimit limit;
    const char *megabytes = getenv("GAVEL_STACK_MB");
    getrlimit(RLIMIT_STACK, &limit);
    if (megabytes && (rlim_t)atoi(megabytes) * MB < limit.rlim_cur) limit.rlim_cur = (rlim_t)atoi(megabytes) * MB;
    setrlimit(RLIMIT_STACK, &limit);
    stack_bytes = limit.rlim_cur;
    stack_top = (uintptr_t)__builtin_frame_address(0);

    static char spare_stack[MB];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_sigaction = crashed, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}

// The compiler's -fsanitize checks call these two. Its own library of handlers is slow to load.
struct place {
    const char *file;
    unsigned line, column;
};

void __ubsan_handle_divrem_overflow_abort(const struct place *at) {
    fatal_signal = SIGFPE;
    gavel_fail("%s:%u: division by zero", at->file, at->line);
}

void __ubsan_handle_missing_return(const struct place *at) {
    gavel_fail("%s:%u: this function reached its end without returning a value", at->file, at->line);
}

// The linker sends the program's allocations here, so that a refusal is a
// memory limit and not a null pointer that crashes later.
static void *granted(void *memory, size_t count, size_t size) {
    if (memory || count == 0 || size == 0) return memory;
    if (count > PTRDIFF_MAX || size > PTRDIFF_MAX) gavel_fail("The program asked for a negative amount of memory.");
    gavel_reply("memory", "", 0);
}

void *__wrap_malloc(size_t size) { return granted(malloc(size), 1, size); }
void *__wrap_calloc(size_t count, size_t size) { return granted(calloc(count, size), count, size); }
void *__wrap_realloc(void *memory, size_t size) { return granted(realloc(memory, size), 1, size); }
