"""What the player plays. A strategy's run is computed, and a student's program's is recorded."""

from typing import Protocol

from ..search.events import Counts, Kind
from ..search.listing import Language, Listing
from .frames import Frame
from .program import ProgramState
from .tree import Tree


class Run(Protocol):
    """Step 0 has the type `start`, and the last step `done`. A step past the end is the last."""

    @property
    def n(self) -> int:
        """The size of the board; 0 if there is none."""

    def frames(self, by: Kind, number: int, count: int, with_program: bool) -> list[Frame]:
        """The frame at which a count reaches `number`, or else the last, and up to `count` more."""

    def totals(self) -> Counts: ...

    def totals_if_quick(self) -> Counts | None: ...

    def ticks(self) -> list[tuple[int, int]]:
        """Where the solutions lie: steps, each with how many lie between it and the one before."""

    def listings(self) -> dict[Language, Listing]:
        """The program in Python, whose lines the frames name, and any translation of it."""

    def lines(self, step: int, first: int, count: int) -> list[ProgramState]:
        """The state after each line of a step, from index `first`, with what that line changed."""

    def tree(self, first: int, last: int) -> Tree: ...

    def subtree_end(self, step: int) -> int | None:
        """The step that undoes the newest choice standing at this step, or the last if none does.

        None if no choice is standing.
        """


# The recorded runs that requests may name. A server has none, as programs never run there.
recordings: dict[str, Run] = {}
