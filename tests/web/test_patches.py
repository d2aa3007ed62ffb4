"""What app/web/patches assumes of the libraries' private parts.

A failure here means that a library has changed, and that a patch must be mended or can go.
tests/classroom/test_socket_guards.py shows the patches at work in a running server.
"""

import inspect
import socket
from threading import Event

import engineio
import pytest
import simple_websocket
import socketio
from engineio import packet
from engineio.payload import Payload
from engineio.socket import Socket
from websocket import ABNF

from app.web import limits
from app.web.patches import websocket
from app.web.patches.engine import PatchedEngine
from app.web.patches.peer import Outbox, Peer

UPGRADE = {
    "HTTP_HOST": "queens.test",
    "HTTP_CONNECTION": "Upgrade",
    "HTTP_UPGRADE": "websocket",
    "HTTP_SEC_WEBSOCKET_KEY": "A" * 22 + "==",
    "HTTP_SEC_WEBSOCKET_VERSION": "13",
}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(Payload, "max_decode_packets", Payload.max_decode_packets)  # to be restored
    return socketio.Server(async_mode="gevent", monitor_clients=False)


def open_session(server, address="192.0.2.1"):
    """The status of a polling handshake."""
    statuses = []
    environ = {"REQUEST_METHOD": "GET", "QUERY_STRING": "EIO=4", "REMOTE_ADDR": address}
    server.eio.handle_request(environ, lambda status, _headers: statuses.append(status))
    return statuses[0]


def test_only_a_class_attribute_lifts_the_limit_on_packets_in_a_post(server):
    post = "\x1e".join("3" * 17)
    with pytest.raises(ValueError, match="Too many packets"):
        Payload(encoded_payload=post)
    assert not [name for name in inspect.signature(engineio.Server).parameters if "packet" in name]
    PatchedEngine(server.eio)
    assert len(Payload(encoded_payload=post).packets) == 17


def test_the_table_of_gevents_parts_supplies_the_queue_and_the_websocket(server, monkeypatch):
    engine = PatchedEngine(server.eio)
    open_session(server)
    ((sid, peer),) = engine.peers.items()
    session = server.eio.sockets[sid]
    assert isinstance(session.queue, Outbox)
    monkeypatch.setattr(websocket.WebSocket, "__call__", lambda self, *_: self._peer)
    assert session.handle_get_request(UPGRADE, None) is peer


def test_socket_io_hears_of_sessions_through_the_three_handlers_that_are_wrapped(server):
    assert set(server.eio.handlers) == {"connect", "message", "disconnect"}
    engine, heard = PatchedEngine(server.eio), []
    server.on("connect", lambda _sid, environ: heard.append(environ["queenstep.peer"]))
    server.on("disconnect", lambda _sid, _reason: heard.append("gone"))
    open_session(server)
    ((sid, peer),) = engine.peers.items()
    server.eio.sockets[sid].receive(packet.Packet(packet.MESSAGE, "0"))
    server.eio.sockets[sid].close(wait=False, abort=True)  # as `Peer.drop` does
    assert (heard, engine.peers) == ([peer, "gone"], {})


def test_a_connect_handler_can_refuse_a_session(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS_BY_NETWORK", 1)
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)
    PatchedEngine(server.eio)
    statuses = [open_session(server, f"192.0.2.{host}")[:3] for host in (1, 1, 2, 3)]
    assert statuses == ["200", "401", "200", "401"]


def test_all_that_is_sent_passes_through_the_queue_which_a_poll_empties(server):
    PatchedEngine(server.eio)
    session = Socket(server.eio, "sid")
    peer = Peer(session, "network")
    for _ in range(2):
        assert not peer.is_behind
        session.send(packet.Packet(packet.MESSAGE, "x" * limits.BEHIND_BYTES))
    assert peer.is_behind
    assert len(session.poll()) == 2
    assert not peer.is_behind


def test_engine_ios_own_websocket_still_has_no_limit_on_size(server):
    adapter = server.eio._async["websocket"](None, server.eio)
    assert "max_message_size" not in adapter.server_args


def test_a_websocket_rests_after_each_read_and_can_be_cut(monkeypatch):
    rested = Event()
    monkeypatch.setattr(websocket, "rest", lambda _seconds: rested.set())
    near, far = socket.socketpair()
    with near, far:
        ws = websocket._Paced(UPGRADE | {"gunicorn.socket": near})
        assert ws.mode == "gunicorn"
        assert far.recv(1000).startswith(b"HTTP/1.1 101") and not rested.is_set()
        far.sendall(ABNF.create_frame("3", ABNF.OPCODE_TEXT).format())
        assert ws.receive(20) == "3" and rested.wait(20)
        ws.cut()
        with pytest.raises(simple_websocket.ConnectionClosed):
            ws.receive(20)
        assert far.recv(1) == b""
