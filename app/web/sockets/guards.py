"""WSGI middleware that checks a socket's HTTP requests before Engine.IO sees them."""

import io
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from engineio import packet
from engineio.payload import Payload

from ..limits import LARGEST_MESSAGE
from ..patches.peer import Peer

_FROM_CLIENTS = (packet.MESSAGE, packet.PONG, packet.CLOSE)


def guarded(app: WSGIApplication, peers: Mapping[str, Peer]) -> WSGIApplication:
    def check(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Compression is declined, as it would take 110 kB of memory for each WebSocket.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        if environ["REQUEST_METHOD"] == "POST":
            sid = parse_qs(environ.get("QUERY_STRING", "")).get("sid", [""])[0]
            if (peer := peers.get(sid)) and (fault := _fault_in_post(environ, peer)):
                peer.drop()
                start_response(f"{fault.value} {fault.phrase}", [("Content-Type", "text/plain")])
                return [fault.phrase.encode()]
        return app(environ, start_response)

    return check


def _fault_in_post(environ: WSGIEnvironment, peer: Peer) -> HTTPStatus | None:
    """Engine.IO would log a traceback for these and answer 200, or else wait for ever."""
    try:
        size = int(environ.get("CONTENT_LENGTH", ""))
        if not 0 <= size <= LARGEST_MESSAGE:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        body = environ["wsgi.input"].read(size)
        packets = Payload(encoded_payload=body.decode()).packets
    except (ValueError, LookupError, OSError):
        return HTTPStatus.BAD_REQUEST
    if any(each.packet_type not in _FROM_CLIENTS for each in packets):
        return HTTPStatus.BAD_REQUEST
    if not peer.may_send(max(len(packets), 1), size):
        return HTTPStatus.TOO_MANY_REQUESTS
    environ["wsgi.input"] = io.BytesIO(body)
    return None
