"""Time each export in headless Chromium, from its button until the file or the pages are there.

python -m benchmarks.exports
"""

from random import randrange
from statistics import median
from time import perf_counter

import click
from playwright.sync_api import Browser

from tests.harness import chromium

from .page import load, new_page
from .report import fresh_server, heading, ms, row

FILES = ("Download SVG", "Download PNG", "Download GIF", "Download as one HTML file")
SHEETS = ("Handout", "Worksheet")
ROUNDS = 3


def export(browser: Browser, link: str, button: str) -> tuple[float, int]:
    """Seconds, and the bytes of the file if there is one."""
    with new_page(browser) as page:
        page.set_default_timeout(120_000)
        load(page, link)
        page.get_by_role("button", name="Export").click()
        control = page.get_by_role("button", name=button)
        control.hover()
        started = perf_counter()
        if button in SHEETS:
            control.click()
            page.locator("figure").last.wait_for()
            return perf_counter() - started, 0
        with page.expect_download() as download:
            control.click()
        return perf_counter() - started, download.value.path().stat().st_size


@click.command(help=__doc__)
def main() -> None:
    # A range is all the steps up to the one shown, and at most 1,000.
    cases = {
        "N = 4, 36 steps": "n=4&step=36",
        "N = 8, 1,000 steps": f"n=8&step={randrange(1000, 10_000)}",
        "N = 32, 1,000 steps": f"n=32&step={randrange(1000, 10**8)}",
    }
    heading(f"median of {ROUNDS}", *cases)
    for button in FILES + SHEETS:
        cells = []
        for query in cases.values():
            if "HTML" in button and "n=32" in query:
                cells.append("past the limit")
                continue
            runs = []
            for _ in range(ROUNDS):
                with fresh_server() as server, chromium() as browser:
                    runs.append(export(browser, f"{server.url}/?{query}", button))
            seconds, size = map(median, zip(*runs, strict=True))
            cells.append(ms(seconds) + f", {size / 1000:,.0f} kB" * bool(size))
        row(button, *cells)


if __name__ == "__main__":
    main()
