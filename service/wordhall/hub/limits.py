"""Rate limits."""

from time import monotonic

from wordhall_protocol.errors import Code, Refusal


class SlowDown(Refusal):
    def __init__(self, message: str = "That was too fast. Wait a moment and try again.") -> None:
        super().__init__(Code.SLOW_DOWN, message)


class Bucket:
    """Allows `rate` a second on average and `burst` at once. A rate of 0 allows everything."""

    __slots__ = ("_burst", "_filled_at", "_level", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._level, self._filled_at = rate, burst, burst, monotonic()

    def take(self, amount: float = 1) -> bool:
        if not self._rate:
            return True
        now = monotonic()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._rate)
        self._filled_at = now
        if self._level < amount:
            return False
        self._level -= amount
        return True
