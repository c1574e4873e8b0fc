"""How long people wait while others make the heaviest requests there are."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from itertools import islice, product
from string import ascii_lowercase
from time import perf_counter

from tests.bench.crowd import Player, each, gather, serving
from tests.support.postgres import Postgres, sql
from wordhall.games.outcomes import Outcome
from wordhall.store import snapshots

POOL, PLAYERS, ROUNDS, RACES, ROOMS = 2000, 300, 100, 10, 200
WORDS = "\n".join("word" + "".join(end) for end in islice(product(ascii_lowercase, repeat=3), POOL))
CLASS, PAUSE_SECONDS = 40, 0.005


async def bystander():
    with serving() as server:
        await _measure("SQLite", server, partial(in_sqlite, server.data / "wordhall.db"))
    with Postgres(durable=True) as postgres:
        url = await postgres.new_database()
        with serving("--database", url) as server:
            await _measure("PostgreSQL", server, partial(sql, url))


async def longest_wait(other, request):
    """Of another player's moves, while the request is served."""
    asking, waits = asyncio.ensure_future(request), []
    while not asking.done():
        asked = perf_counter()
        await other.move()
        waits.append(perf_counter() - asked)
        await asyncio.wait([asking], timeout=PAUSE_SECONDS)
    await asking
    return max(waits)


async def _measure(backend, server, run_sql):
    (other,) = await gather([server], 1)

    async def beside(label, request):
        began = perf_counter()
        waited = await longest_wait(other, request)
        took = perf_counter() - began
        print(f"{backend}, {label}: took {1000 * took:.0f} ms; a move waited {1000 * waited:.0f} ms")

    host = await Player().log_in(server)
    own = (await host.ask("save_list", title="Long", data=WORDS.encode()))["lists"][-1]["id"]
    await host.ask("host", list=own, rounds=ROUNDS)
    for race in range(POOL // ROUNDS):
        if race:
            await host.ask("rematch")
        for _ in range(2 * ROUNDS + 1):
            await host.ask("next")
    await beside(f"a rematch with all {POOL:,} words used", host.ask("rematch"))
    await host.ask("leave")

    code = await _play_a_long_race(server, host, own)
    await beside(f"the report of {PLAYERS} × {ROUNDS}, with its workbook", host.ask("report", xlsx=True))
    await beside("a rematch on its missed words", host.ask("rematch", words="missed"))
    for race in range(1, RACES):
        await run_sql(f"""INSERT INTO outcomes (sitting, entrant, word, moved_at, outcome)
            SELECT sitting, entrant, word + {race * ROUNDS}, moved_at, outcome
            FROM outcomes WHERE word <= {ROUNDS}""")
    await beside(f"deleting {RACES * ROUNDS * PLAYERS:,} outcomes", host.ask("delete_room", code=code))

    outcome = snapshots.dump(Outcome("solved", 2, None, 110, 0, (("word", "wrong", False),))).hex()
    blob = f"X'{outcome}'" if backend == "SQLite" else f"decode('{outcome}', 'hex')"
    for pupils, words in ((PLAYERS, ROUNDS), (2000, 20)):
        code = (await host.ask("set_challenge", list=own, count=words))["challenge"]["code"]
        await run_sql(f"""INSERT INTO attempts (challenge, name, status, moved_at)
            SELECT challenges.id, one.name, 'current', 1 FROM challenges, players one, players other
            WHERE one.name LIKE 'Player %' LIMIT {pupils}""")
        await run_sql(f"""INSERT INTO outcomes (sitting, entrant, word, moved_at, outcome)
            SELECT sittings.id, CAST(attempts.id AS TEXT), players.id - 1, 1, {blob}
            FROM attempts JOIN sittings USING (challenge), players WHERE players.id <= {words}""")
        await beside(
            f"homework's report of {pupils} × {words}, with its workbook",
            host.ask("challenge_report", code=code, xlsx=True),
        )
        await beside("deleting that homework", host.ask("delete_challenge", code=code))

    for _ in range(ROOMS - 1):
        await host.ask("host", list=own, rounds=ROUNDS)
        await host.ask("leave")
    await beside(f"listing {ROOMS} rooms", host.ask("rooms"))
    await beside(f"delete_me with {ROOMS} rooms", host.ask("delete_me"))
    await other.leave()


async def _play_a_long_race(server, host, words):
    """One player tries a letter in each round, so that it counts, and nobody solves a word."""
    code = (await host.ask("host", list=words, rounds=ROUNDS))["room"]["code"]
    players = [Player() for _ in range(PLAYERS)]

    async def join(number):
        await players[number].log_in(server, f"Player {number}")
        await players[number].ask("join", code=code)

    await each(range(PLAYERS), join)
    for _ in range(ROUNDS):
        await host.ask("next")
        await players[0].ask("guess", letter="e")
        await host.ask("next")
    await host.ask("next")
    await each(players, Player.leave)
    return code


async def in_sqlite(path, statement):
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        database.execute(statement)


async def rush():
    """How long the last of a class waits when all ask at once."""

    async def last_answer(requests):
        began = perf_counter()
        outcomes = await asyncio.gather(*requests, return_exceptions=True)
        return (
            f"{perf_counter() - began:.1f} s, {sum(isinstance(each, Exception) for each in outcomes)} refused"
        )

    with serving() as server:
        hosts, short = [await Player().log_in(server) for _ in range(CLASS)], WORDS[: 8 * CLASS].encode()
        print(f"{CLASS} previews:", await last_answer(host.ask("preview_list", data=short) for host in hosts))
        await each(hosts, lambda host: host.ask("host", list="animals", rounds=1))
        with closing(sqlite3.connect(server.data / "wordhall.db", isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            print(
                f"{CLASS} hosts on a locked database:", await last_answer(host.ask("next") for host in hosts)
            )
        await each(hosts, Player.leave)
