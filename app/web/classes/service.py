"""The parts of the live class, put together for one process."""

import logging
from typing import NoReturn

import gevent
import socketio

from ...classroom.classes import Classes
from ...classroom.sqlite_store import SqliteStore
from ...classroom.store import Store
from ...refusal import Refusal
from ...settings import Settings
from .audience import Audience
from .door import Door

_SWEEP_EVERY = 600  # seconds


class ClassService:
    def __init__(self, settings: Settings, server: socketio.Server) -> None:
        self.classes = Classes(
            _store(settings), settings.retention_days, settings.max_classes, settings.max_members
        )
        self.audience = Audience(server, self.classes)
        self.door = Door(server.manager.tell_teacher_seen)
        server.manager.on_teacher_seen = self.door.note_use
        gevent.spawn(self._sweep)

    def _sweep(self) -> NoReturn:
        while True:
            try:
                self.classes.delete_expired()
            except Refusal as refusal:
                reason = refusal.__cause__ or refusal.code
                logging.getLogger(__name__).warning("The class storage cannot be used: %s", reason)
            gevent.sleep(_SWEEP_EVERY)


def _store(settings: Settings) -> Store:
    if not settings.redis_url:
        return SqliteStore(settings.data_dir)
    from ...classroom.redis_store import RedisStore  # here, as redis is an optional extra

    return RedisStore(settings.redis_url)
