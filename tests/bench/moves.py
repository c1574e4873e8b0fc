"""The cost of a stored and logged move at saturation, on each back end and on a large database."""

import asyncio
import hashlib
import os
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, time

from tests.bench.crowd import CORES, Player, cpu_seconds, each, gather, saturate, serving
from tests.support.postgres import Postgres, sql
from wordhall.store import accounts
from wordhall.store.sqlite import file as sqlite_file
from wordhall.store.sqlite.database import SqliteDatabase

CLIENTS = 200
SECONDS = 10
STORED = 1_000_000
VISITORS = 3000


def on_any_core():
    os.sched_setaffinity(0, CORES)


async def measure(label, servers, database_pids=list):
    players = await gather(servers, CLIENTS)
    await saturate(players, 2)
    groups = [server.process.pid for server in servers], database_pids()
    before, began = [sum(map(cpu_seconds, pids)) for pids in groups], perf_counter()
    moves = await saturate(players, SECONDS)
    rate = moves / (perf_counter() - began)
    ours, theirs = (1e6 * (sum(map(cpu_seconds, p)) - b) / moves for p, b in zip(groups, before, strict=True))
    print(f"{label}: {rate:,.0f} moves/s; CPU a move: {ours:.0f} µs here, {theirs:.0f} µs in PostgreSQL")
    await each(players, Player.leave)


async def backends():
    for durability in ("crash", "power"):
        with serving("--durability", durability) as server:
            await measure(f"SQLite, --durability {durability}", [server])
    own_cores = os.sched_getaffinity(0)
    on_any_core()
    with Postgres(durable=True) as postgres:
        leader = int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
        children = Path(f"/proc/{leader}/task/{leader}/children")
        for count in (1, 2):
            url = await postgres.new_database()
            with ExitStack() as stack:
                nodes = [
                    stack.enter_context(serving("--database", url, start=on_any_core)) for _ in range(count)
                ]
                position = "SELECT pg_current_wal_lsn() - '0/0', (SELECT COALESCE(SUM(seq), 0) FROM seats)"
                ((wal_before, _),) = await sql(url, position)
                await measure(f"PostgreSQL, {count} node(s)", nodes, lambda: children.read_text().split())
                ((wal, moves),) = await sql(url, position)
                print(f"  {(wal - wal_before) / moves:.0f} bytes of write-ahead log a move")
    os.sched_setaffinity(0, own_cores)


def fill(folder, size):
    """Players with a token, a record and a result each; one in ten has an account."""
    folder.mkdir()
    ids, now = range(1, size + 1), time()
    tokens = sorted((hashlib.sha256(b"token%d" % n).digest(), n) for n in ids)
    with closing(sqlite_file.open_for_writing(folder, survive_power_loss=False)) as database:
        database.execute("BEGIN")
        database.executemany(
            "INSERT INTO players VALUES (?, ?, ?, 0)", ((n, f"Player {n}", now) for n in ids)
        )
        database.executemany("INSERT INTO tokens VALUES (?, ?)", tokens)
        for rows in (
            "seats (player, epoch, seq) SELECT id, 1, 9 FROM players",
            "records SELECT id, 'hangman', 1, 1, 0, 1, 1, NULL FROM players",
            "results SELECT id, 9, 'hangman', 'won', NULL, NULL, seen_at FROM players",
            "accounts SELECT id, name, 'no hash', id % 997 FROM players WHERE id % 10 = 0",
        ):
            database.execute(f"INSERT INTO {rows}")
        database.execute("COMMIT")


async def top_ten_seconds(folders):
    """The median for each database. They take turns here too."""
    times = {SqliteDatabase.open(folder): [] for folder in folders}

    async def timed(tx, into):
        for _ in range(20):
            began = perf_counter()
            await accounts.most_quests_won(tx, 10)
            into.append(perf_counter() - began)

    for _ in range(100):
        for database, into in times.items():
            await database.read(partial(timed, into=into))
    for database in times:
        await database.close()
    return [median(each) for each in times.values()]


async def large_database():
    """The servers take short turns, so that noise falls on both. Players are picked at random."""
    random, cost = Random(1), Counter()
    with ExitStack() as stack:
        servers = {
            size: stack.enter_context(serving(prepare=partial(fill, size=size)))
            for size in (VISITORS, STORED)
        }
        tokens = {
            size: [f"token{n}" for n in random.sample(range(1, size + 1), VISITORS)] for size in servers
        }
        crowds = {size: await gather([servers[size]], CLIENTS, tokens[size][:CLIENTS]) for size in servers}
        for turn in range(1, VISITORS // CLIENTS):
            for size, server in servers.items():
                visitors = [Player(token) for token in tokens[size][turn * CLIENTS :][:CLIENTS]]
                marks = [cpu_seconds(server.process.pid)]
                cost[size, "moves"] += await saturate(crowds[size], 0.5)
                marks.append(cpu_seconds(server.process.pid))
                await each(visitors, partial(Player.log_in, server=server))
                await each(visitors, Player.leave)
                cost[size, "move"] += marks[1] - marks[0]
                cost[size, "login"] += cpu_seconds(server.process.pid) - marks[1]
        figures = {}
        for size, server in servers.items():
            await each(crowds[size], Player.leave)
            await asyncio.to_thread(server.stop)
            move, login = cost[size, "move"] / cost[size, "moves"], cost[size, "login"] / (VISITORS - CLIENTS)
            figures[size] = [move, login]
        for size, seconds in zip(
            servers, await top_ten_seconds(s.data for s in servers.values()), strict=True
        ):
            figures[size].append(seconds)
        disk = (servers[STORED].data / "wordhall.db").stat().st_size / 2**20
    for name, few, many in zip(("move", "login", "top ten"), *figures.values(), strict=True):
        print(f"{name}: {few * 1e6:.0f} µs when small, {many * 1e6:.0f} µs when large ({many / few:.2f} ×)")
    print(f"the large database: {disk:.0f} MiB")
