"""Echo over real sockets."""

import asyncio

import pytest

from tests.support.rooms import Party, projector_for, scores

pytestmark = pytest.mark.sqlite_only


@pytest.mark.postgres_too
async def test_twelve_write_at_once_and_only_the_writers_are_sent_the_word(hall, bots, logged):
    party = await Party.gather(bots, hall, [f"P{n}" for n in range(12)], mode="echo", list="pets", rounds=1)
    assert await (await bots.guest(hall, "Late")).refusal("join", code=party.code) == "too_many"
    projector, (guesser, *writers) = await projector_for(bots, hall, party.host), party.players
    await party.next()
    word = writers[0].game["word"]
    await asyncio.gather(*(each.do("clue", text=f"clue{max(n, 1)}") for n, each in enumerate(writers)))
    for bot in party.players:
        await bot.until(lambda bot=bot: bot.game["stage"] == "guess")
    for bot in (party.host, projector):
        await bot.until(lambda bot=bot: bot.room["game"]["stage"] == "guess")
    await party.host.do("report")
    assert (guesser.game["cancelled"], len(guesser.game["clues"])) == (2, 9)
    told = [
        any(word.encode() in frame for frame in bot.frames[1:])
        for bot in (guesser, party.host, projector, writers[0])
    ]
    assert told == [False, False, False, True]

    await guesser.do("solve", word="nearly")
    assert await guesser.refusal("overrule") == "not_host"
    await party.host.do("overrule", round=1)
    await party.next()
    rows = (await party.host.do("report"))["rows"]
    expected = {"P0": 100, "P1": 0, "P2": 0} | {f"P{n}": 50 for n in range(3, 12)}
    assert {row["name"]: row["score"] for row in rows} == expected
    assert {name: score for name, score, _ in scores(party.host.room)} == expected
    assert [row["mark"] for row in rows] == [None] * 12
    assert "clue1" not in repr(logged)


async def test_a_room_goes_from_teams_to_echo_and_on_to_a_race(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cy"], teams=2, seconds=20)
    await party.host.do("finish")
    await party.host.do("rematch", mode="echo")
    room = (await party.host.do("next"))["room"]
    assert (room["mode"], room["rounds"], room["seconds"], room["teams"]) == ("echo", 6, 45, None)
    await party.host.do("finish")
    room = (await party.host.do("rematch", mode="race"))["room"]
    assert (room["mode"], room["rounds"], room["seconds"]) == ("race", 6, 0)
