import pytest
from playwright.async_api import expect

from tests.support.lists import word_list


async def on_a_board(visitor, door="Pets"):
    await visitor.click("Begin the quest")
    await visitor.open_door(door)
    await visitor.sees("6 misses left")
    await visitor.settled()


async def test_a_quest_is_won_and_every_screen_is_accessible(server, visit):
    sam = await visit(server.url)
    await sam.sees("Your name")
    await sam.check_screen()
    await sam.log_in()
    await sam.sees("1 playing now")
    await sam.check_screen()
    await sam.click("Begin the quest")
    await sam.sees("Pick a door")
    await sam.check_screen()

    await sam.open_door("Cities")
    word = await sam.secret("cities")
    places = {"Oslo": "1, 4", "Paris": "1", "New York": "1"}[word]
    await sam.click("Q")
    await sam.click(word[0])
    await sam.sees(f"{word[0]} is in")
    await sam.check_screen()
    await expect(sam.page.locator("#announcer")).to_contain_text(f"At {places}. {word[0]}, blank")
    await sam.type(word)
    await sam.sees("Solved!")
    await sam.check_screen()

    await sam.win_door("pets")
    await sam.win_door("colors")
    await sam.sees("You won the quest!")
    await sam.check_screen()
    await sam.click("Play again")
    await sam.sees("0 of 3 solved")


async def test_a_quest_is_lost_and_quit(sam):
    await sam.click("Begin the quest")
    for left in ("2 words", "1 word"):
        await sam.lose_door("pets")
        await sam.sees(f"Pets has {left} left")
    await sam.check_screen()
    await sam.lose_door("pets")
    await sam.sees("The quest is lost")
    await sam.check_screen()
    await sam.click("Quit")
    await sam.sees("Begin the quest")


async def test_play_goes_on_after_a_reload_and_after_a_restart_in_mid_word(process, visit):
    sam = await (await visit(process.url)).log_in("Sam")
    await on_a_board(sam, "Cities")
    word = await sam.secret("cities")
    await sam.type("q" + word[0])
    await sam.sees(f"{word[0]} is in")
    board = await sam.shown()

    await sam.page.reload()
    await sam.sees("5 misses left")
    assert await sam.shown() == board

    process.kill()
    await sam.sees("Reconnecting")
    await sam.check_screen()
    await sam.type("z")  # made while the server is down, and counted once it is back
    process.start()
    await sam.sees("4 misses left")
    await expect(sam.page.get_by_text("Reconnecting")).to_be_hidden()
    assert await sam.shown() == board
    await sam.solve(word)
    await sam.sees("1 of 3 solved")


async def test_categories_and_the_strict_option_can_be_chosen(sam):
    await sam.open_quest_choices()
    await sam.page.get_by_role("checkbox", name="Pets").uncheck()
    await sam.click("Begin the quest")
    await sam.sees("Choose three categories first.")
    await sam.page.get_by_role("checkbox", name="Foods").check()
    await sam.switch("Six letters in all").check()
    await sam.click("Begin the quest")
    await sam.open_door("Foods")
    await sam.type("zqjxvw")
    await sam.sees("No letters left. Solve the word!")
    await expect(sam.button("E")).to_be_disabled()
    await sam.solve("Atlantis")
    await sam.sees("That word got away")


async def test_typing_in_the_solve_box_never_guesses(sam):
    await on_a_board(sam)
    await sam.press("Enter")
    await sam.page.keyboard.type("quiz\n")
    await sam.sees("That's not the word.")
    await sam.sees("5 misses left")
    await expect(sam.button("Q")).to_be_enabled()


async def test_shortcuts_held_keys_and_non_letters_cost_nothing_but_altgr_letters_count(sam):
    await on_a_board(sam)
    for key in [
        {"key": "j", "ctrlKey": True},
        {"key": "m", "metaKey": True},
        {"key": "m", "altKey": True},
        {"key": "q", "repeat": True},
        {"key": "v", "isComposing": True},
        {"key": "Dead"},
        {"key": "7"},
        {"key": "ż", "ctrlKey": True, "altKey": True, "modifierAltGraph": True},
    ]:
        await sam.page.evaluate("key => dispatchEvent(new KeyboardEvent('keydown', key))", key)
    await sam.sees("No Z.")
    await sam.sees("5 misses left")


async def test_leaving_after_a_guess_asks_first(sam):
    await on_a_board(sam)
    await sam.type("z")
    await sam.sees("No Z.")
    await sam.click("Leave")
    await sam.sees("It will count as a loss.")
    await sam.check_screen()
    await sam.answer("Leave")
    await sam.sees("Begin the quest")


async def test_a_tab_that_another_took_over_offers_to_play_here(server, sam):
    await on_a_board(sam)
    second = await sam.new_tab(server.url)
    await second.type("z")
    await second.sees("5 misses left")
    await sam.sees("Open somewhere else")
    await sam.check_screen()
    await sam.click("Play here")
    await sam.sees("5 misses left")
    await second.sees("Open somewhere else")


async def test_a_name_is_only_ever_text_and_a_blank_one_is_explained(server, visit):
    visitor = await visit(server.url)
    await visitor.fill("Your name", "\u3164")
    await visitor.click("Enter the hall")
    await visitor.sees("at least one visible character")
    await visitor.log_in("<img src=x onerror=a()>")
    await visitor.sees("Not <img src=x onerror=a()>?")
    await visitor.click("Not <img src=x onerror=a()>? Switch player")
    await visitor.sees("Your name")
    await visitor.page.reload()
    await visitor.sees("Your name")


@pytest.mark.parametrize("word", ["Saint Vincent and the Grenadines", "Donaudampfschifffahrtskapitän"])
async def test_a_long_word_and_the_keyboard_fit_the_smallest_phone(start_hall, visit, word):
    hall = await start_hall(lists=[word_list("long", [f"{word} {number}" for number in range(3)])])
    sam = await (await visit(hall.url, viewport={"width": 320, "height": 568})).log_in()
    await on_a_board(sam, "Long")
    await sam.check_screen()
    assert await sam.overflow("Height") == 0
    area = await sam.page.locator(".tiles-area").bounding_box()
    last = await sam.page.locator(".tile").last.bounding_box()
    assert last["y"] + last["height"] <= area["y"] + area["height"]
    assert last["width"] >= 16


async def test_the_second_tap_of_a_double_tap_lands_on_nothing(sam):
    await sam.click("Begin the quest")
    await sam.sees("Pick a door")
    await sam.stop_clock()
    await sam.open_door("Pets")
    await sam.tap_at(sam.button("Q"))
    await sam.page.keyboard.press("j")
    await sam.page.clock.resume()
    await sam.click("Z")
    await sam.sees("No Z.")
    await sam.sees("5 misses left")


async def test_leaving_asks_nothing_before_a_guess(sam):
    await on_a_board(sam)
    await sam.click("Leave")
    await sam.sees("Begin the quest")


@pytest.mark.parametrize("answer", ["Leave", "Stay"])
async def test_an_answered_dialog_is_gone_at_once(sam, answer):
    await on_a_board(sam)
    await sam.type("z")
    await sam.sees("No Z.")
    await sam.click("Leave")
    press = "button => (button.click(), document.querySelectorAll('dialog').length)"
    assert await sam.dialog.get_by_role("button", name=answer).evaluate(press) == 0


async def test_three_ticks_are_the_three_doors_and_the_rules_follow_the_strict_switch(start_hall, visit):
    hall = await start_hall(lists=[word_list(name, ["one", "two", "three"]) for name in "abcde"])
    sam = await (await visit(hall.url)).log_in()
    await sam.open_quest_choices()
    for title in "DEA":
        await sam.settled()
        await sam.page.get_by_role("checkbox", name=title, exact=True).click()
    await expect(sam.page.locator(".door-title")).to_have_text(["D", "E", "A"])
    await sam.sees("Each miss puts out one of six lanterns.")
    await sam.switch("Six letters in all").check()
    await sam.sees("You have six letters in all")


async def test_a_translator_is_kept_from_tiles_and_keys(sam):
    await on_a_board(sam)
    assert set(
        await sam.page.locator(".tile, .key").evaluate_all("all => all.map(each => each.translate)")
    ) == {False}
