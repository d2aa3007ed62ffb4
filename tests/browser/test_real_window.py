"""What only a real window shows: its full screen, its own use of Esc, and a pointer's clicks.

Playwright cannot drive it. It pretends that a page has the focus, which keeps the full screen
inside the tab, and each of its scripts counts as a user's gesture.
"""

import json
import os
import subprocess
from contextlib import ExitStack, closing, contextmanager

import pytest
import requests
import websocket

from tests.harness import eventually, free_port, is_listening, program_named

# Gives nothing until the button is there and can be hit.
MIDDLE_OF_BUTTON = """{
  const buttons = [...document.querySelectorAll("button:not([aria-disabled]), summary")];
  const button = buttons.find(each => (each.ariaLabel ?? each.textContent) === %s);
  const box = button.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const side = (outerWidth - innerWidth) / 2, top = outerHeight - innerHeight - side;
  button.contains(document.elementFromPoint(x, y)) && [screenX + side + x, screenY + top + y];
}"""
DIALOG, PRESENTING = "dialog[open]", "[data-presenting]"
QUESTION = "main:not(:has(.transport))"  # which takes the place of the player


class Window:
    """Its keys and clicks come from the X server, so the browser sees them before the page does."""

    def __init__(self, socket, env):
        self.socket, self.env = socket, env

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (answer := json.loads(self.socket.recv())):
            pass
        return answer["result"]

    def read(self, script):
        done = self.send(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        return done["result"].get("value")

    def until(self, script):
        return eventually(lambda: self.read(script))

    def has(self, selector, wanted=True):
        self.until(f"!!document.querySelector({selector!r}) === {json.dumps(wanted)}")

    def shows(self, step):
        self.has(f'#board[data-step="{step}"]')

    def is_full(self, wanted=True):
        fills = "[!!document.fullscreenElement, innerHeight === screen.height]"
        eventually(lambda: self.read(fills) == [wanted, wanted])

    def open(self, url, step):
        self.send("Page.navigate", url=f"{url}&step={step - 1}&lang=en")
        self.shows(step - 1)
        # A click shows that the window is on screen, and gives the page the keyboard.
        self.click("Step forward")
        self.shows(step)

    def xdotool(self, *words):
        subprocess.run([program_named("xdotool"), *map(str, words)], env=self.env, check=True)

    def press(self, key):
        self.xdotool("key", key)

    def click(self, name):
        self.until("new Promise(requestAnimationFrame)")
        x, y = self.until(MIDDLE_OF_BUTTON % json.dumps(name))
        self.xdotool("mousemove", round(x), round(y), "click", 1)


@contextmanager
def running(name, *args, env=None):
    with subprocess.Popen([program_named(name), *args], env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with ExitStack() as stack:
        start = stack.enter_context
        xvfb = start(running("Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24"))
        env = os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        # The window manager, which is what makes a window full screen, says when it is ready.
        assert b"ready\n" in start(running("openbox", "--startup", "echo ready", env=env)).stdout
        port = free_port()
        options = [
            *("--no-sandbox", "--test-type", "--no-first-run", "--password-store=basic"),
            *("--no-proxy-server", "--disable-background-networking", "--window-size=1300,850"),
            "--host-resolver-rules=MAP teacher.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={tmp_path_factory.mktemp('profile')}",
            f"--remote-debugging-port={port}",
        ]
        start(running("chromium", *options, "about:blank", env=env))

        def tabs():
            targets = requests.get(f"http://127.0.0.1:{port}/json").json()
            return [each["webSocketDebuggerUrl"] for each in targets if each["type"] == "page"]

        [tab] = eventually(lambda: is_listening(port) and tabs(), 90)
        yield Window(
            start(closing(websocket.create_connection(tab, 60, suppress_origin=True))), env
        )


# Only a secure address, as the laptop's own is, has the Keyboard Lock API.
@pytest.mark.parametrize(("host", "locks"), [("127.0.0.1", True), ("teacher.test", False)])
def test_esc_closes_what_is_open_and_only_then_ends_presenter_mode(window, server, host, locks):
    def open_and_close(key, opened):
        window.press(key)
        window.has(opened)
        window.is_full()
        window.press("Escape")
        window.has(opened, False)
        window.is_full(locks)
        window.has(PRESENTING)

    def end_by_esc():
        window.press("Escape")
        window.has(PRESENTING, False)
        window.is_full(False)

    window.open(f"http://{host}:{server.port}/?n=4&algo=recursive&panel=code-tree", 3)
    assert window.read("'keyboard' in navigator") == locks
    window.press("f")
    window.is_full()
    for key, opened in [("j", DIALOG), ("q", QUESTION)] * 2:
        open_and_close(key, opened)
    window.press("Right")
    window.shows(4)
    window.is_full()
    end_by_esc()

    window.press("f")
    window.is_full()
    open_and_close("j", DIALOG)
    end_by_esc()

    window.press("f")
    window.is_full()
    window.click("Open calls")
    window.has("details[open]")
    window.click("Full screen")
    is_tree_full = "document.body.innerText.includes('Leave full screen')"
    window.until(is_tree_full)
    window.press("Escape")
    window.until(f"!{is_tree_full}")
    window.is_full(locks)
    window.has(PRESENTING)
    end_by_esc()

    # From the menu, whose dialog closes as the mode starts.
    window.click("More")
    window.click("Presenter mode")
    window.is_full()
    open_and_close("q", QUESTION)
    end_by_esc()


def test_a_gif_draws_its_progress_and_can_be_cancelled(window, server, tmp_path):
    window.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    window.open(f"{server.url}/?n=32", 1000)
    window.click("Export")
    window.click("Download GIF")
    # What the bar says as the browser draws a frame.
    drawn = (
        "new Promise(requestAnimationFrame).then(() => document.querySelector('progress').value)"
    )
    first = window.until(drawn)
    eventually(lambda: first < window.read(drawn) < 1)
    window.click("Cancel")
    window.has("progress", False)
    window.click("Download SVG")
    eventually(lambda: list(tmp_path.glob("*.svg")))
    assert [path.suffix for path in tmp_path.iterdir()] == [".svg"]
