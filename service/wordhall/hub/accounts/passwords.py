"""Argon2id off the event loop."""

import asyncio
import os
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from wordhall.hub.session.brake import Brake
from wordhall.hub.session.connection import Connection, Disconnected
from wordhall.store.accounts import Account

T = TypeVar("T")

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # OWASP's figures


class Passwords:
    def __init__(self, brake: Brake) -> None:
        self.brake = brake
        spare_cores = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(spare_cores, "argon2")
        self._turns = asyncio.Semaphore(spare_cores)

    async def hash(self, password: str, client: Connection | None = None) -> str:
        return await self._off_loop(lambda: _hasher.hash(_normal(password)), client)

    async def verify(self, account: Account, password: str, client: Connection) -> bool:
        matches = partial(_matches, account.password_hash, password)
        return await self.brake.check(account.player, client, partial(self._off_loop, matches, client))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _off_loop(self, job: Callable[[], T], client: Connection | None) -> T:
        """Clients take turns, and one that has hung up loses its own."""
        async with self._turns:
            if client and not client.open:
                raise Disconnected
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)


def _normal(password: str) -> str:
    return unicodedata.normalize("NFC", password)  # keyboards differ in how they send an accent


def _matches(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, _normal(password))
    except VerificationError:
        return False
