"""Turns an exception into a result."""

from __future__ import annotations

import linecache
import os
import traceback

TYPE_CHECKING = False  # importing typing would cost each run 2 ms
if TYPE_CHECKING:
    import ast
    from typing import Any

ROOT = os.getcwd() + "/"
LONGEST = 8000
SHOWN_FRAMES = 12


def passed() -> dict[str, Any]:
    return {"status": "passed"}


def skipped(reason: str) -> dict[str, Any]:
    return {"status": "skipped", "message": reason}


def describe(error: BaseException, compared: tuple[object, object] | None = None) -> dict[str, Any]:
    """Compared holds the two sides of a failed test for equality, as they were written."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    places = [(code.co_filename, line, code.co_name) for code, line in frames if code.co_filename.startswith(ROOT)]
    message = "".join(traceback.format_exception_only(type(error), error)).strip()
    status = "starved" if isinstance(error, MemoryError) else "errored"
    if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
        status, message = "failed", message.partition(": ")[2] or "An assertion failed."
    elif isinstance(error, SyntaxError) and (error.filename or "").startswith(ROOT):
        places.append((str(error.filename), error.lineno or 0, ""))
    elif isinstance(error, SystemExit):
        message = f"The code tried to end the program: {message}"
    elif isinstance(error, EOFError):
        message += "\nThe code asks for input, and the tests give none. "
        message += 'Put what should not run on import under if __name__ == "__main__":'
    message = message[:LONGEST]
    if status == "errored" and len(places) > 1:
        calls = [f"  {file}, line {line}, in {name}" for file, line, name in places[-SHOWN_FRAMES:] if name]
        message += "\n\nThe calls that led there, latest last:\n" + "\n".join(calls)
    trace = "\n".join(f"{file}:{line}" for file, line, _ in places[: -SHOWN_FRAMES * 100 : -1])
    result = {"status": status, "message": message.replace(ROOT, ""), "trace": trace}
    if compared and places and status == "failed":
        actual, expected = compared[::-1] if expects_first(*places[-1][:2]) else compared
        as_text = isinstance(actual, str) and isinstance(expected, str) and "\n" in actual + expected
        result.update(expected=shown(expected, as_text), actual=shown(actual, as_text))
    return result


def shown(value: object, as_text: bool) -> str:
    import pprint

    try:
        return (str(value) if as_text else pprint.pformat(value, width=60))[:LONGEST]
    except Exception:
        return f"(a {type(value).__name__} that cannot be shown)"


def expects_first(file: str, line: int) -> bool:
    """Neither framework says which side is the expected one, so the way that the assertion is written has to."""
    import ast

    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return False
    for node in ast.walk(tree):
        if not isinstance(node, (ast.Assert, ast.Call)) or not node.lineno <= line <= (node.end_lineno or 0):
            continue
        if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare):
            return expectedness(node.test.left) > expectedness(node.test.comparators[0])
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "").startswith("assert") and len(node.args) > 1:
            return expectedness(node.args[0]) > expectedness(node.args[1])
    return False


def expectedness(side: ast.expr) -> int:
    import ast

    names = " ".join(str(getattr(node, "id", getattr(node, "attr", ""))) for node in ast.walk(side)).lower()
    if not names.strip() or any(word in names for word in ("expect", "want", "correct", "approx")):
        return 2
    if any(word in names for word in ("actual", "got", "result", "student")):
        return -2
    return -1 if any(isinstance(node, ast.Call) for node in ast.walk(side)) else 0
