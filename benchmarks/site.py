"""Time `site DIR`, and the site in headless Chromium.

python -m benchmarks.site
"""

import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from playwright.sync_api import Browser

from app.commands.serve import build_page
from tests.harness import ROOT, chromium
from tests.site.hosting import Gzipping, Plain, hosted

from .page import PROJECTOR, first_view, load, new_page
from .report import heading, ms, row, spread

# The first page, and two of the heaviest links: they have code and tree, at a late step, where the
# tree is nearly whole, on the edge between two chapters.
LINKS = (
    "",
    "?n=6&algo=recursive&step=1900&lang=zh",
    "?n=6&algo=mark&step=750&lang=en&panel=code-tree",
)

# From the scrubber's event until the board has that step.
SEEK = """(share) => new Promise((resolve) => {
  const range = document.querySelector("[type=range]"), started = performance.now();
  new MutationObserver(() => resolve((performance.now() - started) / 1000))
    .observe(document.querySelector("#board"), { attributeFilter: ["data-step"] });
  range.value = Math.round(share * range.max);
  range.dispatchEvent(new Event("input", { bubbles: true }));
})"""

# From the choice of N = 12, with End pressed as soon as there is a board, until the last step.
FIRST_SEEK = """() => new Promise((resolve) => {
  const size = document.querySelector(".size select"), started = performance.now();
  size.value = 12;
  size.dispatchEvent(new Event("change", { bubbles: true }));
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  new MutationObserver(() => {
    if (document.querySelector("#board")?.dataset.step > 1e5) {
      resolve((performance.now() - started) / 1000);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
})"""


def writing(folder: Path) -> None:
    heading("`site DIR`", "time", "files", "size")
    for name in ("into a new folder", "again"):
        started = perf_counter()
        command = [sys.executable, str(ROOT / "run.py"), "site", str(folder)]
        subprocess.run(command, check=True, capture_output=True)
        seconds = perf_counter() - started
        sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
        row(name, f"{seconds:.1f} s", str(len(sizes)), f"{sum(sizes) / 1e6:.1f} MB")


def opening(browser: Browser, root: Path) -> None:
    heading("first view at 1.6 Mbit/s and 150 ms, median of 3", "host", "received", "board drawn")
    for name, handler in (("with gzip", Gzipping), ("http.server", Plain)):
        with hosted(root, handler) as host:
            for query in LINKS:
                url = f"http://127.0.0.1:{host.port}/queens/{query}"
                runs = [first_view(browser, url, PROJECTOR, throttled=True) for _ in range(3)]
                size, drawn, _ = map(median, zip(*runs, strict=True))
                row(f"`/{query}`", name, f"{size / 1000:.1f} kB", ms(drawn))


def seeking(browser: Browser, root: Path) -> None:
    heading(
        "N = 12", "Python loaded, on loopback", "first seek", "later: median", "95th percentile"
    )
    chance = Random(0)
    with hosted(root) as host:
        for algo in ("mark", "recursive", "forward"):
            with new_page(browser) as page:
                load(page, f"http://127.0.0.1:{host.port}/queens/?n=7&algo={algo}")
                loaded, first = page.evaluate("drawn / 1000"), page.evaluate(FIRST_SEEK)
                page.locator("[type=range]:enabled").wait_for()
                later = []
                for _ in range(30):
                    later.append(page.evaluate(SEEK, chance.random()))
                    page.wait_for_timeout(200)
                row(algo, ms(loaded), ms(first), *spread(later))


@click.command(help=__doc__)
def main() -> None:
    build_page()
    with TemporaryDirectory() as root, chromium() as browser:
        click.echo(f"Chromium {browser.version}")
        writing(Path(root, "queens"))
        opening(browser, Path(root))
        seeking(browser, Path(root))


if __name__ == "__main__":
    main()
