"""Every file of the site, by its path."""

import hashlib
from base64 import b64encode
from collections.abc import Iterator
from itertools import count, product
from typing import TypedDict, get_args

import flask
import msgspec

from ... import bundle
from ...api.chapters import Chapter, book_of
from ...api.links import Panel, Stride, read_link
from ...search.listing import Language
from ...search.strategies import STRATEGIES, plan
from ...timeline.sizes import LARGEST_N_WITHOUT_KERNEL
from ...translations import DEFAULT, LANGUAGES, catalog
from ..factory import plain_app
from ..laptop.sharing import Reach
from ..pages.assets import built
from ..pages.boot import Shell, boot_data
from ..pages.exports import blank_file
from ..pages.page import POLICY, WIDE, first_modules, first_words
from .folder import FILES, SIGNATURE
from .packing import packed

RECORDED_N = 6
_CHAPTER_STEPS = 50  # The first view loads a chapter or two, so they are short.
_BESIDE_THE_MODULES = (
    "*.bin",
    "licenses.txt",
    "more.css",
    "panels.css",
    "python.json",
    "sandbox.html",
)

_Files = Iterator[tuple[str, bytes]]


class Site(TypedDict):
    """What a page of the site knows besides its `Boot`."""

    assets: str  # the folder of all that it loads
    recorded_n: int
    chapter_steps: int
    choices: dict[str, list[str]]  # what these fields of a link may be
    panel_modules: list[str]
    wide: str  # the media query of a screen that opens a strategy's usual panels


def site_contents() -> dict[str, bytes]:
    with plain_app().app_context():
        assets = dict(sorted([*_programs(), *_words(), *_books()]))
        # The folder is named after all that is in it, so a page never meets another version's file.
        folder = f"{FILES}/{hashlib.sha256(msgspec.msgpack.encode(assets)).hexdigest()[:12]}"
        return {
            **{f"{folder}/{name}": content for name, content in assets.items()},
            ".nojekyll": b"",  # GitHub Pages then publishes the files as they are
            "embed.html": _page("embed", folder),
            "index.html": _page("page", folder),
        }


def _programs() -> _Files:
    for pattern in ("site/*.js", *_BESIDE_THE_MODULES):
        yield from ((path.name, path.read_bytes()) for path in bundle.DIST.glob(pattern))


def _words() -> _Files:
    for lang in LANGUAGES:
        # There is no server to wait for.
        words = catalog(lang) | {"page.waiting": catalog(lang)["site.waiting"]}
        yield f"words/{lang}.json", msgspec.json.encode(words)
        yield f"words/{lang}-file.bin", packed(blank_file(lang))
        for algo in STRATEGIES:
            first = {key: words[key] for key in first_words(lang, algo)}
            yield f"words/{lang}-{algo}.bin", packed(first)


def _books() -> _Files:
    for algo, n in product(STRATEGIES, range(1, RECORDED_N + 1)):
        yield from _book(algo, n).items()


def _book(algo: str, n: int) -> dict[str, bytes]:
    """Each part of a chapter is a file, so that a page fetches only what it shows."""
    files: dict[str, bytes] = {}
    names = (f"searches/{algo}-{n}/{number}" for number in count())

    def pack(chapter: Chapter) -> str:
        name = next(names)
        files.update({f"{name}-{part}.bin": packed(it) for part, it in chapter.items() if it})
        return name

    book = book_of(plan(n, algo), _CHAPTER_STEPS, pack, always_lines=True)
    return files | {f"searches/{algo}-{n}/book.bin": packed(book)}


def _page(shell: Shell, folder: str) -> bytes:
    boot = boot_data(shell, read_link([])[0], DEFAULT, [])
    boot["reach"] = Reach(scope="site", origins=[], site_n=LARGEST_N_WITHOUT_KERNEL)
    modules = first_modules("site/site.js", "code-tree", WIDE)
    site = Site(
        assets=folder,
        recorded_n=RECORDED_N,
        chapter_steps=_CHAPTER_STEPS,
        choices={
            "lang": LANGUAGES,
            "panel": list(get_args(Panel)),
            "listing": list(get_args(Language)),
            "stride": list(get_args(Stride)),
        },
        panel_modules=[module for module, media in modules.items() if media == WIDE],
        wide=WIDE,
    )
    script = built("early.js").strip()
    script_hash = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    html = flask.render_template(
        "site.html",
        boot=msgspec.to_builtins(boot),
        site=site,
        words=catalog(DEFAULT),
        catalogs=[catalog(lang) for lang in LANGUAGES],
        style=built("page.css"),
        signature=SIGNATURE,
        policy=f"{POLICY}; script-src 'self' 'sha256-{script_hash}'",
        script=script,
        modules=[module for module, media in modules.items() if media != WIDE],
    )
    return html.encode()
