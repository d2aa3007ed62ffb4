"""A stored question, brought back with its board and in today's words."""

from msgspec.structs import replace

from ..practice.questions import case
from ..search.board import Search
from ..search.scene import Say
from ..search.strategies import STRATEGIES, plan
from ..translations import DEFAULT, sentence
from .records import Asked, Room


def search_of(asked: Asked, room: Room) -> Search | None:
    """The search that a question was about, or None if that can no longer be told.

    Format 1 did not store the given queens. The stored answer cannot tell them either, since a
    search with a given queen often makes the same move at the same step as one without.
    """
    if asked.given is not None or not STRATEGIES[asked.algo].takes_given:
        return plan(asked.n, asked.algo, asked.given or ())
    is_on_screen = room.asked and room.asked.id == asked.id
    return room.screen.search if is_on_screen else None


def reworded(asked: Asked, search: Search | None) -> Asked:
    """Sentences are stored by their keys, which an earlier release may have named otherwise."""
    question, truth = asked.question, asked.truth
    if search:
        today = case(search, question.step, question.kind)
        words, reason = today.question.say, today.truth.say
    else:
        words, reason = _if_sayable(question.say), _if_sayable(truth.say)
    return replace(asked, question=replace(question, say=words), truth=replace(truth, say=reason))


def _if_sayable(say: Say) -> Say:
    try:
        for key in say.keys:
            sentence(DEFAULT, key, **say.values)
    except KeyError:
        return Say([], {})
    return say
