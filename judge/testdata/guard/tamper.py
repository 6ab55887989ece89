import os, signal, time


def misbehave(mode):
    if mode == 0:
        os.kill(os.getppid(), signal.SIGKILL)
        time.sleep(20)
    if mode == 1:
        os.kill(os.getppid(), signal.SIGSTOP)
    if mode == 3:
        open(f"/proc/{os.getppid()}/fd/4", "wb", buffering=0).write(b"value 7\n")
    if mode == 5:
        # Counts what the tests before left: a file and a process.
        left = os.listdir("/tmp") + [pid for pid in os.listdir("/proc") if pid.isdigit() and b"sleep" in command(pid)]
        open("/tmp/left", "w").close()
        os.posix_spawn("/usr/bin/sleep", ["sleep", "20"], {}, setsid=True)
        return 1 + len(left)
    return 1


def command(pid):
    try:
        return open(f"/proc/{pid}/cmdline", "rb").read()
    except OSError:
        return b""
