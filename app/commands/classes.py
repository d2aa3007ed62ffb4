"""`classes`: what this computer stores, for a teacher whose browser no longer has the key."""

import os
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..refusal import Refusal
from ..settings import BadSetting, Settings
from ..translations import DEFAULT, LANGUAGES, sentence

if TYPE_CHECKING:
    from ..classroom.classes import Classes
    from ..classroom.records import Room


@click.command()
@click.argument("code", nargs=-1)
@click.option("--grades", is_flag=True, help="Print a row for each student, in local time.")
@click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False), default=DEFAULT)
@click.option(
    "--new-key",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a new key to this file, to open the class in a browser. The old key stops working.",
)
def classes(code: tuple[str, ...], grades: bool, lang: str, new_key: Path | None) -> None:
    """List the classes stored on this computer, or print the results of class CODE as CSV."""
    from ..classroom import grade_book, results
    from ..classroom.opening import has_store, open_classes
    from ..classroom.store import DamagedStore

    if not code and (grades or new_key):
        raise click.UsageError("Give the class's code too.")
    try:
        settings = Settings.from_environment()
        stored = open_classes(settings) if has_store(settings) else None
        if not code:
            return _list(stored)
        # A code is often written in two halves.
        if not stored or not (room := stored.find("".join(code))):
            raise click.ClickException("No class with that code is stored here.")
        if new_key:
            return _write_new_key(stored, room, new_key)
        if grades:
            text = grade_book.as_csv(room, stored.store, lang, None)
            _warn_of_unrun(stored, room)
        else:
            text = results.as_csv(room, stored.store, lang)
        click.echo(text.encode(), nl=False)  # as bytes, so that it is UTF-8 and CRLF everywhere
    except (BadSetting, OSError) as problem:
        raise click.ClickException(str(problem)) from None
    except Refusal as refusal:
        told = refusal.for_owner() if isinstance(refusal, DamagedStore) else refusal
        raise click.ClickException(sentence(DEFAULT, f"error.{told.code}", **told.values)) from None


def _list(stored: "Classes | None") -> None:
    if not stored or not (rooms := stored.all()):
        click.echo("No class is stored on this computer.", err=True)
        return
    for room in rooms:
        summary = stored.summary(room)
        counts = {name: getattr(summary, name) for name in ("questions", "answers", "students")}
        click.echo(
            f"{room.code}  {datetime.fromtimestamp(room.created):%Y-%m-%d %H:%M}  "
            f"{'ended' if room.ended else 'open '}  {sentence(DEFAULT, 'class.counts', **counts)}  "
            f"kept until {datetime.fromtimestamp(room.expires):%Y-%m-%d}"
        )


def _warn_of_unrun(stored: "Classes", room: "Room") -> None:
    programs = (each.marks.get("code") for each in stored.store.students(room.code).values())
    if unrun := sum(not mark.judged for mark in programs if mark):
        click.echo(
            f"Programs with no verdict, as they have not been run yet: {unrun}. "
            "Open the class's Students in a browser to run them.",
            err=True,
        )


def _write_new_key(stored: "Classes", room: "Room", path: Path) -> None:
    """The key goes to a file, as this terminal may be on the projector."""
    from ..classroom.codes import new_key

    key = new_key()
    # The file comes first, so that the old key is not given up for one that nobody has.
    with open(path, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
        file.write(f"queenstep-key {room.code} {key}\n")
    stored.rekey(room, key)
    click.echo(f"Wrote {path}. Open it in the page, under More, Classes and results.")
