"""`trace`: a search's events as JSON lines."""

import sys

import click
from msgspec.json import encode

from ..refusal import Refusal
from ..search.strategies import DEFAULT_ALGO, LARGEST_SEED, STRATEGIES, plan
from ..search.strategy import LARGEST_N
from ..search.walk import walk
from ..timeline.frames import event_fields
from ..translations import DEFAULT, sentence
from .values import WholeNumber


@click.command(context_settings={"ignore_unknown_options": True})  # so that -1 is read as an N
@click.argument("n", type=WholeNumber(1, LARGEST_N))
@click.option(
    "--algo", default=DEFAULT_ALGO, show_default=True, help=f"One of {', '.join(STRATEGIES)}."
)
@click.option("--seed", type=WholeNumber(0, LARGEST_SEED), help="The seed of min-conflicts.")
def trace(n: int, algo: str, seed: int | None) -> None:
    """Print the events of the search for N queens, one JSON object a line."""
    try:
        search = plan(n, algo, seed=seed)
    except Refusal as refusal:
        raise click.UsageError(
            sentence(DEFAULT, f"error.{refusal.code}", **refusal.values)
        ) from None
    out = sys.stdout.buffer
    for moment in walk(search):
        out.write(encode(event_fields(moment)) + b"\n")
    out.flush()  # here Click still turns a closed pipe into a quiet exit
