"""Runs unittest's tests and writes results.json.

It also tells the judge, on a pipe and under a key, that it is about to run and then what it wrote. So code that writes
its own results and exits, or overwrites them afterwards, gains nothing.
"""

from __future__ import annotations

import contextlib
import json
import os
import signal
import sys
import time
import unittest
from typing import Any, Callable, TextIO

from gavel_runner import report

RESULTS = "/autograder/results/results.json"


def _witness() -> Callable[[str], object]:
    """Returns what tells the judge that the run has ended. Only the autograder's own process has the pipe."""
    with contextlib.suppress(OSError, AttributeError):
        with open(str(sys.modules["__main__"].__file__), "rb") as script:
            is_runner = b"JSONTestRunner(" in script.read()
        if is_runner and str(os.fstat(4).st_ino) == os.environ.get("GAVEL_PIPE"):
            pipe, key = open(os.dup(4), "w", buffering=1), os.urandom(16).hex()
            os.close(4)
            pipe.write(f"\nbegan {key}\n")
            return lambda text: pipe.write(f"\nended {key} {text}\n")
    return lambda text: None


def _out_of_time(*_: object) -> None:
    raise TimeoutError("The test used up its processor time.")


def _limit_time(seconds: float) -> None:
    """Tests' own time-outs use the real-time timer, which this leaves alone."""
    with contextlib.suppress(ValueError):  # in another thread
        signal.signal(signal.SIGPROF, _out_of_time)
        signal.setitimer(signal.ITIMER_PROF, seconds, 1 if seconds else 0)


class JSONTestResult(unittest.TestResult):
    def __init__(
        self,
        stream: TextIO,
        descriptions: bool,
        verbosity: int,
        results: list[Any],
        leaderboard: list[Any],
        failure_prefix: str,
    ) -> None:
        super().__init__(stream, descriptions, verbosity)
        self.descriptions, self.results, self.leaderboard = descriptions, results, leaderboard
        self.failure_prefix = failure_prefix
        self.subtest_error: Any = None

    def getDescription(self, test: unittest.TestCase) -> str:
        return (self.descriptions and test.shortDescription()) or str(test)

    def getOutput(self) -> str:
        buffers = (getattr(self, name, None) for name in ("_stdout_buffer", "_stderr_buffer"))
        return "".join(buffer.getvalue() for buffer in buffers if buffer)

    def buildResult(self, test: unittest.TestCase, err: Any = None) -> dict[str, Any]:
        marks = self.marks(test)
        entry = {name: marks[name] for name in ("tags", "number", "visibility") if marks.get(name)}
        entry.update(name=self.getDescription(test), output=self.getOutput())
        if err:
            entry["output"] += marks.get("hide_errors") or f"{self.failure_prefix}{err[1]}\n"
        if "weight" in marks or "score" in marks:
            entry["max_score"] = marks.get("weight", 0)
            entry["score"] = marks.get("score", 0 if err else entry["max_score"])
        entry["status"] = "failed" if err or entry.get("score", 0) < entry.get("max_score", 0) else "passed"
        return entry

    def processResult(self, test: unittest.TestCase, err: Any = None) -> None:
        self._mirrorOutput = False
        marks = self.marks(test)
        if "leaderboard_column" in marks:
            keys = {"name": "leaderboard_column", "value": "leaderboard_value", "order": "leaderboard_sort_order"}
            self.leaderboard.append({key: marks.get(mark) for key, mark in keys.items()})
        else:
            self.results.append(self.buildResult(test, err))

    @staticmethod
    def marks(test: unittest.TestCase) -> dict[str, Any]:
        method = getattr(test, getattr(test, "_testMethodName", ""), None)
        return {name.strip("_"): value for name, value in getattr(method, "__dict__", {}).items()}

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        report.restore_assertions()
        self.subtest_error, self.results_before = None, len(self.results)
        _limit_time(float(os.environ.get("GAVEL_TEST_SECONDS", 0)))

    def stopTest(self, test: unittest.TestCase) -> None:
        _limit_time(0)
        if self.subtest_error and len(self.results) == self.results_before:
            self.processResult(test, self.subtest_error)
        super().stopTest(test)

    def addSuccess(self, test: unittest.TestCase) -> None:
        changed = report.restore_assertions()
        self.processResult(test, (None, "The code changed unittest's own assertions.") if changed else None)

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        self.processResult(test, err)

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        super().addFailure(test, err)
        self.processResult(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        super().addSubTest(test, subtest, err)
        self.subtest_error = self.subtest_error or err

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        """A test that is skipped while it runs keeps its points in the total, or raising SkipTest would shed them."""
        super().addSkip(test, reason)
        if "weight" in self.marks(test) and not self.marks(test).get("unittest_skip"):
            if not getattr(test, "__unittest_skip__", False):
                self.processResult(test, (None, f"The test was skipped: {reason}"))


class JSONTestRunner:
    resultclass = JSONTestResult

    def __init__(
        self,
        stream: TextIO = sys.stdout,
        descriptions: bool = True,
        verbosity: int = 1,
        failfast: bool = False,
        buffer: bool = True,
        visibility: str | None = None,
        stdout_visibility: str | None = None,
        post_processor: Callable[[dict[str, Any]], object] | None = None,
        failure_prefix: str = "Test Failed: ",
    ) -> None:
        self.stream, self.descriptions, self.verbosity, self.failfast = stream, descriptions, verbosity, failfast
        self.buffer, self.post_processor, self.failure_prefix = buffer, post_processor, failure_prefix
        shown = {"visibility": visibility, "stdout_visibility": stdout_visibility}
        self.json_data: dict[str, Any] = {"tests": [], "leaderboard": [], **{key: v for key, v in shown.items() if v}}

    def run(self, test: unittest.TestSuite) -> JSONTestResult:
        data, began = self.json_data, time.monotonic()
        result = self.resultclass(
            self.stream, self.descriptions, self.verbosity, data["tests"], data["leaderboard"], self.failure_prefix
        )
        result.failfast, result.buffer = self.failfast, self.buffer
        test(result)
        data["execution_time"] = f"{time.monotonic() - began:.2f}"
        data["score"] = sum(entry.get("score", 0) for entry in data["tests"])
        if self.post_processor:
            self.post_processor(data)
        text = json.dumps(data)
        self.stream.write(text + "\n")
        try:
            is_final = os.path.samestat(os.fstat(self.stream.fileno()), os.stat(RESULTS))
        except (OSError, AttributeError, ValueError):
            is_final = False
        _ended(text if is_final else "")
        return result


_ended = _witness()
