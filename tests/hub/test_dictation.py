"""A test in a room."""

import pytest

from tests.support.lists import WORDS
from tests.support.rooms import Party, projector_for


async def give(party, **answers):
    """Each named pupil answers the present word, rightly or with the given text."""
    word = party.host.room["dictate"]["word"]
    for pupil in party.players:
        if (answer := answers.get(pupil.welcome["player"]["name"])) is not None:
            await pupil.do("solve", word=word if answer is True else answer)
    return word


async def go_back(party):
    room = (await party.host.do("next", back=True))["room"]
    await party.reach("round", room["round"])


async def test_the_teacher_sets_the_pace_goes_back_and_gets_the_marks_at_the_end(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cem"], purpose="test", rounds=9)
    ana, ben, _ = party.players
    assert (party.host.room["rounds"], party.host.room["mode"], ana.room["purpose"]) == (3, "race", "test")
    await party.next()
    assert await party.host.refusal("next", back=True) == "not_now"
    first = await give(party, Ana=True, Ben="oops", Cem="?")
    assert (ana.board["status"], await ana.refusal("solve", word="again")) == ("answered", "not_now")
    await party.next()
    second = await give(party, Ana=True)
    await go_back(party)
    assert (ben.board["status"], ben.game["answered"], party.host.room["finished"]) == ("open", "oops", 3)
    await give(party, Ben=True)
    await party.next()
    assert (ana.game["answered"], party.host.room["dictate"]["word"]) == (second, second)
    await party.next()
    third = await give(party, Ana="wrong", Ben=True)
    assert "mark" not in await ana.do("own_mark")
    await go_back(party)
    await party.host.do("finish")
    await party.reach("over")

    report = await party.host.do("report")
    assert [(row["name"], row["mark"], row["out_of"]) for row in report["rows"]] == [
        *(("Ana", 2, 3), ("Ben", 2, 3), ("Cem", 0, 3))
    ]
    assert ([each["word"] for each in report["words"]], report["purpose"]) == ([first, second, third], "test")
    own = await ana.do("own_mark")
    assert (own["mark"], [each["wrong"] for each in own["results"]]) == (2, [[], [], ["wrong"]])
    assert {(each["score"], each["solved"]) for each in ben.room["standings"]} == {(0, 0)}

    await party.host.do("rematch", mode="race", rounds=1)
    await party.next()
    assert (ana.room.get("purpose"), len(ana.board["cells"]) > 0, party.host.room["finished"]) == (
        None,
        True,
        0,
    )
    assert (await party.host.do("report", race=1))["rows"] == report["rows"]


@pytest.mark.sqlite_only
async def test_until_the_end_only_the_host_is_sent_a_word_and_nobody_a_verdict(hall, bots):
    seen = []
    for answer in (True, "wrong"):
        party = await Party.gather(bots, hall, ["Ana"], purpose="test", rounds=3)
        (ana,), projector = party.players, await projector_for(bots, hall, party.host)
        for _ in range(3):
            await party.next()
            await give(party, Ana=answer)
        await party.host.do("adjust", repeat=True)
        await projector.until(lambda projector=projector: projector.room["repeats"] == 1)
        await ana.until(lambda ana=ana: ana.room["repeats"] == 1)
        frames = projector.frames + (ana.frames[1:] if answer == "wrong" else [])
        assert not any(word.encode() in frame for word in WORDS["pets"] for frame in frames)
        shown = ana.board | {"id": ""}, ana.room["standings"][0] | {"id": ""}, ana.room["finished"]
        seen.append((shown, party.host.room["grid"][0] | {"id": ""}, await ana.do("own_mark")))
    assert seen[0] == seen[1]


@pytest.mark.sqlite_only
async def test_a_latecomers_mark_is_out_of_all_the_words_and_an_answer_outlasts_a_lost_link(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"], purpose="test", rounds=2)
    await party.next()
    await give(party, Ana=True)
    party.players = [await bots.resume(hall, party.players[0]), await bots.guest(hall, "Ben")]
    assert party.players[0].board["status"] == "answered"
    await party.players[1].do("join", code=party.code)
    await party.next()
    await give(party, Ana=True, Ben=True)
    await party.next()
    rows = (await party.host.do("report"))["rows"]
    assert [(row["mark"], row["out_of"]) for row in rows] == [(2, 2), (1, 2)]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("setting", [{"teams": 2}, {"play": True}, {"own_words": True}])
async def test_what_a_test_cannot_have_is_refused(hall, bots, setting):
    teacher = await bots.guest(hall)
    assert await teacher.refusal("host", list="pets", purpose="test", **setting) == "bad_message"


@pytest.mark.sqlite_only
async def test_a_rematch_of_a_test_that_was_cut_short_has_each_word_once(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"], purpose="test", rounds=3)
    for _ in range(8):
        await party.next()
        await party.host.do("finish")
        await party.host.do("rematch")
        words = [(await party.host.do("next"))["room"]["dictate"]["word"] for _ in range(3)]
        assert sorted(words) == sorted(WORDS["pets"])
        await party.host.do("finish")
        await party.host.do("rematch")
