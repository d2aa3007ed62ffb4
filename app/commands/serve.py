"""With no command: build the page if need be, and serve it."""

import click

_BUILD_NEEDS = (
    "The first build downloads packages from the npm registry and from PyPI. If this network "
    "blocks them, name their mirrors in NPM_CONFIG_REGISTRY and PIP_INDEX_URL."
)


def serve(port: int | None, lan: bool, open_browser: bool) -> None:
    from gevent import monkey

    monkey.patch_all()  # It must come before any import that makes a lock or a socket.

    from ..settings import BadSetting, Settings
    from ..web.laptop.ports import CannotListen
    from ..web.laptop.server import run

    build_page()
    _mention_missing_numba()
    try:
        run(Settings.from_environment(), port, lan, open_browser)
    except (BadSetting, CannotListen) as problem:
        raise click.ClickException(str(problem)) from None


def _mention_missing_numba() -> None:
    from ..counting.available import has_numba
    from ..timeline.sizes import LARGEST_N_WITHOUT_KERNEL

    if not has_numba():
        click.echo(
            "Numba is not installed, so jumps and totals work up to "
            f"N = {LARGEST_N_WITHOUT_KERNEL}. Larger searches play only their first steps.",
            err=True,
        )


def build_page() -> None:
    from .. import bundle

    if not bundle.is_stale():
        return
    click.echo("Building the page. The first build needs the npm registry and PyPI.", err=True)
    try:
        from deno import find_deno_bin

        bundle.build(find_deno_bin())
    except (bundle.BuildError, ImportError, OSError) as error:
        why = f"{error}\n{_BUILD_NEEDS}"
        if not bundle.version():
            raise click.ClickException(f"The page could not be built.\n{why}") from None
        click.echo(f"The page could not be built, so the earlier one is served.\n{why}", err=True)
