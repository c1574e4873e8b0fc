"""Wheels, teams, the players' own words, reactions, and an evening under one code."""

import msgpack
import pytest

from tests.support.lists import ABSENT, secret_of
from tests.support.rooms import Party, projector_for, scores
from tests.support.wheels import play_wheel_round

pytestmark = pytest.mark.sqlite_only

OFFERS = {"Ana": ("lantern", "it glows"), "Ben": ("hot tea pot", None), "Cy": ("LANTERN", None)}


def pushes(bot, kind):
    return [frame for frame in map(msgpack.unpackb, bot.frames) if frame["type"] == kind]


async def own_words_party(bots, hall, offers):
    party = await Party.gather(bots, hall, offers, own_words=True, language="en", list=None, rounds=None)
    for bot, (word, clue) in zip(party.players, offers.values(), strict=True):
        await bot.do("offer_word", word="first thoughts")
        await bot.do("offer_word", word=word, clue=clue)
    return party


@pytest.mark.postgres_too
async def test_a_wheel_is_played_to_a_report_of_its_sides_and_keeps_its_word(hall, bots, logged):
    party = await Party.gather(bots, hall, mode="wheel", teams=2, team_names=["Owls"], rounds=1)
    (ana, ben), projector = party.players, await projector_for(bots, hall, party.host)
    await party.next()
    assert await ben.refusal("spin") == "not_your_turn"
    assert await ana.refusal("spin", step=ana.game["step"] - 1) == "not_now"
    word = secret_of("pets", len(ana.board["cells"]))
    assert not any(
        word.encode() in frame for bot in (ana, ben, party.host, projector) for frame in bot.frames
    )
    await play_wheel_round(party.players, word)
    await party.reach("reveal")
    await party.next()
    sides = {side["name"]: side["score"] for side in ana.game["sides"]}
    assert set(sides) == {"Owls", "Team 2"}
    assert max(sides.values()) >= 1000
    report = await party.host.do("report")
    assert (
        {row["name"]: row["score"] for row in report["rows"]}
        == sides
        == {name: score for name, score, _ in scores(ben.room)}
    )
    assert [(each["word"], each["solved"]) for each in report["words"]] == [(word, 1)]
    assert word not in repr(logged)
    assert sum(line["event"] == "wheel_moved" for line in logged) == ana.game["step"] - 1


async def test_a_ninth_needs_teams_and_a_latecomer_joins_the_smallest(hall, bots):
    party = await Party.gather(bots, hall, [f"P{n}" for n in range(5)], mode="wheel", computers=3)
    late = await bots.guest(hall, "Late")
    assert "With teams" in (await late.ask("join", code=party.code))["message"]
    await party.host.do("finish")
    await party.host.do("rematch", teams=2)
    await late.do("join", code=party.code)
    await party.host.until(lambda: party.host.room["players"] == 6)
    assert sorted(each["team"] for each in party.host.room["grid"]) == ["team-1"] * 3 + ["team-2"] * 3
    await party.host.do("set_teams", player=late.welcome["player"]["id"], team="team-1")
    await late.until(lambda: late.room["team"] == "team-1")
    shuffled = (await party.host.do("set_teams"))["room"]["grid"]
    assert sorted(each["team"] for each in shuffled) == ["team-1"] * 3 + ["team-2"] * 3


async def test_on_one_screen_the_host_moves_for_every_team_and_nobody_joins(hall, bots):
    host = await bots.guest(hall)
    await host.do("host", mode="wheel", list="pets", rounds=1, teams=3, local=True)
    assert await (await bots.guest(hall)).refusal("join", code=host.room["code"]) == "room_locked"
    await host.do("next")
    for turn in ("team-2", "team-3", "team-1"):
        game = (await host.do("solve", word="no"))["game"]
        assert (game["turn"], game["mover"]) == (turn, host.welcome["player"]["id"])


@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "wheel", "local": True},
        {"mode": "wheel", "teams": 8, "computers": 1},
        {"mode": "wheel", "own_words": True, "local": True, "teams": 2},
        {"teams": 1},
        {"list": None},
        {"rounds": None},
    ],
)
async def test_settings_that_cannot_be_are_refused(hall, bots, fields):
    host = await bots.guest(hall)
    assert await host.refusal("host", **{"list": "pets", "rounds": 1} | fields) == "bad_message"


async def test_a_team_scores_the_mean_of_its_members_and_rivals_show_no_letters(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cy"], teams=2)
    ana, ben, cy = party.players
    await party.next()
    word = secret_of("pets", len(ana.board["cells"]))
    for letter in (word[-1], ABSENT[0]):
        await ana.do("guess", letter=letter)
    await ben.until(lambda: ben.room["rivals"][0]["left"] == 5)
    assert ben.room["rivals"][0] == {
        "id": ana.welcome["player"]["id"],
        "name": "Ana",
        "status": "open",
        "opened": 1,
        "hidden": len(word) - 1,
        "left": 5,
        "cells": None,
        "missed": None,
    }
    await ana.solve_board()
    await ben.solve_board()
    await cy.fail_board()
    await party.reach("reveal")
    assert [(each["name"], each["score"], each["gain"]) for each in cy.room["teams"]] == [
        ("Team 2", 160, 160),
        ("Team 1", 75, 75),
    ]
    assert [(each["gain"], each["climb"]) for each in cy.room["standings"]] == [(160, 0), (150, -1), (0, -2)]
    assert [row["team"] for row in (await party.host.do("report"))["rows"]] == ["Team 2", "Team 1", "Team 1"]


@pytest.mark.postgres_too
async def test_each_sets_a_word_watches_the_others_and_scores_if_it_is_solved(hall, bots):
    party = await own_words_party(bots, hall, OFFERS)
    ana, ben, cy = party.players
    for _ in range(2):
        await party.next()
        assert len(" ".join(ben.board["keyboard"]).split()) == 26
        if len(ben.board["cells"]) == len("lantern"):
            assert not any(b"lantern" in frame.lower() for bot in (ben, party.host) for frame in bot.frames)
            assert (await cy.refusal("solve", word="lantern"), ben.board["clue"]) == ("not_now", "it glows")
            for letter in "nzq":
                await ben.do("guess", letter=letter)
            await ana.until(lambda: ana.room["rivals"][0]["missed"] == ["z", "q"])
            assert ana.room["rivals"][0]["cells"] == ["", "", "n", "", "", "", "n"]
            await ben.do("solve", word="lantern")
        else:
            await ana.fail_board()
            await cy.fail_board()
        await party.reach("reveal")
    await party.next()
    expected = [("Ben", 140, 1), ("Ana", 120, 2), ("Cy", 120, 2)]
    assert scores(ana.room) == expected
    assert [
        (row["name"], row["score"], row["rank"]) for row in (await party.host.do("report"))["rows"]
    ] == expected
    await party.host.do("rematch")
    assert (await party.host.ask("next"))["key"] == "roomError.twoOffers"


async def test_a_bad_offer_is_refused_and_a_skipped_word_is_never_shown_or_scored(hall, bots):
    party = await own_words_party(
        bots, hall, {"Ana": ("lantern", None), "Ben": ("candles", None), "Cy": ("pumpkin", None)}
    )
    ana = party.players[0]
    for word, clue, code in [
        ("1984", None, "bad_list"),
        ("кот", None, "not_in_alphabet"),
        ("cat", "shit", "bad_name"),
    ]:
        assert await ana.refusal("offer_word", word=word, clue=clue) == code
    await party.next()
    setter = next(each for each in party.players if each.board["answer"])
    word, (solver, other) = setter.board["answer"], [each for each in party.players if each is not setter]
    await solver.do("solve", word=word)
    await party.host.do("next", skip=True)
    await party.reach("reveal")
    assert not any(word.encode() in frame for bot in (other, party.host) for frame in bot.frames)
    assert ({score for _, score, _ in scores(other.room)}, (await party.host.do("report"))["words"]) == (
        {0},
        [],
    )


async def test_reactions_reach_the_others_are_limited_and_can_be_turned_off(hall, bots):
    party = await Party.gather(bots, hall)
    ana, ben = party.players
    replies = [await ana.ask("react", emoji="🎉") for _ in range(9)]
    assert replies[-1]["code"] == "slow_down"
    await ben.until(lambda: pushes(ben, "reaction"))
    assert (pushes(ben, "reaction")[0]["player"], pushes(ana, "reaction")) == (
        ana.welcome["player"]["id"],
        [],
    )
    assert await ben.refusal("react", emoji="hello") == "bad_message"
    await party.host.do("adjust", reactions=False)
    assert await ben.refusal("react", emoji="🎉") == "not_now"


async def test_a_large_rooms_reactions_are_gathered(hall, bots):
    party = await Party.gather(bots, hall, [f"P{n}" for n in range(13)])
    for bot in party.players:
        await bot.send(type="react", emoji="👏", seq=99)
    await party.host.until(lambda: sum(each["count"] for each in pushes(party.host, "reaction")) == 13)
    assert len(pushes(party.host, "reaction")) < 13


async def test_a_rematch_changes_game_list_and_settings_and_earlier_reports_stay(hall, bots):
    party = await Party.gather(bots, hall, rounds=1, name="Friday", misses=3)
    await party.next()
    for bot in party.players:
        await bot.solve_board()
    await party.host.do("finish")
    room = (await party.host.do("rematch", mode="wheel", list="colors", play=True))["room"]
    assert (room["mode"], room["title"], room["name"], room["players"]) == ("wheel", "Colors", "Friday", 3)
    await party.next()
    await party.host.do("solve", word=secret_of("colors", len(party.host.board["cells"])))
    await party.host.do("finish")
    await party.host.do("rematch", mode="race")
    await party.next()
    assert (party.host.board["list"], party.host.board["left"]) == ("colors", 3)
    for race, points in [(1, [130, 130]), (2, [1000, 0, 0])]:
        assert [row["score"] for row in (await party.host.do("report", race=race))["rows"]] == points


async def test_the_others_play_on_without_a_host_who_played_and_a_room_can_be_handed_over(hall, bots):
    party = await Party.gather(bots, hall, play=True)
    ana, ben = party.players
    assert await ana.refusal("next") == "not_host"
    await party.host.do("hand_over", player=ben.welcome["player"]["id"])
    assert await party.host.refusal("next") == "not_host"
    await ben.until(lambda: ben.room["projector"])
    await ben.do("leave")
    await ana.until(lambda: ana.room["leads"])
    assert (await ana.do("next"))["room"]["phase"] == "round"
    for request, fields in [("report", {}), ("adjust", {"locked": True}), ("kick", {"player": "1"})]:
        assert await ana.refusal(request, **fields) == "not_host"


@pytest.mark.postgres_too
async def test_a_removed_players_word_is_not_played_and_a_setter_is_not_absent(hall, bots):
    words = {"Ana": ("lantern", None), "Ben": ("pie", None), "Cy": ("otter", None)}
    party = await own_words_party(bots, hall, words)
    await party.next()
    (setter,) = party.host.room["own_words"]["setters"]
    removed, guesser = (bot for bot, name in zip(party.players, words, strict=True) if name != setter)
    await party.host.do("kick", player=removed.id)
    await guesser.do("solve", word=words[setter][0])
    for _ in range(3):
        await party.host.do("next")
    assert (party.host.room["phase"], party.host.room["rounds"]) == ("over", 2)
    rows = (await party.host.do("report"))["rows"]
    assert {row["name"]: row["own_words"] for row in rows}[setter] == [0]


async def test_any_player_resumes_a_wheel_that_paused_itself_but_not_one_that_the_host_paused(
    hall, bots, clock
):
    party = await Party.gather(bots, hall, mode="wheel", turn_seconds=2)
    await party.next()
    ben = party.players[1]
    assert await party.host.refusal("spin") == "not_your_turn"
    for _ in range(2):
        step = ben.game["step"]
        await clock.advance(2, hall)
        await ben.until(lambda step=step: ben.game["step"] > step)
    assert (ben.room["paused"], ben.room["idle"]) == (True, True)
    assert not (await ben.do("adjust", paused=False))["room"]["paused"]
    await party.host.do("adjust", paused=True)
    assert await ben.refusal("adjust", paused=False) == "not_host"


async def test_two_teams_cannot_share_a_name(hall, bots):
    host = await bots.guest(hall)
    assert (
        await host.refusal("host", list="pets", rounds=1, teams=2, team_names=["Owls", "owls"]) == "bad_name"
    )


@pytest.mark.parametrize("mode", ["race", "wheel"])
@pytest.mark.parametrize("phase", ["reveal", "over"])
async def test_one_who_joins_a_finished_game_is_sent_nothing_of_it(hall, bots, mode, phase):
    party = await Party.gather(bots, hall, mode=mode, rounds=1, teams=2, team_names=["Owls", "Larks"])
    await party.next()
    word = party.players[0].secret
    await party.players[0].solve_board()
    await party.host.do(*["finish"] if phase == "over" else ["next"] if mode == "race" else ["ping"])
    await party.reach(phase)
    await party.players[0].do("leave")
    late = await bots.guest(hall, "Zed")
    for bot in (late, party.players[0]):
        await bot.do("join", code=party.code)
    await late.until(lambda: late.room["players"] == 3)
    sent = b"".join(late.frames[1:])
    assert [each for each in ("Ana", "Ben", "Owls", word) if msgpack.packb(each) in sent] == []
    assert (late.room["standings"], party.players[0].room["standings"][0]["score"] > 0) == ([], True)


async def test_suggestions_reach_only_their_team_and_are_gathered(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cy", "Di"], mode="wheel", teams=2, turn_seconds=0)
    ana, ben, cy, _ = party.players
    await party.next()
    version = ana.room["version"]
    for bot in (ana, ben):
        await bot.do("ping")
        bot.pushes.clear()
    for letter in "bcdfghjklmnpqrst":
        await cy.do("suggest", letter=letter)
    await ana.until(lambda: ana.game["suggestions"] == {"t": 1})
    await ben.do("ping")
    assert (ben.pushes, ana.room["version"]) == ([], version)
    assert len(ana.pushes) < 16


async def test_a_pupil_lifts_a_pause_that_came_by_itself_but_not_the_hosts(hall, bots, clock):
    party = await Party.gather(bots, hall, mode="wheel", turn_seconds=1)
    ana = party.players[0]
    await party.next()
    for step in (ana.game["step"] + 1, ana.game["step"] + 2):
        await clock.advance(1.5, hall)
        await ana.until(lambda step=step: ana.game["step"] == step)
    assert ana.room["idle"]
    await party.host.do("adjust", paused=True)
    assert await ana.refusal("adjust", paused=False) == "not_host"
