"""Time in a test's hands. The store's clock stands still until the test moves it."""

import asyncio
import time


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return time.time() if self.now is None else self.now

    def follow_real_time(self):
        self.now = None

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


class SharedClock:
    """The same for servers in other processes, which read it from a file."""

    def __init__(self, path):
        self.path, self.now = path, time.time()
        self.set(self.now)

    @property
    def prelude(self):
        """For a `ServerProcess`."""
        return f"""
import pathlib, wordhall.cli.server as server
async def open_database(*arguments, usual=server.open_database, **options):
    database = await usual(*arguments, **options)
    database.clock = lambda: float(pathlib.Path({str(self.path)!r}).read_text())
    return database
server.open_database = open_database"""

    def set(self, now):
        self.now, draft = now, self.path.with_suffix(".new")
        draft.write_text(repr(now))
        draft.replace(self.path)
