"""Rate limits."""

from collections import OrderedDict
from time import monotonic

from wordhall_protocol.errors import Code, Refusal

MOST_KEYS = 20_000


class SlowDown(Refusal):
    def __init__(self, message: str = "That was too fast. Wait a moment and try again.") -> None:
        super().__init__(Code.SLOW_DOWN, message)


class Bucket:
    """Allows `rate` a second on average and `burst` at once. A rate of 0 allows everything."""

    __slots__ = ("_burst", "_filled_at", "_level", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._level, self._filled_at = rate, burst, burst, monotonic()

    def take(self, amount: float = 1) -> bool:
        if not self.holds(amount):
            return False
        self._level -= amount
        return True

    def holds(self, amount: float) -> bool:
        if not self._rate:
            return True
        now = monotonic()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return self._level >= amount


class Throttle:
    """A bucket for each address or player. Only the most recent keys are remembered."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def allows(self, key: str) -> bool:
        return key not in self._buckets or self._buckets[key].holds(1)

    def take(self, key: str) -> bool:
        if not self._rate:
            return True
        bucket = self._buckets.setdefault(key, Bucket(self._rate, self._burst))
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_KEYS:
            self._buckets.popitem(last=False)
        return bucket.take()


class Throttles:
    """Each is by address unless its name says otherwise, and has room for a whole school behind one."""

    def __init__(self, *, on: bool) -> None:
        self.rooms = Throttle(1 * on, burst=200)
        self.codes = Throttle(1 * on, burst=200)  # wrong ones
        self.codes_by_player = Throttle(0.5 * on, burst=10)
