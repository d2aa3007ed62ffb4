"""What to show for a step. The browser draws a scene without knowing a rule of the puzzle."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from .squares import Along, Square

Tone = Literal["plain", "bad", "good", "back"]
Stage = Literal["choose", "explore", "undo"]  # the three parts of a backtracking loop


class Say(Struct, frozen=True):
    """Sentences by their keys in the translations, with the values that fill them in."""

    keys: list[str]
    values: dict[str, object]


def say(*keys: str, **values: object) -> Say:
    return Say(list(keys), values)


def say_clash(lead: str, queen: Square, attacker: Square, line: Along, test: str = "clash") -> Say:
    """A leading sentence, then the safety test worked in these two squares' numbers."""
    (col, row), (c, r) = queen, attacker
    return say(lead, f"{test}.{line}", col=col, row=row, c=c, r=r, gap=abs(col - c))


class Scene(Struct, omit_defaults=True):
    say: Say
    queens: Sequence[Square] = ()
    # Sets of squares, as in squares.py.
    marks: int = 0  # the squares that are crossed out
    tried: int = 0
    fresh: int = 0  # the crosses that this step draws
    cleared: int = 0  # the crosses that this step removes
    dimmed: int = 0
    lit: int = 0  # the squares that the step is about, in its tone
    tone: Tone = "plain"
    ghost: Square | None = None  # a queen on trial, or one just lifted
    lines: Sequence[tuple[Square, Square]] = ()
    labels: Sequence[tuple[int, int, int]] = ()  # a square and a number to write on it
    stage: Stage | None = None
