"""Forward checking: look ahead at every empty column before going on."""

from pathlib import Path

from ...events import Backtrack, Place
from ...strategy import Strategy
from .events import Choose, Prune
from .scenes import draw
from .search import visit
from .sizes import size

FORWARD = Strategy(
    "forward",
    visit,
    draw,
    phases=(Choose, Place, Prune, Backtrack),
    listing=Path(__file__).with_name("listing"),
    call_label=lambda board: "" if board.is_full else "solve(…)",
    size=size,
    mirrors=True,
    first_solution_from=13,
    takes_given=True,
    role="completer",
    panels="tree",
    rank=6,
)
