"""Each player's settings for reading and playing."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, SMALL_PHONE

SWITCHES = ["Lower-case letters", "Plain, widely spaced type", "Sound"]
MENUS = [
    *(("Keyboard", each) for each in ("AZERTY", "Alphabetical")),
    ("Hangman's picture", "Always lanterns"),
    *(("Colors", each) for each in ("Light", "Dark", "High contrast")),
]
COUNT_TONES = """window.tones = 0;
  window.OscillatorNode = class extends OscillatorNode { start(at) { tones++; super.start(at); } };"""


async def choose(sam, label, option=None):
    await sam.click("Language and comfort")
    await (
        sam.dialog.get_by_label(label).select_option(label=option) if option else sam.switch(label).check()
    )
    await sam.answer("Done")


async def play_hangman(sam):
    await sam.go_to("Hangman")
    await sam.page.get_by_label("Word list").select_option("pets")
    await sam.click("Play hangman")
    await sam.sees("7 guesses left")


async def rows_of(sam):
    return ["".join(row.split()) for row in await sam.page.locator(".key-row").all_inner_texts()]


@pytest.mark.parametrize("settings", [[(each, None) for each in SWITCHES], MENUS], ids=["switches", "menus"])
async def test_each_setting_leaves_the_page_accessible_and_on_a_small_phone(hall, visit, settings):
    sam = await (await visit(hall.url, viewport=SMALL_PHONE)).log_in()
    await play_hangman(sam)
    await sam.type("aeiz")
    await sam.sees("No Z.")
    for setting in settings:
        await choose(sam, *setting)
        await sam.check_screen()
        assert await sam.overflow("Height") == 0
    await sam.click("Language and comfort")
    await sam.check_screen()
    await sam.answer("Done")
    await sam.click("Leave")
    await sam.answer("Leave")
    await sam.go_home()
    await sam.page.set_viewport_size(PHONE)
    await sam.check_screen()


async def test_settings_take_effect_and_stay_with_their_player(hall, visit):
    sam = await (await visit(hall.url, color_scheme="dark")).log_in()
    await sam.page.add_init_script(COUNT_TONES)
    await play_hangman(sam)
    await expect(sam.page.locator(".game .lanterns")).to_have_count(0)
    for setting in [*((each,) for each in SWITCHES), MENUS[0], MENUS[2], ("Colors", "Light")]:
        await choose(sam, *setting)
    await sam.page.reload()
    await sam.click("z")
    await sam.sees("No z.")
    assert (await rows_of(sam))[0] == "azertyuiop"
    assert await sam.page.evaluate("tones") == 1
    await expect(sam.page.locator(".gallows")).to_have_count(0)
    await expect(sam.page.locator(".game .lantern.out")).to_have_count(1)
    await expect(sam.page.locator("body")).to_have_css("color", "rgb(38, 32, 64)")
    await expect(sam.page.locator("body")).to_have_css("letter-spacing", "0.64px")
    await choose(sam, "Keyboard", "Alphabetical")
    assert await rows_of(sam) == ["abcdefghi", "jklmnopqr", "stuvwxyz"]

    await sam.page.locator(".switch").click()
    await sam.log_in("Ana")
    await play_hangman(sam)
    await sam.click("Z")
    await sam.sees("No Z.")
    assert ((await rows_of(sam))[0], await sam.page.evaluate("tones")) == ("QWERTYUIOP", 1)
    await expect(sam.page.locator("body")).to_have_css("color", "rgb(247, 238, 220)")


async def test_another_layout_keeps_every_key_of_the_list(sam):
    await choose(sam, "Keyboard", "QWERTY")
    await sam.page.get_by_label("Language of the words").select_option("de")
    await sam.click("Begin the quest")
    await sam.open_door("Animals")
    await sam.sees("6 misses left")
    assert await rows_of(sam) == ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNMÄÖßÜ"]
