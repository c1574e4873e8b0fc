"""A brake on guessing a secret, which never locks its owner out."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

from wordhall.hub.session.connection import Connection, Disconnected
from wordhall.hub.session.limits import network_of

FREE_FAILURES = 3
LONGEST_DELAY = 4.0
TRIES_AT_ONCE = 3
FORGET_AFTER = 900.0
MOST_REMEMBERED = 10_000
LOOK_SECONDS = 0.05


class Brake:
    """Wrong tries make each later one wait, but none is refused for them.

    Each address has a line for each secret, so more connections don't guess faster. A few tries wait side by
    side, and one whose client hangs up makes way, so a neighbour's don't stand in front of the owner's.
    """

    def __init__(self, *, on: bool) -> None:
        self._on, self._loop = on, asyncio.get_running_loop()
        self._failures: OrderedDict[Hashable, tuple[int, float]] = OrderedDict()  # count and time, by secret
        self._lines: WeakValueDictionary[tuple[Hashable, str], asyncio.Semaphore] = WeakValueDictionary()

    async def check(
        self, secret: Hashable, client: Connection, is_right: Callable[[], Awaitable[bool]]
    ) -> bool:
        line = secret, network_of(client.address)
        async with self._lines.setdefault(line, asyncio.Semaphore(TRIES_AT_ONCE)):
            due = self._loop.time() + self.delay(secret)
            while client.open and (left := due - self._loop.time()) > 0:  # noqa: ASYNC110 (no event tells)
                await asyncio.sleep(min(left, LOOK_SECONDS))
            if not client.open:
                raise Disconnected
            right = await is_right()
            failures = self._recent_failures(secret)
            self._failures.pop(secret, None)
            if not right:
                self._failures[secret] = failures + 1, self._loop.time()
                if len(self._failures) > MOST_REMEMBERED:
                    self._failures.popitem(last=False)
            return right

    def delay(self, secret: Hashable) -> float:
        """Seconds that the next try waits."""
        excess = self._recent_failures(secret) - FREE_FAILURES
        return min(LONGEST_DELAY, 0.25 * 2.0 ** min(excess, 10)) if self._on and excess >= 0 else 0

    def _recent_failures(self, secret: Hashable) -> int:
        count, at = self._failures.get(secret, (0, 0.0))
        return count if self._loop.time() - at < FORGET_AFTER else 0
