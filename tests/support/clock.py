"""Time in a test's hands. The store's clock stands still until the test moves it."""

import asyncio
import time


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now

    async def advance(self, seconds, *halls):
        """Let time pass for the store and for the loop's timers. The halls beat, so it is no outage."""
        while seconds > 0:
            step = min(seconds, 1)
            self.now, seconds = self.now + step, seconds - step
            skip_ahead(step)
            for hall in halls:
                await hall.hub.beat()


def skip_ahead(seconds):
    """Bring every timer of the running loop that much nearer."""
    loop = asyncio.get_running_loop()
    before = getattr(loop, "skipped", 0)
    loop.skipped = before + seconds
    loop.time = lambda: time.monotonic() + loop.skipped
