"""Argon2id off the event loop, and a brake on guessing that never locks the owner out."""

import asyncio
import os
import unicodedata
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar
from weakref import WeakValueDictionary

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from wordhall.hub.session.limits import SlowDown
from wordhall.store.accounts import Account

T = TypeVar("T")

FREE_FAILURES = 3
LONGEST_DELAY = 4.0
FORGET_AFTER = 900.0
MOST_REMEMBERED = 10_000
MOST_WAITING = 500

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # OWASP's figures


class Passwords:
    """Wrong passwords make each later try at that account wait, but no try is refused for them.

    Tries from one address wait in line, so more connections don't guess faster; other addresses have lines
    of their own, so a stranger's tries never stand in front of the owner's.
    """

    def __init__(self, *, brake: bool) -> None:
        self._brake = brake
        spare_cores = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(spare_cores, "argon2")
        self._waiting = 0
        self._failures: OrderedDict[int, tuple[int, float]] = OrderedDict()  # count and time, by player
        self._lines: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def hash(self, password: str) -> str:
        return await self._off_loop(lambda: _hasher.hash(_normal(password)))

    async def verify(self, account: Account, password: str, address: str) -> bool:
        async with self._lines.setdefault((account.player, address), asyncio.Lock()):
            await asyncio.sleep(self.delay(account.player))
            right = await self._off_loop(lambda: _matches(account.password_hash, password))
            failures = self._recent_failures(account.player)
            self._failures.pop(account.player, None)
            if not right:
                self._failures[account.player] = failures + 1, monotonic()
                if len(self._failures) > MOST_REMEMBERED:
                    self._failures.popitem(last=False)
            return right

    def delay(self, player: int) -> float:
        """Seconds that the next try at this account waits."""
        excess = self._recent_failures(player) - FREE_FAILURES
        return min(LONGEST_DELAY, 0.25 * 2.0 ** min(excess, 10)) if self._brake and excess >= 0 else 0

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _recent_failures(self, player: int) -> int:
        count, at = self._failures.get(player, (0, 0.0))
        return count if monotonic() - at < FORGET_AFTER else 0

    async def _off_loop(self, job: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise SlowDown("Many people are logging in just now. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._waiting -= 1


def _normal(password: str) -> str:
    return unicodedata.normalize("NFC", password)  # keyboards differ in how they send an accent


def _matches(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, _normal(password))
    except VerificationError:
        return False
