"""Boards as students type or paste them."""

import re

from ..refusal import Refusal
from ..search.scene import Say, say
from ..search.squares import Square
from ..search.strategies import on_board
from ..typed import has_raised_digits, tidy
from .free_play import MOST_QUEENS

_LONGEST = 1000
_SEPARATORS = r"[\s,;、。()\[\]{}【】「」'\"“”‘’|]+|\.(?!\d)|(?<=\d)-"
_NAMED = re.compile(r"r\s*(\d+)\s*c\s*(\d+)|c\s*(\d+)\s*r\s*(\d+)")


def read_board(n: int, text: str) -> tuple[list[Square], Say]:
    """The queens, and a sentence that says how the text was read."""
    text = re.sub(r"^[a-z_]+\s*=", "", _tidied(text))  # as in `result = [2, 4, 1, 3]`
    if _NAMED.search(text):
        queens = read_squares(n, text)
        return queens, say("read.named", count=len(queens))
    rows = _numbers(n, text)
    if len(rows) == n + 1 and rows[0] == 0 and all(rows[1:]):
        rows = rows[1:]  # as the code panel shows `result`, whose entry 0 is not used
    if len(rows) != n:
        raise Refusal("board_length", count=len(rows), n=n)
    if max(rows) > n:
        raise Refusal("board_row", value=str(max(rows))[:20], n=n)
    if 0 not in rows:
        return list(enumerate(rows, 1)), say("read.from_one", rows=rows)
    if n in rows or rows.count(0) > 1:
        raise Refusal("board_zero", n=n)
    rows = [row + 1 for row in rows]
    return list(enumerate(rows, 1)), say("read.from_zero", rows=rows)


def read_squares(n: int, text: str) -> list[Square]:
    """Squares named like `r2c1 r4c2`, in the order given."""
    text = _tidied(text)
    if leftover := re.sub(_SEPARATORS + "|-", " ", _NAMED.sub(" ", text)).split():
        raise Refusal("board_word", value=leftover[0][:20])
    named = [(int(c1 or c2), int(r1 or r2)) for r1, c1, c2, r2 in _NAMED.findall(text)]
    if len(queens := list(dict.fromkeys(named))) > MOST_QUEENS:
        raise Refusal("too_many_queens", most=MOST_QUEENS)
    on_board(n, queens)
    return queens


def _tidied(text: str) -> str:
    if len(text) > _LONGEST:
        raise Refusal("board_too_long", most=_LONGEST)
    if word := next(filter(has_raised_digits, text.split()), None):
        raise Refusal("board_word", value=word[:20])
    return tidy(text)


def _numbers(n: int, text: str) -> list[int]:
    words = re.sub(_SEPARATORS, " ", text).split()
    if not words:
        raise Refusal("board_empty")
    for word in words:
        if not word.isdecimal():
            raise Refusal("board_word", value=word[:20])
    # In (1,2) (2,4) and in 1-2 2-4, the gaps within pairs differ from those between them.
    gaps = [gap.strip() for gap in re.findall(r"(?<=\d)\D+(?=\d)", text)]
    if len(gaps) > 1 and len(gaps) % 2 and set(gaps[::2]).isdisjoint(gaps[1::2]):
        raise Refusal("board_pairs")
    if len(words) == 1 and len(words[0]) > 1 and n > 1:
        if n > 10 or (n == 10 and len(words[0]) != n):
            raise Refusal("board_run_on", n=n)
        words = list(words[0])
    return [int(word) for word in words]
