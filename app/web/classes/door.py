"""Limits on guessing codes and starting classes, which must not shut out a whole school."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from cachetools import TTLCache

from ...classroom.records import Room
from ...refusal import Refusal

if TYPE_CHECKING:
    from limits import RateLimitItem
    from limits.strategies import RateLimiter

# Each limit counts over one minute, in one process.
GUESSES_BY_SOCKET, GUESSES_BY_NETWORK, CLASSES_BY_NETWORK = 20, 600, 300


class Door:
    """Which networks use which class is kept in memory alone, so that no address is stored."""

    def __init__(self, tell_all_processes: Callable[[str, str], None]) -> None:
        self._tell_all_processes = tell_all_processes
        self._in_use: TTLCache[tuple[str, str], bool] = TTLCache(50_000, ttl=86_400)
        self._lately_told: TTLCache[tuple[str, str], bool] = TTLCache(10_000, ttl=10)

    def note_use(self, code: str, network: str) -> None:
        self._in_use[code, network] = True

    def note_teacher(self, code: str, network: str) -> None:
        """Students may reach any process. The news is repeated, as one may have restarted."""
        if (code, network) not in self._lately_told:
            self._lately_told[code, network] = True
            self._tell_all_processes(code, network)

    def admit(self, room: Room | None, sid: str, network: str) -> Room:
        """The room that a code led to. Past a limit, right and wrong codes get the same refusal.

        A class already in use on a network stays open to it, whatever is guessed from there.
        """
        by_socket = (_a_minute(GUESSES_BY_SOCKET), "socket", sid)
        by_network = (_a_minute(GUESSES_BY_NETWORK), "network", network)
        if not self._limiter.test(*by_socket):
            raise Refusal("too_many_guesses")
        is_in_use = room and (room.code, network) in self._in_use
        if not is_in_use and not self._limiter.test(*by_network):
            self._limiter.hit(*by_socket)
            raise Refusal("too_many_guesses")
        if not room:
            self._limiter.hit(*by_socket)
            self._limiter.hit(*by_network)
            raise Refusal("no_class")
        self.note_use(room.code, network)
        return room

    def allow_new_class(self, network: str) -> None:
        if not self._limiter.hit(_a_minute(CLASSES_BY_NETWORK), "classes", network):
            raise Refusal("classes_too_fast")

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits import storage, strategies  # here, as it would slow every start

        return strategies.FixedWindowRateLimiter(storage.MemoryStorage())


def _a_minute(amount: int) -> "RateLimitItem":
    from limits import RateLimitItemPerMinute

    return RateLimitItemPerMinute(amount)
