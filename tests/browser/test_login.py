"""Getting in: past a namesake, a ban, a bad link, a bad proxy, an old browser or blocked storage."""

import pytest
from playwright.async_api import expect

from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party


async def enter_as(visitor, name):
    await visitor.fill("Your name", name)
    await visitor.click("Enter the hall")


async def test_an_accounts_name_brings_the_password_form_and_a_way_to_be_a_guest(server, bots, visit):
    await (await bots.guest(server)).do("register", password="correct horse")
    owner, namesake = await visit(server.url), await visit(server.url)
    for visitor in (owner, namesake):
        await enter_as(visitor, "sam")
        await visitor.sees("An account has that name.")
    await expect(owner.page.get_by_label("Password")).to_be_focused()
    await owner.check_screen()
    await owner.fill("Password", "wrong horse")
    await owner.click("Enter the hall")
    await owner.sees("don't match an account")
    await owner.fill("Password", "correct horse")
    await expect(owner.page.get_by_role("alert")).to_be_empty()
    await owner.click("Enter the hall")
    await owner.sees("Not Sam?")
    await namesake.click("That isn't me: play as a guest")
    await namesake.sees("Not sam?")


async def test_a_tablet_whose_player_is_banned_can_be_used_by_the_next(hall, bots, page_of):
    bot = await bots.guest(hall)
    tablet = await page_of(hall, bot)
    await (await bots.admin(hall, ADMIN_TOKEN)).do("admin_player", player=bot.id, action="ban")
    await tablet.page.reload()
    await tablet.click("Switch player")
    await tablet.log_in("Ben")
    await tablet.sees("Not Ben?")


async def test_a_name_that_is_corrected_while_offline_is_the_one_that_counts(server, visit):
    visitor = await visit(server.url)
    await visitor.link("down")
    await enter_as(visitor, "Smaa")
    await visitor.sees("Reconnecting")
    await enter_as(visitor, "Sam")
    await visitor.link("good")
    await visitor.sees("Not Sam?")


async def test_ian_joins_beside_lan(server, bots, visit):
    party = await Party.gather(bots, server, ["Lan"])
    ian = await (await visit(f"{server.url}/#/join/{party.code}")).log_in("Ian")
    await ian.sees("You're in, Ian!")


async def test_a_socket_that_never_opens_blames_a_proxy_only_while_the_server_answers(process, visit):
    visitor = await visit(process.url)
    # As behind such a proxy, the handshake gets a plain HTTP answer.
    await visitor.page.evaluate(
        """() => { WebSocket = class extends WebSocket {
            constructor(url) { super(`${url}`.replace("/ws", "/nowhere")) } } }"""
    )
    await enter_as(visitor, "Sam")
    await visitor.sees("A proxy may be dropping the Upgrade or Host header.")
    await visitor.check_screen()
    process.kill()
    await visitor.sees("Connection lost. Reconnecting…")


@pytest.mark.parametrize(
    ("browser", "plays"),
    [("Chrome/99.0", False), ("Chrome/100.0", True), ("Firefox/101.0", False), ("Firefox/102.0", True)],
)
async def test_a_browser_below_the_floor_gets_a_sentence(hall, visit, browser, plays):
    visitor = await visit(hall.url, user_agent=f"Mozilla/5.0 {browser}")
    await visitor.sees("Your name" if plays else "This browser is too old for Wordhall")


async def test_a_safari_before_15_gets_the_sentence_on_every_page(hall, visit):
    visitor = await visit("about:blank", user_agent="Mozilla/5.0 Version/14.1 Safari/605.1.15")
    await visitor.page.add_init_script("CSS.supports = () => false")
    for page in ("", "admin", "projector"):
        await visitor.page.goto(f"{hall.url}/{page}")
        await visitor.sees("needs Safari 15, Chrome 100, Firefox 102 or newer")
    await visitor.check_screen()


async def test_the_page_plays_across_a_lost_link_where_storage_is_blocked(server, visit):
    sam = await visit("about:blank")
    await sam.page.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } })"""
    )
    await sam.page.goto(server.url)
    await sam.log_in()
    await sam.link("down")
    await sam.click("Begin the quest")
    await sam.link("good")
    await sam.win_door("pets")
    await sam.sees("1 of 3 solved")
