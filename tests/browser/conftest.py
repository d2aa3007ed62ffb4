import pytest

from tests.browser.screen import PHONE, PROJECTOR, Screen
from tests.harness import Server, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it or opens it up."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def new_screen(browser, server):
    """Each is a browser of its own, on a plain-http name. No test may cause a script error."""
    contexts, faults = [], []

    def make(size=PROJECTOR, on=server, host="teacher.test", **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, has_touch=size == PHONE, **options))
        page, origin = contexts[-1].new_page(), f"http://{host}:{on.port}"
        ours = (origin, "data:", "blob:", "file:")
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: is_fault(said) and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        return Screen(page, origin)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


def is_fault(message):
    """The browser's own reports of a server that is away are expected."""
    expected = ("WebSocket connection to", "Failed to load resource")
    return message.type == "error" and not message.text.startswith(expected)


@pytest.fixture
def screen(new_screen):
    return new_screen()
