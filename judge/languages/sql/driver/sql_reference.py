"""Gives the reference's answer, and finds out whether other rows would be as right."""

from __future__ import annotations

import functools
import itertools
import random
import re
import time
from collections.abc import Callable, Iterator

from sql_database import Database, Exercise, Result, StopError
from sql_text import Statement, quoted, tokens
from sql_ties import Clause, choices, settled, ties, with_terms

DOUBTING_SECONDS = 1
FRACTION = re.compile(r"-?\d+\.\d+")


def solve(database: Database, script: list[Statement], exercise: Exercise) -> list[Result]:
    """Gives a query's rows with the choices that its LIMIT leaves. It refuses data on which a LIMIT leaves others."""
    results = database.copy().answer(script, exercise)
    if exercise.queries and results:
        result = results[0]
        if exercise.ordered and len(result["rows"]) > 1:
            result["tied"] = ties(database, script, exercise, result)[1]
        # SQLite names a column after its expression, which would give that part of the solution away.
        names = enumerate(result["columns"], 1)
        result["columns"] = [name if re.fullmatch(r"[\w ]+", name) else f"column {n}" for n, name in names]
        results += [{**tie, "columns": result["columns"]} for tie in choices(database, script, exercise, result)]
    if has_limit(tuple(script)) and not is_determined(database, script, exercise, results, only_limits=True):
        raise StopError("tie")
    return results


def has_choices(exercise: Exercise, results: list[Result]) -> bool:
    return exercise.queries and len(results) > 1


@functools.lru_cache(maxsize=1)
def has_limit(script: tuple[Statement, ...]) -> bool:
    return any(token[0].upper() == "LIMIT" for statement in script for token in tokens(statement.text))


def essence(results: list[Result], tied: list[bool] | None) -> list[list[object]]:
    """Drops what may differ between two right answers: the order within ties, and the last digits of a sum."""
    essences: list[list[object]] = []
    for result in results:
        runs = (
            itertools.repeat(0)
            if tied is None
            else itertools.accumulate(not t for t in itertools.chain(tied, itertools.repeat(False)))
        )
        rows = ([f"{float(cell):.10g}" if FRACTION.fullmatch(cell) else cell for cell in row] for row in result["rows"])
        essences.append([*sorted(zip(runs, rows))])
    return essences


def disturbances() -> Iterator[tuple[Callable[[], float], Callable[[], float], str]]:
    """Gives keys by which to read tables and to break ties, and a direction for where only columns can be keys."""
    yield itertools.count().__next__, itertools.count(0, -1).__next__, "DESC"
    yield itertools.count(0, -1).__next__, itertools.count().__next__, "ASC"
    chance = random.Random(0).random
    for _ in range(4):
        yield chance, chance, "DESC"


@functools.lru_cache(maxsize=4)
def disturbed(script: tuple[Statement, ...], direction: str, *, only_limits: bool) -> list[Statement]:
    def term_for(clause: Clause) -> str:
        if only_limits and not clause.is_limited:
            return ""
        return f"1 {direction}" if clause.words & {"UNION", "INTERSECT", "EXCEPT"} else "gavel_tie()"

    return [with_terms(statement, term_for) for statement in script]


def is_determined(
    database: Database, script: list[Statement], exercise: Exercise, results: list[Result], *, only_limits: bool = False
) -> bool:
    """Reports whether the answer, choices apart, stays when tables are read, and ties are broken, in other orders."""
    is_ordered = exercise.ordered and exercise.queries and not only_limits
    tied = results[0].get("tied", []) if is_ordered and results else None
    if has_choices(exercise, results):
        script = settled(script, results[0])
        results = database.copy().answer(script, exercise)
    wanted, deadline = essence(results, tied), time.process_time() + DOUBTING_SECONDS
    for reading, breaking, direction in disturbances():
        if time.process_time() > deadline:
            break
        other = database.copy()
        other.connection.create_function("gavel_place", 0, reading)
        other.connection.create_function("gavel_tie", 0, breaking)
        for name in [] if exercise.writes or only_limits else map(quoted, other.names("table")):
            other.ask(f"CREATE TEMP VIEW {name} AS SELECT * FROM main.{name} ORDER BY gavel_place() LIMIT -1")
        varied = disturbed(tuple(script), direction, only_limits=only_limits)
        try:
            if essence(other.answer(varied, exercise), tied) != wanted:
                return False
        except StopError:
            break  # Some queries do not bear the change, which says nothing about them.
    return True
