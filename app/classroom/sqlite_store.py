"""Classes in one SQLite file, for one process."""

import sqlite3
from collections.abc import Mapping, Set
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from time import sleep

from msgspec import json

from ..refusal import Refusal
from .records import Answer, Asked, Room
from .sqlite_file import SqliteFile
from .store import Outcome

_FORGET_NETWORKS = """
UPDATE rooms SET record = json_set(record, '$.network_digest', '')
WHERE json_valid(record) AND json_extract(record, '$.network_digest') != ''
"""
_GATHER = 0.002  # seconds in which answers collect, to share one wait for the disk

_Waiting = tuple[str, int, str, Answer | None, int]


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._file = SqliteFile(folder / "classes.sqlite3")
        self._networks_forgotten = False
        self._unsaved: dict[Future[Outcome], _Waiting] = {}

    def load(self, code: str) -> Room | None:
        rows = self._file.rows("SELECT record FROM rooms WHERE code = ?", code)
        return self._file.decode(rows[0][0], Room) if rows else None

    def save(self, room: Room) -> bool:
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
            return True

        return self._file.transaction(write)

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

    def expired(self, now: int) -> list[str]:
        return [
            code for (code,) in self._file.rows("SELECT code FROM rooms WHERE expires <= ?", now)
        ]

    def grace_used(self) -> dict[str, float]:
        if not self._file.rows("SELECT 1 FROM sqlite_master WHERE name = 'grace'"):
            return {}
        return dict(self._file.rows("SELECT code, seconds FROM grace"))

    def save_grace_used(self, seconds: Mapping[str, float]) -> None:
        def write(db: sqlite3.Connection) -> None:
            # The table is made when first needed, since a file of format 1 may not have it.
            db.execute("CREATE TABLE IF NOT EXISTS grace (code TEXT PRIMARY KEY, seconds REAL)")
            db.execute("DELETE FROM grace")
            db.executemany("INSERT INTO grace VALUES (?, ?)", seconds.items())

        self._file.transaction(write)

    def questions(self, code: str) -> list[Asked]:
        rows = self._file.rows("SELECT record FROM questions WHERE code = ? ORDER BY id", code)
        return [self._file.decode(record, Asked) for (record,) in rows]

    def save_answer(
        self, code: str, question: int, member: str, answer: Answer | None, most: int
    ) -> Outcome:
        outcome: Future[Outcome] = Future()
        self._unsaved[outcome] = (code, question, member, answer, most)
        sleep(_GATHER)
        if outcome in self._unsaved:  # or else another greenlet has taken it along
            self._save_gathered()
        return outcome.result()

    def _save_gathered(self) -> None:
        gathered, self._unsaved = self._unsaved, {}
        try:
            outcomes = self._file.transaction(
                lambda db: [self._insert_answer(db, *each) for each in gathered.values()]
            )
        except Exception as error:
            for future in gathered:
                future.set_exception(error)
        else:
            for future, outcome in zip(gathered, outcomes, strict=True):
                future.set_result(outcome)

    @staticmethod
    def _insert_answer(
        db: sqlite3.Connection,
        code: str,
        question: int,
        member: str,
        answer: Answer | None,
        most: int,
    ) -> Outcome:
        where = (code, question)
        is_open = "SELECT 1 FROM rooms WHERE code = ? AND open_question = ?"
        if not db.execute(is_open, where).fetchone():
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

    def answer(self, code: str, question: int, member: str) -> Answer | None:
        query = "SELECT record FROM answers WHERE code = ? AND question = ? AND member = ?"
        rows = self._file.rows(query, code, question, member)
        return self._file.decode(rows[0][0], Answer) if rows else None

    def answers(self, code: str, question: int) -> dict[str, Answer]:
        query = "SELECT member, record FROM answers WHERE code = ? AND question = ?"
        rows = self._file.rows(query, code, question)
        return {member: self._file.decode(record, Answer) for member, record in rows}

    def count_answers(self, code: str, question: int) -> int:
        query = "SELECT count(*) FROM answers WHERE code = ? AND question = ?"
        return int(self._file.rows(query, code, question)[0][0])

    def report_present(self, code: str, members: Set[str]) -> None:
        """There is no other process to tell."""

    def present_elsewhere(self, code: str) -> set[str]:
        return set()

    def _empty_log(self) -> None:
        """Move the write-ahead log into the file. Another program's read can prevent it."""
        with suppress(Refusal):
            self._file.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _text(record: object) -> str:
    return json.encode(record).decode()
