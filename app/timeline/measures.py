"""What a search costs, in terms that let strategies be compared."""

from typing import TypedDict

from ..search.board import Search
from ..search.events import Solution
from ..search.strategies import STRATEGIES
from ..search.strategy import Moment
from .frames import PackedCounts, packed_counts
from .seek import find, totals
from .waiting import shared


class Cost(PackedCounts):
    # The squares considered for a queen, whether they were tested or passed over as crossed out.
    # Unlike `work`, it is the same for any two strategies that walk one tree.
    squares: int


class Measure(TypedDict):
    first: Cost | None  # up to the first solution, if there is one
    all: Cost | None  # of the whole search, unless it ends at its first solution


@shared(500)
def measure(search: Search) -> Measure:
    backtracks = STRATEGIES[search.algo].backtracks
    found: Measure = {"first": None, "all": None}
    if first := find(search, 1, "solutions"):
        squares = _squares_until(first) if backtracks else first.counts.work
        found["first"] = {**packed_counts(first.counts), "squares": squares}
    if not search.ends_at_first_solution:
        whole = totals(search)
        calls = 1 + whole.placements - whole.solutions
        squares = search.n * calls if backtracks else whole.work
        found["all"] = {**packed_counts(whole), "squares": squares}
    return found


def _squares_until(first_solution: Moment) -> int:
    """Each call considers N squares, but those that are still open have stopped at their queens."""
    board, event, counts = first_solution
    assert isinstance(event, Solution)
    placed = set(enumerate(event.queens, 1)) - set(board.search.given)
    return board.n * counts.placements - sum(board.n - row for _, row in placed)
