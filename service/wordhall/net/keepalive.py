"""One round of all the sockets every so often, which costs far less than a timer for each."""

import asyncio
from collections.abc import Callable
from math import ceil

from wordhall.net.client_socket import ClientSocket

TICK_SECONDS = 10.0
AT_ONCE = 50  # a quiet crowd is pinged a few at a time, over the whole round


async def tick_forever(sockets: Callable[[], list[ClientSocket]]) -> None:
    while True:
        waiting = sockets()
        steps = ceil(len(waiting) / AT_ONCE) or 1
        for _ in range(steps):
            for _ in range(min(AT_ONCE, len(waiting))):
                waiting.pop().tick()
            await asyncio.sleep(TICK_SECONDS / steps)
