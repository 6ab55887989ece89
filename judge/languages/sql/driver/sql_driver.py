"""Runs one file of SQL on a new database for each request. Package kit has the protocol, and sql.go the requests.

No state passes from one request to the next, since SQL can reach nothing beyond its own connection.
"""

from __future__ import annotations

import json
import os
import sys
import time
from typing import Any

from sql_database import Database, Exercise, StopError, filled
from sql_text import statements

CALLS, REPLIES = 3, 4
SOURCE = "/box/script.sql"


def read_source() -> str:
    with open(SOURCE, encoding="utf-8", errors="replace") as file:
        return file.read().replace("\0", "\ufffd")


def run(source: str, exercise: Exercise, data: str, reply: dict[str, Any]) -> None:
    """Counts the time of the statements, and not that of loading the data."""
    script, database = list(statements(source)), filled(exercise.schema, data)
    start = time.process_time()
    try:
        reply["tables"] = database.answer(script, exercise)
    finally:
        reply["time_ms"] = int(1000 * (time.process_time() - start))


def serve_author(source: str, exercise: Exercise, request: dict[str, Any], reply: dict[str, Any]) -> None:
    # Judging a submission needs neither module, and they are slow to import.
    if request["action"] in ("solve", "doubt"):
        from sql_reference import is_determined, solve

        script, database = list(statements(source)), filled(exercise.schema, request["data"])
        reply["tables"] = solve(database, script, exercise)
        reply["undetermined"] = request["action"] == "doubt" and not is_determined(
            database, script, exercise, reply["tables"]
        )
        return
    from sql_fresh import generate, generator_for, shrink

    generator = generator_for(exercise.schema, source, tuple(request["samples"] or []))
    if request["action"] == "generate":
        reply["data"] = generate(generator, exercise, request["seed"], request["size"], plain=request["plain"])
    elif found := shrink(generator, exercise, request["data"], request["skipped"]):
        reply["data"], reply["skipped"] = found


def serve(source: str, request: dict[str, Any]) -> bytes:
    exercise = Exercise(request)
    reply: dict[str, Any] = {}
    try:
        if request["action"] == "check":
            filled(exercise.schema, "").check(list(statements(source)), exercise)
        elif request["action"] == "run":
            run(source, exercise, request["data"], reply)
        else:
            serve_author(source, exercise, request, reply)
    except StopError as stop:
        reply["cause"], reply["message"] = stop.cause, str(stop)[:2000]
    except MemoryError:
        return b"memory\n"
    return b"value " + json.dumps(reply, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def main() -> None:
    if sys.argv[1:] == ["probe"]:
        print(*Database().ask(read_source())[0])
        return
    os.read(CALLS, 1)  # the cue
    source = read_source()
    with open(CALLS, "rb") as calls, open(REPLIES, "wb") as replies:
        replies.write(b"ready\n")
        replies.flush()
        for line in calls:
            replies.write(serve(source, json.loads(line)[0]))
            replies.flush()


main()
