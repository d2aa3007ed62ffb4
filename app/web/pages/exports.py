"""A search as one HTML file that plays with no server."""

import base64
import zlib
from collections.abc import Iterable

import flask
import msgspec
from werkzeug.wrappers import Response

from ...api.links import Link, read_link
from ...api.requests import describe
from ...refusal import Refusal
from ...search.board import Search
from ...timeline.frames import frame
from ...timeline.seek import find, moments
from ...timeline.waiting import pause, shared
from ...translations import LANGUAGES, catalog
from .assets import built
from .boot import boot_data, language_of

blueprint = flask.Blueprint("exports", __name__)

MOST_STEPS = 50_000  # every strategy's N = 8 fits
_ZLIB, _GZIP = zlib.MAX_WBITS, zlib.MAX_WBITS + 16  # how zlib is told which header to write
_AT_A_TIME = 32 * 1024  # bytes compressed between two pauses


@blueprint.get("/export.html")
def search_file() -> Response | tuple[Response, int]:
    link, problems = read_link(flask.request.args.items(multi=True))
    try:
        if problems:
            raise problems[0]
        plain, gzipped = _file(link, language_of(link))
    except Refusal as refusal:
        return flask.jsonify(error=describe(refusal)), 400
    response = flask.Response(plain, mimetype="text/html")
    if flask.request.accept_encodings["gzip"]:
        response.data, response.content_encoding = gzipped, "gzip"
    name = f"queenstep-{link.search.algo}-{link.search.n}.html"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@shared(8, key=lambda link, lang: (msgspec.json.encode(link), lang))
def _file(link: Link, lang: str) -> tuple[bytes, bytes]:
    """The file, plain and gzipped. A whole class fetches the same one, so it is made once."""
    html = _html(link, lang).encode()
    pieces = (html[at : at + _AT_A_TIME] for at in range(0, len(html), _AT_A_TIME))
    return html, _compressed(pieces, _GZIP)


def _html(link: Link, lang: str) -> str:
    boot = boot_data("file", link, lang, []) | {
        "words": {each: catalog(each) for each in LANGUAGES}
    }
    return flask.render_template(
        "file.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css") + built("more.css"),
        script=built("offline.js"),
        licenses=built("licenses.txt"),
        recording=_recording(link.search),
    )


@shared(8)
def _recording(search: Search) -> str:
    """Every frame as a line of JSON, deflated and in base 64."""
    if find(search, MOST_STEPS + 1, "steps"):
        raise Refusal("too_long_for_file", most=MOST_STEPS)
    run = moments(search, "steps", 0, MOST_STEPS)
    lines = (msgspec.json.encode(frame(moment)) + b"\n" for moment in run)
    return base64.b64encode(_compressed(lines, _ZLIB)).decode()


def _compressed(pieces: Iterable[bytes], header: int) -> bytes:
    """A piece at a time, so that other work gets its turns."""
    compressor, compressed = zlib.compressobj(wbits=header), bytearray()
    for piece in pieces:
        compressed += compressor.compress(piece)
        pause()
    return bytes(compressed + compressor.flush())
