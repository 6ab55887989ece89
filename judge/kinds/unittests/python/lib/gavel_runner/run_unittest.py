"""Runs unittest's tests."""

from __future__ import annotations

import unittest
from collections.abc import Iterator

from . import failure, modules, report
from .channel import Channel

TYPE_CHECKING = False  # as in failure.py
if TYPE_CHECKING:
    from typing import Any


def flattened(suite: Any) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flattened(item)
        else:
            yield item


class Listener(unittest.TestResult):
    """Hears of the cases in the list's order. A set-up that fails speaks for those that it keeps from running."""

    def __init__(self, waiting: list[tuple[unittest.TestCase, report.Test]]) -> None:
        super().__init__()
        self.waiting = waiting[::-1]
        self.start_next()

    def start_next(self) -> None:
        if self.waiting:
            self.waiting[-1][1].start()

    def stopTest(self, test: unittest.TestCase) -> None:
        if self.waiting and self.waiting[-1][0] is test:
            self.waiting.pop()[1].end_case()
            self.start_next()

    def note(self, test: unittest.TestCase, result: dict[str, Any]) -> None:
        if isinstance(test, unittest.TestCase):
            self.waiting[-1][1].note(result)
        elif str(test).startswith("setUp"):
            while self.waiting and str(test) in self.set_ups_of(self.waiting[-1][0]):
                self.waiting[-1][1].note(result)
                self.stopTest(self.waiting[-1][0])

    @staticmethod
    def set_ups_of(case: unittest.TestCase) -> tuple[str, str]:
        kind = type(case)
        return f"setUpClass ({kind.__module__}.{kind.__qualname__})", f"setUpModule ({kind.__module__})"

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.note(test, failure.passed())

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.note(test, failure.describe(err[1], report.compared_by_unittest(err[1])))

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        result = failure.describe(err[1], report.compared_by_unittest(err[1])) if err else failure.passed()
        if err:
            result["message"] = f"In the case {subtest.id()[len(test.id()) :].strip()}: {result['message']}"
        self.note(test, result)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.note(test, failure.skipped(reason))

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.note(test, failure.skipped("It is marked as an expected failure."))

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.note(test, failure.passed())


def run(channel: Channel, task: dict[str, Any]) -> None:
    report.prepare(task["run_skipped"])
    tests: dict[str, report.Test] = {}
    wanted: list[tuple[unittest.TestCase, report.Test]] = []
    for file in filter(channel.wants_file, task["tests"]):
        channel.send("load", file)
        try:
            module = modules.load(file)
            cases = list(flattened(unittest.TestLoader().loadTestsFromModule(module)))
        except unittest.SkipTest:
            continue
        except BaseException as error:
            report.report_broken(channel, file, error)
            continue
        for case in cases:
            kind, method = type(case), case._testMethodName
            # A class that is imported belongs to its own file, and that may be the student's.
            if kind.__module__ != module.__name__ and not hasattr(module, "load_tests"):
                continue
            test_id = f"{file}::{kind.__name__}.{method}"
            test = tests.setdefault(test_id, report.Test(channel, test_id, getattr(case, method, None)))
            if channel.wants(test_id):
                test.cases += 1
                wanted.append((case, test))
    channel.send("found", [test.declaration() for test in tests.values()])
    unittest.TestSuite(case for case, _ in wanted).run(Listener(wanted))
