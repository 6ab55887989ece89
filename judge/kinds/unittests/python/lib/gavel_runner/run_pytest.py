"""Runs pytest, as a plugin of it."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Generator
from typing import Any

from . import failure, report
from .channel import Channel

pytest: Any = importlib.import_module("pytest")


class Plugin:
    def __init__(self, channel: Channel, run_skipped: bool) -> None:
        self.channel, self.run_skipped = channel, run_skipped
        self.tests: dict[str, report.Test] = {}
        self.compared: tuple[object, object] | None = None
        self.collected = False

    def pytest_sessionstart(self) -> None:
        sys.stdout = sys.__stdout__  # pytest's own report keeps the stream that run gave it

    def pytest_collectstart(self, collector: Any) -> None:
        if isinstance(collector, pytest.Module) and not isinstance(collector, pytest.Package):
            self.channel.send("load", os.path.relpath(str(collector.fspath), failure.ROOT))

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            error = call.excinfo.value
            cause = error.__cause__ if isinstance(error, pytest.Collector.CollectError) else None
            report.report_broken(self.channel, os.path.relpath(str(node.fspath), failure.ROOT), cause or error)

    def pytest_collection_finish(self, session: Any) -> None:
        self.collected, wanted = True, []
        for item in session.items:
            function = getattr(item, "function", None)
            # Not the item's own ID, which courses rewrite to get a prettier report.
            classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
            file = os.path.relpath(str(item.fspath), failure.ROOT)
            test_id = f"{file}::{'.'.join([*classes, item.name.partition('[')[0]])}"
            test = self.tests.setdefault(test_id, report.Test(self.channel, test_id, function))
            if self.channel.wants(test_id):
                test.cases += 1
                item.gavel_test = test
                wanted.append(item)
            for node in item.listchain() if self.run_skipped else ():
                node.own_markers[:] = [marker for marker in node.own_markers if marker.name != "skip"]
        session.items[:] = wanted
        self.channel.send("found", [test.declaration() for test in self.tests.values()])

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.compared = (left, right) if op == "==" else None

    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        self.compared = None
        item.gavel_test.start()
        if (yield).excinfo is None:
            item.gavel_test.end_case()

    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, None]:
        made = (yield).get_result()
        if made.failed and call.excinfo:
            error = call.excinfo.value
            result = failure.describe(error, self.compared or report.compared_by_unittest(error))
            if hasattr(item, "callspec"):
                result["message"] = f"In the case [{item.callspec.id}]: {result['message']}"
            item.gavel_test.note(result)
        elif made.failed:
            item.gavel_test.note({"status": "failed", "message": str(made.longrepr)})
        elif made.skipped:
            item.gavel_test.note(failure.skipped(str(call.excinfo.value) if call.excinfo else ""))
        elif call.when == "call":
            item.gavel_test.note(failure.passed())


for hook in (Plugin.pytest_runtest_protocol, Plugin.pytest_runtest_makereport):
    pytest.hookimpl(hookwrapper=True, tryfirst=True)(hook)


def run(channel: Channel, task: dict[str, Any]) -> None:
    report.prepare(task["run_skipped"])
    files = [f"./{file}" for file in task["tests"] if channel.wants_file(file)]
    if not files:
        return
    plugin = Plugin(channel, task["run_skipped"])
    options = ["--rootdir=.", "-o", "addopts=", "-p", "no:cacheprovider", "--capture=no", "--tb=no", "-q"]
    if len({os.path.basename(file) for file in files}) < len(files):
        options.append("--import-mode=importlib")
    with open(os.devnull, "w") as sys.stdout:
        status = pytest.main([*options, "--continue-on-collection-errors", *files], plugins=[plugin])
    if not plugin.collected or status not in (0, 1, 5) or any(test.cases for test in plugin.tests.values()):
        os._exit(int(status))  # so that the judge blames what was under way
