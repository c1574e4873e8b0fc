"""kill -9 loses no acknowledged move, and counts none twice."""

import asyncio
from random import Random
from string import ascii_lowercase

import pytest
from websockets.exceptions import ConnectionClosed

PLAYERS = 500


class Gambler:
    """Plays random letters until the server dies, noting what was acknowledged and what was in flight."""

    def __init__(self, bot, seed, start):
        self.bot, self.random, self.start = bot, Random(seed), start
        self.acknowledged = self.finished = 0
        self.request = None

    def next_request(self):
        game = self.bot.game
        if game is None or game["status"] != "playing":
            return {"type": "start"} | self.start
        if game["board"] is None or game["board"]["status"] != "open":
            return {"type": "pick", "list": next(c["list"] for c in game["categories"] if not c["solved"])}
        untried = sorted(set(ascii_lowercase) - set(game["board"]["guessed"]))
        return {"type": "guess", "letter": self.random.choice(untried)}

    async def play(self, on_move):
        try:
            for _ in range(100_000):
                self.request = self.next_request()
                self.acknowledged = (await self.bot.do(**self.request))["seq"]
                self.finished += self.bot.game["status"] != "playing"
                on_move()
        except ConnectionClosed:
            return


async def play_until_killed(server, gamblers, moves_each):
    moves = 0

    def count():
        nonlocal moves
        moves += 1
        if moves == len(gamblers) * moves_each:
            server.kill()

    await asyncio.gather(*(gambler.play(count) for gambler in gamblers))
    server.start()


async def test_500_players_find_every_acknowledged_move_after_kill_9(make_server, bots):
    server = make_server("--rate-limit", 0).start()
    gamblers = [Gambler(await bots.guest(server), seed, {"mode": "quest"}) for seed in range(PLAYERS)]
    await play_until_killed(server, gamblers, moves_each=15)
    for gambler in gamblers:
        before, after = gambler.bot, await bots.resume(server, gambler.bot)
        assert gambler.acknowledged > 0
        assert after.seq in (gambler.acknowledged, gambler.acknowledged + 1)
        was_stored = after.seq > gambler.acknowledged
        assert was_stored or after.game == before.game
        resent = await after.do(**gambler.request, seq=gambler.acknowledged + 1)
        assert resent.get("stale", False) == was_stored
        if gambler.request["type"] == "guess":
            assert after.board["guessed"] == [*before.board["guessed"], gambler.request["letter"]]


async def test_records_count_every_game_exactly_once_across_kill_9(make_server, bots):
    server = make_server("--rate-limit", 0).start()
    quick_game = {"mode": "hangman", "list": "pets", "misses": 1}
    gamblers = [Gambler(await bots.guest(server), seed, quick_game) for seed in range(40)]
    for _ in range(3):
        await play_until_killed(server, gamblers, moves_each=8)
        for gambler in gamblers:
            gambler.bot = bot = await bots.resume(server, gambler.bot)
            bot.seq = gambler.acknowledged
            gambler.acknowledged = (await bot.do(**gambler.request))["seq"]
            gambler.finished += bot.game["status"] != "playing"
    for gambler in gamblers:
        records = await gambler.bot.do("records")
        assert records["modes"]["hangman"]["games"] == gambler.finished > 0
        assert len(records["recent"]) == min(gambler.finished, 20)


@pytest.mark.parametrize(
    ("start", "move"),
    [
        ({"mode": "hangman", "list": "pets"}, {"type": "solve", "word": "wrong"}),
        ({"mode": "dice", "turns": 7}, {"type": "roll"}),
    ],
)
async def test_a_game_is_played_to_its_end_across_a_restart(server, bots, start, move):
    before = await bots.guest(server)
    await before.do("start", **start)
    await before.do(**move)
    after = await bots.resume(server.restart(), before)
    assert after.game == before.game
    for _ in range(6):
        reply = await after.do(**move)
    assert reply["stats"]["games"] == 1
