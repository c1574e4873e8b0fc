"""An evening with friends, on four small phones under one code."""

import re
import sqlite3
from contextlib import closing

from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from wordhall.store import snapshots

NOTE_WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: {
    request: async () => ({ release: () => (window.awake = false), held: (window.awake = true) }) } })"""


async def write(phone, label, text):
    await phone.fill(label, text)
    await phone.press("Enter")


async def end_game(host, tally):
    await host.click("End game")
    await host.answer("End game")
    await expect(host.page.locator(".tally li")).to_have_text([re.compile(each, re.S) for each in tally])


async def play_echo(process, ana, ben, cy, dee):
    await ana.sees("Still writing: Ben, Cy, Dee")
    word = await ben.page.locator(".echo-word").inner_text()
    await write(ben, "Your clue, in one word", word)
    await ben.sees("That clue has the word in it")
    await write(ben, "Your clue, in one word", "zzyzx")
    await ben.sees("Your clue is zzyzx.")
    await ben.check_screen()
    process.restart()
    await ben.page.reload()
    await ben.sees("Your clue is zzyzx.")
    await write(cy, "Your clue, in one word", "Zzyzxs")
    await write(dee, "Your clue, in one word", "<b>qq</b>")
    await expect(ana.page.locator(".echo-clue")).to_have_text(["<b>qq</b>"])
    await ana.check_screen()
    await write(ana, "Your one guess", "nearly")
    await ana.click("Count it as right")
    await cy.sees("Ana said “nearly”, and it counts!")
    await expect(ana.page.locator(".echoes small")).to_have_count(2)
    await ana.check_screen()


def word_in_play(process):
    with closing(sqlite3.connect(process.data / "wordhall.db")) as database:
        ((snapshot,),) = database.execute("SELECT state FROM rooms")
    return snapshots.load_room(snapshot)[0].entry.word


async def test_four_phones_play_three_games_through_a_reload_and_a_kill_to_the_right_tally(process, visit):
    ana = await (await visit(process.url, viewport=SMALL_PHONE)).log_in("Ana")
    await ana.page.evaluate(NOTE_WAKE_LOCK)
    await ana.button("Play with friends").dblclick()
    await ana.click(re.compile("^Echo"))
    await ana.sees("Echo needs 3 players")
    link = await ana.page.get_by_label("Join link").first.input_value()
    ben, cy, dee = friends = [
        await visit(process.url + link[link.index("/#") :], viewport=SMALL_PHONE) for _ in range(3)
    ]
    for phone, name in zip(friends, ["Ben", "Cy", "Dee"], strict=True):
        await phone.log_in(name)
        await ana.sees(name)
    await expect(ana.page.locator(".company .colour")).to_have_count(4)
    await ana.check_screen()
    assert await ana.page.evaluate("awake")

    await ana.page.get_by_text("Lists and settings").click()
    await ana.page.get_by_label("Word list").select_option("pets")
    await dee.sees("Echo · Pets")
    await ana.click("Start Echo")
    await play_echo(process, ana, ben, cy, dee)
    await end_game(ana, ["Ana.*3", "Dee.*2", "Ben.*0", "Cy.*0"])
    await ana.check_screen()

    await ana.click(re.compile("^The wheel"))
    await ana.click("Start the wheel")
    await ana.sees("Your turn")
    await write(ana, "The whole word", "nothing of the kind")
    await ben.sees("Your turn")
    await ana.check_screen()
    await write(ben, "The whole word", word_in_play(process))
    await end_game(ana, ["Ana.*3", "Ben.*3", "Dee.*2", "Cy.*0"])

    await ana.click(re.compile("^The players' own words"))
    for setter in (ana, cy):
        await write(setter, "Your word for the others", "blue tit")
    await ana.sees("2 words offered")
    await ana.click("Start the race")
    await ana.answer("Start the race")
    await write(ben, "The whole word", "blue bit")
    await write(dee, "The whole word", "blue tit")
    await dee.check_screen()
    await ana.click("End this round")
    await cy.sees("blue bit")
    await cy.check_screen()
    await ana.click("Show the results")
    for phone in (ana, *friends):
        await expect(phone.page.locator(".tally li")).to_have_text(
            [re.compile(each, re.S) for each in ("Ana.*5", "Dee.*5", "Ben.*3", "Cy.*2")]
        )
    await cy.check_screen()
