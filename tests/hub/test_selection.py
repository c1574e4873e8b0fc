"""Some units of some lists, either way round."""

import pytest

pytestmark = pytest.mark.sqlite_only

TERM = "\n".join(
    [
        "der Hund\tdog; hound\tTiere",
        "die Katze\tcat\tTiere",
        "Montag\tMonday\tTage",
        "grün\t\tFarben",
        "die Katze\tcat\tWiederholung",
        "laufen\tto run",
    ]
)


@pytest.fixture
async def teacher(hall, bots):
    teacher = await bots.guest(hall, "Teacher")
    teacher.term = await save(teacher, TERM, clue_language="en")
    return teacher


async def save(bot, rows, title="Term", language="de", **more):
    lists = (await bot.do("save_rows", rows=rows, title=title, language=language, **more))["lists"]
    return next(each for each in lists if each["title"] == title)


async def words_set(teacher, **terms):
    summary = (await teacher.do("set_challenge", **{"list": teacher.term["id"]} | terms))["challenge"]
    report = await teacher.do("challenge_report", code=summary["code"])
    return summary["title"], summary["language"], [each["word"] for each in report["words"]]


@pytest.mark.postgres_too
async def test_a_list_keeps_its_units(teacher):
    assert (teacher.term["units"], teacher.term["size"]) == (4, 6)
    assert (await teacher.do("open_list", list=teacher.term["id"]))["rows"] == TERM
    about = await teacher.do("describe_list", list=teacher.term["share"])
    assert [tuple(each.values()) for each in about["units"]] == [
        *(
            ("Tiere", 2, 2, 2),
            ("Tage", 1, 1, 1),
            ("Farben", 1, 0, 0),
            ("Wiederholung", 1, 1, 1),
            ("", 1, 1, 1),
        )
    ]
    assert about["clue_language"] == "en"


@pytest.mark.parametrize(
    "how", [{"format": "xlsx", "language": "fr"}, {"with_settings": True}, {"format": "text"}]
)
async def test_a_download_comes_back_with_its_units(teacher, how):
    data = (await teacher.do("export_list", list=teacher.term["id"], **how))["data"]
    preview = await teacher.do("preview_list", data=data, with_rows=True)
    assert (preview["rows"], preview["language"], preview["unsure"]) == (TERM, "de", False)


async def test_homework_takes_units_and_has_a_word_of_two_units_once(teacher):
    assert await words_set(teacher, units=["Tage", ""]) == ("Term · Tage", "de", ["Montag", "laufen"])
    assert (await words_set(teacher, units=["Wiederholung"]))[2] == ["die Katze"]
    assert await words_set(teacher) == ("Term", "de", ["der Hund", "die Katze", "Montag", "grün", "laufen"])


async def test_the_whole_list_says_whether_a_units_capitals_count(teacher):
    code = (await teacher.do("set_challenge", list=teacher.term["id"], units=["Tage"], style="spell"))[
        "challenge"
    ]["code"]
    await teacher.do("start", mode="challenge", code=code)
    assert (await teacher.do("solve", word="montag"))["game"]["board"]["near"] == "capital"


async def test_lists_of_one_language_are_played_together(teacher):
    other = await save(teacher, "eins\tone\tZahlen\nrot\tred\tFarben", "More")
    more = [{"list": other["id"], "units": ["Farben"]}]
    title, _, words = await words_set(teacher, units=["Farben"], more_lists=more)
    assert (title, words) == ("Term · Farben + More · Farben", ["grün", "rot"])
    assert (
        await teacher.refusal("set_challenge", list=other["id"], more_lists=[{"list": "pets"}]) == "bad_list"
    )


async def test_the_other_direction_has_its_own_keyboard_and_every_answer(teacher):
    assert await words_set(teacher, reverse=True) == (
        "Term (DE → EN)",
        "en",
        ["dog", "cat", "Monday", "to run"],
    )
    await teacher.do("start", mode="practice", list=teacher.term["share"], units=["Tiere"], reverse=True)
    await teacher.do("host", list=teacher.term["id"], units=["Tiere"], reverse=True, rounds=2, play=True)
    for _ in range(2):
        await teacher.do("next")
        assert (teacher.board["language"], teacher.board["keyboard"][0][:11]) == ("en", "q w e r t y")
        await teacher.do("solve", word={"der Hund": "hound", "die Katze": "cat"}[teacher.board["clue"]])
        assert teacher.board["status"] == "solved"
        await teacher.until(lambda: teacher.room["phase"] == "reveal")
    await teacher.do("next")
    await teacher.do("rematch", list=teacher.term["id"], units=["Tage"])
    await teacher.do("next")
    assert (teacher.room["title"], teacher.board["clue"]) == ("Term · Tage", "Monday")


async def test_what_cannot_be_selected_is_refused(teacher, hall, bots):
    term = teacher.term["id"]
    assert "Woche 9" in (await teacher.ask("set_challenge", list=term, units=["Woche 9"]))["message"]
    assert await teacher.refusal("set_challenge", list=term, units=["Farben"], reverse=True) == "bad_list"
    assert await teacher.refusal("host", list="pets", reverse=True, rounds=1) == "bad_list"
    stranger = await bots.guest(hall)
    for name in (term, teacher.term["share"]):
        assert (
            await stranger.refusal("set_challenge", list="pets", more_lists=[{"list": name}])
            == "unknown_list"
        )


async def test_a_preview_that_is_unsure_gives_each_reading_and_how_to_choose_it(teacher):
    data = b"river,4021\nforest,377\nvalley,1958"
    preview = await teacher.do("preview_list", data=data)
    assert (preview["unsure"], preview["note_keys"][0]["key"]) == (True, "doubt.layout")
    assert [each["entries"][0].get("clue") for each in preview["readings"]] == [None, "4021"]
    for reading in preview["readings"]:
        chosen = await teacher.do("preview_list", data=data, **reading["choices"])
        assert (chosen["unsure"], chosen["entries"]) == (False, reading["entries"])


async def test_a_long_title_is_refused_as_a_title(teacher):
    reply = await teacher.ask("rename_list", list=teacher.term["id"], title="x" * 61)
    assert reply["message"] == "A title needs 1 to 60 visible characters."
