"""A GIF is painted on a canvas, which each browser's engine does in its own way."""

from io import BytesIO
from urllib.request import urlopen

from PIL import Image

from tests.browser.engines import KEEP_DOWNLOADS
from tests.browser.pictures import assert_same_board
from tests.browser.test_firefox import firefox  # noqa: F401
from tests.browser.test_webkit import display, webkit  # noqa: F401
from tests.harness import eventually

# Whether there was such a button to press.
PRESS = """[...document.querySelectorAll("button:not([aria-disabled])")]
  .some(each => each.textContent === "{}" && !each.click())"""


def check_gif(evaluate):
    def picture(button):
        evaluate(f"(() => {{ {KEEP_DOWNLOADS} }})()")
        eventually(lambda: evaluate(PRESS.format(button)))
        with urlopen(eventually(lambda: evaluate("window.downloaded"))) as file:
            return Image.open(BytesIO(file.read()))

    eventually(lambda: evaluate(PRESS.format("Export")))
    gif = picture("Download GIF")
    assert gif.n_frames == 24
    assert_same_board(gif, picture("Download PNG"))
    darkest, _ = gif.convert("L").crop((484, 80, 880, 200)).getextrema()
    assert darkest < 80  # the sentence is there


def test_a_gif_from_firefox(firefox, server):  # noqa: F811
    firefox.open(f"{server.url}/?n=8&step=23&lang=en")
    check_gif(firefox.read)


def test_a_gif_from_webkit(webkit, server):  # noqa: F811
    webkit.open(f"{server.url}/?n=8&step=23&lang=en")
    check_gif(lambda expression: webkit.run(f"return {expression}"))
