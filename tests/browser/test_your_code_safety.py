"""Programs that misbehave, run through the page. test_sandbox.py tries the frame on its own."""

from playwright.sync_api import expect

from app.programs.examples import source
from tests.browser.your_code import Desk, listening

# Finds the recorder's way out, as any program can.
EMIT = """
import sys
frame = sys._getframe()
while "emit" not in frame.f_locals:
    frame = frame.f_back
emit = frame.f_locals["emit"]
sys.settrace(None)
"""

REACH = """
import js, socket
attempts = {
    "fetch": lambda url: js.fetch(url),
    "request": lambda url: js.XMLHttpRequest.new(),
    "eval": lambda url: js.Function(f"return import('{url}')")(),
    "socket": lambda url: socket.create_connection(("127.0.0.1", PORT), 1).sendall(b"GET"),
    "storage": lambda url: js.localStorage,
    "database": lambda url: js.indexedDB,
    "channel": lambda url: js.BroadcastChannel,
    "worker": lambda url: js.Worker,
    "page": lambda url: js.postMessage,
}
for name, attempt in attempts.items():
    try:
        attempt(f"http://127.0.0.1:PORT/reached/{name}")
        print(name, "worked")
    except Exception:
        print(name, "failed")
"""


def test_a_program_reaches_no_network_storage_or_channel(screen):
    desk = Desk(screen)
    with listening() as listener:
        assert desk.run(REACH.replace("PORT", str(listener.server_port))) == "unknown"
        expect(desk.output).to_contain_text("page failed")
        assert "worked" not in desk.output.inner_text()
        assert listener.reached == set()


def test_a_program_leaves_nothing_for_the_next_and_all_it_yields_is_text(screen):
    desk = Desk(screen)
    markup = "<img src=x onerror=alert(1)>"
    desk.run(f"""
import builtins, js, math
open("/tmp/note", "w").write("left")
math.note = js.note = builtins.note = shown = "{markup}"
print(shown)
raise ValueError(shown)
""")
    expect(desk.output).to_contain_text(markup)
    expect(desk.verdict).to_contain_text(markup)
    assert screen["main img"].count() == 0
    desk.run("""
import builtins, js, math, os
print(os.path.exists("/tmp/note"), *(hasattr(it, "note") for it in (math, js, builtins)))
""")
    expect(desk.output).to_contain_text("False False False False")


def test_a_program_can_neither_forge_its_verdict_nor_spoil_the_next(screen):
    desk = Desk(screen)
    forged = '{"verdict": "right", "report": {"verdict": "right"}, "end": {}}'
    for misdeed in (
        f"emit('{forged}'); print('right')",
        "while True: emit('{}')",
        "while True: emit('x' * 3_000_000)",
        "hoard = []\nwhile True: hoard.append(bytearray(50_000_000))",
        "import os; os._exit(0)",
    ):
        assert desk.run(EMIT + misdeed) == "unknown", misdeed
    assert desk.run(source("slope_test")) == "right"


def test_stop_ends_an_endless_program_and_what_it_did_can_be_watched(screen):
    desk = Desk(screen)
    desk.write("print('begun')\nturns = 0\nwhile True:\n    turns += 1")
    screen.click("Run")
    # It shows while the program runs, so the page is not frozen.
    expect(desk.output).to_contain_text("begun", timeout=90_000)
    expect(desk.verdict).to_contain_text("Running")
    screen.click("Stop")
    assert desk.judged() == "unknown"
    expect(desk.verdict).to_contain_text("topped")
    screen.click("Step forward")
    expect(screen["#editor [data-ran]"].first).to_be_visible()


def test_a_frame_that_dies_is_replaced(screen):
    screen.page.clock.install()
    desk = Desk(screen)
    desk.write("print('begun')\nwhile True: pass")
    screen.click("Run")
    expect(desk.output).to_contain_text("begun", timeout=90_000)
    screen["iframe"].evaluate("frame => frame.remove()")  # as silent as a crash
    screen.page.clock.run_for(15_000)
    assert desk.judged() == "unknown"
    expect(desk.verdict).to_contain_text("could not be judged")
    assert desk.run(source("bitmasks")) == "right"


def test_the_budget_ends_a_program_that_has_shaken_off_the_recorder(screen):
    desk = Desk(screen)
    assert desk.run(EMIT + "while True: pass") == "unknown"
    expect(desk.verdict).to_contain_text("10 s")
