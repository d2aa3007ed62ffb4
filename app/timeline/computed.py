"""The run of a strategy, of which nothing is stored: every answer is worked out by a walk."""

from dataclasses import dataclass
from itertools import chain, islice

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Backtrack, Counts, Kind, Place
from ..search.listing import Language, Listing, languages, listing
from ..search.squares import flipped
from ..search.strategies import STRATEGIES
from ..search.strategy import Strategy
from .following import Follower
from .frames import Frame, frame
from .growing import grow
from .program import ProgramState
from .seek import moments, resume, seek, size_below, solution_ticks, totals, totals_if_quick
from .tree import MOST_NODES, Tree
from .waiting import shared


@dataclass(frozen=True)
class ComputedRun:
    search: Search

    @property
    def n(self) -> int:
        return self.search.n

    def frames(self, by: Kind, number: int, count: int, with_program: bool) -> list[Frame]:
        if not (with_program and self._strategy.listing):
            return [frame(moment) for moment in moments(self.search, by, number, count)]
        step = number if by == "steps" else seek(self.search, number, by).counts.steps
        trail, coming = resume(self.search, step)
        follower = Follower(self.search, trail)
        return [frame(moment, follower.program(moment)) for moment in islice(coming, count + 1)]

    def totals(self) -> Counts:
        return totals(self.search)

    def totals_if_quick(self) -> Counts | None:
        return totals_if_quick(self.search)

    def ticks(self) -> list[tuple[int, int]]:
        return solution_ticks(self.search)

    def listings(self) -> dict[Language, Listing]:
        self._require_listing()
        return {name: listing(self.search, name) for name in languages(self._strategy)}

    def lines(self, step: int, first: int, count: int) -> list[ProgramState]:
        self._require_listing()
        trail, coming = resume(self.search, step)
        return Follower(self.search, trail).states(next(coming), first, count)

    def tree(self, first: int, last: int) -> Tree:
        self._require_tree()
        return _tree(self.search, first, last)

    def subtree_end(self, step: int) -> int | None:
        self._require_tree()
        trail, coming = resume(self.search, step)
        standing = []
        for moment in (*trail, next(coming)):
            if isinstance(moment.event, Place):
                standing.append((moment, (moment.event.col, moment.event.row)))
            elif isinstance(moment.event, Backtrack):
                standing.pop()
        if not standing:
            return None
        (board, _, counts), square = standing[-1]
        below = size_below(board.place(*flipped(square, self._strategy.by_rows)))
        return seek(
            self.search, counts.backtracks + below.backtracks + 1, "backtracks"
        ).counts.steps

    @property
    def _strategy(self) -> Strategy:
        return STRATEGIES[self.search.algo]

    def _require_listing(self) -> None:
        if not self._strategy.listing:
            raise Refusal("no_listing")

    def _require_tree(self) -> None:
        if not self._strategy.backtracks:
            raise Refusal("no_tree")


@shared(16)  # A class that follows its teacher asks for the same steps.
def _tree(search: Search, first: int, last: int) -> Tree:
    trail, coming = resume(search, first)
    here = next(coming)
    step = here.counts.steps
    if here.counts.placements * search.n <= MOST_NODES:
        return grow(search, moments(search, "steps", 0, step + last - first), step, last, True)
    return grow(search, chain(trail, [here], islice(coming, last - first)), step, last, False)
