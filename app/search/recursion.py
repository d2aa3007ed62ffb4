"""A recursive call that is yielded, so that `walk` can either make it or skip it."""

from collections.abc import Callable, Iterator
from typing import Concatenate, ParamSpec

from msgspec import Struct

from .board import Board
from .events import Event

_P = ParamSpec("_P")


class Call(Struct):
    """A call on a board, none of which has run yet."""

    board: Board
    body: "Visit"


Visit = Iterator[Event | Call]


def recursive(
    visit: Callable[Concatenate[Board, _P], Visit],
) -> Callable[Concatenate[Board, _P], Call]:
    """Let a search write `yield visit(board)` where it would write `yield from visit(board)`."""
    return lambda board, /, *args, **kwargs: Call(board, visit(board, *args, **kwargs))
