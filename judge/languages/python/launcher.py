"""Runs a standard-input program as the interpreter would, but with deep recursion and short traces.

Arguments: "run", the main file and its arguments; or "check" and the files to compile.
It imports nothing that the interpreter has not loaded or built in, so it starts sooner than one that imports site.
"""

import _signal  # type: ignore[import-not-found]
import _sitebuiltins
import builtins
import posix
import sys

REPLIES = 4
FRAMES_SHOWN = 10


def load(path: str):  # type: ignore[no-untyped-def]  # naming the type would take an import
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def check(paths: list[str]) -> None:
    for path in paths:
        try:
            load(path)
        except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
            sys.__excepthook__(type(error), error.with_traceback(None), None)
            sys.exit(1)


def report(kind: type[BaseException], error: BaseException, _trace: object) -> None:
    """Prints the innermost frames of an uncaught exception."""
    if isinstance(error, MemoryError):
        with open(REPLIES, "wb", buffering=0) as replies:
            replies.write(b"memory\n")
    steps, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_globals is not globals():
            steps.append(step)
        step = step.tb_next
    if len(steps) > FRAMES_SHOWN:
        print(f"[{len(steps) - FRAMES_SHOWN} outer calls left out]", file=sys.stderr)
    first = steps[-FRAMES_SHOWN:][0] if steps else None
    sys.__excepthook__(kind, error.with_traceback(first), first)


def stop(_number: int, _frame: object) -> None:
    """Answers the judge's warning that time is up."""
    try:
        sys.stdout.flush()
    finally:
        posix._exit(1)


def run(arguments: list[str]) -> None:
    customize = __import__("sitecustomize")
    _signal.signal(_signal.SIGXCPU, stop)
    if b"GAVEL_UNBUFFERED" in posix.environ:
        raw = open(1, "wb", buffering=0, closefd=False)
        sys.stdout = type(sys.stderr)(raw, "utf-8", write_through=True)  # type: ignore[call-arg]
    path = arguments[0]
    sys.argv = arguments
    sys.excepthook = report
    with open(path, "rb") as file:
        sys.setrecursionlimit(customize.recursion_limit(file.read()))
    vars(builtins).update((name, _sitebuiltins.Quitter(name, "Ctrl-D (i.e. EOF)")) for name in ("exit", "quit"))
    main = type(sys)("__main__")
    vars(main).update(__builtins__=builtins, __cached__=None, __annotations__={})
    customize.offer_modules(main, path)
    sys.modules["gavel_launcher"], sys.modules["__main__"] = sys.modules["__main__"], main
    exec(load(path), vars(main))


if sys.argv[1] == "check":
    check(sys.argv[2:])
else:
    run(sys.argv[2:])
