"""A class's answers as a CSV file, one row for each."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from ..practice.questions import is_right
from ..search.squares import Square
from ..timeline.waiting import pause
from ..translations import catalog
from .records import Room
from .store import Store

_COLUMNS = ("question", "asked", "n", "algo", "step", "kind")
_ANSWER_COLUMNS = ("student", "name", "answer", "truth", "right")
_BOM = "\ufeff"  # without it Excel reads UTF-8 in the system's code page
# Words that a spreadsheet would turn into a truth value or a date, such as "May 5".
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE
)


def filename(room: Room) -> str:
    return f"queenstep-{datetime.fromtimestamp(room.created, UTC):%Y-%m-%d}-{room.code}.csv"


def as_csv(room: Room, store: Store, lang: str) -> str:
    text = io.StringIO()
    plain, quoted = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in _rows(room, store, catalog(lang)):
        # LibreOffice also splits at a semicolon that is not in quotes.
        (quoted if ";" in str(row) else plain).writerow(row)
    return _BOM + text.getvalue()


def as_text(name: str) -> str:
    """With an apostrophe first, if a spreadsheet might take it for a formula, number or date."""
    is_plain = not name or (name[0].isalpha() and not _NOT_TEXT.fullmatch(name))
    # Where the list separator is a semicolon, what follows one would start a cell of its own.
    return re.sub(r";(?=[\s\"]*[-+=@])", ";'", name if is_plain else f"'{name}")


def _rows(room: Room, store: Store, words: dict[str, str]) -> Iterator[list[object]]:
    def squares(chosen: Iterable[Square]) -> str:
        return " ".join(f"r{row}c{col}" for col, row in chosen) or words["csv.none"]

    yield [words[f"csv.{column}"] for column in _COLUMNS + _ANSWER_COLUMNS]
    students: dict[str, int] = {}  # numbered, since their ids stay secret
    for asked in store.questions(room.code):
        about: list[object] = [
            asked.id,
            f"{datetime.fromtimestamp(asked.at, UTC):%Y-%m-%d %H:%M:%S}",
            asked.n,
            words.get(f"algo.{asked.algo}", asked.algo),
            asked.question.step,
            words[f"csv.{asked.question.kind}"],
        ]
        truth, answers = squares(asked.truth.squares), store.answers(room.code, asked.id)
        if not answers:
            yield [*about, "", "", "", truth, ""]
        for member in sorted(answers):
            students.setdefault(member, len(students) + 1)
        for member in sorted(answers, key=students.__getitem__):
            pause()
            name, chosen = as_text(answers[member].name), answers[member].squares
            right = words["csv.yes" if is_right(asked.truth, chosen) else "csv.no"]
            yield [*about, students[member], name, squares(chosen), truth, right]
