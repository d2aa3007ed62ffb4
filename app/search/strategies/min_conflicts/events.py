"""The steps of the local search, and what each adds to the counts."""

from ...events import Counts, Event


class Scatter(Event, frozen=True):
    queens: list[int]


class Pick(Event, frozen=True):
    queens: list[int]
    col: int
    attackers: list[int]  # for each row of that column


class Move(Event, frozen=True):
    adds = Counts(steps=1, moves=1, placements=1)
    queens: list[int]
    col: int
    row: int
    old_row: int


class GiveUp(Event, frozen=True):
    adds = Counts(steps=1, moves=1, dead_ends=1)
    queens: list[int]


def weigh(event: Event) -> Counts:
    if isinstance(event, Scatter):
        return Counts(steps=1, moves=1, placements=len(event.queens), work=len(event.queens))
    return Counts(steps=1, work=len(event.queens)) if isinstance(event, Pick) else event.adds
