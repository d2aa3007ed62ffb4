"""A search as one HTML file that plays with no server."""

import base64
import zlib

import flask
import msgspec
from werkzeug.wrappers import Response

from ...api.links import read_link
from ...api.requests import describe
from ...refusal import Refusal
from ...search.board import Search
from ...timeline.frames import frame
from ...timeline.seek import find, moments
from ...timeline.waiting import shared, waiting
from ...translations import LANGUAGES, catalog
from .assets import built
from .boot import boot_data, language_of

blueprint = flask.Blueprint("exports", __name__)

MOST_STEPS = 50_000  # every strategy's N = 8 fits


@blueprint.get("/export.html")
def search_file() -> Response | tuple[Response, int]:
    link, problems = read_link(flask.request.args.items(multi=True))
    search, lang = link.search, language_of(link)
    with waiting(lambda _: None):
        if not problems and find(search, MOST_STEPS + 1, "steps"):
            problems = [Refusal("too_long_for_file", most=MOST_STEPS)]
        if problems:
            return flask.jsonify(error=describe(problems[0])), 400
        recording = _record(search)
    boot = boot_data("file", link, lang, []) | {
        "words": {each: catalog(each) for each in LANGUAGES}
    }
    html = flask.render_template(
        "file.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css") + built("more.css"),
        script=built("offline.js"),
        licenses=built("licenses.txt"),
        recording=recording,
    )
    response = flask.make_response(html)
    name = f"queenstep-{search.algo}-{search.n}.html"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@shared(8)
def _record(search: Search) -> str:
    """Every frame as a line of JSON, deflated as it comes so that other pages get their turns."""
    deflate = zlib.compressobj()
    run = moments(search, "steps", 0, MOST_STEPS)
    parts = [deflate.compress(msgspec.json.encode(frame(moment)) + b"\n") for moment in run]
    return base64.b64encode(b"".join(parts) + deflate.flush()).decode()
