"""What a strategy supplies. docs/strategies.md builds one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .board import Board
from .events import Counts, Event, Place, Reject
from .recursion import Call
from .scene import Scene

LARGEST_N = 32

# Placements, dead ends and solutions of the left-to-right search below a board. None if that is
# too large to count at one go.
Tallier = Callable[[Board], tuple[int, int, int] | None]


# What other code wants of a strategy, so that none has to ask for one by name.
Role = Literal[
    "default",  # opens first, and numbers the solutions, which it finds in dictionary order
    "completer",  # reaches one solution from given queens in the fewest steps
    "rival",  # what a race is run against, unless another is chosen
    "twin",  # does exactly the work of another, so tables that compare work leave it out
]
Group = Literal["lesson", "more"]  # the menu's two parts
Panels = Literal["none", "tree", "code-tree"]


class Moment(NamedTuple):
    """An event, the board of the call that yielded it, and the counts up to and including it."""

    board: Board
    event: Event
    counts: Counts


@dataclass(frozen=True)
class Strategy:
    name: str
    visit: Callable[[Board], Call]
    draw: Callable[[Moment], Scene]
    phases: tuple[type[Event], ...]  # the events named above the sentence
    staged: bool = False  # whether choose, explore and undo are named there instead
    listing: Path | None = None  # its files in Python and any C++, without their suffix
    cpp_note: str | None = None  # the key of a sentence to show with the C++
    call_label: Callable[[Board], str] = lambda board: ""  # the listing's call on a board
    # A listing catches up with a deep step by skipping calls. A loop has none to skip, so this may
    # move its variables on before each event on the way there.
    hurry: Callable[[dict[str, Any], Event], None] = lambda variables, coming: None
    weigh: Callable[[Event], Counts] = lambda event: event.adds
    # A shortcut to the counts of `visit(board)` and all below it. Without one they are found by
    # running it once.
    size: Callable[[Board, Tallier], Counts | None] = lambda board, tally: None
    mirrors: bool = False  # whether a board and its top-to-bottom mirror image have one size
    largest_n: int = LARGEST_N
    first_solution_from: int = 17  # from this N on, the search ends at its first solution
    takes_given: bool = False
    default_seed: int | None = None  # None if nothing is left to chance
    by_rows: bool = False
    role: Role | None = None
    panels: Panels = "none"  # what a wide screen opens beside the board
    group: Group = "more"
    rank: int = 100  # its place in the menu

    @property
    def backtracks(self) -> bool:
        """Whether it places and lifts queens, and so has a tree and moves to predict."""
        return Place in self.phases

    @property
    def tests_squares(self) -> bool:
        """Whether it rejects squares one by one, and does not cross them out beforehand."""
        return any(issubclass(phase, Reject) for phase in self.phases)
