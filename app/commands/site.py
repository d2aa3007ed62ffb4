"""`site DIR`: write the app as static files."""

from pathlib import Path

import click

from .serve import build_page


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
def site(folder: str) -> None:
    """Write the app, less live classes, as plain files for any web server.

    DIR is made if need be. It must be empty, or hold a site that this command wrote.
    """
    from ..web.site.contents import site_contents
    from ..web.site.folder import NotOurs, check, write

    if not folder.strip():  # as an unset variable gives, and which Path would take for "."
        raise click.BadParameter("It is empty.", param_hint="DIR")
    path = Path(folder).expanduser()
    try:
        check(path)
        build_page()
        contents = site_contents()
        write(path, contents)
    except NotOurs as found:
        raise click.ClickException(
            f"{folder} holds {found}, which Queenstep did not write, so nothing was changed. "
            "Name a new or empty folder."
        ) from None
    except OSError as error:
        raise click.ClickException(f"The site could not be written: {error}") from None
    megabytes = sum(map(len, contents.values())) / 1e6
    click.echo(f"Wrote the site to {folder}: {len(contents)} files, {megabytes:.1f} MB.")
    click.echo(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{path}" 8080')
    click.echo("Once it is published, press Copy link in Queenstep and give the site's address.")
