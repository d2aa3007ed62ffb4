"""Requests of Your code that run no student's program: its examples, and pasted output."""

from typing import TypedDict

from ..outputs import Finds, Output, Verdict, judge
from ..outputs.verdict import Judgement
from ..practice.free_play import inspect
from ..programs.examples import EXAMPLES, Group, source, with_likely_cause
from ..refusal import Refusal
from ..search.scene import Say, Scene
from ..search.strategies import plan
from ..timeline.frames import PackedScene, packed
from .requests import Body, Requests

requests = Requests()

LONGEST_OUTPUT = 8_000_000  # characters


class Example(TypedDict):
    name: str
    group: Group
    source: str


class Examples(TypedDict):
    examples: list[Example]


@requests.on("examples")
def examples(body: Body) -> Examples:
    return {
        "examples": [
            {"name": name, "group": group, "source": source(name)}
            for name, group in EXAMPLES.items()
        ]
    }


class PastedOutput(Body, kw_only=True):
    text: str
    n: int | None = None  # None to read it from the text
    finds: Finds | None = None


class JudgedOutput(TypedDict):
    verdict: Judgement
    n: int | None
    finds: Finds | None
    say: Say
    scene: PackedScene | None  # the board that the verdict is about


@requests.on("output")
def output(body: PastedOutput) -> JudgedOutput:
    if len(body.text) > LONGEST_OUTPUT:
        raise Refusal("output_too_long", most=LONGEST_OUTPUT)
    found = judge([Output(None if body.n is None else plan(body.n).n, body.text)], body.finds)
    return {
        "verdict": found.verdict,
        "n": found.n,
        "finds": found.finds,
        "say": with_likely_cause(found.say, found.counts),
        "scene": packed(scene) if (scene := _scene(found)) else None,
    }


def _scene(found: Verdict) -> Scene | None:
    if not (found.n and found.queens):
        return None
    n = found.n
    scene = inspect(n, [(col, row) for col, row in found.queens if 0 < col <= n and 0 < row <= n])
    scene.marks, scene.say = 0, found.caption
    return scene
