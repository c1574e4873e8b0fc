"""Practice teaches and ends, and a test tells nothing until it closes."""

import csv
import io

import pytest

from tests.support.challenges import begin, set_homework, spell
from tests.support.lists import SPELLINGS, clued_list, known_lists

DAY = 86_400


@pytest.fixture
async def hall(start_hall):
    return await start_hall(lists=[clued_list(), *known_lists()])


async def rows_of(teacher, code):
    return {row["name"]: row for row in (await teacher.do("challenge_report", code=code))["rows"]}


@pytest.mark.sqlite_only
async def test_a_device_is_sent_the_same_whether_a_tests_answers_are_right_or_wrong(hall, bots):
    teacher, _ = await set_homework(bots, hall)
    terms = {"list": "spellings", "count": 1, "purpose": "test", "standings": True, "hints": True}
    code = (await teacher.do("set_challenge", **terms))["challenge"]["code"]
    seen = []
    for name in ("Ana", "Ben", "Cem"):
        pupil = await begin(bots, hall, code, name)
        word = SPELLINGS[pupil.board["clue"]]
        assert (pupil.board["cells"], await pupil.refusal("hint")) == ([], "not_now")
        await pupil.do("solve", word={"Ana": word, "Ben": "x" * 900, "Cem": "?"}[name])
        assert (pupil.board["status"], pupil.game["status"], pupil.game["score"]) == ("answered", "over", 0)
        assert await pupil.refusal("start", mode="challenge", code=code, practice=True) == "not_now"
        replies = [await pupil.do("challenge", code=code), await pupil.do("challenges")]
        replies += [
            await pupil.do("start", mode="challenge", code=code),
            (await bots.resume(hall, pupil)).game,
        ]
        entry = pupil.game["entry"]
        seen.append(repr(replies).replace(f"entry-{entry}", "").replace(f"'entry': '{entry}'", ""))
        assert word not in seen[-1]
    assert seen[0] == seen[1] == seen[2]
    assert [row["mark"] for row in (await rows_of(teacher, code)).values()] == [1, 0, 0]


async def test_a_closed_test_gives_the_mark_and_the_answers_and_later_work_is_flagged(hall, bots, clock):
    teacher, code = await set_homework(bots, hall, list="spellings", purpose="test", due=clock.now + 60)
    ana = await begin(bots, hall, code)
    await spell(ana, {"a lot": "alot"})
    clock.now += 60
    details = await ana.do("challenge", code=code)
    assert (details["mark"], [each["wrong"] for each in details["results"]]) == (3, [[], ["alot"], [], []])
    assert (
        (await ana.do("start", mode="challenge", code=code))["game"]["score"]
        == details["challenge"]["score"]
        > 0
    )
    await ana.do("start", mode="challenge", code=code, practice=True)
    assert ana.game["study"] == [
        {"word": "a lot", "clue": "plenty", "picture": None, "audio": None, "say": None}
    ]

    clock.now += 60
    await teacher.do("adjust_challenge", code=code, due=0)
    await spell(await begin(bots, hall, code, "Ben"))
    rows = await rows_of(teacher, code)
    assert {name: row["entry"]["after_answers"] for name, row in rows.items()} == {"Ana": False, "Ben": True}
    assert b"after the answers were shown" in (await teacher.do("challenge_report", code=code))["csv"]


@pytest.mark.sqlite_only
async def test_a_test_that_would_have_to_send_its_words_is_refused(hall, bots):
    teacher = await bots.guest(hall)
    reply = await teacher.ask("set_challenge", list="pets", purpose="test")
    assert (reply["code"], "Give “cat” and any other such words a clue" in reply["message"]) == (
        "not_now",
        True,
    )
    assert await teacher.refusal("set_challenge", word="hotel", clue="Hotel", purpose="test") == "not_now"


async def test_practice_waits_while_a_test_is_begun_and_not_finished(hall, bots):
    teacher, test = await set_homework(bots, hall, list="spellings", purpose="test")
    practice = (await teacher.do("set_challenge", list="spellings", purpose="practice"))["challenge"]["code"]
    share = (await teacher.do("save_list", title="Own", data=b"one\ntwo"))["lists"][-1]["share"]
    starts = [{"mode": "challenge", "code": practice}]
    starts += [{"mode": mode, "list": share} for mode in ("practice", "hangman")]
    ana = await begin(bots, hall, test)
    assert [await ana.refusal("start", **each) for each in starts] == ["not_now"] * 3
    await spell(ana)
    assert [(await ana.ask("start", **each))["type"] for each in starts] == ["state"] * 3


async def test_only_homework_on_a_tests_own_words_waits_for_it(hall, bots):
    teacher, same = await set_homework(bots, hall, list="spellings", style="spell")
    other, test = [
        (await teacher.do("set_challenge", **terms))["challenge"]["code"]
        for terms in ({"list": "pets"}, {"list": "spellings", "purpose": "test"})
    ]
    await spell(ana := await begin(bots, hall, same))
    await ana.do("start", mode="challenge", code=test)
    assert (await ana.do("challenge", code=same))["results"] == []
    assert await ana.refusal("start", mode="challenge", code=same) == "not_now"
    await ana.do("start", mode="challenge", code=other)

    await ana.do("start", mode="challenge", code=test)
    await ana.do("solve", word="?")
    await teacher.do("adjust_challenge", code=test, due=1)
    assert len((await ana.do("challenge", code=same))["results"]) == 4
    assert [each["wrong"] for each in (await ana.do("challenge", code=test))["results"]] == [[]] * 4
    assert (await ana.do("start", mode="challenge", code=test, practice=True))["game"]["words"] == 4
    second = (await teacher.do("set_challenge", list="spellings", purpose="test"))["challenge"]["code"]
    await ana.do("start", mode="challenge", code=second)
    assert await ana.refusal("start", mode="challenge", code=test) == "not_now"


@pytest.mark.sqlite_only
async def test_closed_homework_gives_away_no_word_that_the_pupil_has_not_reached(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana = await begin(bots, hall, code)
    await teacher.do("adjust_challenge", code=code, due=1)
    assert (await ana.do("challenge", code=code))["results"] == []
    assert await ana.refusal("start", mode="challenge", code=code, practice=True) == "not_now"


async def test_practice_comes_round_until_it_is_right_and_the_teacher_sees_the_days(hall, bots, clock):
    teacher, code = await set_homework(bots, hall, list="spellings", purpose="practice", style="spell")
    ana = await begin(bots, hall, code)
    assert [each["word"] for each in ana.game["study"]] == [*SPELLINGS.values()]
    missed = SPELLINGS[ana.board["clue"]]
    await ana.do("solve", word="oops")
    assert (ana.board["answer"], ana.game["study"]) == (missed, None)
    met, boards = [], {ana.board["id"]}
    while ana.game["status"] != "over" and len(met) < 9:
        await ana.do("advance")
        met.append(SPELLINGS[ana.board["clue"]])
        boards.add(ana.board["id"])
        await ana.do("solve", word=met[-1])
    assert (len(met), met[-1], len(boards), ana.game["missed"]) == (4, missed, 5, 1)
    assert [
        word["word"] for word in (await teacher.do("challenge_report", code=code))["words"] if word["wrong"]
    ] == [missed]

    for days_later in (0, 2):
        clock.now += days_later * DAY
        await ana.do("quit")
        await ana.do("start", mode="challenge", code=code)
        await spell(ana)
    await ana.do("start", mode="challenge", code=code)
    assert (ana.game["index"], ana.game["status"]) == (1, "playing")
    report = await teacher.do("challenge_report", code=code)
    (row,) = report["rows"]
    assert (row["mark"], row["rank"], len(row["entry"]["days"])) == (None, None, 2)
    assert next(csv.DictReader(io.StringIO(report["csv"].decode("utf-8-sig"))))["Days practiced"] == "2"


async def test_a_lists_link_opens_as_its_owner_set_it_and_ends(hall, bots):
    teacher, ana = await bots.guest(hall, "Teacher"), await bots.guest(hall, "Ana")
    text = "\n".join(f"{word}\t{clue}" for clue, word in SPELLINGS.items())
    own = (await teacher.do("save_list", title="Week 1", data=text.encode()))["lists"][-1]
    await teacher.do("share_list", list=own["id"], style="spell", prompt="speak")
    changed = (await teacher.do("share_list", list=own["id"], copyable=True))["lists"][-1]
    assert (changed["style"], changed["prompt"], changed["copyable"]) == ("spell", "speak", True)
    await ana.do("start", mode="practice", list=own["share"])
    assert (ana.board["style"], len(ana.game["study"])) == ("spell", 4)
    await ana.do("solve", word="oops")
    ana = await bots.resume(hall, ana)
    await spell(ana)
    assert (ana.game["missed"], await ana.refusal("advance")) == (1, "not_now")


@pytest.mark.sqlite_only
async def test_practice_on_a_long_list_takes_ten_words_and_other_ones_next_time(hall, bots):
    ana, runs = await bots.guest(hall), []
    text = "\n".join(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
    own = (await ana.do("save_list", title="Long", data=text.encode()))["lists"][-1]["id"]
    await ana.do("share_list", list=own, style="spell")
    for _ in range(2):
        runs.append(
            {each["word"] for each in (await ana.do("start", mode="practice", list=own))["game"]["study"]}
        )
        for _ in range(10):
            await ana.do("solve", word=ana.board["spelling"]["word"])
            await ana.ask("advance")
        assert ana.game["status"] == "over"
    assert (len(runs[0]), len(runs[0] | runs[1])) == (10, 20)
