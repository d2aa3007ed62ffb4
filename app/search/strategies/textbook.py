"""The three textbook programs: try every square of a line against the queens placed so far.

They are one search. `rows` is `recursive` with the board flipped about its main diagonal, so all
three keep a board that is filled by columns, and `flip` turns its squares into the ones shown.
"""

from functools import partial

from ..board import Board
from ..drawing import closing_words, solved
from ..events import Backtrack, Counts, Event, Place, Solution, Start
from ..scene import Call, Program, Say, Scene, say, say_clash
from ..squares import Along, Square, along, bit, top_of_column
from ..strategy import Moment, Strategy, Tallier, Visit


class Try(Event, frozen=True):
    adds = Counts(steps=1, work=1)
    col: int
    row: int


class Conflict(Event, frozen=True):
    col: int
    row: int
    by: dict[str, int]
    along: Along
    dead_end: bool  # the last square of a line that had no safe one


def visit(board: Board) -> Visit:
    """Test each square of the first empty line."""
    line = board.empty_columns[0]
    queens = [flip(board, *queen) for queen in board.queens]
    for position in range(1, board.n + 1):
        square = flip(board, line, position)
        yield Try(*square)
        for queen in queens:
            if attack := along(queen, square):
                dead_end = position == board.n and not board.open_mask(line)
                yield Conflict(*square, {"col": queen[0], "row": queen[1]}, attack, dead_end)
                break
        else:
            placed = board.place(line, position)
            yield Place(*square)
            yield Solution(placed.result) if placed.is_full else placed
            yield Backtrack(*square)


def flip(board: Board, first: int, second: int) -> Square:
    return (second, first) if board.search.algo == "rows" else (first, second)


_PLACE = Place.adds._replace(work=0)  # its `try` was the work
_DEAD_END = Counts(steps=1, dead_ends=1)


def weigh(event: Event) -> Counts:
    if isinstance(event, Conflict) and event.dead_end:
        return _DEAD_END
    return _PLACE if isinstance(event, Place) else event.adds


def size(board: Board, tally: Tallier) -> Counts | None:
    """Each call tries N squares at two steps apiece; backtracks and solutions take one."""
    if not (found := tally(board)):
        return None
    placements, dead_ends, solutions = found
    tries = board.n * (1 + placements - solutions)
    steps = 2 * tries + placements + solutions
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=tries)


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    n, words = board.n, _words(moment)
    path = list(enumerate(event.queens, 1)) if isinstance(event, Solution) else board.queens
    queens = [flip(board, *queen) for queen in path]
    scene = solved(words, queens) if len(queens) == n else Scene(words, queens)
    scene.tried = sum(_first_squares(board, line, position - 1) for line, position in path)
    if isinstance(event, Try | Conflict | Place | Backtrack):
        square = event.col, event.row
        line, position = flip(board, *square)
        finished = isinstance(event, Conflict | Backtrack)
        scene.tried |= _first_squares(board, line, position if finished else position - 1)
        scene.lit, scene.ghost = bit(n, *square), square
        if isinstance(event, Place):
            scene.queens, scene.ghost = [*queens, square], None
        elif isinstance(event, Conflict):
            scene.tone, scene.lines = "bad", [((event.by["col"], event.by["row"]), square)]
        elif isinstance(event, Backtrack):
            scene.tone = "back"
    return scene


def _first_squares(board: Board, line: int, count: int) -> int:
    if board.search.algo == "rows":
        return sum(bit(board.n, col, line) for col in range(1, count + 1))
    return top_of_column(board.n, line, count)


def _words(moment: Moment) -> Say:
    board, event, _ = moment
    by_rows = board.search.algo == "rows"
    key = "rows" if by_rows else "columns"
    match event:
        case Start():
            return say("step.start", f"{key}.start_{board.search.algo}", n=board.n)
        case Try(col, row):
            why = "columns.try_why" if board.queens else "columns.try_first"
            return say(f"{key}.try", why, col=col, row=row, count=len(board.queens))
        case Conflict(col, row, by, attack, dead_end):
            attacker = by["col"], by["row"]
            words = say_clash(f"{key}.conflict", (col, row), attacker, attack)
            return Say([*words.keys, f"{key}.dead_end"], words.values) if dead_end else words
        case Place(col, row):
            return say(f"{key}.place", "columns.place_why", col=col, row=row)
        case Backtrack(col, row):
            line, position = flip(board, col, row)
            placed = board.place(line, position)
            stuck = f"{key}.used_up" if placed.open_mask(line + 1) else f"{key}.after_dead_end"
            why = "step.after_solution" if placed.is_full else stuck
            return say(f"{key}.backtrack", why, col=col, row=row, next=line + 1)
    return closing_words(moment)


def recursive_program(moment: Moment, call: str, outer: str, inner: str) -> Program:
    board, event, counts = moment
    path = list(enumerate(event.queens, 1)) if isinstance(event, Solution) else board.queens
    result = [position for _, position in path] + [0] * (board.n - len(path))
    stack = [Call(call, {outer: line}, {inner: position}) for line, position in path]
    if isinstance(event, Solution):
        stack.append(Call(call, {outer: board.n + 1}))
    if isinstance(event, Try | Conflict | Place | Backtrack):
        line, position = flip(board, event.col, event.row)
        stack.append(Call(call, {outer: line}, {inner: position}))
        result[line - 1] = position if isinstance(event, Place) else 0
    state: dict[str, object] = {"result": [0, *result], "count": counts.solutions}
    return Program(event.type, state, stack + _failed_test(event))


def iterative_program(moment: Moment) -> Program:
    board, event, counts = moment
    result, tag = board.result, event.type
    match event:
        case Try(col, row) | Conflict(col, row) | Place(col, row) | Backtrack(col, row):
            result[col - 1] = row
            if isinstance(event, Backtrack) and col == board.n:
                tag = "backtrack_after_solution"
            col += isinstance(event, Place)
        case Solution(result):
            col = board.n + 1
        case _:
            col = 1 if isinstance(event, Start) else 0
    state: dict[str, object] = {"result": [0, *result], "col": col, "count": counts.solutions}
    return Program(tag, state, _failed_test(event))


def _failed_test(event: Event) -> list[Call]:
    if not isinstance(event, Conflict):
        return []
    attacker: dict[str, object] = {"c": event.by["col"], "r": event.by["row"]}
    return [Call("safe", {"col": event.col, "row": event.row}, attacker)]


_textbook = partial(
    Strategy,
    visit=visit,
    draw=draw,
    phases=(Try, Conflict, Place, Backtrack),
    weigh=weigh,
    size=size,
    mirrors=True,
    panels="code-tree",
    group="lesson",
)
_by_columns = partial(recursive_program, call="solve", outer="col", inner="row")
_by_rows = partial(recursive_program, call="dfs", outer="row", inner="col")
ITERATIVE = _textbook("iterative", program=iterative_program, role="twin", rank=2)
RECURSIVE = _textbook("recursive", program=_by_columns, rank=3)
ROWS = _textbook("rows", program=_by_rows, by_rows=True, role="twin", rank=4)
