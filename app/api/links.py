"""Reads a page's address. What cannot be read is reported, and falls back on its default."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar, cast, get_args

from msgspec import Struct

from ..classroom.codes import read_code
from ..classroom.records import Mode, View
from ..classroom.tasks import Task, tasks_named
from ..practice.typed_boards import read_squares
from ..refusal import Refusal
from ..search.board import Search
from ..search.listing import Language
from ..search.squares import Square
from ..search.strategies import DEFAULT_ALGO, LARGEST_SEED, algo_named, plan
from ..search.strategy import LARGEST_N
from ..timeline.seek import LARGEST_STEP
from ..translations import LANGUAGES
from ..typed import tidy, whole_number

_T = TypeVar("_T")
_D = TypeVar("_D")
_C = TypeVar("_C", bound=str)

Panel = Literal["none", "code", "tree", "code-tree", "log"]
Stride = Literal["steps", "moves", "lines"]


class Link(Struct):
    """All that an address can say. The page keeps what is on screen in this same shape."""

    view: View
    n: int
    algo: str
    given: tuple[Square, ...]
    seed: int | None  # kept even if `algo` takes none, since a rival may
    step: int
    lang: str | None
    panel: Panel | None
    listing: Language
    stride: Stride
    mode: Mode
    queens: list[Square]
    quiz: int
    example: str | None
    solution: int
    grouped: bool
    rival: str | None
    work: int
    code: str | None  # of a class to join
    homework: str | None  # the code of the class that has set `tasks`
    tasks: list[Task]

    @property
    def search(self) -> Search:
        return plan(self.n, self.algo, self.given, self.seed)


class _Reader:
    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.problems: list[Refusal] = []
        self._values: dict[str, list[str]] = {}
        for name, value in pairs:
            if tidy(value):
                # A link pasted from a page's source has &amp; between its parameters.
                self._values.setdefault(tidy(name).removeprefix("amp;"), []).append(value.strip())

    def read(self, name: str, parse: Callable[[str], _T], default: _D) -> _T | _D:
        try:
            values = [parse(text) for text in self._values.get(name, [])]
            if any(value != values[0] for value in values):
                raise Refusal("given_twice", name=name)
        except Refusal as refusal:
            self.problems.append(refusal)
            return default
        return values[0] if values else default

    def number(self, name: str, default: _T, least: int = 0, most: int | None = None) -> int | _T:
        def parse(text: str) -> int:
            number = whole_number(text)
            if number is None or number < least or (most and number > most):
                code = f"bad_{name}" if name in ("n", "step", "seed") else "bad_number"
                raise Refusal(code, value=text[:40], most=most)
            return min(number, LARGEST_STEP)

        return self.read(name, parse, default)

    def choice(self, name: str, allowed: Sequence[_C], default: _T) -> _C | _T:
        def parse(text: str) -> _C:
            if tidy(text) not in allowed:
                raise Refusal("bad_choice", name=name, value=text[:40], allowed=", ".join(allowed))
            return cast(_C, tidy(text))

        return self.read(name, parse, default)

    def squares(self, name: str, n: int) -> list[Square]:
        return self.read(name, lambda text: read_squares(n, text), [])


def read_link(pairs: Iterable[tuple[str, str]]) -> tuple[Link, list[Refusal]]:
    reader = _Reader(pairs)
    n, algo = reader.number("n", 4, 1, LARGEST_N), reader.read("algo", algo_named, DEFAULT_ALGO)
    seed, given = reader.number("seed", None, 0, LARGEST_SEED), reader.squares("given", n)
    try:
        search = plan(n, algo, given, seed)
    except Refusal as refusal:
        reader.problems.append(refusal)
        search = plan(n)
    # The step of a search that could not be opened would mean nothing in the one shown instead.
    opened = not reader.problems
    step = reader.number("step", 0)
    link = Link(
        n=search.n,
        algo=search.algo,
        given=search.given,
        seed=seed,
        step=step if opened else 0,
        view=reader.choice("view", get_args(View), "watch"),
        lang=reader.read("lang", _language, None),
        panel=reader.choice("panel", get_args(Panel), None),
        listing=reader.choice("listing", get_args(Language), "python"),
        stride=reader.choice("stride", get_args(Stride), "steps"),
        example=reader.read("example", lambda text: tidy(text)[:40], None),
        mode=reader.choice("mode", get_args(Mode), "free"),
        queens=reader.squares("queens", n),
        quiz=reader.number("quiz", 1, 0, LARGEST_SEED),
        solution=reader.number("solution", 1, 1),
        grouped=bool(reader.number("grouped", 0, 0, 1)),
        rival=reader.read("rival", algo_named, None),
        work=reader.number("work", 0),
        code=reader.read("class", lambda text: text[:40], None),
        homework=reader.read("homework", _class_code, None),
        tasks=reader.read("tasks", lambda text: tasks_named(text.split("-")), []),
    )
    if bool(link.homework) != bool(link.tasks):
        reader.problems.append(Refusal("bad_homework_link"))
    if link.code or not (link.homework and link.tasks):
        link.homework, link.tasks = None, []
    return link, reader.problems


def _class_code(text: str) -> str:
    if not (code := read_code(text)):
        raise Refusal("no_class")
    return code


def _language(text: str) -> str:
    """`zh-CN` and `zh_Hans` are `zh`."""
    lang = re.split("[-_]", tidy(text))[0]
    if lang not in LANGUAGES:
        raise Refusal("bad_choice", name="lang", value=text[:40], allowed=", ".join(LANGUAGES))
    return lang
