"""Runs the tests of GitHub Classroom's autograding.json."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from typing import Any

from .channel import Channel

CONFIG = ".github/classroom/autograding.json"
LONGEST = 8000
MOST_OUTPUT = 8 << 20


def shell(command: str, typed: str = "") -> tuple[int, str]:
    """Standard error goes on to the judge. A file takes the output, as a pipe would wait for what stays running."""
    with tempfile.TemporaryFile() as output:
        code = subprocess.run(["/bin/bash", "-c", command], input=typed.encode(), stdout=output).returncode
        output.seek(0)
        return code, output.read(MOST_OUTPUT).decode(errors="replace")


def normalised(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def result_of(test: dict[str, Any]) -> dict[str, Any]:
    for step in ("setup", "run"):
        typed = test.get("input") if step == "run" else ""
        code, output = shell(test.get(step) or "", f"{typed}\n" if typed else "")
        if code != 0:
            print(output[-LONGEST:], end="")
            return {"status": "failed", "message": f"The command {test[step]} ended with code {code}.", "trace": output}
    wanted, got = str(test.get("output") or ""), normalised(output)
    if not wanted and not typed:
        return {"status": "passed"}
    if test.get("comparison") == "exact":
        passed, demand = got == normalised(wanted), "be"
    elif test.get("comparison") == "regex":
        # JavaScript names a group without the P.
        passed, demand = bool(re.search(re.sub(r"\(\?<(?=\w)", "(?P<", wanted), got)), "match the pattern of"
    else:
        passed, demand = normalised(wanted) in got, "contain"
    message = f"The output must {demand} what is expected." + (f" The input was:\n{typed}" if typed else "")
    return {
        "status": "passed" if passed else "failed",
        "message": message,
        "expected": normalised(wanted),
        "actual": got[:LONGEST],
    }


def main() -> None:
    channel = Channel()
    with open(CONFIG, encoding="utf-8-sig") as config:
        listed = json.load(config)["tests"]
    tests: dict[str, dict[str, Any]] = {}
    for number, test in enumerate(listed, 1):
        name = " ".join(str(test.get("name") or "").split())
        is_clear = name and f"{CONFIG}::{name}" not in tests
        tests[f"{CONFIG}::{name}" if is_clear else f"{CONFIG}::{name} (test {number})"] = test
    points = {test_id: float(test["points"]) for test_id, test in tests.items() if test.get("points")}
    channel.send("found", [{"id": test_id, "points": points.get(test_id, 0 if points else 1)} for test_id in tests])
    passed_over = []
    for test_id, test in tests.items():
        if not channel.wants(test_id):
            passed_over.append(test.get("setup") or "")
            continue
        channel.send("start", test_id)
        while passed_over:  # this test may count on them
            shell(passed_over.pop(0) + " 2>/dev/null")
        channel.send("end", {**result_of(test), "id": test_id})
    channel.send("done", None)


if os.path.exists(CONFIG):
    main()
else:
    sys.exit(f"There is no {CONFIG}.")
