"""Who is in a room, who is away, and who may come back."""

import pytest

from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def party(hall, bots):
    return await Party.gather(bots, hall, ["Ana", "Ben"])


def names(bot):
    return [line["name"] for line in bot.room["standings"]]


def away(host):
    return [cell["id"] for cell in host.room["grid"] if cell["away"]]


@pytest.mark.parametrize("how", ["kick", "leave"])
async def test_a_name_that_nobody_holds_is_free(hall, bots, party, how):
    ana = party.players[0]
    await (party.host.do("kick", player=ana.id) if how == "kick" else ana.do("leave"))
    other = await bots.guest(hall, "Ana")
    await other.do("join", code=party.code)
    assert names(other) == ["Ben", "Ana"]
    assert await ana.refusal("join", code=party.code) == {"kick": "kicked", "leave": "name_taken"}[how]


async def test_the_name_of_one_whom_a_report_shows_stays_theirs(hall, bots, party):
    await party.next()
    await party.players[0].solve_board()
    await party.players[0].do("leave")
    assert await (await bots.guest(hall, "Ana")).refusal("join", code=party.code) == "name_taken"


async def test_rejoining_takes_a_corrected_name_but_does_not_undo_the_hosts(party):
    ana = party.players[0]
    await ana.do("leave")
    await ana.do("join", code=party.code, name="Anna")
    assert names(ana) == ["Anna", "Ben"]
    await party.host.do("rename", player=ana.id, name="Anna B")
    await ana.do("leave")
    await ana.do("join", code=party.code, name="Anna")
    assert names(ana) == ["Anna B", "Ben"]


async def test_whoever_chose_to_leave_is_subject_to_the_lock_until_the_host_lets_them_in(party):
    host, ana = party.host, party.players[0]
    await ana.do("leave")
    await host.do("adjust", locked=True)
    assert await ana.refusal("join", code=party.code) == "room_locked"
    await host.do("readmit", player=ana.id)
    await ana.do("join", code=party.code)
    await ana.do("leave")
    assert await ana.refusal("join", code=party.code) == "room_locked"


async def test_the_host_sees_that_someone_came_tried_letters_and_deleted_their_data(hall, bots, party):
    host, spare = party.host, await bots.guest(hall, "Spare")
    await party.next()
    await spare.do("join", code=party.code)
    await spare.do("guess", letter="z")
    await spare.do("delete_me")
    await host.until(
        lambda: [(each["name"], each["status"]) for each in host.room["former"]] == [("", "left")]
    )
    await party.next()
    assert [row["misses"] for row in (await host.do("report"))["rows"] if not row["name"]] == [1]


@pytest.mark.parametrize("action", ["disconnect", "reset_password"])
async def test_one_whom_the_admin_cuts_off_is_away_and_the_round_ends(hall, bots, party, clock, action):
    host, (ana, ben) = party.host, party.players
    await ben.do("register", password="correct horse")
    await party.next()
    await ana.solve_board()
    await (await bots.admin(hall, ADMIN_TOKEN)).do("admin_player", player=ben.id, action=action)
    await host.until(lambda: away(host) == [ben.id])
    await clock.advance(18, hall)
    await host.until(lambda: host.room["phase"] == "reveal")


@pytest.mark.postgres_too
async def test_a_silent_phone_is_away_within_ten_seconds_and_back_when_it_answers(hall, party, clock):
    host, ben = party.host, party.players[1]
    ben.socket.transport.pause_reading()
    for _ in range(4):
        await hall.hub.attendance.probe()
        for bot in (host, party.players[0]):
            await bot.do("ping")
    assert hall.hub.online.players[int(ben.id)].silent
    await host.until(lambda: away(host) == [ben.id])
    ben.socket.transport.resume_reading()
    await ben.do("ping")
    await hall.hub.attendance.probe()
    await host.until(lambda: away(host) == [])


@pytest.mark.parametrize(("how", "word"), [("kick", "removed"), ("delete_room", "closed")])
async def test_one_who_lost_their_room_while_away_is_told_once(hall, bots, party, how, word):
    ana = party.players[0]
    await ana.socket.close()
    await party.host.do(how, player=ana.id, code=party.code)
    back = await bots.resume(hall, ana)
    assert (back.room, word in back.welcome["notice"]) == (None, True)
    assert "notice" not in (await bots.resume(hall, ana)).welcome


@pytest.mark.parametrize(
    ("first", "second", "free"),
    [
        ("Lan", "Ian", True),
        ("Ian", "Lan", True),
        ("Ian", "lan", False),
        ("Lan", "lan", False),
        ("lan", "LAN", False),
    ],
)
async def test_ian_can_join_beside_lan_but_nobody_beside_their_double(hall, bots, first, second, free):
    party = await Party.gather(bots, hall, [first, "Ben"])
    other = await bots.guest(hall, second)
    assert (await other.ask("join", code=party.code)).get("code") == (None if free else "name_taken")
    await other.ask("leave")
    renaming = await party.host.ask("rename", player=party.players[1].id, name=second)
    assert renaming.get("code") == (None if free else "bad_name")


async def test_a_skipped_round_holds_nobodys_name(hall, bots, party):
    await party.next()
    await party.next()
    await party.players[0].do("leave")
    await (await bots.guest(hall, "Ana")).do("join", code=party.code)


async def test_one_who_is_let_back_after_their_name_was_taken_gets_another(hall, bots, party):
    ana = party.players[0]
    await party.host.do("kick", player=ana.id)
    await (await bots.guest(hall, "Ana")).do("join", code=party.code)
    await party.host.do("readmit", player=ana.id)
    await ana.do("join", code=party.code)
    assert names(ana) == ["Ana 2", "Ben", "Ana"]
