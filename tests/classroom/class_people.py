"""Teachers and students on real sockets."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tests.harness import connected, eventually


class Person:
    def __init__(self, client):
        self.client = client
        self.states, self.rolls = [], []
        self.always = {}  # fields that go with every request
        client.on("class:state", self.states.append)
        client.on("class:roll", self.rolls.append)

    def send(self, name, /, **body):
        return self.client.call(f"class:{name}", self.always | body, timeout=20)

    def do(self, name, /, **body):
        answer = self.send(name, **body)
        assert "error" not in answer, answer
        return answer

    def refused(self, name, /, **body):
        return self.send(name, **body)["error"]["code"]

    def create(self, **fields):
        created = self.do("create", **{"n": 4, "algo": "mark"} | fields)
        self.always = {"code": created["code"], "key": created["key"]}
        return created

    def join(self, teacher, member):
        self.always = {"code": teacher.always["code"], "member": member}
        return self.do("join")

    def take_over(self, teacher):
        self.always = teacher.always
        return self.do("join")

    def set(self, **fields):
        return self.do("set", **fields)["state"]

    def sees(self, state):
        return eventually(lambda: state in self.states)

    def counts(self, present, answered):
        return eventually(lambda: self.rolls[-1:] == [{"present": present, "answered": answered}])


@contextmanager
def people() -> Iterator:
    """A function that connects one more person to a server."""
    with ExitStack() as stack:

        def person(server, transport="websocket"):
            client = stack.enter_context(connected(server.url, transport))
            stack.callback(hang_up, client)
            return Person(client)

        yield person


def hang_up(client):
    """Without the closing handshake, in which this client often waits out a timeout."""
    if client.eio.ws:
        client.eio.ws.abort()


def assert_clean(log, *secrets):
    text = log.read_text(encoding="utf-8")
    assert not [each for each in ("Traceback", *secrets) if each in text], text
