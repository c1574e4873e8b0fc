import pytest

from tests.support.rooms import Party, projector_for
from wordhall.hub.background.deletion import DAY
from wordhall.net.sockets import likeliest_address
from wordhall.words.rude_words import friendly_name
from wordhall_protocol.errors import Refusal

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def party(hall, bots):
    return await Party.gather(bots, hall, ["Sam", "Ben"])


async def test_a_code_works_in_any_case_and_with_spaces(hall, bots, party):
    assert len(party.code) == 6
    assert set(party.code).isdisjoint("0O1IL2Z5S8B")
    late = await bots.guest(hall, "Cem")
    room = (await late.do("join", code=" ".join(party.code.lower())))["room"]
    assert (room["phase"], room["round"], room["rounds"], room["players"]) == ("lobby", 0, 2, 3)
    assert late.game == {"mode": "race", "status": "playing", "board": None, "answered": None}
    assert party.host.game is None


@pytest.mark.parametrize("name", ["Sam", "sam ", "S\u200bam", "Sаm", "S\u200dam"])
@pytest.mark.postgres_too
async def test_a_name_that_looks_like_anothers_is_refused_with_an_offer(hall, bots, party, name):
    twin = await bots.guest(hall, name)
    error = await twin.ask("join", code=party.code)
    assert error["code"] == "name_taken"
    await twin.do("join", code=party.code, name=error["suggestion"])
    assert twin.room["standings"][-1]["name"].endswith(" 2")


@pytest.mark.parametrize(
    "name",
    [
        "Scunthorpe",
        "Cassie",
        "Hancock",
        "Shital",
        "Dick",
        "Essex",
        "Ana L 5",
        "Titus",
        "Team 455",
        "Nasir",
        "Kike",
        "Kike García",
        "Van Dyke",
        "Dick van Dyke",
        "McCoon",
        "Van de Putte",
    ],
)
def test_the_filter_passes_innocent_names(name):
    assert friendly_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "fuck",
        "F u c k",
        "sh1t",
        "BigAss",
        "shiiit 2",
        "xXfuckerXx",
        "a$$",
        "cunt99",
        "Puta",
        "Cabrón",
        "Arschloch",
        "merde",
        "Dirty Kike",
        "Big Dyke",
        "Van Dyke sluts",
    ],
)
def test_the_filter_stops_rude_names(name):
    with pytest.raises(Refusal, match="friendlier"):
        friendly_name(name)


async def test_generated_names_replace_whatever_players_type(hall, bots):
    party = await Party.gather(bots, hall, ["Sam", "Sam", "shit"], generated_names=True)
    names = {each["name"] for each in party.players[-1].room["standings"]}
    assert (len(names), all(" " in name for name in names)) == (3, True)


async def test_in_a_room_other_games_wait_and_joining_again_changes_nothing(hall, bots, party):
    sam, other = party.players[0], await Party.gather(bots, hall, [])
    assert await sam.refusal("start", mode="quest") == "not_now"
    assert await sam.refusal("quit") == "not_now"
    assert await sam.refusal("host", list="pets", rounds=1) == "not_now"
    assert await sam.refusal("join", code=other.code) == "not_now"
    assert (await sam.do("join", code=party.code, name="Other"))["room"]["standings"][0]["name"] == "Sam"
    assert (await sam.do("leave")).keys() == {"type", "seq"}
    await party.host.until(lambda: party.host.room["players"] == 1)
    await sam.do("start", mode="quest")


async def test_joining_forfeits_a_game_played_alone_but_a_refused_join_does_not(hall, bots, party):
    cem = await bots.guest(hall, "Cem")
    await cem.do("start", mode="hangman")
    await cem.do("guess", letter="e")
    assert await cem.refusal("join", code="NO\0PE") == "unknown_room"
    assert (await cem.do("records"))["modes"] == {}
    await cem.do("join", code=party.code)
    assert (await cem.do("records"))["modes"]["hangman"]["losses"] == 1


async def test_a_locked_room_admits_only_those_who_are_in_it(hall, bots, party):
    sam = party.players[0]
    await party.host.do("adjust", locked=True)
    assert await (await bots.guest(hall, "Cem")).refusal("join", code=party.code) == "room_locked"
    assert (await bots.resume(hall, sam)).room["locked"]


async def test_a_kicked_player_is_told_and_cannot_return(hall, bots, party):
    sam = party.players[0]
    assert (await party.host.do("kick", player=sam.id))["room"]["players"] == 1
    await sam.until(lambda: sam.room is None)
    assert await sam.refusal("join", code=party.code) == "kicked"
    assert (await bots.resume(hall, sam)).room is None
    for nobody in (party.host.id, "999", "²", "9" * 30):
        assert await party.host.refusal("kick", player=nobody) == "not_now"


async def test_the_host_can_rename_but_not_to_a_taken_name(party):
    sam = party.players[0]
    assert await party.host.refusal("rename", player=sam.id, name="BEN") == "bad_name"
    await party.host.do("rename", player=sam.id, name="Samira")
    await sam.until(lambda: sam.room["standings"][0]["name"] == "Samira")


@pytest.mark.parametrize(
    ("settings", "origin", "base"),
    [
        ({}, "http://127.0.0.1:8765/", None),
        ({"lan_url": "http://hall.lan:8765"}, "http://localhost:8765/", "http://hall.lan:8765"),
        ({"lan_url": "http://hall.lan:8765"}, "http://[::1]:8765/", "http://hall.lan:8765"),
        ({"lan_url": "http://hall.lan:8765"}, "https://words.example/", "https://words.example"),
        ({"public_url": "https://school.example/"}, "http://other.example/", "https://school.example"),
    ],
)
async def test_the_invitation_never_holds_a_loopback_address(start_hall, bots, settings, origin, base):
    party = await Party.gather(bots, await start_hall(**settings), [])
    invitation = await party.host.do("invitation", origin=origin)
    assert invitation.get("url") == (base and f"{base}/#/join/{party.code}")
    assert ("qr" in invitation) == bool(base)


def test_the_lan_address_is_a_real_networks():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
        ("wlan0", "10.0.0.7"),
    ]
    assert (likeliest_address(adapters), likeliest_address(adapters[:1])) == ("10.0.0.7", None)


async def test_the_host_finds_a_past_room_again_and_deletes_it(hall, bots, party):
    host, sam, code = party.host, party.players[0], party.code
    projector = await projector_for(bots, hall, host)
    await host.do("leave")
    (past,) = (await host.do("rooms"))["rooms"]
    assert (past["code"], past["title"], past["players"]) == (code, "Pets", 2)
    assert (await host.do("join", code=code))["room"]["grid"]
    assert "room" not in await host.do("delete_room", code=code)
    await sam.until(lambda: sam.room is None)
    assert await projector.close_code() == 4002
    assert await sam.refusal("join", code=code) == "unknown_room"


@pytest.mark.parametrize(("rounds", "days"), [(0, 30), (1, 400)])
@pytest.mark.postgres_too
async def test_a_room_keeps_its_host_and_goes_long_after_its_last_use_if_it_has_a_report(
    hall, party, rounds, days
):
    for _ in range(rounds):
        await party.next()
        await party.players[0].solve_board()
        await party.host.do("finish")
    await hall.sql("UPDATE players SET seen_at = seen_at - $1", 401 * DAY)
    for idle, left in [(days - 1, 1), (2, 0)]:
        await hall.sql("UPDATE rooms SET used_at = used_at - $1", idle * DAY)
        await hall.hub.deletion.sweep()
        assert await hall.sql("SELECT COUNT(*) FROM players WHERE name = 'Teacher'") == [(left,)]
        assert await hall.sql("SELECT COUNT(*) FROM rooms") == [(left,)]


async def test_a_guest_who_logs_out_leaves_the_room_and_frees_the_name(hall, bots, party):
    await party.players[0].do("log_out")
    await party.host.until(lambda: party.host.room["players"] == 1)
    await (await bots.guest(hall, "Sam")).do("join", code=party.code)


async def test_outside_a_room_the_invitation_is_the_servers_own_address(start_hall, bots):
    bot = await bots.guest(await start_hall(lan_url="http://hall.lan:8765"))
    assert (await bot.do("invitation", origin="http://localhost/"))["url"] == "http://hall.lan:8765/"


@pytest.mark.postgres_too
async def test_the_host_coming_back_to_a_room_counts_as_a_use(hall, party):
    code = party.code
    await party.host.do("leave")
    await hall.sql("UPDATE rooms SET used_at = used_at - $1", 31 * DAY)
    await party.host.do("join", code=code)
    await hall.hub.deletion.sweep()
    assert await hall.sql("SELECT code FROM rooms") == [(code,)]
