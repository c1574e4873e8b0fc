"""Rooms: what a race move costs, one room of thousands, and how soon a round or a spin reaches everyone."""

import asyncio
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

from tests.bench.crowd import Player, cpu_seconds, each, percentile, serving

LETTERS = "abcdefghilmnoprstu"
RACERS = 1000
COST_RUNS = 3
WARM_UP_SECONDS = 2


class Racer(Player):
    """Follows its board through pushes."""

    board, random = None, Random(1)

    def _take(self, message):
        if message["type"] in ("state", "welcome"):
            self.board = message.get("game", {}).get("board")
        super()._take(message)

    @property
    def guessing(self):
        return bool(self.board) and self.board["status"] == "open"

    async def move(self):
        """Whether one was made and stored."""
        if not self.guessing:
            return False
        untried = [letter for letter in LETTERS if letter not in self.board["guessed"]]
        try:
            await self.ask("guess", letter=self.random.choice(untried), board=self.board["id"])
        except RuntimeError as refusal:
            if refusal.args[0]["code"] != "not_now":  # which a move gets if its round has just ended
                raise
            return False
        return True


async def shared_list(server):
    """Its share code. The words are long and random, so that most boards take a dozen guesses."""
    random, owner = Random(1), await Player().log_in(server)
    words = "\n".join("".join(random.choices(LETTERS, k=10)) for _ in range(500)).encode()
    own = (await owner.ask("save_list", title="Words", data=words))["lists"][-1]
    await owner.ask("share_list", list=own["id"], copyable=True)
    await owner.leave()
    return own["share"]


async def fill_room(server, size, **settings):
    """A host who reads the roster in pages, as the page does, and the players."""
    host, players = await Player().log_in(server), [Racer() for _ in range(size)]
    code = (await host.ask("host", **settings))["room"]["code"]

    async def join(number):
        await players[number].log_in(server, f"Player {number}")
        await players[number].ask("join", code=code)

    await each(range(size), join)
    return host, players


async def race(server, crowd, room_size, think, seconds):
    """Alone if `room_size` is 0. Returns CPU seconds, waits, and the bytes sent to hosts and to players."""
    random, waits, words = Random(1), [], await shared_list(server)
    if room_size:
        rooms = [
            await fill_room(server, room_size, list=words, rounds=100) for _ in range(crowd // room_size)
        ]
        players = [player for _, racers in rooms for player in racers]
    else:
        rooms, players = [], [await Racer().log_in(server) for _ in range(crowd)]
    began = perf_counter() + WARM_UP_SECONDS

    async def play(player):
        due = perf_counter() + random.random() * think
        while due < began + seconds:
            await asyncio.sleep(due - perf_counter())
            if room_size or player.guessing:
                moved = await player.move()
            else:
                moved = await player.ask("start", mode="hangman", list=words, misses=6)
            if moved and due > began:
                waits.append(1000 * (perf_counter() - due))
            due += think * random.uniform(0.5, 1.5)

    async def steer(host, racers):
        """The round ends when four in five have finished."""
        await host.ask("next")
        while perf_counter() < began + seconds:
            await asyncio.sleep(0.3)
            if sum(player.guessing for player in racers) < room_size / 5:
                await host.ask("next", phase="round")
                await host.ask("next")
                await asyncio.sleep(1)

    def totals():
        hosts = [host for host, _ in rooms]
        return cpu_seconds(server.process.pid), *(
            sum(one.received for one in group) for group in (hosts, players)
        )

    load = asyncio.gather(*map(play, players), *(steer(*room) for room in rooms))
    await asyncio.sleep(began - perf_counter())
    before = totals()
    await asyncio.sleep(seconds)
    cpu, *sent = (after - first for first, after in zip(before, totals(), strict=True))
    await load
    await each([*players, *(host for host, _ in rooms)], Player.leave)
    return cpu, waits, *sent


async def room_cost():
    """Medians of runs that take turns, since the machine's speed drifts."""
    costs, sizes = defaultdict(list), defaultdict(list)
    for room_size in (0, 30, 300) * COST_RUNS:
        with serving() as server:
            cpu, waits, *sent = await race(server, 600, room_size, think=1, seconds=15)
        costs[room_size].append(1e6 * cpu / len(waits))
        sizes[room_size].append(sum(sent) / len(waits))
    for room_size, runs in costs.items():
        ratios = sorted(cost / solo for cost, solo in zip(runs, costs[0], strict=True))
        print(
            f"{f'rooms of {room_size}' if room_size else 'alone'}: {median(runs):.0f} µs and",
            f"{median(sizes[room_size]):,.0f} bytes a move;",
            f"{median(ratios):.2f} × (from {ratios[0]:.2f} to {ratios[-1]:.2f})",
        )


async def great_room():
    seconds = 60
    with serving() as server:
        cpu, waits, to_host, _ = await race(server, 2000, 2000, think=2, seconds=seconds)
    spread = ", ".join(f"p{each} {percentile(waits, each):.0f} ms" for each in (50, 99, 100))
    print(f"2,000 in one room: {len(waits):,} moves, {spread}; the core {cpu / seconds:.0%} busy")
    print(f"{to_host / seconds / 1000:.1f} kB a second to the host")


async def wheel():
    with serving() as server:
        host, players = await fill_room(server, 300, mode="wheel", list="sayings", rounds=100, teams=6)
        by_id, times = {player.id: player for player in players}, []
        game = (await host.ask("next"))["room"]["game"]
        for _ in range(100):
            await asyncio.sleep(0.1)
            if not game["turn"]:
                game = (await host.ask("next"))["room"]["game"]
                continue
            mover, step = by_id[game["mover"]], game["step"] + 1
            others = [player for player in players if player is not mover]
            asked = mover.ask(**_turn_at(game))
            times.append(
                await _time_to_reach(others, asked, lambda push, step=step: push["game"]["step"] == step)
            )
            game = asked.result()["game"]
        spread = f"median {percentile(times, 50):.0f} ms, worst {max(times):.0f} ms"
        print(f"{len(times)} moves reached the last of 300 players in teams: {spread}")
        await each([host, *players], Player.leave)


def _turn_at(wheel):
    if wheel["must"] == "choose" and not wheel["only_vowels"]:
        return {"type": "spin"}
    letters = "aeiou" if wheel["only_vowels"] else "tnrshldcmgbfpwykvjxqz"
    return {
        "type": "guess",
        "letter": next(each for each in letters if each not in wheel["board"]["guessed"]),
    }


async def new_round():
    with serving() as server:
        began = perf_counter()
        host, players = await fill_room(server, RACERS + 1, list="animals", rounds=10)
        print(f"{RACERS:,} joined in {perf_counter() - began:.1f} s")
        deaf, times = players.pop(), []
        deaf.transport.pause_reading()
        for number in range(1, 11):
            await asyncio.sleep(1)  # as a class would look at the reveal
            times.append(
                await _time_to_reach(
                    players, host.ask("next"), lambda push, number=number: push["room"]["round"] == number
                )
            )
            await each(players, lambda player: player.ask("guess", letter="e"), at_once=RACERS)
            await host.ask("next")
        spread = f"median {percentile(times, 50):.0f} ms, worst {max(times):.0f} ms"
        print(f"a new round reached the last of {RACERS:,} players, with one more not reading: {spread}")
        await each([host, deaf, *players], Player.leave)


async def _time_to_reach(players, request, shows_it):
    """In milliseconds, from now. The request has just been sent."""
    waiting, everyone_has_it, began = set(players), asyncio.Event(), perf_counter()

    def note(player, push):
        if push.get("game") and shows_it(push):
            waiting.discard(player)
            if not waiting:
                everyone_has_it.set()

    for player in players:
        player.on_push = partial(note, player)
    await asyncio.gather(request, everyone_has_it.wait())
    return 1000 * (perf_counter() - began)
