"""No client can take the game from the others."""

import asyncio
import dataclasses
import resource
import socket
import sqlite3
from contextlib import ExitStack, closing, suppress
from random import Random

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.process import eventually
from tests.support.rooms import Party
from tests.support.web import frame, get, raw_websocket
from wordhall_protocol.base import ClientMessage

BINARY, PING, FIRST_FRAGMENT, FRAGMENT, LAST_FRAGMENT = 0x82, 0x89, 0x02, 0x00, 0x80


def reasons(server):
    return {event["reason"] for event in server.events("client_dropped")}


async def pour(writer, data, most):
    """Write the data again and again without reading, until the server hangs up."""
    writer.transport.pause_reading()
    with pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(most):
            writer.write(data)
            await writer.drain()
            await asyncio.sleep(0)
    writer.transport.abort()


@pytest.mark.parametrize("data", [frame(PING, b"x" * 125), frame(BINARY, b"\xc1")], ids=["pongs", "replies"])
async def test_a_client_that_never_reads_is_dropped(make_server, unharmed, data):
    server = make_server("--rate-limit", 0).start()
    async with unharmed(server):
        _, writer = await raw_websocket(server)
        await pour(writer, data * 1000, most=20_000)
    assert await eventually(lambda: reasons(server)) == {"not reading"}


@pytest.mark.parametrize("data", [frame(PING), frame(FRAGMENT)], ids=["pings", "empty fragments"])
async def test_a_flood_of_frames_that_are_no_messages_is_closed(server, unharmed, data):
    async with unharmed(server):
        reader, writer = await raw_websocket(server)
        writer.write(frame(FIRST_FRAGMENT) + data * 20_000)
        assert b"\x03\xf0Too many frames." in await reader.read()
        writer.close()


async def test_a_flood_of_requests_is_slowed_and_then_closed(server, unharmed, bots):
    async with unharmed(server):
        bot = await bots.guest(server)
        with suppress(ConnectionClosed):
            for seq in range(1, 3000):
                await bot.send(type="ping", seq=seq)
        assert await bot.close_code() == 1008
    assert {push.get("code") for push in bot.pushes} == {None, "slow_down"}


async def test_a_flood_of_bytes_is_slowed_and_then_closed(server, unharmed, bots):
    async with unharmed(server):
        bot, codes = await bots.guest(server), set()
        with suppress(ConnectionClosed):
            for _ in range(60):
                codes.add(await bot.refusal("save_list", title=" ", data=b"x" * 2**20))
        assert (codes, await bot.close_code()) == ({"bad_name", "slow_down"}, 1008)


async def test_an_upload_before_login_is_too_large(server, unharmed, bots):
    async with unharmed(server):
        bot = await bots.connect(server)
        await bot.send(type="preview_list", seq=1, data=b"x" * 5000)
        assert await bot.close_code() == 1009


async def test_a_message_may_come_in_fragments_with_a_ping_between(server):
    reader, writer = await raw_websocket(server)
    hello = msgpack.packb({"type": "hello", "protocol": 1, "name": "Sam"})
    writer.write(frame(FIRST_FRAGMENT, hello[:9]) + frame(PING, b"hi") + frame(LAST_FRAGMENT, hello[9:]))
    assert (await reader.readuntil(b"welcome")).startswith(b"\x8a\x02hi")
    writer.close()


async def test_clients_that_say_nothing_or_fall_silent_are_dropped(hall, bots, clock, logged):
    idle, deaf = await bots.guest(hall), await bots.guest(hall)
    deaf.socket.transport.pause_reading()
    reader, writer = await asyncio.open_connection("127.0.0.1", hall.port)
    writer.write(b"GET / HTTP/1.1\r\n")
    mute = await bots.connect(hall)
    await clock.advance(11, hall)
    assert (await mute.close_code(), await reader.read()) == (1008, b"")
    writer.close()
    assert len(hall.hub.online.players) == 2
    await clock.advance(60, hall)
    assert [event["player"] for event in logged if event["event"] == "player_left"] == [deaf.id]
    await idle.do("ping")  # it answered the server's pings, and so was kept


async def test_small_frames_are_not_held_back_on_a_loop_other_than_uvloop(hall, bots):
    await bots.guest(hall)
    (player,) = hall.hub.online.players.values()
    accepted = player.connection._transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_a_bug_in_one_game_closes_that_connection_alone(make_server, unharmed, bots):
    server = make_server(prelude="import wordhall.games.solo.dice as d; d.score = None").start()
    async with unharmed(server):
        bot = await bots.guest(server)
        await bot.do("start", mode="dice", turns=1)
        await bot.send(type="roll", seq=2)
        assert await bot.close_code() == 1011
        assert (await bots.resume(server, bot)).game["turns_left"] == 1
    server.stop()
    (failure,) = server.events("client_failed")
    assert (failure["player"], failure["level"], "TypeError" in failure["exception"]) == (
        bot.id,
        "error",
        True,
    )
    assert bot.token not in server.log.read_text()
    server.log.write_text("")  # that traceback was expected


async def test_a_reply_that_cannot_be_packed_closes_that_connection_alone(make_server, unharmed, bots):
    bug = "import types, wordhall.games.solo.dice as d\n"
    bug += "d.Dice.view = lambda _: types.SimpleNamespace(status='playing', total=2**64)"
    server = make_server(prelude=bug).start()
    async with unharmed(server):
        bot = await bots.guest(server)
        await bot.send(type="start", seq=1, mode="dice", turns=1)
        assert await bot.close_code() == 1011
    server.stop()
    assert [event["player"] for event in server.events("client_failed")] == [bot.id]
    server.log.write_text("")  # that traceback was expected


async def test_beyond_the_cap_newcomers_are_told_that_the_server_is_full(make_server, unharmed, bots):
    server = make_server("--max-connections", 2).start()
    async with unharmed(server):
        second, third = await bots.guest(server), await bots.connect(server)
        assert (await third.close_code(), third.socket.close_reason) == (1013, "The server is full.")
        await second.socket.close()
        await eventually(lambda: server.events("player_left"))
        await bots.guest(server)


async def test_the_file_limit_is_raised_and_at_the_ceiling_newcomers_are_turned_away(
    make_server, unharmed, bots
):
    server = make_server().start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (50, 160)))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (160, 160)
    async with unharmed(server):
        for _ in range(71):
            await bots.guest(server)
        with ExitStack() as idle:
            for _ in range(200):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            await eventually(lambda: answers(server))
            assert await (await bots.connect(server)).close_code() == 1013


def answers(server):
    with suppress(OSError):
        return get(server, "/healthz").status == 200


async def test_a_player_who_stops_reading_is_dropped_and_holds_up_no_race(make_server, bots):
    server = make_server("--rate-limit", 0).start()
    party = await Party.gather(bots, server, ["Ana", "Deaf"], rounds=1)
    ana, deaf = party.players[0], party.players.pop()
    await party.next()
    deaf.socket.transport.pause_reading()
    stale = msgpack.packb({"type": "leave", "seq": 0})  # each is answered with the whole room
    for batch in range(1000):  # far more than the kernel and the server will hold for him
        with suppress(ConnectionClosed):
            for _ in range(200):
                await deaf.socket.send(stale)
        locked = batch % 2 == 0
        await party.host.do("adjust", locked=locked)
        await ana.until(lambda locked=locked: ana.room["locked"] == locked)
        if reasons(server):
            break
    assert reasons(server) == {"not reading"}
    await ana.solve_board()
    await party.next()


def malformed(random):
    """Bytes, or a message of a real type with its seq or one of its fields spoiled."""
    spoiled = random.choice(
        [-1.5, float("nan"), b"\xff", [1.5], [[[[]]]], {}, {"a": {}}, msgpack.Timestamp(1)]
    )
    name, kind = random.choice(sorted(ClientMessage.BY_TYPE.items()))
    fields = {
        "type": name,
        "seq": random.randrange(10, 2**53),
        "mode": "quest",
        "letter": "e",
        "list": "pets",
    }
    whole = msgpack.packb(fields)
    field = random.choice(
        [
            "type",
            *(
                each.name.rstrip("_")
                for each in dataclasses.fields(kind)
                if each.name not in ("data", "comfort")
            ),
        ]
    )
    return random.choice(
        [
            random.randbytes(random.randrange(60)),
            whole[: random.randrange(len(whole))],
            whole + random.randbytes(3),
            msgpack.packb(fields | {field: spoiled}),
            msgpack.packb(fields | {field: spoiled}),
            bytes([random.choice([0x91, 0x81, 0xDC, 0xDD, 0xDF])]) * random.randrange(1, 4000),
            "text",
        ]
    )


async def test_100_000_malformed_messages_give_no_traceback_and_change_nothing(make_server, unharmed, bots):
    server, random = make_server("--rate-limit", 0).start(), Random(11)
    bot = await bots.guest(server)
    await bot.do("start", mode="hangman")

    def stored():
        with closing(sqlite3.connect(f"file:{server.data}/wordhall.db?mode=ro", uri=True)) as database:
            return database.execute("SELECT * FROM seats WHERE player = ?", (bot.id,)).fetchall()

    before = stored()
    async with unharmed(server):
        for _ in range(200):
            for _ in range(500):
                await bot.socket.send(malformed(random))
            assert {msgpack.unpackb(await bot.socket.recv())["code"] for _ in range(500)} == {"bad_message"}
    assert stored() == before
