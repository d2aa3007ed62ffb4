"""What is stored of a class, as JSON in either store. A change of meaning needs a new FORMAT."""

from hmac import compare_digest
from typing import Literal

from msgspec import Struct

from ..practice.questions import Question, Truth
from ..search.board import Search
from ..search.squares import Square
from ..search.strategies import plan
from .codes import digest

FORMAT = 1

View = Literal["watch", "try", "solutions", "compare", "code"]
Mode = Literal["free", "be", "quiz"]


class Screen(Struct, frozen=True):
    """What the teacher shows."""

    view: View = "watch"
    n: int = 4
    algo: str = "mark"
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
