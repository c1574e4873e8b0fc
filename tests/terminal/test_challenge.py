import asyncio

import pytest

from tests.support.challenges import daily_words, set_homework
from tests.support.process import sentence_of, wordhall
from tests.terminal.transcripts import transcript

pytestmark = pytest.mark.sqlite_only


async def test_the_daily_ends_on_its_score_and_its_text_to_share(hall, bots):
    day = (await (await bots.guest(hall)).do("start", mode="daily", language="de"))["game"]["day"]
    typed = ["!zz", *(f"!{word}" for word in await daily_words(hall.sql, day, "de"))]
    text = await asyncio.to_thread(transcript, "daily", "--server", hall.url, "--language", "de", typed=typed)
    assert all(f" of 3: {category}\n" in text for category in ("Tiere", "Länder"))
    assert f"Wordhall {day} · 470\n🌑🏮✨\n🏮✨\n🏮✨\n" in text


async def test_a_link_is_played_under_a_name_with_spelling_and_a_hint(hall, bots):
    teacher = await bots.guest(hall, "Teacher")
    reply = await teacher.do("set_challenge", word="élève", language="fr", style="spell", hints=True)
    link = f"{hall.url}/#/challenge/{reply['challenge']['code']}/Teacher"
    text = await asyncio.to_thread(transcript, link, typed=["Ana", "", "hint", "eleve", "élève"])
    assert "cover it: élève" in text
    assert "Not quite: [e]l[e]ve. An accent is wrong." in text
    assert "Score: 110" in text
    (row,) = (await teacher.do("challenge_report", code=reply["challenge"]["code"]))["rows"]
    assert (row["name"], row["misses"], row["entry"]["hints"]) == ("Ana", 1, [1])


async def test_a_closed_challenge_gets_a_sentence(hall, bots):
    teacher, code = await set_homework(bots, hall)
    await teacher.do("adjust_challenge", code=code, due=1)
    result = await asyncio.to_thread(wordhall, "play", f"{hall.url}/#/challenge/{code}", "--name", "Ana")
    assert "This challenge is closed." in sentence_of(result)


async def test_the_same_link_and_name_go_on_where_the_last_command_stopped(hall, bots):
    teacher, code = await set_homework(bots, hall)
    link = f"{hall.url}/#/challenge/{code}"
    for name, typed in [("Ana", "z"), ("Ben", "quit"), ("ana", "x")]:
        text = await asyncio.to_thread(transcript, link, "--name", name, typed=[typed])
    assert "Missed: Z X" in text
    assert [row["name"] for row in (await teacher.do("challenge_report", code=code))["rows"]] == [
        "Ana",
        "Ben",
    ]
    await hall.sql("DELETE FROM tokens")
    assert "Misses left: 6" in await asyncio.to_thread(transcript, link, "--name", "Ana", typed=[])


async def test_a_test_tells_nothing_until_it_closes_and_practice_shows_its_words_first(hall, bots):
    teacher, terms = await bots.guest(hall), {"word": "a lot", "clue": "plenty", "style": "spell"}
    test, practice = [
        (await teacher.do("set_challenge", **terms, purpose=each))["challenge"]["code"]
        for each in ("test", "practice")
    ]

    def play(code, *typed):
        return asyncio.to_thread(transcript, f"{hall.url}/#/challenge/{code}", "--name", "Ana", typed=typed)

    text = await play(test, "alot")
    assert ("Handed in." in text, "a lot" in text) == (True, False)
    await teacher.do("adjust_challenge", code=test, due=1)
    assert " wrong  a lot (you typed: alot)" in await play(test)
    text = await play(practice, "", "alot", "a lot")
    assert " a lot  plenty\n" in text
    assert text.count("Word 1 of 1") == 2
    assert "Practice done." in text
