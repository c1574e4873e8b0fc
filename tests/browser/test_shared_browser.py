"""Many people use one browser. Nobody loses their place, and nobody finds another's."""

import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.challenges import set_homework
from tests.support.lists import secret_of
from tests.support.process import eventually
from tests.support.rooms import Party

PASSWORD = "correct horse"


@pytest.fixture
def reopen(visit):
    """Closes the browser, and opens it again with what it had written to its disk."""

    async def reopen(visitor, url, script_storage=True):
        kept = await visitor.page.context.storage_state()
        await visitor.page.context.close()
        cookies = [each for each in kept["cookies"] if each["expires"] > 0]
        if not script_storage:  # as Safari leaves it after a week
            kept["origins"], cookies = [], [each for each in cookies if each["httpOnly"]]
        later = await visit(url, storage_state=kept | {"cookies": cookies}, viewport=SMALL_PHONE)
        later.found_on_disk = json.dumps([kept["origins"], cookies])
        return later

    return reopen


@pytest_asyncio.fixture(loop_scope="session")
async def teacher(server, bots):
    bot = await bots.guest(server, "Ms Roy")
    await bot.do("register", password=PASSWORD)
    await bot.do("save_rows", title="Friday", language="en", rows="necessary")
    return bot


async def switch(visitor):
    await visitor.settled()
    await visitor.page.locator(".switch").click()


async def cookie_holds(visitor, condition):
    """The page writes it in the background."""
    read = 'fetch("guests/kept", { headers: { "Wordhall-Guests": "?" } }).then((answer) => answer.text())'
    for _ in range(200):
        if condition(await visitor.page.evaluate(read)):
            return
    raise AssertionError("the cookie never held that")


async def test_once_the_browser_is_closed_a_pupil_finds_nothing_of_the_teachers(
    server, teacher, visit, reopen
):
    tablet = await (await visit(server.url)).log_in_with("Ms Roy")
    await tablet.go_to("Lists")
    await tablet.follow("New list")
    await tablet.fill("Words", "rhythm")
    tablet.page.on("dialog", lambda dialog: dialog.accept())
    await tablet.page.reload()
    await expect(tablet.page.get_by_label("Words", exact=True)).to_have_value("rhythm")
    second = await tablet.new_tab(f"{server.url}/#/lists/new")
    await expect(second.page.get_by_label("Words", exact=True)).to_have_value("rhythm")
    (visit_cookie,) = [each for each in await tablet.page.context.cookies() if each["expires"] < 0]

    pupil = await reopen(tablet, f"{server.url}/#/lists")
    await pupil.log_in("Ana")
    await expect(pupil.page.get_by_label("Words", exact=True)).to_have_value("")
    secrets = ["Roy", "Friday", "rhythm", visit_cookie["value"].split(".")[0]]
    stored = json.dumps(await pupil.page.context.storage_state())
    assert [each for each in secrets if each in stored] == []


async def test_a_teacher_who_asks_to_be_kept_stays_until_she_logs_out(server, teacher, visit, reopen):
    laptop = await reopen(await (await visit(server.url)).log_in_with("Ms Roy", keep=True), server.url)
    await laptop.sees("Not Ms Roy?")
    laptop = await reopen(laptop, server.url)
    await laptop.click("Not Ms Roy? Switch player")
    await laptop.sees("Your name")
    assert "Roy" not in (await reopen(laptop, server.url)).found_on_disk


async def test_a_visit_ends_overnight_on_a_tablet_whose_browser_is_never_closed(
    server, teacher, visit, logged
):
    tablet = await (await visit(server.url)).log_in_with("Ms Roy")
    await tablet.stop_clock()
    await tablet.page.mouse.click(1, 1)
    await tablet.sees("Your name")
    await eventually(lambda: any(each["event"] == "login_ended" for each in logged))
    await tablet.page.reload()
    await tablet.sees("Your name")


async def test_an_account_that_an_older_version_kept_for_ever_must_give_its_password(server, teacher, visit):
    draft = {"new": {"page": {"settings": {}, "rows": [], "text": "comet"}}}
    items = {"token": teacher.token, "drafts": draft}
    kept = [{"name": f"wordhall.{key}", "value": json.dumps(value)} for key, value in items.items()]
    storage = {"origins": [{"origin": server.url, "localStorage": kept}]}
    tablet = await visit(f"{server.url}/#/lists/new", storage_state=storage)
    await tablet.log_in_with("Ms Roy")
    await expect(tablet.page.get_by_label("Words", exact=True)).to_have_value("comet")


async def test_a_tab_that_has_not_heard_of_a_guests_list_still_asks_for_a_password(server, bots, page_of):
    older = await page_of(server, await bots.guest(server, "Mr Hay"))
    newer = await older.new_tab(f"{server.url}/#/lists/new")
    await newer.fill("Words", "rhythm")
    await newer.sees("1 word")
    await newer.click("Save list")
    await newer.sees("Keep your lists")
    await older.click("Not Mr Hay? Switch player")
    await older.add_password()
    await older.answer("Add it and switch")
    await older.sees("Your name")
    await expect(older.button("Go on as Mr Hay")).to_have_count(0)


async def test_a_pupil_who_hands_the_tablet_on_keeps_their_place_in_a_room_that_is_then_locked(
    server, bots, visit
):
    host = await bots.guest(server, "Teacher")
    code = (await host.do("host", list="pets", rounds=1))["room"]["code"]
    tablet = await (await visit(f"{server.url}/#/join/{code}")).log_in("Ana")
    await tablet.sees("You're in, Ana!")
    await switch(tablet)
    await host.do("adjust", locked=True)
    await tablet.click("Go on as Ana")
    await tablet.sees("You're in, Ana!")


async def test_the_projector_leaves_no_key_in_the_browsers_history(server, bots, page_of):
    host = await bots.guest(server, "Teacher")
    await host.do("host", list="pets", rounds=1)
    console = await page_of(server, host)
    async with console.page.context.expect_page() as opening:
        await console.follow("Open the projector")
    projector = await opening.value
    await expect(projector.locator(".code")).to_be_visible()
    assert projector.url == f"{server.url}/projector"


async def test_a_guests_unsaved_words_from_an_older_version_are_still_there(server, bots, visit):
    draft = {"new": {"page": {"settings": {}, "rows": [], "text": "comet"}}}
    items = {"token": (await bots.guest(server)).token, "drafts": draft}
    kept = [{"name": f"wordhall.{key}", "value": json.dumps(value)} for key, value in items.items()]
    storage = {"origins": [{"origin": server.url, "localStorage": kept}]}
    sam = await visit(f"{server.url}/#/lists/new", storage_state=storage)
    await expect(sam.page.get_by_label("Words", exact=True)).to_have_value("comet")


async def solve_next(pupil):
    await pupil.solve(secret_of("pets", len(await pupil.shown())))
    await pupil.click("Next word")


async def test_two_guests_take_turns_at_one_homework_and_outlast_the_clearing_of_storage(
    server, bots, visit, reopen
):
    owner, code = await set_homework(bots, server)
    link = f"{server.url}/#/challenge/{code}"
    tablet = await (await visit(link, viewport=SMALL_PHONE)).log_in("Ana")
    await tablet.click("Begin")
    await solve_next(tablet)
    await tablet.sees("2 of 3")
    await switch(tablet)
    await tablet.sees("Some words are waiting for you.")
    await tablet.check_screen()
    await tablet.log_in("Bénédicte 李")
    await tablet.click("Begin")
    await tablet.type("z")
    await tablet.sees("5 misses left")

    await switch(tablet)
    await tablet.click("Go on as Ana")
    await tablet.is_in()
    await tablet.click("Go on as Ana")
    await tablet.sees("2 of 3")
    await cookie_holds(tablet, lambda text: text.startswith("1") and text.index("Ana") < text.index("dicte"))

    tablet = await reopen(tablet, server.url, script_storage=False)
    await tablet.sees("2 of 3")
    await switch(tablet)
    await tablet.fill("Your name", "bénédicte 李")
    await tablet.press("Enter")
    await tablet.answer("Go on as Bénédicte 李")
    await tablet.is_in()
    await tablet.click("Go on as Bénédicte 李")
    await tablet.sees("5 misses left")
    rows = (await owner.do("challenge_report", code=code))["rows"]
    assert [row["name"] for row in rows] == ["Ana", "Bénédicte 李"]


@pytest.mark.parametrize(
    "owned",
    [
        {"type": "save_rows", "title": "Mine", "language": "en", "rows": "comet"},
        {"type": "host", "list": "pets", "rounds": 1},
        {"type": "set_challenge", "list": "pets"},
    ],
    ids=lambda request: request["type"],
)
async def test_a_guest_who_owns_something_is_asked_for_a_password_and_is_not_offered(
    server, bots, page_of, owned
):
    bot = await bots.guest(server, "Ms Roy")
    await bot.do(**owned)
    tablet = await page_of(server, bot, viewport=SMALL_PHONE)
    await switch(tablet)
    await tablet.add_password()
    await tablet.answer("Add it and switch")
    await tablet.sees("Your name")
    await expect(tablet.page.get_by_text("Ms Roy")).to_have_count(0)
    await cookie_holds(tablet, lambda text: bot.token not in text)
    assert (await bots.log_in(server, name="Ms Roy", password=PASSWORD)).id == bot.id


async def test_an_owner_can_still_give_up_and_a_guest_can_be_forgotten(server, bots, page_of):
    bot = await bots.guest(server)
    await bot.do("save_rows", title="Mine", language="en", rows="comet")
    tablet = await page_of(server, bot, viewport=SMALL_PHONE)
    await switch(tablet)
    await tablet.dialog.wait_for()
    await tablet.check_screen()
    await tablet.answer("Switch without a password")
    await tablet.sees("you can never come back")
    await tablet.answer("Switch")
    await tablet.log_in("Ana")
    await switch(tablet)
    await tablet.click("Forget Ana")
    await tablet.answer("Forget")
    await expect(tablet.page.get_by_text("Go on as")).to_have_count(0)


async def test_setting_homework_takes_a_password_in_the_same_form(server, sam, bots, reopen):
    await sam.go_to("Set homework")
    await sam.click("Set the homework")
    await expect(sam.page.get_by_label("Password (8 characters or more)")).to_be_focused()
    await sam.add_password()
    await sam.click("Set the homework")
    await sam.sees("No due time")
    await cookie_holds(sam, lambda text: "Sam" not in text)
    assert "Sam" not in (await reopen(sam, server.url)).found_on_disk
    assert (
        len((await (await bots.log_in(server, name="Sam", password=PASSWORD)).do("challenges"))["own"]) == 1
    )


async def test_the_next_child_gets_the_rooms_link_and_the_last_keeps_her_place_in_the_race(
    server, bots, page_of
):
    party = await Party.gather(bots, server, ["Ana"])
    await party.next()
    tablet = await page_of(server, party.players[0])
    await tablet.type("z")
    await tablet.sees("5 misses left")
    await switch(tablet)
    await tablet.sees(party.code)
    await tablet.click("Go on as Ana")
    await tablet.sees("5 misses left")


async def test_logging_out_on_an_idle_device_leaves_the_one_in_use_alone(
    server, teacher, bots, page_of, logged
):
    idle = await page_of(server, teacher)
    in_use = await bots.log_in(server, name="Ms Roy", password=PASSWORD)
    await idle.sees("This page stopped because")
    await expect(idle.page.get_by_text("safe")).to_have_count(0)
    await switch(idle)
    await eventually(lambda: any(each["event"] == "login_ended" for each in logged))
    await in_use.win_quest()
    assert (await (await bots.connect(server)).hello(token=teacher.token))["code"] == "bad_login"


async def test_unsaved_words_wait_for_a_guest_and_an_account_is_asked(server, teacher, sam):
    await sam.go_to("Lists")
    await sam.fill("Words", "comet")
    await switch(sam)
    await sam.log_in_with("Ms Roy")
    await sam.go_to("Lists")
    await sam.follow("New list")
    await expect(sam.page.get_by_label("Words", exact=True)).to_have_value("")
    await sam.fill("Words", "rhythm")
    await switch(sam)
    await sam.sees("A word list has unsaved changes")
    await sam.answer("Switch")
    await sam.click("Go on as Sam")
    await sam.go_to("Lists")
    await expect(sam.page.get_by_label("Words", exact=True)).to_have_value("comet")
