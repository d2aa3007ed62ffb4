"""All that the player and its panels can ask about one search, answered in advance.

It is cut into chapters that are compressed apart, so that a page unpacks only those near its step.
"""

from collections.abc import Callable
from typing import TypedDict

import msgspec

from ..refusal import Refusal
from ..search.board import Search
from ..search.strategies import STRATEGIES
from ..timeline.computed import ComputedRun
from ..timeline.following import Follower
from ..timeline.frames import Frame, PackedCounts
from ..timeline.program import ProgramState
from ..timeline.seek import find, resume
from ..timeline.tree import Tree
from . import runs
from .packing import deflated

MOST_STEPS = 50_000  # every strategy's N = 8 fits
CHAPTER_STEPS = 400
# A chapter's tree runs on into the next, so that it answers a request made at its last step.
TREE_AHEAD = 200
# The state after every line is many times as large as the steps, so only short searches have it.
# Every strategy that backtracks is short up to N = 6.
_SHORT_STEPS, _SHORT_LINES = 2_500, 20_000


class Chapter(TypedDict):
    frames: list[Frame]
    tree: Tree | None
    lines: list[list[ProgramState]] | None  # for each frame


class PackedChapter(TypedDict):
    until: PackedCounts  # the counts at its last step
    packed: str  # the `Chapter` itself, or where to find it


class Book(TypedDict):
    overview: runs.Overview
    listing: runs.Listings | None
    by_lines: bool
    chapters: list[PackedChapter]


def _packed(chapter: Chapter) -> str:
    """As JSON, deflated and in base 64."""
    return deflated(msgspec.json.encode(chapter))


def book_of(
    search: Search,
    chapter_steps: int = CHAPTER_STEPS,
    pack: Callable[[Chapter], str] = _packed,
    always_lines: bool = False,
) -> Book:
    if find(search, MOST_STEPS + 1, "steps"):
        raise Refusal("too_long_for_file", most=MOST_STEPS)
    run, strategy = ComputedRun(search), STRATEGIES[search.algo]
    about = runs.AboutRun(n=search.n, algo=search.algo, given=list(search.given), seed=search.seed)
    by_lines = bool(strategy.listing) and (always_lines or _is_short(run))

    def chapter(first: int) -> PackedChapter:
        frames = run.frames("steps", first, chapter_steps - 1, with_program=True)
        last = first + chapter_steps + TREE_AHEAD
        tree = run.tree(first, last) if strategy.backtracks else None
        lines = _lines_of(search, frames) if by_lines else None
        packed = pack({"frames": frames, "tree": tree, "lines": lines})
        return {"until": frames[-1]["counts"], "packed": packed}

    return {
        "overview": runs.overview(about),
        "listing": runs.listing(about) if strategy.listing else None,
        "by_lines": by_lines,
        "chapters": [chapter(first) for first in range(0, run.totals().steps + 1, chapter_steps)],
    }


def _is_short(run: ComputedRun) -> bool:
    if run.totals().steps > _SHORT_STEPS:
        return False
    frames = run.frames("steps", 0, _SHORT_STEPS, with_program=True)
    return sum(frame["program"].count for frame in frames) <= _SHORT_LINES


def _lines_of(search: Search, frames: list[Frame]) -> list[list[ProgramState]]:
    trail, coming = resume(search, frames[0]["step"])
    follower = Follower(search, trail)
    return [follower.states(next(coming), 0, _SHORT_LINES) for _ in frames]
