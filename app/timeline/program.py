"""What the code panel is sent: a program's calls and variables, and the lines that ran."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec import Struct

Cell = int | str  # text is shown as it is, so a string variable's includes its quotes
Value = Cell | list[Cell | list[Cell]]  # one thing, a list or a grid


class Change(Struct, frozen=True, omit_defaults=True):
    name: str
    at: tuple[int, ...] = ()  # the index of a list's or a grid's cell; none for the whole value


class StackFrame(Struct, frozen=True, omit_defaults=True):
    label: str  # like "solve(3)"; empty for the top level, whose variables are the globals
    line: int  # the line that it ran last, or at which it waits
    variables: dict[str, Value]
    changed: tuple[Change, ...] = ()
    returned: str | None = None  # the value, if the line has just returned one


class ProgramState(Struct, frozen=True, omit_defaults=True):
    """A program just after a line has run. Lines count from 1."""

    line: int
    stack: list[StackFrame]  # the top level first, and the running call last
    printed: str = ""  # the end of its output so far


class Program(Struct, frozen=True):
    """What a program did in one step."""

    ran: list[int]  # each line that ran since the step before, in the order in which they first ran
    count: int  # how many lines ran, with repeats: `Run.lines` gives them one by one
    state: ProgramState  # after the last of them, with all that the step changed


def changes(before: dict[str, Value], after: dict[str, Value]) -> tuple[Change, ...]:
    """The variables that are new or differ, cell by cell where both values are lists."""
    return tuple(
        Change(name, at)
        for name, value in after.items()
        for at in _differences(before.get(name), value)
    )


def _differences(old: object, new: object) -> Iterator[tuple[int, ...]]:
    if old == new:
        return
    if not (isinstance(old, list) and isinstance(new, list)) or len(new) < len(old):
        yield ()
        return
    for index, cells in enumerate(zip_longest(old, new)):
        yield from ((index, *at) for at in _differences(*cells))
