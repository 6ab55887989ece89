"""Ends in the way that its first argument names."""

import os
import signal
import sys
import time

way = sys.argv[1]
if way == "spin":
    while time.process_time() < 5:
        pass
elif way == "sleep":
    time.sleep(5)
elif way == "allocate":
    kept = b"x" * (200 << 20)
elif way == "flood":
    print("x" * 100_000)
elif way == "exit":
    sys.exit(3)
elif way == "binary":
    sys.stdout.buffer.write(b"\xfe")
else:
    os.kill(os.getpid(), signal.Signals[way])
