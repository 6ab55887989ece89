"""What generating and shrinking need to know of a schema, and the form in which they write data."""

from __future__ import annotations

import re
import sqlite3
from dataclasses import dataclass

from sql_database import Database
from sql_text import Value, literal, quoted, statements

Row = list[Value]
# The rows of each table, by its name in lower case.
Rows = dict[str, list[Row]]


@dataclass
class Column:
    name: str
    declared: str
    nullable: bool
    is_key: bool  # by itself


@dataclass
class Link:
    """A foreign key, with its columns by position."""

    columns: list[int]
    parent: str
    parent_columns: list[int]

    def key_of(self, row: Row) -> Row:
        return [row[n] for n in self.columns]

    def key_in(self, parent: Row) -> Row:
        return [parent[n] for n in self.parent_columns]

    def point(self, row: Row, key: Row) -> Row:
        changed = dict(zip(self.columns, key))
        return [changed.get(n, value) for n, value in enumerate(row)]


@dataclass
class Table:
    name: str
    definition: str
    columns: list[Column]
    links: list[Link]
    insert: str  # the start of a statement that fills it

    def rows_in(self, database: Database, most: int) -> list[Row]:
        names = ", ".join(quoted(column.name) for column in self.columns)
        return list(map(list, database.ask(f"SELECT {names} FROM {quoted(self.name)} LIMIT {most}")))


def plain(database: Database, name: str) -> str:
    """Quotes a name only if SQLite would not take it bare."""
    try:
        if re.fullmatch(r"[A-Za-z_]\w*", name):
            database.ask(f"SELECT 1 AS {name}")
            return name
    except sqlite3.Error:
        pass
    return quoted(name)


def read_tables(database: Database) -> dict[str, Table]:
    """Gives the tables with parents before their children, as far as the keys form no cycle."""
    tables, keys = {}, {}
    for name in database.names("table"):
        listed = database.ask(f"PRAGMA table_info({quoted(name)})")
        key = keys[name.lower()] = [n for _, n in sorted((c[5], n) for n, c in enumerate(listed) if c[5])]
        columns = [Column(c[1], c[2].upper(), not c[3] and not c[5], key == [n]) for n, c in enumerate(listed)]
        insert = f"INSERT INTO {plain(database, name)} ({', '.join(plain(database, c.name) for c in columns)}) VALUES"
        definition = database.ask(f"SELECT sql FROM sqlite_master WHERE type = 'table' AND name = {literal(name)}")[0][
            0
        ]
        tables[name.lower()] = Table(name, definition, columns, [], insert)
    for table in tables.values():
        listed = database.ask(f"PRAGMA foreign_key_list({quoted(table.name)})")
        for number in sorted({part[0] for part in listed}):
            parts = [part for part in listed if part[0] == number]
            if (parent := parts[0][2].lower()) in tables:
                own = positions(table, [part[3] for part in parts])
                theirs = positions(tables[parent], [part[4] for part in parts]) if parts[0][4] else keys[parent]
                if len(own) == len(theirs) == len(parts):
                    table.links.append(Link(own, parent, theirs))
    return parents_first(tables)


def positions(table: Table, names: list[str]) -> list[int]:
    return [n for name in names for n, column in enumerate(table.columns) if column.name.lower() == name.lower()]


def parents_first(tables: dict[str, Table]) -> dict[str, Table]:
    placed: dict[str, Table] = {}
    while left := [name for name in tables if name not in placed]:
        name = min(
            left, key=lambda name: any(link.parent in left and link.parent != name for link in tables[name].links)
        )
        placed[name] = tables[name]
    return placed


def write_data(tables: dict[str, Table], rows: Rows) -> str:
    written = "".join(
        table.insert + ",".join(f"\n  ({', '.join(map(literal, row))})" for row in rows[name]) + ";\n"
        for name, table in tables.items()
        if rows[name]
    )
    return written or "-- No rows\n"


def read_data(tables: dict[str, Table], data: str) -> Rows:
    """Reads what write_data wrote."""
    rows: Rows = {name: [] for name in tables}
    scratch = Database()
    for statement in statements(data):
        for name, table in tables.items():
            if statement.text.startswith(table.insert):
                rows[name] += map(list, scratch.ask("VALUES" + statement.text[len(table.insert) :]))
    return rows
