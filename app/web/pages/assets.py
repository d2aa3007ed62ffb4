"""The files that the page loads."""

import flask
from werkzeug.wrappers import Response

from ... import bundle
from ...translations import LANGUAGES, catalog

blueprint = flask.Blueprint("assets", __name__)

_TYPES = {"js": "text/javascript", "css": "text/css", "txt": "text/plain"}


@blueprint.get("/words/<lang>.json")
def words(lang: str) -> Response:
    return flask.jsonify(catalog(lang)) if lang in LANGUAGES else flask.abort(404)


@blueprint.get("/assets/<version>/<name>")
def asset(version: str, name: str) -> Response:
    """The version in the address lets browsers keep a file for good."""
    if name not in {path.stem for path in bundle.DIST.glob("*.gz")}:
        flask.abort(404)
    # Types are named here, as the Windows registry can give .js one that browsers refuse.
    response = flask.Response(mimetype=_TYPES[name.rpartition(".")[2]])
    if flask.request.accept_encodings["gzip"]:
        name, response.content_encoding = f"{name}.gz", "gzip"
    response.data = (bundle.DIST / name).read_bytes()
    if version == bundle.version():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


def built(name: str) -> str:
    return (bundle.DIST / name).read_text(encoding="utf-8")
