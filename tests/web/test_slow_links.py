"""The page's transport alone, in a browser, on a link that is slow or that breaks."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from deno import find_deno_bin

from app.api.packing import deflated
from tests.classroom.class_people import assert_clean, people
from tests.harness import ROOT, Server, chromium, connected
from tests.web.slow_link import SlowLink

PING_EVERY, PING_PATIENCE = 1, 4  # shorter than the real ones, to keep these tests short
LONG = {"n": 8, "algo": "mark", "after": 0, "count": 1000}
ENTRY = f"""
import {{ socketTransport }} from "{ROOT.as_uri()}/static/core/socket.ts";
import {{ online, whenOnline }} from "{ROOT.as_uri()}/static/core/net.ts";
globalThis.transport = socketTransport();
globalThis.connections = 0;
online.subscribe((is) => globalThis.connections += +is);
globalThis.whenOnline = whenOnline;
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slow")
    server = Server(folder, PYTHONPATH=str(ROOT))
    hasten = f"limits.PING_EVERY, limits.PING_PATIENCE = {PING_EVERY}, {PING_PATIENCE}"
    start = f"from app.web import limits; {hasten}; from app.cli import main; main()"
    server.command, server.database = [sys.executable, "-c", start], folder / "data/classes.sqlite3"
    with server:
        yield server
    assert_clean(server.log)


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    entry = tmp_path_factory.mktemp("transport") / "entry.js"
    entry.write_text(ENTRY)
    command = [find_deno_bin(), "bundle", "--platform=browser", "--config=deno.json", entry]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout.decode()


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def link(server):
    with SlowLink(server) as running:
        yield running


@pytest.fixture
def page(browser, link, script, request):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{link.port}/an-empty-page")
        page.set_content('<script id="boot" type="application/json">{"problems": []}</script>')
        if getattr(request, "param", None) == "polling":
            page.evaluate("() => { WebSocket = class { constructor() { throw Error() } } }")
        page.add_script_tag(content=script, type="module")
        page.wait_for_function("globalThis.connections")
        yield page


def send(page, name, body):
    sending = "([name, body]) => transport.send(name, body).then(JSON.stringify)"
    return json.loads(page.evaluate(sending, [name, body]))


def whole(server, name, body):
    with connected(server.url) as client:
        return client.call(name, body)


@pytest.mark.parametrize("page", ["websocket", "polling"], indirect=True)
def test_an_answer_that_outlasts_the_pings_arrives_on_one_connection(server, link, page):
    expected = whole(server, "steps", LONG)
    link.rate = len(deflated(json.dumps(expected).encode())) // (PING_EVERY + PING_PATIENCE + 2)
    assert send(page, "steps", LONG) == expected
    assert page.evaluate("connections") == 1


def test_several_answers_share_the_link_and_a_short_one_gets_by(server, link, page):
    bodies = [LONG | {"after": after, "count": 100} for after in range(5)]
    link.rate = 20_000
    answers = page.evaluate(
        """async (bodies) => {
          const answers = [];
          await Promise.all(bodies.map(async (body) => {
            answers.push(await transport.send("steps", body));
          }));
          return JSON.stringify(answers);
        }""",
        [*bodies, LONG | {"count": 0}],
    )
    short, *others = json.loads(answers)
    assert short["events"] == []
    others.sort(key=lambda answer: answer["frame"]["step"])
    assert others == [whole(server, "steps", body) for body in bodies]


def test_results_in_any_script_are_put_together_again(server, page):
    with people() as person:
        teacher, student = person(server), person(server)
        teacher.create(n=32, step=1)
        student.join(teacher, "a")
        every_square = [[col, row] for col in range(1, 33) for row in range(1, 33)]
        for number in range(1, 9):
            teacher.do("ask")
            student.do("answer", question=number, squares=every_square, name='王"𠮷"👑\\')
            teacher.do("close")
        expected = teacher.do("results")
    assert len(expected["csv"]) > 40_000
    assert send(page, "class:results", teacher.always) == expected


def test_a_later_request_in_the_lane_stops_the_parts(link, page):
    link.rate = 10_000
    answer = page.evaluate(
        """(body) => {
          transport.on("part", () => transport.send("cancel", { lane: body.lane }));
          return transport.send("steps", body);
        }""",
        LONG | {"lane": "frames"},
    )
    assert answer["error"]["code"] == "cancelled"


def test_a_request_that_keeps_breaking_the_link_fails_and_others_go_on(link, page):
    link.breaks_at = lambda data: b'["part"' in data
    assert send(page, "steps", LONG)["error"]["code"] == "link_lost"
    assert send(page, "steps", LONG | {"count": 0})["total"] == 10_741
    assert page.evaluate("connections") == 4


def test_a_class_whose_answer_was_lost_is_not_made_twice(server, link, page):
    def stored():
        with closing(sqlite3.connect(server.database)) as db:
            return {code for (code,) in db.execute("SELECT code FROM rooms")}

    def first_answer(data):
        if b'"key"' in data:
            link.breaks_at = None
        return not link.breaks_at

    before, link.breaks_at = stored(), first_answer
    created = send(page, "class:create", {"n": 4, "algo": "mark"})
    assert page.evaluate("connections") == 2
    assert stored() - before == {created["code"]}
    assert send(page, "class:end", {"code": created["code"], "key": created["key"]})["state"]
    assert send(page, "class:create", {"n": 4, "algo": "mark"})["code"] != created["code"]
