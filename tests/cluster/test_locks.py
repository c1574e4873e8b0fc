"""Nodes that write to the same rooms at once never wait for each other in a circle."""

import asyncio
from contextlib import suppress

import asyncpg
from websockets.exceptions import ConnectionClosed

from tests.support.rooms import Party
from wordhall.store.store import Store

ROOMS, PLAYERS, ROUNDS = 6, 8, 4


def deadlocks(postgres):
    return (postgres.folder / "log").read_text().count("deadlock detected")


async def test_races_across_nodes_with_one_killed_meet_no_deadlock(nodes, make_node, postgres, bots):
    before, nodes = deadlocks(postgres), [*nodes, make_node().start()]
    names = [f"Pupil {number}" for number in range(PLAYERS)]
    parties = [await Party.gather(bots, nodes, names, rounds=ROUNDS) for _ in range(ROOMS)]
    living = nodes[:2]
    for party in parties:
        await party.next()

    async def take_part(party, index, round):
        """Each miss comes through another node than the last, so seats and rooms are fought over."""
        for letter in "jmq":
            with suppress(ConnectionClosed, OSError):
                await party.players[index].ask("guess", letter=letter)
            if (index + round) % 3 == 0 or party.players[index].socket.close_code:
                party.players[index] = await bots.resume(living[ord(letter) % 2], party.players[index])
        party.players[index] = await bots.resume(living[index % 2], party.players[index])
        await party.players[index].solve_board()

    async def race(party):
        for round in range(ROUNDS):
            if round:
                await party.next()
            playing = asyncio.gather(*(take_part(party, index, round) for index in range(PLAYERS)))
            for locked in (True, False):
                await party.host.do("adjust", locked=locked)
                nodes[2].kill()
            await playing
            await party.reach("reveal")
        return [word["solved"] for word in (await party.host.do("report"))["words"]]

    assert await asyncio.gather(*map(race, parties)) == [[PLAYERS] * ROUNDS] * ROOMS
    assert deadlocks(postgres) == before


async def test_a_commit_locks_its_rooms_in_order_whatever_order_they_came_in(hall, bots, database_url):
    for _ in range(2):
        await Party.gather(bots, hall, [])
    other = await asyncpg.connect(database_url)
    await other.execute("BEGIN; SELECT FROM rooms WHERE id = 1 FOR UPDATE")
    writes = [hall.hub.store.write(lambda tx: tx.run("SELECT 1"), room=room) for room in (2, 1)]
    for _ in range(3000):
        if await other.fetchval("SELECT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted)"):
            break
    assert await other.fetchval("SELECT id FROM rooms WHERE id = 2 FOR UPDATE SKIP LOCKED") == 2
    await other.close()
    await asyncio.gather(*writes)


async def test_savepoints_do_not_pile_up_in_a_commit(open_database):
    store = Store(await open_database())

    async def write_and_count(tx):
        await tx.run("INSERT INTO players (name, seen_at) VALUES ('Sam', 1)")
        sql = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'transactionid' AND pid = pg_backend_pid()"
        return (await tx.run(sql))[0][0]

    assert await asyncio.gather(*(store.write(write_and_count) for _ in range(20))) == [2] * 20
    await store.close()
