"""Everything that a text says about boards of one size."""

import re
import unicodedata
from collections import Counter

from msgspec import Struct

from ..timeline.waiting import pause
from .boards import Board, assemble
from .layouts import with_blanks_as_dots, with_numbers_side_by_side
from .pieces import Piece, Words, pieces_of
from .puzzle import LARGEST_COUNTED, solution_count
from .remarks import Count, Note, Remark, is_denial, remark_of
from .tables import with_table_in_words

# Colours for a terminal, marks with no width, and the selectors that make a symbol an emoji.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;?]*[a-zA-Z]|[\x00\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"
)
_PLAIN = str.maketrans("【】「」、。“”‘’│┃║−–", "[][], \"\"''|||--")
_NUMBER_A_LINE = re.compile(r"\[[ \r]*+\n[-\d,\s]*+\]")  # as JSON is indented
_NUMPY = re.compile(r"np\.\w+\((-?\d+)\)")


# An answer has a few different lines for each solution. Far more than that are a log of the
# search, or wrong boards without end, and then its beginning and its end say all that it can.
_SPARE_LINES = 5_000
_LAST_LINES = 500


class Reading(Struct, frozen=True):
    boards: list[Board]
    counts: list[Count]
    sizes: list[int]  # each N that the words name
    notes: Counter[Note]  # on how many lines each is made
    unread: int  # pieces that look like part of a board, but fit none
    ends_denying: bool  # its last words, and no others, say that there is no solution


def tidied(text: str) -> str:
    """Without letter case, full-width forms and whatever a terminal would not show."""
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    text = _NUMPY.sub(r"\1", text.casefold())
    return _NUMBER_A_LINE.sub(lambda numbers: " ".join(numbers[0].split()), text)


def read(text: str, n: int) -> Reading:
    lines = with_table_in_words(tidied(text)).splitlines()
    pieces = _pieces(with_numbers_side_by_side(with_blanks_as_dots(lines, n), n), n)
    remarks: dict[Words, Remark] = {}
    counts: list[Count] = []
    sizes: list[int] = []
    notes: Counter[Note] = Counter()
    for words in pieces:
        if isinstance(words, Words):
            if words not in remarks:
                pause()
                remarks[words] = remark_of(*words)
            remark = remarks[words]
            if remark.n:
                sizes.append(remark.n)
            counts += (count._replace(n=sizes[-1] if sizes else None) for count in remark.counts)
            for note in remark.notes:
                notes[note] += 1
    boards, unread = assemble(pieces, n)
    last = next((piece for piece in reversed(pieces) if piece != "gap"), None)
    denies = isinstance(last, Words) and is_denial(last.text) and notes["no_solution"] == 1
    return Reading(boards, counts, list(dict.fromkeys(sizes)), notes, unread, denies)


def _pieces(lines: list[str], n: int) -> list[Piece]:
    """A long output repeats few lines, so each different one is cut only once."""
    known: dict[str, tuple[Piece, ...]] = {}
    pieces: list[Piece] = []
    for at, line in enumerate(lines):
        if line not in known:
            if len(known) > _SPARE_LINES and at < len(lines) - _LAST_LINES:
                solutions = solution_count(min(n, LARGEST_COUNTED)) or 0
                if len(known) > _SPARE_LINES + 4 * solutions:
                    skipped: list[Piece] = ["unread"] * _LAST_LINES
                    return pieces + skipped + _pieces(lines[-_LAST_LINES:], n)
            pause()
            known[line] = pieces_of(line, n)
        pieces += known[line]
    return pieces
