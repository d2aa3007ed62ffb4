"""The three steps in which a new queen's lines are crossed out."""

from ...events import Cross
from ...squares import Square


class Mark(Cross, frozen=True):
    """One line is crossed out, from the queen to her right."""

    cells: tuple[Square, ...]


class MarkMainDiagonal(Mark, frozen=True):
    pass


class MarkAntiDiagonal(Mark, frozen=True):
    pass


class MarkRow(Mark, frozen=True):
    pass
