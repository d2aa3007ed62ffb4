"""What the site's worker is asked, and what the site holds in its place."""

import json
from base64 import b64encode
from random import Random
from urllib.parse import parse_qsl

import msgspec
import pytest

from app.api.in_browser import requests
from app.search.strategies import STRATEGIES
from app.web.site.contents import _book
from app.web.site.packing import packed
from tests.page.test_page_source import deno


def answer(name, /, **body):
    return json.loads(msgspec.json.encode(requests.answer(name, body)))


def unpacked(files):
    """By the page's own code."""
    script = """import { unpacked } from "./static/site/packing.ts";
      const files = await new Response(Deno.stdin.readable).json();
      for (const name in files) {
        files[name] = await unpacked(new Blob([Uint8Array.fromBase64(files[name])]).stream());
      }
      console.log(JSON.stringify(files));"""
    texts = {name: b64encode(content).decode() for name, content in files.items()}
    return json.loads(deno("eval", script, input=json.dumps(texts)))


def test_any_value_is_unpacked_as_it_was():
    chance = Random(0)

    def text():
        return "".join(chance.choices('[]{}:,0017７"\\\n\u2028后😀$&', k=chance.randrange(30)))

    def value(depth):
        if not depth or chance.random() < 0.3:
            return chance.choice([text(), chance.randrange(-5, 50), 10**15, 1.5, None, True])
        values = [value(depth - 1) for _ in range(chance.randrange(6))]
        return values if chance.random() < 0.6 else {text(): each for each in values}

    values = {f"value {number}": value(4) for number in range(200)}
    assert unpacked({name: packed(each) for name, each in values.items()}) == values


@pytest.mark.parametrize("algo", STRATEGIES)
def test_a_recorded_search_holds_what_python_would_answer(algo):
    files = unpacked(_book(algo, 4))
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
