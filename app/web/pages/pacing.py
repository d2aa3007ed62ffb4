"""Makes HTTP requests take turns with all other work, both to be answered and to be sent."""

from collections.abc import Iterable, Iterator
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from ...timeline.waiting import waiting
from ..turns import long_work, new_work

# Bytes. A server's timeout applies to each write, so a large file sent in one would be cut off
# on a slow link.
_PIECE = 128 * 1024


def paced(app: WSGIApplication) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        new_work.wait()
        with waiting(lambda _steps: long_work.wait()):
            body = app(environ, start_response)
        return ClosingIterator(_in_pieces(body), getattr(body, "close", None))

    return answer


def _in_pieces(body: Iterable[bytes]) -> Iterator[bytes]:
    sent_in_turn = 0
    for chunk in body:
        for start in range(0, len(chunk), _PIECE):
            if sent_in_turn >= _PIECE:
                long_work.wait()
                sent_in_turn = 0
            piece = chunk[start : start + _PIECE]
            sent_in_turn += len(piece)
            yield piece
