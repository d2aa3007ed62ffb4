"""Addresses in a search. Links, going back, scrubbing and jumps are all this one operation."""

from collections.abc import Iterator
from itertools import islice

from cachetools import LRUCache

from ..search.board import Board, Search
from ..search.events import Counts, Done, Kind
from ..search.strategy import Moment
from ..search.walk import walk
from .sizes import PLAIN_N, CachedSizes
from .waiting import pause, shared

# Up to this step a seek replays the search, so that it need not wait for the kernel to compile.
OPENING = 2_000
LARGEST_STEP = 2**53 - 1  # past the end of every search, and still exact in a browser
_TICKS = 100

_totals: LRUCache[Search, Counts] = LRUCache(2_000)


def moments(
    search: Search, kind: Kind, number: int, count: int, trail: list[Moment] | None = None
) -> Iterator[Moment]:
    """The moment at which `kind` reaches `number` (or else `done`), and up to `count` more."""
    early = kind in ("steps", "moves") and number <= OPENING and search not in _totals
    sizes = CachedSizes(search, use_kernel=not early)
    for moment in islice(walk(search, kind, number, sizes, trail), count + 1):
        if isinstance(moment.event, Done):
            _totals[search] = moment.counts
        pause(moment.counts.steps)
        yield moment


def seek(search: Search, number: int, kind: Kind = "steps") -> Moment:
    return next(moments(search, kind, number, 0))


def find(search: Search, number: int, kind: Kind) -> Moment | None:
    """Like `seek`, but None if the search never gets there."""
    moment = seek(search, number, kind)
    return moment if getattr(moment.counts, kind) >= number else None


def resume(search: Search, step: int) -> tuple[list[Moment], Iterator[Moment]]:
    """The walk's trail to the step before this one, and the moments from this one on."""
    trail: list[Moment] = []
    # The count only has to outlast any request, and to fit a 32-bit Python, as a browser's is.
    coming = moments(search, "steps", max(0, step - 1), 2**30, trail)
    if step == 0:
        return [], coming
    before = next(coming)
    return (
        resume(search, before.counts.steps) if isinstance(before.event, Done) else (trail, coming)
    )


def size_below(board: Board) -> Counts:
    """The counts of the subtree under this board. Its steps include a final `done`."""
    if board.is_full:
        return Counts()
    sizes = CachedSizes(board.search)
    return next(walk(board.search, "steps", LARGEST_STEP, sizes, root=board)).counts


def totals(search: Search) -> Counts:
    return _totals.get(search) or seek(search, LARGEST_STEP).counts


def totals_if_quick(search: Search) -> Counts | None:
    return totals(search) if search.n <= PLAIN_N else _totals.get(search)


@shared(200)
def solution_ticks(search: Search) -> list[tuple[int, int]]:
    """Where the solutions lie: steps, each with how many lie between it and the one before."""
    whole = totals(search)
    if whole.solutions <= _TICKS:
        numbers = range(1, whole.solutions + 1)
        return [(seek(search, number, "solutions").counts.steps, 1) for number in numbers]
    edges = [whole.steps * part // _TICKS for part in range(1, _TICKS + 1)]
    found = [seek(search, edge).counts.solutions for edge in edges]
    parts = zip(edges, found, [0, *found], strict=False)
    return [(edge, upto - before) for edge, upto, before in parts if upto > before]
