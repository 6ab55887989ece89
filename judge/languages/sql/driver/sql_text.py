"""Reads and writes SQL as text."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from typing import Union

Value = Union[int, float, str, bytes, None]

COMMENT = r"--[^\n]*|/\*.*?(?:\*/|\Z)"
QUOTED = r"""'[^']*(?:''[^']*)*'?|"[^"]*(?:""[^"]*)*"?|`[^`]*`?|\[[^\]]*\]?"""
TOKEN = re.compile(rf"{COMMENT}|{QUOTED}|\d+\.?\d*(?:[eE][-+]?\d+)?|\.\d+|[\w$]+|\S", re.DOTALL)
ENDING = re.compile(rf"{COMMENT}|{QUOTED}|;|\Z", re.DOTALL)
VERB = re.compile(rf"(?:[\s\ufeff]+|{COMMENT})*(\.?\w*)", re.DOTALL)


class Statement:
    """One statement without its semicolon, with its first word in upper case and the line of that word."""

    def __init__(self, text: str, verb: str, line: int) -> None:
        self.text, self.verb, self.line = text, verb, line


def statements(script: str) -> Iterator[Statement]:
    start, line = 0, 1
    for end in ENDING.finditer(script):
        # A trigger holds semicolons of its own.
        if end[0] and (end[0] != ";" or not sqlite3.complete_statement(script[start : end.end()])):
            continue
        verb = VERB.match(script, start, end.start())
        if verb and verb.start(1) < end.start():
            first = verb.start(1)
            yield Statement(script[first : end.start()], verb[1].upper(), line + script.count("\n", start, first))
        line += script.count("\n", start, end.end())
        start = end.end()


def tokens(text: str) -> list[re.Match[str]]:
    return [token for token in TOKEN.finditer(text) if not token[0].startswith(("--", "/*"))]


def without_engine(statement: Statement) -> Statement:
    """Cuts off MySQL's table options, which handouts often have. They start with ENGINE =."""
    words = tokens(statement.text) if statement.verb == "CREATE" else []
    if len(words) > 1 and words[1][0].upper() == "TABLE" and all(word[0].upper() != "SELECT" for word in words):
        for closing, option, sign in zip(words, words[1:], words[2:]):
            if (closing[0], option[0].upper(), sign[0]) == (")", "ENGINE", "="):
                return Statement(statement.text[: closing.end()], statement.verb, statement.line)
    return statement


def unquoted(token: str) -> str:
    return token[1:-1].replace(token[0] * 2, token[0]) if token[0] in "'\"`[" else token


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: Value) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, str):
        return "'" + value.replace("'", "''").replace("\0", r"\x00") + "'"
    if isinstance(value, bytes):
        return f"X'{value.hex().upper()}'"
    if isinstance(value, int):
        return str(value)
    text = f"{value:.15g}".replace("inf", "9e999")
    return text if "." in text or "e" in text else text + ".0"
