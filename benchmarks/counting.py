"""Time `count` and the counting service, beside other programs if their executables are given.

    python -m benchmarks.counting 16 17 --yardstick ./count --peer ./nqueens{n}

The programs take turns, so that a busy moment slows them alike, and each times its own search.
`count` also runs as it would on a processor with AVX2 alone, and with no vectors to speak of.
"""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from statistics import median
from typing import NamedTuple

import click
from llvmlite import binding

from app.counting import Columns, KernelClient
from app.counting.available import usable_cores
from tests.harness import AVX2, GENERIC, ROOT


class Timing(NamedTuple):
    solutions: int
    search: float  # seconds, as the program itself reports them
    whole: float  # seconds from its start to its end


def run(*command: object, **env: str) -> tuple[str, float]:
    start = time.perf_counter()
    output = subprocess.check_output(list(map(str, command)), env=os.environ | env, text=True)
    return output, time.perf_counter() - start


def time_count(n: int, **target: str) -> Timing:
    output, whole = run(sys.executable, ROOT / "run.py", "count", n, "--json", **target)
    answer = json.loads(output)
    return Timing(answer["solutions"], answer["seconds"], whole)


def time_program(*command: object) -> Timing:
    """For a program whose output holds two numbers: the count, then the seconds."""
    output, whole = run(*command)
    solutions, seconds = re.findall(r"\d[\d.e+-]*", output)
    return Timing(int(solutions), float(seconds), whole)


def compare(n: int, programs: dict[str, Callable[[], Timing]], rounds: int) -> None:
    results = [{name: program() for name, program in programs.items()} for _ in range(rounds)]
    counts = {timing.solutions for result in results for timing in result.values()}
    if len(counts) != 1:
        raise click.ClickException(f"The programs disagree about N = {n}: {sorted(counts)}")
    click.echo(f"N = {n}: {counts.pop():,} solutions")
    ours = median(result["count"].search for result in results)
    for name in programs:
        _, times, wholes = zip(*(result[name] for result in results), strict=True)
        more = f"{min(times):.4f} to {max(times):.4f}; whole command {median(wholes):.2f} s"
        click.echo(f"  {name:<10}{median(times):9.4f} s{median(times) / ours:7.1f} x  ({more})")


def median_seconds(action: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return median(times)


def empty_board(n: int) -> Columns:
    return [(col, (1 << n) - 1) for col in range(1, n + 1)]


def time_service(rounds: int) -> None:
    click.echo("The counting service")
    with closing(KernelClient()) as client:
        client.tally([empty_board(1)], 1)
        for size in (1, 8, 32):
            seconds = median_seconds(partial(client.tally, [empty_board(7)] * size, 10**6), 1000)
            click.echo(f"  {size:>2} x N = 7 {seconds * 1000:8.3f} ms a call")
        jobs = [empty_board(13)] * 32
        placements = sum(found.placements for found in client.tally(jobs, 10**9) if found)
        seconds = median_seconds(partial(client.tally, jobs, 10**9), rounds)
        click.echo(f"  32 x N = 13 {placements / seconds / 1e6:,.0f} million placements a second")


@click.command(help=__doc__)
@click.argument("sizes", nargs=-1, type=click.IntRange(2, 20))
@click.option("--rounds", default=5, type=click.IntRange(1), help="Runs of each program.")
@click.option("--yardstick", help="A program that takes N as its argument.")
@click.option("--peer", help="A program built for one N, {n} in its path, that takes the threads.")
def main(sizes: tuple[int, ...], rounds: int, yardstick: str | None, peer: str | None) -> None:
    click.echo(f"Medians of {rounds} runs on {usable_cores()} cores")
    for n in sizes or (16,):
        programs: dict[str, Callable[[], Timing]] = {"count": partial(time_count, n)}
        if binding.get_host_cpu_features().get("avx2"):
            programs["AVX2"] = partial(time_count, n, **AVX2)
        programs["generic"] = partial(time_count, n, **GENERIC)
        if yardstick:
            programs["yardstick"] = partial(time_program, yardstick, n)
        if peer:
            program = peer.replace("{n}", str(n))
            for threads in sorted({1, usable_cores()}):  # more threads can make it slower
                programs[f"peer on {threads}"] = partial(time_program, program, threads)
        compare(n, programs, rounds)
    time_service(rounds)


if __name__ == "__main__":
    main()
