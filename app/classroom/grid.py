"""The teacher's grid of students by tasks, sent as the rows that have changed."""

from collections import Counter
from collections.abc import Set
from secrets import token_hex
from time import time

from msgspec import Struct

from ..outputs.verdict import Judgement
from ..timeline.waiting import pause
from .marking import kind_of_fault
from .records import Mark, Room, Score
from .register import Answered, Person, Register, read_register
from .store import Store
from .tasks import Task

IDLE = 180  # seconds without a move, after which a student who is present counts as stuck
_RIGHT, _WRONG, _UNANSWERED = "r", "w", "-"


class Commonest(Struct):
    mistake: str  # a key in the translations
    students: int


class QuestionColumn(Struct):
    id: int
    is_open: bool
    answered: int
    right: int
    commonest: Commonest | None


class TaskColumn(Struct):
    task: Task
    is_homework: bool
    begun: int
    done: int  # who have finished it, or whose program is right
    commonest: Commonest | None


class Cell(Struct, omit_defaults=True):
    attempt: int
    latest: Score | None = None
    best: Score | None = None
    stuck: bool = False
    mistake: str | None = None
    digest: str | None = None
    verdict: Judgement | None = None  # None until the teacher's page has run the program


class GridRow(Struct):
    student: str
    number: int
    name: str
    present: bool
    answers: str  # a letter for each question: `r` right, `w` wrong, `-` not answered
    cells: dict[str, Cell]  # by task


class Grid(Struct):
    stamp: str  # to send back as `since`
    is_whole: bool  # if not, `rows` holds only those that have changed
    questions: list[QuestionColumn]
    tasks: list[TaskColumn]
    rows: list[GridRow]


class GridReader:
    """Remembers what one page was last sent."""

    def __init__(self) -> None:
        self._stamp, self._of_class = "", ""
        self._register: Register | None = None
        self._rows: dict[str, GridRow] = {}

    def read(self, store: Store, room: Room, present: Set[str], since: str | None) -> Grid:
        goes_on = (since, room.code) == (self._stamp, self._of_class)
        register = read_register(store, room, self._register if goes_on else None)
        rows = [_row(person, register, person.member in present) for person in register.people]
        sent = self._rows if goes_on else {}
        grid = Grid(
            token_hex(8),
            not goes_on,
            [_question_column(question) for question in register.questions],
            [_task_column(task, register, rows) for task in register.tasks],
            [row for row in rows if sent.get(row.student) != row],
        )
        self._stamp, self._of_class, self._register = grid.stamp, room.code, register
        self._rows = {row.student: row for row in rows}
        return grid


def _row(person: Person, register: Register, is_present: bool) -> GridRow:
    pause()
    letters = {True: _RIGHT, False: _WRONG, None: _UNANSWERED}
    answers = "".join(letters[each.right.get(person.member)] for each in register.questions)
    last_move = max((mark.received for mark in person.marks.values()), default=0)
    is_idle = is_present and time() - last_move > IDLE
    cells = {name: _cell(mark, last_move, is_idle) for name, mark in person.marks.items()}
    return GridRow(person.member, person.number, person.name, is_present, answers, cells)


def _cell(mark: Mark, last_move: int, is_idle: bool) -> Cell:
    if not mark.latest:
        judged = mark.judged
        verdict, fault = (judged.verdict, kind_of_fault(judged)) if judged else (None, None)
        return Cell(mark.attempt, digest=mark.digest, verdict=verdict, mistake=fault)
    # A student who has gone on to another task is no longer stuck on this one.
    is_at_it = not mark.latest.done and mark.received == last_move
    usual = max(mark.mistakes, key=mark.mistakes.__getitem__, default=None)
    return Cell(mark.attempt, mark.latest, mark.best, is_at_it and (mark.stuck or is_idle), usual)


def _question_column(question: Answered) -> QuestionColumn:
    answered, right = len(question.answers), sum(question.right.values())
    commonest = _commonest(question.mistakes)
    return QuestionColumn(question.asked.id, question.is_open, answered, right, commonest)


def _task_column(task: Task, register: Register, rows: list[GridRow]) -> TaskColumn:
    cells = [row.cells[task.name] for row in rows if task.name in row.cells]
    done = sum(
        cell.verdict == "right" or any(it and it.done for it in (cell.best, cell.latest))
        for cell in cells
    )
    if task.kind == "code":
        mistakes = Counter(cell.mistake for cell in cells if cell.mistake)
    else:  # Students are counted, so that one who keeps guessing does not decide it.
        marks = (it.marks[task.name] for it in register.people if task.name in it.marks)
        mistakes = Counter(kind for mark in marks for kind in mark.mistakes)
    return TaskColumn(task, task.name in register.homework, len(cells), done, _commonest(mistakes))


def _commonest(mistakes: Counter[str]) -> Commonest | None:
    if not mistakes:
        return None
    return Commonest(*min(mistakes.items(), key=lambda each: (-each[1], each[0])))
