"""Lists the databases that are simpler than a given one: with fewer rows, or else with fewer NULLs."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from sql_generate import Generator
from sql_schema import Row, Rows

MOST_ROWS_FOR_PAIRS = 14


def without(generator: Generator, rows: Rows, gone: list[tuple[str, int]], heir: Row | None = None) -> Rows:
    """Removes rows. Their children get the heir as their parent, or NULL if that is empty, and else go too."""
    left = {name: [row for n, row in enumerate(own) if (name, n) not in gone] for name, own in rows.items()}
    orphans = []
    for name, table in generator.tables.items():
        for link in table.links:
            lost = [link.key_in(rows[parent][n]) for parent, n in gone if parent == link.parent]
            for n, row in enumerate(left[name]):
                if None in link.key_of(row) or link.key_of(row) not in lost:
                    continue
                if heir:
                    left[name][n] = link.point(row, link.key_in(heir))
                elif heir is not None and all(table.columns[c].nullable for c in link.columns):
                    left[name][n] = link.point(row, [None] * len(link.columns))
                else:
                    orphans.append((name, n))
    return without(generator, left, orphans) if orphans else left


def simpler(generator: Generator, rows: Rows) -> Iterator[Rows]:
    """Gives the greatest changes first. Some may break a constraint."""
    places = [(name, n) for name, own in rows.items() for n in range(len(own))]
    span = len(places)
    while span:
        for start in range(0, len(places), span):
            yield without(generator, rows, places[start : start + span])
        span //= 2
    for name, n in places:
        for heir in [*rows[name][:n], *rows[name][n + 1 :]][:3] + [[]]:
            yield without(generator, rows, [(name, n)], heir)
    if len(places) <= MOST_ROWS_FOR_PAIRS:
        for pair in itertools.combinations(places, 2):
            yield without(generator, rows, list(pair))
    # The NULLs that remain are then those that matter.
    for name, n in places:
        row = rows[name][n]
        for column, pool in enumerate(generator.pools[name]):
            links = [link for link in generator.tables[name].links if column in link.columns]
            values = [
                parent[link.parent_columns[link.columns.index(column)]]
                for link in links
                for parent in rows[link.parent]
            ]
            for value in (values if links else pool.usual)[:3] if row[column] is None else []:
                if value is not None:
                    yield {
                        **rows,
                        name: [*rows[name][:n], [*row[:column], value, *row[column + 1 :]], *rows[name][n + 1 :]],
                    }
