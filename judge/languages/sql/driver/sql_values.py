"""Chooses the values that a column may get: those that the reference and the checks name, and those of the samples."""

from __future__ import annotations

import datetime
import random
import re
import string
from collections import defaultdict
from dataclasses import dataclass

from sql_schema import Column, Table
from sql_text import Value, tokens, unquoted

DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)([ T].*)?)?)?")
NUMBER = re.compile(r"\.?\d[\d.eE+-]*")
# A constant belongs to a column that stands between the same two of these words.
BOUNDS = set("SELECT FROM WHERE ON HAVING GROUP ORDER LIMIT AND OR THEN ELSE END SET VALUES CHECK ;".split())
MODIFIERS = {"LIKE", "GLOB", "LENGTH", "SUBSTR", "SUBSTRING", "INSTR", "SUM"}
ENOUGH_SAMPLES = 3
LONGEST_TEXT = 200


@dataclass
class Constant:
    value: int | float | str
    modifiers: set[str]  # those near it


class Mentions:
    """The constants of a text by table and column, and the columns that it names together."""

    def __init__(self, text: str, tables: dict[str, Table]) -> None:
        self.constants: dict[tuple[str, str], list[Constant]] = defaultdict(list)
        self.loose: list[Constant] = []
        self.partners: dict[str, set[str]] = defaultdict(set)
        self.tables = tables
        words = [token[0] for token in tokens(text)]
        names = [unquoted(word).lower() for word in words if word.upper() != "AS"]
        self.aliases = {alias: name for name, alias in zip(names, names[1:]) if name in tables} | {
            name: name for name in tables
        }
        start, between = 0, False
        for end, word in enumerate([*map(str.upper, words), ";"]):
            if word == "AND" and between:
                between = False
            elif word in BOUNDS and words[max(end - 2, 0) : end] not in (["IN", "("], ["in", "("]):
                self.read_phrase(words[start:end])
                start = end
            between = between or word == "BETWEEN"

    def read_phrase(self, words: list[str]) -> None:
        modifiers = MODIFIERS.intersection(map(str.upper, words))
        columns: list[list[tuple[str, str]]] = []
        found = []
        for n, word in enumerate(words):
            name, before = unquoted(word).lower(), ["", "", *words[max(n - 2, 0) : n]][-2:]
            owners = [table for table, t in self.tables.items() if any(c.name.lower() == name for c in t.columns)]
            if owners and word[0] != "'":
                named = self.aliases.get(unquoted(before[0]).lower()) if before[1] == "." else None
                columns.append([(table, name) for table in ([named] if named and named in owners else owners)])
            elif word[0] in "'\"" and before[0].upper() != "STRFTIME" and name not in self.aliases:
                found.append((len(columns), Constant(unquoted(word), modifiers)))
            elif NUMBER.fullmatch(word):
                number = int(word) if word.isdecimal() else float(word)
                found.append((len(columns), Constant(-number if before[1] == "-" else number, modifiers)))
        for seen, constant in found:
            for column in columns[max(seen - 1, 0)] if columns else []:
                self.constants[column].append(constant)
            if not columns:
                self.loose.append(constant)
        if len(columns) == 2 and {"=", "IN", "in"}.intersection(words):
            first, second = (column[0][1] for column in columns)
            self.partners[first].add(second)
            self.partners[second].add(first)

    def of(self, table: Table, column: Column) -> list[Constant]:
        return self.constants[table.name.lower(), column.name.lower()]


def kind_of(column: Column, known: list[Value]) -> str:
    declared, name = column.declared, column.name.lower()
    texts = [value for value in known if isinstance(value, str)]
    if "BOOL" in declared or declared == "BIT":
        return "text" if texts else "bool"
    if re.search(r"INT|SERIAL|YEAR|(NUM|DEC)\w* ?\(\d+(, ?0)?\)", declared):
        return "int"
    if any(len(text) >= len("2000-01-01") and DATE.fullmatch(text) for text in texts):
        return "date"
    if "DATE" in declared or "TIMESTAMP" in declared or re.search(r"(^|_)date($|_)|_at$|_on$", name):
        return "date"
    if declared == "TIME" and not texts:
        return "time"
    if re.search("REAL|FLOA|DOUB|DEC|NUM|MONEY", declared):
        return "real"
    if not declared and not texts and (known or name.endswith("id")):
        return "int"
    return "blob" if declared == "BLOB" else "text"


def matching(pattern: str, chance: random.Random) -> str:
    """Gives a text that a pattern of LIKE or GLOB matches."""

    def fill(wildcard: re.Match[str]) -> str:
        if wildcard[0] in "%*":
            return chance.choice(["", "a", "or", "ien"])
        allowed = re.sub(
            r"(.)-(.)", lambda span: "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1))), wildcard[1] or "aeo"
        )
        return chance.choice(allowed or "a")

    return re.sub(r"[%*_?]|\[([^\]]+)\]", fill, pattern)


class Pool:
    """One column's values. The wanted ones lie at the edges of the reference's filters."""

    def __init__(
        self, table: Table, column: Column, samples: list[Value], reference: Mentions, chance: random.Random
    ) -> None:
        self.chance, self.name = chance, column.name.lower()
        self.stem = table.name if self.name in ("name", "title") else column.name
        checked, named = (
            Mentions(checks_of(table), {table.name.lower(): table}).of(table, column),
            reference.of(table, column),
        )
        samples = list(dict.fromkeys(v for v in samples if v is not None and len(str(v)) <= LONGEST_TEXT))
        self.kind = kind_of(column, [*samples, *(constant.value for constant in checked + named)])
        dates = [date for value in samples if (date := DATE.fullmatch(str(value)))]
        self.clock = (dates[0][4] or "") if dates else " 12:00:00" if "TIME" in column.declared else ""
        self.wanted = [value for constant in named for value in self.around(constant)]
        self.loose = (
            [value for constant in reference.loose for value in self.around(constant)] if self.kind != "text" else []
        )
        self.allowed = [value for constant in checked for value in self.around(constant)]
        self.usual = samples + self.allowed
        if len(samples) >= ENOUGH_SAMPLES or (self.kind == "int" and set(samples) == {0, 1}):
            return
        # A check on a number mostly names its bounds, and leaves the values between them to be found.
        if self.allowed and self.kind in ("int", "real"):
            self.usual += [self.rare() for _ in range(12)]
        elif len(self.usual) < ENOUGH_SAMPLES or self.kind == "date":
            self.usual += [self.made_up(n) for n in range(6)]

    def made_up(self, n: int) -> Value:
        if self.kind == "text":
            mark = string.ascii_uppercase[n % 26] + (str(n // 26) if n >= 26 else "")
            return f"{mark.lower()}@example.org" if "mail" in self.name else f"{self.stem} {mark}"
        if self.kind == "date":
            return f"{datetime.date(2022, 12, 31) + datetime.timedelta(days=n * n * 23 % 1500)}{self.clock}"
        if self.kind == "time":
            return f"{(8 + n) % 24:02}:{n // 24:02}:00"
        if self.kind == "blob":
            return str(n).encode()
        return {"bool": n % 2, "real": 1.5 + n * 1.25}.get(self.kind, n + (2020 if "year" in self.name else 1))

    def rare(self) -> Value:
        """Gives a value for when the usual ones are taken or refused."""
        numbers = [value for value in self.usual + self.wanted if isinstance(value, (int, float)) and abs(value) < 1e15]
        if self.kind in ("int", "real") and numbers and self.chance.random() < 0.8:
            return self.chance.randint(int(min(numbers)), int(max(numbers)) + self.chance.choice([1, 100]))
        if self.kind == "text" and self.allowed and self.chance.random() < 0.5:
            text = str(self.chance.choice(self.allowed))
            at = self.chance.randint(0, len(text))
            return text[:at] + self.chance.choice(string.ascii_uppercase + string.digits) + text[at + 1 :]
        return self.made_up(self.chance.randrange(200))

    def around(self, constant: Constant) -> list[Value]:
        """Gives values on both sides of a comparison with the constant."""
        value = constant.value
        if self.kind == "date":
            return self.dates_around(str(value).rstrip("%*-_"))
        if isinstance(value, str):
            return self.texts_around(value, constant.modifiers) if self.kind == "text" else []
        if abs(value) > 1e15 or self.kind in ("bool", "blob", "time"):
            return []
        if self.kind == "text":
            lengths = [int(value) + step for step in (0, 0, -1, 1)] if "LENGTH" in constant.modifiers else []
            return ["".join(self.chance.choices(string.ascii_uppercase, k=n)) for n in lengths if 0 < n <= LONGEST_TEXT]
        parts = [value / 2, value / 2] if "SUM" in constant.modifiers else []
        if self.kind == "int":
            return [int(n) for n in (value, value, value - 1, value + 1, value + 1, *parts)]
        return [round(float(n), 9) for n in (value, value, value - 0.5, value + 0.5, value + 0.5, *parts)]

    def texts_around(self, text: str, modifiers: set[str]) -> list[Value]:
        if modifiers & {"LIKE", "GLOB"}:
            texts = [matching(text, self.chance) for _ in range(5)]
            return [*texts[2:], "Z" + texts[0], texts[1] + "z"]
        return [text, text + "z", "Z" + text] if modifiers & {"SUBSTR", "SUBSTRING", "INSTR"} else [text]

    def dates_around(self, text: str) -> list[Value]:
        date = DATE.fullmatch(text)
        if not date:
            return []
        try:
            first = datetime.date(int(date[1]), int(date[2] or 1), int(date[3] or 1))
            steps = [0, 0, -1, 1] if date[3] else [0, -1, 27, 31] if date[2] else [0, -1, 150, 364, 366]
            return [f"{first + datetime.timedelta(days=step)}{date[4] or self.clock}" for step in steps]
        except (ValueError, OverflowError):
            return []


def checks_of(table: Table) -> str:
    """Gives the table's CHECK constraints, without the rest of its definition."""
    kept, depth, inside = [], 0, False
    for token in tokens(table.definition):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if inside := token[0].upper() == "CHECK" or (inside and depth > 1):
            kept.append(token[0])
    return " ".join(kept)
