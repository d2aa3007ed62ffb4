"""`check`: the verdict on a student's program, in a terminal."""

import json
import signal
import sys
from pathlib import Path
from typing import Literal

import click

from ...search.strategy import LARGEST_N
from ..values import WholeNumber
from .running import COMMAND_LIMITS as LIMITS

_STATUS = {"right": 0, "wrong": 1, "unknown": 3}  # 2 is Click's, for a mistyped command


@click.command(
    epilog=f"--run stops a command after {LIMITS.seconds} seconds "
    f"or {LIMITS.megabytes} MB of output. "
    "The exit status is 0 for right, 1 for wrong and 3 for unknown."
)
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--run",
    "command",
    metavar="COMMAND",
    help="Judge any program by what it prints. N replaces {n}, and is also on standard input.",
)
@click.option("--n", type=WholeNumber(1, LARGEST_N), help="Judge at this N alone, not at 4 to 8.")
@click.option(
    "--finds",
    type=click.Choice(["all", "count", "first"], case_sensitive=False),
    help="Demand all solutions, their count, or the first. [default: any of these]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as one JSON object.")
def check(
    file: Path | None,
    command: str | None,
    n: int | None,
    finds: Literal["all", "count", "first"] | None,
    as_json: bool,
) -> None:
    """Judge your N-Queens program: a Python FILE, or any command.

    The program runs with your own rights, as if you had started it by hand. Open other people's
    files in the page instead, under Your code, where they can do no harm.
    """
    _end_tidily_on_signals()
    # The judge takes a while to import, which the other commands should not pay for.
    from .by_output import judge_command
    from .by_tracing import judge_file

    if file and command is None:
        result = judge_file(file, n, finds)
    elif command and command.strip() and not file:
        result = judge_command(command, n, finds)
    else:
        raise click.UsageError("Give either a Python file or --run 'COMMAND'.")
    if as_json:
        click.echo(json.dumps(result))
    else:
        # A redirected output on Windows has a code page that lacks some of the characters.
        encoding = sys.stdout.encoding
        click.echo(result["message"].encode(encoding, "replace").decode(encoding))
    sys.exit(_STATUS[result["verdict"]])


def _end_tidily_on_signals() -> None:
    """Leave by an exception, so that what was started is ended. Status 1 would mean wrong."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
