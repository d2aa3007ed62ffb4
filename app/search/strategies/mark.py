"""Place a queen, cross out what she attacks, and go on to the next column."""

from ..board import Board
from ..drawing import crossing_scene, crossing_words, with_crosses
from ..events import (
    Backtrack,
    Counts,
    DeadEnd,
    Mark,
    MarkAntiDiagonal,
    MarkMainDiagonal,
    MarkRow,
    Place,
    Solution,
)
from ..scene import Call, Program, Scene, say
from ..squares import Square, bit, bits, ray
from ..strategy import Moment, Strategy, Tallier, Visit

DOWN, UP, LEVEL = 1, -1, 0


def visit(board: Board) -> Visit:
    """Try each open square of the first empty column."""
    col = board.empty_columns[0]
    rows = board.open_rows(col)
    if not rows:
        yield DeadEnd(col)
    for row in rows:
        placed = board.place(col, row)
        yield Place(col, row)
        if placed.is_full:
            yield Solution(placed.result)
        else:
            yield MarkMainDiagonal(col, row, line(board, col, row, DOWN))
            yield MarkAntiDiagonal(col, row, line(board, col, row, UP))
            yield MarkRow(col, row, line(board, col, row, LEVEL))
            yield placed  # The recursive call: search on from here.
        yield Backtrack(col, row)


def line(board: Board, col: int, row: int, slope: int) -> tuple[Square, ...]:
    """The squares to cross out. A column with a given queen needs none."""
    cells = ray(board.n, col, row, slope)
    if board.search.given:
        return tuple(cell for cell in cells if cell[0] in board.empty_columns)
    return cells


def size(board: Board, tally: Tallier) -> Counts | None:
    """A placement takes five steps, or three if it completes a solution; a dead end takes one."""
    if not (found := tally(board)):
        return None
    placements, dead_ends, solutions = found
    steps = 5 * placements - 2 * solutions + dead_ends
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=placements)


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    if not isinstance(event, Mark):
        return crossing_scene(
            moment, crossing_words(moment, "mark", lambda placed: placed.empty_columns[0])
        )
    n, col, row = board.n, event.col, event.row
    earlier = {MarkMainDiagonal: (), MarkAntiDiagonal: (DOWN,), MarkRow: (DOWN, UP)}[type(event)]
    before = board.crossed | sum(bits(n, line(board, col, row, slope)) for slope in earlier)
    cells = bits(n, event.cells)
    slope = (DOWN, UP, LEVEL)[len(earlier)]
    length = len(ray(n, col, row, slope))
    if cells:
        effect = "mark.adds" if cells & ~before else "mark.adds_none"
    else:
        effect = "mark.only_given" if length else "mark.off_board"
    sentence = say(
        f"mark.{event.type}",
        f"mark.{event.type}_why",
        effect,
        col=col,
        row=row,
        difference=row - col,
        sum=row + col,
        count=(cells & ~before).bit_count(),
    )
    scene = with_crosses(board.place(col, row), sentence)
    scene.marks, scene.fresh, scene.lit = before | cells, cells & ~before, bit(n, col, row)
    # The stroke runs one square past the line's last, so that it is seen to leave the board.
    scene.lines = [((col, row), (col + length + 1, row + slope * (length + 1)))]
    return scene


def program(moment: Moment) -> Program:
    board, event, counts = moment
    result = board.result
    stack = [Call("solve", {"col": col}, {"row": row}) for col, row in board.queens]
    match event:
        case Place(col, row) | Mark(col, row) | Backtrack(col, row):
            stack.append(Call("solve", {"col": col}, {"row": row}))
            result[col - 1] = 0 if isinstance(event, Backtrack) else row
        case Solution(result):
            stack.append(Call("solve", {"col": board.n}, {"row": result[-1]}))
        case DeadEnd(col):
            stack.append(Call("solve", {"col": col}))
    return Program(event.type, {"result": [0, *result], "count": counts.solutions}, stack)


MARK = Strategy(
    "mark",
    visit,
    draw,
    phases=(Place, MarkMainDiagonal, MarkAntiDiagonal, MarkRow, Backtrack),
    program=program,
    size=size,
    mirrors=True,
    takes_given=True,
    role="default",
    panels="tree",
    group="lesson",
    rank=1,
)
