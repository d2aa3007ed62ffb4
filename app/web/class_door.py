"""Limits on guessing codes and starting classes, which must not shut out a whole school."""

from functools import cached_property
from typing import TYPE_CHECKING

from cachetools import TTLCache

from ..classroom.records import Room
from ..refusal import Refusal

if TYPE_CHECKING:
    from limits import RateLimitItem
    from limits.strategies import RateLimiter

# Each is for one minute, in one process.
GUESSES_BY_SOCKET, GUESSES_BY_NETWORK, CLASSES_BY_NETWORK = 20, 600, 300


class Door:
    def __init__(self) -> None:
        self._joined_from: TTLCache[tuple[str, str], bool] = TTLCache(50_000, ttl=86_400)

    def admit(self, room: Room | None, sid: str, network: str) -> Room:
        """The room that a code led to. Past a limit, right and wrong codes get the same refusal.

        A class already in use on a network stays open to it, whatever is guessed from there.
        """
        by_socket = (_a_minute(GUESSES_BY_SOCKET), "socket", sid)
        by_network = (_a_minute(GUESSES_BY_NETWORK), "network", network)
        if not self._limiter.test(*by_socket):
            raise Refusal("too_many_guesses")
        if not (room and self._is_in_use(room, network)) and not self._limiter.test(*by_network):
            self._limiter.hit(*by_socket)
            raise Refusal("too_many_guesses")
        if not room:
            self._limiter.hit(*by_socket)
            self._limiter.hit(*by_network)
            raise Refusal("no_class")
        self._joined_from[room.code, network] = True
        return room

    def allow_new_class(self, network: str) -> None:
        if not self._limiter.hit(_a_minute(CLASSES_BY_NETWORK), "classes", network):
            raise Refusal("classes_too_fast")

    def _is_in_use(self, room: Room, network: str) -> bool:
        return (room.code, network) in self._joined_from or room.was_started_from(network)

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits import storage, strategies  # here, as it would slow every start

        return strategies.FixedWindowRateLimiter(storage.MemoryStorage())


def _a_minute(amount: int) -> "RateLimitItem":
    from limits import RateLimitItemPerMinute

    return RateLimitItemPerMinute(amount)
