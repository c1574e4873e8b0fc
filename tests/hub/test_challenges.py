"""A friend's word and homework, over the wire."""

import csv
import io

import pytest
from openpyxl import load_workbook

from tests.hub.test_wrong_clocks import run_for
from tests.support.challenges import begin, pet_on, play_pets, set_homework
from tests.support.rooms import Party
from wordhall.hub.background.deletion import DAY
from wordhall.hub.challenges import admission, owning


async def rows_of(teacher, code):
    return (await teacher.do("challenge_report", code=code))["rows"]


async def entry_of(teacher, code, name):
    return next(row["entry"]["id"] for row in await rows_of(teacher, code) if row["name"] == name)


async def test_homework_is_played_to_a_report_that_counts_hints_apart(hall, bots, logged):
    teacher, code = await set_homework(bots, hall, hints=True, title="=Week 1")
    ana, ben = await begin(bots, hall, code), await begin(bots, hall, code, "=Ben")
    helped = pet_on(ana)
    await ana.do("hint")
    await ana.do("solve", word="=Dog\0\n")
    assert (len(ana.board["guessed"]), ana.board["left"], ana.board["answer"]) == (1, 4, None)
    assert await ana.refusal("advance") == "not_now"
    await play_pets(ana)
    await play_pets(ben, failing=["rabbit"])
    assert [(bot.game["status"], bot.game["score"]) for bot in (ana, ben)] == [("over", 460), ("over", 320)]
    assert await ana.refusal("advance") == "not_now"
    assert await ana.refusal("challenge_report", code=code) == "not_host"

    report = await teacher.do("challenge_report", code=code, xlsx=True)
    totals = [
        (row["name"], row["score"], row["misses"], sum(row["entry"]["hints"])) for row in report["rows"]
    ]
    assert totals == [("Ana", 460, 1, 1), ("=Ben", 320, 6, 0)]
    words = {each["word"]: each for each in report["words"]}
    assert (words[helped]["wrong"], report["words"][report["hardest"][0]]["word"]) == (
        [["=dog", 1]],
        "rabbit",
    )
    first, second = csv.DictReader(io.StringIO(report["csv"].decode("utf-8-sig")))
    assert (first["Hints"], first["Wrong tries"], second["Name"]) == ("1", f"{helped}: =Dog", "'=Ben")
    assert load_workbook(io.BytesIO(report["xlsx"])).active["A3"].data_type == "s"
    assert not any(secret in repr(logged) for secret in (code, "rabbit", "Dog"))


async def test_leaving_deals_no_fresh_board_and_the_attempt_waits(hall, bots):
    _, code = await set_homework(bots, hall)
    ana = await begin(bots, hall, code)
    left = (await ana.do("guess", letter="z"))["game"]
    await ana.do("start", mode="hangman")
    other = await bots.resume(hall, ana)
    assert [each["code"] for each in (await other.do("challenges"))["waiting"]] == [code]
    assert (await other.do("start", mode="challenge", code=code.lower()))["game"] == left
    await play_pets(other)
    listing = await other.do("challenges")
    assert (listing["waiting"], [each["score"] for each in listing["played"]]) == ([], [470])
    assert (await other.do("start", mode="challenge", code=code))["game"]["status"] == "over"
    assert (await other.do("records"))["modes"] == {}


async def test_each_pupil_has_the_same_drawn_words_in_an_order_of_their_own(hall, bots):
    teacher, code = await set_homework(bots, hall, list="animals", count=6, misses=1)
    orders = []
    for name in ("Ana", "Ben", "Cy", "Dev", "Eli"):
        pupil, words = await begin(bots, hall, code, name), []
        for index in range(6):
            if index:
                await pupil.do("advance")
            words.append((await pupil.do("solve", word="zz"))["game"]["board"]["answer"])
        orders.append(tuple(words))
    assert (len(set(map(frozenset, orders))), len(set(orders)) > 1) == (1, True)
    assert await teacher.refusal("set_challenge", list="animals") == "too_many"


async def test_a_friends_word_is_in_no_frame_and_its_sender_sees_each_guess_in_order(hall, bots):
    ana, frames = await bots.guest(hall, "Ana"), []
    for word in ("jazz", "Echo"):
        code = (await ana.do("set_challenge", word=word, clue=f"{word} is heard"))["challenge"]["code"]
        ben = await begin(bots, hall, code, "Ben")
        assert (await ben.do("challenge", code=code))["challenge"]["owner"] == "Ana"
        assert not any(word.encode() in frame for frame in ben.frames)
        frames.append(ben.board | {"id": ""})
    assert frames[0] == frames[1]
    await ben.do("guess", letter="e")
    await ben.do("solve", word="envy")
    await ben.do("guess", letter="x")
    (row,) = await rows_of(ana, code)
    assert row["entry"]["trail"] == [["letter", "e", True], ["word", "envy", False], ["letter", "x", False]]
    assert await ben.refusal("hint") == "not_now"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "bad_message"),
        ({"word": "cat", "list": "pets"}, "bad_message"),
        ({"word": "123"}, "bad_list"),
        ({"word": "a" * 65}, "bad_list"),
        ({"word": "кот", "language": "en"}, "not_in_alphabet"),
        ({"word": "cat", "due": 5}, "not_now"),
        ({"list": "nowhere"}, "unknown_list"),
        ({"list": "pets", "title": "a\nb"}, "bad_name"),
    ],
)
async def test_a_challenge_that_cannot_be_set_is_refused_with_a_reason(hall, bots, fields, code):
    assert await (await bots.guest(hall)).refusal("set_challenge", **fields) == code


async def test_no_move_is_taken_after_the_due_time_which_its_owner_can_move(hall, bots, clock):
    teacher, code = await set_homework(bots, hall, due=clock.now + 2)
    ana, ben = await begin(bots, hall, code), await bots.guest(hall, "Ben")
    await clock.advance(2, hall)
    assert await ana.refusal("guess", letter="z") == "challenge_closed"
    assert await ben.refusal("start", mode="challenge", code=code) == "challenge_closed"
    assert (await ana.do("start", mode="challenge", code=code))["game"]["board"]["guessed"] == []
    assert await ana.refusal("adjust_challenge", code=code, due=0) == "not_host"
    await teacher.do("adjust_challenge", code=code, due=0)
    await ana.do("solve", word=pet_on(ana))
    assert (await teacher.do("adjust_challenge", code=code, due=1))["challenge"]["closed"]
    assert await ana.refusal("advance") == "challenge_closed"


async def test_practice_is_on_the_missed_words_and_changes_no_result(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana = await begin(bots, hall, code)
    assert await ana.refusal("start", mode="challenge", code=code, practice=True) == "not_now"
    await play_pets(ana, failing=["cat"])
    before = await rows_of(teacher, code)
    await ana.do("start", mode="challenge", code=code, practice=True)
    assert (ana.game["words"], pet_on(ana)) == (1, "cat")
    await play_pets(ana)
    await teacher.do("start", mode="challenge", code=code, practice=True)
    await play_pets(teacher)
    assert await rows_of(teacher, code) == before


async def test_namesakes_are_told_apart_and_entries_renamed_removed_or_given_another_attempt(hall, bots):
    teacher, code = await set_homework(bots, hall)
    sam, other, third = [await begin(bots, hall, code, name) for name in ("Sam", "sam", "Sam")]
    first, second, last = [await entry_of(teacher, code, name) for name in ("Sam", "sam 2", "Sam 3")]
    assert (
        await teacher.refusal("change_entry", code=code, entry=second, action="rename", name="SAM")
        == "bad_name"
    )
    assert await sam.refusal("change_entry", code=code, entry=first, action="retry") == "not_host"
    await teacher.do("change_entry", code=code, entry=second, action="rename", name="Sam B")
    await teacher.do("change_entry", code=code, entry=last, action="remove")
    assert await third.refusal("guess", letter="a") == "kicked"
    assert await third.refusal("start", mode="challenge", code=code) == "kicked"

    await sam.fail_board()
    await teacher.do("change_entry", code=code, entry=first, action="retry")
    assert await teacher.refusal("change_entry", code=code, entry=first, action="retry") == "not_now"
    assert await sam.refusal("advance") == "not_now"
    await sam.do("start", mode="challenge", code=code)
    await play_pets(sam)
    await other.do("guess", letter="z")
    shown = [(row["name"], row["entry"]["status"], row["score"]) for row in await rows_of(teacher, code)]
    assert shown == [("Sam", "finished", 480), ("Sam B", "playing", 0), ("Sam", "earlier", 0)]
    await teacher.do("change_entry", code=code, entry=first, action="remove")
    assert (await sam.do("challenge", code=code))["challenge"]["score"] == 480


async def test_players_see_each_others_scores_only_if_the_owner_allows(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana, ben = await begin(bots, hall, code), await begin(bots, hall, code, "Ben")
    await play_pets(ana)
    details = await ben.do("challenge", code=code)
    assert (details.get("scores"), details["results"], details["challenge"]["players"]) == (None, [], None)
    await teacher.do("adjust_challenge", code=code, standings=True)
    assert [(each["name"], each["score"]) for each in (await ben.do("challenge", code=code))["scores"]] == [
        ("Ana", 480)
    ]


async def test_the_hardest_words_make_a_new_challenge_or_a_race_for_the_owner_alone(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana = await begin(bots, hall, code)
    assert await teacher.refusal("set_challenge", list=f"hardest-{code}") == "not_now"
    await play_pets(ana, failing=["rabbit"])
    assert await ana.refusal("host", list=f"hardest-{code}", rounds=1) == "not_host"
    assert (await teacher.do("set_challenge", list=f"hardest-{code}"))["challenge"]["words"] == 1
    await teacher.do("host", list=f"hardest-{code}", rounds=1)
    await teacher.do("next")
    assert (await teacher.do("next"))["room"]["answer"] == "rabbit"


async def test_deleting_ones_data_leaves_a_nameless_row_and_takes_ones_challenges(hall, bots):
    teacher, code = await set_homework(bots, hall)
    ana, ben = await begin(bots, hall, code), await begin(bots, hall, code, "Ben")
    await ana.do("solve", word="my secret")
    await play_pets(ana)
    await ana.do("delete_me")
    report = await teacher.do("challenge_report", code=code)
    assert [(row["name"], row["score"]) for row in report["rows"]] == [("", 470), ("Ben", 0)]
    assert "my secret" not in repr([report, await hall.sql("SELECT * FROM attempts, outcomes")])
    await teacher.do("delete_me")
    assert await ben.refusal("guess", letter="a") == "unknown_challenge"
    assert [await hall.sql(f"SELECT 1 FROM {table}") for table in ("challenges", "attempts", "outcomes")] == [
        []
    ] * 3


async def test_a_challenge_and_its_guests_last_400_days_after_its_last_use(hall, bots, clock):
    async def kept_after(days):
        await run_for(hall, clock, days * DAY)
        await hall.hub.deletion.sweep()
        return (await hall.sql("SELECT (SELECT COUNT(*) FROM challenges), (SELECT COUNT(*) FROM players)"))[0]

    _, code = await set_homework(bots, hall)
    ana = await begin(bots, hall, code)
    assert await kept_after(399) == (1, 2)
    await ana.do("guess", letter="a")
    assert await kept_after(399) == (1, 2)
    assert await kept_after(2) == (0, 0)


async def test_the_caps_refuse_one_more_until_one_is_deleted(hall, bots, monkeypatch):
    monkeypatch.setattr(owning, "MOST_CHALLENGES", 1)
    monkeypatch.setattr(admission, "MOST_ATTEMPTS", 1)
    teacher, code = await set_homework(bots, hall)
    ana, ben = await begin(bots, hall, code), await bots.guest(hall, "Ben")
    await ana.do("guess", letter="z")
    assert await ben.refusal("start", mode="challenge", code=code) == "too_many"
    await ana.do("start", mode="challenge", code=code)
    assert await teacher.refusal("set_challenge", word="more") == "too_many"
    await teacher.do("delete_challenge", code=code)
    await teacher.do("set_challenge", word="more")
    assert await ben.refusal("start", mode="challenge", code=code) == "unknown_challenge"


async def test_a_spelling_race_has_only_words_with_clues_and_no_hints(hall, bots):
    host = await bots.guest(hall)
    assert await host.refusal("host", list="pets", rounds=1, style="spell") == "list_too_small"
    rows = "élève\tpupil\nchat"
    own = (await host.do("save_rows", title="Mots", language="fr", rows=rows))["lists"][-1]["id"]
    await host.do("host", list=own, rounds=2, style="spell")
    party = Party(host, [ana := await bots.guest(hall, "Ana")])
    await ana.do("join", code=party.code)
    for _ in range(2):
        await party.next()
        assert [await ana.refusal("guess", letter="e"), await ana.refusal("hint")] == ["not_now"] * 2
        assert (await ana.do("solve", word="eleve"))["game"]["board"]["near"] == "accent"
        await ana.do("solve", word="élève")
        await party.reach("reveal")
    assert ana.room["standings"][0]["score"] == 240
