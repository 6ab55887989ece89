"""A database in memory, which runs an author's or a student's statements under guards."""

from __future__ import annotations

import functools
import sqlite3
import time
from typing import Any

from sql_text import Statement, literal, quoted, statements, tokens, unquoted, without_engine

MOST_ROWS = 100_000
MOST_BYTES = 8 << 20
LOADING_SECONDS = 10
STEPS_BETWEEN_LOOKS = 20_000
FORBIDDEN_VERBS = {"PRAGMA", "ATTACH", "DETACH", "VACUUM", "EXPLAIN"}
FORBIDDEN_FUNCTIONS = {"load_extension", "fts3_tokenizer"}
FORBIDDEN_ACTIONS = {
    sqlite3.SQLITE_PRAGMA: "PRAGMA",
    sqlite3.SQLITE_ATTACH: "ATTACH",
    sqlite3.SQLITE_CREATE_VTABLE: "CREATE VIRTUAL TABLE",
}
CHANGES = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE, sqlite3.SQLITE_DROP_TABLE}
# A dump has these, and loading needs none of them.
DUMP_VERBS = {"PRAGMA", "BEGIN", "COMMIT", "END", "DROP", "VACUUM", "ANALYZE"}
# Python raises the last two for a NUL and for what it takes to be several statements.
ERRORS = (sqlite3.Error, sqlite3.Warning, ValueError)

# A table of an answer, in the JSON form of the judge's sqlite.Table.
Result = dict[str, Any]


class StopError(Exception):
    """Ends a request. The cause is "schema", "data", "error", "time", "rows" or "tie"."""

    def __init__(self, cause: str, message: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class Exercise:
    """What the reference does, and so what is asked for."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.schema: str = request["schema"]
        self.queries: bool = request["queries"]
        self.writes: bool = request["writes"]
        self.ordered: bool = request["ordered"]
        self.seconds: float = request["time_ms"] / 1000


class Database:
    def __init__(self) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.connection.text_factory = lambda text: text.decode(errors="backslashreplace")
        # Sorting then counts towards the memory limit, and needs no disk.
        self.connection.execute("PRAGMA temp_store = MEMORY")
        self.denied = ""
        self.deadline = 0.0
        self.room = [MOST_ROWS, MOST_BYTES]

    def copy(self) -> Database:
        other = Database()
        self.connection.backup(other.connection)
        return other

    def ask(self, statement: str) -> list[Any]:
        """Runs one of the driver's own statements, without guards."""
        self.connection.set_authorizer(lambda *_: sqlite3.SQLITE_OK)
        self.connection.set_progress_handler(None, 0)
        return self.connection.execute(statement).fetchall()

    def names(self, *types: str) -> list[str]:
        listed = self.ask("SELECT type, name FROM main.sqlite_master")
        return [name for kind, name in listed if kind in types and not name.startswith("sqlite_")]

    def guard(self, seconds: float, read_only: list[str]) -> None:
        def authorize(action: int, first: str | None, second: str | None, schema: str | None, _: str | None) -> int:
            table = second if action == sqlite3.SQLITE_ALTER_TABLE else first if action in CHANGES else None
            if action in FORBIDDEN_ACTIONS:
                self.denied = f"{FORBIDDEN_ACTIONS[action]} is not allowed here."
            elif action == sqlite3.SQLITE_FUNCTION and second in FORBIDDEN_FUNCTIONS:
                self.denied = f"The function {second} is not allowed here."
            elif table in read_only and schema != "temp":
                self.denied = f"This problem asks for a query, so changing the table {table} is not allowed."
            else:
                return sqlite3.SQLITE_OK
            return sqlite3.SQLITE_DENY

        self.denied, self.deadline, self.room = "", time.process_time() + seconds, [MOST_ROWS, MOST_BYTES]
        self.connection.set_authorizer(authorize)
        self.connection.set_progress_handler(self.is_late, STEPS_BETWEEN_LOOKS)

    def is_late(self) -> bool:
        return time.process_time() > self.deadline

    def execute(self, statement: Statement, prefix: str = "") -> Result | None:
        """Returns the statement's rows, if it is of a kind that has any."""
        if statement.verb in FORBIDDEN_VERBS:
            raise StopError("error", f"{statement.verb} is not allowed here.")
        if statement.verb.startswith("."):
            raise StopError(
                "error", f"{statement.verb.lower()} is a command of the sqlite3 shell, not SQL. Leave it out."
            )
        try:
            cursor = self.connection.execute(prefix + statement.text)
            return self.fetch(cursor) if cursor.description and not prefix else None
        except ERRORS as error:
            raise StopError("time") if self.is_late() else StopError("error", self.denied or str(error)) from None

    def fetch(self, cursor: sqlite3.Cursor) -> Result:
        rows = []
        for row in cursor:
            rows.append([literal(value) for value in row])
            self.room[0] -= 1
            self.room[1] -= sum(map(len, rows[-1])) + len(row)
            if min(self.room) < 0:
                raise StopError("rows")
        return {"columns": [column[0] for column in cursor.description], "rows": rows}

    def load(self, script: str, part: str) -> None:
        """Runs the "schema" or the "data". Either may be a whole dump."""
        self.guard(LOADING_SECONDS, [])
        if "\0" in script:
            raise StopError(part, "it holds a NUL character, so it is not SQL")
        for statement in statements(script):
            try:
                if not self.is_superfluous(statement, part):
                    self.execute(without_engine(statement))
            except StopError as stop:
                if part == "data" and statement.verb == "CREATE" and str(stop).endswith("already exists"):
                    continue
                cause = str(stop) or f"it needs more than {LOADING_SECONDS} s, or gives too many rows"
                raise StopError(part, f"line {statement.line}: {cause}") from None

    @staticmethod
    def is_superfluous(statement: Statement, part: str) -> bool:
        if statement.verb == "CREATE":
            return any(unquoted(token[0]).startswith("sqlite_") for token in tokens(statement.text)[2:3])
        return statement.verb in DUMP_VERBS and (statement.verb != "DROP" or part == "data")

    def check_foreign_keys(self) -> None:
        """Checking at the end lets the data fill the tables in any order."""
        for table in self.names("table"):
            try:
                broken = self.ask(f"PRAGMA foreign_key_check({quoted(table)})")
            except sqlite3.OperationalError:
                continue  # The parent's columns are no key, so SQLite cannot enforce it.
            if broken:
                _, row, parent, key = broken[0]
                columns = [link[3] for link in self.ask(f"PRAGMA foreign_key_list({quoted(table)})") if link[0] == key]
                what = ", ".join(columns)
                if row is not None:
                    values = self.ask(
                        f"SELECT {', '.join(map(quoted, columns))} FROM {quoted(table)} WHERE _rowid_ = {row}"
                    )
                    what += " = " + ", ".join(map(literal, values[0]))
                raise StopError(
                    "data", f"FOREIGN KEY constraint failed: a row of {table} ({what}) refers to no row of {parent}"
                )

    def start(self, exercise: Exercise) -> None:
        self.ask("PRAGMA foreign_keys = ON")
        self.guard(exercise.seconds, [] if exercise.writes else self.names("table"))

    def check(self, script: list[Statement], exercise: Exercise) -> None:
        """Compiles each statement, and runs only those that define what later ones may name."""
        self.start(exercise)
        for statement in script:
            self.numbered(statement, script, "EXPLAIN ")
            if statement.verb in ("CREATE", "DROP", "ALTER"):
                try:
                    self.execute(statement)
                except StopError:
                    return  # The tests will tell.

    def numbered(self, statement: Statement, script: list[Statement], prefix: str = "") -> Result | None:
        try:
            return self.execute(statement, prefix)
        except StopError as stop:
            if stop.cause != "error" or len(script) == 1:
                raise
            raise StopError("error", f"In the statement on line {statement.line}: {stop}") from None

    def answer(self, script: list[Statement], exercise: Exercise) -> list[Result]:
        """Gives the rows of the last query, or else every table and view as the statements leave it."""
        self.start(exercise)
        last = None
        for statement in script:
            self.room = [MOST_ROWS, MOST_BYTES]
            last = self.numbered(statement, script) or last
        if exercise.queries:
            return [last] if last else []
        names = sorted(self.names("table", "view"), key=str.lower)
        self.guard(LOADING_SECONDS, [])
        contents = (self.execute(Statement(f"SELECT * FROM main.{quoted(name)}", "SELECT", 0)) or {} for name in names)
        return [{"caption": f"Table {name}", **rows} for name, rows in zip(names, contents)]


@functools.lru_cache(maxsize=1)
def created(schema: str) -> Database:
    database = Database()
    database.load(schema, "schema")
    return database


def filled(schema: str, data: str) -> Database:
    database = created(schema).copy()
    database.ask("BEGIN")
    database.load(data, "data")
    database.ask("SELECT 1")  # lifts the guards
    database.connection.commit()
    database.check_foreign_keys()
    return database
