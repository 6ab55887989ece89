"""Loads the solution's main file, then forks for each call. The protocol is in package kit.

This process never runs the student's code, so every child starts from the same state.
"""

from __future__ import annotations

import builtins
import gc
import io
import json
import os
import sys
import types
from typing import Any

CALLS, REPLIES = 3, 4
DESCRIPTION = "/box/task.json"
SOURCES = "/box/src/"
# A later module's names win over an earlier one's; then the modules' own names, then the built-ins.
PRELUDE = "typing string re collections heapq bisect copy math random itertools functools operator sys".split()
FRAMES_SHOWN = 10
EAGER_WRITES = 1000
KEPT_BYTES = 1 << 14
BUFFER_BYTES = 1 << 16


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Prints(io.RawIOBase):
    """Writes the first prints at once, so that they survive a time limit, and gathers the rest for speed."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.writes = 0
        self.written = 0
        self.pending = bytearray()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:
        self.pending += data
        self.writes += 1
        # After the first few, a line at a time is enough, and only of what the judge keeps.
        shown = self.written < KEPT_BYTES and self.pending.endswith(b"\n")
        if self.writes < EAGER_WRITES or shown or len(self.pending) > BUFFER_BYTES:
            self.drain()
        return len(data)

    def drain(self) -> None:
        write_all(self.descriptor, self.pending)
        self.written += len(self.pending)
        self.pending.clear()


def write_all(descriptor: int, data: bytes | bytearray) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def to_argument(kind: str, value: Any) -> Any:
    if kind.endswith("[]"):
        plain = not kind.startswith(("float", "list_node", "tree_node"))
        return value if plain else [to_argument(kind[:-2], item) for item in value]
    if kind == "list_node":
        head = None
        for item in reversed(value):
            head = ListNode(item, head)
        return head
    if kind == "tree_node":
        nodes = [None if item is None else TreeNode(item) for item in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    return float(value) if kind == "float" else value


def node_values(first: Any, links: tuple[str, ...]) -> list[Any]:
    """Lists a linked list's values, or a tree's in level order with None for the gaps."""
    nodes, values = [first], []
    for node in nodes:
        values.append(None if node is None else node.val)
        if node is not None:
            nodes.extend(getattr(node, link) for link in links)
        if len(nodes) > 4_000_000:
            raise ValueError("the returned nodes form a cycle")
    while values and values[-1] is None:
        values.pop()
    return values


def to_result(kind: str, value: Any) -> Any:
    """Makes a result ready for JSON. One of the wrong type is left for the judge to refuse."""
    if kind.endswith("[]"):
        if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
            return value
        return [to_result(kind[:-2], item) for item in value]
    if kind == "list_node" and (value is None or hasattr(value, "next")):
        return node_values(value, ("next",))
    if kind == "tree_node" and (value is None or hasattr(value, "left")):
        return node_values(value, ("left", "right"))
    if kind == "bool" and type(value) is int:
        return bool(value)
    if kind in ("int", "long", "float") and type(value) is bool:
        return int(value)
    return value


def encode(kind: str, value: Any) -> bytes:
    result = to_result(kind, value)
    try:
        return json.dumps(result, separators=(",", ":"), ensure_ascii=False).encode(errors="backslashreplace")
    except (TypeError, ValueError):
        return repr(result).replace("\n", " ").encode(errors="backslashreplace")


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def print_trace(error: BaseException) -> None:
    """Prints the innermost of the student's own frames."""
    frames, step = [], error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename.startswith(SOURCES):
            frames.append((code.co_filename, step.tb_lineno, code.co_name))
        step = step.tb_next
    trace = ["Traceback (most recent call last):"] if frames else []
    if len(frames) > FRAMES_SHOWN:
        trace.append(f"  [{len(frames) - FRAMES_SHOWN} outer calls left out]")
    for path, number, function in frames[-FRAMES_SHOWN:]:
        trace.append(f'  File "{path}", line {number}, in {function}')
        lines = read(path).decode(errors="replace").split("\n")
        trace.extend("    " + line.strip() for line in lines[number - 1 : number])
    trace.append(f"{type(error).__name__}: {error}".removesuffix(": "))
    print("\n".join(trace), file=sys.stderr)


def prelude() -> types.ModuleType:
    """Makes the student's module, holding what LeetCode provides without an import."""
    solution = types.ModuleType("solution")
    modules = {name: __import__(name) for name in PRELUDE}
    provided: dict[str, Any] = {}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [name for name in vars(module) if name[0] != "_"]
        provided.update((name, getattr(module, name)) for name in public if not hasattr(builtins, name))
    vars(solution).update(provided, **modules)
    vars(solution).update(json=json, quit=sys.exit, ListNode=ListNode, TreeNode=TreeNode)
    sys.modules["solution"] = solution
    return solution


def defines(code: types.CodeType, names: list[str]) -> bool:
    inner = (const for const in code.co_consts if isinstance(const, types.CodeType))
    return code.co_name in names or not set(names).isdisjoint(code.co_names) or any(defines(c, names) for c in inner)


class Task:
    def __init__(self, description: dict[str, Any], module: types.ModuleType) -> None:
        self.names: list[str] = description["names"]
        self.params: list[str] = description["params"]
        self.returns: str = description["returns"]
        self.missing: str = description["missing"]
        self.main: str = description["main"]
        self.sources = {path: read(path) for path in [self.main, *(description["modules"] or [])]}
        self.code, *_ = (compile(source, path, "exec", dont_inherit=True) for path, source in self.sources.items())
        self.module = module

    def call(self, line: bytes) -> bytes:
        arguments = [to_argument(kind, value) for kind, value in zip(self.params, json.loads(line))]
        exec(self.code, vars(self.module))
        owners = [self.module.Solution()] if hasattr(self.module, "Solution") else []
        for owner in [*owners, self.module]:
            for name in self.names:
                if hasattr(owner, name):
                    return b"value " + encode(self.returns, getattr(owner, name)(*arguments))
        raise NameError(self.missing)

    def answer(self, line: bytes) -> bytes:
        try:
            return self.call(line)
        except SystemExit as leaving:
            return b"exit %d" % (leaving.code if isinstance(leaving.code, int) else leaving.code is not None)
        except MemoryError:
            return b"memory"
        except BaseException as error:
            print_trace(error)
            return b"error"


def run_child(task: Task, line: bytes, report: int, prints: list[Prints]) -> None:
    try:
        os.close(CALLS)
        os.close(REPLIES)
        reply = task.answer(line)
        for stream in prints:
            stream.drain()
        write_all(report, reply + b"\n")
    finally:
        os._exit(1)


def run_forked(task: Task, line: bytes, prints: list[Prints]) -> bytes:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        run_child(task, line, writing, prints)
    os.close(writing)
    with open(reading, "rb") as report:
        reply = report.readline()
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if reply.endswith(b"\n"):
        return reply
    return b"exit %d\n" % code if code >= 0 else b"signal %d\n" % -code


def load(module: types.ModuleType) -> Task | str:
    """Returns the task, or why its source does not compile."""
    description = json.loads(read(DESCRIPTION))
    try:
        task = Task(description, module)
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        import traceback  # slow to import, and rarely needed

        return "".join(traceback.format_exception_only(type(error), error))
    return task if description["elsewhere"] or defines(task.code, task.names) else task.missing


def main() -> None:
    customize = __import__("sitecustomize")
    module = prelude()
    os.read(CALLS, 1)  # the cue
    task = load(module)
    if isinstance(task, str):
        write_all(REPLIES, b"reject " + json.dumps(task).encode() + b"\n")
        return
    prints = [Prints(1), Prints(2)]
    streams: list[Any] = prints
    sys.stdout, sys.stderr = (io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True) for raw in streams)
    sys.setrecursionlimit(customize.recursion_limit(b"".join(task.sources.values())))
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode)  # for the student's other modules
    customize.offer_modules(module, task.main)
    gc.freeze()  # a child's collector would otherwise copy every page that it shares with this process
    write_all(REPLIES, b"ready\n")
    with open(CALLS, "rb", closefd=False) as calls:
        for line in calls:
            write_all(REPLIES, run_forked(task, line, prints))


main()
