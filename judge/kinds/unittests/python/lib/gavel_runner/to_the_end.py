"""Runs "pytest ARG...", "unittest ARG..." or "FILE ARG..." for a grader that goes by the exit code.

The code is 0 only if the tests came to their end, so the student's code cannot pass them by exiting.
"""

from __future__ import annotations

import os
import runpy
import sys
import traceback


def run(what: str) -> object:
    try:
        if what.endswith(".py"):
            sys.path[0] = os.path.dirname(os.path.abspath(what))
            runpy.run_path(what, run_name="__main__")
        else:
            runpy.run_module(what, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        file = traceback.extract_tb(stop.__traceback__)[-1].filename
        if os.path.basename(os.path.dirname(file)) not in ("unittest", "pytest") and file != what:
            return f"{file} ended the program before the tests had ended."
        return stop.code
    return 0


def main() -> None:
    key, (reading, writing) = os.urandom(16), os.pipe()
    child = os.fork()
    if child == 0:
        del sys.argv[0]
        code = run(sys.argv[0])
        os.write(writing, key)
        raise SystemExit(code)
    os.close(writing)
    came_to_end = os.read(reading, len(key)) == key
    sys.exit(
        os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        or (0 if came_to_end else "The tests did not come to their end.")
    )


main()
