"""Finds the rows that the reference's ORDER BY leaves tied, by running it with further keys."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from sql_database import Database, Exercise, Result, StopError
from sql_text import Statement, tokens

# How far past a LIMIT a tie is followed.
SPARE_ROWS = 1000
# These give different values to rows that their window leaves tied.
BY_POSITION = {"ROW_NUMBER", "NTILE", "LAG", "LEAD", "FIRST_VALUE", "LAST_VALUE", "NTH_VALUE"}


class Clause:
    """What stands between a pair of parentheses, or in a whole statement."""

    def __init__(self, opener: str, is_positional: bool) -> None:
        self.opener, self.is_positional = opener, is_positional
        self.words: set[str] = set()
        self.is_outermost = self.is_limited = False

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
        clause.is_limited |= word == "LIMIT"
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


def last_query(script: list[Statement]) -> int:
    return max((n for n, s in enumerate(script) if s.verb in ("SELECT", "WITH", "VALUES")), default=len(script) - 1)


def settled(script: list[Statement], result: Result, direction: str = "ASC") -> list[Statement]:
    """Ends with the last query, which has its own columns as last keys."""
    keys = ", ".join(f"{n + 1} COLLATE BINARY {direction}" for n in range(len(result["columns"])))
    last = last_query(script)
    return [*script[:last], with_terms(script[last], lambda c: keys if c.is_outermost and "ORDER" in c.words else "")]


def ties(
    database: Database, script: list[Statement], exercise: Exercise, result: Result
) -> tuple[list[list[str]], list[bool]]:
    """Gives the rows, and tells of each whether it ties with the one above.

    The rows are sorted twice more, with their own columns as last keys: ascending, then descending.
    A run of ties ends wherever both orders have given the same rows so far.
    """
    ups, downs = (database.copy().answer(settled(script, result, way), exercise)[0]["rows"] for way in ("ASC", "DESC"))
    tied, surplus = [], Counter[tuple[str, ...]]()
    for up, down in zip(map(tuple, ups), map(tuple, downs)):
        tied.append(bool(surplus))
        for row, change in ((up, 1), (down, -1)):
            surplus[row] += change
            if not surplus[row]:
                del surplus[row]
    return ups, tied


def split_limit(query: Statement) -> tuple[str, str] | None:
    """Gives the text before a sorted query's outermost LIMIT, and the expression of its offset."""
    depth, last = 0, {}
    for token in tokens(query.text):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 0:
            last[token[0].upper()] = token
    if "LIMIT" not in last or "ORDER" not in last:
        return None
    limit, offset = last["LIMIT"], "0"
    if "OFFSET" in last and last["OFFSET"].start() > limit.start():
        offset = query.text[last["OFFSET"].end() :]
    elif "," in last and last[","].start() > limit.start():
        offset = query.text[limit.end() : last[","].start()]
    return query.text[: limit.start()], offset


def choices(database: Database, script: list[Statement], exercise: Exercise, result: Result) -> list[Result]:
    """Gives a table for each tie that the outermost LIMIT cuts, or none if such a tie cannot be listed.

    The judge reads from a table's caption which of the result's rows it stands for.
    """
    last, count = last_query(script), len(result["rows"])
    if not count or not (parts := split_limit(script[last])):
        return []

    def ending_with(query: str) -> list[Statement]:
        return [*script[:last], Statement(query, "SELECT", script[last].line)]

    try:
        asked = database.copy().answer(ending_with(f"SELECT max(CAST({parts[1]}\n AS INTEGER), 0)"), exercise)
        offset = int(asked[0]["rows"][0][0])
        most = offset + count + SPARE_ROWS
        rows, tied = ties(database, ending_with(f"{parts[0]} LIMIT {most}"), exercise, result)
    except StopError:
        return []
    found, starts = [], [n for n, is_tied in enumerate(tied) if not is_tied]
    for start, end in zip(starts, [*starts[1:], len(rows)]):
        first, final = max(start - offset, 0) + 1, min(end - offset, count)
        if 0 < final - first + 1 < end - start:
            if end == most:
                return []
            place = f"row {first}" if first == final else f"rows {first} to {final}"
            found.append({"caption": f"Tied for {place}: any of these will do", "rows": rows[start:end]})
    if found and exercise.ordered:
        result["tied"] = [False, *tied[offset + 1 : offset + count]]
    return found
