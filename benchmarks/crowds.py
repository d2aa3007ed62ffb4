"""Time a teacher's steps while every student in the class asks for the same heavy thing.

    python -m benchmarks.crowds [--students 400]

Each load meets a server that has cached nothing. The students are in a process of their own, and
the teacher and one follower in this one, so that a step's time is the server's doing.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import aiohttp
import click

from app import bundle
from tests.harness import Server

from .classroom import PATIENCE, USUAL_CLASS, Lesson, call, connect, prepare
from .report import fresh_server, heading, ms, row

Load = Callable[[str, Any], Awaitable[None]]  # takes the server's address and a student's socket
EXTENDED = range(11, 17)  # the N that the page asks about when Extend is pressed


async def fetch(url: str) -> None:
    timeout = aiohttp.ClientTimeout(PATIENCE)
    async with (
        aiohttp.ClientSession(auto_decompress=False, timeout=timeout) as session,
        session.get(url, raise_for_status=True) as response,
    ):
        async for _ in response.content.iter_any():
            pass


async def fetch_export(url: str, student: Any) -> None:
    await fetch(f"{url}/export.html?n=8&algo=iterative")


async def extend_compare(rival: str, url: str, student: Any) -> None:
    for n in EXTENDED:
        for algo in ("mark", rival):
            await call(student, "measure", n=n, algo=algo, lane="growth")


async def fetch_runtime(url: str, student: Any) -> None:
    files = (path.name for path in bundle.DIST.glob("*.bin"))
    await asyncio.gather(*(fetch(f"{url}/assets/{bundle.version()}/{name}") for name in files))


class Outcome(NamedTuple):
    began: float
    ended: float
    served: int
    dropped: int


def crowd(url: str, code: str, students: int, load: Load) -> Outcome:
    async def run() -> Outcome:
        sockets = []
        for first in range(0, students, 50):
            sockets += await asyncio.gather(*map(join, range(first, min(first + 50, students))))
        began = perf_counter()
        loads = (asyncio.wait_for(load(url, each), PATIENCE) for each in sockets)
        failures = await asyncio.gather(*loads, return_exceptions=True)
        ended, dropped = perf_counter(), sum(not each.connected for each in sockets)
        await asyncio.gather(*(each.disconnect() for each in sockets))
        return Outcome(began, ended, failures.count(None), dropped)

    async def join(number: int) -> Any:
        student = await connect(url)
        await call(student, "class:join", code=code, member=f"crowd {number}")
        return student

    return asyncio.run(run())


async def measure(server: Server, students: int, load: Load) -> list[str]:
    lesson, steps = Lesson(server.url), list[tuple[float, float]]()
    await lesson.gather(1)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        running = pool.submit(crowd, server.url, lesson.code, students, load)
        while not running.done():
            await asyncio.sleep(0.2)  # a brisk teacher
            seconds = await lesson.step(len(steps) + 1)
            steps.append((perf_counter(), seconds))
    await lesson.dismiss()
    began, ended, served, dropped = running.result()
    during = [seconds for at, seconds in steps if began < at and at - seconds < ended]
    return [
        f"{served} of {students}",
        f"{ended - began:.1f} s",
        *([ms(median(during)), ms(max(during))] if during else ["no step fell within it"] * 2),
        str(dropped),
    ]


@click.command(help=__doc__)
@click.option("--students", default=400, type=click.IntRange(1, 1_900), show_default=True)
def main(students: int) -> None:
    prepare()
    timed = ("all done in", "step, median", "step, slowest")
    heading("every student", "served", *timed, "dropped")
    for name, count, load in (
        ("fetches `/export.html?n=8&algo=iterative`", students, fetch_export),
        (
            "extends Compare, against `permutations`",
            students,
            partial(extend_compare, "permutations"),
        ),
        ("extends Compare, against `recursive`", students, partial(extend_compare, "recursive")),
        ("fetches Python for the browser", min(students, USUAL_CLASS), fetch_runtime),
    ):
        with fresh_server() as server:
            row(name, *asyncio.run(measure(server, count, load)))


if __name__ == "__main__":
    main()
