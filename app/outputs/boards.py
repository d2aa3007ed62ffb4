"""Puts the pieces of an output together as boards: grids, lists of numbers, and squares."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple, TypeVar

from ..search.squares import Square
from ..timeline.waiting import pause
from .pieces import QUEEN, Pair, Piece, Row, Words
from .puzzle import flaw

_T = TypeVar("_T")
_EMPTY = (" ", ".", "0", "0.", "0.0", "_", "-", "false", "none", "-1", "·", "□", "o", "*", "+")


class Board(NamedTuple):
    queens: tuple[Square, ...]  # by rows. The index of a list or a pair is taken for the row.
    form: str  # `list`, `digits`, a form of `Pair`, or `grid` and the symbol of its queens
    origin: int = 1  # the number of the first row in the text


def assemble(pieces: Sequence[Piece], n: int) -> tuple[list[Board], int]:
    """The boards, and how many pieces looked like part of a board but fitted none."""
    pieces = _without_foreign_rules(pieces)
    rows, pairs = _Rows(n), _Pairs(n)
    for block in _blocks(pieces, Row):
        rows.add(block)
    for run in _blocks(pieces, Pair):
        pairs.add(run)
    boards = [*rows.grids, *rows.lists(), *pairs.boards()]
    return boards, pieces.count("unread") + rows.unread + pairs.unread


def _without_foreign_rules(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Drop lines such as `====`, which have as many characters as a row by chance."""
    rows = {piece: set(piece.cells) for piece in set(pieces) if isinstance(piece, Row)}
    symbols = {cell for cells in rows.values() if len(cells) > 1 for cell in cells}
    rules = {row for row, cells in rows.items() if not row.numbers and not cells & symbols}
    return [piece for piece in pieces if piece not in rules] if symbols and rules else pieces


def _blocks(pieces: Iterable[Piece], kind: type[_T]) -> Iterator[list[_T]]:
    """Runs of one kind of piece. A blank line ends one, unless every line is followed by one."""
    block: list[_T] = []
    spaced: list[_T] = []
    for piece in chain(pieces, ["unread"]):
        if isinstance(piece, kind):
            block.append(piece)
            continue
        # A loose pair comes with the words of its line, which do not part it from the next.
        if isinstance(piece, Words) and (piece.is_label or (block and _is_loose(block[-1]))):
            continue
        if len(block) == 1:
            spaced.append(block.pop())
        if spaced and (block or piece != "gap"):
            yield spaced
            spaced = []
        if block:
            pause()
            yield block
            block = []


def _is_loose(piece: object) -> bool:
    return isinstance(piece, Pair) and piece.form == "loose"


def _chunks(items: Sequence[_T], size: int) -> Iterator[tuple[_T, ...]]:
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))


class _Rows:
    """Sorts rows into grids and lists."""

    def __init__(self, n: int) -> None:
        self.n, self.unread = n, 0
        self.grids: list[Board] = []
        self._lists: list[Row] = []
        self._known: dict[tuple[Row, ...], Board | None] = {}

    def add(self, block: list[Row]) -> None:
        if self._is_grid_of_attacks(block):
            self._add_grids(block)
            return
        for in_grid, rows in groupby(block, self._may_be_in_grid):
            run = list(rows)
            if in_grid:
                run = self._without_rules(run)
            if in_grid and (len(run) % self.n == 0 or any(row.numbers is None for row in run)):
                self._add_grids(run)
            else:
                self._lists += run

    def lists(self) -> Iterator[Board]:
        n, rows = self.n, self._lists
        if self.grids:
            headings = {tuple(range(first, first + n)) for first in (0, 1)}
            rows = [row for row in rows if row.numbers not in headings]
        lists = {row: row.numbers or () for row in rows}
        longer = {numbers for numbers in lists.values() if len(numbers) > n}
        # An array of N + 1 entries leaves the same one unused on every board.
        if {numbers[0] for numbers in longer} in ({0}, {-1}):
            lists = {row: numbers[-n:] for row, numbers in lists.items()}
        elif {numbers[-1] for numbers in longer} in ({0}, {-1}):
            lists = {row: numbers[:n] for row, numbers in lists.items()}
        used = {number for numbers in lists.values() if len(numbers) <= n for number in numbers}
        # Beside an N, a 0 is an empty row, unless -1 says that, or the list grows row by row.
        grows = (0,) in lists.values()
        origin = 0 if 0 in used and (n not in used or -1 in used or grows) else 1
        for row in rows:
            if len(lists[row]) > n:
                self.unread += 1
                continue
            cols = enumerate(lists[row], 1)
            queens = tuple((col + 1 - origin, at) for at, col in cols if col >= origin)
            yield Board(queens, "digits" if row.run_on else "list", origin)

    def _may_be_in_grid(self, row: Row) -> bool:
        if row.numbers is None:
            return True
        values = row.numbers
        is_sparse = max(values.count(0), values.count(-1)) >= self.n - 1
        return len(values) == self.n > 1 and (is_sparse or set(values) == {0, 1})

    def _is_grid_of_attacks(self, block: list[Row]) -> bool:
        """Numbers that mark attacked squares make a grid's rows look like lists."""
        n = self.n
        if len(block) != n or any(len(row.numbers or ()) != n for row in block):
            return False
        repeats = all(len(set(row.cells)) < n for row in block)
        return repeats and self._solving_symbol(block) is not None

    def _without_rules(self, run: list[Row]) -> list[Row]:
        """A rule may be drawn with the symbol of the empty squares, between whole boards."""
        mixed = [row for row in run if len(set(row.cells)) > 1]
        if len(mixed) == len(run):
            return run
        if not mixed:
            symbol = run[0].cells[0]
            is_cell = symbol in _EMPTY or QUEEN.search(symbol)
            is_board = run[0].numbers or (len(run) % self.n == 0 and is_cell)
            return run if is_board else []
        is_mixed = (len(set(row.cells)) > 1 for row in run)
        runs = [(mixes, len(list(rows))) for mixes, rows in groupby(is_mixed)]
        between = all(size % self.n == 0 if mixes else size <= 2 for mixes, size in runs)
        return mixed if between else run

    def _add_grids(self, run: list[Row]) -> None:
        if len(run) % self.n and len(run) != self.n - 1:
            self.unread += len(run)
            return
        for rows in _chunks(run, self.n):
            if rows not in self._known:
                pause()
                self._known[rows] = self._grid(rows)
            if board := self._known[rows]:
                self.grids.append(board)
            else:
                self.unread += len(rows)

    def _grid(self, rows: Sequence[Row]) -> Board | None:
        seen = Counter(chain.from_iterable(row.cells for row in rows))
        # The commonest symbol is the empty square. In a tie, the likelier one is.
        empty = max(seen, key=lambda cell: (seen[cell], cell in _EMPTY))
        symbols = {cell for cell in seen if QUEEN.search(cell)}
        if not symbols and len(seen) > 2 and (solving := self._solving_symbol(rows)):
            return Board(_squares(rows, {solving}), f"grid {solving}")
        if not symbols:
            symbols = set(seen) - {empty}
            is_numbered = all(cell.isdecimal() and seen[cell] == 1 for cell in symbols)
            if len(symbols) > 1 and not is_numbered:
                return None
        return Board(_squares(rows, symbols), f"grid {''.join(sorted(symbols))}")

    def _solving_symbol(self, rows: Sequence[Row]) -> str | None:
        once = (cell for cell in rows[0].cells if all(row.cells.count(cell) == 1 for row in rows))
        return next((cell for cell in once if not flaw(self.n, _squares(rows, {cell}))), None)


def _squares(rows: Sequence[Row], symbols: set[str]) -> tuple[Square, ...]:
    return tuple(
        (col, at)
        for at, row in enumerate(rows, 1)
        for col, cell in enumerate(row.cells, 1)
        if cell in symbols
    )


class _Pairs:
    """Cuts runs of squares into boards."""

    def __init__(self, n: int) -> None:
        self.n, self.unread = n, 0
        self._boards: list[tuple[Pair, ...]] = []

    def add(self, run: list[Pair]) -> None:
        n = self.n
        for form, pairs in groupby(run, lambda pair: pair.form):
            chunks = list(_chunks(list(pairs), n))
            size = sum(map(len, chunks))
            whole = size % n == 0 and all(map(self._has_one_for_each_line, chunks))
            if whole or (form != "loose" and 1 < size <= n):
                self._boards += chunks
            elif form != "loose" or size >= n - 1:
                self.unread += size

    def boards(self) -> Iterator[Board]:
        origins = {}
        for form in {pairs[0].form for pairs in self._boards}:
            same = [pair for pairs in self._boards if pairs[0].form == form for pair in pairs]
            # "Queen 1 is in column 0" counts its two numbers differently.
            origins[form] = self._origins({each.row for each in same}, {each.col for each in same})
        for pairs in self._boards:
            form = pairs[0].form
            top, left = (1, 1) if form == "chess" else origins[form]
            by_rows = sorted(pair for pair in pairs if min(pair.row, pair.col) >= 0)
            queens = tuple((col + 1 - left, row + 1 - top) for row, col, _ in by_rows)
            yield Board(queens, form, min(top, left))

    def _origins(self, rows: set[int], cols: set[int]) -> tuple[int, int]:
        either = int(0 not in rows | cols)
        top, left = (int(0 not in used) if {0, self.n} & used else either for used in (rows, cols))
        return top, left

    def _has_one_for_each_line(self, pairs: Sequence[Pair]) -> bool:
        rows, cols = {pair.row for pair in pairs}, {pair.col for pair in pairs}
        return self.n in (len(rows), len(cols))
