"""`count`: the number of solutions, and nothing else, on standard output."""

import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from ..counting.available import has_numba
from ..counting.solutions import LARGEST_WITHOUT_NUMBA, count_solutions
from ..typed import whole_number

LARGEST = 20
INPUT_LIMIT = 1000  # bytes
BAR_WIDTH = 30


# Unknown options pass as N, so that -3 is answered as a bad size.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("n", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print n, solutions and seconds as JSON.")
def count(n: str | None, as_json: bool) -> None:
    """Print the number of solutions for N queens.

    N is 1 to 20, or to 14 without Numba. It is read from standard input if it is left out.
    """
    with _ctrl_c_kills():
        size = _size(_first_line() if n is None else n)
        with _progress_bar() as report:
            result = count_solutions(size, report)
    click.echo(json.dumps(result._asdict()) if as_json else result.solutions)


def _size(text: str) -> int:
    size = whole_number(text)
    if not size:
        text = text.strip()
        given = repr(text[:20] + "..." * (len(text) > 20)) if text else "empty"
        raise click.ClickException(f"N must be a whole number from 1 to {LARGEST}; it is {given}.")
    if size > LARGEST:
        raise click.ClickException(
            f"N = {size} would take too long: the largest is {LARGEST}, which can take minutes, "
            "and each size takes about eight times as long as the one before."
        )
    if size > LARGEST_WITHOUT_NUMBA and not has_numba():
        raise click.ClickException(
            f"N = {size} needs Numba, which is not installed. "
            f"Without it the largest is {LARGEST_WITHOUT_NUMBA}."
        )
    return size


def _first_line() -> str:
    """The first line that is not blank. Whoever sends it need not close the input."""
    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        click.echo("N: ", nl=False, err=True)
    read = b""
    while not read.strip() and (line := sys.stdin.buffer.readline(INPUT_LIMIT - len(read))):
        read += line
    if len(read) == INPUT_LIMIT:
        raise click.ClickException("Standard input is too long to be N.")
    try:
        return read.decode()
    except UnicodeDecodeError:
        raise click.ClickException("Standard input is not UTF-8 text.") from None


@contextmanager
def _ctrl_c_kills() -> Iterator[None]:
    """Leave Ctrl-C to the system: a KeyboardInterrupt would wait for compiled code to return."""
    previous = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    """Click's bar hides the cursor, which a killed process would leave hidden."""
    shown = ""

    def draw(done: float) -> None:
        nonlocal shown
        if sys.stderr and sys.stderr.isatty():
            shown = f"Counting [{'#' * int(done * BAR_WIDTH):-<{BAR_WIDTH}}] {done:4.0%} "
            click.echo(f"\r{shown}", nl=False, err=True)

    yield draw
    if shown:
        click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
