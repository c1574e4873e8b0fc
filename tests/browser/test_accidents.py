"""A double tap, a late key or a stalled link costs nothing, and what waits looks as if it waits."""

import pytest
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.rooms import Party


@pytest.fixture
def playing(server, bots, page_of):
    """Opens the page in a game that a bot has begun."""

    async def playing(mode="hangman", viewport=SMALL_PHONE, **fields):
        bot = await bots.guest(server)
        await bot.do("start", mode=mode, **fields or {"list": "pets"})
        return await page_of(server, bot, viewport=viewport)

    return playing


@pytest.mark.parametrize("dialogs", ["native", "imitated"])
async def test_a_dialog_takes_no_tap_or_key_that_was_meant_for_what_it_covered(sam, dialogs):
    if dialogs == "imitated":
        await sam.page.evaluate("delete HTMLDialogElement.prototype.showModal")
    await sam.page.set_viewport_size({"width": 390, "height": 720})
    await sam.go_to("Record")
    await sam.sees("None yet.")
    await sam.stop_clock()
    await sam.button("Delete everything").click()
    await sam.tap_at(sam.button("Delete"))
    await sam.page.keyboard.press("Enter")
    await sam.page.clock.resume()
    await expect(sam.button("Cancel")).to_be_focused()
    await sam.check_screen()
    await sam.press("Escape")
    await expect(sam.dialog).to_be_hidden()
    await sam.click("Delete everything")
    await sam.answer("Delete")
    await sam.sees("Your data has been deleted.")


async def test_keys_and_taps_that_go_on_after_hangman_ends_answer_nothing(playing):
    sam = await playing(list="pets", misses=1)
    word = await sam.secret("pets")
    await sam.stop_clock()
    await sam.page.keyboard.press("z")
    await sam.sees("You lost!")
    await sam.page.clock.run_for(900)
    await sam.tap_at(sam.button("Yes"))
    for key in "nyny":
        await sam.page.keyboard.press(key)
        await sam.page.clock.run_for(600)
    await expect(sam.dialog).to_contain_text(f"You lost! ({word})")
    await sam.page.clock.resume()
    await sam.press("n")
    await sam.sees("Begin the quest")


async def test_a_double_tap_rolls_once_and_so_do_many_taps_on_a_stalled_link(playing):
    sam = await playing("dice", turns=5)
    await sam.stop_clock()
    await sam.click("Roll 1 of 5")
    await sam.tap_at(sam.button("Roll 2 of 5"))
    await sam.page.clock.resume()
    await sam.link("slow")
    await sam.click("Roll 2 of 5")
    for _ in range(3):
        await sam.tap_at(sam.button("Waiting to roll…"))
    await sam.sees("Waiting for the server…")
    await sam.check_screen()
    await sam.link("good")
    await expect(sam.button("Roll 3 of 5")).to_be_enabled()
    await expect(sam.page.locator(".banner")).to_be_empty()


async def test_a_solve_that_is_retyped_on_a_stalled_link_costs_one_miss(playing):
    sam = await playing(list="pets", misses=6)
    await sam.link("slow")
    await sam.solve("wrong")
    await sam.sees("Waiting to try wrong…")
    await sam.solve("wrongg")
    await sam.link("good")
    await sam.sees("That's not the word.")
    await expect(sam.page.get_by_label("The whole word")).to_have_value("wrongg")
    await sam.click("Z")
    await sam.sees("No Z.")
    await sam.sees("4 guesses left")


async def test_a_pause_keeps_the_solve_box_and_one_letter_in_it_is_a_guess(server, bots, page_of):
    party = await Party.gather(bots, server)
    await party.next()
    ana = await page_of(server, party.players[0])
    word = await ana.secret("pets")
    await ana.solve(word[0])
    await ana.sees(f"{word[0].upper()} is in")
    await ana.page.keyboard.type("j")
    await party.host.do("adjust", paused=True)
    await ana.sees("The host has paused")
    await ana.page.keyboard.type("m\n")
    await party.host.do("adjust", paused=False)
    await ana.sees("6 misses left")
    await ana.page.keyboard.type("q")
    await expect(ana.page.get_by_label("The whole word")).to_have_value("jmq")


async def test_a_double_click_on_start_does_not_end_the_round(server, bots, page_of):
    party = await Party.gather(bots, server)
    host = await page_of(server, party.host)
    await host.button("Start the race").wait_for()
    await host.stop_clock()
    await host.click("Start the race")
    await host.tap_at(host.button("End this round"))
    await host.page.clock.resume()
    await host.click("Pause")
    await host.sees("Paused")
    await expect(host.button("End this round")).to_be_visible()


async def test_leaving_asks_while_a_guess_waits_and_the_banner_covers_no_button(playing):
    sam = await playing()
    await sam.sees("guesses left")
    before = await sam.button("Leave").bounding_box()
    await sam.link("down")
    await sam.type("z")
    await sam.sees("Waiting to try Z…")
    banner = await sam.page.locator(".banner").bounding_box()
    assert await sam.button("Leave").bounding_box() == before
    assert banner["y"] + banner["height"] <= before["y"]
    assert banner["x"] + banner["width"] <= (await sam.page.locator(".switch").bounding_box())["x"]
    await sam.click("Leave")
    await sam.sees("It will count as a loss.")


async def test_a_form_that_waits_goes_on_showing_what_it_sent(server, bots, sam):
    party = await Party.gather(bots, server, ["Ana"])
    await sam.go_to("Rooms")
    await sam.fill("Room code", party.code)
    await sam.click("Use another name")
    await sam.fill("Your name in the room", "Sammy")
    await sam.link("down")
    await sam.press("Enter")
    await sam.page.keyboard.type("xx")
    await expect(sam.page.get_by_label("Your name in the room")).to_have_value("Sammy")
    await sam.link("good")
    await sam.sees("You're in, Sammy!")


async def test_back_in_a_game_asks_to_leave_it(sam):
    await sam.go_to("Dice")
    await sam.click("Play dice")
    await sam.sees("10 turns left")
    await sam.page.go_back()
    await sam.answer("Stay")
    assert sam.page.url.endswith("#/dice")
    await sam.page.go_back()
    await sam.answer("Leave")
    await sam.sees("Feeling lucky?")


@pytest.mark.real_modules
@pytest.mark.parametrize("link", ["slow", "down"])
async def test_a_record_that_has_not_loaded_shows_no_figures_and_mends_itself(server, bots, page_of, link):
    bot = await bots.guest(server)
    await bot.win_quest()
    await bot.do("quit")
    sam = await page_of(server, bot)
    await sam.link(link)
    await sam.page.context.set_offline(link == "down")
    async with sam.page.expect_event("requestfailed" if link == "down" else "requestfinished"):
        await sam.go_to("Record")
    await sam.sees("Your record" if link == "slow" else "One moment…")
    await sam.sees("One moment…")
    await expect(sam.page.locator(".figures")).to_have_count(0)
    await expect(sam.page.get_by_text("None yet.")).to_be_hidden()
    await sam.page.context.set_offline(False)
    await sam.link("good")
    await sam.sees("Quest · Won")


async def test_keys_that_begin_just_after_a_board_appears_do_not_hold_it_off(sam):
    await sam.click("Begin the quest")
    await sam.stop_clock()
    await sam.open_door("Pets")
    await sam.sees("6 misses left")
    for letter in "jmq":
        await sam.page.clock.run_for(300)
        await sam.page.keyboard.press(letter)
    await sam.sees("4 misses left")


async def test_a_solve_that_a_round_cuts_off_goes_on_in_the_box_and_a_late_one_is_told(hall, bots, page_of):
    party = await Party.gather(bots, hall, ["Ana"], rounds=3)
    ana = await page_of(hall, party.players[0])
    await party.host.do("next")
    await ana.fill("The whole word", "go")
    await party.host.do("next")
    await party.host.do("next")
    await ana.sees("Round 2 of 3")
    await ana.type("ldfish")
    await expect(ana.page.get_by_label("The whole word")).to_have_value("ldfish")

    await ana.link("slow")
    await ana.press("Enter")
    await party.host.do("next")
    await party.host.do("next")
    await ana.sees("Round 3 of 3")
    await ana.link("good")
    await expect(ana.page.locator(".toast")).to_contain_text("too late")


async def test_leaving_in_mid_race_asks_first_and_shows_that_it_waits(hall, bots, page_of):
    party = await Party.gather(bots, hall, ["Ana"])
    ana = await page_of(hall, party.players[0])
    await party.host.do("next")
    await ana.sees("6 misses left")
    await ana.click("Leave")
    await ana.link("slow")
    await ana.answer("Leave")
    await expect(ana.page.locator("[data-waits]")).to_have_text("Leave")


async def test_switching_player_asks_before_it_drops_what_waits(sam):
    await sam.link("down")
    await sam.click("Begin the quest")
    await sam.page.locator(".switch").click()
    await expect(sam.dialog).to_contain_text("has not reached the server")
