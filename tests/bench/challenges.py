"""Whether the daily's comparison grows with the number who have played it."""

import sqlite3
from contextlib import ExitStack, closing
from statistics import median
from time import perf_counter

from tests.bench.crowd import Player, serving

ASKS = 2000


def add_attempts(server, count):
    """Finished ones, with their scores spread over all that three words can come to."""
    with closing(sqlite3.connect(server.data / "wordhall.db", timeout=30)) as database, database:
        database.executemany(
            "INSERT INTO players (id, name, seen_at) VALUES (?, '', 1e12)",
            ((n,) for n in range(10, 10 + count)),
        )
        database.execute("""INSERT INTO attempts
            (challenge, player, name, status, moved_at, done, finished, score)
            SELECT 1, id, '', 'current', 1e12, 3, 1, 10 * (id % 49) FROM players WHERE id >= 10""")
        database.execute("""INSERT INTO tallies
            SELECT 1, score, 'other', COUNT(*) FROM attempts WHERE finished = 1 GROUP BY score""")


async def daily():
    with ExitStack() as stack:
        players = {}
        for count in (100, 100_000):
            server = stack.enter_context(serving())
            players[count] = await Player().log_in(server)
            await players[count].ask("start", mode="daily")
            add_attempts(server, count)
        times = {count: [] for count in players}
        for _ in range(ASKS):
            for count, player in players.items():
                began = perf_counter()
                assert (await player.ask("daily"))["daily"]["others"] == count
                times[count].append(perf_counter() - began)
        for count, player in players.items():
            print(f"the comparison among {count:,} attempts: {1e6 * median(times[count]):.0f} µs")
            await player.leave()
