"""The runner's side of the protocol."""

from __future__ import annotations

import os
import sys
from json import JSONEncoder
from os import getpid, read, write


class Channel:
    def __init__(self) -> None:
        # Programs that the tests start do not inherit the copies.
        self._in, self._out = os.dup(3), os.dup(4)
        os.close(3)
        os.close(4)
        orders = b""
        while not orders.endswith(b"\n\n"):
            orders += read(self._in, 1 << 16) or b"\n\n"
        self._key, *ids = orders.decode().rstrip("\n").split("\n")
        self._wanted = set(ids)
        self._files = {test.partition("::")[0] for test in ids}
        self._pid, self._encode = getpid(), JSONEncoder(allow_nan=False).encode

    def wants(self, test: str) -> bool:
        return not self._wanted or test in self._wanted

    def wants_file(self, file: str) -> bool:
        return not self._files or file in self._files

    def send(self, word: str, value: object) -> None:
        if getpid() != self._pid:  # a fork of the student's has fallen back into the runner
            os._exit(0)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        line = f"{self._key} {word} {self._encode(value)}\n".encode()
        while line:
            line = line[write(self._out, line) :]
        read(self._in, 1)
