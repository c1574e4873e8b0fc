"""Six weeks of a class's life, against a simple model of the gradebook and of every ladder."""

from collections import defaultdict
from datetime import UTC, datetime
from random import Random

from tests.support.classes import Group
from tests.support.clock import SharedClock

HOUR, DAY = 3600, 86_400
MONDAY = datetime(2027, 1, 11, tzinfo=UTC).timestamp()
WORDS = "rain play night light phone graph knee know write wrong lamb comb rain light know ghost whale chief"
WEEKS = [WORDS.split()[start : start + 3] for start in range(0, 18, 3)]
BY_CLUE = {f"number {number}": word for number, word in enumerate(dict.fromkeys(WORDS.split()))}
CLUES = {word: clue for clue, word in BY_CLUE.items()}


class Model:
    def __init__(self):
        self.marks = defaultdict(dict)  # by pupil and code
        self.ladders = defaultdict(dict)  # by pupil and word: its step, its due day, and what was written

    def first_try(self, pupil, word, typed, day):
        step, due, wrong = self.ladders[pupil].get(word, (5, 0, []))
        if typed != word:
            self.ladders[pupil][word] = 0, day, [*dict.fromkeys([*wrong, typed])]
        elif step < 5 and day >= due:
            self.ladders[pupil][word] = step + 1, day + (1, 3, 7, 21, 9999)[step], wrong

    def due(self, pupil, day):
        return {word for word, (_, due, _) in self.ladders[pupil].items() if due <= day}

    def words(self, pupil):
        return {word: (step, wrong) for word, (step, _, wrong) in self.ladders[pupil].items() if step < 5}


async def play(bot, random, before=(), most=99):
    """To the end, or for so many words. Returns each word's first try."""
    tries = dict(before)
    for _ in range(20):
        if bot.game["status"] == "over" or len(tries) == most:
            return tries
        if bot.board["status"] != "open":
            await bot.do("advance")
        word = BY_CLUE[bot.board["clue"]]
        typed = word if word in tries or random.random() < 0.7 else word + random.choice("es")
        tries.setdefault(word, typed)
        await bot.do("solve", word=typed)
    raise AssertionError("it did not end")


async def test_a_six_week_term_matches_the_model(make_server, database_url, tmp_path, bots):
    clock, random, model = SharedClock(tmp_path / "clock"), Random(25), Model()
    clock.set(MONDAY - DAY)
    options = [
        "--timezone",
        "UTC",
        "--rate-limit",
        0,
        "--durability",
        "crash",
        *["--database", database_url] * bool(database_url),
    ]
    server = make_server(*options, prelude=clock.prelude).start()
    group = await Group.make(bots, server, ["Ana", "Ben", "Mia", "Mia"])
    rows = "\n".join(
        f"{word}\t{CLUES[word]}\tWeek {week}" for week, words in enumerate(WEEKS) for word in words
    )
    own = (await group.teacher.do("save_rows", rows=rows, title="Term", language="en"))["lists"][-1]["id"]
    term = []
    for week in range(6):
        monday = MONDAY + 7 * week * DAY
        common = {"list": own, "units": [f"Week {week}"], "due": monday + 4 * DAY + 18 * HOUR}
        opening = {"practice": 0, "homework": DAY, "test": 4 * DAY}
        term.append(
            {each: await group.set(**common, purpose=each, opens=monday + at) for each, at in opening.items()}
        )
    tablets, absent = [await group.tablet(), await group.tablet()], (group.ids[1], 1)

    async def lesson(day, place, code):
        """Pupils share the tablets, or use their cards. Each goes on at a tablet after one word."""
        pupil = await (
            group.tap(random.choice(tablets), place) if place % 2 == day % 2 else group.pupil(place)
        )
        home = await pupil.do("home")
        assert home["words_due"] == bool(model.due(pupil.id, day))
        if not code:
            if not home["words_due"] or place == 3:
                return {}
            assert (await pupil.do("start", mode="review"))["game"]["words"] == min(
                10, len(model.due(pupil.id, day))
            )
            tries = await play(pupil, random)
            assert tries.keys() <= model.due(pupil.id, day)
            return tries
        assert code in [each["code"] for each in home["waiting"]]
        await pupil.do("start", mode="challenge", code=code)
        tries = await play(pupil, random, most=1)
        if day == 18 and place == 2:
            server.restart()
            group.teacher = await bots.resume(server, group.teacher)
        pupil = await group.tap(random.choice(tablets), place)
        await pupil.do("start", mode="challenge", code=code)
        return await play(pupil, random, tries)

    for day in (day for day in range(42) if day % 7 < 5):
        week, purpose = day // 7, {0: "practice", 1: "homework", 4: "test"}.get(day % 7)
        clock.set(MONDAY + day * DAY + 9 * HOUR)
        if day == 9:
            await group.do("new_card", pupil=group.ids[0])
        if day == 15:
            await group.do("add_pupils", pupils=["Newcomer"])
        for place, id in enumerate(group.ids):
            if (id, week) != absent:
                tries = await lesson(day, place, term[week].get(purpose))
                for word, typed in tries.items():
                    model.first_try(id, word, typed, day)
                if purpose in ("homework", "test"):
                    model.marks[id][term[week][purpose]] = sum(word == typed for word, typed in tries.items())
        if purpose == "test":
            clock.set(clock.now + 10 * HOUR)
            codes = [each[purpose] for each in term[: week + 1] for purpose in ("homework", "test")]
            assert await group.marks() == [[model.marks[id].get(code) for code in codes] for id in group.ids]
            assert [await group.words(place) for place, _ in enumerate(group.ids)] == [
                *map(model.words, group.ids)
            ]
    assert {step for id in group.ids for step, _ in model.words(id).values()} == {0, 1, 2, 3, 4}
