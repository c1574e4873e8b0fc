"""What a homework move costs, and whether the daily's comparison grows with those who have played it."""

import sqlite3
from contextlib import ExitStack, closing
from statistics import median
from time import perf_counter

from tests.bench.crowd import LETTERS, Player, each, gather, saturate, serving
from tests.bench.turns import costs_under

ASKS = 2000
PLAYERS, CLASS, RUNS = 210, 30, 3


class Pupil(Player):
    async def move(self):
        board = self.game["board"]
        guess = {"letter": LETTERS[len(board["guessed"])]} if board["status"] == "open" else {}
        self.game = (await self.ask("guess" if guess else "advance", **guess))["game"]


async def at_homework(server):
    """In classes, each with a hundred words of its own."""
    teacher, pupils = await Player().log_in(server), [Pupil() for _ in range(PLAYERS)]
    homework = {"list": "dictionary", "count": 100, "misses": 7}
    classes = [await teacher.ask("set_challenge", **homework) for _ in range(PLAYERS // CLASS)]

    async def begin(number):
        pupil, code = pupils[number], classes[number // CLASS]["challenge"]["code"]
        await pupil.log_in(server, f"Pupil {number}")
        pupil.game = (await pupil.ask("start", mode="challenge", code=code))["game"]

    await each(range(PLAYERS), begin)
    await teacher.leave()
    return pupils


async def homework():
    ratios = []
    for _ in range(RUNS):
        with serving() as alone, serving() as school:
            crowds = {alone: await gather([alone], PLAYERS), school: await at_homework(school)}
            solo, pupils = await costs_under(saturate, crowds)
            await each([*crowds[alone], *crowds[school]], Player.leave)
        ratios.append(pupils / solo)
        print(f"a solo move: {1e6 * solo:.0f} µs; a homework move: {1e6 * pupils:.0f} µs")
    print(f"on a full core, a homework move costs {median(ratios):.2f} × a solo one")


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
