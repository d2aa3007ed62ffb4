"""What each step shows and says. Each program has a section of sentences with the same keys."""

from ...drawing import closing_words, opening_words, solved
from ...events import Backtrack, Done, Place, Solution, Start
from ...scene import Say, Scene, say, say_clash
from ...squares import bit, flipped, top_of_column
from ...strategy import Moment
from .events import Conflict, Try


def draw(moment: Moment, section: str, by_rows: bool) -> Scene:
    board, event, _ = moment
    n, words = board.n, _words(moment, section, by_rows)
    path = list(enumerate(event.queens, 1)) if isinstance(event, Solution) else board.queens
    queens = [flipped(queen, by_rows) for queen in path]
    scene = solved(words, queens) if len(queens) == n else Scene(words, queens)
    scene.tried = sum(_first_squares(n, line, position - 1, by_rows) for line, position in path)
    if isinstance(event, Solution):
        scene.stage = "explore"
    if isinstance(event, Try | Conflict | Place | Backtrack):
        square = event.col, event.row
        line, position = flipped(square, by_rows)
        finished = isinstance(event, Conflict | Backtrack)
        scene.tried |= _first_squares(n, line, position if finished else position - 1, by_rows)
        scene.lit, scene.ghost, scene.stage = bit(n, *square), square, "choose"
        if isinstance(event, Place):
            scene.queens, scene.ghost = [*queens, square], None
        elif isinstance(event, Conflict):
            scene.tone, scene.lines = "bad", [((event.by["col"], event.by["row"]), square)]
        elif isinstance(event, Backtrack):
            scene.tone, scene.stage = "back", "undo"
        elif position == 1 and line > 1:
            scene.stage = "explore"
    return scene


def _first_squares(n: int, line: int, count: int, by_rows: bool) -> int:
    if by_rows:
        return sum(bit(n, col, line) for col in range(1, count + 1))
    return top_of_column(n, line, count)


def _words(moment: Moment, section: str, by_rows: bool) -> Say:
    board, event, _ = moment
    match event:
        case Start():
            return opening_words(board, f"{section}.start")
        case Try(col, row):
            line, position = flipped((col, row), by_rows)
            what = "try_next" if position > 1 else "explore" if line > 1 else "begin"
            why = "textbook.test" if board.queens else "textbook.test_first"
            return say(f"{section}.{what}", why, col=col, row=row, count=line - 1)
        case Conflict(col, row, by, attack, dead_end):
            words = say_clash(f"{section}.conflict", (col, row), (by["col"], by["row"]), attack)
            return Say([*words.keys, f"{section}.dead_end"], words.values) if dead_end else words
        case Place(col, row):
            return say(f"{section}.place", "textbook.safe", col=col, row=row, next=col + 1)
        case Backtrack(col, row):
            line, position = flipped((col, row), by_rows)
            placed = board.place(line, position)
            if placed.is_full:
                why = "after_solution"
            else:
                why = "used_up" if placed.open_rows(line + 1) else "after_dead_end"
            then = "goes_on" if position < board.n else "was_last"
            keys = (f"{section}.{key}" for key in (why, "undo", then))
            return say(*keys, col=col, row=row, next=line + 1, resume=position + 1)
    words = closing_words(moment)
    if isinstance(event, Done) and board.is_full:
        return words
    why = "base_case" if isinstance(event, Solution) else "done"
    return Say([words.keys[0], f"{section}.{why}"], words.values | {"next": board.n + 1})
