"""Rooms and challenges are played at random, and each report must be what a simple model says."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random

import pytest

from tests.support.hall import running_hall
from tests.support.lists import SPELLINGS, clued_list
from tests.support.rooms import Party

NAMES = ["Ana", "Ben", "Cem", "Dee", "Eli"]
# What a player types at a word. RIGHT stands for the word.
RIGHT = "right"
PLANS = [[RIGHT], [RIGHT], ["ab", RIGHT], ["ab"], ["cd", "ab", RIGHT], ["ab", "cd", "ef"]]


@dataclass
class Game:
    """The model: who typed what at each word."""

    style: str
    words: list = field(default_factory=list)
    tries: dict = field(default_factory=dict)  # by name, and then by word
    accepted: set = field(default_factory=set)  # words at which "ab" is right
    teams: dict = field(default_factory=dict)  # by name and word

    def misses_before_solving(self, name, word):
        tries = self.tries[name].get(word, [])
        right = [
            at for at, text in enumerate(tries) if text == RIGHT or (text == "ab" and word in self.accepted)
        ]
        return right[0] if right else None

    def is_first_time(self, name, word):
        misses = self.misses_before_solving(name, word)
        return misses is not None and (misses == 0 or self.style == "letters")

    def mark(self, name):
        return sum(self.is_first_time(name, word) for word in self.words)

    def points(self, name, word):
        tries = self.tries[name][word]
        return 130 - 10 * tries.index(RIGHT) if RIGHT in tries else 0

    def team_score(self, team):
        rounds = [
            [self.points(n, w) for n in self.tries if self.teams.get((n, w)) == team] for w in self.words
        ]
        return sum(int(sum(points) / len(points) + 0.5) for points in rounds if points)

    def check(self, report, out_of):
        rows = [row for row in report["rows"] if row["entry"]["status"] != "earlier"]
        expected = {name: (self.mark(name) if own else None, out_of(own)) for name, own in self.tries.items()}
        assert {row["name"]: (row["mark"], row["out_of"]) for row in rows} == expected
        merits = [(-1 if row["mark"] is None else row["mark"], row["score"]) for row in rows]
        assert [row["rank"] for row in rows] == [1 + sum(other > own for other in merits) for own in merits]
        assert [
            (each["word"], each["players"], each["first_time"], each["solved"]) for each in report["words"]
        ] == [
            (
                word,
                sum(word in own for own in self.tries.values()),
                sum(self.is_first_time(name, word) for name in self.tries),
                sum(self.misses_before_solving(name, word) is not None for name in self.tries),
            )
            for word in self.words
        ]


class School:
    """A server that can be restarted under its bots."""

    def __init__(self, open_database, bots):
        self._open, self._bots, self._running = open_database, bots, AsyncExitStack()

    async def close(self):
        await self._running.aclose()

    async def restart(self, *bots):
        await self.close()
        self.hall = await self._running.enter_async_context(running_hall(await self._open(), [clued_list()]))
        for bot in bots:
            vars(bot).update(vars(await self._bots.resume(self.hall, bot)))


@pytest.fixture
async def school(open_database, bots, logged):
    school = School(open_database, bots)
    await school.restart()
    yield school
    await school.close()


async def follow_plan(bot, plan):
    word = SPELLINGS[bot.board["clue"]]
    for text in plan:
        await bot.do("solve", word=word if text == RIGHT else text)
    return word


@pytest.mark.parametrize("seed", range(3))
async def test_a_challenges_report_is_the_models(school, bots, seed):
    random, teacher = Random(seed), await bots.guest(school.hall, "Teacher")
    game = Game(["spell", "letters"][seed % 2], [*SPELLINGS.values()])
    set_it = await teacher.do("set_challenge", list="spellings", style=game.style, misses=3)
    code, pupils = set_it["challenge"]["code"], {name: await bots.guest(school.hall, name) for name in NAMES}
    for _ in range(40):
        name, chance = random.choice([*pupils]), random.random()
        pupil = pupils[name]
        entry = {
            "code": code,
            "entry": (await pupil.do("start", mode="challenge", code=code))["game"]["entry"],
        }
        own = game.tries.setdefault(name, {})
        if chance < 0.08:
            await teacher.do("change_entry", **entry, action="retry")
            own.clear()
        elif chance < 0.12 and len(pupils) > 2:
            await teacher.do("change_entry", **entry, action="remove")
            del pupils[name], game.tries[name]
        elif chance < 0.2:
            game.accepted ^= {word := random.choice(game.words)}
            accept = word in game.accepted
            await teacher.do(
                "accept_answer", code=code, word=game.words.index(word), text="AB", accept=accept
            )
        elif chance < 0.25:
            await school.restart(teacher, *pupils.values())
        elif pupil.game["status"] != "over":
            if pupil.board["status"] != "open":
                await pupil.do("advance")
            plan = [RIGHT] if pupil.board["left"] < 3 else random.choice(PLANS)
            own.setdefault(await follow_plan(pupil, plan), []).extend(plan)
        game.check(await teacher.do("challenge_report", code=code), lambda _: len(game.words))


@pytest.mark.parametrize("seed", range(3))
async def test_a_rooms_reports_are_the_models_and_a_finished_one_stays_as_it_is(school, bots, seed):
    random, finished = Random(seed), []
    options = {"list": "spellings", "rounds": 2, "misses": 3, "style": "spell", "teams": 2}
    party = await Party.gather(bots, school.hall, NAMES, **options)
    host, pupils = party.host, dict(zip(NAMES, party.players, strict=True))

    async def meddle(game=None):
        name, chance = random.choice([*pupils]), random.random()
        if chance < 0.3 and len(pupils) > 2:
            gone = pupils.pop(name)
            party.players.remove(gone)
            if chance < 0.1:
                await gone.do("leave")
            else:
                await host.do("kick", player=gone.id)
                if game:
                    game.tries.pop(name, None)
        elif chance < 0.6:
            await host.do("set_teams")
        elif chance < 0.75:
            await school.restart(host, *party.players)
        for race, report in enumerate(finished, start=1):
            assert await host.do("report", race=race) | {"seq": 0, "races": 0} == report

    for _ in range(4):
        game = Game(options["style"])
        for _ in range(options["rounds"]):
            await party.next()
            teams = {cell["name"]: cell["team"] for cell in host.room["grid"]}
            plans = {
                name: random.choice([[], *PLANS] if place else PLANS) for place, name in enumerate(pupils)
            }
            for name, plan in plans.items():
                word = await follow_plan(pupils[name], plan)
                game.tries.setdefault(name, {})[word], game.teams[name, word] = plan, teams[name]
            game.words.append(word)
            await host.ask("next", phase="round")
            await party.reach("reveal")
            await meddle(game)
        await party.next()
        if random.random() < 0.5:
            game.accepted.add(game.words[0])
            await host.do("accept_answer", code=party.code, word=0, text="ab")
        report = await host.do("report")
        game.check(report, len)
        scores = {team["id"]: game.team_score(team["id"]) for team in host.room["teams"]}
        assert {team["id"]: team["score"] for team in report["teams"]} == scores
        assert {team["id"]: team["score"] for team in host.room["teams"]} == scores
        finished.append(report | {"seq": 0, "races": 0})
        await meddle()
        options |= {"style": random.choice(["spell", "letters"]), "teams": random.choice([2, 3])}
        await host.do("rematch", **options)
        await party.reach("lobby")
