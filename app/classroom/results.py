"""A class's answers as a CSV file, one row for each."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from ..search.squares import Square
from ..timeline.waiting import pause
from ..translations import catalog
from .records import Room
from .register import read_register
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
    register = read_register(store, room)
    for question in register.questions:
        asked, answers = question.asked, question.answers
        about: list[object] = [
            asked.id,
            f"{datetime.fromtimestamp(asked.at, UTC):%Y-%m-%d %H:%M:%S}",
            asked.n,
            words.get(f"algo.{asked.algo}", asked.algo),
            asked.question.step,
            words[f"csv.{asked.question.kind}"],
        ]
        truth = squares(asked.truth.squares)
        if not answers:
            yield [*about, "", "", "", truth, ""]
        for person in register.people:
            if answer := answers.get(person.member):
                pause()
                name = as_text(person.name if person.gave_name else answer.name)
                right = words["csv.yes" if question.right[person.member] else "csv.no"]
                yield [*about, person.number, name, squares(answer.squares), truth, right]
