"""A class's marks as a CSV file, one row for each student."""

from collections.abc import Iterator
from datetime import datetime, tzinfo

from ..timeline.waiting import pause
from ..translations import catalog, sentence
from .records import Mark, Room
from .register import Person, Register, read_register
from .spreadsheet import as_text, spreadsheet
from .store import Store
from .tasks import Task

# Each number has a column of its own, since a spreadsheet would read 5/8 as a date.
_PRACTICE_COLUMNS = ("best", "answered", "done", "first", "attempts")
_PROGRAM_COLUMNS = ("verdict", "line", "hand_ins")


def filename(room: Room, zone: tzinfo | None) -> str:
    return f"queenstep-{datetime.fromtimestamp(room.created, zone):%Y-%m-%d}-{room.code}-grades.csv"


def as_csv(room: Room, store: Store, lang: str, zone: tzinfo | None) -> str:
    """With `zone` None, times are this computer's."""
    return spreadsheet(_rows(read_register(store, room), lang, zone))


def _rows(register: Register, lang: str, zone: tzinfo | None) -> Iterator[list[object]]:
    words = catalog(lang)
    yield [
        words["csv.student"],
        words["csv.name"],
        *(words[f"grades.questions_{column}"] for column in ("right", "answered", "asked")),
        *(heading for task in register.tasks for heading in _headings(task, lang)),
        words["grades.other"],
        words["grades.last"],
    ]
    # A question that nobody answered was a show of hands, or was changed for another.
    asked = sum(bool(each.answers) for each in register.questions)
    for person in register.people:
        pause()
        answered = [each for each in register.questions if person.member in each.answers]
        if not (person.name or person.marks or answered):
            continue  # someone who only looked on
        times = [each.asked.at for each in answered] + [it.received for it in person.marks.values()]
        yield [
            person.number,
            as_text(person.name),
            sum(each.right[person.member] for each in answered),
            len(answered),
            asked,
            *(cell for task in register.tasks for cell in _cells(task, person, words)),
            len(register.other_tasks(person)),
            f"{datetime.fromtimestamp(max(times), zone):%Y-%m-%d %H:%M:%S}" if times else "",
        ]


def _columns(task: Task) -> tuple[str, ...]:
    return _PROGRAM_COLUMNS if task.kind == "code" else _PRACTICE_COLUMNS


def _headings(task: Task, lang: str) -> list[str]:
    title = sentence(lang, f"task.{task.kind}", n=task.n, seed=str(task.seed))
    return [sentence(lang, f"grades.{column}", task=title) for column in _columns(task)]


def _cells(task: Task, person: Person, words: dict[str, str]) -> list[object]:
    if not (mark := person.marks.get(task.name)):
        return [""] * len(_columns(task))
    if not mark.best:
        return _program_cells(mark, words)
    done = words["csv.yes" if mark.best.done else "csv.no"]
    first = mark.first.right if mark.first else ""
    return [mark.best.right, mark.best.answered, done, first, mark.attempt]


def _program_cells(mark: Mark, words: dict[str, str]) -> list[object]:
    verdict, line = (mark.judged.verdict, mark.judged.line) if mark.judged else ("unrun", None)
    return [words[f"grid.verdict_{verdict}"], line or "", mark.attempt]
