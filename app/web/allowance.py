"""A token bucket."""

from time import monotonic


class Allowance:
    def __init__(self, rate: int, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._checked = float(burst), monotonic()

    @property
    def is_ample(self) -> bool:
        """Whether next to nothing had been taken when it was last drawn on."""
        return self._left > 0.98 * self._burst

    def take(self, amount: int = 1) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        if self._left < amount:
            return False
        self._left -= amount
        return True
