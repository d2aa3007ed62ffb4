"""What a search reports, and how it is counted. A strategy may add events of its own."""

import re
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

Kind = Literal["steps", "moves", "placements", "backtracks", "dead_ends", "solutions", "work"]


class Counts(NamedTuple):
    """How much has happened. Any one of these numbers can serve as an address in a search."""

    steps: int = 0
    moves: int = 0  # the steps that "queen moves only" stops on
    placements: int = 0
    backtracks: int = 0
    dead_ends: int = 0
    solutions: int = 0
    work: int = 0  # queens set on a square, to stay or on trial: the clock of a race


class Event(Struct, frozen=True):
    """One step. Its `type` is the name of its class in snake case."""

    type: ClassVar[str]
    adds: ClassVar[Counts] = Counts(steps=1)

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<=.)([A-Z])", r"_\1", cls.__name__).lower()


class Start(Event, frozen=True):
    """Step 0, before the first event."""

    adds = Counts()


class Place(Event, frozen=True):
    adds = Counts(steps=1, moves=1, placements=1, work=1)
    col: int
    row: int


class Cross(Event, frozen=True):
    """Squares that this queen attacks are crossed out."""

    col: int
    row: int


class Reject(Event, frozen=True):
    """A square is tested and found to be attacked."""

    col: int
    row: int


class DeadEnd(Event, frozen=True):
    adds = Counts(steps=1, dead_ends=1)
    col: int


class Solution(Event, frozen=True):
    adds = Counts(steps=1, moves=1, solutions=1)
    queens: list[int]


class Backtrack(Event, frozen=True):
    adds = Counts(steps=1, moves=1, backtracks=1)
    col: int
    row: int


class Done(Event, frozen=True):
    adds = Counts(steps=1, moves=1)
