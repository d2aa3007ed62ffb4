import base64
import json
import re
import zlib
from unittest.mock import Mock

import flask
import msgspec
import pytest
import requests

from app.api import files
from app.api import requests as api
from app.api.chapters import CHAPTER_STEPS, TREE_AHEAD, book_of
from app.search.strategies import STRATEGIES, plan
from app.web.pages import exports
from tests.harness import ROOT


def as_sent(answer):
    return json.loads(msgspec.json.encode(answer))


@pytest.mark.parametrize("algo", STRATEGIES)
def test_the_chapters_hold_what_the_server_would_answer(algo):
    book, search = book_of(plan(6, algo)), {"n": 6, "algo": algo}
    assert book["by_lines"] or not STRATEGIES[algo].backtracks
    steps = []
    for each in book["chapters"]:
        chapter = json.loads(zlib.decompress(base64.b64decode(each["packed"])))
        steps += [frame["step"] for frame in chapter["frames"]]
        sought = api.answer("seek", search | {"by": "steps", "number": steps[-1], "program": True})
        assert chapter["frames"][-1] == as_sent(sought)["frame"]
        assert each["until"] == chapter["frames"][-1]["counts"]
        if STRATEGIES[algo].backtracks:
            span = {"after": chapter["frames"][0]["step"], "count": CHAPTER_STEPS + TREE_AHEAD}
            assert chapter["tree"] == as_sent(api.answer("tree", search | span))
            lines = as_sent(api.answer("lines", search | {"step": steps[-1]}))["states"]
            assert chapter["lines"][-1][: len(lines)] == lines
    assert steps == list(range(book["overview"]["totals"]["steps"] + 1))


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_each_file_has_its_own_link(server, encoding):
    for step in (3, 40):
        address = f"{server.url}/export.html?step={step}&view=try&class=X&example=</script>"
        html = requests.get(address, headers={"Accept-Encoding": encoding}).text
        link = json.loads(re.search(r'<script id="link".*?>(.*?)</script>', html)[1])
        assert (link["step"], link["view"], link["code"]) == (step, "watch", None)
        assert html.endswith("</html>")


def test_a_search_is_recorded_once_and_compressed_once_for_each_language(monkeypatch):
    app = flask.Flask(__name__, template_folder=ROOT / "templates")
    recorded = []
    monkeypatch.setattr(files, "book_of", lambda search: recorded.append(search) or book_of(search))
    # Only this module's zlib is watched: the chapters inside the file are deflated elsewhere.
    watched = Mock(wraps=zlib, Z_SYNC_FLUSH=zlib.Z_SYNC_FLUSH)
    monkeypatch.setattr(exports, "zlib", watched)
    for lang in ("en", "zh"):
        for step in (0, 0, 5):
            with app.test_request_context(
                f"/export.html?n=3&step={step}&lang={lang}", headers={"Accept-Encoding": "gzip"}
            ):
                assert exports.search_file().content_encoding == "gzip"
    assert (len(recorded), watched.compressobj.call_count) == (1, 2)
