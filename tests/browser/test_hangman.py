import pytest
from playwright.async_api import expect

from tests.support.lists import ABSENT


async def start(visitor, misses=7):
    await visitor.go_to("Hangman")
    await visitor.page.get_by_label("Word list").select_option("pets")
    await visitor.fill("Misses allowed", str(misses))
    await visitor.click("Play hangman")
    return await visitor.secret("pets")


async def test_hangman_is_won_across_a_restart_and_y_plays_again(process, visit):
    sam = await (await visit(process.url)).log_in("Sam")
    await sam.go_to("Hangman")
    await sam.sees("Misses allowed")
    await sam.check_screen()
    word = await start(sam, misses=5)
    await sam.type("qz")
    await sam.sees("3 guesses left")
    await expect(sam.page.locator(".scaffold")).to_have_text("3 guesses left")
    await expect(sam.button("Q, miss")).to_be_disabled()
    await sam.check_screen()
    process.restart()
    await sam.type("".join(dict.fromkeys(word)))
    await sam.sees("You won with 3 guesses left!")
    await expect(sam.button("Yes")).to_be_focused()
    await expect(sam.dialog).to_contain_text("100.0%")
    await sam.check_screen()
    await sam.press("y")
    await sam.sees("5 guesses left")
    await expect(sam.button("Y")).to_be_enabled()


async def test_a_loss_shows_the_word_and_n_leaves(sam):
    word = await start(sam, misses=6)
    await sam.type(ABSENT)
    await sam.sees(f"You lost! ({word})")
    await sam.sees("Play again?")
    await sam.check_screen()
    await sam.press("n")
    await sam.sees("Misses allowed")


@pytest.mark.parametrize("allowance", [1, 5, 12])
async def test_the_picture_grows_with_each_miss_and_is_complete_at_the_last(sam, allowance):
    await start(sam, allowance)
    missing = [await sam.page.locator(".gallows path:not(.drawn)").count()]
    for misses in range(1, allowance + 1):
        await sam.solve("wrong")
        await sam.sees(f"{allowance - misses} guess" if misses < allowance else "You lost!")
        missing.append(await sam.page.locator(".gallows path:not(.drawn)").count())
    assert missing == sorted(set(missing), reverse=True)
    assert missing[-1] == 0


async def test_the_vocabulary_preset_fits_a_small_window_and_new_restarts(sam):
    await sam.page.set_viewport_size({"width": 450, "height": 350})
    await sam.go_to("Hangman")
    await sam.click("Try the vocabulary preset")
    await sam.type("z")
    await sam.sees("5 guesses left")
    hidden = sam.page.locator(".tile.hidden").first
    assert await hidden.evaluate("tile => getComputedStyle(tile, '::after').content") == '"?"'
    assert await sam.overflow("Height") == 0
    await sam.check_screen()
    await sam.click("New")
    await sam.answer("Give up")
    await sam.sees("6 guesses left")


async def test_leaving_a_word_that_was_begun_asks_first(sam):
    await start(sam)
    await sam.type("z")
    await sam.sees("No Z.")
    await sam.click("Leave")
    await expect(sam.dialog).to_contain_text("It will count as a loss.")
    await sam.press("Escape")
    await sam.click("New")
    await expect(sam.dialog).to_contain_text("It will count as a loss.")
    await sam.answer("Give up")
    await sam.sees("7 guesses left")
    await sam.click("Leave")
    await sam.sees("Misses allowed")
