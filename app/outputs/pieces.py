"""Cuts one line of output into the pieces that boards are made of."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple


class Row(NamedTuple):
    """A row of a grid, or a whole board as a list. Only its neighbours can tell which."""

    cells: tuple[str, ...]
    numbers: tuple[int, ...] | None  # the cells, if all are numbers
    run_on: bool = False  # written without gaps, as in 2413, which may also be a count


class Pair(NamedTuple):
    row: int
    col: int
    # `loose` is any line with two small numbers, such as "Queen 1 -> 3".
    form: Literal["pairs", "named", "chess", "loose"]


class Words(NamedTuple):
    text: str
    is_label: bool  # whether a piece of a board is on the same line


# A `gap` is a blank line or the end of a nested list. `unread` looks like part of a board.
Piece = Row | Pair | Words | Literal["gap", "unread"]

QUEEN = re.compile(r"q|[♛♕♚♔👑👸后皇]")
_ROW = r"r(?:ow)?[ =:#]{0,3}(\d{1,2})(?!\d)"
_COLUMN = r"c(?:ol(?:umn)?)?[ =:#]{0,3}(\d{1,2})(?!\d)"
NAMED = re.compile(
    rf"(?<![a-z])(?:{_ROW}[ ,;]{{0,3}}(?:and )?{_COLUMN}|{_COLUMN}[ ,;]{{0,3}}(?:and )?{_ROW})"
    r"|第? ?(\d{1,2}) ?行[^\d行]{0,9}(\d{1,2}) ?列|第? ?(\d{1,2}) ?列[^\d列]{0,9}(\d{1,2}) ?行"
)
_CHESS = re.compile(r"(?<![a-z\d])([a-z])(\d{1,2})(?![a-z\d])")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_CLOSES = re.compile(r"[\])}]")
_ENTRY = re.compile(r"(?<!\d)(\d{1,2})['\"]? ?(?::|=>?) ?(-?\d{1,2})(?!\d)")
_TOKEN = re.compile(r"[^\s,;|'\"\[\](){}]+")
_CHAIN = re.compile(r"\d+(?:(?:-\d+)+|(?: - \d+)+(?: -)?|(?:\.\d+){2,}\.?|(?: ?-> ?\d+)+)")
_JOINED = re.compile(r"(?<![\d,.-])(\d{1,2})[,-](\d{1,2})(?![\d.-]|,\d)")
_BETWEEN_DASHED = re.compile(r"(\d-\d{1,2}),(?=\d{1,2}-\d)")
_QUOTED = re.compile(r"'([^']*)'|\"([^\"]*)\"")
_NUMBERED = re.compile(r"\s*#?\d+[.):]\s")
_INTEGER = re.compile(r"(-?\d{1,3})(?:\.0?)?")
_SMALL = re.compile(r"(?<![\d.])\d{1,2}(?![\d]|\.\d)")
_NUMBERS = re.compile(r"(?<![\w.#-])-?\d{1,2}(?:[ ,\t]{1,9}-?\d{1,2})+(?![\w]|\.\d)")
_LABEL = re.compile(r".*[:=>?]|\s*\d+ ?\||.*(?:[a-pr-z]{3}|[\u4e00-\u9fff]{2})")
_WORDS_FOR_CELLS = {"true", "false", "none", "null"}
_BORDER = re.compile(r"[─━═]")


def pieces_of(line: str, n: int) -> tuple[Piece, ...]:
    """The pieces of boards of this size in a line that `reading` has tidied."""
    if not line.strip(" \t,;])}"):
        return ("gap",)
    if _BORDER.search(line) and not re.search(r"\w", line):
        return ()
    for cut in (_named, _bracketed, _bare, _chess):
        found, label = cut(line, n)
        if found:
            return (Words(label, True), *found) if re.search(r"[^\W_]", label) else tuple(found)
    if not re.search(r"[^\W_]", line):
        return ("unread",) if QUEEN.search(line) else ()
    return (*_leftovers(line, n), Words(line, False))


def _named(line: str, n: int) -> tuple[list[Piece], str]:
    found: list[Piece] = []
    for match in NAMED.finditer(line):
        first, second = (int(number) for number in match.groups() if number)
        row_first = match[1] or match[5]
        found.append(Pair(first, second, "named") if row_first else Pair(second, first, "named"))
    return _whole_line(found), NAMED.sub(" ", line) if found else line


def _chess(line: str, n: int) -> tuple[list[Piece], str]:
    """A chess board's ranks count from the bottom."""
    squares = _CHESS.findall(line)
    if not squares or any(ord(file) - ord("a") > n or int(rank) > n + 1 for file, rank in squares):
        return [], line
    found = [Pair(n + 1 - int(rank), ord(file) - ord("a") + 1, "chess") for file, rank in squares]
    return _whole_line(found), _CHESS.sub(" ", line)


def _whole_line(pairs: Sequence[Piece]) -> list[Piece]:
    """Several squares on one line are a board by themselves."""
    return ["gap", *pairs, "gap"] if len(pairs) > 1 else list(pairs)


def _bracketed(line: str, n: int) -> tuple[list[Piece], str]:
    groups = list(_GROUP.finditer(line))
    boxes = [group[1].strip() or " " for group in groups]
    boxed = len(boxes) == n > 2 and all(len(box) == 1 for box in boxes)  # as in [Q][ ][ ][ ]
    if boxed and all(group[1] for group in groups) and (row := _row(boxes, n)):
        return [row], _GROUP.sub(" ", line)
    found: list[Piece] = []
    label, end, misfits = [], 0, 0
    for group in groups:
        if inside := _inside(group[0], n):
            between = line[end : group.start()]
            found += ["gap", *inside] if _CLOSES.search(between) else inside
            label.append(between)
            end = group.end()
        elif sum(bool(QUEEN.search(one + other)) for one, other in _QUOTED.findall(group[0])) > 2:
            misfits += 1
    if found and _CLOSES.search(line, end):
        found.append("gap")
    if sum(isinstance(piece, Pair) for piece in found) > 1:
        found = _whole_line(found)
    if found and misfits:  # lists of rows beside the boards, with a row too long or too short
        found += ["unread"] * (n * misfits)
    return found, " ".join([*label, line[end:]])


@lru_cache(1024)  # one line may hold the same few rows a million times
def _inside(group: str, n: int) -> Sequence[Piece]:
    text = group[1:-1]
    if group[0] == "{" and (entries := _ENTRY.findall(text)):
        return _whole_line([Pair(int(row), int(col), "pairs") for row, col in entries])
    tokens = _tokens(text, n)
    numbers = _numbers(tokens, n)
    if numbers and len(numbers) == 2 != n:
        return [Pair(numbers[0], numbers[1], "pairs")]
    if numbers is not None and len(numbers) < n and group[0] == "[":
        return [Row(tuple(tokens), numbers)]
    return _rows(tokens, n)


def _bare(line: str, n: int) -> tuple[list[Piece], str]:
    if n == 1 and line.strip() != "q":  # any word or number would be a row
        return [], line
    spaced = _BETWEEN_DASHED.sub(r"\1 ", line)
    if len(joined := _JOINED.findall(spaced)) > 1 and n > 2:  # as in 1,2 2,4 or 1-2,2-4
        pairs = [Pair(int(row), int(col), "pairs") for row, col in joined]
        return _whole_line(pairs), _JOINED.sub(" ", spaced)
    if rows := _unnumbered_rows(line, n):
        return rows, ""
    if label := _LABEL.match(line):
        rows = _unnumbered_rows(line[label.end() :], n)
        # After a label, digits with no gaps are more often a number of steps than a board.
        if rows and not any(_is_number(row) for row in rows):
            return rows, label[0]
    for run in _NUMBERS.finditer(line):
        tokens = _TOKEN.findall(run[0])
        if len(tokens) == n > 2 and (numbers := _numbers(tokens, n)):
            return [Row(tuple(tokens), numbers)], line[: run.start()] + line[run.end() :]
    return [], line


def _unnumbered_rows(text: str, n: int) -> list[Piece]:
    """In `1) 2 4 1 3` the first number is no queen."""
    numbered = _NUMBERED.match(text)
    rows = _rows(_tokens(text[numbered.end() :], n), n) if numbered else []
    return rows or _rows(_tokens(text, n), n)


def _is_number(row: Piece) -> bool:
    if not isinstance(row, Row) or not row.run_on:
        return False
    return len(set(row.cells)) < len(row.cells) and set(row.cells) != {"0", "1"}


def _tokens(text: str, n: int) -> list[str]:
    parts = [part.strip() or " " for part in text.split("|")]
    if n > 2 and len(parts) == n * (n + 1) + 1:  # a whole framed grid, pasted into one line
        return [part for at, part in enumerate(parts) if at % (n + 1)]
    if n > 2 and n <= len(parts) <= n + 2:
        # Between bars a blank is a cell. What stands outside the frame is nothing, or a label.
        framed = len(parts) == n + 2 or (len(parts) > n and text.lstrip()[:1] in "|0123456789")
        return parts[framed : framed + n]
    if len(quoted := _QUOTED.findall(text)) == n and not _TOKEN.search(_QUOTED.sub("", text)):
        cells = [one or other or " " for one, other in quoted]
        if not any(len(cell) > n for cell in cells):
            return [cell if len(cell) == n else cell.strip("[]| ") or " " for cell in cells]
    if _CHAIN.fullmatch(text.strip()):
        return re.findall(r"\d+", text)
    return _TOKEN.findall(text)


def _rows(tokens: list[str], n: int) -> list[Piece]:
    numbers = _numbers(tokens, n)
    if n < len(tokens) <= n + 2 and tokens[0].rstrip(":").isdecimal():
        # A grid of symbols, with its rows numbered.
        row = _row(tokens[1 : n + 1], n)
        if row and row.numbers is None:
            return [row]
    if numbers and len(numbers) > 2 and abs(len(numbers) - n) == 1:
        return [Row(tuple(tokens), numbers)]
    fits = len(tokens) == n or (len(tokens) % n == 0 and _are_several_rows(tokens, n))
    if fits and (rows := _each(tokens, n, run_on=False)):
        return rows
    if len(tokens) == 2 and tokens[0].isdecimal() and len(tokens[0]) < 3 < n == len(tokens[1]):
        tokens = tokens[1:]
    if tokens and all(len(token) in (n, n * n) for token in tokens):
        is_decimal = len(tokens) == 1 and re.fullmatch(r"\d+\.\d+", tokens[0])
        return [] if is_decimal else _each("".join(tokens), n, run_on=True)
    return []


def _are_several_rows(tokens: list[str], n: int) -> bool:
    """Whole grids on one line, or lists with no number twice. Any long array could be cut up."""
    is_grid = len(tokens) % (n * n) == 0 and len(set(tokens)) <= 3
    return is_grid or all(len(set(tokens[at : at + n])) == n for at in range(0, len(tokens), n))


def _each(cells: Sequence[str], n: int, run_on: bool) -> list[Piece]:
    rows: list[Piece] = []
    for start in range(0, len(cells), n):
        if not (row := _row(cells[start : start + n], n)):
            return []
        rows.append(row._replace(run_on=True) if run_on and row.numbers else row)
    return rows


def _row(cells: Sequence[str], n: int) -> Row | None:
    if numbers := _numbers(cells, n):
        return Row(tuple(cells), numbers)
    kinds = set(cells)
    if not all(_is_cell(cell) for cell in kinds):
        return None
    # A short word has as many letters as a row has cells, but more kinds of them.
    has_queen = any(QUEEN.search(cell) for cell in kinds)
    most = 4 if has_queen else 2 if all(cell.isalnum() for cell in kinds) else 3
    digits = sum(cell.isdecimal() for cell in kinds)
    return Row(tuple(cells), None) if len(kinds) <= most and digits < 2 else None


def _is_cell(text: str) -> bool:
    return len(text) < 3 or text in _WORDS_FOR_CELLS or (len(text) == 3 and not text.isalnum())


def _numbers(cells: Sequence[str], n: int) -> tuple[int, ...] | None:
    """The cells as positions on the board or just off it. `None` stands for an empty one, as -1."""
    numbers = []
    for cell in cells:
        if cell in ("none", "null"):
            numbers.append(-1)
        elif (match := _INTEGER.fullmatch(cell)) and -1 <= int(match[1]) <= n + 1:
            numbers.append(int(match[1]))
        else:
            return None
    return tuple(numbers)


def _leftovers(line: str, n: int) -> Iterator[Piece]:
    """What may be a board in a form that is not known here. It keeps a verdict careful."""
    small = [int(number) for number in _SMALL.findall(line)]
    if len(small) == 2 and max(small) <= n and not re.search(r"solu|time|解|\dx\d| x ", line):
        yield Pair(small[0], small[1], "loose")
    elif len(small) >= max(n - 1, 4) or re.search(r"(?<![a-z])q(?![a-z])|[♛♕👑]", line):
        yield "unread"
