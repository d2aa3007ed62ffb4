"""Forward checking: fill the column with the fewest open squares; back up when any has none."""

from ..board import Board
from ..drawing import crossing_scene, crossing_words, with_crosses
from ..events import Backtrack, Counts, Cross, DeadEnd, Event, Place, Solution
from ..scene import Call, Program, Scene, say
from ..squares import attacked_by, bit, top_of_column
from ..strategy import Moment, Strategy, Tallier, Visit

_QUICK_COLUMNS = 9  # a subtree of so many columns is sized in a millisecond or two


class Choose(Event, frozen=True):
    col: int
    rows: list[int]


class Prune(Cross, frozen=True):
    """All that a new queen attacks is crossed out, on both sides of her."""


def visit(board: Board) -> Visit:
    col = tightest_column(board)
    rows = board.open_rows(col)
    yield Choose(col, rows) if rows else DeadEnd(col)
    for row in rows:
        placed = board.place(col, row)
        yield Place(col, row)
        if placed.is_full:
            yield Solution(placed.result)
        else:
            yield Prune(col, row)
            yield placed
        yield Backtrack(col, row)


def tightest_column(board: Board) -> int:
    return min(board.empty_columns, key=lambda col: board.open_mask(col).bit_count())


def size(board: Board, _: Tallier) -> Counts | None:
    """`visit` on bare bits and without events, which is some ten times as fast."""
    if len(board.empty_columns) > _QUICK_COLUMNS:
        return None
    n, whole_column = board.n, (1 << board.n) - 1
    placements = dead_ends = solutions = 0

    def count(free: int, columns: list[int]) -> None:
        nonlocal placements, dead_ends, solutions
        col = rows = 0
        fewest = n + 1
        for each in columns:
            if not (open_rows := free >> (each - 1) * n & whole_column):
                dead_ends += 1
                return
            if open_rows.bit_count() < fewest:
                col, rows, fewest = each, open_rows, open_rows.bit_count()
        placements += fewest
        if not (rest := [each for each in columns if each != col]):
            solutions += fewest
        while rest and rows:
            row = rows.bit_length()
            rows ^= 1 << row - 1
            count(free & ~attacked_by(n, col, row), rest)

    count(~board.crossed, list(board.empty_columns))
    # Every call opens with `choose` or `dead_end`, and every placement takes three steps.
    steps = 1 + placements - solutions + 3 * placements
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=placements)


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    if isinstance(event, Prune):
        col, row = event.col, event.row
        placed = board.place(col, row)
        fresh = placed.crossed & ~board.crossed
        effect = "mark.adds" if fresh else "mark.adds_none"
        sentence = say("forward.prune", effect, col=col, row=row, count=fresh.bit_count())
        scene = with_crosses(placed, sentence)
        scene.fresh, scene.lit = fresh, bit(board.n, col, row)
        return scene
    scene = crossing_scene(moment, crossing_words(moment, "forward", tightest_column))
    if isinstance(event, Choose):
        scene.say = say("forward.choose", "forward.why", col=event.col, count=len(event.rows))
        scene.lit = top_of_column(board.n, event.col, board.n)
    return scene


def program(moment: Moment) -> Program:
    board, event, counts = moment
    result = board.result
    calls: list[dict[str, object]] = [{"col": col, "row": row} for col, row in board.queens]
    match event:
        case Place(col, row) | Prune(col, row) | Backtrack(col, row):
            calls.append({"col": col, "row": row})
            result[col - 1] = 0 if isinstance(event, Backtrack) else row
        case Solution(result):
            col = board.empty_columns[0]
            calls.append({"col": col, "row": result[col - 1]})
        case Choose(col) | DeadEnd(col):
            calls.append({"col": col})
    stack = [Call("solve", {}, values) for values in calls]
    return Program(event.type, {"result": [0, *result], "count": counts.solutions}, stack)


FORWARD = Strategy(
    "forward",
    visit,
    draw,
    phases=(Choose, Place, Prune, Backtrack),
    program=program,
    size=size,
    mirrors=True,
    first_solution_from=13,
    takes_given=True,
    role="completer",
    panels="tree",
    rank=6,
)
