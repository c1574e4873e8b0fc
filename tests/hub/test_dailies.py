"""The daily over the wire, on a given clock."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.challenges import daily_words, finish_daily

MADRID = ZoneInfo("Europe/Madrid")


@pytest.fixture
async def hall(start_hall, clock):
    clock.now = datetime(2027, 3, 26, 12, tzinfo=MADRID).timestamp()
    return await start_hall(zone=MADRID)


async def at_daily(bots, hall, **fields):
    bot = await bots.guest(hall)
    await bot.do("start", mode="daily", **fields)
    return bot


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 28, 23), (10, 31, 25)])
async def test_it_turns_at_midnight_and_a_change_of_clocks_is_one_day(hall, bots, clock, month, day, hours):
    midnight, sam = datetime(2027, month, day, tzinfo=MADRID).timestamp(), await bots.guest(hall)
    days = []
    for seconds in (-1, 0, hours * 3600 - 1, hours * 3600):
        clock.now = midnight + seconds
        days.append(datetime.fromisoformat((await sam.do("start", mode="daily"))["game"]["day"]).toordinal())
        left = (await sam.do("daily"))["daily"]["seconds_left"]
        assert left == {0: hours * 3600, hours * 3600: 24 * 3600}.get(seconds, 1)
    assert [each - datetime(2027, month, day).toordinal() for each in days] == [-1, 0, 0, 1]


async def test_it_is_compared_with_the_others_and_shared_without_a_letter(hall, bots):
    players = [await at_daily(bots, hall) for _ in range(4)]
    for misses, bot in enumerate(players[:3]):
        await finish_daily(bot, hall.sql, misses)
    assert players[1].game["share"] == "Wordhall 2027-03-26 · 450" + "\n🌑🏮✨" * 3
    await players[1].do("start", mode="daily")
    details = await players[1].do("daily")
    assert [details["daily"][name] for name in ("others", "beaten", "mean", "streak")] == [2, 1, 450, 1]
    assert [each["word"] for each in details["results"]] == await daily_words(hall.sql, "2027-03-26")
    assert ((await players[3].do("daily"))["results"], players[3].game["share"]) == ([], None)
    assert await players[3].refusal("hint") == "not_now"


async def test_a_streak_counts_days_in_a_row_with_one_finished_after_midnight(hall, bots, clock):
    sam, streaks = await at_daily(bots, hall), []
    await finish_daily(sam, hall.sql)
    clock.now += 86_400
    await sam.do("start", mode="daily", language="es")
    clock.now += 86_400
    assert [each["day"] for each in (await sam.do("challenges"))["waiting"]] == ["2027-03-27"]
    for days, fields in [(0, {}), (0, {"day": "2027-03-27", "language": "es"}), (1, {}), (2, {})]:
        clock.now += days * 86_400
        await sam.do("start", mode="daily", **fields)
        await finish_daily(sam, hall.sql)
        streaks.append(sam.game["streak"])
    assert streaks == [1, 2, 4, 1]


async def test_a_day_counts_once_a_word_is_solved_and_an_earlier_day_counts_for_no_streak(hall, bots, clock):
    sam = await at_daily(bots, hall)
    await sam.do("solve", word=(await daily_words(hall.sql, "2027-03-26"))[0])
    clock.now += 86_400
    await sam.do("start", mode="daily")
    await finish_daily(sam, hall.sql)
    assert sam.game["streak"] == (await sam.do("daily_record"))["streak"] == 2
    clock.now += 86_400
    await sam.do("start", mode="daily")
    for miss in range(3 * 6):
        await sam.do("solve", word="z" * (miss + 1))
        if miss in (5, 11):
            await sam.do("advance")
    assert (sam.game["status"], sam.game["score"]) == ("over", 0)
    clock.now += 2 * 86_400
    await sam.do("start", mode="daily", day="2027-03-29")  # for which nobody had asked
    await finish_daily(sam, hall.sql)
    assert (sam.game["late"], sam.game["streak"]) == (True, 0)
    record = await sam.do("daily_record")
    assert (record["today"], record["streak"], record["best_streak"]) == ("2027-03-30", 0, 2)
    assert [
        (each["day"][-2:], each["score"], each["finished"], each["streak"]) for each in record["played"]
    ] == [
        ("26", 160, False, 1),
        ("27", 480, True, 2),
        ("28", 0, True, 0),
        ("29", 480, True, 0),
    ]


async def test_no_day_to_come_can_be_begun_nor_one_long_past(hall, bots):
    sam = await at_daily(bots, hall, day="2026-12-26")
    assert (await sam.do("daily_record"))["first_day"] == "2026-12-26"
    for fields in ({"day": "2027-03-27"}, {"day": "2026-12-25"}, {"day": "2027-02-99"}, {"language": "it"}):
        assert await sam.refusal("start", mode="daily", **fields) == "unknown_challenge"
    assert await sam.refusal("start", mode="challenge", code="daily-2026-12-26-en") == "unknown_challenge"
