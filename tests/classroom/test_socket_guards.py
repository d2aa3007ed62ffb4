"""Clients that misbehave are refused or dropped, without a word in the log or harm to others."""

import json
from contextlib import ExitStack, closing, suppress

import psutil
import pytest
import requests
import socketio
import websocket

from app.web.classes.door import GUESSES_BY_NETWORK, GUESSES_BY_SOCKET
from app.web.limits import BURST, FLOOD_BURST, LARGEST_MESSAGE, MOST_UNREAD_PACKETS, network_of
from tests.classroom.class_people import Person, assert_clean, hang_up
from tests.classroom.school import redis_server
from tests.harness import Server, eventually

PATH = "/socket.io/?EIO=4&transport="
UNDECODABLE = [
    "x",
    "9",
    "4",
    "49",
    "44",
    "42",
    "42{}",
    "42[]",
    "427",
    '42["steps"',
    '451-["steps",',
    "42" + "[" * 50_000,
    "4" + "[" * 50_000,
    "42[" + "9" * 5_000 + "]",
]


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guards"), QUEENSTEP_MAX_MEMBERS="3") as server:
        yield server


@pytest.fixture
def server(shared_server, person):
    """Whatever a test does, a class on the same server goes on."""
    teacher, student = person(shared_server), person(shared_server)
    teacher.create()
    student.join(teacher, "bystander")
    yield shared_server
    assert student.sees(teacher.set(step=1))
    assert_clean(shared_server.log, teacher.always["key"])


@pytest.fixture
def raw(server):
    with ExitStack() as stack:

        def connect(**options):
            url = f"ws://127.0.0.1:{server.port}{PATH}websocket"
            ws = websocket.create_connection(url, timeout=20, skip_utf8_validation=True, **options)
            stack.callback(ws.shutdown)
            ws.recv()
            ws.send("40")
            ws.recv()
            return ws

        yield connect


def until_closed(ws):
    received = []
    with suppress(websocket.WebSocketConnectionClosedException, ConnectionError):
        while message := ws.recv():
            received.append(message)
    return received


def polling_url(server):
    opened = requests.get(f"{server.url}{PATH}polling", timeout=20)
    url = f"{opened.url}&sid={json.loads(opened.text[1:])['sid']}"
    requests.post(url, "40", timeout=20)
    requests.get(url, timeout=20)
    return url


def test_a_packet_that_cannot_be_decoded_ends_the_session(server, raw):
    for packet in ["", *UNDECODABLE]:
        ws = raw()
        ws.send(packet)
        assert until_closed(ws) == [], packet[:20]
    for packet in [b"\xff", "d=", *UNDECODABLE]:
        url = polling_url(server)
        requests.post(url, packet, timeout=20)
        eventually(lambda url=url: requests.post(url, "3", timeout=20).status_code == 400)


def test_odd_requests_are_answered_with_an_error(raw):
    ws = raw()
    deep = '{"n":' + "[" * 300 + "]" * 300 + "}"
    bodies = ["", ",null", ",7", ',"text"', ",[]", ",{},{}", f",{deep}"]
    for request in ("steps", "class:create", "class:join", "class:answer", "nothing"):
        for body in bodies:
            ws.send(f'421["{request}"{body}]')
            (answer,) = json.loads(ws.recv().removeprefix("431"))
            assert answer["error"]["code"] in ("bad_request", "unknown_request"), body


@pytest.mark.parametrize("name", ['"connect"', '"disconnect"', '"*"', "null", "7", "[]", "{}"])
def test_a_reserved_or_impossible_name_is_an_unknown_request(raw, name):
    ws = raw()
    ws.send(f"421[{name},{{}},1,2]")
    assert "unknown_request" in ws.recv()
    ws.send('422["class:leave",{}]')
    assert ws.recv() == "432[{}]"


def test_a_large_message_is_cut_off_before_its_end(server, raw):
    ws = raw()
    frame = websocket.ABNF.create_frame("4" * 10 * LARGEST_MESSAGE, websocket.ABNF.OPCODE_TEXT)
    with suppress(ConnectionError):
        ws.sock.sendall(frame.format()[: 2 * LARGEST_MESSAGE])
    assert until_closed(ws) == []
    posted = requests.post(polling_url(server), "4" * (LARGEST_MESSAGE + 1), timeout=20)
    assert posted.status_code == 413


def test_compression_is_declined(raw):
    ws = raw(header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in ws.getheaders()


def test_a_broken_handshake_is_refused(server):
    headers = {"Connection": "Upgrade", "Upgrade": "websocket"}
    for url in (f"{server.url}{PATH}websocket", polling_url(server)):
        assert requests.get(url, headers=headers, timeout=20).status_code == 400


def test_another_origin_cannot_connect_whatever_it_forwards(server, raw):
    with pytest.raises(websocket.WebSocketBadStatusException):
        raw(origin="http://other.test")
    origin = server.url.replace("http:", "https:")
    headers = {"Origin": origin, "X-Forwarded-Proto": "https"}
    assert not requests.get(f"{server.url}{PATH}polling", headers=headers, timeout=20).ok


def test_a_long_post_of_packets_is_answered_in_full(server):
    url, answers = polling_url(server), []
    requests.post(url, "\x1e".join(f'42{n}["class:leave",{{}}]' for n in range(100)), timeout=20)
    while len(answers) < 100:
        answers += requests.get(url, timeout=20).text.split("\x1e")
    assert answers == [f"43{n}[{{}}]" for n in range(100)]


def test_a_burst_is_served_and_more_is_refused(raw):
    ws = raw()
    for number in range(3 * BURST):
        ws.send(f'42{number}["class:leave",{{}}]')
    answers = dict(ws.recv()[2:].split("[", 1) for _ in range(3 * BURST))
    assert all(answers[str(number)] == "{}]" for number in range(BURST))
    assert any("too_fast" in answer for answer in answers.values())


def test_a_flood_is_dropped(raw):
    ws = raw()
    pong = websocket.ABNF.create_frame("3", websocket.ABNF.OPCODE_TEXT).format()
    with suppress(ConnectionError):
        ws.sock.sendall(pong * 10 * FLOOD_BURST)
    assert until_closed(ws) == []


def test_a_client_that_stops_reading_is_dropped(server):
    url = polling_url(server)
    unread = "\x1e".join(['421["nothing"]'] * (MOST_UNREAD_PACKETS // 2 + 1))
    assert requests.post(url, unread, timeout=20).ok
    with closing(requests.Session()) as session:
        # A few at a time, so that it is the unread answers and not the rate that ends this.
        def post():
            return session.post(url, "\x1e".join(['421["nothing"]'] * 8), timeout=20).status_code

        assert eventually(lambda: (status := post()) != 200 and status) == 400


def test_a_websocket_that_is_not_read_holds_little_memory(server, raw):
    process, ws = psutil.Process(server.process.pid), raw()
    request = '421["steps",{"n":20,"algo":"mark","after":0,"count":1000}]'
    ws.send(request)
    answer_size, before = len(ws.recv()), process.memory_info().rss
    for _ in range(BURST - 10):
        ws.send(request)
    eventually(lambda: process.cpu_percent(0.5) < 5)
    assert process.memory_info().rss - before < BURST * answer_size / 3


def test_work_waits_for_a_slow_reader_which_then_gets_it_all(server):
    url, wanted = polling_url(server), 12
    request = '421["steps",{"n":20,"algo":"mark","after":0,"count":1000}]'
    for _ in range(wanted):
        requests.post(url, request, timeout=20)
    answers = []
    while len(answers) < wanted:
        packets = requests.get(url, timeout=20).text.split("\x1e")
        answers += [json.loads(each[3:])[0] for each in packets if each.startswith("431")]
    assert [len(answer["events"]) for answer in answers] == [1000] * wanted


def test_a_full_class_still_takes_its_own_members_back(server, person):
    teacher = person(server)
    code = teacher.create()["code"]
    for member in "abca":
        person(server).join(teacher, member)
    assert person(server).refused("join", code=code, member="d") == "class_full"


def test_guessing_is_limited_by_every_request_that_takes_a_code(server, person):
    teacher, guesser = person(server), person(server)
    code = teacher.create()["code"]
    for guess in range(GUESSES_BY_SOCKET):
        assert guesser.refused(("join", "summary")[guess % 2], code="wrong") == "no_class"
    assert guesser.refused("join", code=code) == "too_many_guesses"
    assert person(server).join(teacher, "a")["code"] == code


@pytest.mark.parametrize("processes", [1, 2])
def test_guessing_from_a_school_hides_other_classes_but_not_its_own(tmp_path, processes):
    with ExitStack() as stack:
        env = {"QUEENSTEP_TRUSTED_PROXIES": "1"}
        if processes > 1:
            env["QUEENSTEP_REDIS_URL"] = stack.enter_context(redis_server(tmp_path)).url
        servers = [stack.enter_context(Server(tmp_path, **env)) for _ in range(processes)]

        def person(address, server=servers[0]):
            client = socketio.Client(reconnection=False)
            client.connect(server.url, {"X-Forwarded-For": address}, transports=["websocket"])
            stack.callback(hang_up, client)
            return Person(client)

        school, home = "192.0.2.1", "192.0.2.2"
        remote, other, own = person(home), person(home), person(school, servers[-1])
        for teacher in (remote, other, own):
            teacher.create()
        person(school).join(remote, "first")
        for _ in range(GUESSES_BY_NETWORK // GUESSES_BY_SOCKET):
            guesser = person(school)
            for _ in range(GUESSES_BY_SOCKET):
                assert guesser.refused("join", code="wrong") == "no_class"
        assert person(school).refused("join", code=other.always["code"]) == "too_many_guesses"
        assert person(school).join(own, "a") and person(school).join(remote, "a")
        assert person(school).take_over(other)


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_limits_go_by_the_subscribers_network(address, network):
    assert network_of({"REMOTE_ADDR": address}) == network
