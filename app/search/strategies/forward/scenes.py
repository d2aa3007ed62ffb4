"""What each step shows and says."""

from ...drawing import crossing_scene, crossing_words, with_crosses
from ...scene import Scene, say
from ...squares import bit, top_of_column
from ...strategy import Moment
from .events import Choose, Prune
from .search import tightest_column


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    if isinstance(event, Prune):
        col, row = event.col, event.row
        placed = board.place(col, row)
        fresh = placed.crossed & ~board.crossed
        effect = "mark.adds" if fresh else "mark.adds_none"
        sentence = say("forward.prune", effect, col=col, row=row, count=fresh.bit_count())
        scene = with_crosses(placed, sentence)
        scene.fresh, scene.lit, scene.stage = fresh, bit(board.n, col, row), "choose"
        return scene
    scene = crossing_scene(moment, crossing_words(moment, "forward", tightest_column))
    if isinstance(event, Choose):
        scene.say = say("forward.choose", "forward.why", col=event.col, count=len(event.rows))
        scene.lit, scene.stage = top_of_column(board.n, event.col, board.n), "explore"
    return scene
