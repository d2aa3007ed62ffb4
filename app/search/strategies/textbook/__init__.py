"""The three textbook programs. They are one search, so they differ only in words and listings."""

from functools import partial
from pathlib import Path
from typing import Any

from ...events import Backtrack, Event, Place
from ...strategy import Strategy
from .events import Conflict, Try
from .scenes import draw
from .search import visit
from .sizes import size, weigh


def _program(name: str, function: str = "", by_rows: bool = False, **more: Any) -> Strategy:
    return Strategy(
        name,
        partial(visit, by_rows=by_rows),
        partial(draw, section=name, by_rows=by_rows),
        phases=(Try, Conflict, Place, Backtrack),
        staged=True,
        listing=Path(__file__).with_name(name),
        call_label=lambda board: function and f"{function}({len(board.queens) + 1})",
        weigh=weigh,
        size=size,
        mirrors=True,
        by_rows=by_rows,
        panels="code-tree",
        group="lesson",
        **more,
    )


def _skip_column(variables: dict[str, Any], coming: Event) -> None:
    """The loop has no call that could be skipped, so its column is moved to its last row."""
    if isinstance(coming, Backtrack) and variables["col"] <= variables["N"]:
        variables["result"][variables["col"]] = variables["N"]


ITERATIVE = _program("iterative", hurry=_skip_column, role="twin", rank=2)
RECURSIVE = _program("recursive", "solve", rank=3)
ROWS = _program("rows", "dfs", by_rows=True, role="twin", rank=4)
