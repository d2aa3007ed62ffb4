"""The sizes of subtrees: from plain Python, the compiled kernel, or having walked them."""

from collections import defaultdict
from threading import Lock

from cachetools import LRUCache

from ..counting import Columns, Kernel, Tally, tally
from ..refusal import Refusal
from ..search.board import Board, Search
from ..search.events import Counts
from ..search.strategies import STRATEGIES
from ..search.walk import Sizes
from .waiting import pause

PLAIN_N = 10  # Up to this N plain Python does all the counting, so nothing waits for the kernel.
LARGEST_N_WITHOUT_KERNEL = 12  # Plain Python needs about five times as long for each further N.
_PLAIN_COLUMNS = 7  # So few empty columns are counted here faster than the kernel can be asked.
_COLUMNS_WITHOUT_KERNEL = 10  # Larger subtrees are walked, which leaves their parts in the cache.
# The kernel gives up on a larger subtree, which is then walked and its children sized. So every
# call is short, and a seek only pays for what lies before its target.
_BUDGET = 1_000_000
_WORTH_KEEPING = 100  # A walked subtree with fewer steps than this is not cached.

_kernel: Kernel | None = None
_tallies: LRUCache[bytes, Tally | None] = LRUCache(60_000)
_walked: LRUCache[tuple[Search, bytes], Counts] = LRUCache(60_000)
# Those who ask for one N go one at a time, and mostly find that the other has just done the work.
_locks: defaultdict[int, Lock] = defaultdict(Lock)


def size_with(kernel: Kernel | None) -> None:
    """Hand in the way of counting large subtrees.

    Without one, a search of more than `LARGEST_N_WITHOUT_KERNEL` empty columns plays its first
    steps, and whatever would need such a count is refused.
    """
    global _kernel
    _kernel = kernel


class CachedSizes(Sizes):
    def __init__(self, search: Search, use_kernel: bool = True) -> None:
        self._search, self._use_kernel = search, use_kernel
        self._strategy = STRATEGIES[search.algo]

    def of(self, board: Board, parent: Board, so_far: Counts) -> Counts | None:
        pause(so_far.steps)
        known = _walked.get((self._search, _key(board, self._strategy.mirrors)))
        return known or self._strategy.size(board, lambda below: self._tally(below, parent))

    def learn(self, board: Board, size: Counts) -> None:
        if size.steps >= _WORTH_KEEPING:
            _walked[self._search, _key(board, self._strategy.mirrors)] = size

    def _tally(self, board: Board, parent: Board) -> Tally | None:
        key = _key(board)
        if key in _tallies:
            return _tallies[key]
        plain_columns = _PLAIN_COLUMNS
        if self._use_kernel and not _kernel:
            if board.n - len(board.search.given) > LARGEST_N_WITHOUT_KERNEL:
                raise Refusal("needs_kernel", most=LARGEST_N_WITHOUT_KERNEL)
            plain_columns = _COLUMNS_WITHOUT_KERNEL
        if board.n <= PLAIN_N or len(board.empty_columns) <= plain_columns:
            found = _tallies[key] = tally(_columns(board))
            return found
        if not (self._use_kernel and _kernel):
            return None
        with _locks[board.n]:
            if key not in _tallies:
                _tally_with_siblings(_kernel, board, parent)
            return _tallies[key]


def _tally_with_siblings(kernel: Kernel, board: Board, parent: Board) -> None:
    """The siblings below it are wanted next, and together they keep every core busy."""
    col, first = board.queens[-1]
    siblings = (parent.place(col, row) for row in parent.open_rows(col) if row >= first)
    jobs = {key: _columns(each) for each in siblings if (key := _key(each)) not in _tallies}
    found = kernel(list(jobs.values()), _BUDGET)
    _tallies.update(zip(jobs, found, strict=True))


def _columns(board: Board) -> Columns:
    return [(col, board.open_mask(col)) for col in board.empty_columns]


def _key(board: Board, mirrors: bool = True) -> bytes:
    rows = board.result
    mirrored = [row and board.n + 1 - row for row in rows] if mirrors else rows
    return bytes(min(rows, mirrored))
