"""The parts of the live class, put together for one process."""

import logging
from typing import NoReturn

import gevent
import socketio

from ...api.requests import describe
from ...classroom.opening import open_classes
from ...classroom.retention import Eraser
from ...classroom.store import DamagedStore
from ...refusal import Refusal
from ...settings import Settings
from .audience import Audience
from .door import Door

_SWEEP_EVERY = 60  # seconds


class ClassService:
    def __init__(self, settings: Settings, server: socketio.Server) -> None:
        self.classes = open_classes(settings)
        self.audience = Audience(server, self.classes)
        self.door = Door(server.manager.tell_teacher_seen)
        server.manager.on_teacher_seen = self.door.note_use
        self._place = "Redis" if settings.redis_url else settings.data_dir
        self._last_logged = ""
        gevent.spawn(self._sweep)

    def log_fault(self, refusal: Refusal) -> None:
        """Say what is wrong with the store, and where it is, but not for every request anew."""
        if isinstance(refusal, DamagedStore):
            message = describe(refusal.for_owner())["message"]
        else:
            reason = refusal.__cause__ or describe(refusal)["message"]
            message = f"The class storage in {self._place} cannot be used: {reason}"
        if message != self._last_logged:
            self._last_logged = message
            logging.getLogger(__name__).warning(message)

    def _sweep(self) -> NoReturn:
        eraser = Eraser(self.classes.store)
        while True:
            try:
                eraser.sweep()
            except Refusal as refusal:
                self.log_fault(refusal)
            gevent.sleep(_SWEEP_EVERY)
