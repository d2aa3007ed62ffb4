"""The frame in which Python runs, tried with JavaScript that nothing else has confined.

The listener is on loopback. The same script reaches it, and the page's storage, from a plain
worker, so each refusal here is the frame's doing.
"""

import json

import pytest

from tests.browser.test_firefox import firefox  # noqa: F401
from tests.browser.test_webkit import display, webkit  # noqa: F401
from tests.browser.your_code import listening
from tests.harness import eventually

WAYS_OUT = {"fetch", "xhr", "socket", "events", "script", "module", "font", "nested"}

WORKER = """
const settled = (target, ...events) =>
  new Promise((done) => events.forEach((name) => target.addEventListener(name, done)));
const attempts = {
  // Not awaited, as WebKit never settles the load of a missing font.
  font: (url) => { new FontFace("any", `url(${url})`).load().catch(() => {}); },
  fetch: (url) => fetch(url, { mode: "no-cors" }),
  xhr: (url) => { const sent = new XMLHttpRequest(); sent.open("GET", url, false); sent.send(); },
  socket: (url) => settled(new WebSocket(url.replace("http", "ws")), "error", "open"),
  events: (url) => settled(new EventSource(url), "error", "open"),
  script: (url) => importScripts(url),
  module: (url) => import(url),
  nested: (url) => {
    const code = `fetch("${url}", { mode: "no-cors" }).catch(() => {}).then(() => postMessage(0))`;
    return settled(new Worker(URL.createObjectURL(new Blob([code]))), "error", "message");
  },
  channel: () => new BroadcastChannel("class").postMessage("heard"),
};
onmessage = async ({ ports: [port] }) => {
  for (const [name, attempt] of Object.entries(attempts)) {
    try { await attempt(`ADDRESS/reached/${name}`); } catch {}
  }
  let stored = [];
  try { stored = (await indexedDB.databases()).map(({ name }) => name); } catch {}
  port.postMessage(stored);
};
"""

PAGE = """(async (script, how) => {
  await new Promise((done) => indexedDB.open("keys").onsuccess = done);
  const heard = [], channel = new BroadcastChannel("class");
  const last = new Promise((done) => {
    channel.onmessage = ({ data }) => data === "last" ? done() : heard.push(data);
  });
  const [talk, leash] = [new MessageChannel(), new MessageChannel()];
  if (how === "plain") {
    new Worker(URL.createObjectURL(new Blob([script]))).postMessage(0, [talk.port2]);
  } else {
    const frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html" });
    frame.setAttribute("sandbox", "allow-scripts");
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    frame.contentWindow.postMessage({ parts: { worker: script } }, "*");
    frame.contentWindow.postMessage({ role: "program" }, "*", [talk.port2, leash.port2]);
  }
  const stored = await new Promise((done) => talk.port1.onmessage = ({ data }) => done(data));
  new BroadcastChannel("class").postMessage("last");
  await last;
  return JSON.stringify({ stored, heard });
})"""


@pytest.fixture
def listener():
    with listening() as running:
        yield running


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request):
    """How to open an address, and how to await an expression there."""
    if request.param == "chromium":
        with request.getfixturevalue("browser").new_page() as page:
            yield page.goto, page.evaluate
    elif request.param == "firefox":
        engine = request.getfixturevalue("firefox")
        yield engine.open, engine.read
    else:
        engine = request.getfixturevalue("webkit")
        yield engine.open, lambda expression: engine.run(f"return {expression}")


def test_a_worker_of_the_frame_reaches_no_network_storage_or_channel(tab, listener):
    visit, evaluate = tab
    script = json.dumps(WORKER.replace("ADDRESS", listener.url))
    visit(listener.url)
    assert json.loads(evaluate(f"{PAGE}({script}, 'framed')")) == {"stored": [], "heard": []}
    assert listener.reached == set()

    visit(listener.url)
    assert json.loads(evaluate(f"{PAGE}({script}, 'plain')")) == {
        "stored": ["keys"],
        "heard": ["heard"],
    }
    eventually(lambda: listener.reached == WAYS_OUT)


def test_framed_without_a_sandbox_it_runs_nothing(browser, listener):
    """Or any site could frame it, and run a script in Queenstep's origin."""
    with browser.new_page() as page:
        page.goto(listener.url)
        started = page.evaluate("""async () => {
          const frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html" });
          await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
          let started = false;
          const inside = frame.contentWindow;
          inside.Worker = function () { started = true; };
          const delivered = new Promise((done) => {
            inside.addEventListener("message", ({ data }) => data.role && done());
          });
          inside.postMessage({ parts: { worker: "" } }, "*");
          inside.postMessage({ role: "program" }, "*");
          await delivered;
          return started;
        }""")
    assert not started


RUN_AN_EXAMPLE = """(async () => {
  const found = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 50));
    return document.querySelector(selector);
  };
  (await found(".toolbar .primary")).click();
  await found("#board [data-state=queen]");
  return (await found("#verdict[data-verdict]")).dataset.verdict;
})()"""


@pytest.mark.parametrize("tab", ["firefox", "webkit"], indirect=True)
def test_other_engines_judge_a_program(tab, server):
    visit, evaluate = tab
    visit(f"{server.url}/?view=code&example=missing_diagonal")
    assert evaluate(RUN_AN_EXAMPLE) == "wrong"
