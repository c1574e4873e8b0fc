"""A class's work, its rooms, its gradebook, and each pupil's own words."""

import io

import openpyxl
import pytest

from tests.support.challenges import spell
from tests.support.classes import Group
from tests.support.lists import SPELLINGS, clued_list
from tests.support.voices import PNG, broken_voices

DAY = 86_400


async def work_on(pupil, code, wrong=()):
    await pupil.do("start", mode="challenge", code=code)
    await spell(pupil, wrong)


async def codes_waiting(pupil):
    waiting = [each["code"] for each in (await pupil.do("challenges"))["waiting"]]
    assert [each["code"] for each in (await pupil.do("home"))["waiting"]] == waiting
    return waiting


async def test_work_waits_for_those_it_is_set_for_from_when_it_opens_and_goes_on_anywhere(
    group, hall, bots, clock
):
    ana, ben, stranger = await group.pupil(), await group.pupil(1), await bots.guest(hall)
    anas, later = await group.set(pupils=[ana.id], standings=True), await group.set(opens=clock.now + DAY)
    await ben.until(lambda: {"type": "class_news"} in ben.pushes)
    assert (await codes_waiting(ana), await codes_waiting(ben)) == ([anas], [])
    for who, code, refusal in (
        (ben, anas, "not_in_class"),
        (stranger, later, "not_in_class"),
        (ana, later, "not_now"),
    ):
        assert await who.refusal("start", mode="challenge", code=code) == refusal
        assert await who.refusal("start", mode="challenge", code=code, practice=True) == refusal
        assert await who.refusal("challenge", code=code) == refusal
    await ana.do("start", mode="challenge", code=anas, name="Mummy")
    await ana.do("solve", word=SPELLINGS[ana.board["clue"]])
    await ana.do("quit")
    ana = await group.pupil()
    assert (await ana.do("start", mode="challenge", code=anas))["game"]["score"] == 130
    await spell(ana)
    assert "scores" not in await ana.do("challenge", code=anas)
    assert [row["name"] for row in (await group.teacher.do("challenge_report", code=anas))["rows"]] == ["Ana"]
    clock.now += DAY
    assert (await codes_waiting(ana), [each["code"] for each in (await ana.do("home"))["done"]]) == (
        [later],
        [anas],
    )
    assert await group.refusal("set_challenge", list="pets", pupils=[stranger.id]) == "not_in_class"
    assert (
        await group.refusal("set_challenge", list="pets", opens=clock.now + 9, due=clock.now + 5) == "not_now"
    )


@pytest.mark.sqlite_only
async def test_outside_their_class_a_pupil_has_a_made_up_name(group, hall, bots):
    ana, friend = await group.pupil(), await bots.guest(hall)
    code = (await friend.do("set_challenge", list="pets"))["challenge"]["code"]
    await ana.do("start", mode="challenge", code=code, name="Ana")
    await friend.do("challenge_report", code=code)
    await friend.do("challenge", code=(await ana.do("set_challenge", word="cat"))["challenge"]["code"])
    await ana.do("join", code=(await friend.do("host", list="pets", rounds=1))["room"]["code"], name="Ana")
    await friend.until(lambda: friend.room["players"])
    assert not any(b"Ana" in frame for frame in friend.frames)


async def test_a_classs_room_takes_its_pupils_alone_and_its_games_go_into_the_gradebook(hall, bots, clock):
    group = await Group.make(bots, hall, ["Mia", "Mia", "Cem"])
    teacher, pupils = group.teacher, [await group.pupil(place) for place in range(3)]
    code = (await group.do("host", list="spellings", rounds=3, style="spell", generated_names=True))["room"][
        "code"
    ]
    assert (await pupils[0].do("home"))["room"]["code"] == code
    assert await (await bots.guest(hall)).refusal("join", code=code) == "not_in_class"
    await pupils[0].do("join", code=code, name="Mummy")
    assert (await teacher.do("absent"))["names"] == ["Mia 🐼", "Cem"]
    for number in (1, 2, 3):
        word = SPELLINGS[(await teacher.do("next"))["room"]["game"]["board"]["clue"]]
        if number == 2:
            await pupils[1].do("join", code=code)
            await pupils[1].do("solve", word="oops")
            missed = word
        await pupils[0].until(lambda number=number: pupils[0].room["round"] == number)
        await pupils[0].do("solve", word=word)
        if number < 3:
            await teacher.ask("next", round=number, phase="round")
    book, report = await group.do("gradebook"), await teacher.do("report")
    assert [(row["marks"], row["out_of"]) for row in book["rows"]] == [([2], [2]), ([0], [1]), ([None], [0])]
    assert "Mia 🐼,0" in book["csv"].decode()
    assert [(row["name"], row["mark"]) for row in report["rows"]] == [("Mia 🦊", 2), ("Mia 🐼", 0)]
    assert (book["columns"][0]["purpose"], await group.words(1)) == ("race", {missed: (0, ["oops"])})
    await teacher.do("accept_answer", code=code, word=1, text="oops")
    assert (await group.marks(), await group.words(1)) == ([[2], [1], [None]], {})
    await teacher.do("finish")
    await teacher.do("kick", player=pupils[0].id, erase=True)
    assert (await group.marks(), (await pupils[2].do("home")).get("room")) == ([[None], [1], [None]], None)
    assert (await group.pupil(1)).room is None


async def test_a_test_in_a_room_counts_the_last_thing_typed_once_it_has_ended(group):
    ana, teacher = await group.pupil(), group.teacher
    practice = await group.set(list="pets", purpose="practice", count=1)
    await ana.do(
        "join", code=(await group.do("host", list=f"work-{practice}", purpose="test"))["room"]["code"]
    )
    word = (await teacher.do("next"))["room"]["dictate"]["word"]
    await ana.until(lambda: ana.room["round"])
    await ana.do("solve", word=word)
    assert (await ana.do("draft", word="x"))["room"]["finished"] == 0
    await ana.do("draft", word="xy")
    assert (await group.words(), (await ana.do("home"))["words_due"]) == ({}, 0)
    await teacher.do("finish")
    assert (await group.words(), await group.marks()) == ({word: (0, ["xy"])}, [[0], [None], [None]])
    await ana.do("leave")
    assert (await ana.do("start", mode="review"))["game"]["board"]["spelling"]["prompt"] == "speak"


async def test_a_blank_in_a_rooms_test_is_a_miss_and_the_game_can_be_taken_out(group):
    ana, ben, teacher = await group.pupil(), await group.pupil(1), group.teacher
    code = (await group.do("host", list="pets", rounds=2, purpose="test"))["room"]["code"]
    await ana.do("join", code=code)
    blank = (await teacher.do("next"))["room"]["dictate"]["word"]
    word = (await teacher.do("next"))["room"]["dictate"]["word"]
    await ben.do("join", code=code)
    await ben.do("solve", word=word)
    await teacher.do("next", back=True)
    await teacher.do("next")
    await ana.poll("ping", lambda _: ana.room["version"] == teacher.room["version"])
    await ana.do("solve", word=word)
    await teacher.do("finish")
    assert (await group.words(), await group.marks()) == ({blank: (0, [])}, [[1], [1], [None]])
    (game,) = (await group.do("week"))["games"]
    assert (game["progress"]["finished"], game["progress"]["not_begun"]) == (2, group.ids[2:])
    assert await ana.refusal("mark_game", code=code, race=1, marked=False) == "not_host"
    for marked, columns in ((False, 0), (True, 1)):
        await teacher.do("mark_game", code=code, race=1, marked=marked)
        assert len((await group.do("gradebook"))["columns"]) == columns


async def test_the_gradebook_follows_accepted_answers_other_attempts_and_undoing(group, clock):
    ana, ben, teacher = await group.pupil(), await group.pupil(1), group.teacher
    homework, _ = await group.set(title="=Week 1"), await group.set(purpose="practice")
    test, _ = await group.set(purpose="test", due=clock.now + DAY), await group.set(opens=clock.now + 9 * DAY)
    await work_on(ana, homework, {"colour": "color", "because": "becos"})
    await ben.do("start", mode="challenge", code=homework)
    await work_on(ana, test, {"colour": "color"})
    assert await group.marks() == [[2, 3], [None, None], [None, None]]
    await teacher.do("accept_answer", code=homework, word=2, text="color")
    await ben.do("solve", word=SPELLINGS[ben.board["clue"]])
    book = await group.do("gradebook", xlsx=True)
    assert [(each["code"], each["purpose"], each["out_of"]) for each in book["columns"]] == [
        (homework, "homework", 4),
        (test, "test", 4),
    ]
    assert [row["unfinished"] for row in book["rows"]] == [[], [0], []]
    marks, shares = openpyxl.load_workbook(io.BytesIO(book["xlsx"]))
    assert [*marks.values][1:] == [("Ana", 3, 3), ("Ben", 1, None), ("Cem", None, None)]
    assert (marks["B1"].data_type, marks["B1"].value[:7], shares["B2"].value) == ("s", "=Week 1", 75)

    async def change_latest(action):
        entry = (await ana.do("challenge", code=homework))["challenge"]["entry"]
        await teacher.do("change_entry", code=homework, entry=entry, action=action)
        return (await group.marks())[0][0], await group.words()

    assert await change_latest("retry") == (None, {"because": (0, ["becos"])})
    await work_on(ana, homework, {"a lot": "alot"})
    assert await group.words() == {"a lot": (0, ["alot"]), "because": (1, ["becos"])}
    assert await change_latest("undo") == (3, {"because": (0, ["becos"])})
    assert await change_latest("undo") == (None, {})
    await work_on(ana, homework)
    assert (await group.marks())[0] == [4, 3]


async def test_the_week_says_who_has_not_begun_who_is_stuck_and_what_is_hard(group, clock):
    ana, ben = await group.pupil(), await group.pupil(1)
    homework, test = await group.set(), await group.set(purpose="test", due=clock.now + DAY)
    await work_on(ana, homework, {"colour": "color"})
    await work_on(ben, homework, {"colour": "culer", "because": "becos", "a lot": "alot"})
    await work_on(ana, test, {"Wednesday": "Wensday"})
    week = await group.do("week")
    assert week["work"][0]["progress"] == {
        "pupils": 3,
        "finished": 2,
        "not_begun": group.ids[2:],
        "stuck": [{"id": ben.id, "right": 1, "tried": 4}],
    }
    assert [(each["word"], each["missed"], each["tried"]) for each in week["hardest"]] == [
        ("colour", 2, 2),
        ("a lot", 1, 2),
        ("because", 1, 2),
    ]
    room = (await group.do("host", list=f"week-{group.id}", rounds=3, style="spell"))["room"]
    assert (room["title_key"], (await group.do("week"))["room"]["code"]) == ("builtIn.hardest", room["code"])
    clock.now += 15 * DAY
    assert [each["progress"] for each in (await group.do("week"))["work"]] == [None, None]


async def test_a_newcomer_has_missed_only_what_was_still_open_and_work_in_hand_has_no_percentage(
    group, clock
):
    first = group.ids
    await group.set(due=clock.now + 1)
    still_open = await group.set()
    clock.now += 2
    await group.do("add_pupils", pupils=["Late"])
    await group.do("change_pupil", pupil=first[0], tiles=True)
    assert [each["progress"]["not_begun"] for each in (await group.do("week"))["work"]] == [first, group.ids]
    ana = await group.pupil()
    await ana.do("start", mode="challenge", code=still_open)
    await ana.do("solve", word=SPELLINGS[ana.board["clue"]])
    book = await group.do("gradebook", xlsx=True)
    assert [each["pupils"] for each in book["columns"]] == [first, []]
    sheets = openpyxl.load_workbook(io.BytesIO(book["xlsx"]))
    assert [[*sheet.values][1] for sheet in sheets] == [("Ana", None, 1), ("Ana", None, None)]


async def test_a_word_climbs_its_ladder_only_on_the_days_when_it_is_due(group, clock):
    ana = await group.pupil()
    assert await ana.refusal("start", mode="review") == "not_now"
    await work_on(ana, await group.set(purpose="practice"), {"colour": "color"})
    for step, rest in enumerate((1, 3, 7, 21, 400)):
        assert (await group.words(), (await ana.do("home"))["words_due"]) == (
            {"colour": (step, ["color"])},
            1,
        )
        game = (await ana.do("start", mode="review"))["game"]
        assert (game["mode"], game["words"], game["study"]) == ("challenge", 1, None)
        await spell(ana)
        clock.now += (rest - 1) * DAY
        assert ((await ana.do("home"))["words_due"], await ana.refusal("start", mode="review")) == (
            0,
            "not_now",
        )
        clock.now += DAY
    assert (await group.words(), (await group.do("pupil", pupil=ana.id))["known"]) == ({}, 1)
    await ana.do("start", mode="practice", list=await spelling_link(group, "Colour\ta hue"))
    await ana.do("solve", word="kolor")
    assert await group.words() == {"Colour": (0, ["color", "kolor"])}


async def spelling_link(group, rows):
    own = next(
        each
        for each in (await group.teacher.do("save_rows", rows=rows, title="Own", language="en"))["lists"]
        if each["share"]
    )
    await group.teacher.do("share_list", list=own["id"], style="spell")
    return own["share"]


@pytest.mark.sqlite_only
async def test_a_test_tells_my_words_nothing_until_it_closes(group, clock):
    ana = await group.pupil()
    await work_on(ana, await group.set(), {"because": "becos"})
    test = await group.set(purpose="test", due=clock.now + 60)
    await ana.do("start", mode="challenge", code=test)
    await ana.do("solve", word=SPELLINGS[ana.board["clue"]].replace("colour", "color"))
    assert await ana.refusal("start", mode="review") == "not_now"
    await spell(ana, {"colour": "color"})
    assert (await group.words(), (await ana.do("home"))["words_due"]) == ({"because": (0, ["becos"])}, 1)
    clock.now += 60
    assert await group.words() == {"because": (1, ["becos"]), "colour": (0, ["color"])}


@pytest.mark.sqlite_only
async def test_letter_tiles_are_for_one_pupil_and_only_in_practice(group):
    await group.do("change_pupil", pupil=group.ids[0], tiles=True)
    ana, ben, practice = await group.pupil(), await group.pupil(1), await group.set(purpose="practice")
    await ana.do("start", mode="challenge", code=practice)
    tiles, word = ana.board["spelling"]["tiles"], SPELLINGS[ana.board["clue"]]
    assert (sorted(tiles), "".join(tiles) == word) == (sorted(word), False)
    for pupil, code in ((ben, practice), (ana, await group.set())):
        assert (await pupil.do("start", mode="challenge", code=code))["game"]["board"]["spelling"][
            "tiles"
        ] is None


@pytest.mark.sqlite_only
async def test_my_words_has_a_clip_of_its_own_and_does_without_a_picture_that_is_gone(
    start_hall, bots, tmp_path
):
    group = await Group.make(bots, await start_hall(lists=[clued_list()], voices=broken_voices(tmp_path)))
    ana, teacher = await group.pupil(), group.teacher
    picture = (await teacher.do("add_picture", data=PNG))["path"]
    await ana.do("start", mode="practice", list=await spelling_link(group, f"cat\t\t\t{picture}"))
    await ana.do("solve", word="kat")
    assert (await ana.do("start", mode="review"))["game"]["board"]["picture"] == picture
    teacher = await bots.resume(group.server, teacher)
    await teacher.do("delete_list", list=teacher.welcome["lists"][-1]["id"])
    board = (await ana.do("start", mode="review"))["game"]["board"]
    assert (board["picture"], board["spelling"]["word"], board["spelling"]["audio"][:7]) == (
        None,
        None,
        "/media/",
    )
