"""Everything that a text says about boards of one size."""

import re
import unicodedata
from collections import Counter

from msgspec import Struct

from ..timeline.waiting import pause
from .boards import Board, assemble
from .pieces import Piece, Words, pieces_of
from .remarks import Count, Note, Remark, remark_of

# Colours for a terminal, marks with no width, and the selectors that make a symbol an emoji.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;?]*[a-zA-Z]|[\x00\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"
)
_PLAIN = str.maketrans("【】「」、。“”‘’│┃║−–", "[][], \"\"''|||--")
_NUMBER_A_LINE = re.compile(r"\[\s*\n[-\d,\s]*\]")  # as JSON is indented
_NUMPY = re.compile(r"np\.\w+\((-?\d+)\)")


class Reading(Struct, frozen=True):
    boards: list[Board]
    counts: list[Count]
    sizes: list[int]  # each N that the words name
    notes: Counter[Note]  # on how many lines each is made
    unread: int  # pieces that look like part of a board, but fit none


def tidied(text: str) -> str:
    """Without letter case, full-width forms and whatever a terminal would not show."""
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    text = _NUMPY.sub(r"\1", text.casefold())
    return _NUMBER_A_LINE.sub(lambda numbers: " ".join(numbers[0].split()), text)


def read(text: str, n: int) -> Reading:
    # A long output repeats few lines, so each different one is read once.
    known: dict[str, tuple[Piece, ...]] = {}
    pieces: list[Piece] = []
    for line in tidied(text).splitlines():
        if line not in known:
            pause()
            known[line] = pieces_of(line, n)
        pieces += known[line]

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
    return Reading(boards, counts, list(dict.fromkeys(sizes)), notes, unread)
