"""The forms in which one value can hold queens. Each gives squares as (col, row), from 1."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct

from ...search.squares import Square
from ..values import Bag, items_of

Board = tuple[Square, ...]  # in the order placed


class Form(Struct, frozen=True):
    base: int = 0  # the number that the program gives to the first row and column
    ordered: ClassVar[bool] = True  # whether the value tells in which order the queens came

    def queens(self, value: object, n: int) -> Board:
        raise NotImplementedError


class Numbers(Form, frozen=True):
    """A list, a dict or a string of digits, with the column of each row's queen."""

    skip: int = 0  # 1 if index 0 is not used
    empty: int | None = None  # a number that stands for no queen, besides those far off the board
    bits: bool = False  # each number has a single bit, at the queen's column

    def queens(self, value: object, n: int) -> Board:
        return self.of(self.cells(value), n)

    def cells(self, value: object) -> Sequence[object]:
        if isinstance(value, str):
            return [int(char) if char.isdecimal() else None for char in value]
        if isinstance(value, Bag) and value.kind == "dict":
            entries = {key: item for key, item in _entries(value) if type(key) is int}
            return [entries.get(at) for at in range(min(max(entries, default=-1) + 1, 200))]
        return items_of(value) or ()

    def of(self, cells: Sequence[object], n: int) -> Board:
        if self.bits:
            cells = [bit_position(cell) for cell in cells]
        base, empty = self.base, self.empty
        return tuple(
            [
                (cell - base + 1, row)
                for row, cell in enumerate(cells[self.skip :], 1)
                if type(cell) is int and base <= cell <= n + base and cell != empty
            ]
        )


class Grid(Form, frozen=True):
    """Rows of cells, or all the cells in one list."""

    ordered = False
    mark: int | str = 1
    unless: bool = False  # a queen is anything but the mark

    def queens(self, value: object, n: int) -> Board:
        mark, shift = self.mark, 1 - self.base
        return tuple(
            [
                (col, row)
                for row, cells in enumerate(rows_of(value, n), shift)
                if self.unless or mark in cells
                for col, cell in enumerate(cells, shift)
                if (cell != mark) == self.unless
            ]
        )


class Pairs(Form, frozen=True):
    """A collection of rows and columns, or of objects that have them."""

    ordered = False

    def queens(self, value: object, n: int) -> Board:
        shift = 1 - self.base
        squares = [(col + shift, row + shift) for row, col in pairs_of(value)]
        return tuple(dict.fromkeys(square for square in squares if min(square) > 0))


def bit_position(value: object) -> int | None:
    return value.bit_length() - 1 if type(value) is int and value.bit_count() == 1 else None


def _entries(bag: Bag) -> list[tuple[object, object]]:
    return [(it[0], it[1]) for it in bag.items or () if isinstance(it, list) and len(it) == 2]


def rows_of(value: object, n: int) -> list[list[object]]:
    items = items_of(value) or []
    if items and not isinstance(items[0], list | Bag) and len(items) == n * n:
        return [items[at : at + n] for at in range(0, n * n, n)]
    return [list(row) if isinstance(row, str) else items_of(row) or [] for row in items]


def pairs_of(value: object) -> Iterator[tuple[int, int]]:
    items = items_of(value)
    if isinstance(value, Bag) and value.kind == "dict":
        items = [key for key, held in _entries(value) if held not in (0, None, ".", " ", "")]
    elif isinstance(value, Bag) and value.kind == "set":
        items = list(value.items or ())
    for item in items or ():
        if isinstance(item, Bag) and item.kind.endswith("()"):
            item = [field for _, field in _entries(item) if type(field) is int][:2]
        match items_of(item):
            case [int(row), int(col)]:
                yield row, col


def forms_of(values: list[object], n: int) -> Iterator[Form]:
    """The forms that are worth trying on a variable that took these values."""
    # A queue of partial boards holds some that happen to have two queens.
    lengths = {len(items_of(it) or ()) for value in values for it in items_of(value) or ()}
    pairs = {pair for value in values for pair in pairs_of(value)}
    if pairs and 1 not in lengths:
        yield Pairs(0)
        # In a list that is made at its full length, (0, 0) may stand for no queen.
        is_fixed = len({len(items_of(value) or ()) for value in values}) == 1
        if not any(0 in pair and not (is_fixed and pair == (0, 0)) for pair in pairs):
            yield Pairs(1)
    sample = values[:20] + values[20::10]
    grids = [rows for value in sample if (rows := rows_of(value, n)) and len(rows[0]) >= max(n, 3)]
    if grids:
        yield from _grids(grids, n)
    lists = [cells for value in values if (cells := Numbers().cells(value))]
    numbers = {cell for cells in lists for cell in cells if type(cell) is int}
    if numbers:
        yield from _lists(lists, numbers, n)


def _grids(grids: list[list[list[object]]], n: int) -> Iterator[Form]:
    cells = Counter(
        cell for rows in grids for row in rows for cell in row if isinstance(cell, int | str)
    )
    marks = [mark for mark, _ in cells.most_common()]
    for base in (0, 1) if len(grids[-1][0]) > n else (0,):
        # The commonest cell is the blank, and a queen is likelier among the rarest.
        yield from (Grid(base, mark) for mark in marks[1:][-4:] + marks[:1] * (len(marks) > 2))
        if len(marks) != 2 and marks:
            yield Grid(base, marks[0], unless=True)


def _lists(lists: list[Sequence[object]], numbers: set[int], n: int) -> Iterator[Form]:
    first = lists[0]
    filler = first[0] if len(first) > 1 and first.count(first[0]) == len(first) else None
    has_room = max(map(len, lists)) > n or first[0] is None
    padded = has_room and all(cells[0] == first[0] for cells in lists)
    grows = len(set(map(len, lists))) > 1
    for skip in (0, 1) if padded else (0,):
        yield Numbers(0, skip, n if filler == n else None)
        # Zero can mean "no queen" only in a list that was made full of them, and fills in order.
        zeros = [cell == 0 for cell in first[skip:]]
        is_filler = any(zeros) and zeros == sorted(zeros) and not grows and n in numbers
        if is_filler or not any(0 in cells[skip:] for cells in lists):
            yield Numbers(1, skip, n + 1 if filler == n + 1 else None)
    if 1 << n - 1 in numbers or (4 in numbers and 3 not in numbers):
        yield Numbers(bits=True)
