"""Finds what the reference leaves open: which of its rows tie, and whether other rows would be as right."""

from __future__ import annotations

import functools
import itertools
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator

from sql_database import Database, Exercise, Result, StopError
from sql_text import Statement, quoted, tokens

DOUBTING_SECONDS = 1
# These give different values to rows that their window leaves tied.
BY_POSITION = {"ROW_NUMBER", "NTILE", "LAG", "LEAD", "FIRST_VALUE", "LAST_VALUE", "NTH_VALUE"}
FRACTION = re.compile(r"-?\d+\.\d+")


class Clause:
    """What stands between a pair of parentheses, or in a whole statement."""

    def __init__(self, opener: str, is_positional: bool) -> None:
        self.opener, self.is_positional = opener, is_positional
        self.words: set[str] = set()
        self.is_outermost = False

    def takes_a_term(self, word: str) -> bool:
        """Reports whether the word ends the place where the order of its rows is given."""
        if self.is_positional:
            ends = {"ROWS", "RANGE", "GROUPS", ")"}
            return word in ends and not ends & self.words
        if "SELECT" not in self.words or "LIMIT" in self.words:
            return False
        return word == "LIMIT" or (word == ")" and "ORDER" in self.words)


def with_terms(statement: Statement, term_for: Callable[[Clause], str]) -> Statement:
    """Adds a last term to each ORDER BY for which term_for gives one."""
    text = statement.text + "\n)"
    clauses, closed, previous = [Clause("", is_positional=False)], "", ""
    clauses[0].is_outermost = True
    parts, copied = [], 0
    for token in tokens(text):
        word, clause = token[0].upper(), clauses[-1]
        if clause.takes_a_term(word) and (term := term_for(clause)):
            parts += [text[copied : token.start()], ", " if "ORDER" in clause.words else " ORDER BY ", term, " "]
            copied = token.start()
        if word == "(":
            clauses.append(Clause(previous, previous == "OVER" and closed in BY_POSITION))
        elif word == ")" and len(clauses) > 1:
            closed = clauses.pop().opener
        else:
            clause.words.add(word)
        previous = word
    return Statement("".join(parts) + text[copied:-1], statement.verb, statement.line)


def ties(database: Database, script: list[Statement], exercise: Exercise, result: Result) -> list[bool]:
    """Tells of each row whether it ties with the one above.

    The rows are sorted twice more, with their own columns as last keys: ascending, then descending.
    A run of ties ends wherever both orders have given the same rows so far.
    """

    def rows_by(direction: str) -> list[tuple[str, ...]]:
        keys = ", ".join(f"{n + 1} COLLATE BINARY {direction}" for n in range(len(result["columns"])))
        varied = [with_terms(s, lambda c: keys if c.is_outermost and "ORDER" in c.words else "") for s in script]
        last = max(n for n, s in enumerate(script) if s.verb in ("SELECT", "WITH", "VALUES"))
        return list(map(tuple, database.copy().answer([*script[:last], varied[last]], exercise)[0]["rows"]))

    tied, surplus = [], Counter[tuple[str, ...]]()
    for up, down in zip(rows_by("ASC"), rows_by("DESC")):
        tied.append(bool(surplus))
        for row, change in ((up, 1), (down, -1)):
            surplus[row] += change
            if not surplus[row]:
                del surplus[row]
    return tied


def solve(database: Database, script: list[Statement], exercise: Exercise) -> list[Result]:
    results = database.copy().answer(script, exercise)
    if exercise.ordered and exercise.queries and results and len(results[0]["rows"]) > 1:
        results[0]["tied"] = ties(database, script, exercise, results[0])
    for result in results if exercise.queries else []:
        # SQLite names a column after its expression, which would give that part of the solution away.
        names = enumerate(result["columns"], 1)
        result["columns"] = [name if re.fullmatch(r"[\w ]+", name) else f"column {n}" for n, name in names]
    return results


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
    yield itertools.count(0, -1).__next__, itertools.count().__next__, "ASC"
    yield itertools.count().__next__, itertools.count(0, -1).__next__, "DESC"
    chance = random.Random(0).random
    for _ in range(4):
        yield chance, chance, "DESC"


@functools.lru_cache(maxsize=2)
def disturbed(script: tuple[Statement, ...], direction: str) -> list[Statement]:
    def term_for(clause: Clause) -> str:
        return f"1 {direction}" if clause.words & {"UNION", "INTERSECT", "EXCEPT"} else "gavel_tie()"

    return [with_terms(statement, term_for) for statement in script]


def is_determined(database: Database, script: list[Statement], exercise: Exercise, results: list[Result]) -> bool:
    """Reports whether the answer stays the same when tables are read, and ties are broken, in other orders."""
    tied = results[0].get("tied", []) if exercise.ordered and exercise.queries and results else None
    wanted, deadline = essence(results, tied), time.process_time() + DOUBTING_SECONDS
    for reading, breaking, direction in disturbances():
        if time.process_time() > deadline:
            break
        other = database.copy()
        other.connection.create_function("gavel_place", 0, reading)
        other.connection.create_function("gavel_tie", 0, breaking)
        for name in [] if exercise.writes else map(quoted, other.names("table")):
            other.ask(f"CREATE TEMP VIEW {name} AS SELECT * FROM main.{name} ORDER BY gavel_place() LIMIT -1")
        try:
            if essence(other.answer(disturbed(tuple(script), direction), exercise), tied) != wanted:
                return False
        except StopError:
            break  # Some queries do not bear the change, which says nothing about them.
    return True
