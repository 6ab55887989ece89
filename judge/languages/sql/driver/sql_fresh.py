"""Serves the requests for fresh data. It gives only data on which the reference's answer is determined."""

from __future__ import annotations

import functools
import random
import time

from sql_database import Exercise, StopError, filled
from sql_generate import BOUNDARY, BY_HAND, Generator
from sql_reference import has_choices, is_determined, solve
from sql_schema import read_data, write_data
from sql_shrink import simpler

TRIES = 60
TRIES_FOR_ROWS = 8
TRIES_AT_A_SIZE = 4
TRYING_SECONDS = 3
NO_ROWS = "the reference gives no rows"
OVER_A_LIMIT = "the reference passes a limit"
UNDETERMINED = "the reference's answer depends on the order in which rows are stored"


@functools.lru_cache(maxsize=1)
def generator_for(schema: str, reference: str, samples: tuple[str, ...]) -> Generator:
    return Generator(schema, reference, list(samples))


def flaw_of(generator: Generator, exercise: Exercise, data: str, *, needs_rows: bool = False) -> str:
    """Says why the data will not do, if it will not."""
    try:
        database = filled(exercise.schema, data)
        results = solve(database, generator.script, exercise)
    except StopError as stop:
        return UNDETERMINED if stop.cause == "tie" else str(stop) or OVER_A_LIMIT
    if needs_rows and not any(result["rows"] for result in results):
        return NO_ROWS
    if has_choices(exercise, results) or not is_determined(database, generator.script, exercise, results):
        return UNDETERMINED
    return ""


def generate(generator: Generator, exercise: Exercise, seed: int, size: int, *, plain: bool) -> str:
    """Prefers data on which the reference gives rows, unless any will do."""
    chance, deadline = random.Random(seed), time.process_time() + TRYING_SECONDS
    flaws: list[str] = []
    while len(flaws) < TRIES and time.process_time() < deadline:
        # Where ties leave the answer open, later tries have fewer of them, and then fewer rows.
        if len(flaws) - flaws.count(NO_ROWS) >= TRIES_AT_A_SIZE or OVER_A_LIMIT in flaws:
            size = BY_HAND
        data = generator.data(chance, size, flaws.count(UNDETERMINED) / 2, flaws.count(NO_ROWS))
        needs_rows = not plain and size != BOUNDARY and len(flaws) < TRIES_FOR_ROWS
        flaws.append(flaw_of(generator, exercise, data, needs_rows=needs_rows))
        if not flaws[-1]:
            return data
    raise StopError("generator", flaws[-1])


def shrink(generator: Generator, exercise: Exercise, data: str, skipped: int) -> tuple[str, int] | None:
    """Gives the next simpler data after those that were skipped, and how many to skip for the one after it."""
    seen = {data}
    for number, rows in enumerate(simpler(generator, read_data(generator.tables, data)), 1):
        candidate = write_data(generator.tables, rows)
        if number > skipped and candidate not in seen and not flaw_of(generator, exercise, candidate):
            return candidate, number
        seen.add(candidate)
    return None
