"""Brute force: lay out every order of the rows, and test only whole boards."""

from math import factorial

from ..board import Board
from ..drawing import closing_words, solved
from ..events import Counts, Event, Solution, Start
from ..scene import Program, Scene, say, say_clash
from ..squares import bits, clashes
from ..strategy import Moment, Strategy, Tallier, Visit


class Arrange(Event, frozen=True):
    queens: list[int]
    safe: bool


def visit(board: Board) -> Visit:
    if board.is_full:
        safe = not any(clashes(board.queens))
        yield Arrange(board.result, safe)
        if safe:
            yield Solution(board.result)
        return
    used = board.result
    for row in range(1, board.n + 1):
        if row not in used:
            yield board.place(board.empty_columns[0], row)


def weigh(event: Event) -> Counts:
    if isinstance(event, Arrange):
        return _boards(len(event.queens), 1, dead_ends=int(not event.safe))
    return event.adds


def size(board: Board, tally: Tallier) -> Counts | None:
    """The boards below number a factorial, and the solutions are those that backtracking finds."""
    if board.is_full:
        return None
    if not (found := (0, 0, 0) if any(clashes(board.queens)) else tally(board)):
        return None
    boards, solutions = factorial(len(board.empty_columns)), found[2]
    return _boards(board.n, boards, boards - solutions, solutions)


def _boards(n: int, boards: int, dead_ends: int, solutions: int = 0) -> Counts:
    steps = boards + solutions
    return Counts(steps, steps, n * boards, 0, dead_ends, solutions, work=n * boards)


def draw(moment: Moment) -> Scene:
    board, event, counts = moment
    n, queens = board.n, list(board.queens)
    if isinstance(event, Start):
        return Scene(say("step.start", "permutations.start", n=n, count=factorial(n)))
    if not isinstance(event, Arrange):
        words = closing_words(moment)
        return solved(words, queens) if queens else Scene(words)
    number = counts.work // n
    if event.safe:
        return Scene(say("permutations.passes", "columns.place_why", number=number), queens)
    queen, attacker, line = next(clashes(queens))
    words = say_clash("permutations.fails", queen, attacker, line)
    words.values["number"] = number
    return Scene(
        words, queens, lit=bits(n, [queen, attacker]), tone="bad", lines=[(attacker, queen)]
    )


def program(moment: Moment) -> Program:
    board, event, counts = moment
    if isinstance(event, Arrange | Solution):
        return Program(event.type, {"result": board.result, "count": counts.solutions})
    return Program(event.type, {"count": counts.solutions})


PERMUTATIONS = Strategy(
    "permutations",
    visit,
    draw,
    phases=(Arrange, Solution),
    program=program,
    weigh=weigh,
    size=size,
    mirrors=True,
    largest_n=16,  # the largest N whose solutions can all be counted while a class waits
    role="rival",
    rank=5,
)
