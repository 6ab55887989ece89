"""Calls a Python function of a problem that Gavel exported. Values are JSON, and function.json describes them."""

from __future__ import annotations

import builtins
import json
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
FUNCTION = json.loads((HERE / "function.json").read_bytes())
PROVIDED = "typing string re collections heapq bisect copy math random itertools functools operator sys".split()


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def load(path: Path, names: list[str]) -> Any:
    """Runs a source with the names that Gavel provides, and finds its function."""
    modules = {name: __import__(name) for name in PROVIDED}
    offered = {name: value for module in modules.values() for name, value in vars(module).items()}
    scope = {name: value for name, value in offered.items() if name[0] != "_" and not hasattr(builtins, name)}
    scope.update(modules, json=json, ListNode=ListNode, TreeNode=TreeNode, __name__="solution")
    sys.setrecursionlimit(20_000 if sys.implementation.name == "pypy" else 200_000)  # PyPy reserves the memory
    exec(compile(path.read_bytes(), path.name, "exec", dont_inherit=True), scope)
    owner = scope["Solution"]() if "Solution" in scope else None
    return next(found for name in names for found in (getattr(owner, name, None), scope.get(name)) if found)


def arguments(text: bytes) -> list[Any]:
    given = json.loads(text)
    return [from_json(param["type"], given[param["name"]]) for param in FUNCTION["signature"]["params"] or []]


def from_json(kind: str, value: Any) -> Any:
    if kind.endswith("[]"):
        return [from_json(kind[:-2], item) for item in value]
    if kind == "list_node":
        head = None
        for item in reversed(value):
            head = ListNode(item, head)
        return head
    if kind == "tree_node":
        nodes = [None if item is None else TreeNode(item) for item in value]
        below = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(below, None), next(below, None)
        return nodes[0] if nodes else None
    return float(value) if kind == "float" else value


def to_json(kind: str, value: Any) -> Any:
    if kind.endswith("[]"):
        is_list = hasattr(value, "__iter__") and not isinstance(value, (str, dict))
        return [to_json(kind[:-2], item) for item in value] if is_list else value
    if kind in ("list_node", "tree_node"):
        nodes = [value]
        for node in nodes:
            if node is not None:
                nodes += [node.next] if kind == "list_node" else [node.left, node.right]
        while nodes and nodes[-1] is None:
            nodes.pop()
        return [None if node is None else node.val for node in nodes]
    if kind != "string" and isinstance(value, int):
        return bool(value) if kind == "bool" else int(value)
    return value
