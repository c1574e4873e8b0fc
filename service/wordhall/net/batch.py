"""Doing the same step for many sockets in a row."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Batch(Generic[T]):
    """Runs an action on all that is added during one turn of the loop, early in the next.

    Keeping system calls together, and Python code together, keeps the processor's caches warm for each.
    """

    def __init__(self, action: Callable[[T], None]) -> None:
        self._action = action
        self._items: list[T] = []
        self._loop = asyncio.get_running_loop()

    def add(self, item: T) -> None:
        if not self._items:
            self._loop.call_soon(self._run)
        self._items.append(item)

    def _run(self) -> None:
        items, self._items = self._items, []
        for item in items:
            try:
                self._action(item)
            except Exception as error:  # one socket's fault must not cost the others their turn
                self._loop.call_exception_handler({"message": "A socket failed.", "exception": error})
