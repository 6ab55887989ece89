"""Runs the tests that /box/task.json describes."""

from __future__ import annotations

import gc
import importlib
import json
import os
import sys

from .channel import Channel


def main() -> None:
    channel = Channel()
    with open("/box/task.json", encoding="utf-8") as file:
        task = json.load(file)
    # The framework is loaded before the project is on the path.
    gc.disable()  # that leaves next to no garbage, so looking for some is wasted
    framework = importlib.import_module(f"gavel_runner.run_{task['framework']}")
    gc.freeze()
    gc.enable()
    sys.path[:0] = [os.path.abspath(root) for root in task["roots"]]
    sys.argv[1:] = []
    framework.run(channel, task)
    channel.send("done", None)
    os._exit(0)


main()
