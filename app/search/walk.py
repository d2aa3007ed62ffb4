"""Runs a strategy's recursion, from the beginning or from any point in it."""

from collections.abc import Iterator
from operator import add, sub

from .board import Board, Search
from .events import Counts, Done, Kind, Solution, Start
from .strategies import STRATEGIES
from .strategy import Moment


class Sizes:
    """Knows the counts of whole calls, so that a walk can skip them. This one knows none."""

    def of(self, board: Board, parent: Board, so_far: Counts) -> Counts | None:
        return None

    def learn(self, board: Board, size: Counts) -> None:
        """Hear the size of a call that had to be walked."""


def plus(one: Counts, other: Counts) -> Counts:
    return Counts._make(map(add, one, other))


def minus(one: Counts, other: Counts) -> Counts:
    return Counts._make(map(sub, one, other))


def walk(
    search: Search, kind: Kind = "steps", number: int = 1, sizes: Sizes | None = None
) -> Iterator[Moment]:
    """Every moment from the one at which `kind` reaches `number`; `done` alone if it never does.

    On the way there, each recursive call that ends too early is skipped and its size added.
    """
    strategy, sizes = STRATEGIES[search.algo], sizes or Sizes()
    clock = Counts._fields.index(kind)
    root = Board.start(search)
    counts = Counts()
    if number == 0:
        yield Moment(root, Start(), counts)
    stack = [(root, strategy.visit(root), counts)]
    while stack:
        board, call, on_entry = stack[-1]
        item = next(call, None)
        seeking = counts[clock] < number
        if item is None:
            stack.pop()
            if seeking:
                sizes.learn(board, minus(counts, on_entry))
        elif isinstance(item, Board):
            size = sizes.of(item, board, counts) if seeking else None
            if size and counts[clock] + size[clock] < number and not holds_end(search, size):
                counts = plus(counts, size)
            else:
                stack.append((item, strategy.visit(item), counts))
        else:
            counts = plus(counts, strategy.weigh(item))
            if counts[clock] >= number:
                yield Moment(board, item, counts)
            if search.ends_at_first_solution and isinstance(item, Solution):
                yield Moment(_solved(root, item), Done(), plus(counts, Done.adds))
                return
    yield Moment(root, Done(), plus(counts, Done.adds))


def holds_end(search: Search, size: Counts) -> bool:
    return search.ends_at_first_solution and size.solutions > 0


def _solved(board: Board, solution: Solution) -> Board:
    """A search that stops at a solution leaves it on the board."""
    for col in board.empty_columns:
        board = board.place(col, solution.queens[col - 1])
    return board
