"""Start anywhere, and keep moving an attacked queen to her least attacked square."""

from random import Random

from ...board import Board
from ...events import Solution
from ...recursion import Visit, recursive
from .attackers import Attackers
from .events import GiveUp, Move, Pick, Scatter

MOST_MOVES = 300


@recursive
def visit(board: Board) -> Visit:
    """The whole search is this one call, as it never backtracks."""
    lines, chance = range(1, board.n + 1), Random(board.search.seed)

    def any_of(items: list[int]) -> int:
        # Only random() is promised to repeat in every Python release, and links depend on it.
        return items[int(chance.random() * len(items))]

    rows = [any_of([*lines]) for _ in lines]
    yield Scatter(rows)
    for moves in range(MOST_MOVES + 1):
        attackers = Attackers(rows)
        attacked = [col for col in lines if attackers.of(col, rows[col - 1])]
        if not attacked or moves == MOST_MOVES:
            yield GiveUp(rows) if attacked else Solution(rows)
            return
        col = any_of(attacked)
        scores = [attackers.of(col, row) for row in lines]
        yield Pick(rows, col, scores)
        old_row = rows[col - 1]
        row = any_of([row for row in lines if scores[row - 1] == min(scores)])
        rows = [*rows[: col - 1], row, *rows[col:]]
        yield Move(rows, col, row, old_row)
