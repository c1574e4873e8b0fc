"""Practice, a test and their marks, as pupils and their teacher see them."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.conftest import fixture
from tests.support.browser import SMALL_PHONE, VOICES
from tests.support.challenges import begin, finish_daily, set_homework, spell
from tests.support.lists import SPELLINGS, clued_list, known_lists
from tests.support.rooms import Party

# However slow the machine is, the page doesn't give up on its voices.
PATIENT = """(() => {
    const set = setTimeout;
    window.setTimeout = (call, ms, ...more) => set(call, ms === 3000 ? 60_000 : ms, ...more);
})()"""


@fixture
async def hall(start_hall, clock):
    clock.follow_real_time()
    return await start_hall(lists=[clued_list(), *known_lists()])


async def answer(pupil, wrong):
    await expect(pupil.page.locator(".solve input")).to_be_enabled()
    word = SPELLINGS[await pupil.page.locator(".clue").inner_text()]
    await pupil.solve(wrong.pop(word, word))


async def test_a_test_is_set_taken_closed_and_marked_with_an_accepted_answer(hall, bots, page_of, visit):
    teacher = await page_of(hall, await bots.guest(hall, "Ms Roy"), viewport=SMALL_PHONE)
    await teacher.go_to("Set homework")
    await teacher.page.get_by_label("Purpose").select_option("test")
    await teacher.page.get_by_label("Word list").select_option("spellings")
    await teacher.fill("Closes at", "2199-01-02T08:00")
    await teacher.add_password()
    await teacher.check_screen()
    await teacher.click("Set the test")
    link = await teacher.page.get_by_role("textbox", name="Link to send").input_value()

    ana, wrong = (
        await (await visit(link, viewport=SMALL_PHONE)).log_in("Ana"),
        {"colour": "color", "a lot": "alot"},
    )
    await ana.click("Begin")
    await ana.sees("Test · Due Jan 2, 2199")
    await ana.check_screen()
    for last in (False, False, False, True):
        await answer(ana, wrong)
        await (ana.sees("Your mark comes when the test closes") if last else ana.click("Next word"))

    await teacher.sees("2 of 4")
    await teacher.sees("Swipe sideways")
    await teacher.page.get_by_role("button", name="colour").first.click()
    await teacher.settled()
    await teacher.page.get_by_label("Accept this answer: color").check()
    await teacher.check_screen()
    await teacher.answer("Save")
    await teacher.sees("3 of 4")
    await teacher.click("Close it now")
    await teacher.answer("Close it now")
    await teacher.click("New homework on them")
    await teacher.sees("a lot")
    await expect(teacher.page.get_by_label("How many")).to_have_value("1")

    ana = await ana.new_tab(hall.url)
    await ana.follow("Open")
    await ana.click("See the result")
    await ana.sees("3 of 4 right first time")
    await expect(ana.page.locator(".word-result s")).to_have_text(["alot"])
    await ana.check_screen()


async def test_practice_shows_the_words_brings_a_missed_one_round_and_ends(hall, bots, page_of):
    teacher, code = await set_homework(bots, hall, list="spellings", purpose="practice", style="spell")
    ana, wrong = await page_of(hall, await begin(bots, hall, code)), {"Wednesday": "wednesday"}
    await expect(ana.page.locator(".study b")).to_have_text([*SPELLINGS.values()])
    await ana.check_screen()
    await ana.click("I'm ready")
    for _ in SPELLINGS:
        await answer(ana, wrong)
        await ana.click("Next word")
    await answer(ana, wrong)
    await ana.sees("3 of 4 right first time")
    await ana.click("Practice again")
    await ana.sees("Look at the words")
    page = await page_of(hall, teacher)
    await page.page.goto(f"{hall.url}/#/results/{code}")
    await expect(page.page.locator(".report tbody td").first).to_have_text("1")
    await page.check_screen()


@pytest.mark.parametrize(
    ("locale", "language", "chosen"),
    [("en-GB", "en", "Kate"), ("pt-PT", "pt", "Joana"), ("en-US", "fi", "Satu")],
)
async def test_a_word_waits_for_the_right_voice_and_is_spoken_at_a_tap(
    hall, bots, visit, locale, language, chosen
):
    _, code = await set_homework(
        bots, hall, list=None, word="radio", language=language, style="spell", prompt="speak"
    )
    ana = await visit(hall.url, locale=locale)
    await ana.page.add_init_script(path=VOICES)
    await ana.page.add_init_script(PATIENT)
    await ana.become(await begin(bots, hall, code))
    await ana.sees("Getting the voice ready")
    await expect(ana.page.get_by_text("radio")).to_have_count(0)
    voices = {"Bahh": "en-GB", "Alex": "en-US", "Kate": "en_GB", "Luciana": "pt-BR", "Joana": "pt-PT"}
    await ana.page.evaluate(f"loadVoices({json.dumps(voices | {'Rosa': 'fil-PH', 'Satu': 'fi-FI'})})")
    await ana.click("Hear the word")
    script = "The word is radio. Radio." if language == "en" else "radio. Radio."
    assert await ana.page.evaluate("spoken") == [[script, chosen]]


async def test_a_finished_game_hides_no_address_and_the_next_day_has_its_own_daily(
    start_hall, bots, page_of, clock
):
    hall = await start_hall()
    bot = await bots.guest(hall)
    await bot.do("start", mode="daily")
    await finish_daily(bot, hall.sql)
    clock.now += 86_400
    sam = await page_of(hall, bot)
    await sam.sees("Play the daily")
    await sam.page.goto(f"{hall.url}/#/results")
    await sam.sees("Set by you")

    party = await Party.gather(bots, hall, ["Ana"], mode="wheel", computers=1)
    await party.next()
    answer = (await party.host.do("finish"))["room"]["answer"]
    host = await page_of(hall, party.host)
    await host.sees(f"The last word was {answer}.")
    await host.page.goto(f"{hall.url}/#/results")
    await host.sees("Set by you")


async def test_the_owners_report_follows_the_pupils_and_shows_when_one_deleted_their_data(
    hall, bots, page_of
):
    teacher, code = await set_homework(bots, hall, list="spellings", style="spell")
    ana, ben = [await begin(bots, hall, code, name) for name in ("Ana", "Ben")]
    page = await page_of(hall, teacher)
    await page.page.goto(f"{hall.url}/#/results/{code}")
    rows = page.page.locator(".report tbody tr")
    await expect(rows).to_contain_text(["No move yet", "No move yet"])
    await spell(ben)
    await spell(ana, {"a lot": "alot"})
    await expect(rows.locator("td b")).to_have_text(["4 of 4", "3 of 4"])
    await ana.do("delete_me")
    await expect(rows.last.locator("th")).to_contain_text(":")
    await expect(page.page.get_by_text("Hardest words")).to_have_count(0)
