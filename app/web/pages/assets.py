"""The files that the page loads."""

import flask
from werkzeug.wrappers import Response

from ... import bundle
from ...translations import LANGUAGES, catalog

blueprint = flask.Blueprint("assets", __name__)

# Types are named here, as the Windows registry can give .js one that browsers refuse.
_TYPES = {
    "bin": "application/octet-stream",
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "json": "application/json",
    "txt": "text/plain",
}


@blueprint.get("/words/<lang>.json")
def words(lang: str) -> Response:
    return flask.jsonify(catalog(lang)) if lang in LANGUAGES else flask.abort(404)


@blueprint.get("/assets/<version>/<name>")
def asset(version: str, name: str) -> Response:
    """The version in the address lets browsers keep a file for good."""
    kind = name.rpartition(".")[2]
    if kind not in _TYPES:
        flask.abort(404)
    # A .bin is compressed already. It is sent a block at a time, so a class's downloads take turns.
    zipped = kind != "bin" and flask.request.accept_encodings["gzip"]
    file = f"{name}.gz" if zipped else name
    response = flask.send_from_directory(
        bundle.DIST, file, mimetype=_TYPES[kind], download_name=name
    )
    if zipped:
        response.content_encoding = "gzip"
    if version == bundle.version():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        # Such a file is never checked again, and these would add a kilobyte to a first view.
        for header in ("Content-Disposition", "ETag", "Last-Modified", "Accept-Ranges"):
            response.headers.remove(header)
    return response


def built(name: str) -> str:
    return (bundle.DIST / name).read_text(encoding="utf-8")
