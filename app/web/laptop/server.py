"""The built-in server: one process on the teacher's laptop."""

import signal
import socket
import sys
import warnings
import webbrowser

import click
import gevent
from flask import Flask
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.pywsgi import WSGIHandler, WSGIServer

from ...settings import Settings
from ..factory import create_app
from .hosting import Hosting, hosting_of
from .ports import THIS_COMPUTER, listen, listen_somewhere

_FILES_WANTED = 10_240  # A WebSocket takes two open files, and macOS grants no more than this.
_SILENCE = 75  # Seconds until an idle connection is closed. A live socket is pinged well before.


class _Handler(WSGIHandler):  # type: ignore[misc]
    def run_application(self) -> None:
        super().run_application()
        if "HTTP_UPGRADE" in self.environ:
            self.close_connection = True  # Else a WebSocket's last bytes are read as HTTP.


class _Server(WSGIServer):  # type: ignore[misc]
    handler_class = _Handler

    def handle(self, sock: socket.socket, address: object) -> None:
        # Otherwise the second of two messages waits 40 ms for the first to be acknowledged.
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.settimeout(_SILENCE)
        super().handle(sock, address)


def run(settings: Settings, port: int | None, lan: bool, open_browser: bool) -> None:
    _allow_many_sockets()
    # On Windows gevent warns that it rounds our shortest sleeps up to 1 ms. They only give other
    # requests a turn, so their length does not matter.
    warnings.filterwarnings("ignore", "libuv only supports millisecond timer resolution")
    listener = listen_somewhere(port, on_network=lan)
    bound_port: int = listener.getsockname()[1]
    app = create_app(settings)
    hosting = hosting_of(app)
    hosting.port, hosting.on_network = bound_port, lan
    server = _start(app, listener)
    opening = Semaphore()  # A second press must wait for the first, which has closed the port.

    def open_to_network() -> None:
        nonlocal server
        with opening:
            if hosting.on_network:
                return
            server.close()  # This closes the port alone, and the open connections carry on.
            try:
                server = _start(app, listen(bound_port, on_network=True))
            except OSError:
                server = _start(app, listen(bound_port, on_network=False))
                raise
            hosting.on_network = True
        _announce(hosting)

    hosting.open_to_network = open_to_network
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    _announce(hosting)
    if open_browser:
        gevent.spawn(webbrowser.open, f"http://{THIS_COMPUTER}:{bound_port}/")
    stop.wait()
    server.close()


def _start(app: Flask, listener: socket.socket) -> _Server:
    # Given no SERVER_NAME, gevent looks up the computer's name. That raises on Windows if the name
    # is Chinese, and can stall a Mac. Links are made from the Host header, so any name will do.
    server = _Server(listener, app, log=None, environ={"SERVER_NAME": THIS_COMPUTER})
    server.start()
    return server


def _announce(hosting: Hosting) -> None:
    click.echo(f"Queenstep is at http://{THIS_COMPUTER}:{hosting.port}/  (Ctrl-C stops it)")
    if not hosting.on_network:
        click.echo("Only this computer can open it. Start with --lan to let phones in.")
    for origin in hosting.network_origins() if hosting.on_network else ():
        click.echo(f"On this network: {origin}/")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
