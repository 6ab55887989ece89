"""What unittest's and pytest's tests share: Gradescope's decorators, several cases, and fixed assertions."""

from __future__ import annotations

import traceback
import unittest

from . import failure
from .channel import Channel

TYPE_CHECKING = False  # as in failure.py
if TYPE_CHECKING:
    from typing import Any

ASSERTIONS = {
    name: (method, getattr(method, "__code__", None))
    for name, method in vars(unittest.TestCase).items()
    if callable(method) and name.startswith(("assert", "fail", "run", "_call", "__call", "_baseAssert", "_getAssert"))
}
EQUALITIES = {"assertEqual", "assertEquals", "assertAlmostEqual", "assertMultiLineEqual", "assertCountEqual"}
EQUALITIES |= {"assertListEqual", "assertTupleEqual", "assertSequenceEqual", "assertSetEqual", "assertDictEqual"}


def restore_assertions() -> bool:
    """Reports whether any had been changed."""
    changed = False
    for name, (method, code) in ASSERTIONS.items():
        if vars(unittest.TestCase).get(name) is not method or getattr(method, "__code__", None) is not code:
            changed = True
            setattr(unittest.TestCase, name, method)
            if code:
                method.__code__ = code
    return changed


def prepare(run_skipped: bool) -> None:
    # Many files end in a bare unittest.main(), which would run and exit while they are loaded.
    vars(unittest)["main"] = lambda *args, **options: None
    if run_skipped:
        vars(unittest)["skip"] = lambda reason: reason if callable(reason) else lambda test: test


def compared_by_unittest(error: BaseException) -> tuple[object, object] | None:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        if code.co_name in EQUALITIES and frame.f_globals.get("__name__") == "unittest.case":
            return frame.f_locals.get(code.co_varnames[1]), frame.f_locals.get(code.co_varnames[2])
    return None


class Test:
    """One test function, with all its cases."""

    def __init__(self, channel: Channel, test_id: str, function: object) -> None:
        self.channel, self.id, self.function = channel, test_id, function
        self.cases = 0
        self.result: dict[str, Any] | None = None

    def mark(self, name: str) -> Any:
        return getattr(self.function, f"__{name}__", None)

    def declaration(self) -> dict[str, Any]:
        found = {"id": self.id, "title": (self.mark("doc") or "").strip().partition("\n")[0]}
        if self.mark("weight") is not None or self.mark("leaderboard_column"):
            found["points"] = float(self.mark("weight") or 0)
        if self.mark("visibility"):
            found["visible"] = self.mark("visibility") == "visible"
        return found

    def start(self) -> None:
        restore_assertions()
        self.channel.send("start", self.id)

    def note(self, result: dict[str, Any]) -> None:
        """The first failure stands. A skipped case counts only if no other has run."""
        order = {"skipped": 0, "passed": 1}
        if self.result is None or order.get(result["status"], 2) > order.get(self.result["status"], 2):
            self.result = result

    def end_case(self) -> None:
        if restore_assertions():
            self.note({"status": "errored", "message": "The code changed unittest's own assertions."})
        self.cases -= 1
        if self.cases > 0:
            return
        result = self.result or {"status": "errored", "message": "The test gave no result."}
        if self.mark("hide_errors") and result["status"] != "passed":
            result = {"status": result["status"], "message": str(self.mark("hide_errors"))}
        if self.mark("score") is not None and self.mark("weight"):
            result["share"] = float(self.mark("score") / self.mark("weight"))
        self.channel.send("end", {**result, "id": self.id})


def report_broken(channel: Channel, file: str, error: BaseException) -> None:
    channel.send("broken", {**failure.describe(error), "id": file})
