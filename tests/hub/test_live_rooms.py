"""A node's copy of a room: what a move costs it, and what a fault in it can reach."""

import asyncio

import pytest

from tests.support.rooms import Party, scores
from wordhall.games.rooms import console
from wordhall.games.rooms.views import Views
from wordhall.store import rooms
from wordhall.store.database import Unavailable
from wordhall.store.seats import Change

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def party(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben"])
    await party.next()
    return party


@pytest.fixture
def fail_loads(monkeypatch):
    async def load(tx, room):
        raise Unavailable("planted")

    return lambda: monkeypatch.setattr(rooms, "load", load)


async def test_a_bug_in_one_view_is_logged_and_closes_that_connection_alone(party, logged, monkeypatch):
    (ana, ben), usual = party.players, Views.game
    monkeypatch.setattr(
        Views, "game", lambda views, who, board: 1 / 0 if who == int(ben.id) else usual(views, who, board)
    )
    await ana.solve_board()
    assert await party.players.pop().close_code() == 1011
    await party.next()
    await party.next()
    await ana.solve_board()
    (failure,) = (event for event in logged if "exception" in event)
    assert failure["event"] == "client_failed"
    logged.remove(failure)


async def test_a_nodes_own_moves_reach_everyone_without_a_reload(party, fail_loads):
    fail_loads()
    ana, ben = party.players
    await ana.solve_board()
    await ben.until(lambda: scores(ben.room)[0] == ("Ana", 160, 1))


async def test_a_stored_move_is_confirmed_though_the_room_cannot_be_loaded(party, fail_loads, monkeypatch):
    ana, ben = party.players
    await ana.solve_board()
    fail_loads()
    assert (await ben.solve_board())["game"]["board"]["status"] == "solved"
    monkeypatch.undo()
    await party.reach("reveal")


@pytest.mark.parametrize("request_type", ["host", "join"])
async def test_a_probe_while_a_player_enters_does_not_take_the_room_for_lost(
    hall, bots, party, monkeypatch, request_type
):
    hub, cem = hall.hub, await bots.guest(hall)
    reloaded = hub.live_rooms.reloaded

    async def probed_meanwhile(room):
        await hub.attendance.probe()
        await hub.attendance.write()
        return await reloaded(room)

    monkeypatch.setattr(hub.live_rooms, "reloaded", probed_meanwhile)
    fields = {"host": {"list": "pets", "rounds": 1}, "join": {"code": party.host.room["code"]}}
    await cem.do(request_type, **fields[request_type])
    monkeypatch.undo()
    assert (await bots.log_in(hall, token=cem.token)).room["code"] == cem.room["code"]


async def test_moves_in_rooms_and_alone_share_one_commit(hall, bots, party, monkeypatch):
    other, alone = await Party.gather(bots, hall, ["Cem"]), await bots.guest(hall)
    await other.next()
    await alone.do("start", mode="hangman")
    movers, store, held, sizes = [*party.players, *other.players, alone], hall.hub.store, [], []
    save, write = store.save, store.database.write

    async def save_when_all_have_come(change):
        held.append(asyncio.Event())
        if len(held) == len(movers):
            for each in held:
                each.set()
        await held[-1].wait()
        await save(change)

    def counting(work):
        sizes.extend(len(each) for each in getattr(work, "args", ())[:1] if each and type(each[0]) is Change)
        return write(work)

    monkeypatch.setattr(store, "save", save_when_all_have_come)
    monkeypatch.setattr(store.database, "write", counting)
    await asyncio.gather(*(bot.do("guess", letter="z") for bot in movers))
    assert sizes == [len(movers)]


async def test_a_rivals_every_move_is_pushed_without_a_reload(party, fail_loads):
    fail_loads()
    ana, ben = party.players
    for left, letter in zip((5, 4, 3), "xzq", strict=True):
        await ana.do("guess", letter=letter)
        await ben.until(lambda left=left: ben.room["rivals"][0]["left"] == left)


async def test_in_a_large_room_a_reply_is_exact_and_everyone_catches_up(hall, bots, fail_loads):
    party = await Party.gather(bots, hall, [f"P{number}" for number in range(14)])
    await party.next()
    fail_loads()
    for done, bot in enumerate(party.players[:0:-1], start=1):
        await bot.solve_board()
        own = next(line for line in bot.room["standings"] if line["id"] == bot.id)
        assert (bot.room["finished"], own["score"], own["rank"]) == (done, 160, 1)
    for bot in (party.host, *party.players):
        await bot.until(lambda bot=bot: bot.room["finished"] == 13)
    assert scores(party.players[0].room)[-2:] == [("P10", 160, 1), ("P0", 0, 14)]


async def test_a_host_gets_a_long_roster_in_pages(hall, bots, monkeypatch):
    monkeypatch.setattr(console, "PAGE_SIZE", 2)
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cy", "Dana", "Eli"])
    await party.players[4].do("leave")
    host = party.host
    await host.until(lambda: host.room["players"] == 4)

    def listed():
        return [each["name"] for each in host.room["grid"] + host.room["former"]]

    assert (listed(), host.room["roster"]) == (["Ana", "Ben"], {"page": 1, "pages": 3, "find": "", "left": 1})
    await host.do("roster", page=9)
    assert listed() == ["Eli"]
    await host.do("roster", find="AN")
    await host.do("next")
    assert listed() == ["Ana", "Dana"]
    assert await party.players[0].refusal("roster") == "not_host"
