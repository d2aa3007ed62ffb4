"""A class's answers as a CSV file, one row for each."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from ..practice.questions import is_right
from ..search.squares import Square
from ..timeline.waiting import pause
from ..translations import catalog
from .records import Room
from .spreadsheet import as_text, spreadsheet
from .store import Store

_COLUMNS = ("question", "asked", "n", "algo", "step", "kind")
_ANSWER_COLUMNS = ("student", "name", "answer", "truth", "right")


def filename(room: Room) -> str:
    return f"queenstep-{datetime.fromtimestamp(room.created, UTC):%Y-%m-%d}-{room.code}.csv"


def as_csv(room: Room, store: Store, lang: str) -> str:
    return spreadsheet(_rows(room, store, catalog(lang)))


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
