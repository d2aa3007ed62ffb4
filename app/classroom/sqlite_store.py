"""Classes in one SQLite file, for one process."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence, Set
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from msgspec import json

from ..refusal import Refusal
from .records import Answer, Asked, Room, Setup, Student, Submission
from .sqlite_file import SqliteFile
from .store import Outcome, Update

FILE_NAME = "classes.sqlite3"
_FORGET_NETWORKS = """
UPDATE rooms SET record = json_set(record, '$.network_digest', '')
WHERE json_valid(record) AND json_extract(record, '$.network_digest') != ''
"""
# Seconds in which writes collect, to share one wait for the disk, during which all else waits too.
# Answers come in a rush and are awaited, whereas work trickles in for a whole lesson.
_GATHER_ANSWERS, _GATHER_WORK = 0.002, 0.04

_T = TypeVar("_T")


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._file = SqliteFile(folder / FILE_NAME)
        self._networks_forgotten = False
        self._unsaved: dict[Future[Any], Callable[[sqlite3.Connection], object]] = {}

    def load(self, code: str) -> Room | None:
        return self._one(Room, "SELECT record FROM rooms WHERE code = ?", code)

    def save(self, room: Room, setup: Setup | None = None) -> bool:
        def write(db: sqlite3.Connection) -> bool:
            stored = db.execute("SELECT seq FROM rooms WHERE code = ?", (room.code,)).fetchone()
            if (stored[0] if stored else 0) != room.seq - 1:
                return False
            db.execute(
                "INSERT INTO rooms VALUES (:code, :seq, :open, :expires, :record) "
                "ON CONFLICT (code) DO UPDATE "
                "SET seq = :seq, open_question = :open, expires = :expires, record = :record",
                {
                    "code": room.code,
                    "seq": room.seq,
                    "open": room.open_question,
                    "expires": room.expires,
                    "record": _text(room),
                },
            )
            if room.asked:
                row = (room.code, room.asked.id, _text(room.asked))
                db.execute("REPLACE INTO questions VALUES (?, ?, ?)", row)
            if setup:
                db.execute("REPLACE INTO setups VALUES (?, ?)", (room.code, _text(setup)))
            return True

        return self._file.transaction(write)

    def setup(self, code: str) -> Setup:
        return self._one(Setup, "SELECT record FROM setups WHERE code = ?", code) or Setup()

    def delete(self, code: str) -> None:
        self._empty_log()  # on a full disk, this makes room for the deletion itself
        self._file.rows("DELETE FROM rooms WHERE code = ?", code)
        self._empty_log()  # and this leaves no copy of the names behind

    def scrub(self) -> None:
        if not self._networks_forgotten:
            self._file.rows(_FORGET_NETWORKS)
            self._networks_forgotten = True
        self._empty_log()

    def count_rooms(self) -> int:
        return int(self._file.rows("SELECT count(*) FROM rooms")[0][0])

    def codes(self) -> list[str]:
        return [code for (code,) in self._file.rows("SELECT code FROM rooms")]

    def expired(self, now: int) -> list[str]:
        return [
            code for (code,) in self._file.rows("SELECT code FROM rooms WHERE expires <= ?", now)
        ]

    def grace_used(self) -> dict[str, float]:
        return dict(self._file.rows("SELECT code, seconds FROM grace"))

    def save_grace_used(self, seconds: Mapping[str, float]) -> None:
        def write(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM grace")
            db.executemany("INSERT INTO grace VALUES (?, ?)", seconds.items())

        self._file.transaction(write)

    def questions(self, code: str) -> list[Asked]:
        rows = self._file.rows("SELECT record FROM questions WHERE code = ? ORDER BY id", code)
        return [self._file.decode(record, Asked) for (record,) in rows]

    def save_answer(
        self, code: str, question: int, member: str, answer: Answer | None, most: int
    ) -> Outcome:
        return self._with_others(
            _GATHER_ANSWERS, lambda db: _write_answer(db, code, question, member, answer, most)
        )

    def answer(self, code: str, question: int, member: str) -> Answer | None:
        query = "SELECT record FROM answers WHERE code = ? AND question = ? AND member = ?"
        return self._one(Answer, query, code, question, member)

    def answers(self, code: str, question: int) -> dict[str, Answer]:
        query = "SELECT member, record FROM answers WHERE code = ? AND question = ?"
        rows = self._file.rows(query, code, question)
        return {member: self._file.decode(record, Answer) for member, record in rows}

    def count_answers(self, code: str, question: int) -> int:
        query = "SELECT count(*) FROM answers WHERE code = ? AND question = ?"
        return int(self._file.rows(query, code, question)[0][0])

    def save_students(self, code: str, updates: Sequence[Update], most: int) -> list[Outcome]:
        return self._with_others(
            _GATHER_WORK, lambda db: [_write_student(db, code, it, most) for it in updates]
        )

    def student(self, code: str, member: str) -> Student | None:
        query = "SELECT record FROM students WHERE code = ? AND member = ?"
        return self._one(Student, query, code, member)

    def students(self, code: str) -> dict[str, Student]:
        rows = self._file.rows("SELECT member, record FROM students WHERE code = ?", code)
        return {member: self._file.decode(record, Student) for member, record in rows}

    def work(self, code: str, member: str, task: str) -> Submission | None:
        query = "SELECT record FROM work WHERE code = ? AND member = ? AND task = ?"
        return self._one(Submission, query, code, member, task)

    def report_present(self, code: str, members: Set[str]) -> None:
        """There is no other process to tell."""

    def present_elsewhere(self, code: str) -> set[str]:
        return set()

    def _one(self, kind: type[_T], query: str, *values: object) -> _T | None:
        rows = self._file.rows(query, *values)
        return self._file.decode(rows[0][0], kind) if rows else None

    def _with_others(self, seconds: float, write: Callable[[sqlite3.Connection], _T]) -> _T:
        """Do this in one transaction with whatever else arrives within so many seconds."""
        outcome: Future[_T] = Future()
        self._unsaved[outcome] = write
        sleep(seconds)
        if outcome in self._unsaved:  # or else another greenlet has taken it along
            self._save_gathered()
        return outcome.result()

    def _save_gathered(self) -> None:
        gathered, self._unsaved = self._unsaved, {}
        try:
            outcomes = self._file.transaction(lambda db: [write(db) for write in gathered.values()])
        except Exception as error:
            for future in gathered:
                future.set_exception(error)
        else:
            for future, outcome in zip(gathered, outcomes, strict=True):
                future.set_result(outcome)

    def _empty_log(self) -> None:
        """Move the write-ahead log into the file. Another program's read can prevent it."""
        with suppress(Refusal):
            self._file.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _write_answer(
    db: sqlite3.Connection, code: str, question: int, member: str, answer: Answer | None, most: int
) -> Outcome:
    where = (code, question)
    if not db.execute("SELECT 1 FROM rooms WHERE code = ? AND open_question = ?", where).fetchone():
        return "closed"
    if answer is None:
        mine = "DELETE FROM answers WHERE code = ? AND question = ? AND member = ?"
        db.execute(mine, (*where, member))
        return "saved"
    others = "SELECT count(*) FROM answers WHERE code = ? AND question = ? AND member != ?"
    if db.execute(others, (*where, member)).fetchone()[0] >= most:
        return "full"
    db.execute("REPLACE INTO answers VALUES (?, ?, ?, ?)", (*where, member, _text(answer)))
    return "saved"


def _write_student(db: sqlite3.Connection, code: str, update: Update, most: int) -> Outcome:
    who, student = (code, update.member), update.student
    if not db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone():
        return "closed"
    stored = db.execute("SELECT seq FROM students WHERE code = ? AND member = ?", who).fetchone()
    if (stored[0] if stored else 0) != student.seq - 1:
        return "stale"
    counting = "SELECT count(*) FROM students WHERE code = ?"
    if not stored and db.execute(counting, (code,)).fetchone()[0] >= most:
        return "full"
    db.execute("REPLACE INTO students VALUES (?, ?, ?, ?)", (*who, student.seq, _text(student)))
    rows = [(*who, work.task, _text(work)) for work in update.work]
    db.executemany("REPLACE INTO work VALUES (?, ?, ?, ?)", rows)
    return "saved"


def _text(record: object) -> str:
    return json.encode(record).decode()
