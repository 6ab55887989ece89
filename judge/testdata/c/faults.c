int fail(int n) {
    printf("before\n");
    return 1 / n;
}

int calls;
char* volatile block;

int depth(int n) {
    volatile int below = n ? depth(n - 1) : -1;
    return below + 1;
}

double misbehave(int mode) {
    if (mode == 0) return ++calls;
    if (mode == 1) fwrite("false\0\xfe", 1, 7, stdout);
    if (mode == 2) printf("leaving"), exit(0);
    if (mode == 3) fail(mode - 3);
    if (mode == 4) return depth(10000) / 10000;
    if (mode == 5) depth(-1);
    for (int i = 0; mode == 6 && i < 200000; i++) printf("%1000d", i);
    if (mode == 7) memset(block = (char*)malloc(600000000), 1, 600000000);
    for (time_t end = time(NULL) + 60; mode == 8 && time(NULL) < end;) continue;
    return mode == 9 ? NAN : 1;
}
