"""Time each export in headless Chromium, from its button until the file or the pages are there.

The gap is the longest time between two frames that the page drew meanwhile.

python -m benchmarks.exports
"""

from statistics import median
from time import perf_counter

import click
import requests
from playwright.sync_api import Browser

from app.search.strategies import STRATEGIES
from tests.harness import chromium

from .report import fresh_server, heading, ms, row

FILES = ("Download SVG", "Download PNG", "Download GIF")
SHEETS = ("Handout", "Worksheet")
# A range is all the steps up to the one shown, and at most 1,000.
CASES = {
    "N = 4, steps 0 to 36": "n=4&step=36",
    "N = 8, steps 0 to 597": "n=8&step=597",
    "N = 32, steps 500 to 1,500": "n=32&step=1500",
}
WATCH_FRAMES = """() => {
  let last = performance.now();
  window.gap = 0;
  requestAnimationFrame(function drawn() {
    gap = Math.max(gap, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(drawn);
  });
}"""


def export(browser: Browser, link: str, button: str) -> tuple[float, float, int]:
    """Seconds in all and in the longest gap, and the bytes of the file if there is one."""
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.set_default_timeout(120_000)
        page.goto(link)
        page.locator("#board[data-step]").wait_for()
        page.get_by_role("button", name="Export").click()
        control = page.get_by_role("button", name=button)
        control.hover()
        page.evaluate(WATCH_FRAMES)
        started, size = perf_counter(), 0
        if button in SHEETS:
            control.click()
            page.locator("#pages").wait_for()
        else:
            with page.expect_download() as download:
                control.click()
            size = download.value.path().stat().st_size
        seconds = perf_counter() - started
        gap = page.evaluate("() => new Promise(requestAnimationFrame).then(() => gap)")
        return seconds, gap / 1000, size


def kilobytes(size: float) -> str:
    return f"{size / 1000:,.0f} kB"


def time_buttons(rounds: int) -> None:
    heading(f"median of {rounds}", *CASES)
    with fresh_server() as server, chromium() as browser:
        for button in FILES + SHEETS:
            cells = []
            for query in CASES.values():
                runs = [export(browser, f"{server.url}/?{query}", button) for _ in range(rounds)]
                seconds, gap, size = map(median, zip(*runs, strict=True))
                cells.append(f"{ms(seconds)}, gap {ms(gap)}" + f", {kilobytes(size)}" * bool(size))
            row(button, *cells)


def time_files() -> None:
    heading("one HTML file, N = 8", "first", "at another step", "in another language", "size")
    with fresh_server() as server:
        for algo in STRATEGIES:
            cells = []
            for query in ("step=0", "step=9", "lang=zh"):
                started = perf_counter()
                response = requests.get(f"{server.url}/export.html?n=8&algo={algo}&{query}")
                cells.append(ms(perf_counter() - started))
                response.raise_for_status()
            row(algo, *cells, kilobytes(len(response.content)))


@click.command(help=__doc__)
@click.option("--rounds", default=1, show_default=True, help="How often to press each button.")
def main(rounds: int) -> None:
    time_buttons(rounds)
    time_files()


if __name__ == "__main__":
    main()
