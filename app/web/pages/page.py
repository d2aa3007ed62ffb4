"""The page, with its styles, sentences and first frames inside."""

import re
from functools import cache
from typing import Any
from urllib.parse import urlencode

import flask
import msgspec
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response

from ... import bundle
from ...api.links import Link, read_link
from ...api.requests import describe
from ...refusal import Refusal
from ...search.strategies import STRATEGIES, plan
from ...search.walk import walk
from ...timeline.batches import batch
from ...timeline.frames import scene_of
from ...timeline.seek import OPENING
from ...timeline.sizes import PLAIN_N
from ...timeline.waiting import waiting
from ...translations import DEFAULT, LANGUAGES, catalog
from ...typed import tidy
from ..laptop import reach
from .assets import built

blueprint = flask.Blueprint("pages", __name__)

_BEHIND, _AHEAD = 6, 10  # the frames sent with the page, which last until more have come
_POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'"


@blueprint.get("/")
@blueprint.get("/join", defaults={"shell": "join"})
@blueprint.get("/embed", defaults={"shell": "embed"})
def page(shell: str = "page") -> Response:
    link, problems = read_link(flask.request.args.items(multi=True))
    lang = language_of(link)
    wanted = (*_first_sections(link.search.algo), *(f"error.{each.code}" for each in problems))
    words = {key: text for key, text in catalog(lang).items() if key.startswith(wanted)}
    boot = boot_data(shell, link, lang, problems) | {
        "words": {lang: words},
        "reach": reach.current(),
    }
    if link.step <= OPENING or link.search.n <= PLAIN_N:
        with waiting(lambda _: None):
            after = max(0, link.step - _BEHIND)
            boot["batch"] = batch(link.search, after, link.step - after + _AHEAD)
    html = flask.render_template(
        "page.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css"),
        assets=f"/assets/{bundle.version()}",
        chunks=re.findall(r'(?:from|import)"\./([\w-]+\.js)"', built("main.js")),
    )
    response = flask.make_response(html)
    # Only the embedded player, which cannot steer a class, may be put in another page's frame.
    framing = "" if shell == "embed" else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = _POLICY + framing
    response.headers["Cache-Control"] = "no-cache"
    return response


@blueprint.app_errorhandler(404)
def nearly_join(error: NotFound) -> Response | NotFound:
    """Students type this address by hand: /Join, /join/ and /join/CODE lead there too."""
    if not (typed := re.fullmatch(r"/\s*join\b\W*(.*)", tidy(flask.request.path))):
        return error
    return flask.redirect(f"/?{urlencode({'class': typed[1]})}" if typed[1] else "/join")


@cache
def _first_sections(algo: str) -> set[str]:
    """Of the sentences. The page fetches the rest when it first needs any of it."""
    said = {key for moment in walk(plan(4, algo), number=0) for key in scene_of(moment).say.keys}
    return {"language.", "page.", "algo.", "phase.", *(f"{key.split('.')[0]}." for key in said)}


def language_of(link: Link) -> str:
    # Werkzeug would prefer an exact `en` to a better liked `zh-CN`.
    liked = (tag.split("-")[0].lower() for tag in flask.request.accept_languages.values())
    return link.lang or next((lang for lang in liked if lang in LANGUAGES), DEFAULT)


def boot_data(shell: str, link: Link, lang: str, problems: list[Refusal]) -> dict[str, Any]:
    algos = {
        name: {
            "phases": [phase.type for phase in strategy.phases],
            "largest_n": strategy.largest_n,
            "first_solution_from": strategy.first_solution_from,
            "backtracks": strategy.backtracks,
            "by_rows": strategy.by_rows,
            "listed": strategy.program is not None,
            "default_seed": strategy.default_seed,
        }
        for name, strategy in STRATEGIES.items()
    }
    return {
        "shell": shell,
        "link": link,
        "lang": lang,
        "languages": {each: catalog(each)["language.name"] for each in LANGUAGES},
        "algos": algos,
        "problems": [describe(problem) for problem in problems],
    }
