"""The command line."""

import click

from .commands.check import check
from .commands.classes import classes
from .commands.count import count
from .commands.serve import serve
from .commands.site import site
from .commands.trace import trace
from .commands.values import WholeNumber


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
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


main.add_command(trace)
main.add_command(count)
main.add_command(site)
main.add_command(check)
main.add_command(classes)
