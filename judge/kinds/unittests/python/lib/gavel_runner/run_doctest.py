"""Runs doctests. Their text is the instructor's, also where they stand in a file that the student writes."""

from __future__ import annotations

import doctest
import json
from typing import Any

from . import failure, modules, report
from .channel import Channel


class Runner(doctest.DocTestRunner):
    """Keeps the first failure."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.FAIL_FAST)
        self.result = failure.passed()

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.result = {"status": "failed", "expected": example.want.rstrip("\n"), "actual": got.rstrip("\n")}
        self.result["message"] = f">>> {example.source}gave something else than the example shows."

    def report_unexpected_exception(self, out: Any, test: doctest.DocTest, example: doctest.Example, info: Any) -> None:
        self.result = failure.describe(info[1])
        self.result["message"] = f">>> {example.source}{self.result['message']}"


def run(channel: Channel, task: dict[str, Any]) -> None:
    with open("/box/doctests.json", encoding="utf-8") as listing:
        files: dict[str, dict[str, str]] = json.load(listing)
    for file, texts in files.items():
        if not channel.wants_file(file):
            continue
        channel.send("load", file)
        try:
            names = vars(modules.load(file)) if file.endswith(".py") else {"__name__": "__main__"}
            parse = doctest.DocTestParser().get_doctest
            tests = {f"{file}::{name}": parse(text, names, name, file, 0) for name, text in texts.items()}
        except BaseException as error:
            report.report_broken(channel, file, error)
            continue
        in_starter = {"visible": True} if file in task["starter"] else {}
        channel.send("found", [{"id": test_id, **in_starter} for test_id in tests])
        for test_id in filter(channel.wants, tests):
            channel.send("start", test_id)
            runner = Runner()
            if not runner.run(tests[test_id]).attempted:
                runner.result = failure.skipped("")
            channel.send("end", {**runner.result, "id": test_id})
