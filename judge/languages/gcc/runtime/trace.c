// Prints the student's own frames. The heap may be damaged, so nothing here allocates, and addr2line reads the program.
#include "internal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

enum { OPTIONS = 4, MAX_ADDRESSES = 64, MAX_WALKED = 256, MAX_WALKED_AT_THROW = 24, MAX_SHOWN = 12 };

struct trace {
    uintptr_t addresses[MAX_ADDRESSES];
    int found, left;
};

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *into) {
    struct trace *trace = into;
    int exact;
    uintptr_t address = _Unwind_GetIPInfo(frame, &exact);
    // The program lies at a fixed, low place, and libraries far above it.
    if (address > 0 && address <= UINT32_MAX) trace->addresses[trace->found++] = exact ? address : address - 1;
    return trace->found < MAX_ADDRESSES && --trace->left > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Fills text with two lines for each frame: its function, and its place.
static void look_up(const struct trace *trace, char *text, size_t size) {
    static char addresses[MAX_ADDRESSES][20];
    char *command[OPTIONS + MAX_ADDRESSES + 1] = {GAVEL_ADDR2LINE, "-Cfi", "-e", program_invocation_name};
    for (int i = 0; i < trace->found; i++) sprintf(command[OPTIONS + i] = addresses[i], "%#lx", (unsigned long)trace->addresses[i]);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) < 0) return;
    pid_t child = vfork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execve(command[0], command, (char *[]){NULL});
        _exit(1);
    }
    close(ends[1]);
    ssize_t count;
    size_t length = 0;
    while ((count = read(ends[0], text + length, size - 1 - length)) > 0) length += count;
    text[length] = 0;
    close(ends[0]);
    if (child > 0) waitpid(child, NULL, 0);
}

static int show(const struct trace *trace) {
    static char text[1 << 18];
    if (trace->found == 0) return 0;
    look_up(trace, text, sizeof text);
    int shown = 0;
    char *rest = text;
    for (char *function, *place; (function = strsep(&rest, "\n")) && (place = strsep(&rest, "\n"));) {
        if (!strstr(place, "/box/src/")) continue;
        if (shown++ == MAX_SHOWN) {
            fputs("    ...\n", stderr);
            break;
        }
        char *remark = strstr(place, " (discriminator");
        if (remark) *remark = 0;
        char *parameters = strchr(function + 1, '(');
        if (parameters && !strstr(function, "operator") && !strstr(function, "anonymous")) *parameters = 0;
        fprintf(stderr, "    at %s in %.100s\n", place, function);
    }
    fflush(stderr);
    return shown;
}

int gavel_show_trace(void) {
    static bool begun;
    if (__atomic_test_and_set(&begun, __ATOMIC_SEQ_CST)) return 0; // by another thread, or by a trace that crashed
    struct trace trace = {.left = MAX_WALKED};
    _Unwind_Backtrace(note_frame, &trace);
    return show(&trace);
}

static _Thread_local struct trace thrown;

void gavel_note_throw(void) {
    thrown = (struct trace){.left = MAX_WALKED_AT_THROW};
    _Unwind_Backtrace(note_frame, &thrown);
}

void gavel_show_throw(void) { show(&thrown); }
