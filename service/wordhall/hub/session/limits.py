"""Rate limits."""

from collections import OrderedDict
from ipaddress import ip_network
from time import monotonic

from wordhall.sentences import say
from wordhall_protocol.base import MAX_FRAME, ClientMessage
from wordhall_protocol.codec import decode_request
from wordhall_protocol.errors import Code, Refusal

MOST_KEYS = 20_000
MOST_REFUSED = 1000  # requests over the rate limit, before the connection is closed
PATIENCE_BYTES = 16 * 1024  # a refused upload counts as one request for each of these
UPLOAD_BYTES_PER_SECOND = 256 * 1024
UPLOAD_BURST = 8 * 1024 * 1024


class Flood(Exception):
    """A client takes no notice of `slow_down`."""


class SlowDown(Refusal):
    def __init__(self, message: str = "", seq: int | None = None) -> None:
        super().__init__(Code.SLOW_DOWN, message or say("limit.tooFast"))
        self.seq = seq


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
        bucket = self._buckets.get(network_of(key))
        return bucket is None or bucket.holds(1)

    def require(self, key: str, message: str) -> None:
        if not self.take(key):
            raise SlowDown(message)

    def take(self, key: str) -> bool:
        if not self._rate:
            return True
        key = network_of(key)
        bucket = self._buckets.setdefault(key, Bucket(self._rate, self._burst))
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_KEYS:
            self._buckets.popitem(last=False)
        return bucket.take()


class Throttles:
    """A school is one address, so each limit is a player's own wherever there is a player to count by."""

    def __init__(self, *, on: bool) -> None:
        self.on = on
        self.guests = Throttle(20 * on, burst=5000)  # by address
        self.late_codes = Throttle(1 * on, burst=200)  # by address: wrong ones, beyond a player's own tries
        self.wrong_cards = Throttle(1 * on, burst=200)  # by address
        self.late_attempts = Throttle(on * 20 / 86_400, burst=100)  # by address: at a half-full challenge
        self.lists = Throttle(0.2 * on, burst=300)  # the rest are by player
        self.rooms = Throttle(1 * on, burst=200)
        self.reactions = Throttle(1, burst=5)  # others see them, so this one is never off
        self.heavy = Throttle(2 * on, burst=120)  # reading or exporting a list, and reports


class RequestLimit(Bucket):
    """One connection's. A client that goes on far beyond it is closed."""

    __slots__ = ("_patience", "_uploads")

    def __init__(self, rate: int) -> None:
        super().__init__(rate, burst=2 * rate)
        self._patience: Bucket | None = None  # these two are made when first needed, as most never are
        self._uploads: Bucket | None = None

    def read(self, frame: bytes | str) -> ClientMessage:
        """Every frame counts against the limit, even one that turns out to be no message."""
        if self._rate and not self._allows(len(frame)):
            raise SlowDown(seq=getattr(decode_request(frame), "seq", None))
        return decode_request(frame)

    def _allows(self, size: int) -> bool:
        if self.take() and (size <= MAX_FRAME or self._allows_upload(size)):
            return True
        self._patience = self._patience or Bucket(self._rate, MOST_REFUSED)
        if not self._patience.take(max(1, size / PATIENCE_BYTES)):
            raise Flood
        return False

    def _allows_upload(self, size: int) -> bool:
        self._uploads = self._uploads or Bucket(UPLOAD_BYTES_PER_SECOND, UPLOAD_BURST)
        return self._uploads.take(size)


def network_of(key: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    return str(ip_network((key, 64), strict=False)) if ":" in key else key
