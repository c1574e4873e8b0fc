"""A class's gradebook and a pupil's front page, after a year's work."""

import asyncio
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter

from tests.bench.bystander import in_sqlite, longest_wait
from tests.bench.crowd import Player, each, gather, serving
from tests.support.postgres import Postgres, sql

PUPILS, PIECES, WORDS, OTHER_CLASSES, TURNS = 35, 150, 20, 1000, 21
SPELLINGS = ["word" + "".join(end) for end in islice(product(ascii_lowercase, repeat=3), PIECES // 3 * WORDS)]
ROWS = "\n".join(f"{word}\t{number}\tWeek {number // WORDS}" for number, word in enumerate(SPELLINGS))
NAMES = [f"Pupil {number}" for number in range(PUPILS)]


async def classes():
    with serving() as server:
        await _measure("SQLite", server, partial(in_sqlite, server.data / "wordhall.db"))
    with Postgres(durable=True) as postgres:
        url = await postgres.new_database()
        with serving("--database", url) as server:
            await _measure("PostgreSQL", server, partial(sql, url))


async def _measure(backend, server, run_sql):
    teacher, group, pupils = await _play_a_year(server)
    (other,) = await gather([server], 1)
    requests = {
        "the gradebook": lambda: teacher.ask("gradebook", **{"class": group}),
        "the front page of one who never goes over their words": lambda: pupils[0].ask("home"),
        "the front page of one who has none left due": lambda: pupils[1].ask("home"),
    }
    for others in (0, OTHER_CLASSES):
        await _add_classes(server, run_sql, others)
        for chore in ("VACUUM ANALYZE", "CHECKPOINT") * (backend == "PostgreSQL"):
            await run_sql(chore)  # or it would catch up on all those rows in the middle
        for label, ask in requests.items():
            cpu, took = zip(*[await _cost(server, ask) for _ in range(TURNS)], strict=True)
            waited = max([await longest_wait(other, ask()) for _ in range(TURNS)])
            print(
                f"{backend}, {others} other classes, {label}: {1000 * median(cpu):.1f} ms of CPU "
                f"({1000 * cpu[0]:.1f} the first time), took {1000 * median(took):.1f} ms; "
                f"a move waited {1000 * waited:.0f} ms"
            )


async def _cost(server, ask):
    def cpu():
        threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    await asyncio.sleep(0.02)
    before, began = cpu(), perf_counter()
    await ask()
    took = perf_counter() - began
    await asyncio.sleep(0.01)
    return cpu() - before, took


async def _teacher(server, name):
    teacher = await Player().log_in(server, name)
    await teacher.ask("register", password="correct horse")
    return teacher


async def _play_a_year(server):
    """Each word is set three times, a quarter of first tries are wrong, and each week accepts an answer."""
    teacher, random = await _teacher(server, "Teacher"), Random(1)
    group = (await teacher.ask("create_class", name="Year 3", pupils=NAMES))["class"]
    own = (await teacher.ask("save_rows", rows=ROWS, title="Year", language="en"))["lists"][-1]["id"]
    pupils = [await Player().log_in(server, card=each["card"]) for each in group["pupils"]]

    async def spell(pupil, wrong, **start):
        game = (await pupil.ask("start", **start))["game"]
        for number in range(game["words"]):
            game = (await pupil.ask("advance"))["game"] if number else game
            if random.random() < wrong:
                await pupil.ask("solve", word="wordy")
            await pupil.ask("solve", word=SPELLINGS[int(game["board"]["clue"])])

    for piece in range(PIECES):
        terms = {"class": group["id"], "list": own, "units": [f"Week {piece // 3}"], "style": "spell"}
        code = (await teacher.ask("set_challenge", **terms))["challenge"]["code"]
        await each(pupils, partial(spell, wrong=0.25, mode="challenge", code=code))
        if piece % 3 == 0:
            await teacher.ask("accept_answer", code=code, word=0, text="wordy")
    while (await pupils[1].ask("home"))["words_due"]:
        await spell(pupils[1], 0, mode="review")
    return teacher, group["id"], pupils


async def _add_classes(server, run_sql, count):
    """Each has done one piece of work, whose outcomes are copies."""
    for number in range(count):
        if number % 50 == 0:
            teacher = await _teacher(server, f"Colleague {number}")
        group = (await teacher.ask("create_class", name="Other", pupils=NAMES))["class"]["id"]
        await teacher.ask("set_challenge", list="animals", count=WORDS, **{"class": group})
    await run_sql("""INSERT INTO attempts (challenge, player, name, status, moved_at)
        SELECT c.id, player, 'Other', 'current', 1 FROM players p
        JOIN challenges c ON owner = p.id JOIN pupils ON class = p.id WHERE p.name = 'Other'""")
    await run_sql("""INSERT INTO outcomes (sitting, entrant, word, moved_at, outcome, mark)
        SELECT s.id, CAST(a.id AS TEXT), word, 1, outcome, mark
        FROM attempts a JOIN sittings s USING (challenge),
        (SELECT * FROM outcomes WHERE sitting = 1 AND entrant = '1') AS model WHERE a.name = 'Other'""")
