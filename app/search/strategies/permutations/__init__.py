"""Brute force: the search with no pruning, which backtracking is measured against."""

from pathlib import Path

from ...events import Solution
from ...strategy import Strategy
from .events import Arrange
from .scenes import draw
from .search import visit
from .sizes import size, weigh

PERMUTATIONS = Strategy(
    "permutations",
    visit,
    draw,
    phases=(Arrange, Solution),
    listing=Path(__file__).with_name("listing"),
    weigh=weigh,
    size=size,
    mirrors=True,
    largest_n=16,  # the largest N whose solutions can all be counted while a class waits
    role="rival",
    rank=5,
)
