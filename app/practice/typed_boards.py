"""Boards as students type or paste them. `outputs` reads them; this says how, or why it cannot."""

import re

from ..outputs import read
from ..outputs.boards import Board
from ..outputs.pieces import Pair, pieces_of
from ..outputs.puzzle import flaw
from ..outputs.reading import tidied
from ..refusal import Refusal
from ..search.scene import Say, say
from ..search.squares import Square
from ..search.strategies import on_board
from ..typed import has_raised_digits, tidy
from .free_play import MOST_QUEENS

_LONGEST = 20_000  # characters, which hold all 92 grids of N = 8
_LONGEST_SQUARES = 1_000
_SEPARATORS = r"[\s,;、。()\[\]{}【】「」'\"“”‘’|]+|\.(?!\d)|(?<=\d)-"
_NAMED = re.compile(r"r\s*(\d+)\s*c\s*(\d+)|c\s*(\d+)\s*r\s*(\d+)")


def read_board(n: int, text: str, by_rows: bool = False) -> tuple[list[Square], Say]:
    """The queens, and sentences that say how the text was read.

    A list gives the row of each column's queen, or with `by_rows` the column of each row's.
    Of several boards, the first that is no solution is the one to look at.
    """
    _check(text, _LONGEST)
    wording = "_by_rows" if by_rows else ""  # of the sentences about a list
    boards = _boards(n, text, wording)
    at = next((at for at, board in enumerate(boards) if flaw(n, board.queens)), None)
    board = boards[at or 0]
    queens = list(dict.fromkeys(board.queens))
    form = board.form.partition(" ")[0]
    if is_list := form in ("list", "digits"):
        queens = queens if by_rows else [(row, col) for col, row in queens]
    _fit(n, queens)
    if is_list:
        line_of = {row: col for col, row in board.queens}
        numbers = ", ".join(str(line_of.get(line, "–")) for line in range(1, n + 1))
        how = say(f"read.from_{'one' if board.origin else 'zero'}{wording}", rows=f"[{numbers}]")
    else:
        form = "pairs" if form == "loose" else form
        how = say(f"read.{form}", count=len(queens), origin=board.origin)
    if len(boards) > 1:
        lead = "read.all_solve" if at is None else "read.first_flawed"
        how = Say([lead, *how.keys], how.values | {"boards": len(boards), "board": (at or 0) + 1})
    return queens, how


def read_squares(n: int, text: str) -> list[Square]:
    """Squares named like `r2c1 r4c2`, in the order given, as links name them."""
    _check(text, _LONGEST_SQUARES)
    text = tidy(text)
    if leftover := re.sub(_SEPARATORS + "|-", " ", _NAMED.sub(" ", text)).split():
        raise Refusal("board_word", value=leftover[0][:20])
    named = [(int(c1 or c2), int(r1 or r2)) for r1, c1, c2, r2 in _NAMED.findall(text)]
    return _fit(n, list(dict.fromkeys(named)))


def _check(text: str, longest: int) -> None:
    if len(text) > longest:
        raise Refusal("board_too_long", most=longest)
    if word := next(filter(has_raised_digits, text.split()), None):
        raise Refusal("board_word", value=word[:20])


def _fit(n: int, queens: list[Square]) -> list[Square]:
    if len(queens) > MOST_QUEENS:
        raise Refusal("too_many_queens", most=MOST_QUEENS)
    on_board(n, queens)
    return queens


def _boards(n: int, text: str, wording: str) -> list[Board]:
    plain = re.sub(r"^[a-z_]+\s*=|^\d+[.):] (?=\d+\s)", "", tidy(text).replace("−", "-"))
    if _NAMED.match(plain.lstrip("([{ ")) and "\n" not in plain:
        return [Board(tuple(read_squares(n, plain)), "named")]
    words = re.sub(_SEPARATORS, " ", plain).split()
    if not words and len(plain) < n * n:
        raise Refusal(f"board_empty{wording}")
    if len(words) == 1 and words[0].isdecimal() and len(words[0]) > 1 and n > 10:
        raise Refusal("board_run_on", n=n)
    # In (1,2) (2,4) and in 1-2 2-4, the gaps within pairs differ from those between them.
    gaps = [gap.strip() for gap in re.findall(r"(?<=\d)\D+(?=\d)", plain.replace(" -1", " 1"))]
    are_pairs = n > 2 and len(gaps) > 1 and len(gaps) % 2 and set(gaps[::2]).isdisjoint(gaps[1::2])
    are_numbers = bool(words) and all(re.fullmatch(r"-1|\d{1,9}", word) for word in words)
    is_square = n > 2 and re.fullmatch(r"\(\d+, ?\d+\)", plain)
    are_short = len(words) == 1 or all(len(word) < max(n, 3) for word in words)
    if are_numbers and are_short and len(words) <= n + 1 and not (are_pairs or is_square):
        # One list, however it is spread over lines. Here a person can be told what is amiss.
        text = str(_one_list(n, words, wording))
    reading = read(text, n)
    if reading.boards and not reading.unread:
        return reading.boards
    # In an output a lone square is a remark, but here it is a board with one queen.
    match pieces_of(tidied(text).strip(), n):
        case (Pair(row, col, form),):
            return [Board(((col, row),), form)]
    if reading.unread or "\n" in plain:
        raise Refusal("board_unread", n=n)
    if are_numbers:
        raise Refusal(f"board_length{wording}", count=len(words), n=n)
    odd = next((word for word in words if not word.isdecimal()), plain)
    raise Refusal("board_word", value=odd[:20])


def _one_list(n: int, words: list[str], wording: str) -> list[int]:
    is_run_on = len(words) == 1 < n and words[0].isdecimal()
    numbers = [int(word) for word in (words[0] if is_run_on else words)]
    if len(numbers) == n + 1 and numbers[0] <= 0 and all(numbers[1:]):
        numbers = numbers[1:]  # as the code panel shows `result`, whose entry 0 is not used
    if len(numbers) != n:
        raise Refusal(f"board_length{wording}", count=len(numbers), n=n)
    if max(numbers) > n:
        raise Refusal(f"board_row{wording}", value=str(max(numbers)), n=n)
    if 0 in numbers and n in numbers:
        raise Refusal("board_zero", n=n)
    return numbers
