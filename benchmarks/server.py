"""Time the server through its socket, and the command line, on inputs drawn at random.

python -m benchmarks.server [--seed SEED] [--quick]
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random, randrange
from statistics import median
from time import perf_counter, sleep
from typing import Any
from urllib.request import urlopen

import click
import psutil

from app.search.board import Board
from app.search.squares import Square
from app.search.strategies import STRATEGIES, plan
from app.timeline.seek import LARGEST_STEP, seek, totals
from app.timeline.sizes import LARGEST_N_WITHOUT_KERNEL
from tests.harness import ROOT, Server, connected

from .report import fresh_server, heading, ms, row, spread

LATER_SEEKS = 15
WARM_UP = {"n": 11, "algo": "mark"}  # the smallest search that loads the compiled kernel


def timed(client: Any, request: str, **body: object) -> tuple[float, Any]:
    started = perf_counter()
    answer = client.call(request, body, timeout=300)
    if "error" in answer:
        raise click.ClickException(f"{request} {body}: {answer['error']['message']}")
    return perf_counter() - started, answer


def megabytes(server: Server) -> str:
    process = psutil.Process(server.process.pid)
    family = [process, *process.children(recursive=True)]
    return f"{sum(each.memory_info().rss for each in family) / 1e6:.0f} MB"


def starting() -> None:
    heading("start", "until the page is served, median of 5", "memory")
    with fresh_server() as server:
        times = []
        for _ in range(5):
            server.kill()
            started = perf_counter()
            urlopen(server.start().url).close()
            times.append(perf_counter() - started)
        row("server", ms(median(times)), megabytes(server))


def seeking(chance: Random) -> None:
    """The first seek is to the last step, which is the dearest."""
    heading("every N of", "slowest first seek", "later seeks, median", "95th percentile", "memory")
    for algo, strategy in STRATEGIES.items():
        with fresh_server() as server, connected(server.url) as client:
            timed(client, "overview", **WARM_UP)
            first, later = {}, []
            for n in chance.sample(range(1, strategy.largest_n + 1), strategy.largest_n):
                about = {"n": n, "algo": algo, "count": 1}
                first[n], answer = timed(client, "steps", after=2**53, **about)
                for _ in range(LATER_SEEKS):
                    step = chance.randint(0, answer["total"])
                    later.append(timed(client, "steps", after=step, **about)[0])
                    sleep(0.004)  # within a connection's allowance
            worst = max(first, key=lambda n: first[n])
            row(f"`{algo}`", f"{ms(first[worst])} (N = {worst})", *spread(later), megabytes(server))


def beside_long_work(chance: Random) -> None:
    heading("another page's step, during", "which takes", "median", "95th percentile", "worst")
    jobs = {
        "sizing N = 16, from a cold start": {"n": 16, "algo": "mark"},
        "sizing `forward` at N = 12": {"n": 12, "algo": "forward"},
    }
    for name, about in jobs.items():
        with (
            fresh_server() as server,
            connected(server.url) as busy,
            connected(server.url) as other,
            ThreadPoolExecutor() as pool,
        ):
            timed(other, "overview", n=8, algo="mark")
            sizing, delays = pool.submit(timed, busy, "overview", **about), []
            while not sizing.done():
                step = chance.randrange(10_000)
                delays.append(timed(other, "steps", n=8, algo="mark", after=step, count=1)[0])
                sleep(0.01)
            row(name, ms(sizing.result()[0]), *spread(delays), ms(max(delays)))


def random_queens(chance: Random, n: int) -> list[Square]:
    """Up to N / 2 queens, of which none attacks another."""
    board = Board.start(plan(n))
    for col in chance.sample(range(1, n + 1), chance.randint(0, n // 2)):
        if rows := board.open_rows(col):
            board = board.place(col, chance.choice(rows))
    return list(board.queens)


def features(chance: Random) -> None:
    heading("request", "median", "95th percentile", "worst")
    with fresh_server() as server, connected(server.url) as client:
        timed(client, "overview", **WARM_UP)

        def report(name: str, request: str, bodies: list[dict[str, Any]]) -> None:
            times = [timed(client, request, **body)[0] for body in bodies]
            row(name, *spread(times), ms(max(times)))

        def boards(least: int, most: int, **more: object) -> list[dict[str, Any]]:
            sizes = (chance.randint(least, most) for _ in range(60))
            return [{"n": n, "queens": random_queens(chance, n), **more} for n in sizes]

        report("a tap in free play, N = 4 to 32", "inspect", boards(4, 32))
        report("can it be completed, N = 4 to 16", "complete", boards(4, 16, want="possible"))
        report("a hint, N = 17 to 32", "complete", boards(17, 32, want="hint"))
        report("in how many ways, N = 4 to 16", "complete", boards(4, 16, want="count"))
        pages = [{"n": 16, "first": chance.randint(1, 14_000_000)} for _ in range(20)]
        report("a page of the gallery, N = 16", "solutions", pages)
        report("the same, by families", "solutions", [each | {"grouped": True} for each in pages])
        spans = [
            {"n": 16, "algo": "mark", "after": chance.randrange(6 * 10**9), "count": 500}
            for _ in range(20)
        ]
        report("the tree around a step, N = 16", "tree", spans)
        report("500 steps, N = 16", "steps", spans)
        with_code = [each | {"count": 100, "program": True} for each in spans]
        report("100 steps with their lines and variables, N = 16", "steps", with_code)
        report("a step line by line, N = 16", "lines", [e | {"step": e["after"]} for e in spans])


def seeks_without_kernel(algo: str, seed: float) -> list[float]:
    """The first is to the last step. Nothing hands this process a kernel."""
    search, chance = plan(LARGEST_N_WITHOUT_KERNEL, algo), Random(seed)
    times, step = [], LARGEST_STEP
    for _ in range(1 + LATER_SEEKS):
        started = perf_counter()
        seek(search, step)
        times.append(perf_counter() - started)
        step = chance.randint(0, totals(search).steps)
    return times


def without_kernel(chance: Random) -> None:
    title = f"N = {LARGEST_N_WITHOUT_KERNEL} with no kernel"
    heading(title, "first seek", "later seeks, median", "95th percentile")
    for algo in STRATEGIES:
        with ProcessPoolExecutor(1) as fresh:  # so that no sizes are left from the last strategy
            first, *later = fresh.submit(seeks_without_kernel, algo, chance.random()).result()
        row(f"`{algo}`", ms(first), *spread(later))


def commands() -> None:
    heading("command", "time", "lines a second")
    for words in ("trace 4", "trace 10", "trace 9 --algo rows", "count 10"):
        started = perf_counter()
        lines = subprocess.check_output([sys.executable, ROOT / "run.py", *words.split()])
        seconds, count = perf_counter() - started, len(lines.splitlines())
        row(f"`{words}`", ms(seconds), f"{count / seconds:,.0f}" if count > 1000 else "")


@click.command(help=__doc__)
@click.option("--seed", type=int, default=lambda: randrange(1000), help="Random if left out.")
@click.option("--quick", is_flag=True, help="Leave out the seeks at every N, which take longest.")
def main(seed: int, quick: bool) -> None:
    click.echo(f"Seed {seed}")
    chance = Random(seed)
    starting()
    if not quick:
        seeking(chance)
    beside_long_work(chance)
    features(chance)
    without_kernel(chance)
    commands()


if __name__ == "__main__":
    main()
