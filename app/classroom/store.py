"""All that a store must do. It knows no rule of a class, only what has to happen in one piece."""

from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from ..refusal import Refusal
from .records import Answer, Asked, Room, Setup, Student, Submission

Outcome = Literal["saved", "closed", "full", "stale"]


class Update(NamedTuple):
    """A student as they now are, with the work that their new marks come from."""

    member: str
    student: Student
    work: Sequence[Submission] = ()


class DamagedStore(Refusal):
    """Anyone may be told this. The file's place is only for whoever runs the server."""

    def __init__(self, path: Path) -> None:
        super().__init__("storage_damaged")
        self.path = path

    def for_owner(self) -> Refusal:
        return Refusal("storage_file_damaged", path=str(self.path))


class Store(Protocol):
    """A write returns once it is on disk. Failures are refusals whose codes start `storage_`."""

    def load(self, code: str) -> Room | None: ...

    def save(self, room: Room, setup: Setup | None = None) -> bool:
        """Store the room and its question, if the stored `seq` is one less (none, for seq 1)."""

    def setup(self, code: str) -> Setup: ...

    def delete(self, code: str) -> None: ...

    def scrub(self) -> None:
        """Clear the files of what was deleted, and of the address digests that were once kept.

        This is called now and then, and makes up for what `delete` could not do at the time.
        """

    def count_rooms(self) -> int: ...

    def codes(self) -> list[str]: ...

    def expired(self, now: int) -> list[str]: ...

    def grace_used(self) -> dict[str, float]:
        """For each class that awaits erasure, the seconds that it has waited."""

    def save_grace_used(self, seconds: Mapping[str, float]) -> None: ...

    def questions(self, code: str) -> list[Asked]:
        """In the order asked."""

    def save_answer(
        self, code: str, question: int, member: str, answer: Answer | None, most: int
    ) -> Outcome:
        """Store it if the question is open, and fewer than `most` other members have answered.

        With None, remove this member's answer to the open question.
        """

    def answer(self, code: str, question: int, member: str) -> Answer | None: ...

    def answers(self, code: str, question: int) -> dict[str, Answer]: ...

    def count_answers(self, code: str, question: int) -> int: ...

    def save_students(self, code: str, updates: Sequence[Update], most: int) -> list[Outcome]:
        """Store each in one piece, and with one wait for the disk.

        One is `stale` unless the stored `seq` is one less, and `closed` if the class is gone.
        """

    def student(self, code: str, member: str) -> Student | None: ...

    def students(self, code: str) -> dict[str, Student]: ...

    def work(self, code: str, member: str, task: str) -> Submission | None: ...

    def report_present(self, code: str, members: Set[str]) -> None:
        """Tell other processes who is connected to this one. They forget it within seconds."""

    def present_elsewhere(self, code: str) -> set[str]: ...
