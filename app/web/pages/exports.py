"""A search as one HTML file that plays with no server."""

import zlib
from typing import NamedTuple

import flask
import msgspec
from werkzeug.wrappers import Response

from ...api import files
from ...api.links import Link, read_link
from ...api.requests import describe
from ...refusal import Refusal
from ...search.board import Search
from ...timeline.waiting import pause, shared
from ...translations import LANGUAGES, catalog
from .assets import built
from .boot import boot_data, language_of

blueprint = flask.Blueprint("exports", __name__)

_GZIP = zlib.MAX_WBITS + 16  # how zlib is told to write gzip's header
_AT_A_TIME = 32 * 1024  # bytes compressed between two pauses


class _File(NamedTuple):
    """A file but for its link, which says where it opens and so comes last."""

    before: bytes
    after: bytes
    gzipped_before: bytes
    compressor: "zlib._Compress"  # as it stood after `before`, so that a copy can go on from there

    def pieces(self, link: Link, gzipped: bool) -> list[bytes]:
        ending = files.link_text(link).encode() + self.after
        if not gzipped:
            return [self.before, ending]
        compressor = self.compressor.copy()
        return [self.gzipped_before, compressor.compress(ending) + compressor.flush()]


@blueprint.get("/export.html")
def search_file() -> Response | tuple[Response, int]:
    link, problems = read_link(flask.request.args.items(multi=True))
    try:
        if problems:
            raise problems[0]
        file = _file(link.search, language_of(link))
    except Refusal as refusal:
        return flask.jsonify(error=describe(refusal)), 400
    gzipped = bool(flask.request.accept_encodings["gzip"])
    response = flask.Response(file.pieces(link, gzipped), mimetype="text/html")
    response.vary.add("Accept-Encoding")
    if gzipped:
        response.content_encoding = "gzip"
    name = f"queenstep-{link.algo}-{link.n}.html"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@shared(8)
def _file(search: Search, lang: str) -> _File:
    """A whole class fetches the same search, so it is made once, whatever step each is on."""
    before, after = map(str.encode, files.around_link(blank_file(lang), search, lang))
    compressor, gzipped = zlib.compressobj(wbits=_GZIP), bytearray()
    for at in range(0, len(before), _AT_A_TIME):
        gzipped += compressor.compress(before[at : at + _AT_A_TIME])
        pause()
    # Without this, every copy would compress again what is still in the compressor's buffer.
    gzipped += compressor.flush(zlib.Z_SYNC_FLUSH)
    return _File(before, after, bytes(gzipped), compressor)


def blank_file(lang: str) -> str:
    """The player, with every language's sentences and no search yet."""
    default_link, _ = read_link([])
    boot = boot_data("file", default_link, lang, []) | {
        "words": {each: catalog(each) for each in LANGUAGES}
    }
    return flask.render_template(
        "file.html",
        boot=msgspec.to_builtins(boot),
        words=catalog(lang),
        style=built("page.css") + built("more.css"),
        script=built("offline.js"),
        licenses=built("licenses.txt"),
        title=files.TITLE,
        book=files.BOOK,
        link=files.LINK,
    )
