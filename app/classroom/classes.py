"""The classes of a server: starting, changing and answering them, in any store."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from time import time
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..practice.questions import read_answer
from ..refusal import Refusal
from ..search.squares import Square
from ..timeline.waiting import shared
from .actions import steered
from .codes import codes_for, digest, new_key, read_code
from .records import Answer, Room, Screen, Setup
from .state import ClassState, state_of
from .store import Store

LONGEST_NAME = 40
_DAY = 86_400


class ClassSummary(Struct):
    ended: bool
    questions: int
    answers: int
    created: int
    expires: int
    students: int  # who gave a name or did a task
    setup: Setup


class Classes:
    def __init__(
        self, store: Store, retention_days: int, most_classes: int, most_members: int
    ) -> None:
        self.store = store
        self.retention_days = retention_days
        self.most_classes, self.most_members = most_classes, most_members
        per_change = shared(200, key=lambda room: (room.key_digest, room.seq))
        self.state: Callable[[Room], ClassState] = per_change(lambda room: state_of(room, store))

    def create(self, fields: Mapping[str, Any], attempt: str | None = None) -> tuple[Room, str]:
        """A new class, and its teacher's key. The same `attempt` again gives the same class."""
        screen, key = steered(Screen(), fields), new_key(attempt)
        codes = codes_for(key)
        while True:
            code = next(codes)
            if not self.store.load(code):
                if self.store.count_rooms() >= self.most_classes:
                    raise Refusal("too_many_classes", most=self.most_classes)
                self.store.save(Room(code, digest(key), int(time()), self._expiry(), screen))
            if (room := self.find(code)) and room.has_key(key):
                return room, key

    def find(self, typed_code: str) -> Room | None:
        room = self._load(typed_code)
        return room if room and room.expires > time() else None

    def has_expired_with(self, typed_code: str, key: str) -> bool:
        """Whether this key is to a class that is only expired, and so may yet come back."""
        room = self._load(typed_code)
        return bool(room and room.has_key(key) and room.expires <= time())

    def all(self) -> list[Room]:
        """The newest first."""
        rooms = filter(None, map(self.find, self.store.codes()))
        return sorted(rooms, key=lambda room: (-room.created, room.code))

    def reload(self, code: str) -> Room:
        if not (room := self.find(code)):
            raise Refusal("no_class")
        return room

    def change(
        self,
        room: Room,
        action: Callable[[Room], Room] = lambda room: room,
        set_up: Callable[[Setup], Setup] | None = None,
    ) -> Room:
        """Act, and store the result. If another writer came first, act again on theirs."""
        while True:
            changed = replace(action(room), seq=room.seq + 1, expires=self._expiry())
            if self.store.save(changed, set_up(self.store.setup(room.code)) if set_up else None):
                return changed
            room = self.reload(room.code)

    def rekey(self, room: Room, key: str) -> Room:
        """Make this the class's only key."""
        return self.change(room, lambda room: replace(room, key_digest=digest(key)))

    def answer(
        self, room: Room, question: int, member: str, squares: Iterable[Square] | None, name: str
    ) -> Answer | None:
        """Store a member's answer in place of any earlier one. With `squares` None, withdraw it."""
        if room.ended:
            raise Refusal("class_ended")
        if not room.asked or room.asked.id != question:
            raise Refusal("no_question")
        asked, answer = room.asked, None
        if squares is not None:
            chosen = read_answer(asked.n, asked.question, squares, asked.truth)
            answer = Answer(chosen, read_name(name))
        outcome = self.store.save_answer(room.code, question, member, answer, self.most_members)
        if outcome == "closed":
            raise Refusal("no_question")
        if outcome == "full":
            raise Refusal("class_full", most=self.most_members)
        return answer

    def answer_of(self, room: Room, member: str) -> Answer | None:
        return self.store.answer(room.code, room.asked.id, member) if room.asked else None

    def answered(self, room: Room) -> int:
        return self.store.count_answers(room.code, room.asked.id) if room.asked else 0

    def summary(self, room: Room) -> ClassSummary:
        ids = range(1, room.questions + 1)
        answers = sum(self.store.count_answers(room.code, each) for each in ids)
        students = sum(bool(it.name or it.marks) for it in self.store.students(room.code).values())
        setup = self.store.setup(room.code)
        return ClassSummary(
            room.ended, room.questions, answers, room.created, room.expires, students, setup
        )

    def _load(self, typed_code: str) -> Room | None:
        code = read_code(typed_code)
        return self.store.load(code) if code else None

    def _expiry(self) -> int:
        return int(time()) + self.retention_days * _DAY


def read_name(typed: str) -> str:
    """The name on one line, without control characters."""
    name = "".join(" " if unicodedata.category(char) == "Cc" else char for char in typed)
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    return name
