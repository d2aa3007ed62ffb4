"""What the benchmarks share: a server that has cached nothing, and tables in Markdown."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click

from tests.harness import Server


@contextmanager
def fresh_server() -> Iterator[Server]:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield server


def row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def heading(*cells: str) -> None:
    click.echo()
    row(*cells)
    row(*["---"] * len(cells))


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f} ms"


def spread(seconds: list[float]) -> list[str]:
    """The median and the 95th percentile."""
    return [ms(median(seconds)), ms(quantiles(seconds, n=20, method="inclusive")[-1])]
