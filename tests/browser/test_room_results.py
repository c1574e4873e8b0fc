"""What players, the host and the projector are told of each round."""

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.lists import ABSENT
from tests.support.rooms import Party
from wordhall.sentences import catalogue
from wordhall.words.wordlist import Entry, WordList

CLUE = "It purrs on your lap, and it would like you to know that dinner was due some time ago"
CLUED = WordList.of("pets", "Pets", [Entry("cat", CLUE)], "en")


async def test_who_was_not_there_is_absent_and_only_their_own_rounds_count(hall, bots, visit, page_of):
    party = await Party.gather(bots, hall, ["Ana", "Gone"])
    ana, gone = party.players
    await gone.socket.close()
    host = await page_of(hall, party.host, viewport=DESKTOP)
    await expect(host.page.get_by_role("button", name="Gone")).to_contain_text("Away")
    await host.click("Start the race")
    await ana.until(lambda: ana.room["phase"] == "round")
    await ana.solve_board()
    await host.click("End this round")
    await expect(host.page.get_by_role("button", name="Gone")).to_contain_text("Away · Absent")

    late = await (await visit(f"{hall.url}/#/join/{party.code}")).log_in("Late")
    await late.sees(f"You weren't here for this round. The word was {ana.secret}.")
    await expect(late.page.locator(".tile")).to_have_count(0)
    await expect(host.page.get_by_role("button", name="Late")).to_contain_text("Absent")
    await expect(host.page.get_by_text("Missed")).to_have_count(0)
    await late.check_screen()
    await host.check_screen()

    await host.click("Next round")
    await late.solve(await late.secret("pets"))
    await late.sees("Solved!")
    await host.click("End this round")
    await host.click("Show the results")
    await late.sees("160 points, 1 of 1 solved.")
    await expect(host.page.get_by_role("row", name="Late")).to_contain_text("1 of 1")
    cells = host.page.get_by_role("row", name="Gone").get_by_role("cell")
    await expect(late.page.get_by_role("listitem").filter(has_text="Gone")).to_contain_text("Absent")
    await expect(cells).to_have_text(["–"] * 4 + ["Absent"] * 2)
    await late.check_screen()
    await host.check_screen()


async def test_a_round_cut_off_before_any_move_says_that_it_does_not_count(hall, bots, page_of, projector_of):
    party = await Party.gather(bots, hall, ["Ana"])
    await party.next()
    await party.next()
    host, ana = await page_of(hall, party.host), await page_of(hall, party.players[0])
    screens = host, ana, await projector_of(hall, party.host)
    for visitor in screens:
        await visitor.sees("Round 1 ended before anyone moved, so it doesn't count.")
        await expect(visitor.page.locator(".tile.missed, .pupil.failed")).to_have_count(0)
        await visitor.check_screen()

    await host.click("Next round")
    await host.click("End race")
    await host.answer("End race")
    await ana.sees("No round counted for you.")
    for visitor in screens:
        await visitor.sees("Round 2 ended before anyone moved")
        await visitor.check_screen()


async def test_the_category_and_clue_are_shown_and_no_rank_without_points(
    start_hall, bots, page_of, projector_of
):
    hall = await start_hall(lists=[CLUED])
    party = await Party.gather(bots, hall, ["Ana"], rounds=1)
    ana, projector = await page_of(hall, party.players[0]), await projector_of(hall, party.host)
    await ana.sees("Pets")
    await party.host.do("next")
    for visitor in (ana, projector):
        await visitor.sees(CLUE)
        await visitor.sees("Pets")
        await visitor.check_screen()

    await ana.type(ABSENT)
    await ana.sees("The word was cat.")
    await expect(projector.page.locator(".tile.found")).to_have_count(3)
    for visitor in (ana, projector):
        await visitor.sees(CLUE)
        await expect(visitor.page.locator(".rank")).to_have_text([""])
        await visitor.check_screen()

    await party.host.do("next")
    await ana.sees("0 points, 0 of 1 solved.")
    await projector.sees("Nobody scored")
    for visitor in (ana, projector, await page_of(hall, party.host)):
        await visitor.sees("Final results")
        await expect(visitor.page.get_by_text("#1")).to_have_count(0)
        await expect(visitor.page.get_by_role("list", name="Podium")).to_have_count(0)


async def test_a_host_who_plays_on_a_small_phone_has_a_players_screen_and_the_controls(
    start_hall, bots, page_of
):
    hall = await start_hall(lists=[CLUED])
    party = await Party.gather(bots, hall, ["Ana"], play=True, seconds=300)
    host = await page_of(hall, party.host, viewport=SMALL_PHONE)
    await host.sees("Waiting to start")
    await host.check_screen()
    await host.click("Start the race")
    await host.type("q")
    await host.sees("5 misses left")
    await expect(host.button("Pause")).to_be_in_viewport(ratio=1)
    assert await host.overflow("Height") == 0
    await host.check_screen()

    await host.solve("cat")
    await host.sees("1 of 2 have finished.")
    await expect(host.button("End this round")).to_be_in_viewport(ratio=1)
    await host.click("End this round")
    await host.sees("The word was cat.")
    await expect(host.page.get_by_role("heading", name="Solved!")).to_be_visible()
    await expect(host.button("Next round")).to_be_in_viewport(ratio=1)
    await host.check_screen()

    await host.click("Console")
    await expect(host.page.locator(".tile.found")).to_have_count(3)
    await host.check_screen()
    await host.click("Next round")
    await host.sees("6 misses left")
    await host.click("End race")
    await host.answer("End race")
    await host.sees("You finished #1")
    await host.check_screen()


TOY = """
import { html } from "../../../vendor/lit-html.js";
import * as race from "./race.js";
const part = (name) => (game) => html`<p>${name} part, ${game.status}</p>`;
const toy = {
  usual: () => ({}), rules: () => [], setup: () => html`<p>Set-up part</p>`, busy: () => true,
  player: part("Player"), host: part("Host"), projector: part("Projector"),
};
export const roomGames = { other: race, race: toy };
"""


@pytest.mark.real_modules
async def test_a_rooms_screens_take_their_game_from_its_module_alone(hall, visit):
    words = {**catalogue("en"), "race.title": "A duel", "race.start": "Start the duel"}

    async def with_toy(address):
        visitor = await visit("about:blank")
        await visitor.page.route(
            "**/rooms/games/index.js", lambda route: route.fulfill(body=TOY, content_type="text/javascript")
        )
        await visitor.page.route("**/locales/en*.json", lambda route: route.fulfill(json=words))
        await visitor.page.goto(f"{hall.url}/{address}")
        return visitor

    host = await (await with_toy("#/rooms")).log_in("Teacher")
    await host.page.get_by_role("combobox", name="Game").select_option(label="A duel")
    await host.sees("Set-up part")
    await host.switch("I'm playing too").check()
    await host.click("Open the room")
    address = await host.page.get_by_role("link", name="Open the projector").get_attribute("href")
    projector = await with_toy(address)
    await host.click("Start the duel")
    await host.sees("Player part, playing")
    await host.click("Console")
    await host.sees("Host part, playing")
    await projector.sees("Projector part, playing")
    for visitor in (host, projector):
        await expect(visitor.page.locator(".tile")).to_have_count(0)


async def test_new_room_asks_before_it_leaves_the_others_and_a_latecomer_sees_no_results(
    server, bots, page_of, visit
):
    party = await Party.gather(bots, server, ["Ana"], rounds=1)
    await party.next()
    await party.players[0].solve_board()
    await party.host.do("finish")
    late = await (await visit(f"{server.url}/#/join/{party.code}")).log_in("Zed")
    await late.sees("You came after its last round.")
    await expect(late.page.get_by_text("Ana")).to_have_count(0)
    await late.check_screen()
    host = await page_of(server, party.host)
    await host.click("New room")
    await host.sees("2 players stay behind")
    await host.answer("Stay")
    await host.sees("Rematch on new words")
