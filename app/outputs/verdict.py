"""What is judged, and what comes of it."""

from typing import Literal

from msgspec import Struct

from ..search.scene import Say, say
from ..search.squares import Square

Finds = Literal["all", "count", "first"]
Judgement = Literal["right", "wrong", "unknown"]


class Output(Struct, frozen=True):
    """What one run of a program gave."""

    n: int | None  # None if it must be read from the output
    printed: str = ""
    returned: str = ""  # as `repr` writes it
    ended: bool = True  # False if the run was cut short


class Verdict(Struct, frozen=True):
    verdict: Judgement
    say: Say
    n: int | None  # the smallest that fails, or else the largest judged
    finds: Finds | None = None
    reason: str | None = None  # why it is not right: a key under [output] in the translations
    queens: list[Square] = []  # the board that the verdict is about
    counts: dict[int, int] = {}  # how many solutions the program gave or stated, by N

    @property
    def caption(self) -> Say:
        """What `queens` are."""
        if self.reason in ("missing", "none"):
            return say("output.shows_missing")
        if self.reason == "repeated":
            return say("output.shows_repeated")
        is_solution = self.reason in (None, "not_asked")
        return say("output.shows_first" if is_solution else "output.shows_flawed")
