"""Puts a site into a folder, and touches nothing there that is not the site's."""

import os
from pathlib import Path

# All of a site but its pages lies in this folder, by which a site is also known.
FILES = "queenstep-files"
PAGES = ("embed.html", "index.html")
SIGNATURE = '<meta name="generator" content="Queenstep">'

# A folder with only these counts as empty: they come from git, GitHub Pages or a file manager.
_HARMLESS = {
    ".git",
    ".gitattributes",
    ".nojekyll",
    "CNAME",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
}


class NotOurs(Exception):
    """Names what is in the way."""


def check(folder: Path) -> None:
    """Raise unless the folder is missing, is empty or holds a site."""
    try:
        names = {path.name for path in folder.iterdir()}
    except FileNotFoundError:
        return
    files = folder / FILES
    if files.is_dir() and not files.is_symlink():
        foreign = [name for name in PAGES if _is_anothers_page(folder / name)]
    else:
        foreign = sorted(names - _HARMLESS)
    if foreign:
        raise NotOurs(foreign[0])


def write(folder: Path, contents: dict[str, bytes]) -> None:
    """Stopped at any point, this leaves the earlier site or the new one whole."""
    check(folder)
    files = folder / FILES
    files.mkdir(parents=True, exist_ok=True)
    # A page names the files that it needs, so those come before it, and the old ones go after it.
    for name in sorted(contents, key=lambda name: name in PAGES):
        _replace(folder / name, contents[name], draft=files / f"draft-{os.getpid()}")
    wanted = {folder / name for name in contents}
    for path in sorted(files.rglob("*"), reverse=True):
        if path.is_dir() and not path.is_symlink():
            if not any(path.iterdir()):
                path.rmdir()
        elif path not in wanted:
            path.unlink()


def _is_anothers_page(path: Path) -> bool:
    return path.exists() and SIGNATURE.encode() not in path.read_bytes()


def _replace(path: Path, content: bytes, draft: Path) -> None:
    """A file that is right already keeps its date, so that it is not uploaded again."""
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(content)
    draft.replace(path)
