"""A mark is the words that were right first time, and a finished game keeps its own record."""

import csv
import io
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.challenges import begin, set_homework, spell
from tests.support.lists import SPELLINGS, clued_list, known_lists
from tests.support.rooms import Party

pytestmark = pytest.mark.sqlite_only  # test_true_reports.py plays the same on PostgreSQL


@pytest.fixture
async def hall(start_hall):
    return await start_hall(lists=[clued_list(), *known_lists()])


@pytest.fixture
async def homework(hall, bots):
    return await set_homework(bots, hall, list="spellings", style="spell", hints=True, standings=True)


def marks(report):
    return [(row["name"], row["mark"], row["out_of"], row["rank"]) for row in report["rows"]]


async def test_the_mark_is_out_of_all_the_words_and_one_who_has_not_begun_has_none(hall, bots, homework):
    teacher, code = homework
    ana, ben, cem, _ = [await begin(bots, hall, code, name) for name in ("Ana", "Ben", "Cem", "Dee")]
    await spell(ana, {"Wednesday": "wednesday", "a lot": "alot", "colour": "color"})
    await ben.do("hint")
    await spell(ben)
    await cem.do("solve", word="oops")
    report = await teacher.do("challenge_report", code=code)
    assert marks(report) == [("Ben", 3, 4, 1), ("Ana", 1, 4, 2), ("Cem", 0, 4, 3), ("Dee", None, 4, 4)]
    assert [row["accuracy"] for row in report["rows"]] == [75, 25, 0, 0]
    assert ["oops"] in report["rows"][2]["entry"]["wrong"]
    lines = [line[:3] for line in csv.reader(io.StringIO(report["csv"].decode("utf-8-sig")))]
    assert lines[1:] == [["Ana", "1", "4"], ["Ben", "3", "4"], ["Cem", "0", "4"], ["Dee", "", "4"]]
    own = await ana.do("challenge", code=code)
    assert (own["mark"], [each["mark"] for each in own["scores"]]) == (1, [3, 1])


async def test_accepting_an_answer_marks_all_who_typed_it_again_and_can_be_undone(hall, bots, homework):
    teacher, code = homework
    ana, ben = [await begin(bots, hall, code, name) for name in ("Ana", "Ben")]
    await spell(ana, {"colour": "Color"})
    await spell(ben, {"colour": "culor"})
    before = await teacher.do("challenge_report", code=code)
    answer = {"code": code, "word": 2, "text": "color"}
    assert await ana.refusal("accept_answer", **answer) == "not_host"
    assert await teacher.refusal("accept_answer", **answer | {"word": 4}) == "not_now"
    await teacher.do("accept_answer", **answer)
    report, own = await teacher.do("challenge_report", code=code), await ana.do("challenge", code=code)
    assert marks(report) == [("Ana", 4, 4, 1), ("Ben", 3, 4, 2)]
    assert (report["words"][2]["accepted"], report["words"][2]["wrong"]) == (["color"], [["culor", 1]])
    assert (own["mark"], own["challenge"]["score"]) == (4, 520)
    await teacher.do("accept_answer", **answer, accept=False)
    assert (await teacher.do("challenge_report", code=code))["rows"] == before["rows"]
    for number in range(20):
        await teacher.do("accept_answer", **answer | {"text": f"try {number}"})
    assert await teacher.refusal("accept_answer", **answer) == "too_many"


async def test_the_hardest_words_that_are_set_are_those_shown_and_their_capitals_still_count(
    hall, bots, homework
):
    teacher, code = homework
    await spell(await begin(bots, hall, code), {"Wednesday": "wensday"})
    again = (await teacher.do("set_challenge", list=f"hardest-{code}", style="spell"))["challenge"]
    ben = await begin(bots, hall, again["code"], "Ben")
    await ben.do("solve", word="wednesday")
    assert (again["words"], ben.board["near"]) == (1, "capital")


async def test_a_files_date_is_that_of_the_named_zone_on_the_day_of_the_move(hall, bots, clock):
    clock.now = datetime(2030, 10, 27, 23, 30, tzinfo=ZoneInfo("Europe/Madrid")).timestamp()
    teacher, code = await set_homework(bots, hall)
    await (await begin(bots, hall, code)).do("guess", letter="z")
    report = await teacher.do("challenge_report", code=code, timezone="Europe/Madrid", utc_offset=120)
    assert b",2030-10-27" in report["csv"]


async def test_a_report_since_a_stamp_has_only_the_rows_that_changed(hall, bots, homework):
    teacher, code = homework
    ana, ben = [await begin(bots, hall, code, name) for name in ("Ana", "Ben")]
    first = await teacher.do("challenge_report", code=code, since=0)
    await spell(ben)
    second = await teacher.do("challenge_report", code=code, since=first["stamp"])
    assert (len(first["rows"]), marks(second), second["csv"]) == (2, [("Ben", 4, 4, 1)], b"")
    assert second["ranks"] == [[ben.game["entry"], 1], [ana.game["entry"], 2]]
    await teacher.do("remove_entries", code=code, entries=[ana.game["entry"]])
    third = await teacher.do("challenge_report", code=code, since=second["stamp"])
    assert (third["rows"], len(third["ranks"])) == ([], 1)


async def test_links_that_were_only_looked_at_are_listed_as_they_are_now(hall, bots, clock, homework):
    (teacher, code), ana = homework, await bots.guest(hall, "Ana")
    await teacher.do("adjust_challenge", code=code, due=clock.now + 50)
    assert [each["due"] for each in (await ana.do("challenges", opened=[code]))["opened"]] == [clock.now + 50]
    await teacher.do("delete_challenge", code=code)
    assert (await ana.do("challenges", opened=[code]))["opened"] == []


async def test_a_racer_is_told_their_mark_and_the_host_can_overrule_capitals(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"], list="spellings", rounds=4, style="spell", capitals=False)
    (ana,) = party.players
    for _ in SPELLINGS:
        await party.next()
        word = SPELLINGS[ana.board["clue"]]
        if word == "colour":
            await ana.do("solve", word="color")
        await ana.do("solve", word=word.lower())
        await party.reach("reveal")
    own = await ana.do("own_mark")
    assert (own["mark"], own["out_of"]) == (3, 4)


async def test_with_made_up_names_off_pupils_get_their_own_and_the_old_report_keeps_both(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "ana", "Shit"], generated_names=True, rounds=1)
    made_up = [each["name"] for each in party.host.room["grid"]]
    await party.next()
    await party.players[0].solve_board()
    await party.host.do("finish")
    await party.host.do("rematch", generated_names=False)
    assert [each["name"] for each in party.host.room["grid"]] == ["Ana", "ana 2", made_up[2]]
    row = (await party.host.do("report", race=1))["rows"][0]
    assert (row["name"], row["typed_name"]) == (made_up[0], "Ana")
    await party.host.do("finish")
    await party.host.do("rematch", generated_names=True)
    assert {"Ana", "ana 2"}.isdisjoint(each["name"] for each in party.host.room["grid"])


async def test_homework_tells_names_apart_by_the_same_rule_as_a_room(hall, bots, homework):
    teacher, code = homework
    for name in ("Lisa", "lisa", "Ian", "Lan"):
        await begin(bots, hall, code, name)
    rows = (await teacher.do("challenge_report", code=code))["rows"]
    assert {row["name"] for row in rows} == {"Lisa", "lisa 2", "Ian", "Lan"}


async def test_after_one_screen_the_host_has_a_team_in_a_team_game(hall, bots):
    host = await bots.guest(hall)
    await host.do("host", list="pets", rounds=1, mode="wheel", local=True, teams=2)
    await host.do("next")
    await host.do("finish")
    assert host.room["answer"]
    await host.do("rematch", mode="race", play=True)
    assert host.room["team"] == "team-1"
