"""Socket.IO's client manager, which carries what is emitted to every process."""

from collections.abc import Callable
from typing import Any

import socketio

SentState = dict[str, Any]  # a state as plain JSON, which is how it arrives from another process
_TEACHER_SEEN = "teacher seen"  # an event for the processes themselves, which no socket is sent


class Delivery(socketio.Manager):  # type: ignore[misc]
    """The last stage of an emit from this process or another, which may stop it."""

    is_news: Callable[[str, SentState], bool]
    on_teacher_seen: Callable[[str, str], None]

    def tell_teacher_seen(self, code: str, network: str) -> None:
        self.emit(_TEACHER_SEEN, [code, network], namespace="/", room=_TEACHER_SEEN)

    def emit(self, event: str, data: Any, namespace: str, room: str, **options: Any) -> None:
        if event == _TEACHER_SEEN:
            self.on_teacher_seen(*data)
        elif event != "class:state" or self.is_news(room, data):
            super().emit(event, data, namespace, room, **options)


class _RedisDelivery(socketio.RedisManager, Delivery):  # type: ignore[misc]
    pass


def delivery(redis_url: str | None) -> Delivery:
    if not redis_url:
        return Delivery()
    options: dict[str, object] = {"socket_connect_timeout": 2}
    if not redis_url.startswith("unix:"):
        options["socket_keepalive"] = True  # only TCP has this option
    return _RedisDelivery(redis_url, channel="queenstep", redis_options=options)
