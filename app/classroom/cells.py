"""What is behind a cell of the grid: a board or a program. None of it holds the student's name."""

from msgspec import Struct

from ..practice.questions import Question
from ..practice.work import Review, review
from ..refusal import Refusal
from ..search.squares import Square
from ..search.strategies import STRATEGIES
from ..timeline.frames import Frame
from .anonymous import without_name
from .codes import digest
from .marking import as_practice
from .records import ProgramVerdict, Room
from .state import Reveal, figures, frame_at
from .store import Store
from .stored_questions import reworded, search_of
from .tasks import task_named


class CellName(Struct, omit_defaults=True):
    """A student's work on a task, or a question with one student's answer or everyone's."""

    student: str | None = None
    task: str | None = None
    question: int | None = None
    mistake: int | None = None  # which of a task's mistakes to show, and not the present board


class OpenedQuestion(Struct, tag_field="kind", tag="question"):
    n: int
    by_rows: bool
    question: Question
    frame: Frame | None  # None if the board that it was asked on was not stored
    reveal: Reveal | None  # None while it still takes answers
    picks: tuple[Square, ...] | None


class OpenedPractice(Struct, tag_field="kind", tag="practice"):
    review: Review


class OpenedProgram(Struct, tag_field="kind", tag="program"):
    program: str
    unsigned: str  # the same, for the projector
    digest: str
    judged: ProgramVerdict | None


class Opened(Struct):
    content: OpenedQuestion | OpenedPractice | OpenedProgram


def opened(store: Store, room: Room, cell: CellName) -> Opened:
    if cell.question is not None:
        return Opened(_question(store, room, cell.question, cell.student))
    task, member = task_named(cell.task or ""), cell.student or ""
    student, work = store.student(room.code, member), store.work(room.code, member, task.name)
    if not (student and work and (mark := student.marks.get(task.name))):
        raise Refusal("no_work")
    if task.kind != "code":
        return Opened(OpenedPractice(review(as_practice(task, work))))
    unsigned = without_name(work.program, student.name or _name_beside_answers(store, room, member))
    # A new program may have arrived between the two reads, and the mark is then the old one's.
    own_digest = digest(work.program)
    judged = mark.judged if mark.digest == own_digest else None
    return Opened(OpenedProgram(work.program, unsigned, own_digest, judged))


def _name_beside_answers(store: Store, room: Room, member: str) -> str:
    """The latest, which is the one that the grid shows."""
    answers = (store.answer(room.code, number, member) for number in range(room.questions, 0, -1))
    return next((answer.name for answer in answers if answer and answer.name), "")


def _question(store: Store, room: Room, number: int, member: str | None) -> OpenedQuestion:
    if not (asked := next((it for it in store.questions(room.code) if it.id == number), None)):
        raise Refusal("no_work")
    answers, search = store.answers(room.code, number), search_of(asked, room)
    asked = reworded(asked, search)
    return OpenedQuestion(
        asked.n,
        STRATEGIES[asked.algo].by_rows,
        asked.question,
        frame_at(search, asked.question.step) if search else None,
        None if room.open_question == number else figures(asked.truth, answers.values()),
        answers[member].squares if member in answers else None,
    )
