"""Classes of format 1 open whole, and `classes` reaches what no browser has the key to.

format_1/ holds what the release of that format wrote in one lesson on each store, with the keys
and the CSV that it gave. Never regenerate it.
"""

import csv
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

import pytest
import redis
from msgspec.structs import replace

from app.classroom import actions, results, retention, students
from app.classroom.cells import CellName, opened
from app.classroom.codes import digest
from app.classroom.grid import GridReader
from app.classroom.opening import open_classes
from app.classroom.records import Submission
from app.classroom.stored_questions import search_of
from app.practice.questions import case
from app.search.strategies import plan
from app.settings import Settings
from app.translations import LANGUAGES, sentence
from tests.classroom.class_work import program
from tests.classroom.school import redis_server
from tests.classroom.test_class_storage import is_on_disk
from tests.harness import ROOT, Server, eventually

FORMAT_1 = Path(__file__).with_name("format_1")
TEACHERS = json.loads((FORMAT_1 / "teachers.json").read_text(encoding="utf-8"))

# Opens the file, and is killed as its statement number argv[2] begins.
KILLED = """
import os, pathlib, signal, sqlite3, sys
from app.classroom.sqlite_file import SqliteFile

def connect(*args, real=sqlite3.connect, **options):
    db, begun = real(*args, **options), []
    def note(statement):
        begun.append(statement)
        if len(begun) == int(sys.argv[2]):
            os.kill(os.getpid(), signal.SIGKILL)
    db.set_trace_callback(note)
    return db

sqlite3.connect = connect
SqliteFile(pathlib.Path(sys.argv[1])).rows("SELECT 1")
"""


class OldStore:
    def __init__(self, kind, folder, stack):
        self.folder, self.redis, self.url = folder, None, None
        self.file = folder / "data" / "classes.sqlite3"
        self.file.parent.mkdir(parents=True)
        self.lesson, self.ended = TEACHERS[kind]
        self.code = self.lesson["code"]
        if kind == "sqlite":
            with closing(sqlite3.connect(self.file)) as db:
                db.executescript((FORMAT_1 / "classes.sql").read_text(encoding="utf-8"))
            return
        self.service = stack.enter_context(redis_server(folder))
        self.url = self.service.url
        self.redis = stack.enter_context(redis.Redis.from_url(self.url, decode_responses=True))
        for line in (FORMAT_1 / "redis.jsonl").read_text(encoding="utf-8").splitlines():
            self.redis.execute_command(*json.loads(line))

    @property
    def env(self):
        return {"QUEENSTEP_DATA_DIR": str(self.file.parent), "QUEENSTEP_REDIS_URL": self.url or ""}

    def open(self):
        classes = open_classes(Settings(self.file.parent, redis_url=self.url))
        return classes, classes.find(self.code)

    def has_loaded(self):
        with suppress(redis.ConnectionError):
            return self.redis.ping()
        return False

    def assert_whole(self):
        classes, room = self.open()
        assert room.has_key(self.lesson["key"]) and room.open_question == 5
        assert results.as_csv(room, classes.store, "en") == self.lesson["csv"]

    def command(self, *arguments, **env):
        command = [sys.executable, ROOT / "run.py", "classes", *arguments]
        return subprocess.run(command, env=os.environ | self.env | env, capture_output=True)


@pytest.fixture
def old_store(tmp_path):
    folders = count()
    with ExitStack() as stack:
        yield lambda kind: OldStore(kind, tmp_path / str(next(folders)), stack)


@pytest.fixture(params=["sqlite", "redis"])
def old(request, old_store):
    return old_store(request.param)


def hand_in(classes, room, member="ann", name="Forget me"):
    work = [Submission(**program("# forget this too"))]
    students.revise_one(classes, room, students.handing_in(digest(member), name, work))


def test_an_old_class_has_its_grid_and_its_heat_maps(old):
    old.assert_whole()
    classes, room = old.open()
    rows = GridReader().read(classes.store, room, set(), None).rows
    assert [(row.name, row.answers) for row in rows] == [
        ("Bo", "w-r--"),
        ("", "w----"),
        ("小明", "rw--r"),
    ]
    past = [opened(classes.store, room, CellName(question=it)).content for it in range(1, 6)]
    assert past[0].reveal.heat == [(2, 3, 1), (2, 5, 1)]
    # Format 1 did not store given queens, which the strategy of the first three can take.
    assert [bool(each.frame) for each in past] == [False, False, False, True, True]
    on_screen = classes.state(classes.change(room, actions.reveal)).question
    for question, reveal in [
        *((it.question, it.reveal) for it in past[:4]),
        (on_screen, on_screen.reveal),
    ]:
        assert question.say.keys
        for say in (question.say, reveal.truth.say):
            assert all(sentence(lang, key, **say.values) for lang in LANGUAGES for key in say.keys)


def test_an_old_question_is_not_given_a_board_that_only_has_the_same_answer(old_store):
    _, room = old_store("sqlite").open()
    given = {"n": 6, "algo": "mark", "given": ((6, 5),), "step": 0}
    room = actions.ask(actions.steer(room, given), "move")
    asked = replace(room.asked, given=None)
    assert asked.truth.squares == case(plan(6), 0, "move").truth.squares
    assert search_of(asked, room).given == ((6, 5),)
    assert search_of(asked, actions.steer(room, {"n": 4})) is None


def test_the_command_tells_of_programs_that_have_not_been_run(old_store):
    old = old_store("sqlite")
    assert not old.command(old.code, "--grades").stderr
    hand_in(*old.open())
    run = old.command(old.code, "--grades")
    assert b"Not run yet" in run.stdout and b"not been run yet: 1." in run.stderr


def test_an_old_lesson_goes_on_where_it_was(old, person):
    with Server(old.folder, **old.env) as server:
        teacher, ann = person(server), person(server)
        teacher.always = {"code": old.code, "key": old.lesson["key"]}
        assert ann.join(teacher, "ann")["answer"] == [[2, 3]]
        ann.do("work", work=program("n = 8"))
        assert teacher.do("reveal")["state"]["question"]["reveal"]["right"] == 1
        assert "1,小明,2,3,4,Not run yet,,1,0" in teacher.do("grades")["csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_the_sqlite_migration_can_be_killed_at_every_statement(old_store):
    versions = []
    for statement in count(1):
        old = old_store("sqlite")
        run = subprocess.run([sys.executable, "-c", KILLED, old.file, str(statement)], cwd=ROOT)
        if run.returncode != -signal.SIGKILL:
            break
        with closing(sqlite3.connect(old.file)) as db:
            tables = db.execute("SELECT count(*) FROM sqlite_master WHERE type = 'table'")
            versions.append((*db.execute("PRAGMA user_version").fetchone(), *tables.fetchone()))
        old.assert_whole()
        hand_in(*old.open())
    assert run.returncode == 0 and len(versions) > 10
    assert set(versions) == {(1, 3), (2, 7)}


def test_redis_killed_at_the_first_new_write_keeps_both_formats_work(old_store):
    old = old_store("redis")
    old.assert_whole()
    assert old.redis.get("queenstep:format") == "1"  # reading changes nothing
    hand_in(*old.open(), member="new", name="New")
    old.service.kill()
    old.service.start()
    eventually(old.has_loaded)
    classes, room = old.open()
    assert old.redis.get("queenstep:format") == "2"
    assert classes.store.student(old.code, digest("new")).name == "New"
    assert results.as_csv(room, classes.store, "en").count("\n") == old.lesson["csv"].count("\n")


def test_a_worker_of_format_1_can_neither_lose_the_setup_nor_leave_work_behind(old_store):
    old = old_store("redis")
    classes, room = old.open()
    key = f"queenstep:room:{old.code}"
    before = json.loads(old.redis.hget(key, "record"))
    room = classes.change(room, set_up=lambda setup: actions.set_up(setup, True, ["code"], None))
    hand_in(classes, room)
    assert json.loads(old.redis.hget(key, "record")).keys() == before.keys()
    # These are the writes by which it saves a class, and deletes one.
    record = json.dumps(before | {"seq": room.seq + 1})
    old.redis.hset(key, mapping={"seq": room.seq + 1, "open_question": 5, "record": record})
    assert classes.state(classes.find(old.code)).names
    old.redis.delete(key, f"queenstep:questions:{old.code}")
    old.redis.zrem("queenstep:expiries", old.code)
    eventually(lambda: classes.store.scrub() or not is_on_disk(old.folder, b"forget this too"))
    assert not classes.store.students(old.code)


@pytest.mark.parametrize("by", ["the teacher", "expiry"])
def test_erasure_covers_names_and_programs(old, by, monkeypatch):
    classes, room = old.open()
    hand_in(classes, room)
    assert is_on_disk(old.folder, b"forget this too")
    if by == "expiry":
        classes.store.save(replace(room, seq=room.seq + 1, expires=1))
        monkeypatch.setattr(retention, "GRACE", 0)
        retention.Eraser(classes.store).sweep()
    else:
        classes.store.delete(room.code)
    eventually(lambda: classes.store.scrub() or not is_on_disk(old.folder, b"orget "))


def test_classes_lists_and_prints_with_no_server_and_no_key(old):
    lines = old.command().stdout.decode().splitlines()
    assert sorted(line.split()[0] for line in lines) == sorted([old.code, old.ended["code"]])
    printed = old.command(old.code[:3].lower(), old.code[3:], PYTHONIOENCODING="ascii")
    assert printed.stdout.decode() == old.lesson["csv"]
    grades = old.command(old.code, "--grades", TZ="XXX-8").stdout.decode().splitlines()
    asked = list(csv.reader(old.lesson["csv"].splitlines()))[-1][1]
    assert grades[-1] == f"3,小明,2,3,4,0,{asked.replace(' 14:', ' 22:')}"
    missing = old.command("CDF347")
    assert (missing.returncode, missing.stdout) == (1, b"")
    assert b"No class with that code" in missing.stderr


def test_a_new_key_goes_to_a_file_alone_and_never_over_another(old_store, tmp_path):
    old, file = old_store("sqlite"), tmp_path / "key.txt"
    done = old.command(old.code, "--new-key", file)
    key = re.fullmatch(rf"queenstep-key {old.code} (\S+)\n", file.read_text(encoding="utf-8"))[1]
    assert key.encode() not in done.stdout + done.stderr
    assert old.command(old.code, "--new-key", file).returncode == 1
    _, room = old.open()
    assert room.has_key(key) and not room.has_key(old.lesson["key"])


def test_classes_makes_no_store_where_there_is_none(old_store, tmp_path):
    done = old_store("sqlite").command(QUEENSTEP_DATA_DIR=str(tmp_path / "none"))
    assert (done.returncode, done.stdout, (tmp_path / "none").exists()) == (0, b"", False)
