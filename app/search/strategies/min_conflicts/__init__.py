"""Min-conflicts: a local search, which repairs a whole board and proves nothing if it fails."""

from pathlib import Path

from ...strategy import Strategy
from .events import Move, Pick, Scatter, weigh
from .scenes import draw
from .search import visit

MIN_CONFLICTS = Strategy(
    "min-conflicts",
    visit,
    draw,
    phases=(Scatter, Pick, Move),
    listing=Path(__file__).with_name("listing"),
    cpp_note="local.other_dice",
    weigh=weigh,
    first_solution_from=1,
    default_seed=6,
    rank=7,
)
