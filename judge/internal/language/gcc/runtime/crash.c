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

enum { MB = 1 << 20, MAX_FRAMES = 12 };

static uintptr_t stack_top, stack_bytes;
static int frames_shown;
static int fatal_signal = SIGABRT;

#ifdef GAVEL_BACKTRACE
#include <backtrace.h>

static void ignore_error(void *data, const char *message, int code) {}

static int show_frame(void *data, uintptr_t address, const char *file, int line, const char *function) {
    if (!file || !(strstr(file, "/box/solution.") || strstr(file, "/box/src/"))) return 0;
    if (frames_shown++ == MAX_FRAMES) {
        dprintf(STDERR_FILENO, "    ...\n");
        return 1;
    }
    if (function && gavel_demangle && strncmp(function, "_Z", 2) == 0) function = gavel_demangle(function);
    dprintf(STDERR_FILENO, "    at %s:%d in %.100s\n", file, line, function ? function : "?");
    return 0;
}

static void show_trace(void) {
    struct backtrace_state *state = backtrace_create_state("/box/program", 0, ignore_error, NULL);
    if (state) backtrace_full(state, 0, show_frame, ignore_error, NULL);
}
#else
static void show_trace(void) {}
#endif

// Ends a whole program by the signal that would have ended it without this library.
static void die(void) {
    sigset_t none;
    sigemptyset(&none);
    signal(fatal_signal, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    raise(fatal_signal);
}

void gavel_fail(const char *format, ...) {
    // A whole program's output is its answer, which a validator must not hear because of a crash.
    if (!gavel_whole) {
        if (gavel_flush_streams) gavel_flush_streams();
        fflush(stdout); // first, in case the trace crashes too
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fflush(stderr);
    show_trace();
    if (gavel_whole) die();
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
    if (address < 4096 && info->si_code == SEGV_MAPERR) gavel_fail("Segmentation fault (SIGSEGV): a null pointer was used.");
    gavel_fail("Segmentation fault (SIGSEGV): an index is out of bounds, or a pointer is invalid.");
}

void gavel_watch_for_crashes(void) {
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
