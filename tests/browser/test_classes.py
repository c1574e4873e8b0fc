"""A class in the browser: the teacher's pages, a card, and a class tablet."""

import io
import re
from itertools import pairwise

import openpyxl
from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE, VOICES
from tests.support.challenges import spell
from tests.support.classes import PASSWORD, Group
from tests.support.lists import SPELLINGS, clued_list

FAMILIES = ["Okafor", "Müller", "García", "<b>O'Neil</b>"]
REGISTER = "\n".join(
    f"{last}, {first}" for last in FAMILIES for first in ["Ana", "Ben", "Cem", "Dee", "Eli", "Fay", "Gus"]
)
WORDS = "rain day play night light right phone graph photo knee know knot write wrong wrap lamb comb thumb"
WORDS += (
    " ghost whale chief city face race badge edge bridge table apple bottle cry fly dry happy funny party"
)
TERM = "\n".join(
    f"Week {week + 1}\n" + "\n".join(WORDS.split()[3 * week : 3 * week + 3]) for week in range(12)
)
COUNT_TAPS = """window.taps = 0;
addEventListener("pointerdown", () => taps++, true);
window.print = () => (window.printed = true);"""


async def paste(visitor, label, text):
    """A field that doesn't have the focus takes a tap first."""
    field = visitor.page.get_by_label(label, exact=True)
    await field.wait_for()
    await visitor.settled()
    if not await field.evaluate("field => field === document.activeElement"):
        await field.click()
    await field.fill(text)


async def test_from_an_empty_server_to_printed_cards_and_a_term_takes_at_most_fifteen_taps(
    start_hall, clock, visit
):
    clock.follow_real_time()
    hall = await start_hall(public_url="https://words.example", rate_limit=30)
    teacher = await visit(hall.url, viewport=DESKTOP)
    await teacher.page.evaluate(f"() => {{ {COUNT_TAPS} }}")
    await paste(teacher, "Your name", "Ms Rivera")
    await teacher.click("Enter the hall")
    await teacher.follow("Teach")
    await paste(teacher, "The class's name", "Year 3")
    await paste(teacher, "Your register", REGISTER)
    await teacher.sees("28 pupils")
    await paste(teacher, "Password (8 characters or more)", PASSWORD)
    await teacher.check_screen()
    await teacher.click("Make the class")
    await teacher.click("Print")
    await teacher.sees("Gus <b>O'Neil</b>")
    assert await teacher.page.evaluate("printed")
    await expect(teacher.page.locator(".pupil-card .qr")).to_have_count(28)
    for paper in ("A4", "Letter"):
        pdf = await teacher.page.pdf(
            format=paper, margin=dict.fromkeys(["top", "bottom", "left", "right"], "12mm")
        )
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 4
    await teacher.follow("Set the term")
    await teacher.follow("Paste a new list")
    await paste(teacher, "Words", TERM)
    await paste(teacher, "Title", "Autumn")
    await teacher.click("Save list")
    await teacher.follow("Set the term")
    await teacher.sees("you give those tests in a room")
    await teacher.page.locator(".calendar input").nth(6).click()
    await expect(teacher.page.locator(".calendar li")).to_have_count(13)
    await teacher.check_screen()
    await teacher.click("Set 12 weeks")
    await teacher.sees("The term is set.")
    assert 0 < await teacher.page.evaluate("taps") <= 15
    opens = [at for (at,) in await hall.sql("SELECT opens FROM challenges WHERE day IS NULL ORDER BY id")]
    assert [round((later - at) / 86_400) for at, later in pairwise(opens)] == [7] * 5 + [14] + [7] * 5
    await teacher.follow("Set the term")
    await teacher.sees("already set")
    await expect(teacher.page.locator(".calendar input").nth(6)).not_to_be_checked()
    await expect(teacher.button("Set 0 weeks")).to_be_disabled()


async def test_a_card_leads_to_the_work_and_the_teacher_sees_the_mark_and_the_word(
    start_hall, clock, bots, visit, page_of
):
    clock.follow_real_time()
    hall = await start_hall(lists=[clued_list()])
    group = await Group.make(bots, hall)
    code, (anas, bens, _) = await group.set(), [each["card"] for each in group.view["pupils"]]
    await group.do("change_pupil", pupil=group.ids[0], tiles=True)
    ben = await group.pupil(1)
    await ben.do("start", mode="challenge", code=code)
    await spell(ben, {"colour": "culer", "because": "becos", "a lot": "alot"})

    phone = await visit(f"{hall.url}/#/card/{anas}", viewport=SMALL_PHONE)
    await phone.sees("Hello, Ana")
    assert anas not in phone.page.url
    await phone.check_screen()
    await phone.click(re.compile("^Homework"))
    for number in range(4):
        await phone.sees(f"{number + 1} of 4")
        word = SPELLINGS[await phone.page.locator(".clue").inner_text()]
        if word == "colour":
            await phone.solve("color")
            await phone.sees("2 tries left")
        await phone.solve(word)
        await phone.click("Next word" if number < 3 else "My work")
    await phone.click(re.compile("^My words Some"))
    for letter in "colour":
        await phone.page.locator(".letter-tiles button:enabled", has_text=letter).first.click()
    await phone.check_screen()
    await phone.click("Check")
    await phone.click("My work")
    await phone.sees("None today")
    await phone.click("Remember Ana here")
    await phone.page.goto(f"{hall.url}/#/card/{bens}")
    await phone.sees("Hello, Ben")
    await phone.click(re.compile("Switch player"))
    await expect(phone.page.locator(".guests li")).to_have_text(["🦊 Ana"])
    await phone.fill("Your name", f"{bens[:6]} {bens[6:]}".lower())
    await phone.press("Enter")
    await phone.sees("Hello, Ben")

    teacher = await page_of(hall, group.teacher, viewport=DESKTOP)
    await teacher.follow("Year 3")
    await expect(teacher.page.locator(".glance .chip")).to_have_text(
        ["🐸Cem", "🐼Ben1 of 4 right first time"]
    )
    await teacher.check_screen()
    await teacher.click("Race on them")
    await teacher.sees("Not in yet: Ana, Ben, Cem")
    await phone.click(re.compile("^Join your class"))
    await teacher.sees("Not in yet: Ana, Cem")
    await teacher.click("Start the race")
    await teacher.click("End race")
    await teacher.answer("End race")
    await phone.sees("My work")
    await teacher.click("Back to the class")
    await teacher.click("Race on them")
    await phone.click(re.compile("^Join your class"))
    await teacher.sees("Not in yet: Ana, Cem")
    await teacher.click("Back to the class")
    await teacher.follow("Gradebook")
    await expect(teacher.page.get_by_role("row", name="Ana").get_by_role("cell")).to_have_text(
        ["75%", "", "3"]
    )
    await teacher.check_screen()
    _, book = await teacher.download("Download .xlsx")
    assert [*openpyxl.load_workbook(io.BytesIO(book)).active.values][1:] == [
        ("Ana", 3),
        ("Ben", 1),
        ("Cem", None),
    ]
    await teacher.page.get_by_role("link", name="Ben").click()
    await expect(teacher.page.get_by_role("row", name="colour")).to_contain_text("culer")
    await teacher.check_screen()
    await teacher.click("Remove")
    await expect(teacher.dialog).to_contain_text("30 days")
    await teacher.answer("Remove and erase")
    await teacher.sees("2 pupils")
    await phone.sees("Your card no longer works.")


async def test_a_tablet_logs_the_teacher_out_asks_who_it_is_and_goes_back_to_the_names(
    start_hall, clock, bots, page_of
):
    clock.follow_real_time()
    hall = await start_hall(lists=[clued_list()])
    group = await Group.make(bots, hall)
    await group.set(count=1)
    await group.do("change_pupil", pupil=group.ids[1], read_aloud=True)
    tablet = await page_of(hall, group.teacher)
    await tablet.page.add_init_script(f"{VOICES.read_text()} loadVoices({{Kate: 'en-GB'}});")
    await tablet.page.reload()
    await tablet.follow("Year 3")
    await tablet.follow("Pupils")
    await tablet.click("Make this a class tablet")
    await tablet.answer("Make this a class tablet")
    await tablet.sees("Tap your name")
    assert (await (await bots.connect(hall)).hello(token=group.teacher.token))["code"] == "bad_login"
    await tablet.check_screen()
    for name, answer in (("Ana", "👎 No"), ("Ben", "👍 Yes")):
        await tablet.click(re.compile(name))
        await tablet.click(re.compile("^Homework"))
        await tablet.sees(f"Are you {name}?")
        await tablet.answer(answer)
    clue = await tablet.page.locator(".clue").inner_text()
    await tablet.page.wait_for_function("clue => spoken.at(-1)?.[0] === clue", arg=clue)
    heard = [text for text, _ in await tablet.page.evaluate("spoken")]
    assert "Are you Ben?" in heard
    assert not any("Ana" in text for text in heard)
    await tablet.solve(SPELLINGS[clue])
    await tablet.sees("1 of 1 right first time")
    await tablet.click(re.compile("Next pupil"))
    await tablet.click(re.compile("Ben"))
    await expect(tablet.button(re.compile("^Homework.*Done"))).to_be_disabled()
    await tablet.page.evaluate("localStorage['wordhall.touched'] = Date.now() - 601_000")
    await tablet.press("Shift")
    await tablet.sees("Tap your name")
    group.teacher = await bots.log_in(hall, name="Teacher", password=PASSWORD)
    await group.do("change_class", remove_tablet=(await group.do("class"))["class"]["tablets"][0]["id"])
    await tablet.click(re.compile("Ana"))
    await tablet.sees("I have a card")
    assert "Ben" not in await tablet.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage]) + document.body.innerText"
    )
