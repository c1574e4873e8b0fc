import csv
import io

from playwright.async_api import expect

from tests.support.browser import DESKTOP
from tests.support.lists import ABSENT


async def open_room(visit, server, **switches):
    """The host's tab and the room's join link."""
    host = await (await visit(server.url, viewport=DESKTOP)).log_in("Teacher")
    await host.go_to("Rooms")
    await host.page.get_by_label("Word list").select_option("pets")
    await host.fill("Rounds", "2")
    await host.page.get_by_label("Timer").select_option("300")
    for label, on in ({"Advance automatically": False} | switches).items():
        await host.switch(label).set_checked(on)
    await host.check_screen()
    await host.click("Open the room")
    await host.sees("Waiting to start")
    return host, f"{server.url}/#/join/{await host.page.locator('.code').inner_text()}"


async def join(visit, link, name):
    player = await (await visit(link)).log_in(name)
    await player.sees(f"You're in, {name}!")
    return player


async def test_a_host_a_projector_and_three_players_race_through_a_restart_to_the_right_report(
    make_server, visit
):
    server = make_server("--public-url", "https://school.example").start()
    host, link = await open_room(visit, server)
    address = await host.page.get_by_role("link", name="Open the projector").get_attribute("href")
    projector = await visit(f"{server.url}/{address}", viewport={"width": 1920, "height": 1080})
    ana, ben, zoe = [await join(visit, link, name) for name in ("Ana", "=1+1", "Zoë")]
    await projector.sees("3 players in the room")
    await expect(projector.page.get_by_role("img", name="QR code")).to_be_visible()
    for visitor in (host, projector, ana):
        await visitor.check_screen()

    await host.click("Start the race")
    first = await ana.secret("pets")
    await ana.solve(first)
    await ben.type("jmqv")
    await host.sees("Stuck, 2 left")
    await projector.sees("1 of 3 finished")
    await expect(projector.page.locator(".tile.hidden")).to_have_count(len(first))
    for visitor in (host, projector, ana, ben):
        await visitor.check_screen()

    server.restart()
    await ben.page.reload()
    await ben.sees("2 misses left")
    await ben.solve(first)
    await zoe.type(ABSENT)
    await zoe.sees(f"The word was {first}.")
    await expect(projector.page.locator(".tiles")).to_have_text(" ".join(first.upper()), use_inner_text=True)
    await projector.check_screen()

    await host.click("Next round")
    second = await zoe.secret("pets")
    await zoe.solve(second)
    await host.sees("1 finished")
    await host.click("End this round")
    await host.click("Show the results")
    await expect(projector.page.locator(".place-1")).to_contain_text("AnaZoë")
    await ben.sees("1 of 2 right first time")
    await ben.sees("You finished #3")
    await expect(host.page.get_by_role("row", name="=1+1")).to_contain_text("1 of 21204")
    for visitor in (host, projector, ben):
        await visitor.check_screen()

    _, file = await host.download("Download CSV")
    rows = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert [(r["Name"], r["Score"], r["Misses"], r["Right first time"]) for r in rows] == [
        ("'=1+1", "120", "4", "1"),
        ("Ana", "160", "0", "1"),
        ("Zoë", "160", "6", "1"),
    ]


async def test_a_host_who_tries_her_own_link_is_a_separate_guest_and_keeps_her_console(server, visit):
    host, link = await open_room(visit, server)
    await host.sees("wordhall serve --host 0.0.0.0")
    tab = await host.new_tab(link)
    await tab.log_in("Trial")
    await tab.sees("You're in, Trial!")
    await tab.page.reload()
    await tab.sees("You're in, Trial!")
    await host.page.reload()
    await host.sees("1 player")


async def test_a_second_sam_is_offered_another_name_then_renamed_and_removed(server, visit):
    host, link = await open_room(visit, server)
    await join(visit, link, "Sam")
    twin = await (await visit(link)).log_in("sam")
    await twin.sees("Try sam 2.")
    await twin.check_screen()
    await twin.click("Join")
    await host.page.get_by_role("button", name="sam 2").click()
    await host.click("Rename")
    await host.dialog.get_by_label("Name").fill("Samuel")
    await host.answer("Save")
    await twin.sees("You're in, Samuel!")
    await host.click("Remove")
    await host.answer("Remove")
    await twin.sees("The host removed you from the room.")
    await host.answer("Lock")
    await expect(host.switch("Lock the room")).to_be_checked()


async def test_a_host_plays_pauses_rematches_and_later_deletes_the_room(server, visit):
    host, _ = await open_room(visit, server, **{"I'm playing too": True})
    await host.click("Start the race")
    await host.click("Pause")
    await host.sees("The host has paused the race")
    await host.click("Console")
    await host.click("Resume")
    await host.click("My board")
    await host.type(ABSENT)
    await host.click("End race")
    await host.answer("End race")
    await host.click("Rematch on missed words")
    await host.sees("Pets · 1 round")
    await host.click("Leave; the room stays open")
    await host.click("Delete")
    await host.answer("Delete")
    await expect(host.page.get_by_text("Your rooms")).to_be_hidden()
