import pytest

from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party


@pytest.fixture
async def admin(hall, bots):
    return await bots.admin(hall, ADMIN_TOKEN)


async def test_a_player_cannot_use_the_admins_messages_nor_the_admin_play(hall, bots, admin):
    bot = await bots.guest(hall)
    assert await bot.refusal("admin_player", player=bot.id, action="ban") == "not_now"
    assert await bot.refusal("admin_overview") == "not_now"
    assert await admin.refusal("start", mode="quest") == "not_now"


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


@pytest.mark.parametrize("search", ["álvaro", "alvaro", "ÁLV", "#2", "2", "ro [x]", "ИВАН", "lodz"])
async def test_the_search_ignores_case_and_accents_and_takes_an_id(hall, bots, admin, search):
    for name in ("Sam", "Álvaro [x] Иван Łódź"):
        await bots.guest(hall, name)
    assert [each["id"] for each in (await admin.do("admin_overview", search=search))["players"]] == ["2"]


async def test_the_banned_are_listed_until_the_ban_is_lifted(hall, bots, admin):
    bot = await bots.guest(hall, "Sam")
    for action, listed in [("ban", ["Sam"]), ("unban", [])]:
        await admin.do("admin_player", player=bot.id, action=action)
        assert [each["name"] for each in (await admin.do("admin_overview"))["banned"]] == listed


async def test_reloaded_lists_reach_those_who_are_connected(server, bots, tmp_path):
    bot = await bots.guest(server)
    (tmp_path / "pets.txt").write_text("cat\ndog\nfox\nhen")
    await (await bots.admin(server, (server.data / "admin-token").read_text().strip())).do(
        "admin_reload_lists"
    )
    push = await bot.receive()
    assert (push["type"], {each["id"]: each["size"] for each in push["lists"]}["pets"]) == (
        "lists_changed",
        4,
    )
