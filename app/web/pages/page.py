"""The page, with its styles, sentences and first frames inside."""

import re
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import urlencode

import flask
import msgspec
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response

from ... import bundle
from ...api.links import read_link
from ...api.searches import algos
from ...search.strategies import plan
from ...search.walk import walk
from ...timeline.batches import batch
from ...timeline.frames import scene_of
from ...timeline.seek import OPENING
from ...timeline.sizes import PLAIN_N
from ...translations import LANGUAGES, catalog
from ...typed import tidy
from ..laptop.sharing import current_reach
from .assets import built
from .boot import Shell, boot_data, language_of

blueprint = flask.Blueprint("pages", __name__)

_AROUND = 3  # frames sent with the page on either side of its step, which last until more come
WIDE = "(min-width: 1200px)"
_SECTIONS = ("language", "page", "algo", "stage", "stride")
# The HTML itself says the first two, and the rest come after a press that needs the server anyway.
_NOT_AT_FIRST = tuple(
    f"page.{name}"
    for name in ("needs_script", "too_old", "reach_", "open_up", "addresses", "given_", "waiting")
)
_PANEL_SECTIONS = ("listing.", "tree.", "fills.", "pruning.")
POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'"


@blueprint.get("/")
@blueprint.get("/join", defaults={"shell": "join"})
@blueprint.get("/embed", defaults={"shell": "embed"})
def page(shell: Shell = "page") -> Response:
    link, problems = read_link(flask.request.args.items(multi=True))
    if shell == "embed":
        link.view, link.code, link.homework, link.tasks = "watch", None, None, []
    lang = language_of(link)
    # Only the browser knows if its screen is wide enough for the strategy's usual panels.
    panels = (link.panel or algos()[link.algo]["panels"]) if link.view == "watch" else "none"
    media = "all" if link.panel else WIDE
    errors = (f"error.{each.code}" for each in problems)
    words = first_words(lang, link.algo, *errors, with_panels=False)
    boot = boot_data(shell, link, lang, problems)
    boot["words"], boot["reach"] = {lang: words}, current_reach()
    if link.step <= OPENING or link.n <= PLAIN_N:
        after = max(0, link.step - _AROUND)
        boot["batch"] = batch(link.search, after, link.step - after + _AROUND, "code" in panels)
    html = flask.render_template(
        "page.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css"),
        assets=f"/assets/{bundle.version()}",
        modules=first_modules("main.js", panels, media),
        panels_media=panels != "none" and media,
    )
    response = flask.make_response(html)
    # Only the embedded player, which cannot steer a class, may be put in another page's frame.
    framing = "" if shell == "embed" else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = POLICY + framing
    response.headers["Cache-Control"] = "no-cache"
    return response


@blueprint.get("/words/<lang>-panels.json")
def panel_words(lang: str) -> Response:
    """They are left out of the page, as a phone opens no panel."""
    if lang not in LANGUAGES:
        flask.abort(404)
    return flask.jsonify(_words_from(lang, _PANEL_SECTIONS))


@blueprint.app_errorhandler(404)
def nearly_join(error: NotFound) -> Response | NotFound:
    """Students type this address by hand: /Join, /join/ and /join/CODE lead there too."""
    if not (typed := re.fullmatch(r"/\s*join\b\W*(.*)", tidy(flask.request.path))):
        return error
    return flask.redirect(f"/?{urlencode({'class': typed[1]})}" if typed[1] else "/join")


def first_words(lang: str, algo: str, *more: str, with_panels: bool = True) -> dict[str, str]:
    words = _words_from(lang, (*_first_sections(algo), *more, *_PANEL_SECTIONS * with_panels))
    return {key: text for key, text in words.items() if not key.startswith(_NOT_AT_FIRST)}


def _words_from(lang: str, wanted: tuple[str, ...]) -> dict[str, str]:
    return {key: text for key, text in catalog(lang).items() if key.startswith(wanted)}


@cache
def _first_sections(algo: str) -> set[str]:
    """How the keys of the first view's sentences begin. The page fetches the rest on demand."""
    said = {key for moment in walk(plan(4, algo), number=0) for key in scene_of(moment).say.keys}
    # The strategies share these two sections, and each uses a small part of them.
    shared = {key for key in said if key.startswith("step.")} | {
        f"phase.{kind}" for kind in (*algos()[algo]["phases"], "dead_end", "solution")
    }
    sections = {*_SECTIONS, *(key.split(".")[0] for key in said - shared)}
    return shared | {f"{section}." for section in sections}


def first_modules(entry: str, panels: str, media: str) -> dict[str, str]:
    """The modules to fetch along with an entry, each with the screens that need it."""
    modules = dict.fromkeys(_imported(entry), "all")
    if panels == "none":
        return modules
    [contents] = re.findall(r"contents-\w+\.js", built(entry))
    return (
        dict.fromkeys([contents, *_imported(str(PurePosixPath(entry).with_name(contents)))], media)
        | modules
    )


def _imported(module: str) -> list[str]:
    return re.findall(r'(?:from|import)"\./([\w-]+\.js)"', built(module))
