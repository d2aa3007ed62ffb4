"""Time Your code in headless Chromium: its runtime, a run, a long run and a class's files.

python -m benchmarks.programs

`benchmarks.crowds` times a class's steps while 40 students fetch the runtime.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from itertools import cycle, islice
from random import Random
from statistics import median
from threading import Event
from types import FrameType
from typing import Any

import click
import psutil
from playwright.sync_api import Browser, Page

from app.programs.examples import EXAMPLES, source
from tests.harness import Server, chromium

from .report import fresh_server, heading, ms, row

FILES = 40

WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("[data-python=ready]")) window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""

UNTIL = """const until = (holds) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => holds() && (watcher.disconnect(), resolve()));
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});"""

RUN = f"""async () => {{
  {UNTIL}
  const started = performance.now();
  document.querySelector(".toolbar .primary").click();
  await until(() => !verdict.dataset.verdict);
  await until(() => verdict.dataset.verdict);
  return [verdict.dataset.verdict, (performance.now() - started) / 1000];
}}"""

SEEK = f"""async (share) => {{
  {UNTIL}
  const scrubber = document.querySelector("[type=range]");
  const [step, started] = [Math.round(share * scrubber.max), performance.now()];
  scrubber.value = step;
  scrubber.dispatchEvent(new Event("input", {{ bubbles: true }}));
  await until(() => board.dataset.step == step);
  board.getBoundingClientRect();
  return (performance.now() - started) / 1000;
}}"""

# Counts with a test of every earlier row, which is what makes a student's program long.
LONG = """
def is_safe(row, col):
    for earlier in range(row):
        gap = row - earlier
        other = queens[earlier]
        if other == col:
            return False
        left = col - gap
        right = col + gap
        if other == left:
            return False
        if other == right:
            return False
    return True

def count(row):
    if row == n:
        return 1
    found = 0
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            found += count(row + 1)
            queens.pop()
    return found

n = SIZE
queens = []
print(count(0))
"""


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(WHEN_READY)
    page.set_default_timeout(300_000)
    return page


def until_ready(page: Page, url: str) -> float:
    page.goto(url)
    page.locator("[data-python=ready]").wait_for()
    return float(page.evaluate("ready")) / 1000


def runtime_bytes(page: Page) -> int:
    """What this page has had of the runtime over the network, with headers."""
    return int(
        page.evaluate("""performance.getEntriesByType("resource")
          .filter(({ name }) => /\\.bin$|python\\.json$|sandbox\\.html$/.test(name))
          .reduce((sum, { transferSize }) => sum + transferSize, 0)""")
    )


def opening(browser: Browser, server: Server) -> None:
    heading("opening", "runtime received", "until Run works")
    with new_page(browser) as page:
        received = 0
        for view in ("watch", "try", "solutions", "compare"):
            page.goto(f"{server.url}/?view={view}", wait_until="networkidle")
            received += runtime_bytes(page)
        row("the four other views", f"{received} bytes", "")
        first = until_ready(page, f"{server.url}/?view=code")
        row("Your code, the first time", f"{runtime_bytes(page) / 1e6:.2f} MB", ms(first))
        later = [until_ready(page, f"{server.url}/?view=code&n={n}") for n in range(4, 9)]
        row("Your code, cached, median of 5", f"{runtime_bytes(page)} bytes", ms(median(later)))


def running(browser: Browser, server: Server) -> None:
    heading("Run to verdict, N = 4 to 8", "verdict", "first run", "median of the next 3")
    names = ("slope_test", "three_arrays", "bitmasks", "grid", "missing_diagonal")
    for name, watched in [*((name, 4) for name in names), ("slope_test", 8)]:
        with new_page(browser) as page:
            until_ready(page, f"{server.url}/?view=code&example={name}&n={watched}")
            times = []
            for _ in range(4):
                verdict, seconds = page.evaluate(RUN)
                times.append(seconds)
                page.wait_for_timeout(1000)  # the next interpreter starts while the verdict is read
            row(f"{name}, watched at N = {watched}", verdict, ms(times[0]), ms(median(times[1:])))


def lines_run(program: str) -> int:
    count = 0

    def tracer(_: FrameType, event: str, __: object) -> Any:
        nonlocal count
        count += event == "line"
        return tracer

    with redirect_stdout(StringIO()):
        sys.settrace(tracer)
        exec(program, {})
        sys.settrace(None)
    return count


@contextmanager
def memory_growth() -> Iterator[list[int]]:
    """Samples how far the browser's processes have grown, in bytes."""
    children = psutil.Process().children(recursive=True)
    browser = [each for each in children if "chrom" in each.name()]

    def resident() -> int:
        return sum(each.memory_info().rss for each in browser if each.is_running())

    def sample() -> None:
        while not done.wait(0.05):
            grown.append(resident() - before)

    before, grown, done = resident(), [0], Event()
    with ThreadPoolExecutor(1) as sampler:
        sampling = sampler.submit(sample)
        try:
            yield grown
        finally:
            done.set()
        sampling.result()


def long_runs(browser: Browser, server: Server) -> None:
    heading("a run of", "verdict", "after", "steps", "memory, peak", "a seek, median", "slowest")
    for size in (9, 10):
        program, chance = LONG.replace("SIZE", str(size)), Random(size)
        lines = lines_run(program)
        with new_page(browser) as page:
            until_ready(page, f"{server.url}/?view=code")
            page.locator("#editor .cm-content").fill(program)
            with memory_growth() as grown:
                verdict, seconds = page.evaluate(RUN)
                steps = page.locator("[type=range]:enabled").get_attribute("max")
                page.wait_for_timeout(700)
                seeks = [page.evaluate(SEEK, chance.random()) for _ in range(30)]
            cells = (ms(seconds), f"{int(str(steps)):,}", f"+{max(grown) / 1e6:.0f} MB")
            row(f"{lines:,} lines", verdict, *cells, ms(median(seeks)), ms(max(seeks)))


def class_files(browser: Browser, server: Server) -> None:
    heading(f"{FILES} files: the examples in turn", "right", "wrong", "unknown", "all judged")
    files: list[Any] = [
        {"name": f"{at}.py", "mimeType": "text/plain", "buffer": source(name).encode()}
        for at, name in enumerate(islice(cycle(EXAMPLES), FILES))
    ]
    with new_page(browser) as page:
        until_ready(page, f"{server.url}/?view=code")
        started = time.perf_counter()
        page.locator("#open-files").set_input_files(files)
        page.locator("[data-file][data-verdict]").nth(FILES - 1).wait_for()
        seconds = time.perf_counter() - started
        verdicts = ("right", "wrong", "unknown")
        counts = (page.locator(f"[data-file][data-verdict={it}]").count() for it in verdicts)
        row("", *map(str, counts), f"{seconds:.1f} s")


MEASURES = {each.__name__: each for each in (opening, running, long_runs, class_files)}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    with fresh_server() as server, chromium() as browser:
        click.echo(f"Chromium {browser.version}")
        for name in names or MEASURES:
            MEASURES[name](browser, server)


if __name__ == "__main__":
    main()
