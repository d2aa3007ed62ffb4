"""What the site's worker is asked, and what the site holds in its place."""

import gzip
import json
from urllib.parse import parse_qsl

import msgspec
import pytest

from app.api.in_browser import requests
from app.search.strategies import STRATEGIES
from app.web.site.contents import _book


def answer(name, /, **body):
    return json.loads(msgspec.json.encode(requests.answer(name, body)))


@pytest.mark.parametrize("algo", STRATEGIES)
def test_a_recorded_search_holds_what_python_would_answer(algo):
    files = {name: json.loads(gzip.decompress(text)) for name, text in _book(algo, 4).items()}
    search, book = {"n": 4, "algo": algo}, files[f"searches/{algo}-4/book.bin"]
    frames, lines = (
        [each for chapter in book["chapters"] for each in files[f"{chapter['packed']}-{part}.bin"]]
        for part in ("frames", "lines")
    )
    live = answer("steps", **search, after=0, count=1000, program=True)
    assert frames == [live["frame"], *live["events"]]
    assert [len(states) for states in lines] == [frame["program"]["count"] for frame in frames]
    for step, states in enumerate(lines):
        assert states[:64] == answer("lines", **search, step=step)["states"]


def test_a_request_that_is_cut_short_again_and_again_still_gets_its_answer():
    body = {"n": 11, "algo": "forward", "given": [[1, 2]], "by": "steps", "number": 10**9}
    turns = [answer("slice", name="seek", body=body, seconds=0)]
    assert "answer" not in turns[0]
    while "answer" not in turns[-1]:
        turns.append(answer("slice", name="seek", body=body, seconds=len(turns) / 200))
    assert turns[-1]["answer"]["frame"]["counts"]["solutions"] == 219


def test_a_refusal_is_a_slices_answer():
    sliced = answer("slice", name="overview", body={"n": 99, "algo": "mark"}, seconds=1)
    assert sliced["answer"]["error"]["code"] == "bad_n"


def test_a_classs_link_opens_without_its_class():
    opened = answer("link", fields=parse_qsl("n=6&step=x&class=ABCDEF"))
    assert (opened["link"]["n"], opened["link"]["code"]) == (6, None)
    assert [each["code"] for each in opened["problems"]] == ["bad_step", "no_classes_here"]
