"""All that a store must do. It knows no rule of a class, only what has to happen in one piece."""

from collections.abc import Set
from typing import Literal, Protocol

from .records import Answer, Asked, Room

Outcome = Literal["saved", "closed", "full"]


class Store(Protocol):
    """A write returns once it is on disk. Failures are refusals whose codes start `storage_`."""

    def load(self, code: str) -> Room | None: ...

    def save(self, room: Room) -> bool:
        """Store the room and its question, if the stored `seq` is one less (none, for seq 1)."""

    def delete(self, code: str) -> None: ...

    def count_rooms(self) -> int: ...

    def expired(self, now: int) -> list[str]: ...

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

    def report_present(self, code: str, members: Set[str]) -> None:
        """Tell other processes who is connected to this one. They forget it within seconds."""

    def present_elsewhere(self, code: str) -> set[str]: ...
