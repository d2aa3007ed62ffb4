"""Mark attacked squares: the search that Queenstep opens with."""

from pathlib import Path

from ...events import Backtrack, Place
from ...strategy import Strategy
from .events import MarkAntiDiagonal, MarkMainDiagonal, MarkRow
from .scenes import draw
from .search import visit
from .sizes import size

MARK = Strategy(
    "mark",
    visit,
    draw,
    phases=(Place, MarkMainDiagonal, MarkAntiDiagonal, MarkRow, Backtrack),
    listing=Path(__file__).with_name("listing"),
    call_label=lambda board: "" if board.is_full else f"solve({board.empty_columns[0]})",
    size=size,
    mirrors=True,
    takes_given=True,
    role="default",
    panels="tree",
    group="lesson",
    rank=1,
)
