import pytest

from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party
from wordhall.hub.session.limits import Throttle


@pytest.fixture
async def admin(hall, bots):
    return await bots.admin(hall, ADMIN_TOKEN)


async def test_a_player_cannot_use_the_admins_messages_nor_the_admin_play(hall, bots, admin):
    bot = await bots.guest(hall)
    assert await bot.refusal("admin_player", player=bot.id, action="ban") == "not_now"
    assert await bot.refusal("admin_overview") == "not_now"
    assert await admin.refusal("start", mode="quest") == "not_now"


async def test_guessing_the_admin_token_is_slowed(start_hall, bots):
    bot = await bots.connect(await start_hall(rate_limit=30))
    codes = [(await bot.hello(type="admin", token=f"guess {number}"))["code"] for number in range(25)]
    assert (codes[0], codes[-1]) == ("bad_login", "slow_down")


async def test_the_overview_counts_players_games_and_rooms_and_finds_names_as_text(hall, bots, admin):
    party = await Party.gather(bots, hall, ["100%"])
    await (await bots.guest(hall, "Solo")).do("start", mode="quest")
    overview = await admin.do("admin_overview")
    (node,) = overview["nodes"]
    assert (node["online"], node["games"], node["ready"], overview["rooms_in_play"]) == (3, 1, True, 1)
    assert [(room["code"], room["host"], room["players"]) for room in overview["rooms"]] == [
        (party.code, "Teacher", 1)
    ]
    for search, found in [
        ("sOL", [("Solo", "quest")]),
        ("%", [("100%", f"room {party.code}")]),
        ("' OR 1", []),
    ]:
        players = (await admin.do("admin_overview", search=search))["players"]
        assert [(each["name"], each["doing"]) for each in players] == found


async def test_a_disconnected_player_may_return_but_a_banned_one_not_until_the_ban_is_lifted(
    hall, bots, admin
):
    bot = await bots.guest(hall)
    await admin.do("admin_player", player=bot.id, action="disconnect")
    assert await bot.close_code() == 4004
    bot = await bots.resume(hall, bot)
    await admin.do("admin_player", player=bot.id, action="ban")
    again = await bots.connect(hall)
    await again.send(type="hello", protocol=1, token=bot.token)
    assert (await bot.close_code(), await again.close_code()) == (4003, 4003)
    await admin.do("admin_player", player=bot.id, action="unban")
    await bots.resume(hall, bot)


async def test_a_password_reset_ends_every_token_and_is_not_logged(hall, bots, admin, logged):
    bot = await bots.guest(hall, "Sam")
    assert await admin.refusal("admin_player", player=bot.id, action="reset_password") == "not_now"
    await bot.do("register", password="forgotten one")
    password = (await admin.do("admin_player", player=bot.id, action="reset_password"))["password"]
    assert await bot.close_code() == 4002
    assert (await (await bots.connect(hall)).hello(token=bot.token))["code"] == "bad_login"
    assert (await bots.log_in(hall, name="Sam", password=password)).id == bot.id
    assert password not in repr(logged)


async def test_closing_a_room_tells_its_players(hall, bots, admin):
    party = await Party.gather(bots, hall)
    await admin.do("admin_close_room", code=party.code)
    for bot in [party.host, *party.players]:
        await bot.until(lambda bot=bot: bot.room is None)


@pytest.mark.parametrize(
    ("throttle", "request_"),
    [
        ("rooms", {"type": "host", "list": "pets", "rounds": 1}),
        ("lists", {"type": "save_list", "title": "Mine", "data": b"cat"}),
        ("passwords", {"type": "register", "password": "correct horse"}),
    ],
)
async def test_what_an_address_may_make_is_limited(hall, bots, throttle, request_):
    setattr(hall.hub.throttles, throttle, Throttle(rate=0.001, burst=1))
    await (await bots.guest(hall, "Ana")).do(**request_)
    assert await (await bots.guest(hall, "Ben")).refusal(**request_) == "slow_down"


async def test_new_guests_are_limited_but_returning_ones_are_not(hall, bots):
    hall.hub.throttles.guests = Throttle(rate=0.001, burst=1)
    first = await bots.guest(hall)
    assert (await (await bots.connect(hall)).hello(name="Second"))["code"] == "slow_down"
    await bots.resume(hall, first)


def test_one_ipv6_network_counts_as_one_address():
    throttle = Throttle(rate=0.001, burst=1)
    assert [throttle.take(key) for key in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")] == [
        True,
        False,
        True,
    ]
