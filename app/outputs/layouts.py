"""Boards that no single line shows to be boards. Each is rewritten in a form that one does."""

import re
from itertools import groupby, pairwise

from .pieces import QUEEN
from .puzzle import flaw

# What stands before the queen is blank, but for the row's number.
_LONE_QUEEN = re.compile(rf"([ \t]*+(?:\d{{1,2}}[:|]?[ \t]*+)?)(?:{QUEEN.pattern})[ \t]*")


def with_blanks_as_dots(lines: list[str], n: int) -> list[str]:
    """A grid of queens and blanks has no edge, so its queens must show where all N columns are."""
    matches = filter(None, map(_LONE_QUEEN.fullmatch, set(lines)))
    indents = {match[0]: len(match[1]) for match in matches}
    columns = sorted(set(indents.values()))
    if len(columns) != n or len({right - left for left, right in pairwise(columns)}) != 1:
        return lines
    rows = {
        line: " ".join("q" if column == indent else "." for column in columns)
        for line, indent in indents.items()
    }
    return [rows.get(line, line) for line in lines]


def with_numbers_side_by_side(lines: list[str], n: int) -> list[str]:
    """Joins boards that are printed one number a line, if every one of them is a solution.

    Any other column of numbers may be a log of the search.
    """
    joined: list[str] = []
    for are_numbers, group in groupby(lines, _is_small_number):
        run = list(group)
        if not are_numbers or len(run) == 1:
            joined += run
            continue
        count = [run.pop()] if len(run) % n == 1 else []
        boards = [run[at : at + n] for at in range(0, len(run), n)]
        if n < 4 or not all(_is_solution([*map(int, board)], n) for board in boards):
            return lines
        joined += [" ".join(board) for board in boards] + count
    return joined


def _is_small_number(line: str) -> bool:
    return len(text := line.strip()) < 3 and text.isdecimal()


def _is_solution(columns: list[int], n: int) -> bool:
    shift = 0 in columns
    return not flaw(n, tuple((col + shift, row) for row, col in enumerate(columns, 1)))
