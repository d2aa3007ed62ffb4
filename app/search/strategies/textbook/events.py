"""The steps in which one square is tested."""

from ...events import Counts, Event, Reject
from ...squares import Along


class Try(Event, frozen=True):
    adds = Counts(steps=1, work=1)
    col: int
    row: int


class Conflict(Reject, frozen=True):
    by: dict[str, int]  # the column and row of the first queen that attacks the square
    along: Along
    dead_end: bool  # the last square of a line that had no safe one
