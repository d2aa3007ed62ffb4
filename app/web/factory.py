"""Wires the application together."""

from flask import Flask
from flask_compress import Compress
from flask_socketio import SocketIO
from werkzeug.middleware.proxy_fix import ProxyFix

from .. import api
from ..api.requests import Requests
from ..bundle import ROOT
from ..classroom.state import ClassState
from ..counting import find_kernel
from ..settings import Settings
from ..timeline.sizes import size_with
from . import class_requests
from .class_audience import Roll, delivery
from .class_service import ClassService
from .connection import Progress
from .guards import Guards
from .laptop import reach
from .pages import assets, exports, page
from .requests import attach
from .wire import Packet, Wire

_AT_ONCE = Requests(api.requests | reach.requests)
# All that a page can ask or be sent. Its types are generated from these two.
REQUESTS = Requests(_AT_ONCE | class_requests.requests)
EVENTS: dict[str, type] = {"progress": Progress, "class:state": ClassState, "class:roll": Roll}

# Seconds. Wi-Fi can drop without closing a socket, and a page finds out after their sum.
_PING_EVERY, _PING_PATIENCE = 4, 10


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config.update(COMPRESS_ALGORITHM=["gzip"], COMPRESS_LEVEL=9)
    app.jinja_env.policies["json.dumps_kwargs"] = {
        "ensure_ascii": False,
        "separators": (",", ":"),
        "sort_keys": False,
    }
    app.extensions["reach"] = reach.Reach(settings.public_url)
    Compress(app)
    size_with(find_kernel())
    for module in (page, assets, exports):
        app.register_blueprint(module.blueprint)
    socketio = SocketIO(
        app,
        async_mode="gevent",
        json=Wire,
        serializer=Packet,
        manage_session=False,
        ping_interval=_PING_EVERY,
        ping_timeout=_PING_PATIENCE,
        client_manager=delivery(settings.redis_url),
    )
    Guards(socketio.server.eio).install()
    app.extensions["classes"] = ClassService(settings, socketio.server)
    attach(socketio, _AT_ONCE, class_requests.requests)
    if hops := settings.trusted_proxies:
        # Outermost, so that Socket.IO's same-origin check sees the browser's scheme too.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app
