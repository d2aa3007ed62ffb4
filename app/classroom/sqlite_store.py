"""Classes in one file, for one process. No call to SQLite yields, so greenlets share one handle."""

import errno
import sqlite3
from collections.abc import Iterator, Set
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep

from msgspec import json

from ..refusal import Refusal
from .records import FORMAT, Answer, Asked, Room
from .store import Outcome

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    open_question INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS questions (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, id)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS answers (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    question INTEGER NOT NULL,
    member TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, question, member)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
"""
# A quota or a limit on file size is reported as a failed write, not as SQLITE_FULL.
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
_GATHER = 0.002  # seconds in which answers collect, to share one wait for the disk

_Waiting = tuple[str, int, str, Answer | None, int]


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "classes.sqlite3"
        self._handle: sqlite3.Connection | None = None
        self._unsaved: dict[Future[Outcome], _Waiting] = {}

    def load(self, code: str) -> Room | None:
        rows = self._read("SELECT record FROM rooms WHERE code = ?", code)
        return json.decode(rows[0][0], type=Room) if rows else None

    def save(self, room: Room) -> bool:
        with self._transaction() as db:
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

    def delete(self, code: str) -> None:
        self._empty_log()  # on a full disk, this makes room for the deletion itself
        with self._transaction() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._empty_log()  # and this leaves no copy of the names behind

    def count_rooms(self) -> int:
        return int(self._read("SELECT count(*) FROM rooms")[0][0])

    def expired(self, now: int) -> list[str]:
        return [code for (code,) in self._read("SELECT code FROM rooms WHERE expires <= ?", now)]

    def questions(self, code: str) -> list[Asked]:
        rows = self._read("SELECT record FROM questions WHERE code = ? ORDER BY id", code)
        return [json.decode(record, type=Asked) for (record,) in rows]

    def save_answer(
        self, code: str, question: int, member: str, answer: Answer | None, most: int
    ) -> Outcome:
        outcome: Future[Outcome] = Future()
        self._unsaved[outcome] = (code, question, member, answer, most)
        sleep(_GATHER)
        if not outcome.done():
            self._save_gathered()
        return outcome.result()

    def _save_gathered(self) -> None:
        gathered, self._unsaved = self._unsaved, {}
        try:
            with self._transaction() as db:
                outcomes = [self._insert_answer(db, *each) for each in gathered.values()]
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
        rows = self._read(query, code, question, member)
        return json.decode(rows[0][0], type=Answer) if rows else None

    def answers(self, code: str, question: int) -> dict[str, Answer]:
        query = "SELECT member, record FROM answers WHERE code = ? AND question = ?"
        rows = self._read(query, code, question)
        return {member: json.decode(record, type=Answer) for member, record in rows}

    def count_answers(self, code: str, question: int) -> int:
        query = "SELECT count(*) FROM answers WHERE code = ? AND question = ?"
        return int(self._read(query, code, question)[0][0])

    def report_present(self, code: str, members: Set[str]) -> None:
        """There is no other process to tell."""

    def present_elsewhere(self, code: str) -> set[str]:
        return set()

    def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._database() as db:
            return db.execute(query, values).fetchall()

    def _empty_log(self) -> None:
        with suppress(Refusal):
            self._read("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._database() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """Opened at first use and tried again at the next, so a bad folder stops only classes."""
        try:
            self._handle = self._handle or self._open()
            yield self._handle
        except sqlite3.Error as error:
            full = getattr(error, "sqlite_errorcode", None) in _NO_ROOM
            raise Refusal("storage_full" if full else "storage_away") from error
        except OSError as error:
            full = error.errno == errno.ENOSPC
            raise Refusal("storage_full" if full else "storage_away") from error

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, timeout=1, isolation_level=None)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Refusal("storage_newer")
            db.executescript(_PRAGMAS if version else _PRAGMAS + _SCHEMA)
        except Exception:
            db.close()
            raise
        return db


def _text(record: object) -> str:
    return json.encode(record).decode()
