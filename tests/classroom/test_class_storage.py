"""What is stored survives crashes, full disks and upgrades, and goes when its time is up."""

import sqlite3
import sys
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path

import psutil
import pytest
import redis
import requests

from app.classroom import classes as classes_module
from app.classroom import moves
from app.classroom.classes import Classes
from app.classroom.redis_store import RedisStore
from app.classroom.results import as_csv
from app.classroom.sqlite_store import SqliteStore
from app.refusal import Refusal
from tests.classroom.class_people import assert_clean
from tests.classroom.school import redis_server
from tests.harness import Server, eventually, free_port

DAY = 86_400


@pytest.fixture(params=["sqlite", "redis"])
def classes(request, tmp_path):
    limited = partial(Classes, retention_days=2, most_classes=2, most_members=2)
    if request.param == "sqlite":
        yield limited(SqliteStore(tmp_path))
    else:
        with redis_server(tmp_path) as server:
            yield limited(RedisStore(server.url))


def with_question(classes):
    room, _ = classes.create({})
    return classes.change(room, lambda room: moves.ask(room, None))


def test_a_writer_with_a_stale_room_loses_nothing(classes):
    stale, _ = classes.create({})
    classes.change(stale, lambda room: moves.steer(room, {"step": 5}))
    room = classes.change(stale, lambda room: moves.steer(room, {"speed": 9}))
    assert (room.seq, room.screen.step, room.screen.speed) == (3, 5, 9)


def test_an_answer_checked_before_the_reveal_is_not_stored_after_it(classes):
    room = with_question(classes)
    classes.change(room, moves.reveal)
    with pytest.raises(Refusal, match="no_question"):
        classes.answer(room, 1, "a", [], "")


def test_classes_questions_and_answers_are_limited(classes, monkeypatch):
    room, _ = with_question(classes), with_question(classes)
    with pytest.raises(Refusal, match="too_many_classes"):
        classes.create({})
    for member in "abab":
        classes.answer(room, 1, member, [], "")
    with pytest.raises(Refusal, match="class_full"):
        classes.answer(room, 1, "c", [], "")
    monkeypatch.setattr(moves, "MOST_QUESTIONS", 1)
    with pytest.raises(Refusal, match="too_many_questions"):
        moves.ask(moves.close(room), None)


def test_retention_runs_from_the_last_change(classes, monkeypatch):
    idle, used = with_question(classes), with_question(classes)
    classes.answer(idle, 1, "a", [], "")
    monkeypatch.setattr(classes_module, "time", lambda: idle.created + DAY)
    classes.change(used, moves.close)
    monkeypatch.setattr(classes_module, "time", lambda: idle.created + 2.5 * DAY)
    assert classes.find(used.code) and not classes.find(idle.code)
    classes.delete_expired()
    store = classes.store
    assert store.count_rooms() == 1
    assert not (store.load(idle.code) or store.questions(idle.code) or store.answers(idle.code, 1))


def test_deleting_leaves_no_name_in_the_files(tmp_path):
    classes = Classes(SqliteStore(tmp_path), 1, 1, 1)
    room = with_question(classes)
    classes.answer(room, 1, "a", [], "Forget me")

    def is_on_disk():
        return any(b"Forget me" in path.read_bytes() for path in tmp_path.iterdir())

    assert is_on_disk()
    classes.store.delete(room.code)
    assert not is_on_disk()


def test_format_1_is_still_read(tmp_path):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    classes = Classes(SqliteStore(tmp_path), 1, 1, 1)
    room = classes.store.load("CDF347")
    state = classes.state(room)
    assert room.has_key("the key")
    assert (state.n, state.step, state.question.reveal.right) == (6, 4, 1)
    assert ",小明,r3c2,r3c2,Yes" in as_csv(room, classes.store, "en")


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "classes.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with redis_server(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        client.set("queenstep:format", 2)
        for store in (SqliteStore(tmp_path), RedisStore(server.url)):
            with pytest.raises(Refusal, match="storage_newer"):
                store.count_rooms()
    assert path.read_bytes() == before


def test_a_full_redis_refuses_writes_but_still_reads_and_deletes(tmp_path):
    with redis_server(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        classes = Classes(RedisStore(server.url), 1, 1, 5)
        room = with_question(classes)
        classes.answer(room, 1, "a", [], "")
        client.config_set("maxmemory", 1)
        with pytest.raises(Refusal, match="storage_full"):
            classes.answer(room, 1, "b", [], "")
        assert classes.answered(room) == 1
        classes.store.delete(room.code)
        assert client.keys() == [b"queenstep:format"]


def test_after_kill_9_the_class_goes_on_with_every_acknowledged_answer(tmp_path, person):
    with Server(tmp_path) as server:
        teacher, students, acknowledged = person(server), [person(server) for _ in range(8)], []
        teacher.create(n=8, step=4)
        before = teacher.do("ask")["state"]
        for number, student in enumerate(students):
            student.join(teacher, str(number))
        # Each keeps changing to a later square, so that the kill comes in the middle of writes.
        for square, student in product(product(range(1, 9), repeat=2), students):
            body = student.always | {"question": 1, "squares": [square]}
            student.client.emit(
                "class:answer", body, callback=lambda _, body=body: acknowledged.append(body)
            )
        eventually(lambda: len(acknowledged) > 30)
        server.kill()
        server.start()
        returned = person(server)
        assert returned.take_over(teacher)["state"] == before
        held = {member: person(server).join(teacher, member)["answer"] for member in "01234567"}
        assert returned.do("reveal")["state"]["seq"] == before["seq"] + 1
    assert all(tuple(held[body["member"]][0]) >= body["squares"][0] for body in acknowledged)
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert teacher.always["key"].encode() not in stored


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of a running process")
def test_when_files_cannot_grow_people_are_told_and_nothing_is_lost(tmp_path, person):
    with Server(tmp_path) as server:
        teacher, student = person(server), person(server)
        teacher.create()
        before = teacher.do("ask")["state"]
        student.join(teacher, "a")
        student.do("answer", question=1, squares=[[1, 1]])
        limit = partial(psutil.Process(server.process.pid).rlimit, psutil.RLIMIT_FSIZE)
        usual = limit()
        limit(((tmp_path / "data" / "classes.sqlite3-wal").stat().st_size, usual[1]))
        assert student.refused("answer", question=1, squares=[]) == "storage_full"
        assert teacher.refused("set", step=3) == "storage_full"
        rejoined = student.do("join")
        assert (rejoined["state"], rejoined["answer"]) == (before, [[1, 1]])
        assert "r1c1,r1c1" in teacher.do("results")["csv"]
        limit(usual)
        assert teacher.do("reveal")["state"]["question"]["reveal"]["right"] == 1
    assert_clean(server.log)


@pytest.mark.parametrize("fault", ["no folder", "not a database", "no redis"])
def test_the_walkthrough_is_served_without_the_storage(tmp_path, person, fault):
    data, env = tmp_path / "data", {}
    if fault == "no folder":
        data.touch()
    elif fault == "not a database":
        data.mkdir()
        (data / "classes.sqlite3").write_text("something else " * 100)
    else:
        env["QUEENSTEP_REDIS_URL"] = f"redis://127.0.0.1:{free_port()}"
    with Server(tmp_path, **env) as server:
        visitor = person(server)
        assert requests.get(server.url, timeout=20).ok
        span = {"n": 4, "algo": "mark", "after": 0, "count": 1}
        assert visitor.client.call("steps", span)["total"] == 81
        assert visitor.refused("create", n=4, algo="mark") == "storage_away"
    assert_clean(server.log)
