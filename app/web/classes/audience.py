"""Who is in which class through this process, and keeping them all up to date."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

import gevent
import socketio
from msgspec import Struct, to_builtins

from ...classroom.classes import Classes
from ...classroom.records import Room
from ...classroom.state import ClassState
from ...refusal import Refusal
from ...timeline.waiting import waiting
from ..turns import class_work
from .delivery import SentState

_TICK = 0.25  # seconds
_REPORT_EVERY = 1.5  # seconds; the store forgets a process that stays silent for a few of these


class Roll(Struct):
    present: int
    answered: int


@dataclass
class _Gathering:
    """Those of one class who are connected to this process."""

    code: str
    state: SentState  # the newest one that these sockets were sent
    members: dict[str, str] = field(default_factory=dict)  # each student socket's member
    teachers: dict[str, Roll | None] = field(default_factory=dict)  # the roll each was last sent
    elsewhere: set[str] = field(default_factory=set)  # the members on other processes
    report_due: float = 0

    @property
    def present(self) -> set[str]:
        return self.elsewhere.union(self.members.values())


class Seat(NamedTuple):
    code: str
    member: str | None  # None for a teacher


class Audience:
    def __init__(self, server: socketio.Server, classes: Classes) -> None:
        self._server, self._classes = server, classes
        self._gatherings: dict[str, _Gathering] = {}
        self._seats: dict[str, Seat] = {}
        server.manager.is_news = self._take_if_news

    def is_in(self, sid: str, code: str) -> bool:
        return sid in self._seats and self._seats[sid].code == code

    def enter(self, sid: str, room: Room, member: str | None) -> None:
        state, seat = self._classes.state(room), Seat(room.code, member)
        # Nothing below yields, so a socket that is connected here will `leave` when it closes.
        if not self._server.manager.is_connected(sid, "/"):
            raise Refusal("cancelled")
        if self._seats.get(sid) == seat:
            return
        if not (gathering := self._gatherings.get(room.code)):
            gathering = self._gatherings[room.code] = _Gathering(room.code, to_builtins(state))
            gevent.spawn(self._attend, gathering)
        most = self._classes.most_members
        if member and len(present := gathering.present) >= most and member not in present:
            raise Refusal("class_full", most=most)
        self.leave(sid)
        self._seats[sid] = seat
        if member:
            gathering.members[sid], gathering.report_due = member, 0
        else:
            gathering.teachers[sid] = None
            self._server.enter_room(sid, _teachers_of(room.code))
        self._server.enter_room(sid, room.code)

    def leave(self, sid: str) -> None:
        if seat := self._seats.pop(sid, None):
            gathering = self._gatherings[seat.code]
            gathering.members.pop(sid, None)
            gathering.teachers.pop(sid, None)
            gathering.report_due = 0
            for name in (seat.code, _teachers_of(seat.code)):
                self._server.manager.basic_leave_room(sid, "/", name)

    def announce(self, room: Room) -> ClassState:
        state = self._classes.state(room)
        self._server.emit("class:state", to_builtins(state), to=room.code)
        return state

    def tell_teachers(self, room: Room, event: str, data: object, but: str) -> None:
        """Reaches the teacher's pages on every process, other than the socket `but`."""
        self._server.emit(event, to_builtins(data), to=_teachers_of(room.code), skip_sid=but)

    def present(self, room: Room) -> set[str]:
        elsewhere = self._classes.store.present_elsewhere(room.code)
        here = self._gatherings.get(room.code)
        return elsewhere.union(here.members.values() if here else ())

    def roll(self, room: Room) -> Roll:
        return Roll(len(self.present(room)), self._classes.answered(room))

    def _take_if_news(self, code: str, state: SentState) -> bool:
        gathering = self._gatherings.get(code)
        if not gathering or state["seq"] <= gathering.state["seq"]:
            return False
        gathering.state = state
        return True

    def _attend(self, gathering: _Gathering) -> None:
        """While anyone is here, compare with the store, and so make up for any lost message."""
        with waiting(lambda _steps: class_work.wait()):
            while True:
                gevent.sleep(_TICK)
                try:
                    with suppress(Refusal):  # a fault of the store is told to those who ask
                        self._catch_up(gathering)
                        self._exchange_presence(gathering)
                except Exception:
                    logging.getLogger(__name__).exception("A class could not be brought up to date")
                if not (gathering.members or gathering.teachers):
                    del self._gatherings[gathering.code]
                    return

    def _catch_up(self, gathering: _Gathering) -> None:
        known, room = gathering.state, self._classes.find(gathering.code)
        if not room:
            if not known["ended"]:  # it was deleted, or it expired
                last = {"seq": known["seq"] + 1, "ended": True, "playing": False, "question": None}
                self._emit_here("class:state", known | last, gathering.code)
            return
        if room.seq > known["seq"]:
            self._emit_here("class:state", to_builtins(self._classes.state(room)), gathering.code)
        if gathering.teachers:
            roll = self.roll(room)
            for sid in [sid for sid, sent in gathering.teachers.items() if sent != roll]:
                gathering.teachers[sid] = roll
                self._emit_here("class:roll", roll, sid)

    def _exchange_presence(self, gathering: _Gathering) -> None:
        if monotonic() >= gathering.report_due:
            gathering.report_due = monotonic() + _REPORT_EVERY
            self._classes.store.report_present(gathering.code, set(gathering.members.values()))
            gathering.elsewhere = self._classes.store.present_elsewhere(gathering.code)

    def _emit_here(self, event: str, data: object, to: str) -> None:
        self._server.emit(event, data, to=to, ignore_queue=True)


def _teachers_of(code: str) -> str:
    return f"{code} teachers"
