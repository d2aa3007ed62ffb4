"""A stored question, brought back with its board and in today's words."""

from contextlib import suppress

from msgspec.structs import replace

from ..practice.questions import case
from ..refusal import Refusal
from ..search.board import Search
from ..search.scene import Say
from ..search.strategies import plan
from ..translations import DEFAULT, sentence
from .records import Asked, Screen


def search_of(asked: Asked, screen: Screen) -> Search | None:
    """The search that a question was about, or None if that can no longer be told.

    Format 1 did not store the given queens. They are taken to be those still on the screen, or
    else none, if running that search gives the answer that was stored.
    """
    if asked.given is not None:
        return plan(asked.n, asked.algo, asked.given)
    for given in (screen.given, ()):
        with suppress(Refusal):
            search = plan(asked.n, asked.algo, given)
            found = case(search, asked.question.step, asked.question.kind).truth
            if replace(found, say=asked.truth.say) == asked.truth:
                return search
    return None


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
