"""A race holds across kill -9."""

import asyncio

import pytest

from tests.support.clock import SharedClock
from tests.support.rooms import Party, scores

PLAYERS = 300


async def test_300_players_behind_one_address_race_through_a_restart_to_the_right_report(server, bots):
    party = await Party.gather(bots, server, [], seconds=600)

    async def arrive(number):
        bot = await bots.guest(server, f"Pupil {number}")
        await bot.do("join", code=party.code)
        return bot

    async def miss(bot, number):
        for letter in "jmq"[: number % 4]:
            await bot.do("guess", letter=letter, board=bot.board["id"])

    party.players = await asyncio.gather(*map(arrive, range(PLAYERS)))
    await party.next()
    first_word = party.players[0].secret
    await asyncio.gather(*map(miss, party.players, range(PLAYERS)))
    await asyncio.gather(*(bot.solve_board() for bot in party.players[:100]))
    boards = [bot.board for bot in party.players]
    assert not any(first_word.encode() in frame for bot in party.players[100:] for frame in bot.frames[1:])

    server.restart()
    early = await bots.resume(server, party.players[0])
    assert (early.room["phase"], early.room["players"]) == ("round", PLAYERS)
    party.host = await bots.resume(server, party.host)
    party.players = await asyncio.gather(*(bots.resume(server, bot) for bot in party.players))
    assert [bot.board for bot in party.players] == boards
    await asyncio.gather(*(bot.solve_board() for bot in party.players[100:]))
    await party.reach("reveal")
    await party.next()
    await asyncio.gather(*(bot.solve_board() for bot in party.players[::2]))
    await party.next()
    await party.next()

    expected = {f"Pupil {n}": 160 - 10 * (n % 4) + (0 if n % 2 else 160) for n in range(PLAYERS)}
    report = await party.host.do("report")
    assert {row["name"]: row["score"] for row in report["rows"]} == expected
    pages = [(await party.host.do("roster", page=page))["room"] for page in range(1, 6)]
    assert {name: score for room in pages for name, score, _ in scores(room)} == expected
    assert [word["solved"] for word in report["words"]] == [PLAYERS, PLAYERS // 2]
    assert len(report["csv"].splitlines()) == 1 + PLAYERS


async def test_time_that_the_server_was_down_does_not_run_out_the_clock(make_server, bots, tmp_path):
    clock = SharedClock(tmp_path / "clock")
    server = make_server(prelude=clock.prelude).start()
    party = await Party.gather(bots, server, ["Ana", "Ben"], seconds=300)
    await party.next()
    await party.players[0].solve_board()
    server.kill()
    clock.set(clock.now + 3600)
    server.start()
    ana = await bots.resume(server, party.players[0])
    assert (ana.room["phase"], ana.room["seconds_left"]) == ("round", pytest.approx(300))
    ben = await bots.resume(server, party.players[1])
    assert scores((await ben.solve_board())["room"]) == [("Ana", 160, 1), ("Ben", 160, 1)]
