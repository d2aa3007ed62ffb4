"""The part of a search's tree that a run of steps passes through."""

from msgspec import Struct

from ..search.board import Board, Search
from ..search.events import Backtrack, Counts, Place, Solution
from ..search.strategies import STRATEGIES
from ..search.walk import holds_end, minus, plus
from .sizes import CachedSizes


class Node(Struct):
    """One queen on one square. Its id is its index in the list, and the root is -1."""

    parent: int
    col: int
    row: int
    placed: int | None  # the step; None if the search ends before it gets here
    lifted: int | None = None
    # What happens below it, once it has been lifted.
    placements: int = 0
    solutions: int = 0


def nodes(search: Search, first: int, last: int) -> list[Node]:
    """The children of the root and of every queen that stands at some step from first to last."""
    strategy, sizes = STRATEGIES[search.algo], CachedSizes(search)
    found: list[Node] = []

    def expand(board: Board, parent: int, counts: Counts | None, keep: bool) -> Counts | None:
        """Returns the counts after this call, or None once the search has ended."""
        node, index, before = Node(parent, 0, 0, None), parent, Counts()
        for item in strategy.visit(board):
            if not isinstance(item, Board):
                counts = counts and plus(counts, strategy.weigh(item))
            elif counts:
                size = sizes.of(item, board, counts)
                if not size or holds_end(search, size):
                    counts = expand_unsized(item, index, counts, keep and before.steps <= last)
                elif keep and before.steps <= last and counts.steps + size.steps + 1 >= first:
                    counts = expand(item, index, counts, keep)
                else:
                    counts = plus(counts, size)
            if isinstance(item, Place):
                node = Node(parent, item.col, item.row, counts.steps if counts else None)
                index, before = len(found), counts or before
                if keep:
                    found.append(node)
            elif isinstance(item, Backtrack) and counts:
                below = minus(counts, before)
                node.lifted, node.placements = counts.steps, below.placements
                node.solutions = below.solutions
            elif isinstance(item, Solution) and counts and search.ends_at_first_solution:
                node.solutions, counts = 1, None
        return counts

    def expand_unsized(board: Board, index: int, counts: Counts, keep: bool) -> Counts | None:
        """Only walking it tells whether it reaches the steps asked for."""
        length = len(found)
        after = expand(board, index, counts, keep)
        if after:
            sizes.learn(board, minus(after, counts))
            if after.steps + 1 < first:
                del found[length:]
        return after

    expand(Board.start(search), -1, Counts(), keep=True)
    return found


def current_queen(search: Search, step: int) -> Node | None:
    """The last placed of the queens that stand at this step."""
    standing = [
        node
        for node in nodes(search, step, step)
        if node.placed and node.placed <= step and (node.lifted is None or step < node.lifted)
    ]
    return standing[-1] if standing else None
