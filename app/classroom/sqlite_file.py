"""The database file: opening it, waiting for its lock, and saying what is wrong with it."""

import errno
import sqlite3
from collections.abc import Callable
from pathlib import Path
from time import monotonic, sleep
from typing import Any, TypeVar

from msgspec import DecodeError, json

from ..refusal import Refusal
from .records import FORMAT
from .store import DamagedStore

_T = TypeVar("_T")

# This makes a new file, and brings one of format 1 up to date. It is one transaction, so a process
# that is killed half-way leaves the file as it was.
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
CREATE TABLE IF NOT EXISTS grace (code TEXT PRIMARY KEY, seconds REAL);
CREATE TABLE IF NOT EXISTS setups (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    record TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS students (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    member TEXT NOT NULL,
    seq INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, member)
);
CREATE TABLE IF NOT EXISTS work (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    member TEXT NOT NULL,
    task TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, member, task)
);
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
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCK_PATIENCE, _LOCK_RETRY = 1, 0.02  # seconds


class SqliteFile:
    """No call to SQLite yields to another greenlet, so they can all share one handle."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._handle: sqlite3.Connection | None = None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._run(lambda db: db.execute(query, values).fetchall())

    def transaction(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Do all of the work or none. It may be called again, if the file was locked."""

        def in_one_piece(db: sqlite3.Connection) -> _T:
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

        return self._run(in_one_piece)

    def decode(self, record: str, kind: type[_T]) -> _T:
        try:
            return json.decode(record, type=kind)
        except DecodeError as error:
            raise DamagedStore(self.path) from error

    def _run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        # SQLite's own wait for a lock would stop the whole process, whereas this sleep yields.
        give_up = monotonic() + _LOCK_PATIENCE
        while True:
            try:
                # Opened at first use and tried again at the next, so a fault stops only classes.
                self._handle = self._handle or self._open()
                return work(self._handle)
            except (sqlite3.Error, OSError) as error:
                if _primary_code(error) != sqlite3.SQLITE_BUSY or monotonic() > give_up:
                    raise self._refusal(error) from error
            sleep(_LOCK_RETRY)

    def _refusal(self, error: Exception) -> Refusal:
        if _primary_code(error) in _DAMAGED:
            return DamagedStore(self.path)
        is_full = _code(error) in _NO_ROOM or getattr(error, "errno", None) == errno.ENOSPC
        return Refusal("storage_full" if is_full else "storage_away")

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Refusal("storage_newer")
            db.executescript(_PRAGMAS if version == FORMAT else _PRAGMAS + _SCHEMA)
        except Exception:
            db.close()
            raise
        return db


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _primary_code(error: Exception) -> int:
    """SQLite keeps the kind of an error in the low byte of its code, and the detail above."""
    return _code(error) & 0xFF
