"""A race's results are true: they count who was there, and finished races stand."""

import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from tests.support.rooms import Party, scores

pytestmark = pytest.mark.sqlite_only

DAY = 86_400


@pytest.fixture
async def party(hall, bots):
    return await Party.gather(bots, hall, ["Ana", "Ben"])


async def play_out(party, *solvers):
    """A whole race from its lobby, in which these solve every word and the others fail it."""
    await party.next()
    while party.host.room["phase"] == "round":
        for bot in party.players:
            await (bot.solve_board() if bot in solvers else bot.fail_board())
        await party.reach("reveal")
        await party.next()


async def rows(host, *keys, **fields):
    return [tuple(row[key] for key in keys) for row in (await host.do("report", **fields))["rows"]]


def cell_of(host, bot):
    return next(cell for cell in host.room["grid"] if cell["id"] == bot.id)


def line_of(host, bot):
    return next(line for line in host.room["standings"] if line["id"] == bot.id)


async def test_one_who_went_before_the_race_is_absent_and_makes_no_word_hard(hall, party, clock):
    host, (ana, ben) = party.host, party.players
    await party.players.pop().socket.close()
    await host.until(lambda: cell_of(host, ben)["away"])
    await clock.advance(16, hall)
    await play_out(party, ana)
    report = await host.do("report")
    assert await rows(host, "name", "played") == [("Ana", 2), ("Ben", 0)]
    assert (report["rows"][1]["attempts"], report["hardest"]) == ([None, None], [])
    assert [(word["players"], word["solved"]) for word in report["words"]] == [(1, 1)] * 2
    assert list(csv.DictReader(io.StringIO(report["csv"].decode("utf-8-sig"))))[1]["Right first time"] == ""
    assert (cell_of(host, ben)["absent"], cell_of(host, ben)["progress"]) == (True, "waiting")
    assert await host.refusal("rematch", words="missed") == "not_now"


async def test_one_who_is_there_and_lets_the_time_run_out_has_failed_the_word(hall, bots, clock):
    party = await Party.gather(bots, hall, ["Idle"], seconds=5)
    await party.next()
    await clock.advance(5, hall)
    await party.reach("reveal")
    assert await rows(party.host, "played", "accuracy", "attempts") == [(1, 0, [[False, 0, None]])]


@pytest.mark.parametrize("ending", ["finish", "next"])
async def test_a_round_cut_off_before_any_move_does_not_count(party, ending):
    await party.next()
    for bot in party.players:
        await bot.solve_board()
    await party.next()
    room = (await party.host.do(ending))["room"]
    assert (room["skipped"], [line["played"] for line in room["standings"]]) == (True, [1, 1])
    assert await rows(party.host, "accuracy", "played") == [(100, 1)] * 2
    assert len((await party.host.do("report"))["words"]) == 1


async def test_one_who_joins_in_a_reveal_has_missed_nothing_anywhere(hall, bots, party):
    host = party.host
    await party.next()
    for bot in party.players:
        await bot.solve_board()
    late = await bots.guest(hall, "Late")
    await late.do("join", code=party.code)
    await host.until(lambda: host.room["players"] == 3)
    assert (late.board, cell_of(host, late)["progress"], cell_of(host, late)["absent"]) == (
        None,
        "waiting",
        True,
    )
    party.players.append(late)
    await play_out(party, *party.players)
    assert (line_of(host, late)["solved"], line_of(host, late)["played"]) == (1, 1)
    assert (await rows(host, "name", "accuracy", "played"))[-1] == ("Late", 100, 1)


@pytest.mark.postgres_too
async def test_the_host_can_rename_and_remove_one_who_scored_and_left(party):
    host, (ana, _) = party.host, party.players
    await play_out(party, ana)
    await ana.do("leave")
    await host.until(
        lambda: host.room["former"] == [{"id": ana.id, "name": "Ana", "status": "left", "erased": False}]
    )
    assert scores((await host.do("rename", player=ana.id, name="Anna"))["room"])[0] == ("Anna", 320, 1)
    assert [name for name, *_ in scores((await host.do("kick", player=ana.id))["room"])] == ["Ben"]


async def test_a_finished_race_stands_when_its_winner_is_removed_unless_the_host_erases(party):
    host, (ana, ben) = party.host, party.players
    await play_out(party, ana)
    first = (await host.do("report"))["csv"]
    await host.do("rematch")
    await party.next()
    await ana.solve_board()
    await ben.do("guess", letter="z")
    await host.do("kick", player=ana.id)
    await host.do("finish")
    assert ((await host.do("report", race=1))["csv"], await rows(host, "name")) == (first, [("Ben",)])
    await host.do("kick", player=ana.id, erase=True)
    assert await rows(host, "name", race=1) == [("Ben",)]

    await host.do("readmit", player=ana.id)
    assert (await host.do("report", race=1))["csv"] == first
    await ana.do("join", code=party.code)
    assert scores(ana.room)[0] == ("Ana", 160, 1)


@pytest.mark.postgres_too
async def test_each_race_keeps_its_date_in_the_list_the_report_and_the_files(hall, party, clock):
    host, first_day = party.host, clock.now
    await play_out(party)
    clock.now += DAY
    await hall.hub.beat()
    await host.do("rematch")
    await play_out(party)
    dates = [{"race": 1 + days, "played_at": first_day + days * DAY, "mode": "race"} for days in (0, 1)]
    assert (await host.do("rooms"))["rooms"][0]["races"] == dates
    report = await host.do("report", race=1, xlsx=True, utc_offset=0)
    assert (report["race"], report["played_at"], report["races"]) == (1, first_day, dates)
    day = datetime.fromtimestamp(first_day, UTC).date()
    assert next(csv.DictReader(io.StringIO(report["csv"].decode())))["Date"] == day.isoformat()
    assert list(openpyxl.load_workbook(io.BytesIO(report["xlsx"])).active.values)[1][-1].date() == day


async def test_a_rematch_on_missed_words_takes_those_of_the_race_that_is_named(party):
    host, (ana, ben) = party.host, party.players
    await play_out(party, ana)
    missed = {word["word"] for word in (await host.do("report"))["words"]}
    await host.do("rematch")
    await play_out(party, ana, ben)
    assert await host.refusal("rematch", words="missed") == "not_now"
    await host.do("rematch", words="missed", race=1)
    await play_out(party)
    assert {word["word"] for word in (await host.do("report"))["words"]} == missed


async def test_the_workbook_has_the_figures_as_numbers_and_names_as_text(hall, bots):
    party = await Party.gather(bots, hall, ["=1+1", "Zoë"])
    await play_out(party, party.players[0])
    assert "xlsx" not in await party.host.do("report")
    sheet = openpyxl.load_workbook(io.BytesIO((await party.host.do("report", xlsx=True))["xlsx"])).active
    assert [row[:5] for row in sheet.values] == [
        ("Name", "Right first time", "Out of", "Percent", "Score"),
        ("=1+1", 2, 2, 100, 320),
        ("Zoë", 0, 2, 0, 0),
    ]
    assert sheet["A2"].data_type == "s"


@pytest.mark.postgres_too
async def test_only_the_hosts_report_says_who_is_behind_a_made_up_name(hall, bots):
    party = await Party.gather(bots, hall, ["Anastasia", "Benedikt"], generated_names=True)
    await play_out(party, party.players[0])
    assert await rows(party.host, "typed_name") == [("Anastasia",), ("Benedikt",)]
    assert b",2,2,100,Anastasia," in (await party.host.do("report"))["csv"]
    assert not any(b"Anastasia" in frame for frame in party.players[1].frames)


@pytest.mark.postgres_too
async def test_one_who_deletes_their_data_leaves_figures_but_no_name(hall, party):
    await play_out(party, party.players[0])
    await party.players[0].do("delete_me")
    assert await rows(party.host, "name", "score") == [("", 320), ("Ben", 0)]
    for table in ("players", "members", "entrants", "outcomes"):
        assert "Ana" not in repr(await hall.sql(f"SELECT * FROM {table}"))


async def test_one_who_joins_in_a_round_is_counted_only_if_they_move(hall, bots, party):
    await party.next()
    keen, idle = await bots.guest(hall, "Keen"), await bots.guest(hall, "Idle")
    for bot in (keen, idle):
        await bot.do("join", code=party.code)
    await keen.solve_board()
    await party.next()
    assert await rows(party.host, "name", "played") == [("Keen", 1), ("Ana", 1), ("Ben", 1), ("Idle", 0)]


async def test_a_round_that_only_a_removed_player_moved_in_stays_void_when_they_are_let_back(party):
    host, (ana, _) = party.host, party.players
    await party.next()
    await ana.solve_board()
    await host.do("kick", player=ana.id)
    await host.do("next")
    await host.do("readmit", player=ana.id)
    await ana.do("join", code=party.code)
    assert (line_of(ana, ana)["score"], line_of(ana, ana)["played"]) == (0, 0)


async def test_nobody_can_change_who_a_report_says_they_are_behind_a_made_up_name(hall, bots):
    party = await Party.gather(bots, hall, generated_names=True)
    ana, ben = party.players
    await play_out(party, ana)
    await ben.do("leave")
    await ben.do("join", code=party.code, name="Ana")
    assert await rows(party.host, "typed_name") == [("Ana",), ("Ben",)]


async def test_the_files_rank_nobody_while_all_have_nothing_and_take_any_name(hall, bots):
    party = await Party.gather(bots, hall, ["A\uffffb"])
    await play_out(party)
    sheet = openpyxl.load_workbook(io.BytesIO((await party.host.do("report", xlsx=True))["xlsx"])).active
    heads, row = sheet.values
    assert ("Rank" in heads, row[:3]) == (False, ("A\ufffdb", 0, 2))
