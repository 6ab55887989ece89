// Does what its argument says.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#warning "a probe"

static void show(const char *name) {
    char text[32] = "none";
    FILE *file = fopen(name, "r");
    if (file) fscanf(file, "%31s", text);
    printf("%s ", text);
}

int main(int argc, char **argv) {
    const char *mode = argv[1];
    int n = argc > 2 ? atoi(argv[2]) : 0;
    if (!strcmp(mode, "files")) {
        show("extra"), show("given"), show("/box/data/data"), show("notes/left");
        FILE *changed = fopen("extra", "w"), *left = fopen("notes/left", "w");
        fputs("changed", changed), fputs("left", left);
    }
    if (!strcmp(mode, "stdin")) {
        struct stat about;
        fstat(0, &about);
        printf("%ld %zd %d", (long)about.st_size, write(open("/dev/stdin", O_WRONLY), "x", 1), truncate("/dev/stdin", 0));
    }
    if (!strcmp(mode, "both")) write(1, "a", 1), write(2, "b", 1), write(1, "c", 1);
    if (!strcmp(mode, "divide")) printf("%d", argc / n);
    if (!strcmp(mode, "macro")) printf("%d", OPTION);
    if (!strcmp(mode, "sleep")) sleep(20);
    if (!strcmp(mode, "spin"))
        for (volatile long i = 0; i < 20000000000; i++) {}
    if (!strcmp(mode, "print") || !strcmp(mode, "write")) {
        FILE *to = *mode == 'p' ? stdout : fopen("big", "w");
        while (n--) fputc('x', to);
    }
    if (!strcmp(mode, "double"))
        while (scanf("%d", &n) == 1) printf("%d\n", 2 * n), fflush(stdout);
    if (!strcmp(mode, "ask")) {
        int answer;
        printf("%d\n", n), fclose(stdout);
        return scanf("%d", &answer) == 1 && answer == 2 * n && getchar() == '\n' && getchar() == EOF ? 42 : 43;
    }
    if (!strcmp(mode, "reject")) return 43;
}
