"""Compares an output with the answer line by line, as Gavel does: only line ends and trailing space are forgiven."""

from __future__ import annotations

import math
import re
import sys
from itertools import zip_longest
from pathlib import Path

ACCEPTED, REJECTED = 42, 43
NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
FLAGS = sys.argv[4:]


def tolerance(name: str) -> float | None:
    stated = [value for flag, value in zip(FLAGS, FLAGS[1:]) if flag in (name, "float_tolerance")]
    return float(stated[-1]) if stated else None


ABSOLUTE, RELATIVE = tolerance("float_absolute_tolerance"), tolerance("float_relative_tolerance")


def lines(text: bytes) -> list[bytes]:
    if "space_change_sensitive" in FLAGS:
        return text.split(b"\n")
    return [line.rstrip() for line in text.rstrip().split(b"\n")]


def is_near(expected: bytes, actual: bytes) -> bool:
    if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)):
        return False
    want, got = float(expected), float(actual)
    return math.isfinite(want - got) and abs(want - got) <= max(ABSOLUTE or 0, (RELATIVE or 0) * abs(want))


def matches(expected: bytes, actual: bytes) -> bool:
    if expected == actual or (ABSOLUTE is None and RELATIVE is None):
        return expected == actual
    want, got = re.split(rb"(\s+)", expected), re.split(rb"(\s+)", actual)
    return len(want) == len(got) and all(a == b or is_near(a, b) for a, b in zip(want, got))


def main() -> int:
    pairs = zip_longest(lines(Path(sys.argv[2]).read_bytes()), lines(sys.stdin.buffer.read()))
    for number, (expected, actual) in enumerate(pairs, 1):
        if expected is None or actual is None or not matches(expected, actual):
            Path(sys.argv[3], "judgemessage.txt").write_text(f"Line {number} differs from the answer.\n")
            return REJECTED
    return ACCEPTED


sys.exit(main())
