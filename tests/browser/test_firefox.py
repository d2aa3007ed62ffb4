"""The walkthrough in a stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import subprocess
from contextlib import closing

import pytest
import websocket

from tests.browser.engines import Engine, run_a_lab_and_homework
from tests.harness import eventually, free_port, is_listening, program_named

RIGHT, LEFT = "\ue014", "\ue012"
# A new profile would ask Mozilla's servers for settings and updates.
STAY_LOCAL = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""


class Firefox(Engine):
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def read(self, expression):
        target = {"context": self.tab}
        done = self.send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        return done.get("result", {}).get("value")

    def find(self, kind, value):
        where = {"context": self.tab, "locator": {"type": kind, "value": value}}
        found = eventually(lambda: self.send("browsingContext.locateNodes", **where)["nodes"])
        return {"sharedId": found[0]["sharedId"]}

    def tap(self, xpath):
        origin = {"type": "element", "element": self.find("xpath", xpath)}
        moves = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        self.send("input.performActions", context=self.tab, actions=[mouse])

    def upload(self, selector, file):
        element = self.find("css", selector)
        self.send("input.setFiles", context=self.tab, element=element, files=[str(file)])

    def press(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self.send("input.performActions", context=self.tab, actions=[keyboard])

    def shows(self, step):
        eventually(lambda: self.read("document.querySelector('#board').dataset.step") == str(step))


@pytest.fixture
def firefox(tmp_path):
    port = free_port()
    (tmp_path / "user.js").write_text(STAY_LOCAL, encoding="utf-8")
    options = ["--headless", "--profile", tmp_path, f"--remote-debugging-port={port}"]
    with subprocess.Popen([program_named("firefox-esr"), *options]) as process:
        try:
            eventually(lambda: is_listening(port), 90)
            address = f"ws://127.0.0.1:{port}/session"
            with closing(websocket.create_connection(address, 60, suppress_origin=True)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_four_queens_in_firefox(firefox, server):
    firefox.open(f"{server.url}/?lang=en&panel=tree")
    firefox.shows(0)
    for key, steps in ((RIGHT, range(1, 82)), (LEFT, range(80, 35, -1))):
        for step in steps:
            firefox.press(key)
            firefox.shows(step)
    assert "[2, 4, 1, 3]" in firefox.read("document.querySelector('#narration').innerText")
    assert (
        firefox.read(
            "document.querySelectorAll('[data-outcome=open], [data-outcome=solution]').length"
        )
        == 4
    )
    assert firefox.read("board.querySelector('[role=table]').getBoundingClientRect().width") > 300


def test_a_lab_and_homework_in_firefox(firefox, server, tmp_path):
    firefox.send(
        "browsingContext.setViewport", context=firefox.tab, viewport={"width": 1366, "height": 768}
    )
    run_a_lab_and_homework(firefox, server, tmp_path)
