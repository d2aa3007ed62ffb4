"""One class across two gunicorn workers, behind nginx with TLS, as deploy/ configures them."""

import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
import redis
import requests

from tests.classroom import school as parts
from tests.classroom.class_people import Person, assert_clean
from tests.classroom.tls_client import tls_clients
from tests.harness import chromium, eventually


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    with ExitStack() as stack:
        store = stack.enter_context(parts.redis_server(folder))
        workers = [stack.enter_context(parts.worker(folder, store)) for _ in range(2)]
        proxy = stack.enter_context(parts.nginx(folder, workers))
        for worker in workers:
            requests.get(f"{worker.url}/words/en.json", timeout=30).raise_for_status()
        yield SimpleNamespace(redis=store, workers=workers, nginx=proxy)
        for worker in workers:
            assert_clean(worker.log)


@pytest.fixture
def browser(school):
    with tls_clients(school.nginx.url, school.nginx.certificate) as connect:
        yield lambda *transports: Person(connect(*transports or ["websocket"]))


def sockets_of(worker):
    (process,) = psutil.Process(worker.process.pid).children()
    ends = process.net_connections()
    return sum(end.laddr.port == worker.port and end.status == "ESTABLISHED" for end in ends)


# This comes before any worker is killed. nginx routes around one for a while, and then moves its
# browsers back, which would part a handshake from its message.
def test_a_player_embedded_in_another_site_stays_on_one_worker_when_it_polls(school):
    # Each handshake is followed by a message, which any other worker would refuse with 400.
    poll = """async () => {
        const statuses = [];
        for (let round = 0; round < 16; round++) {
            const path = "/socket.io/?EIO=4&transport=polling";
            const { sid } = JSON.parse((await (await fetch(path)).text()).slice(1));
            const answer = await fetch(`${path}&sid=${sid}`, { method: "POST", body: "40" });
            statuses.push(answer.status);
        }
        return statuses;
    }"""
    with chromium() as browser:
        page = browser.new_page(ignore_https_errors=True)
        page.goto(school.nginx.home_page)
        page.frame_locator("iframe").locator("#board").wait_for()
        assert page.frames[1].evaluate(poll) == [200] * 16
    logged = school.nginx.access_log.read_text(encoding="utf-8")
    assert "GET / " in logged, "the other site keeps its log"
    assert "socket.io" not in logged, "students' addresses are not logged"


def test_a_class_outlives_a_worker_and_a_restart_of_redis(school, browser):
    teacher, students = browser(), [browser() for _ in range(24)]
    assert all(sockets_of(worker) >= 2 for worker in school.workers), "one address is spread"
    students += [browser("polling") for _ in range(4)] + [browser("polling", "websocket")]
    teacher.create(n=6)
    for number, student in enumerate(students):
        student.join(teacher, str(number))
    teacher.set(step=4)
    asked = teacher.do("ask")["state"]
    for student in students:
        assert student.sees(asked)
        student.do("answer", question=1, squares=[[2, 3]])
    assert teacher.counts(len(students), len(students))

    school.workers[0].kill()
    eventually(lambda: not all(each.client.connected for each in students))
    returned = browser()
    assert returned.take_over(teacher)["state"] == asked
    eventually(lambda: returned.do("join")["roll"]["present"] < len(students))
    for number, student in enumerate(students):
        if not student.client.connected:
            students[number] = browser()
            assert students[number].join(teacher, str(number))["answer"] == [[2, 3]]
    assert returned.counts(len(students), len(students))
    school.workers[0].start()

    school.redis.kill()
    assert returned.refused("reveal") == "storage_away"
    school.redis.start()
    eventually(lambda: "error" not in returned.send("summary"))
    revealed = returned.do("reveal")["state"]
    assert revealed["seq"] == asked["seq"] + 1
    assert revealed["question"]["reveal"]["right"] == len(students)
    assert all(student.sees(revealed) for student in students)
    assert returned.do("results")["csv"].count("Yes") == len(students)


def test_writers_on_two_workers_lose_nothing(school, person):
    first, second = map(person, school.workers)
    first.create()
    second.take_over(first)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda each: [each.set(recall=True) for _ in range(40)], (first, second)))
    state = first.do("join")["state"]
    assert (state["recall"], state["seq"]) == (80, 81)
    assert first.sees(state) and second.sees(state)


def test_a_follower_catches_up_on_a_message_that_redis_lost(school, person):
    teacher, student = map(person, school.workers)
    teacher.create()
    student.join(teacher, "a")
    with redis.Redis.from_url(school.redis.url) as client:
        client.execute_command("ACL", "SETUSER", "default", "-publish")
        try:
            state = teacher.set(step=9)
            student.sees(state)
        finally:
            client.execute_command("ACL", "SETUSER", "default", "+publish")
    assert student.states == [state]


def test_the_proxy_serves_the_page_to_its_own_origin_only(school):
    def status(path, **headers):
        url, certificate = school.nginx.url + path, school.nginx.certificate
        return requests.get(url, headers=headers, verify=certificate, timeout=30).status_code

    handshake = "/socket.io/?EIO=4&transport=polling"
    assert status("/") == status(handshake, Origin=school.nginx.url) == 200
    forged = {"X-Forwarded-Host": "other.test", "X-Forwarded-Proto": "http"}
    assert status(handshake, Origin="http://other.test", **forged) == 400


def test_redis_is_closed_to_other_users_of_the_machine(school):
    assert psutil.Process(school.redis.process.pid).net_connections("inet") == []
    assert not school.redis.socket.stat().st_mode & stat.S_IRWXO
