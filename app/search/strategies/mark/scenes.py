"""What each step shows and says."""

from ...drawing import crossing_scene, crossing_words, with_crosses
from ...scene import Scene, say
from ...squares import DOWN, LEVEL, UP, bit, bits, ray
from ...strategy import Moment
from .events import Mark, MarkAntiDiagonal, MarkMainDiagonal, MarkRow


def draw(moment: Moment) -> Scene:
    board, event, _ = moment
    if not isinstance(event, Mark):
        return crossing_scene(
            moment, crossing_words(moment, "mark", lambda placed: placed.empty_columns[0])
        )
    n, col, row = board.n, event.col, event.row
    earlier = {MarkMainDiagonal: (), MarkAntiDiagonal: (DOWN,), MarkRow: (DOWN, UP)}[type(event)]
    before = board.crossed | sum(bits(n, board.line_ahead(col, row, slope)) for slope in earlier)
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
    scene.stage = "choose"
    return scene
