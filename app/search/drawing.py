"""Scenes that strategies share."""

from collections.abc import Callable

from .board import Board
from .events import Backtrack, DeadEnd, Done, Place, Solution, Start
from .scene import Say, Scene, say
from .squares import Square, bit, bits, top_of_column
from .strategy import Moment


def opening_words(board: Board, method: str, **values: object) -> Say:
    """The sentences of step 0: the task, the rule, and then how this strategy goes about it."""
    task = "step.start_given" if board.queens else "step.start"
    return say(task, "step.rule", method, n=board.n, **values)


def closing_words(moment: Moment) -> Say:
    """The sentences of a `solution` or of `done`."""
    board, event, counts = moment
    if isinstance(event, Solution):
        return say("end.solution", "end.solution_why", number=counts.solutions, rows=event.queens)
    if not counts.solutions:
        return say(
            "end.none_given" if board.search.given else "end.none", "end.all_tried", n=board.n
        )
    if board.search.ends_at_first_solution:
        return say("end.first", "end.first_why", n=board.n)
    done = "end.all_given" if board.search.given else "end.all"
    return say(done, "end.all_tried", n=board.n, count=counts.solutions)


def crossing_words(moment: Moment, section: str, next_column: Callable[[Board], int]) -> Say:
    """The sentences of an event that all strategies with crosses have."""
    board, event, _ = moment
    match event:
        case Start():
            return opening_words(board, f"{section}.start")
        case Place(col, row):
            is_top_call = len(board.queens) == len(board.search.given)
            first = "step.place_first" if is_top_call else "step.explore"
            why = first if row == board.open_rows(col)[0] else "step.place_next"
            return say("step.place", why, col=col, row=row)
        case DeadEnd(col):
            return say("step.dead_end", f"{section}.dead_end", col=col)
        case Backtrack(col, row):
            placed = board.place(col, row)
            if placed.is_full:
                return say("step.backtrack", "step.after_solution", col=col, row=row)
            ahead = next_column(placed)
            why = "step.used_up" if placed.open_mask(ahead) else "step.after_dead_end"
            cleared = (placed.crossed & ~board.crossed).bit_count()
            clears = ["step.clears"] if cleared else []
            return say("step.backtrack", why, *clears, col=col, row=row, next=ahead, count=cleared)
    return closing_words(moment)


def solved(words: Say, queens: list[Square]) -> Scene:
    return Scene(words, queens, lit=bits(len(queens), queens), tone="good")


def with_crosses(board: Board, words: Say, lifted: Square | None = None) -> Scene:
    """A board with its crosses. The open squares above a queen are the ones tried before her."""
    n = board.n
    tried = sum(top_of_column(n, c, r - 1) for c, r in board.queens[len(board.search.given) :])
    if lifted:
        tried |= top_of_column(n, *lifted)
    filled = (1 << n * n) - 1 & ~board.empty_squares
    return Scene(words, board.queens, board.crossed, tried & ~board.crossed, dimmed=filled)


def crossing_scene(moment: Moment, words: Say) -> Scene:
    """The scene of an event that all strategies with crosses have."""
    board, event, _ = moment
    n = board.n
    scene = with_crosses(board, words)
    match event:
        case Place(col, row):
            scene.queens, scene.lit = (*board.queens, (col, row)), bit(n, col, row)
            scene.tried |= top_of_column(n, col, row - 1) & ~board.crossed
            scene.stage = "choose"
        case DeadEnd(col):
            scene.lit, scene.tone, scene.stage = top_of_column(n, col, n), "bad", "explore"
        case Solution(rows):
            col = board.empty_columns[0]
            scene = with_crosses(board.place(col, rows[col - 1]), words)
            scene.lit, scene.tone, scene.dimmed = bits(n, scene.queens), "good", 0
        case Backtrack(col, row):
            scene = with_crosses(board, words, lifted=(col, row))
            scene.cleared = board.place(col, row).crossed & ~board.crossed
            scene.ghost, scene.lit, scene.tone = (col, row), bit(n, col, row), "back"
            scene.stage = "undo"
        case Done() if board.is_full:
            scene.lit, scene.tone, scene.dimmed = bits(n, scene.queens), "good", 0
    return scene
