"""Makes data that a schema allows. SQLite itself decides that: a row that it refuses is drawn again."""

from __future__ import annotations

import random
import re
import sqlite3
from collections import defaultdict

from sql_database import Database, StopError, filled
from sql_schema import Link, Row, Rows, Table, read_tables, write_data
from sql_text import Value, statements
from sql_values import Mentions, Pool

# The judge's sizes, each with the least and the most rows of a table.
BY_HAND, MEDIUM, LARGEST, BOUNDARY = range(4)
ROW_COUNTS = {BY_HAND: (1, 4), MEDIUM: (3, 10), LARGEST: (15, 40), BOUNDARY: (1, 3)}
TRIES_FOR_A_ROW = 40
SAMPLE_ROWS = 50
LARGEST_GROUP = 30
ALL = 1000


class Generator:
    """Holds what all databases for one problem share."""

    def __init__(self, schema: str, reference: str, samples: list[str]) -> None:
        self.empty = filled(schema, "")
        self.tables = read_tables(self.empty)
        # A schema may fill tables itself.
        self.given: Rows = {name: table.rows_in(self.empty, SAMPLE_ROWS) for name, table in self.tables.items()}
        self.script = list(statements(reference))
        self.mentions = Mentions(reference, self.tables)
        seen = {name: list(rows) for name, rows in self.given.items()}
        for sample in samples:
            try:
                database = filled(schema, sample)
                for name, table in self.tables.items():
                    seen[name] += table.rows_in(database, SAMPLE_ROWS)
            except (StopError, sqlite3.Error):
                continue  # It was written for an earlier schema.
        self.pools = {
            name: [
                Pool(table, c, [row[n] for row in seen[name]], self.mentions, random.Random(n))
                for n, c in enumerate(table.columns)
            ]
            for name, table in self.tables.items()
        }
        # A filter on a foreign key passes only rows whose parent has that key.
        for name, table in reversed(self.tables.items()):
            for link in table.links:
                for own, theirs in zip(link.columns, link.parent_columns):
                    self.pools[link.parent][theirs].wanted += self.pools[name][own].wanted
        # HAVING COUNT(*) > 5 and LIMIT 5 do nothing to fewer rows.
        constants = [*self.mentions.loose, *(c for of_column in self.mentions.constants.values() for c in of_column)]
        self.counts = [c.value for c in constants if isinstance(c.value, int) and 1 < c.value <= LARGEST_GROUP]

    def data(self, chance: random.Random, size: int, variety: float, zeal: int) -> str:
        """Variety is the share of values that are drawn so as not to tie. Zeal favours rows that pass the filters."""
        return write_data(self.tables, Drawing(self, chance, size, variety, zeal).fill())


class Drawing:
    """One database as it is drawn."""

    def __init__(self, generator: Generator, chance: random.Random, size: int, variety: float, zeal: int) -> None:
        self.generator, self.chance, self.size, self.variety, self.zeal = generator, chance, size, variety, zeal
        self.database: Database = generator.empty.copy()
        self.rows: Rows = {}
        self.used: dict[str, list[Value]] = defaultdict(list)

    def fill(self) -> Rows:
        for name, table in self.generator.tables.items():
            self.rows[name] = []
            self.fill_table(name, table)
        # In a cycle of keys, a parent is filled after its child.
        order = list(self.rows)
        for name, table in self.generator.tables.items():
            for link in table.links:
                if order.index(link.parent) > order.index(name) and (parents := self.parents(link)):
                    self.rows[name] = [
                        row if None in link.key_of(row) else link.point(row, link.key_in(self.chance.choice(parents)))
                        for row in self.rows[name]
                    ]
        return self.rows

    def parents(self, link: Link) -> list[Row]:
        return [
            row
            for row in self.generator.given[link.parent] + self.rows.get(link.parent, [])
            if None not in link.key_in(row)
        ]

    def row_count(self) -> int:
        if self.chance.random() < {BOUNDARY: 0.4, BY_HAND: 0.05}.get(self.size, 0) and not self.zeal:
            return 0
        count = self.chance.randint(*ROW_COUNTS[self.size])
        if self.generator.counts and self.size == MEDIUM and (self.zeal or self.chance.random() < 0.5):
            count += self.chance.choice(self.generator.counts)
        return count

    def few(self, pool: Pool) -> list[Value]:
        """Narrows a column's values down for this database, so that ties and duplicates are likely."""
        spread = self.chance.choice([1, 2, 3, 3, 5] if self.size != LARGEST else [3, 8, 20])
        partners = [value for name in sorted(self.generator.mentions.partners[pool.name]) for value in self.used[name]]
        sources = [(pool.usual, 3), (pool.wanted, 5 * 2**self.zeal), (pool.loose, 0.5), (partners, 12)]
        drawn = self.chance.choices(
            [values for values, _ in sources], [weight * bool(values) for values, weight in sources], k=spread
        )
        return [self.chance.choice(values) for values in drawn]

    def fill_table(self, name: str, table: Table) -> None:
        chance, pools = self.chance, self.generator.pools[name]
        few = [self.few(pool) for pool in pools]
        null_shares = [0, 0.5, 1] if self.size == BOUNDARY else [0, 0, 0.2, 0.4]
        nulls = [chance.choice(null_shares) * column.nullable / (1 + self.zeal) for column in table.columns]
        favourites = chance.choice([1, 2, ALL, ALL])  # how many parents get children

        def draw(n: int, attempt: int) -> Value:
            column, pool = table.columns[n], pools[n]
            if chance.random() < nulls[n] and attempt < TRIES_FOR_A_ROW // 2:
                return None
            if column.is_key and pool.kind == "int" and not pool.allowed and attempt < 2:
                is_named = (pool.wanted or self.generator.mentions.partners[pool.name]) and not self.is_parent(name)
                wanted = few[n] if is_named else pool.wanted
                return chance.choice(wanted) if wanted and chance.random() < 0.5 else len(self.rows[name]) + 1
            if attempt == 0:
                is_varied = chance.random() < self.variety and not (pool.wanted and pool.kind == "text")
                return pool.rare() if is_varied else chance.choice(few[n])
            return chance.choice(pool.usual + pool.wanted) if attempt < 4 or attempt % 2 else pool.rare()

        for _ in range(self.row_count()):
            row: Row = [None] * len(pools)
            blamed = list(range(len(pools)))
            for attempt in range(TRIES_FOR_A_ROW):
                row = [draw(n, attempt) if n in blamed else value for n, value in enumerate(row)]
                needs_other_parents = attempt > 0 and any(n in blamed for link in table.links for n in link.columns)
                linked = self.linked(name, row, ALL if needs_other_parents else favourites)
                if linked is None:
                    return
                if not (blamed := self.insert(name, linked)):
                    break

    def is_parent(self, name: str) -> bool:
        return any(link.parent == name for table in self.generator.tables.values() for link in table.links)

    def linked(self, name: str, row: Row, favourites: int) -> Row | None:
        """Points a row's foreign keys at parents. It gives None if one that must have a parent can have none."""
        table, fixed = self.generator.tables[name], set[int]()
        for link in table.links:
            if None in link.key_of(row) or link.parent not in self.rows:
                continue
            keys = [link.key_in(parent) for parent in self.parents(link)]
            # Two keys may share a column.
            keys = [key for key in keys if all(row[n] == value for n, value in zip(link.columns, key) if n in fixed)]
            if keys:
                row = link.point(row, self.chance.choice(self.preferred(name, link, keys)[:favourites]))
            elif any(table.columns[n].nullable for n in link.columns):
                row = [
                    None if n in link.columns and table.columns[n].nullable else value for n, value in enumerate(row)
                ]
            elif link.parent == name:
                row = link.point(row, link.key_in(row))
            else:
                return None
            fixed.update(link.columns)
        return row

    def preferred(self, name: str, link: Link, keys: list[Row]) -> list[Row]:
        """Leaves, the more often the greater the zeal, only the keys with the most values that the reference names."""
        pools = [self.generator.pools[name][n] for n in link.columns]
        scores = [sum(value in pool.wanted for value, pool in zip(key, pools)) for key in keys]
        if self.chance.random() > 0.3 + 0.1 * self.zeal:
            return keys
        best = max(scores)
        return [key for key, score in zip(keys, scores) if score == best]

    def insert(self, name: str, row: Row) -> list[int]:
        """Adds a row, or gives the columns to draw again."""
        table = self.generator.tables[name]
        try:
            self.database.connection.execute(f"{table.insert} ({', '.join('?' * len(row))})", row)
        except sqlite3.Error as error:
            words = re.findall(r"\w+", str(error).partition(":")[2].lower())
            return [n for n, column in enumerate(table.columns) if column.name.lower() in words] or list(
                range(len(row))
            )
        self.rows[name].append(row)
        for column, value in zip(table.columns, row):
            if value is not None:
                self.used[column.name.lower()].append(value)
        return []
