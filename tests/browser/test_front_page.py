"""The front page's ways in, and the daily's calendar."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.challenges import finish_daily, set_homework
from tests.support.web import get


@pytest.mark.parametrize("language", ["de", "fr"])  # whose sentences are the longest
async def test_the_smallest_phones_first_screen_reaches_the_code_box(hall, bots, page_of, language):
    sam = await page_of(hall, await bots.guest(hall), viewport=SMALL_PHONE, locale=language)
    await expect(sam.page.locator(".code-input")).to_be_in_viewport(ratio=1)


async def test_a_phones_first_screen_has_every_way_in_and_its_box_takes_any_code(hall, bots, page_of):
    _, code = await set_homework(bots, hall)
    sam = await page_of(hall, await bots.guest(hall), viewport={"width": 390, "height": 664})
    ways = [*map(sam.button, ("Begin the quest", "Play the daily", "Play with friends", "Go"))]
    for way in (*ways, sam.page.get_by_role("link", name="Teach")):
        await expect(way).to_be_in_viewport(ratio=1)
    await sam.check_screen()
    for typed, leads_to in (
        (code.lower(), "Go to the hall"),
        (f"{hall.url}/#/challenge/{code}", "Go to the hall"),
        ("CDFH JKMN PRTW", "No room or homework has that code."),
    ):
        await sam.page.goto(f"{hall.url}/#/")
        await sam.fill("Room, homework or card code", typed)
        await sam.press("Enter")
        await sam.sees(leads_to)
    await sam.answer("It is a card")
    await sam.sees("Switch player to use the card.")


async def test_an_earlier_daily_is_played_from_the_calendar_and_back_stays_on_the_site(
    hall, bots, clock, page_of
):
    bot = await bots.guest(hall)
    await bot.do("start", mode="daily")
    await finish_daily(bot, hall.sql)
    sam = await page_of(hall, bot)
    await sam.click("See the result")
    await sam.sees("You are the first to finish it.")
    await sam.page.go_back()
    await sam.follow("Record")
    await expect(sam.page.get_by_label("The daily").locator("dd")).to_have_text(["1", "1", "1"])
    await sam.follow("Calendar")
    await expect(sam.page.locator(".calendar .counted")).to_contain_text("480")
    await sam.check_screen()
    await sam.click("The month before")
    await sam.page.locator(".calendar button").first.click()
    await sam.sees("1 of 3")


async def test_the_site_has_a_manifest_with_icons_and_a_preview_at_its_public_address(start_hall):
    hall = await start_hall(public_url="https://words.example/hall")

    async def body_of(path):
        return (await asyncio.to_thread(get, hall, path)).body

    assert b'"og:image" content="https://words.example/hall/icons/512.png"' in await body_of("/")
    icons = json.loads(await body_of("/wordhall.webmanifest"))["icons"]
    assert [(await body_of(f"/{each['src']}"))[1:4] for each in icons] == [b"PNG"] * 2


async def test_a_menu_in_a_form_that_redraws_keeps_what_the_keyboard_chose(sam):
    await sam.go_to("Rooms")
    await sam.page.get_by_label("Language of the words").focus()
    await sam.press("ArrowDown")
    await expect(sam.page.get_by_label("Language of the words")).to_have_value("de")
