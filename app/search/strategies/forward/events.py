"""The steps that forward checking adds."""

from ...events import Cross, Event


class Choose(Event, frozen=True):
    col: int
    rows: list[int]


class Prune(Cross, frozen=True):
    """All that a new queen attacks is crossed out, on both sides of her."""
