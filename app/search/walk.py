"""Runs a strategy's recursion, from the beginning or from any point in it."""

from collections.abc import Iterator
from operator import add, sub

from .board import Board, Search
from .events import Counts, Done, Kind, Solution, Start
from .recursion import Call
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
    search: Search,
    kind: Kind = "steps",
    number: int = 1,
    sizes: Sizes | None = None,
    trail: list[Moment] | None = None,
    root: Board | None = None,
) -> Iterator[Moment]:
    """Every moment from the one at which `kind` reaches `number`; `done` alone if it never does.

    On the way there, each recursive call that ends too early is skipped and its size added.
    `trail` is filled with the way there: the start, and the moments of the calls that are still
    open on arrival. With a `root`, only the subtree of that board is walked.
    """
    strategy, sizes = STRATEGIES[search.algo], sizes or Sizes()
    clock = Counts._fields.index(kind)
    root, counts = root or Board.start(search), Counts()
    keeps_trail, trail = trail is not None, [] if trail is None else trail
    trail.append(Moment(root, Start(), counts))
    if number == 0:
        yield trail[0]
    stack = [(strategy.visit(root), counts, len(trail))]
    while stack:
        call, on_entry, trail_length = stack[-1]
        item = next(call.body, None)
        seeking = counts[clock] < number
        if item is None:
            stack.pop()
            if seeking:
                sizes.learn(call.board, minus(counts, on_entry))
                del trail[trail_length:]
        elif isinstance(item, Call):
            size = sizes.of(item.board, call.board, counts) if seeking else None
            if size and counts[clock] + size[clock] < number and not _holds_end(search, size):
                counts = plus(counts, size)
            else:
                stack.append((item, counts, len(trail)))
        else:
            counts = plus(counts, strategy.weigh(item))
            if seeking and keeps_trail:
                trail.append(Moment(call.board, item, counts))
            if counts[clock] >= number:
                yield Moment(call.board, item, counts)
            if search.ends_at_first_solution and isinstance(item, Solution):
                yield Moment(_solved(root, item), Done(), plus(counts, Done.adds))
                return
    yield Moment(root, Done(), plus(counts, Done.adds))


def _holds_end(search: Search, size: Counts) -> bool:
    return search.ends_at_first_solution and size.solutions > 0


def _solved(board: Board, solution: Solution) -> Board:
    """A search that stops at a solution leaves it on the board."""
    for col in board.empty_columns:
        board = board.place(col, solution.queens[col - 1])
    return board
