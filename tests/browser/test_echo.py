"""Echo on a phone."""

from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.rooms import scores


async def test_a_host_guesses_then_writes_through_a_reload_and_a_restart(process, bots, page_of):
    phone = await page_of(process, await bots.guest(process, "Ana"), viewport=SMALL_PHONE)
    await phone.go_to("Rooms")
    await phone.page.locator("[name=mode]").select_option("Echo")
    await phone.click("Open the room")
    await phone.sees("Echo needs 3 players")
    code = await phone.page.locator(".code").text_content()
    ben, cy, dee = friends = [await bots.guest(process, name) for name in ("Ben", "Cy", "Dee")]
    for friend in friends:
        await friend.do("join", code=code)
    await phone.click("Start Echo")
    await phone.sees("Still writing: Ben, Cy, Dee")
    for friend, text in zip(friends, ["zzyzx", "Zzyzxs", "<b>qq</b>"], strict=True):
        await friend.do("clue", text=text)
    await expect(phone.page.locator(".echo-clue")).to_have_text(["<b>qq</b>"])
    await phone.check_screen()
    await phone.fill("Your one guess", "nearly")
    await phone.press("Enter")
    await phone.click("Count it as right")
    await phone.sees("Ana said “nearly”, and it counts!")
    await expect(phone.page.locator(".echoes small")).to_have_count(2)
    await phone.check_screen()

    await phone.click("Next round")
    await phone.sees("Don't let Ben see the word.")
    word = await phone.page.locator(".echo-word").inner_text()
    for clue, reply in ((word, "That clue has the word in it"), ("qqq", "Your clue is qqq.")):
        await phone.fill("Your clue, in one word", clue)
        await phone.press("Enter")
        await phone.sees(reply)
    await phone.check_screen()
    process.restart()
    await phone.page.reload()
    await phone.sees("Your clue is qqq.")
    ben, cy, dee = [await bots.resume(process, each) for each in friends]
    await cy.do("clue", text="xxx")
    await dee.do("clue", text="zzz")
    await ben.do("solve", word=word)
    await phone.sees("Ben got it!")
    await ben.until(lambda: ben.room["phase"] == "reveal")
    assert scores(ben.room) == [("Ana", 150, 1), ("Ben", 100, 2), ("Dee", 100, 2), ("Cy", 50, 4)]
