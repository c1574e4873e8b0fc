"""With text at 200% on the smallest phone, no screen scrolls sideways."""

from tests.support.browser import SMALL_PHONE
from tests.support.lists import ABSENT
from tests.support.rooms import Party

TOO_WIDE = """() => document.documentElement.scrollWidth > innerWidth
    && [...document.querySelectorAll("body *")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > innerWidth)
    .map((each) => `${each.localName}.${each.className}`).join(" ")"""


async def fits(visitor, text):
    await visitor.sees(text)
    await visitor.page.evaluate("document.documentElement.style.fontSize = '200%'")
    # The second frame is drawn with the sizes that the first one measured.
    await visitor.page.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    assert await visitor.page.evaluate(TOO_WIDE) is False, text


async def test_the_hall_and_its_games_fit(server, visit):
    sam = await visit(server.url, viewport=SMALL_PHONE)
    await fits(sam, "Your name")
    await sam.log_in()
    for tab, text in [("Rooms", "Host a race"), ("Lists", "Make a word list"), ("Record", "None yet.")]:
        await sam.go_to(tab)
        await fits(sam, text)
    for tab, button, text in [
        ("Dice", "Play dice", "turns left"),
        ("Hangman", "Play hangman", "guesses left"),
    ]:
        await sam.go_to(tab)
        await fits(sam, button)
        await sam.click(button)
        await fits(sam, text)
        await sam.click("Leave")
    await sam.go_home()
    await fits(sam, "Begin the quest")
    await sam.click("Begin the quest")
    await fits(sam, "Pick a door")
    await sam.open_door("Pets")
    await fits(sam, "6 misses left")
    await sam.type(ABSENT)
    for left in ("2 words", "1 word"):
        await fits(sam, f"Pets has {left} left")
        await sam.lose_door("pets")
    await fits(sam, "The quest is lost")
    await sam.link("down")
    await fits(sam, "Reconnecting")


async def test_a_room_fits(server, bots, page_of):
    party = await Party.gather(bots, server, ["Ana"], rounds=1, seconds=300, auto=False)
    host, ana = [await page_of(server, bot, viewport=SMALL_PHONE) for bot in (party.host, *party.players)]
    await fits(host, "Waiting to start")
    await fits(ana, "You're in")
    await host.click("Start the race")
    await fits(host, "End this round")
    await fits(ana, "6 misses left")
    await ana.solve(await ana.secret("pets"))
    await fits(ana, "The word was")
    await host.click("Show the results")
    await fits(host, "Download CSV")
    await fits(ana, "You finished #1")
