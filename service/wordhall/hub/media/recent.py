"""The media that were served last. A class asks for the same ones together, which could outrun the reads."""

KEPT_SECONDS = 60  # so that what is erased soon stops being served, even in a rush
MOST_BYTES = 32 << 20


class RecentMedia:
    def __init__(self) -> None:
        self._by_address: dict[str, tuple[str, bytes]] = {}
        self._bytes, self._since = 0, 0.0

    def get(self, address: str, now: float) -> tuple[str, bytes] | None:
        return self._by_address.get(address) if self._is_fresh(now) else None

    def put(self, address: str, medium: tuple[str, bytes], now: float) -> None:
        if self._bytes > MOST_BYTES or not self._is_fresh(now):
            self._by_address, self._bytes, self._since = {}, 0, now
        if address not in self._by_address:
            self._by_address[address] = medium
            self._bytes += len(medium[1])

    def _is_fresh(self, now: float) -> bool:
        return 0 <= now - self._since < KEPT_SECONDS
