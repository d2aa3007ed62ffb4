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
from ...translations import catalog
from ...typed import tidy
from ..laptop.sharing import current_reach
from .assets import built
from .boot import Shell, boot_data, language_of

blueprint = flask.Blueprint("pages", __name__)

_BEHIND, _AHEAD = 6, 10  # the frames sent with the page, which last until more have come
WIDE = "(min-width: 1200px)"
_SECTIONS = ("language", "page", "algo", "phase", "stage", "stride")
_PANEL_SECTIONS = ("listing", "tree", "fills", "pruning")
POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'"


@blueprint.get("/")
@blueprint.get("/join", defaults={"shell": "join"})
@blueprint.get("/embed", defaults={"shell": "embed"})
def page(shell: Shell = "page") -> Response:
    link, problems = read_link(flask.request.args.items(multi=True))
    if shell == "embed":
        link.view, link.code = "watch", None
    lang = language_of(link)
    # Only the browser knows if its screen is wide enough for the strategy's usual panels.
    panels = (link.panel or algos()[link.algo]["panels"]) if link.view == "watch" else "none"
    words = first_words(lang, link.algo, *(f"error.{each.code}" for each in problems))
    boot = boot_data(shell, link, lang, problems)
    boot["words"], boot["reach"] = {lang: words}, current_reach()
    if link.step <= OPENING or link.n <= PLAIN_N:
        after = max(0, link.step - _BEHIND)
        boot["batch"] = batch(link.search, after, link.step - after + _AHEAD, "code" in panels)
    html = flask.render_template(
        "page.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css"),
        assets=f"/assets/{bundle.version()}",
        modules=first_modules("main.js", panels, "all" if link.panel else WIDE),
    )
    response = flask.make_response(html)
    # Only the embedded player, which cannot steer a class, may be put in another page's frame.
    framing = "" if shell == "embed" else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = POLICY + framing
    response.headers["Cache-Control"] = "no-cache"
    return response


@blueprint.app_errorhandler(404)
def nearly_join(error: NotFound) -> Response | NotFound:
    """Students type this address by hand: /Join, /join/ and /join/CODE lead there too."""
    if not (typed := re.fullmatch(r"/\s*join\b\W*(.*)", tidy(flask.request.path))):
        return error
    return flask.redirect(f"/?{urlencode({'class': typed[1]})}" if typed[1] else "/join")


def first_words(lang: str, algo: str, *more: str) -> dict[str, str]:
    wanted = (*_first_sections(algo), *more)
    return {key: text for key, text in catalog(lang).items() if key.startswith(wanted)}


@cache
def _first_sections(algo: str) -> set[str]:
    """The sections of sentences that the first view uses. The page fetches the rest on demand."""
    said = {key for moment in walk(plan(4, algo), number=0) for key in scene_of(moment).say.keys}
    sections = {*_SECTIONS, *_PANEL_SECTIONS, *(key.split(".")[0] for key in said)}
    return {f"{section}." for section in sections}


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
