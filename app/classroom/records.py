"""What is stored of a class, as JSON in either store. A change of meaning needs a new FORMAT.

Format 2 adds `Setup`, `Student` and `Submission`, as records of their own. A process of format 1
may still be running beside this one, and would drop any new field from a `Room` that it saved.
"""

from hmac import compare_digest
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..outputs.verdict import Judgement
from ..practice.questions import Question, Truth
from ..practice.work import LATEST_START, MOST_ANSWERS, Squares
from ..search.board import Search
from ..search.scene import Say
from ..search.squares import Square
from ..search.strategies import DEFAULT_ALGO, plan
from .codes import digest

FORMAT = 2

View = Literal["watch", "try", "solutions", "compare", "code"]
Mode = Literal["free", "be", "quiz"]


class Screen(Struct, frozen=True):
    """What the teacher shows."""

    view: View = "watch"
    n: int = 4
    algo: str = DEFAULT_ALGO
    step: int = 0
    playing: bool = False
    speed: float = 2
    seed: int | None = None
    given: tuple[Square, ...] = ()
    mode: Mode = "free"
    quiz: int = 1
    rival: str | None = None
    work: int = 0
    solution: int = 1
    grouped: bool = False
    recall: int = 0

    @property
    def search(self) -> Search:
        return plan(self.n, self.algo, self.given, self.seed)


class Asked(Struct, frozen=True):
    id: int  # from 1 in each class
    at: int  # Unix seconds, like every time here
    n: int
    algo: str
    question: Question
    truth: Truth
    revealed: bool = False
    given: tuple[Square, ...] | None = None  # None if it was stored in format 1, which had none


class Answer(Struct, frozen=True, omit_defaults=True):
    squares: tuple[Square, ...]
    name: str = ""


class Room(Struct, frozen=True):
    code: str
    key_digest: str
    created: int
    expires: int
    screen: Screen
    seq: int = 1
    questions: int = 0  # how many have been asked
    asked: Asked | None = None  # the question on the screen
    ended: bool = False
    # Format 1 requires this field. It could give away the teacher's address, so it is left empty.
    network_digest: str = ""

    @property
    def open_question(self) -> int:
        """The id of the question that takes answers, or 0."""
        return self.asked.id if self.asked and not self.asked.revealed else 0

    def has_key(self, key: str) -> bool:
        return compare_digest(digest(key), self.key_digest)


class Setup(Struct, frozen=True):
    """What the teacher has asked of the class."""

    names: bool = False  # whether students give a name on joining
    homework: tuple[str, ...] = ()  # every task that has been set
    collecting: bool = False  # whether homework is still taken by link


class Submission(Struct, frozen=True, omit_defaults=True):
    """One attempt at one task: the answers given in it, or a program."""

    task: str
    attempt: Annotated[int, Meta(ge=1, le=1_000_000)]
    start: Annotated[int, Meta(ge=0, le=LATEST_START)] = (
        0  # the step at which Be the algorithm began
    )
    answers: Annotated[list[Squares], Meta(max_length=MOST_ANSWERS)] = []
    program: str = ""


class Score(Struct, frozen=True):
    right: int
    answered: int
    done: bool


class ProgramVerdict(Struct, frozen=True):
    """What the teacher's page found when it ran a program."""

    verdict: Judgement
    line: int | None
    say: list[Say]


class Mark(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a student's work on one task comes to. The grid reads these, and not the work."""

    attempt: int  # the latest
    length: int  # how many answers that attempt has
    size: int  # bytes that it takes in the store
    received: int
    # For the quiz and Be the algorithm.
    latest: Score | None = None
    first: Score | None = None
    best: Score | None = None
    stuck: bool = False
    mistakes: dict[str, int] = {}  # how often each kind was made in the latest attempt
    # For a program.
    digest: str | None = None
    judged: ProgramVerdict | None = None


class Student(Struct, frozen=True):
    joined: float
    seq: int = 0  # rises by one with each change, as a room's does
    name: str = ""
    marks: dict[str, Mark] = {}  # by task
