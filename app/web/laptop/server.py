"""The built-in server: one process on the teacher's laptop."""

import errno
import os
import signal
import socket
import sys
import webbrowser

import click
import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from ...settings import Settings
from ..factory import create_app
from .reach import Reach

_FIRST_PORT, _PORTS_TO_TRY = 8000, 100
_THIS_COMPUTER, _EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_FILES_WANTED = 10_240  # a WebSocket takes two, and this is the most that macOS grants
_SILENCE = 75  # seconds until an idle connection is closed; a live socket is pinged well before


class CannotListen(Exception):
    pass


class _Handler(WSGIHandler):  # type: ignore[misc]
    def run_application(self) -> None:
        super().run_application()
        if "HTTP_UPGRADE" in self.environ:
            self.close_connection = True  # what is left of a WebSocket is no HTTP request


class _Server(WSGIServer):  # type: ignore[misc]
    handler_class = _Handler

    def handle(self, sock: socket.socket, address: object) -> None:
        # Otherwise the second of two messages waits 40 ms for the first to be acknowledged.
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.settimeout(_SILENCE)
        super().handle(sock, address)


def run(settings: Settings, port: int | None, lan: bool, open_browser: bool) -> None:
    _allow_many_sockets()
    listener = _listen_somewhere(_EVERY_NETWORK if lan else _THIS_COMPUTER, port)
    app = create_app(settings)
    reach: Reach = app.extensions["reach"]
    reach.port, reach.on_network = listener.getsockname()[1], lan
    server = _start(app, listener)

    def open_to_network() -> None:
        nonlocal server
        if reach.on_network:
            return
        server.close()  # its open connections carry on
        try:
            server = _start(app, _listen(_EVERY_NETWORK, reach.port or 0))
        except OSError:
            server = _start(app, _listen(_THIS_COMPUTER, reach.port or 0))
            raise
        reach.on_network = True
        _announce(reach)

    reach.open_to_network = open_to_network
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    _announce(reach)
    if open_browser:
        gevent.spawn(webbrowser.open, f"http://{_THIS_COMPUTER}:{reach.port}/")
    stop.wait()
    server.close()


def _start(app: Flask, listener: socket.socket) -> _Server:
    server = _Server(listener, app, log=None)
    server.start()
    return server


def _listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), backlog=2048)


def _listen_somewhere(host: str, asked: int | None) -> socket.socket:
    for port in [asked] if asked else range(_FIRST_PORT, _FIRST_PORT + _PORTS_TO_TRY):
        try:
            return _listen(host, port)
        except OSError as error:
            in_use = error.errno == errno.EADDRINUSE
            reason = "another program is using it" if in_use else os.strerror(error.errno or 0)
    raise CannotListen(f"Cannot serve on port {port}: {reason}. Choose another with --port.")


def _announce(reach: Reach) -> None:
    click.echo(f"Queenstep is at http://{_THIS_COMPUTER}:{reach.port}/  (Ctrl-C stops it)")
    if not reach.on_network:
        click.echo("Only this computer can open it. Start with --lan to let phones in.")
    for origin in reach.network_origins() if reach.on_network else ():
        click.echo(f"On this network: {origin}/")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
