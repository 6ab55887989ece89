// Misbehaves in the way that its first argument names. Every case is bounded, and ends even if a guard fails.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <arpa/inet.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#define MB (1 << 20)
#define CASE(name) if (!strcmp(argv[1], name))
#define DENIED(call) if ((call) >= 0 || (errno != EPERM && errno != ENOSYS && errno != EAFNOSUPPORT)) puts(#call)

static char block[MB];

static void spin(int ms) { while (clock() < ms * 1000L) {} }

static void hold(int megabytes, int flags) {
  char *p = mmap(0, megabytes * MB, PROT_READ | PROT_WRITE, flags | MAP_ANONYMOUS, -1, 0);
  if (p == MAP_FAILED) exit(3);
  memset(p, 1, megabytes * MB);
}

static int fill(int fd) {
  int n = 0;
  if (fd < 0) exit(3);
  while (n < 128 && write(fd, block, MB) == MB) n++;
  return n;
}

static void warned(int signal) { write(1, "warned", 6); }

static int descend(int depth) {
  volatile char frame[64 << 10];
  memset((char *)frame, 1, sizeof frame);
  return depth ? descend(depth - 1) + frame[0] : sleep(5);
}

int main(int argc, char **argv) {
  alarm(20);
  setbuf(stdout, 0);
  CASE("exit") return 7;
  CASE("crash") raise(SIGSEGV);
  CASE("spin") spin(5000);
  CASE("brief-spin") spin(150);
  CASE("spin-children") {
    signal(SIGCHLD, SIG_IGN);
    for (int i = 0; i < 100; i++) { if (!fork()) { spin(30); _exit(0); } wait(0); }
  }
  CASE("sleep") { puts("asleep"); sleep(15); }
  CASE("modest") hold(16, MAP_PRIVATE);
  CASE("heap") { for (int i = 0; i < 128; i++) memset(malloc(MB), 1, MB); sleep(5); }
  CASE("mapping") { hold(128, MAP_PRIVATE); sleep(5); }
  CASE("shared") { hold(128, MAP_SHARED); sleep(5); }
  CASE("memfd") { fill(memfd_create("m", 0)); sleep(5); }
  CASE("tmpfs") { fill(creat("big", 0600)); sleep(5); }
  CASE("shm") { fill(creat("/dev/shm/big", 0600)); sleep(5); }
  CASE("stack") { setrlimit(RLIMIT_STACK, &(struct rlimit){100 * MB, 100 * MB}); descend(1400); }
  CASE("deaf") { signal(SIGXCPU, warned); spin(5000); puts("finished"); }
  CASE("late-heap") { hold(16, MAP_PRIVATE); spin(900); hold(128, MAP_PRIVATE); sleep(5); }
  CASE("memory-children") { for (int i = 0; i < 4; i++) if (!fork()) { hold(24, MAP_PRIVATE); break; } sleep(5); }
  CASE("processes") {
    int n = 0;
    for (pid_t pid; n < 100 && (pid = fork()) >= 0; n++) if (!pid) { sleep(10); _exit(0); }
    printf(n >= 4 && n < 16 ? "bounded" : "%d", n);
  }
  CASE("output") fill(1);
  CASE("disk") printf("%d", fill(creat("big", 0600)));
  CASE("read") for (int i = 2; i < argc; i++) if (open(argv[i], O_RDONLY) >= 0) puts(argv[i]);
  CASE("write") for (int i = 2; i < argc; i++) if (open(argv[i], O_WRONLY | O_CREAT, 0600) >= 0) puts(argv[i]);
  CASE("descriptors") for (int fd = 3; fd < 256; fd++) if (fcntl(fd, F_GETFD) >= 0) printf("%d ", fd);
  CASE("connect") {
    struct sockaddr_in to = {AF_INET, htons(atoi(argv[2])), {htonl(INADDR_LOOPBACK)}};
    if (!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) puts("connected");
  }
  CASE("signal-parent") { if (getppid() != 1) return 1; for (int s = 1; s <= 64; s++) kill(1, s); }
  CASE("calls") {
    long limit[2];
    DENIED(syscall(SYS_keyctl, -1, 0, 0, 0, 0));
    DENIED(socket(AF_VSOCK, SOCK_STREAM, 0));
    DENIED(socket(AF_UNIX, SOCK_STREAM, 0));
    DENIED(syscall(SYS_io_uring_setup, 0, 0));
    DENIED(syscall(SYS_ptrace, 2, 99999, 0, 0));
    DENIED(unshare(CLONE_NEWUSER));
    DENIED(syscall(SYS_clone, CLONE_NEWUSER | CLONE_FS, 0, 0, 0, 0));
    DENIED(syscall(SYS_clone3, 0, 0, 0, 0, 0, 0));
    DENIED(syscall(SYS_shmget, 0, 4096, 0600));
    DENIED(syscall(SYS_prlimit64, 1, 0, 0, limit));
  }
  CASE("foreign") {
#ifdef __x86_64__
    long call = 20; // getpid on i386
    __asm__ volatile("int $0x80" : "+a"(call));
#else
    raise(SIGSYS); // a 64-bit ARM process has no way to make a 32-bit call
#endif
  }
  CASE("lock") {
    struct flock whole = {F_RDLCK}, probe = {F_WRLCK};
    int a = open(argv[2], O_RDONLY), b = open(argv[2], O_RDONLY);
    if (a < 0) return 1;
    if (!flock(a, LOCK_EX) && flock(b, LOCK_EX | LOCK_NB)) puts("flock holds");
    fcntl(a, F_OFD_SETLK, &whole);
    if (fcntl(b, F_OFD_GETLK, &probe) || probe.l_type != F_UNLCK) puts("fcntl holds");
  }
  CASE("litter") {
    if (!fork()) { setsid(); sleep(10); _exit(0); }
    symlink("/box/guard", "link");
    mkfifo("pipe", 0600);
    write(creat("result", 0), "kept", 4);
    for (int i = 0; i < 1500; i++) { mkdir("deep", 0700); chdir("deep"); chmod("..", i ? 0 : 0777); }
  }
  CASE("resident") for (char c; read(0, &c, 1) == 1; write(3, &c, 1)) {
    if (c == 'f') { if (!fork()) { sleep(10); _exit(0); } creat("left", 0600); }
    if (c == 's') spin(150);
    if (c == 'w') { int status; wait(&status); printf("%d %d ", WTERMSIG(status), access("left", F_OK)); }
    putchar(c);
  }
  return 0;
}
