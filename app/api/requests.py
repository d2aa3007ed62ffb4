"""What a request is: a named function from a typed body to a typed answer."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypedDict, TypeVar, get_type_hints

import msgspec

from ..refusal import Refusal
from ..translations import DEFAULT, sentence


class Body(msgspec.Struct, kw_only=True):
    # A later request in the same lane cancels this one.
    lane: Annotated[str, msgspec.Meta(max_length=40)] | None = None


class Problem(TypedDict):
    code: str
    message: str
    values: dict[str, object]


Handler = Callable[[Any], object]
_H = TypeVar("_H", bound=Handler)


class Requests(dict[str, Handler]):
    """Handlers by name. The page's types are made from each one's `body` and return type."""

    def on(self, name: str) -> Callable[[_H], _H]:
        def register(handler: _H) -> _H:
            self[name] = handler
            return handler

        return register

    def read(self, name: str, sent: object) -> Body:
        """What was sent as the body of this request, or a refusal that says what is wrong."""
        if name not in self:
            raise Refusal("unknown_request", value=ascii(name)[:40])
        try:
            # The round trip also refuses broken Unicode, which could be neither stored nor echoed.
            return _decoder(self[name]).decode(msgspec.json.encode(sent))
        except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
            raise Refusal("bad_request", reason=str(error)[:200]) from None

    def answer(self, name: str, sent: object) -> object:
        try:
            body = self.read(name, sent)
            return self[name](body)
        except Refusal as refusal:
            return {"error": describe(refusal)}


def describe(refusal: Refusal) -> Problem:
    """In English for scripts, and with its values so that a page can say it in any language."""
    message = sentence(DEFAULT, f"error.{refusal.code}", **refusal.values)
    return {"code": refusal.code, "message": message, "values": refusal.values}


@cache
def _decoder(handler: Handler) -> "msgspec.json.Decoder[Body]":
    return msgspec.json.Decoder(get_type_hints(handler)["body"])
