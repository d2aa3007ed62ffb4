"""The command line."""

from collections import UserDict
from importlib import import_module
from typing import Any

import click

from .commands.serve import serve
from .commands.values import WholeNumber


class _Commands(UserDict[str, Any]):
    """A command is imported only when it is asked for, as imports are most of a short run."""

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(name)
        return getattr(import_module(f".commands.{name}", __package__), name)


@click.group(
    commands=_Commands.fromkeys(["check", "classes", "count", "site", "trace"]),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--port",
    type=WholeNumber(1, 65535),
    help="The port to serve on. [default: 8000, or the next free one]",
)
@click.option("--lan", is_flag=True, help="Let other devices on this network connect.")
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.pass_context
def main(context: click.Context, port: int | None, lan: bool, no_browser: bool) -> None:
    """Show the N-Queens search step by step. With no command, serve the page."""
    if context.invoked_subcommand is None:
        serve(port, lan, open_browser=not no_browser)
