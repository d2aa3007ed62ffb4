"""Wires the application together."""

import gc

from flask import Flask
from flask_compress import Compress
from flask_socketio import SocketIO
from werkzeug.middleware.proxy_fix import ProxyFix

from .. import api
from ..api.requests import Requests
from ..bundle import ROOT
from ..classroom.cells import CellName
from ..classroom.state import ClassState
from ..counting import find_kernel
from ..settings import Settings
from ..timeline.sizes import size_with
from . import limits
from .classes import requests as class_requests
from .classes.audience import Roll
from .classes.delivery import delivery
from .classes.service import ClassService
from .laptop import qr, sharing
from .laptop.hosting import Hosting
from .pages import assets, exports, page
from .pages.pacing import paced
from .patches.engine import PatchedEngine
from .sockets.guards import guarded
from .sockets.lanes import Progress
from .sockets.requests import attach
from .sockets.wire import Packet, Wire

_GENERAL = Requests(api.requests | sharing.requests | qr.requests)
# All that a page can ask or be sent. Its types are generated from these two.
REQUESTS = Requests(_GENERAL | class_requests.requests)
EVENTS: dict[str, type] = {
    "progress": Progress,
    "class:state": ClassState,
    "class:roll": Roll,
    "class:projected": CellName,
}


def plain_app() -> Flask:
    """Enough to fill in the templates."""
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.jinja_env.policies["json.dumps_kwargs"] = {
        "ensure_ascii": False,
        "separators": (",", ":"),
        "sort_keys": False,
    }
    _collect_less_often()
    return app


def _collect_less_often() -> None:
    """A full collection of garbage stops every socket, for 0.1 s in a class of 400.

    Each record of a student's work is hundreds of small lists that live for a moment. By default
    they would bring one about every few seconds.
    """
    gc.freeze()
    gc.set_threshold(20_000)


def create_app(settings: Settings) -> Flask:
    app = plain_app()
    app.config.update(COMPRESS_ALGORITHM=["gzip"], COMPRESS_LEVEL=9)
    app.extensions["hosting"] = Hosting(settings.public_url, settings.site_url)
    Compress(app)
    size_with(find_kernel())
    for module in (page, assets, exports):
        app.register_blueprint(module.blueprint)
    app.wsgi_app = paced(app.wsgi_app)  # type: ignore[assignment, method-assign]
    socketio = SocketIO(
        app,
        async_mode="gevent",
        json=Wire,
        serializer=Packet,
        max_http_buffer_size=limits.LARGEST_MESSAGE,
        manage_session=False,
        ping_interval=limits.PING_EVERY,
        ping_timeout=limits.PING_PATIENCE,
        client_manager=delivery(settings.redis_url),
    )
    engine = PatchedEngine(socketio.server.eio)
    app.wsgi_app = guarded(app.wsgi_app, engine.peers)  # type: ignore[assignment, method-assign]
    app.extensions["classes"] = ClassService(settings, socketio.server)
    attach(socketio, _GENERAL, class_requests.requests)
    if hops := settings.trusted_proxies:
        # Outermost, so that Socket.IO's same-origin check sees the browser's scheme too.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app
