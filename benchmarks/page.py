"""Time the page in headless Chromium, which draws without a graphics card.

python -m benchmarks.page [opening] [stepping] [racing_through] [tapping]
"""

from random import randrange
from statistics import median
from typing import Any

import click
from playwright.sync_api import Browser, Page

from tests.harness import chromium

from .report import fresh_server, heading, ms, row, spread

PHONE, PROJECTOR = (360, 740), (1366, 768)
SLOW_WIFI = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}

WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("#board[data-step]")) window.drawn ??= performance.now();
  if (document.querySelector("[type=range]:enabled")) window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""

# For each press: whether the next frame has the new step, in the tree too if that is open, and
# the time until it is laid out.
PRESSES = """async (count) => {
  const frame = () => new Promise(requestAnimationFrame), results = [];
  for (let press = 0; press < count; press++) {
    await frame();
    await new Promise((resolve) => setTimeout(resolve, 20));
    const [before, started] = [board.dataset.step, performance.now()];
    board.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await null;
    board.getBoundingClientRect();
    const spent = performance.now() - started;
    await frame();
    const { step } = board.dataset;
    results.push([step !== before && (window.tree ?? board).dataset.step === step, spent / 1000]);
  }
  return results;
}"""

# Frames a second in which the board has moved on.
FRAMES = """async (seconds) => {
  const started = performance.now();
  let [drawn, step] = [0, board.dataset.step];
  while (await new Promise(requestAnimationFrame) - started < 1000 * seconds) {
    if (step !== board.dataset.step) drawn++;
    step = board.dataset.step;
  }
  return drawn / seconds;
}"""

TAP = """([col, row]) => new Promise((resolve) => {
  const started = performance.now();
  new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - started)))
    .observe(narration, { subtree: true, characterData: true });
  document.querySelector(`[data-col="${col}"][data-row="${row}"]`)
    .dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def new_page(browser: Browser, size: tuple[int, int] = PROJECTOR) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.add_init_script(WHEN_READY)
    return page


def load(page: Page, url: str) -> None:
    page.goto(url)
    page.locator("#board[data-step]").wait_for()
    page.locator("[type=range]:enabled").wait_for()
    for panel, content in {"code": "[aria-current]", "tree": "[data-outcome]"}.items():
        if page.locator(f".panel.{panel}").count():
            page.locator(f"#{panel} {content}").first.wait_for()


def first_view(
    browser: Browser, url: str, size: tuple[int, int], throttled: bool = False
) -> tuple[int, float, float]:
    """Bytes received with nothing cached, headers and socket included; when drawn; when ready."""
    with new_page(browser, size) as page:
        network, sizes = page.context.new_cdp_session(page), []
        network.send("Network.enable")
        if throttled:
            network.send("Network.emulateNetworkConditions", SLOW_WIFI)

        def count_frame(event: dict[str, Any]) -> None:
            sizes.append(len(event["response"]["payloadData"].encode()))

        network.on("Network.loadingFinished", lambda end: sizes.append(end["encodedDataLength"]))
        network.on("Network.webSocketFrameReceived", count_frame)
        load(page, url)
        page.wait_for_timeout(300)
        return sum(sizes), page.evaluate("drawn / 1000"), page.evaluate("ready / 1000")


def opening(browser: Browser, url: str) -> None:
    heading("opening, median of 5", "screen", "received", "board drawn", "ready to scrub")
    queries = ("", "?algo=recursive", "?n=8&algo=recursive&step=597&lang=zh", "?n=32")
    for screen, size in {"phone": PHONE, "1366 px": PROJECTOR}.items():
        for query, throttled in (*((each, False) for each in queries), ("", True)):
            runs = [first_view(browser, f"{url}/{query}", size, throttled) for _ in range(5)]
            received, drawn, ready = map(median, zip(*runs, strict=True))
            name = f"`/{query}`" + " at 1.6 Mbit/s and 150 ms" * throttled
            row(name, screen, f"{received / 1000:.1f} kB", ms(drawn), ms(ready))


def stepping(browser: Browser, url: str) -> None:
    heading(
        "search", "panel", "presses in the next frame", "work a press", "frames a second, at 60/s"
    )
    for algo, n, last, panel in (
        ("mark", 8, 9_000, "tree"),
        ("recursive", 6, 1_400, "tree"),
        ("mark", 16, 6 * 10**9, "none"),
        ("mark", 16, 6 * 10**9, "code-tree"),
        ("recursive", 16, 6 * 10**9, "code-tree"),
        ("mark", 32, 4 * 10**8, "none"),
    ):
        with new_page(browser) as page:
            load(page, f"{url}/?algo={algo}&n={n}&step={randrange(last)}&panel={panel}")
            page.wait_for_timeout(500)
            prompt, work = zip(*page.evaluate(PRESSES, 100), strict=True)
            page.get_by_label("Speed").select_option("60")
            page.keyboard.press(" ")
            rate = page.evaluate(FRAMES, 4)
            row(f"{algo}, N = {n}", panel, f"{sum(prompt)} of 100", ms(median(work)), f"{rate:.1f}")


def racing_through(browser: Browser, url: str) -> None:
    heading("a million steps of N = 12, panel", "frames a second", "heap at each quarter")
    for panel in ("none", "code-tree"):
        with new_page(browser) as page:
            load(page, f"{url}/?n=12&panel={panel}")
            tools, heap, rates = page.context.new_cdp_session(page), [], []
            page.get_by_label("Speed").select_option("100000")
            page.keyboard.press(" ")
            for _ in range(4):
                rates.append(page.evaluate(FRAMES, 2.5))
                tools.send("HeapProfiler.collectGarbage")
                heap.append(f"{tools.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f}")
            row(panel, f"{median(rates):.1f}", f"{', '.join(heap)} MB")


def tapping(browser: Browser, url: str) -> None:
    heading("a tap in free play, until its sentence is drawn", "median", "95th percentile")
    for n in (8, 32):
        with new_page(browser) as page:
            page.goto(f"{url}/?view=try&n={n}")
            page.get_by_text("Tap a square").wait_for()
            squares = [(randrange(n) + 1, randrange(n) + 1) for _ in range(20)]
            # The second tap on a square lifts its queen.
            times = [page.evaluate(TAP, at) / 1000 for at in squares for _ in range(2)]
            row(f"N = {n}", *spread(times))


MEASURES = {each.__name__: each for each in (opening, stepping, racing_through, tapping)}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    with fresh_server() as server, chromium() as browser:
        click.echo(f"Chromium {browser.version}")
        for name in names or MEASURES:
            MEASURES[name](browser, server.url)


if __name__ == "__main__":
    main()
