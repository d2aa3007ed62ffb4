"""What each step shows and says."""

from ...drawing import closing_words, opening_words, solved
from ...events import Done, Solution, Start
from ...scene import Scene, say
from ...squares import along, bit, top_of_column
from ...strategy import Moment
from .attackers import Attackers
from .events import GiveUp, Move, Pick, Scatter
from .search import MOST_MOVES


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    n = board.n
    if isinstance(event, Start):
        return Scene(opening_words(board, "local.start", seed=board.search.seed))
    if isinstance(event, Done) and not board.is_full:
        return Scene(say("local.done", "local.proves_nothing"))
    if not isinstance(event, Scatter | Pick | Move | GiveUp):
        rows = event.queens if isinstance(event, Solution) else board.result
        ends = isinstance(event, Done)
        words = say("end.first", "local.only_one", n=n) if ends else closing_words(moment)
        return solved(words, list(enumerate(rows, 1)))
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
