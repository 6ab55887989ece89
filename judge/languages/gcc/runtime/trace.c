// Prints the student's own frames. The heap may be damaged, so nothing here allocates, and addr2line reads the program.
#include "internal.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

enum { OPTIONS = 4, MAX_ADDRESSES = 64, MAX_WALKED = 256, MAX_SHOWN = 12 };

static char *command[OPTIONS + MAX_ADDRESSES + 1] = {GAVEL_ADDR2LINE, "-Cfi", "-e", "/box/program"};
static char addresses[MAX_ADDRESSES][20];
static int found, walked;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *unused) {
    int exact;
    uintptr_t address = _Unwind_GetIPInfo(frame, &exact);
    // The program lies at a fixed, low place, and libraries far above it.
    if (address > 0 && address <= UINT32_MAX) {
        sprintf(addresses[found], "%#lx", (unsigned long)(exact ? address : address - 1));
        command[OPTIONS + found] = addresses[found];
        found++;
    }
    return found < MAX_ADDRESSES && ++walked < MAX_WALKED ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Fills text with two lines for each frame: its function, and its place.
static void look_up(char *text, size_t size) {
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
    for (size_t length = 0; (count = read(ends[0], text + length, size - 1 - length)) > 0;) length += count;
    close(ends[0]);
    if (child > 0) waitpid(child, NULL, 0);
}

int gavel_show_trace(void) {
    static char text[1 << 18];
    static bool begun;
    if (__atomic_test_and_set(&begun, __ATOMIC_SEQ_CST)) return 0; // by another thread, or by a trace that crashed
    _Unwind_Backtrace(note_frame, NULL);
    if (found > 0) look_up(text, sizeof text);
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
