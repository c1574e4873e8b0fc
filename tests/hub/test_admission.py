"""No one client can use up a challenge, and its owner can keep newcomers out."""

from ipaddress import ip_network

import pytest

from tests.support.challenges import begin, set_homework
from wordhall.hub.challenges import admission
from wordhall.hub.session.limits import Throttle
from wordhall.net.access import Access


@pytest.fixture
async def hall(start_hall, monkeypatch):
    """A challenge has eight places, and an address gets one of the last four."""
    monkeypatch.setattr(admission, "MOST_ATTEMPTS", 8)
    hall = await start_hall(access=Access(proxies=(ip_network("127.0.0.1"),)))
    hall.hub.throttles.late_attempts = Throttle(1e-9, burst=1)
    return hall


async def test_those_who_begin_and_go_give_way_even_to_a_pupil_at_their_own_address(hall, bots):
    teacher, code = await set_homework(bots, hall)
    thinking = await begin(bots, hall, code, "Ana")
    for _ in range(20):
        await (await begin(bots, hall, code, "Bot")).socket.close()
    for pupil in (thinking, await begin(bots, hall, code, "Ben")):
        await pupil.do("guess", letter="z")
    assert (await teacher.do("challenge", code=code))["challenge"]["players"] == 5


async def test_one_whose_place_was_given_away_begins_again(hall, bots):
    _, code = await set_homework(bots, hall)
    first, *_ = [await begin(bots, hall, code) for _ in range(6)]
    assert (await first.ask("guess", letter="z"))["key"] == "challengeError.beginAgain"
    await first.do("start", mode="challenge", code=code)
    await first.do("guess", letter="z")


async def test_a_flood_that_plays_leaves_places_for_other_addresses_and_can_be_removed(hall, bots):
    teacher, code = await set_homework(bots, hall)
    flood = []
    for _ in range(5):
        flood.append(await begin(bots, hall, code, "Bot"))
        await flood[-1].do("guess", letter="z")
    neighbour = await bots.guest(hall, "Ana")
    assert await neighbour.refusal("start", mode="challenge", code=code) == "too_many"
    at_home = await bots.guest(hall, "Ben", additional_headers={"X-Forwarded-For": "192.0.2.7"})
    await at_home.do("start", mode="challenge", code=code)

    entries = [bot.game["entry"] for bot in flood]
    assert await at_home.refusal("remove_entries", code=code, entries=entries) == "not_host"
    await teacher.do("remove_entries", code=code, entries=[*entries, entries[0], "999"])
    await neighbour.do("start", mode="challenge", code=code)
    assert [row["name"] for row in (await teacher.do("challenge_report", code=code))["rows"]] == [
        "Ana",
        "Ben",
    ]


async def test_a_lock_keeps_out_only_newcomers(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana, ben = await begin(bots, hall, code), await bots.guest(hall, "Ben")
    assert (await teacher.do("adjust_challenge", code=code, locked=True))["challenge"]["locked"]
    assert await ben.refusal("start", mode="challenge", code=code) == "challenge_closed"
    await ana.do("start", mode="challenge", code=code)
    await ana.do("guess", letter="z")
    await teacher.do("adjust_challenge", code=code, locked=False)
    await ben.do("start", mode="challenge", code=code)
