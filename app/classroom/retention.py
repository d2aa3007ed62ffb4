"""Erases expired classes, after a grace that no setting of the clock can shorten.

The date decides when a class expires, but the date can be wrong. So the grace is counted in the
time that a server has really run, and starts afresh if the class turns out not to have expired.
"""

from time import monotonic, time

from .store import Store

GRACE = 12 * 3600  # seconds; longer than a school day with a wrong clock


class Eraser:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._grace_began: dict[str, float] = {}  # by code, on this process's monotonic clock

    def sweep(self) -> None:
        """Call this now and then. Several processes may, and the grace runs no faster for it."""
        store, now = self._store, monotonic()
        stored = store.grace_used()
        self._grace_began = {
            code: self._grace_began.get(code, now - stored.get(code, 0))
            for code in store.expired(int(time()))
        }
        used = {code: now - began for code, began in self._grace_began.items()}
        for code in [code for code in used if used[code] >= GRACE]:
            store.delete(code)
            del used[code]
        store.scrub()
        if used != stored:
            store.save_grace_used(used)
