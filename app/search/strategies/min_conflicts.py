"""Local search: start anywhere, and keep moving an attacked queen to her least attacked square."""

from collections import Counter
from random import Random

from ..board import Board
from ..drawing import closing_words, solved
from ..events import Counts, Done, Event, Solution, Start
from ..scene import Program, Scene, say
from ..squares import along, bit, top_of_column
from ..strategy import Moment, Strategy, Visit

MOST_MOVES = 300


class Scatter(Event, frozen=True):
    queens: list[int]


class Pick(Event, frozen=True):
    queens: list[int]
    col: int
    attackers: list[int]  # for each row of that column


class Move(Event, frozen=True):
    adds = Counts(steps=1, moves=1, placements=1)
    queens: list[int]
    col: int
    row: int
    old_row: int


class GiveUp(Event, frozen=True):
    adds = Counts(steps=1, moves=1, dead_ends=1)
    queens: list[int]


def visit(board: Board) -> Visit:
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


class Attackers:
    """How many queens of other columns attack a square."""

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows
        self._level = Counter(rows)
        self._main = Counter(row - col for col, row in enumerate(rows, 1))
        self._anti = Counter(row + col for col, row in enumerate(rows, 1))

    def of(self, col: int, row: int) -> int:
        herself = 3 if self._rows[col - 1] == row else 0
        return self._level[row] + self._main[row - col] + self._anti[row + col] - herself


def weigh(event: Event) -> Counts:
    if isinstance(event, Scatter):
        return Counts(steps=1, moves=1, placements=len(event.queens), work=len(event.queens))
    return Counts(steps=1, work=len(event.queens)) if isinstance(event, Pick) else event.adds


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    n = board.n
    if isinstance(event, Start):
        return Scene(say("step.start", "local.start", n=n, seed=board.search.seed))
    if isinstance(event, Done) and not board.is_full:
        return Scene(say("local.done", "local.proves_nothing"))
    if not isinstance(event, Scatter | Pick | Move | GiveUp):
        rows = event.queens if isinstance(event, Solution) else board.result
        return solved(closing_words(moment), list(enumerate(rows, 1)))
    queens = list(enumerate(event.queens, 1))
    attackers = Attackers(event.queens)
    pairs = sum(attackers.of(*queen) for queen in queens) // 2
    match event:
        case Pick(rows, col, scores):
            queen = col, rows[col - 1]
            words = say("local.pick", "local.pick_why", col=col, count=scores[queen[1] - 1])
            lines = [(other, queen) for other in queens if other != queen and along(other, queen)]
            labels = [(col, row, score) for row, score in enumerate(scores, 1)]
            return Scene(words, queens, lit=top_of_column(n, col, n), lines=lines, labels=labels)
        case Move(_, col, row, old_row):
            stays = row == old_row
            key = "local.stay" if stays else "local.move"
            words = say(key, "local.move_why", "local.pairs", col=col, row=row, count=pairs)
            return Scene(
                words, queens, lit=bit(n, col, row), ghost=None if stays else (col, old_row)
            )
        case GiveUp():
            words = say("local.give_up", "local.proves_nothing", count=MOST_MOVES)
            return Scene(words, queens, tone="bad")
    return Scene(say("local.scatter", "local.pairs", count=pairs), queens)


def program(moment: Moment) -> Program:
    event = moment.event
    state: dict[str, object] = {}
    if isinstance(event, Scatter | Pick | Move | GiveUp | Solution):
        state["result"] = [0, *event.queens]
    if isinstance(event, Pick | Move):
        state["col"] = event.col
    return Program(event.type, state)


MIN_CONFLICTS = Strategy(
    "min-conflicts",
    visit,
    draw,
    phases=(Scatter, Pick, Move),
    program=program,
    weigh=weigh,
    first_solution_from=1,
    default_seed=6,
    rank=7,
)
