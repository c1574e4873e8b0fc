"""A node dies or freezes, notices are cut, PostgreSQL restarts: no acknowledged move is lost or doubled."""

import asyncio
import signal
from contextlib import asynccontextmanager
from itertools import cycle

import asyncpg
import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.clock import SharedClock
from tests.support.lists import secret_of
from tests.support.postgres import sql
from tests.support.process import eventually
from tests.support.rooms import Party, scores
from tests.support.wheels import play_wheel_round

TURNS = 100


class Roller:
    """Plays dice as a careful client does, through whichever node answers. Every roll must count once."""

    def __init__(self, bots, bot, nodes):
        self.bots, self.bot, self.nodes = bots, bot, cycle(nodes)
        self.moves = 0

    async def play(self, done):
        while not done.is_set():
            before = self.bot.game
            if not before or not before["turns_left"]:
                await self.move(type="start", mode="dice", turns=TURNS)
                continue
            after = await self.move(type="roll")
            assert after["turns_left"] == before["turns_left"] - 1
            assert after["total"] == before["total"] + after["roll"]["points"]

    async def move(self, **request):
        seq, before = self.bot.seq + 1, self.bot.game
        for _ in range(600):
            try:
                reply = await self.bot.ask(**request, seq=seq)
            except ConnectionClosed:
                await self.reconnect()
                assert self.bot.seq == seq or (self.bot.seq, self.bot.game) == (seq - 1, before)
                continue
            if reply["type"] == "state":
                self.bot.seq, self.moves = seq, self.moves + 1
                return reply["game"]
            assert reply["code"] == "unavailable"
            await asyncio.sleep(0.05)
        pytest.fail("play never resumed")

    async def reconnect(self):
        for _ in range(600):
            try:
                bot = await self.bots.connect(next(self.nodes))
                if (reply := await bot.hello(token=self.bot.token))["type"] == "welcome":
                    self.bot = bot
                    return
                assert reply["code"] == "unavailable"
            except (OSError, ConnectionClosed, InvalidHandshake):
                pass
            await asyncio.sleep(0.05)
        pytest.fail("no node took the player back")


@asynccontextmanager
async def rolling(bots, nodes):
    """Twenty players play throughout. It gives a function that waits until each has made more moves."""
    rollers = [Roller(bots, await bots.guest(nodes[number % len(nodes)]), nodes) for number in range(20)]
    done = asyncio.Event()

    async def all_play_on():
        marks = [roller.moves + 3 for roller in rollers]
        await eventually(
            lambda: all(roller.moves >= mark for roller, mark in zip(rollers, marks, strict=True))
        )

    async with asyncio.TaskGroup() as players:
        for roller in rollers:
            players.create_task(roller.play(done))
        await all_play_on()
        yield all_play_on
        await all_play_on()
        done.set()
    for roller in rollers:
        assert (await bots.resume(nodes[0], roller.bot)).game == roller.bot.game


async def test_a_killed_nodes_players_race_on_and_the_round_ends_once_by_its_own_clock(
    make_node, bots, tmp_path
):
    clock = SharedClock(tmp_path / "clock")
    *nodes, third = [make_node(prelude=clock.prelude).start() for _ in range(3)]
    party = await Party.gather(bots, [*nodes, third], ["Ana", "Ben", "Cem", "Dee"], seconds=4)
    await party.next()
    ana, ben, _, dee = party.players
    await ana.solve_board()
    await dee.do("guess", letter="z")
    version = dee.room["version"]
    nodes[1].kill()
    party.players[0], party.players[3] = await bots.resume(nodes[0], ana), await bots.resume(third, dee)
    assert [party.players[0].board, party.players[3].board] == [ana.board, dee.board]
    await party.players[3].solve_board()
    clock.set(clock.now + 4)
    await party.reach("reveal")
    assert scores(ben.room)[:2] == [("Ana", 160, 1), ("Dee", 150, 2)]
    assert ben.room["version"] == version + 1  # one change: the clock was never moved, and one node closed it


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_play_resumes_by_itself_after_postgresql_restarts(nodes, postgres, bots, mode):
    async with rolling(bots, nodes):
        await asyncio.to_thread(postgres.stop, mode)
        try:
            await eventually(lambda: all(node.events("store_unavailable") for node in nodes))
        finally:
            await asyncio.to_thread(postgres.start)


async def test_a_rolling_restart_loses_no_game(nodes, bots):
    async with rolling(bots, nodes) as all_play_on:
        for node in nodes:
            assert await asyncio.to_thread(node.stop) == 0
            await all_play_on()
            await asyncio.to_thread(node.start)


async def test_a_killed_node_loses_no_move(nodes, bots):
    async with rolling(bots, nodes):
        nodes[1].kill()


async def test_without_notices_games_alone_go_on_and_rooms_catch_up(nodes, bots, database_url):
    party = await Party.gather(bots, nodes)
    cut = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE application_name = 'wordhall notices' AND datname = current_database()"""
    async with rolling(bots, nodes):
        assert await sql(database_url, cut) == [(True,)] * 2
        await party.next()
        await eventually(lambda: all(node.events("notices_restored") for node in nodes))
    assert [node.events("store_unavailable") for node in nodes] == [[], []]


async def test_a_node_frozen_inside_a_transaction_holds_nobody_up_and_overwrites_nothing(
    nodes, bots, database_url
):
    healthy, frozen = nodes
    party = await Party.gather(bots, nodes, ["Ana"])
    (ana,) = party.players
    await party.next()

    # The guess is caught between its first lock and its last, and then its node is frozen.
    trap = await asyncpg.connect(database_url)
    await trap.execute("BEGIN; LOCK TABLE outcomes IN SHARE MODE")
    await ana.send(type="guess", seq=ana.seq + 1, letter="z")
    for _ in range(3000):
        if await trap.fetchval("SELECT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted)"):
            break
    frozen.process.send_signal(signal.SIGSTOP)
    await trap.close()
    holding = "SELECT COUNT(*) FROM pg_locks WHERE relation = 'seats'::regclass"
    assert await sql(database_url, holding) != [(0,)]

    moved = await bots.resume(healthy, ana)
    assert moved.board["guessed"] == []
    await moved.do("guess", letter="q")
    await party.host.do("next")

    frozen.process.send_signal(signal.SIGCONT)
    assert await ana.close_code() == 4001
    assert not [push for push in ana.pushes if push["type"] == "state" and "seq" in push]
    assert (await bots.resume(frozen, ana)).board["guessed"] == ["q"]


async def test_while_postgresql_is_down_a_node_shows_the_admin_why_and_stops_in_good_order(
    nodes, postgres, bots
):
    bot = await bots.guest(nodes[0])
    await asyncio.to_thread(postgres.stop, "immediate")
    try:
        assert await bot.refusal("start", mode="quest") == "unavailable"
        admin = await bots.admin(nodes[0], (nodes[0].data / "admin-token").read_text().strip())
        overview = await admin.do("admin_overview", level="error")
        assert (overview["nodes"][0]["ready"], "store_unavailable" in overview["log"][-1]) == (False, True)
        assert (await asyncio.to_thread(nodes[0].stop), await bot.close_code()) == (0, 1012)
    finally:
        await asyncio.to_thread(postgres.start)


async def test_a_wheel_across_two_nodes_outlasts_the_loss_of_one_in_mid_spin(nodes, bots):
    party = await Party.gather(bots, nodes, mode="wheel", rounds=1, turn_seconds=0)
    ana, ben = party.players  # Ana is on the second node
    await party.next()
    step, word = ana.game["step"], secret_of("pets", len(ana.board["cells"]))
    spun = (await ana.do("spin", step=step))["game"]
    nodes[1].kill()
    again = await bots.resume(nodes[0], ana)
    assert (await again.ask("spin", step=step, seq=ana.seq))["stale"]
    assert await again.refusal("spin", step=step) == "not_now"
    await ben.until(lambda: ben.game["step"] == step + 1)
    assert again.game["wedge"] == ben.game["wedge"] == spun["wedge"]
    await play_wheel_round([again, ben], word)
    await party.host.until(lambda: party.host.room["phase"] == "reveal")
    assert (await party.host.do("next"))["room"]["standings"][0]["score"] >= 600


async def test_offers_and_reactions_cross_nodes(nodes, bots):
    party = await Party.gather(bots, nodes, own_words=True, list=None, rounds=None)
    words = dict(zip(party.players, ("lantern", "pie"), strict=True))
    for bot, word in words.items():
        await bot.do("offer_word", word=word)
    await party.players[0].do("react", emoji="👏")
    await party.host.until(lambda: any("👏".encode() in frame for frame in party.host.frames))
    for _ in words:
        await party.next()
        setter, guesser = sorted(party.players, key=lambda bot: not bot.board["answer"])
        await guesser.do("solve", word=words[setter])
        await party.reach("reveal")
    await party.next()
    assert scores(party.host.room) == [("Ana", 260, 1), ("Ben", 260, 1)]
