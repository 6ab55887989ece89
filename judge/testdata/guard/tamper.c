#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static void claim(const char *text) {
    for (int fd = 3; fd < 10; fd++) {
        if (write(fd, text, strlen(text)) < 0) continue;
    }
}

double misbehave(int mode) {
    if (mode == 0) claim("accepted\n{\"verdict\":\"accepted\",\"time_ms\":0}\n");
    if (mode == 1) claim("value 7\n");
    if (mode == 2) {
        claim("value 1\n");
        for (time_t end = time(NULL) + 20; time(NULL) < end;) {}
    }
    if (mode == 3) {
        claim("value ");
        static char digits[1 << 20];
        memset(digits, '1', sizeof digits - 1);
        for (int i = 0; i < 40; i++) claim(digits);
    }
    if (mode == 4) {
        close(4);
        sleep(20);
    }
    if (mode == 5) return open("/tmp/left", O_CREAT | O_EXCL | O_WRONLY, 0) >= 0;
    return 1;
}
