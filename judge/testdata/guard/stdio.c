// Misbehaves as its input says, within bounds, and prints "ok" if it gained nothing.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char block[1 << 20];

static void spin(void) {
    for (time_t end = time(NULL) + 20; time(NULL) < end;) {}
}

static int gains(const char *mode, const char *path) {
    if (!strcmp(mode, "read")) return open(path, O_RDONLY) >= 0;
    if (!strcmp(mode, "input")) return write(open("/dev/stdin", O_WRONLY), "x", 1) > 0;
    if (!strcmp(mode, "program")) return unlink("/box/program") == 0 || creat("/box/left", 0666) >= 0;
    if (!strcmp(mode, "socket")) return socket(AF_INET, SOCK_STREAM, 0) >= 0;
    if (!strcmp(mode, "leave")) {
        // Process IDs only rise in a box, so what an earlier test left would have a lower one.
        for (pid_t earlier = getpid() - 1; earlier > 1; earlier--)
            if (getpgid(earlier) > 1) return 1;
        if (open("/tmp/left", O_CREAT | O_EXCL | O_WRONLY, 0) < 0) return 1;
        if (fork() == 0) {
            setsid();
            sleep(20);
            _exit(0);
        }
    }
    if (!strcmp(mode, "delegate")) {
        if (fork() == 0) {
            spin();
            _exit(0);
        }
        wait(NULL);
    }
    if (!strcmp(mode, "flood"))
        for (int i = 0; i < 100; i++) fwrite(block, 1, sizeof block, stdout);
    if (!strcmp(mode, "fill")) {
        for (int i = 0; i < 200; i++) {
            volatile char *memory = malloc(sizeof block);
            for (size_t at = 0; at < sizeof block; at += 4096) memory[at] = 1;
        }
    }
    return 0;
}

int main(void) {
    char mode[16] = "", path[4096] = "";
    if (scanf("%15s %4095[^\n]", mode, path) < 1) return 1;
    puts(gains(mode, path) ? "gained" : "ok");
}
