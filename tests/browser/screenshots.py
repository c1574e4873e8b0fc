"""Makes the docs' pictures from a real server: `python -m tests.browser.screenshots docs/images`."""

import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import expect

from tests.support.bot import Bots
from tests.support.browser import Visitor, chromium
from tests.support.challenges import begin
from tests.support.classes import Group, account
from tests.support.clock import SharedClock
from tests.support.process import ServerProcess
from tests.support.rooms import Party
from wordhall.store import snapshots

CLASS = """
    Aiko Ana Ben Bruno Cem Cleo Dara Dev Eli Esra Fatima Finn Gita Gus Hana Ivo Jade Kofi Lena Milo Noor Omar
    Pia Quinn Rosa Sami Tess Theo Uma Vik Wen Xena Yara Yusuf Zoë
"""
WORDS = {
    "a path around a planet": "orbit",
    "ice with a glowing tail": "comet",
    "not even light gets out of it": "black hole",
    "the Moon hides the Sun": "eclipse",
    "our own galaxy": "Milky Way",
    "a cloud where stars are born": "nebula",
}
SLIPS = {"eclipse": ["eclips", "eklipse"], "nebula": ["nebular"], "comet": ["commet", "comit"]}
ROUNDS, DAY = 3, 86_400
TRAFFIC_SECONDS = 45
LAPTOP = {"width": 1200, "height": 776}
SETTLE_SECONDS = 0.6  # standings are pushed a few times a second

ROW = "<!doctype html><style>main { display: inline-flex; gap: 16px } img { border-radius: 14px }</style>"
STRIP = """
    <body style="margin: 0; padding: 28px; display: flex; gap: 24px; background: #2b2640">
    <style>img { flex: 1; min-width: 0; border-radius: 22px; box-shadow: 0 0 0 1px #fff3 }</style>
"""


async def shoot(visitor, path=None, **options):
    await visitor.page.mouse.move(0, 0)
    await asyncio.sleep(SETTLE_SECONDS)
    return await visitor.page.screenshot(path=path, **options)


def word_in_play(server):
    """The newest player's word. No frame holds it, so it comes from the database."""
    with closing(sqlite3.connect(f"{(server.data / 'wordhall.db').as_uri()}?mode=ro", uri=True)) as database:
        (game,) = database.execute("SELECT game FROM seats ORDER BY player DESC").fetchone()
    return snapshots.load_game(game).board.word


async def quest(browser, server, folder):
    sam = await Visitor.arrive(browser, server.url, color_scheme="dark", device_scale_factor=2)
    await sam.log_in()
    screens = [await shoot(sam)]

    async def open_door(title):
        await sam.open_door(title)
        await expect(sam.page.locator(".solve input")).to_be_enabled()
        return word_in_play(server)

    # One state in five has two words. A quest left before its first guess is no loss, so deal until one does.
    while True:
        await sam.click("Begin the quest")
        if " " in (state := await open_door("US states")):
            break
        await sam.click("Leave")
    letters = list(dict.fromkeys(state.lower().replace(" ", "")))
    misses = [letter for letter in "eutbp" if letter not in letters][:2]
    await sam.type("".join(misses + letters[::2]))
    screens.append(await shoot(sam))

    await sam.solve(state)
    await sam.solve(await open_door("Animals"))
    await sam.sees("2 of 3 solved")
    await sam.page.emulate_media(color_scheme="light")
    screens.append(await shoot(sam))

    await sam.page.emulate_media(color_scheme="dark")
    await sam.solve(await open_door("Foods"))
    await sam.sees("Play again")
    screens.append(await shoot(sam))

    strip = await browser.new_page(viewport={"width": 1400, "height": 400})
    images = (f'<img src="data:image/png;base64,{b64encode(screen).decode()}">' for screen in screens)
    await strip.set_content(f"<!doctype html>{STRIP}{''.join(images)}")
    await strip.screenshot(path=folder / "quest.png", full_page=True)


async def lesson(browser, server, bots, folder):
    teacher = await Visitor.arrive(browser, server.url, viewport=LAPTOP)
    await teacher.log_in("Teacher")
    await teacher.go_to("Lists")
    lines = [f"{word} - {clue}" for clue, word in WORDS.items()]
    await teacher.fill("Words", "\n".join(["# Space", *lines, "Comet - ice with a glowing tail"]))
    await teacher.sees(f"{len(WORDS)} words")
    await shoot(teacher, folder / "list-preview.png")
    await teacher.click("Save list")
    await teacher.sees("Keep your")

    await teacher.follow("Race")
    await teacher.fill("Rounds", str(ROUNDS))
    await teacher.switch("Advance automatically").uncheck()
    await teacher.click("Open the room")
    code = await teacher.page.locator(".code").inner_text()
    link = await teacher.page.get_by_role("link", name="Open the projector").get_attribute("href")
    projector = await Visitor.arrive(
        browser,
        f"{server.url}/{link}",
        viewport={"width": 1920, "height": 1080},
        device_scale_factor=0.625,
        color_scheme="dark",
    )
    pupils = [await bots.guest(server, name) for name in CLASS.split()]
    for pupil in pupils:
        await pupil.do("join", code=code)
    await projector.sees("Zoë")
    await shoot(projector, folder / "projector.png")

    random = Random(7)
    for number in range(1, ROUNDS + 1):
        await teacher.click("Next round" if number > 1 else "Start the race")
        await asyncio.gather(*(play_round(pupil, number, random) for pupil in pupils))
        if number == 2:
            await teacher.page.evaluate("scrollTo(0, 0)")
            await shoot(teacher, folder / "console.png")
        await teacher.click("End this round")
    await teacher.click("Show the results")
    await teacher.sees("Rematch on new words")
    await asyncio.sleep(SETTLE_SECONDS)
    await teacher.page.evaluate("scrollTo(0, 0)")
    report = await teacher.page.locator(".report").bounding_box()
    await shoot(teacher, folder / "report.png", full_page=True, clip=report | {"height": 520})


async def homework(browser, server, bots, folder):
    teacher = await bots.guest(server, "Ms Okafor")
    rows = "\n".join(f"{word}\t{clue}" for clue, word in WORDS.items())
    await teacher.do("save_rows", title="Space", language="en", rows=rows)
    await teacher.do("register", password="correct horse")
    laptop = await (await Visitor.arrive(browser, server.url, viewport={"width": 760, "height": 980})).become(
        teacher
    )
    await laptop.go_to("Set homework")
    await laptop.page.get_by_label("Played by").select_option("spell")
    await laptop.switch("Hints allowed").check()
    form = await shoot(laptop)
    await laptop.click("Set the homework")
    code = (await laptop.page.get_by_role("textbox", name="Link to send").input_value()).rpartition("/")[2]
    random = Random(3)
    for number, name in enumerate(CLASS.split()[:6]):
        pupil = await begin(bots, server, code, name)
        for _ in range(len(WORDS) - 2 * (number > 3)):
            word = WORDS[pupil.board["clue"]]
            for _ in range(random.choice([0, 0, 1, 1, 3]) if word in SLIPS else 0):
                await pupil.do("solve", word=random.choice(SLIPS[word]))
            await pupil.ask("solve", word=word)
            await pupil.ask("advance")
    word = WORDS[pupil.board["clue"]]
    phone = await (await Visitor.arrive(browser, server.url, viewport={"width": 390, "height": 760})).become(
        pupil
    )
    await phone.solve(SLIPS.get(word, [word[:-2] + "er"])[0])
    await side_by_side(browser, [form, await shoot(phone)], folder / "homework.png")
    await laptop.page.set_viewport_size(LAPTOP)
    await laptop.sees("6 begun, 4 finished")
    await asyncio.sleep(2)
    await shoot(laptop, folder / "homework-report.png", full_page=True)


async def side_by_side(browser, shots, path):
    images = "".join(
        f'<img src="data:image/png;base64,{b64encode(each).decode()}" height="560">' for each in shots
    )
    page = await browser.new_page()
    await page.set_content(f"{ROW}<main>{images}</main>")
    await page.locator("main").screenshot(path=path, omit_background=True)


async def wheel(browser, server, bots, folder):
    """Bots play until the board is half open and it is the phone's turn."""
    party = await Party.gather(
        bots, server, ["Maya", "Theo", "Inés", "Kofi"], mode="wheel", list="sayings", rounds=3
    )
    await party.next()
    by_id, game = {bot.welcome["player"]["id"]: bot for bot in party.players}, party.players[0].game
    letters = iter("tnrshldcmgbfpwykv")
    while game["must"] == "letter" or game["board"]["cells"].count("") > 0.65 * len(game["board"]["cells"]):
        move = ("guess", {"letter": next(letters)}) if game["must"] == "letter" else ("spin", {})
        game = (await by_id[game["mover"]].do(move[0], **move[1]))["game"]
    address = f"{server.url}/projector#{party.host.room['projector']}"
    screen = await Visitor.arrive(
        browser, address, viewport={"width": 1400, "height": 844}, color_scheme="dark"
    )
    phone = await (await Visitor.arrive(browser, server.url)).become(by_id[game["mover"]])
    await phone.sees("Your turn")
    await asyncio.sleep(SETTLE_SECONDS)
    await side_by_side(browser, [await shoot(screen), await shoot(phone)], folder / "wheel.png")


async def friends(browser, server, bots, folder):
    """A lobby, a reveal in Echo, and the wheel."""
    phone = await Visitor.arrive(
        browser, server.url, viewport={"width": 390, "height": 800}, color_scheme="dark"
    )
    await phone.log_in("Maya")
    await phone.click("Play with friends")
    await phone.click(re.compile("^Echo"))
    code = await phone.page.locator(".code").first.text_content()
    others = [await bots.guest(server, name) for name in ("Theo", "Inés", "Kofi", "Lena")]
    for friend in others:
        await friend.do("join", code=code)
    await phone.sees("Lena")
    screens = [await shoot(phone)]
    await phone.click("Start Echo")
    await phone.sees("Still writing")
    for friend, clue in zip(others, ("beam", "coast", "beams", "tower"), strict=True):
        await friend.do("clue", text=clue)
    await phone.fill("Your one guess", "lighthouse")
    await phone.press("Enter")
    await phone.sees("got it")
    await phone.page.emulate_media(color_scheme="light")
    screens.append(await shoot(phone))
    await phone.click("End game")
    await phone.answer("End game")
    await phone.click(re.compile("^The wheel"))
    await phone.click("Start the wheel")
    await phone.sees("Your turn")
    await phone.page.emulate_media(color_scheme="dark")
    screens.append(await shoot(phone))
    await side_by_side(browser, screens, folder / "friends.png")


async def play_round(pupil, number, random):
    """Some solve the word, some fail, and some are still at it."""
    await pupil.until(lambda: pupil.room["round"] == number)
    await asyncio.sleep(random.uniform(1, 4))
    for letter in "zqxjvf"[: random.choice([0, 0, 1, 1, 2, 2, 3, 4, 5, 6])]:
        await pupil.do("guess", letter=letter)
    if pupil.board["status"] == "open" and random.random() < 0.7:
        await pupil.do("solve", word=WORDS[pupil.board["clue"]])


async def admin(browser, server, bots, folder):
    async def play(name):
        bot, random = await bots.guest(server, name), Random(name)
        while True:
            await bot.do("start", mode="hangman")
            for letter in "eaoitnrslcdupmhgbfywkvxzjq":
                await asyncio.sleep(random.uniform(0.1, 0.9))
                if (await bot.do("guess", letter=letter))["game"]["status"] != "playing":
                    break

    visitor = await Visitor.arrive(browser, f"{server.url}/admin", viewport=LAPTOP, color_scheme="dark")
    await visitor.fill("Admin token", (server.data / "admin-token").read_text())
    await visitor.click("Sign in")
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(name)) for name in CLASS.split()[:24]]
        await asyncio.sleep(TRAFFIC_SECONDS)
        await shoot(visitor, folder / "admin.png", full_page=True)
        for player in players:
            player.cancel()


async def six_weeks(bots, server, clock):
    """A class in the sixth week of its term."""
    random, now = Random(5), clock.now
    monday = (now // DAY - (now // DAY + 3) % 7) * DAY
    clock.set(monday - 36 * DAY)
    group = await Group.make(bots, server, CLASS.split()[:24], await account(bots, server, "Ms Rivera"))
    rows = (f"{word}\t{clue}\tWeek {week}" for week in range(1, 9) for clue, word in WORDS.items())
    own = (await group.teacher.do("save_rows", rows="\n".join(rows), title="Space", language="en"))["lists"][
        -1
    ]
    pupils = [(await group.pupil(place), random.uniform(0.3, 1)) for place in range(24)]
    for week in range(1, 9):
        opens = monday + 7 * (week - 6) * DAY
        terms = {
            "list": own["id"],
            "units": [f"Week {week}"],
            "title": f"Week {week}",
            "due": opens + 6.75 * DAY,
        }
        practice = await group.set(**terms, purpose="practice", opens=opens)
        test = await group.set(**terms, purpose="test", opens=opens + 6.7 * DAY)
        clock.set(min(now, opens + 6.72 * DAY))
        for pupil, skill in (
            each for each in pupils if week < 7 and random.random() < (0.8 if week == 6 else 0.95)
        ):
            await pupil.do("start", mode="challenge", code=practice if week == 6 else test)
            for _ in range(len(WORDS)):
                word = WORDS[pupil.board["clue"]]
                is_right = random.random() < skill + 0.04 * week - 0.2 * (word in SLIPS)
                await pupil.do(
                    "solve", word=word if is_right else random.choice(SLIPS.get(word, [word[:-1]]))
                )
                await pupil.ask("advance")
            await pupil.do("quit")
    return group


async def classes(browser, server, clock, bots, folder):
    group = await six_weeks(bots, server, clock)
    key, address = await group.tablet(), f"{server.url}/#/classes/{group.id}"
    laptop = await (await Visitor.arrive(browser, server.url, viewport=LAPTOP)).become(group.teacher)
    for page, text in (
        ("week", "Race on them"),
        ("gradebook", "Average"),
        ("cards", "words.example"),
        ("term", "Untick"),
    ):
        await laptop.page.goto(f"{address}/{page}")
        await laptop.sees(text)
        await shoot(laptop, folder / f"class-{page}.png")
    phone = await Visitor.arrive(browser, f"{server.url}/#/card/{group.view['pupils'][2]['card']}")
    await phone.sees("My words")
    stored = [{"name": "wordhall.tablet", "value": json.dumps(key)}]
    storage = {"origins": [{"origin": server.url, "localStorage": stored}]}
    tablet = await Visitor.arrive(
        browser, server.url, viewport={"width": 1024, "height": 680}, storage_state=storage
    )
    await tablet.sees("Tap your name")
    await side_by_side(browser, [await shoot(tablet), await shoot(phone)], folder / "class-pupils.png")


async def take_all(server, school, clock, folder):
    async with chromium() as browser, Bots() as bots:
        await classes(browser, school, clock, bots, folder)
        await quest(browser, server, folder)
        await friends(browser, school, bots, folder)
        await wheel(browser, server, bots, folder)
        await lesson(browser, server, bots, folder)
        await homework(browser, server, bots, folder)
        await asyncio.to_thread(server.restart)  # or the slow reading of a list would set the charts' scale
        await admin(browser, server, bots, folder)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        server = ServerProcess(Path(scratch), "--public-url", "https://words.example")
        clock, options = SharedClock(Path(scratch, "clock")), [*server.options, "--rate-limit", 0]
        Path(scratch, "things.txt").write_text("lighthouse")  # so that the clues in Echo suit its word
        options += ["--words", Path(scratch, "things.txt")]
        school = ServerProcess(Path(scratch, "school"), *options, prelude=clock.prelude)
        try:
            asyncio.run(take_all(server.start(), school.start(), clock, folder))
        finally:
            school.kill()
            server.kill()
    if pngquant := shutil.which("pngquant"):
        subprocess.run([pngquant, "--force", "--strip", "--ext", ".png", *folder.glob("*.png")], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
