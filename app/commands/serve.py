"""With no command: build the page if need be, and serve it."""

import click


def serve(port: int | None, lan: bool, open_browser: bool) -> None:
    from gevent import monkey

    monkey.patch_all()  # before anything that makes a lock or a socket is imported

    from ..settings import BadSetting, Settings
    from ..web.laptop.ports import CannotListen
    from ..web.laptop.server import run

    _build_page()
    try:
        run(Settings.from_environment(), port, lan, open_browser)
    except (BadSetting, CannotListen) as problem:
        raise click.ClickException(str(problem)) from None


def _build_page() -> None:
    from .. import bundle

    if not bundle.is_stale():
        return
    click.echo("Building the page. The first build needs the internet.", err=True)
    try:
        from deno import find_deno_bin

        bundle.build(find_deno_bin())
    except (bundle.BuildError, ImportError, OSError) as error:
        if not bundle.version():
            raise click.ClickException(f"The page could not be built.\n{error}") from None
        click.echo(f"The page could not be built, so the earlier one is served.\n{error}", err=True)
