"""Coming into a room, going from it, and what the host can do about either."""

from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.rooms import Party


async def choose(host, name):
    await host.page.get_by_role("button", name=name).click()


async def finished_race(bots, hall, **options):
    """Ana wins, and Ben fails."""
    party = await Party.gather(bots, hall, rounds=1, **options)
    await party.next()
    await party.players[0].solve_board()
    await party.players[1].fail_board()
    await party.reach("reveal")
    await party.next()
    return party


async def test_a_winner_who_left_can_be_renamed_removed_erased_and_brought_back(hall, bots, page_of):
    party = await finished_race(bots, hall)
    await party.players[0].do("leave")
    host = await page_of(hall, party.host, viewport=DESKTOP)
    podium, row = host.page.get_by_role("list", name="Podium"), host.page.get_by_role("row", name="Anna")
    await choose(host, "Ana Left")
    await host.click("Rename")
    await host.dialog.get_by_label("Name").fill("Ben")
    await host.answer("Save")
    await expect(host.dialog).to_contain_text("Someone in this room has that name")
    await expect(host.dialog.get_by_label("Name")).to_have_value("Ben")
    await host.check_screen()
    await host.dialog.get_by_label("Name").fill("Anna")
    await host.press("Enter")
    await expect(podium).to_contain_text("Anna")

    await host.click("Remove")
    await host.check_screen()
    await host.answer("Remove")
    await host.answer("Keep it open")
    await expect(host.button("Anna Removed")).to_be_visible()
    await expect(podium).to_be_hidden()
    await expect(row).to_be_visible()
    await host.check_screen()

    await host.click("Erase results")
    await host.answer("Erase")
    await expect(row).to_be_hidden()
    await expect(host.button("Erase results")).to_be_hidden()
    await host.click("Undo removal and erasing")
    await expect(row).to_be_visible()
    await expect(podium).to_contain_text("Anna")

    await host.click("Remove")
    await host.switch("Erase from finished races too").check()
    await host.answer("Remove")
    await host.answer("Keep it open")
    await expect(row).to_be_hidden()


async def test_the_host_sees_who_came_and_left_and_lets_one_past_the_lock(hall, bots, page_of):
    party = await Party.gather(bots, hall, ["Ana", "Spy"])
    host, ana = await page_of(hall, party.host, viewport=SMALL_PHONE), await page_of(hall, party.players[0])
    await ana.click("Leave")
    await party.players[1].do("delete_me")
    await host.sees("2 players came and left.")
    await expect(host.button("Deleted player Left")).to_be_visible()
    await host.switch("Lock the room").click()
    await choose(host, "Ana Left")
    await expect(host.button("Let back in")).to_be_visible()
    await host.check_screen()

    await ana.go_to("Rooms")
    await ana.fill("Room code", party.code)
    await ana.click("Join")
    await ana.sees("This room is locked.")
    await host.click("Let back in")
    await host.sees("May come back")
    await ana.click("Join")
    await ana.sees("You're in, Ana!")


async def test_a_player_comes_back_under_a_corrected_name(hall, bots, visit):
    party = await Party.gather(bots, hall, [])
    sam = await (await visit(f"{hall.url}/#/join/{party.code}")).log_in("Smaa")
    await sam.sees("You're in, Smaa!")
    await sam.click("Leave")
    await sam.fill("Room code", party.code)
    await sam.click("Use another name")
    await expect(sam.page.get_by_label("Your name in the room")).to_be_focused()
    await sam.fill("Your name in the room", "Sam")
    await sam.check_screen()
    await sam.click("Join")
    await sam.sees("You're in, Sam!")


async def test_a_finished_report_follows_the_hosts_renaming_and_no_other(hall, bots, page_of):
    party = await finished_race(bots, hall)
    await party.players[0].do("leave")
    await party.players[0].do("join", code=party.code, name="Anna")
    await party.host.do("rename", player=party.players[1].id, name="Benedict")
    host = await page_of(hall, party.host, viewport=DESKTOP)
    await expect(host.page.get_by_role("rowheader")).to_have_text(["Ana", "Benedict"])


async def test_a_projector_holds_a_tie_of_long_names_without_scrolling(hall, bots, visit):
    names = [f"Wolfeschlegelsteinhaus {letter}" for letter in "ABCDEFGHJKLM"]
    party = await Party.gather(bots, hall, names, rounds=1)
    address = f"{hall.url}/projector#{party.host.room['projector']}"
    projector = await visit(address, viewport={"width": 1280, "height": 720})
    await party.next()
    for bot in party.players:
        await bot.solve_board()
    await party.reach("reveal")
    await projector.sees("Round 1 of 1")
    assert await projector.overflow("Height") == 0
    await party.next()
    await projector.sees("Final results")
    assert await projector.overflow("Height") == 0


async def test_a_room_of_made_up_names_asks_for_none_and_its_report_tells_who_is_who(
    hall, bots, visit, page_of
):
    party = await Party.gather(bots, hall, [], rounds=1, generated_names=True)
    sam = await (await visit(hall.url)).log_in("Sam")
    await sam.page.goto(f"{hall.url}/#/join/{party.code}")
    await expect(sam.page.get_by_role("textbox")).to_have_count(1)
    await sam.check_screen()
    await sam.click("Join")
    await sam.sees("You're in")
    (line,) = (await party.host.do("next"))["room"]["standings"]
    await sam.solve(await sam.secret("pets"))
    await sam.sees("The word was")
    host = await page_of(hall, party.host, viewport=DESKTOP)
    await expect(host.page.get_by_role("rowheader")).to_have_text(f"{line['name']} (Sam)")


async def test_a_player_who_was_removed_while_away_is_told_until_they_have_read_it(hall, bots, page_of):
    party = await Party.gather(bots, hall, ["Ana"])
    (bot,) = party.players
    await bot.socket.close()
    await party.host.until(lambda: party.host.room["grid"][0]["away"])
    await party.host.do("kick", player=bot.id)
    ana = await page_of(hall, bot)
    notice = ana.page.get_by_text("The host removed you from the room.")
    await expect(notice).to_be_visible()
    await ana.check_screen()
    await ana.click("OK")
    await ana.sees("Begin the quest")


async def test_yesterdays_room_leaves_the_way_to_a_new_one_in_sight(hall, bots, page_of):
    party = await finished_race(bots, hall)
    host = await page_of(hall, party.host, viewport=SMALL_PHONE)
    await expect(host.button("New room")).to_be_in_viewport(ratio=1)
    await host.click("New room")
    await host.answer("New room")
    await expect(host.page.get_by_role("heading")).to_have_text(["Join a room", "Host a race", "Your rooms"])
    await host.check_screen()

    ana = await page_of(hall, party.players[0])
    await ana.click("Join another room")
    await expect(ana.page.get_by_label("Room code")).to_be_visible()


async def test_more_rounds_than_words_gives_a_warning(hall, visit):
    host = await (await visit(f"{hall.url}/#/rooms")).log_in()
    await host.fill("Rounds", "4")
    await host.sees("This list has 3 words, so in 4 rounds some will come again.")
    await host.check_screen()
    await host.fill("Rounds", "3")
    await expect(host.page.get_by_text("will come again")).to_be_hidden()


async def test_a_large_rooms_host_turns_its_pages_and_finds_a_pupil_to_remove(hall, bots, page_of):
    party = await Party.gather(bots, hall, [f"Pupil {number}" for number in range(100, 161)] + ["Zoë"])
    host = await page_of(hall, party.host)
    await host.sees("Page 1 of 2")
    await host.click("Next")
    await expect(host.page.locator(".pupil bdi")).to_have_text(["Pupil 160", "Zoë"])
    await host.fill("Find a player", "zo")
    await expect(host.page.locator(".pupil bdi")).to_have_text(["Zoë"])
    await host.check_screen()
    await host.page.locator(".pupil").click()
    await host.click("Remove")
    await host.answer("Remove")
    await host.sees("61 players")
