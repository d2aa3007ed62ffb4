"""What is stored survives crashes, full disks and upgrades, and goes when its time is up."""

import csv
import sqlite3
import sys
import time
from contextlib import closing, suppress
from functools import partial
from itertools import product
from pathlib import Path

import psutil
import pytest
import redis
import requests
from msgspec.structs import replace

from app.classroom import actions, retention
from app.classroom import classes as classes_module
from app.classroom.classes import Classes
from app.classroom.records import Answer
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
    return classes.change(room, lambda room: actions.ask(room, None))


def test_a_writer_with_a_stale_room_loses_nothing(classes):
    stale, _ = classes.create({})
    classes.change(stale, lambda room: actions.steer(room, {"step": 5}))
    room = classes.change(stale, lambda room: actions.steer(room, {"speed": 9}))
    assert (room.seq, room.screen.step, room.screen.speed) == (3, 5, 9)


def test_an_answer_checked_before_the_reveal_is_not_stored_after_it(classes):
    room = with_question(classes)
    classes.change(room, actions.reveal)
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
    monkeypatch.setattr(actions, "MOST_QUESTIONS", 1)
    with pytest.raises(Refusal, match="too_many_questions"):
        actions.ask(actions.close(room), None)


def test_retention_runs_from_the_last_change(classes, monkeypatch):
    idle, used = with_question(classes), with_question(classes)
    classes.answer(idle, 1, "a", [], "")
    monkeypatch.setattr(classes_module, "time", lambda: idle.created + DAY)
    classes.change(used, actions.close)
    monkeypatch.setattr(classes_module, "time", lambda: idle.created + 2.5 * DAY)
    assert classes.find(used.code) and not classes.find(idle.code)
    monkeypatch.setattr(retention, "time", classes_module.time)
    monkeypatch.setattr(retention, "GRACE", 0)
    retention.Eraser(classes.store).sweep()
    store = classes.store
    assert store.count_rooms() == 1
    assert not (store.load(idle.code) or store.questions(idle.code) or store.answers(idle.code, 1))


class Clocks:
    """The date, and the time that the server has run."""

    def __init__(self, monkeypatch):
        self.date, self.run = time.time(), 0
        for module in (classes_module, retention):
            monkeypatch.setattr(module, "time", lambda: self.date)
        monkeypatch.setattr(retention, "monotonic", lambda: self.run)

    def serve(self, store, hours, processes=1):
        """Start a server, whose monotonic clock begins anywhere, and stop it after a while."""
        self.run = -self.run + 1e6
        erasers = [retention.Eraser(store) for _ in range(processes)]
        for hour in range(hours + 1):
            self.run += 3600 * bool(hour)
            for eraser in erasers:
                eraser.sweep()


def test_no_wrong_date_uses_up_the_grace(classes, monkeypatch):
    clocks, (room, key) = Clocks(monkeypatch), classes.create({})
    today = clocks.date
    for _ in range(2):
        for days_ahead in (40, 80, 4000):
            clocks.date = today + days_ahead * DAY
            clocks.serve(classes.store, hours=3, processes=4)
            assert not classes.find(room.code)
        assert classes.has_expired_with(room.code, key)
        assert not classes.has_expired_with(room.code, "another key")
        clocks.date = today
        clocks.serve(classes.store, hours=0)
        assert classes.find(room.code) == room


def test_short_lessons_add_up_to_the_grace(classes, monkeypatch):
    clocks, room = Clocks(monkeypatch), with_question(classes)
    clocks.date += 3 * DAY
    for _ in range(retention.GRACE // 3600):
        assert classes.store.load(room.code)
        clocks.serve(classes.store, hours=1)
    assert not classes.store.load(room.code)
    assert classes.store.grace_used() == {}


def is_on_disk(folder, text):
    with suppress(FileNotFoundError):  # Redis is replacing its files
        return any(text in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return is_on_disk(folder, text)


def test_deleting_leaves_no_name_in_the_files(classes, tmp_path):
    first, second = with_question(classes), with_question(classes)
    classes.answer(first, 1, "a", [], "Forget me")
    classes.answer(second, 1, "a", [], "And me")
    assert is_on_disk(tmp_path, b"Forget me")
    classes.store.delete(first.code)
    if isinstance(classes.store, SqliteStore):
        assert not is_on_disk(tmp_path, b"Forget me")
    eventually(lambda: not is_on_disk(tmp_path, b"Forget me"))
    assert is_on_disk(tmp_path, b"And me")


def test_a_deletion_during_a_rewrite_is_scrubbed_later(tmp_path):
    with redis_server(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        classes = Classes(RedisStore(server.url), 1, 1, 1)
        room = with_question(classes)
        classes.answer(room, 1, "a", [], "Forget me")
        client.config_set("rdb-key-save-delay", 100_000)
        classes.store.scrub()
        classes.store.delete(room.code)
        eventually(lambda: classes.store.scrub() or not is_on_disk(tmp_path, b"Forget me"))


def test_a_stored_digest_of_the_teachers_address_is_removed(classes, tmp_path):
    digest, room = "5c218d283c793fecbd6b9e56b658f226", with_question(classes)
    assert room.network_digest == ""
    classes.store.save(replace(room, seq=room.seq + 1, network_digest=digest))
    assert is_on_disk(tmp_path, digest.encode())
    retention.Eraser(classes.store).sweep()
    assert classes.find(room.code) == replace(room, seq=room.seq + 1)
    eventually(lambda: not is_on_disk(tmp_path, digest.encode()))


def test_a_stored_answer_of_earlier_crosses_alone_reads_the_same_in_both_places(classes):
    room = classes.change(classes.create({"step": 2})[0], lambda room: actions.ask(room, None))
    classes.store.save_answer(room.code, 1, "a", Answer(((2, 2),)), 2)
    classes.answer(room, 1, "b", [], "")
    reveal = classes.state(classes.change(room, actions.reveal)).question.reveal
    rows = list(csv.DictReader(as_csv(room, classes.store, "en").splitlines()))
    assert [row["Answer"] for row in rows] == ["r2c2", "None"]
    assert (reveal.answered, reveal.none) == (2, 1)
    assert reveal.right == sum(row["Right"] == "Yes" for row in rows)


def test_an_attempt_sent_again_gives_the_same_class_even_when_no_more_fit(classes):
    first, second = classes.create({}, "one attempt"), classes.create({}, "another")
    assert first[0].code != second[0].code and first[1] != second[1]
    assert classes.create({}, "one attempt") == first


def test_a_new_class_passes_over_a_code_that_is_taken(classes):
    room, _ = classes.create({}, "attempt")
    classes.store.save(taken := replace(room, seq=2, key_digest="someone else's"))
    assert classes.create({}, "attempt")[0].code != room.code
    assert classes.find(room.code) == taken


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
        db.execute("PRAGMA user_version = 3")
    before = path.read_bytes()
    with redis_server(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        client.set("queenstep:format", 3)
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
        expected = "storage_file_damaged" if fault == "not a database" else "storage_away"
        assert visitor.refused("create", n=4, algo="mark") == expected
    assert_clean(server.log)


def test_a_locked_database_holds_up_only_those_who_write_to_it(tmp_path, person):
    with Server(tmp_path) as server:
        teacher, students, outcomes = person(server), [person(server) for _ in range(3)], []
        teacher.create()
        teacher.do("ask")
        for number, student in enumerate(students):
            student.join(teacher, str(number))
        reader = students.pop()
        with closing(sqlite3.connect(tmp_path / "data" / "classes.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            teacher.client.emit("class:set", teacher.always, callback=outcomes.append)
            for student in students:
                body = student.always | {"question": 1, "squares": []}
                student.client.emit("class:answer", body, callback=outcomes.append)
            # A server that stood still would answer the writers before these had gone through.
            for _ in range(3):
                assert reader.do("join")["state"]["question"]
            assert outcomes == []
            eventually(lambda: len(outcomes) == 3)
            assert {each["error"]["code"] for each in outcomes} == {"storage_away"}
        assert teacher.set(step=3)["step"] == 3
    assert "database is locked" in server.log.read_text(encoding="utf-8")


@pytest.mark.parametrize("damage", ["header", "pages", "record"])
def test_a_damaged_database_is_named_to_the_teacher_but_not_to_students(tmp_path, person, damage):
    path = tmp_path / "data" / "classes.sqlite3"
    classes = Classes(store := SqliteStore(path.parent), 1, 1, 1)
    room, key = classes.create({})
    if damage == "record":
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("UPDATE rooms SET record = substr(record, 9)")
    store.scrub()
    if damage != "record":
        whole, kept = path.read_bytes(), 4096 if damage == "pages" else 0
        path.write_bytes(whole[:kept].ljust(len(whole), b"x"))
    with Server(tmp_path) as server:
        told = person(server).send("join", code=room.code, key=key)["error"]
        assert str(path) in told["message"] and "move that file" in told["message"]
        refusal = person(server).send("join", code=room.code, member="a")["error"]
        assert refusal["code"] == "storage_damaged" and str(tmp_path) not in str(refusal)
    assert server.log.read_text(encoding="utf-8").count(told["message"]) == 1
    assert_clean(server.log)


def test_a_start_long_after_expiry_erases_nothing_and_tells_only_the_teacher_why(tmp_path, person):
    store = SqliteStore(tmp_path / "data")
    room, key = Classes(store, 30, 1, 1).create({})
    store.save(room := replace(room, seq=2, expires=room.expires - 40 * DAY))
    with Server(tmp_path) as server:
        eventually(store.grace_used)
        errors = [person(server).send("join", code=room.code, key=k)["error"] for k in (key, None)]
    assert [(error["code"], error["values"]) for error in errors] == [
        ("no_class", {"expired": True}),
        ("no_class", {}),
    ]
    assert store.load(room.code) == room
