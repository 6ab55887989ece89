"""Decorators that mark a test with attributes such as __weight__."""

from __future__ import annotations

import functools
from typing import Any, Callable

Decorator = Callable[[Any], Any]


def _marking(**marks: object) -> Decorator:
    def decorate(test: Any) -> Any:
        for name, value in marks.items():
            setattr(test, f"__{name}__", value)
        return test

    return decorate


def _setting(parameter: str, mark: str, **marks: object) -> Decorator:
    """The test gets a parameter through which it sets a mark of its own."""

    def decorate(test: Any) -> Any:
        @functools.wraps(test)
        def call(*args: Any, **named: Any) -> Any:
            try:
                return test(*args, **named, **{parameter: lambda value: _marking(**{mark: value})(test)})
            finally:
                vars(call).update(vars(test), __wrapped__=test)

        return _marking(**marks)(call)

    return decorate


def weight(val: float) -> Decorator:
    return _marking(weight=val)


def number(val: object) -> Decorator:
    return _marking(number=str(val))


def visibility(val: str) -> Decorator:
    return _marking(visibility=val)


def hide_errors(val: str = "Test failed") -> Decorator:
    return _marking(hide_errors=val)


def tags(*args: str) -> Decorator:
    return _marking(tags=args)


def merge_subtests(val: object = True) -> Decorator:
    """A test's subtests are always one test here."""
    return val if callable(val) else _marking()


def partial_credit(weight: float) -> Decorator:
    return _setting("set_score", "score", weight=weight)


def leaderboard(column_name: str, sort_order: str = "desc") -> Decorator:
    marks = {"leaderboard_column": column_name, "leaderboard_sort_order": sort_order}
    return _setting("set_leaderboard_value", "leaderboard_value", **marks)
