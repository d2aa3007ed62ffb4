"""How long it takes to advise in free play, to judge an output, and to grade a student's answers.

python -m benchmarks.practice
"""

from collections.abc import Callable
from functools import partial
from itertools import permutations
from random import Random
from statistics import median
from time import perf_counter
from typing import TypeVar

from app.counting import find_kernel
from app.outputs import Output, judge
from app.practice.free_play import advise
from app.practice.questions import case, ending_after
from app.practice.typed_boards import read_squares
from app.practice.work import MOST_ANSWERS, MOST_SQUARES, ExerciseWork, QuizWork, Work, standing
from app.search.squares import Square, along, clashes
from app.search.strategies import plan
from app.timeline.sizes import size_with

from .report import heading, ms, row, spread

DEAD_ROW = "r14c4-r10c9-r18c11-r23c12-r29c14-r25c17-r5c18-r26c20-r17c22-r24c24-r13c28"
BOARDS = 300


_T = TypeVar("_T")


def timed(work: Callable[[], _T]) -> tuple[float, _T]:
    start = perf_counter()
    result = work()
    return perf_counter() - start, result


def scattered(n: int, chance: Random) -> list[Square]:
    """Up to three quarters of N queens, none attacking another."""
    queens: list[Square] = []
    wanted = chance.randrange(3 * n // 4)
    for _ in range(n * n):
        square = chance.randint(1, n), chance.randint(1, n)
        if len(queens) < wanted and not any(along(square, queen) for queen in queens):
            queens.append(square)
    return queens


def free_play() -> None:
    heading("hint at N = 32", "median", "95th percentile", "slowest", "could not tell")
    chance = Random(1)
    for name, boards in {
        "a wholly attacked row": [read_squares(32, DEAD_ROW)] * 20,
        f"{BOARDS} random boards": [scattered(32, chance) for _ in range(BOARDS)],
    }.items():
        runs = [timed(partial(advise, 32, queens, "hint")) for queens in boards]
        times = [seconds for seconds, _ in runs]
        unsure = sum(advice["possible"] is None for _, advice in runs)
        row(name, *spread(times), ms(max(times)), str(unsure))
    heading("count the completions of an empty board", "time", "count")
    size_with(find_kernel())
    for n in (12, 16, 32):
        seconds, advice = timed(partial(advise, n, [], "count"))
        bound = "" if "count" in advice else "at least "
        row(f"N = {n}", ms(seconds), f"{bound}{advice['say'].values['count']:,}")


def outputs() -> None:
    heading("judge an output for N = 8", "lines", "time", "verdict")
    every = [list(cols) for cols in permutations(range(8))]
    right = [cols for cols in every if not any(clashes(list(enumerate(cols))))]

    def grids(boards: list[list[int]]) -> str:
        rows = ([". " * col + "Q" + " ." * (7 - col) for col in cols] for cols in boards)
        return "".join("\n".join(["Solution:", *each, "\n"]) for each in rows)

    log = "".join(f"step {step}: trying row {step % 8}\n" for step in range(400_000))
    for name, n, text in (
        ("92 grids", 8, grids(right)),
        ("the same, N read from them", None, grids(right)),
        ("every permutation as a grid", 8, grids(every)),
        ("a log, no two lines alike, then the count", 8, log + "Total solutions: 92"),
    ):
        seconds, found = timed(partial(judge, [Output(n, text)]))
        row(name, f"{len(text.splitlines()):,}", ms(seconds), found.verdict)


def exercise(n: int, chance: Random) -> ExerciseWork:
    """As much of Be the algorithm as a record holds, with a mistake before one move in ten."""
    answers: list[list[Square]] = []
    step = 0
    while len(answers) < MOST_ANSWERS - 1 and sum(map(len, answers)) < MOST_SQUARES:
        truth = case(plan(n), step, None).truth
        if truth.squares and chance.random() < 0.1:
            answers.append([])
        answers.append(truth.squares)
        if ending_after(plan(n), step := truth.step):
            break
    return ExerciseWork(n=n, answers=answers)


def grading() -> None:
    heading("grade one student's record", "answers", "the first time", "again")
    records: dict[str, Work] = {
        f"the quiz, N = {n}": QuizWork(n=n, seed=1, answers=[[]] * 8) for n in (6, 32)
    }
    records |= {f"Be the algorithm, N = {n}": exercise(n, Random(n)) for n in (4, 8, 32)}
    for name, work in records.items():
        case.cache_clear()  # type: ignore[attr-defined]
        ending_after.cache_clear()  # type: ignore[attr-defined]
        first, *again = (timed(partial(standing, work))[0] for _ in range(21))
        row(name, f"{len(work.answers):,}", ms(first), ms(median(again)))


if __name__ == "__main__":
    grading()
    outputs()
    free_play()
