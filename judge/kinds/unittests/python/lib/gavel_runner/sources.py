"""Reads sources without running them: "check FILE...", "doctests FILE..." or "redact FILE ID..."."""

from __future__ import annotations

import ast
import json
import os
import sys
import traceback
from collections.abc import Iterator

Definition = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def parse(file: str) -> ast.Module:
    try:
        with open(file, "rb") as source:
            return ast.parse(source.read(), file)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())


def definitions(
    node: ast.AST, prefix: str = ""
) -> Iterator[tuple[str, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Definition):
            yield prefix + child.name, child
            if isinstance(child, ast.ClassDef):
                yield from definitions(child, f"{prefix}{child.name}.")


def doctests(file: str) -> dict[str, str]:
    name = os.path.splitext(os.path.basename(file))[0]
    if not file.endswith(".py"):
        with open(file, encoding="utf-8-sig", errors="replace") as text:
            return {name: text.read()}
    tree = parse(file)
    texts = {f"{name} (the module)": ast.get_docstring(tree, clean=False)}
    texts.update((name, ast.get_docstring(node, clean=False)) for name, node in definitions(tree))
    return {name: text for name, text in texts.items() if text and ">>>" in text}


def redact(file: str, keep: list[str]) -> bytes:
    """Empties each test but those whose IDs are to be kept."""
    with open(file, "rb") as source:
        lines = source.read().splitlines(keepends=True)
    found = dict(definitions(parse(file)))
    own = {test.partition("::")[2] for test in keep if test.startswith(f"{file}::")}
    # A test that a class inherits has that class's name in its ID.
    inherited = {name.rpartition(".")[2] for name in own if name not in found}
    for name, node in found.items():
        is_test = node.name.startswith("test") or ">>>" in (ast.get_docstring(node) or "")
        if is_test and not isinstance(node, ast.ClassDef) and name not in own and node.name not in inherited:
            first = min(part.lineno for part in [node, *node.decorator_list]) - 1
            last = node.end_lineno or first
            lines[first:last] = [lines[node.lineno - 1][: node.col_offset] + b"pass\n"] + [b"\n"] * (last - first - 1)
    return b"".join(lines)


def main(command: str, *args: str) -> None:
    if command == "doctests":
        print(json.dumps({file: doctests(file) for file in args}))
    elif command == "redact":
        sys.stdout.buffer.write(redact(args[0], list(args[1:])))
    else:
        for file in args:
            parse(file)


main(*sys.argv[1:])
