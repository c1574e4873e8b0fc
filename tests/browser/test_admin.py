from dataclasses import replace
from functools import partial

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP
from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party
from wordhall.hub.admin import console
from wordhall.sentences import languages, translated
from wordhall.store.sqlite import file as sqlite_file


async def test_the_admin_sees_the_server_and_acts_on_it(process, visit, bots, tmp_path):
    sam = await (await visit(process.url)).log_in("Sam")
    party = await Party.gather(bots, process, ["<b>Ana</b>"])
    await party.host.do("register", password="forgotten one")
    await sam.click("Begin the quest")
    admin = await visit(f"{process.url}/admin", viewport={"width": 1280, "height": 900})
    await admin.fill("Admin token", "wrong")
    await admin.click("Sign in")
    await admin.sees("That is not the admin token.")
    await admin.check_screen()
    await admin.fill("Admin token", (process.data / "admin-token").read_text())
    await admin.click("Sign in")
    await expect(admin.page.locator(".figures dd")).to_contain_text(["3", "1", "1", str(process.port)])
    await expect(admin.page.get_by_role("img", name="Moves a second")).to_be_visible()
    await admin.check_screen()

    def player(name):
        return admin.page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)

    events = admin.page.locator(".log b")
    await player("Sam").get_by_role("button", name="Log").click()
    await expect(events).to_have_text(["game_started", "player_joined"])
    await admin.fill("Event", "start")
    await expect(events).to_have_text(["game_started"])
    await admin.fill("Event", "")
    await admin.fill("Player id", "")
    await admin.page.get_by_label("Level").select_option("warning")
    await expect(events).to_have_text(["warning: admin_refused"])

    await player("Sam").get_by_role("button", name="Disconnect").click()
    await sam.sees("The admin has disconnected you.")
    await sam.click("Try again")
    await player("Sam").get_by_role("button", name="Ban").click()
    await admin.answer("Ban")
    await sam.sees("The admin has banned this player.")
    await sam.page.reload()
    await sam.sees("The admin has banned this player.")
    await sam.check_screen()
    await expect(admin.page.get_by_role("list", name="Banned")).to_contain_text("Sam")

    await player("Teacher").get_by_role("button", name="Reset password").click()
    await admin.answer("Reset password")
    await bots.log_in(
        process,
        name="Teacher",
        password=await admin.page.get_by_role("textbox", name="New password").input_value(),
    )
    await admin.answer("Done")
    await admin.click("Close")
    await admin.answer("Close room")
    await admin.sees("There are no rooms.")

    (tmp_path / "pets.txt").write_text("")
    await admin.click("Reload word lists")
    await admin.sees("The lists stay as they were.")
    (tmp_path / "pets.txt").write_text("axolotl")
    await admin.click("Reload word lists")
    await admin.sees("lists are on offer now.")
    assert (await bots.guest(process)).welcome["lists"][1]["size"] == 1


async def test_the_admin_gets_into_a_full_server_finds_a_player_and_keeps_the_logs_level(
    make_server, visit, bots
):
    server = make_server("--max-connections", 1).start()
    alvaro = await bots.guest(server, "Álvaro")
    admin = await visit(f"{server.url}/admin/", viewport=DESKTOP)

    async def sign_in():
        await admin.fill("Admin token", (server.data / "admin-token").read_text())
        await admin.click("Sign in")

    await sign_in()
    for search in ("alvaro", f"#{alvaro.id}"):
        await admin.fill("Find by name or id", "nobody")
        await admin.sees("No player matches.")
        await admin.fill("Find by name or id", search)
        await expect(admin.page.get_by_role("list", name="Players")).to_contain_text("Álvaro")
    await admin.page.get_by_label("Level").select_option("error")
    await admin.click("Sign out")
    await sign_in()
    await expect(admin.page.get_by_label("Level")).to_have_value("error")


async def test_the_admin_is_told_of_a_silent_node(hall, visit, monkeypatch):
    usual = console.Overview
    monkeypatch.setattr(
        console, "Overview", lambda *fields, **more: replace(usual(*fields, **more), silent_nodes=("b7",))
    )
    admin = await visit(f"{hall.url}/admin", viewport=DESKTOP)
    await admin.fill("Admin token", ADMIN_TOKEN)
    await admin.click("Sign in")
    await admin.sees("Node b7 has stopped reporting.")


async def test_reloaded_lists_reach_an_open_page_beside_its_own(process, bots, page_of, tmp_path):
    bot = await bots.guest(process)
    await bot.do("save_list", title="Mine", data=b"comet")
    sam = await page_of(process, bot)
    await sam.go_to("Hangman")
    (tmp_path / "pets.txt").write_text("axolotl")
    admin = await bots.admin(process, (process.data / "admin-token").read_text().strip())
    await admin.do("admin_reload_lists")
    await expect(sam.page.get_by_label("Word list")).to_contain_text("Pets (1)")
    await expect(sam.page.get_by_label("Word list")).to_contain_text("Mine (1)")


async def test_a_full_server_is_a_reason_on_the_page_and_then_lets_the_player_in(make_server, visit, bots):
    server = make_server("--max-connections", 1).start()
    first = await bots.guest(server)
    sam = await visit(server.url)
    await sam.fill("Your name", "Sam")
    await sam.click("Enter the hall")
    await sam.sees("The server is full.")
    await first.socket.close()
    await sam.sees("Begin the quest")


async def test_a_page_from_before_an_upgrade_reloads_itself_and_plays_on(process, visit):
    sam = await (await visit(process.url)).log_in("Sam")
    await sam.click("Begin the quest")
    await sam.sees("Pick a door")
    await sam.page.evaluate("document.querySelector('meta[name=build]').content = 'older'")
    async with sam.page.expect_event("load"):
        process.restart()
    await sam.win_door("pets")
    await sam.sees("1 of 3 solved")


@pytest.mark.real_modules
@pytest.mark.parametrize("language", languages())
async def test_the_first_load_is_under_100_kb_and_all_from_the_server_itself(server, visit, language):
    sam = await visit("about:blank", locale=language)
    requests = []
    sam.page.on("requestfinished", partial(list.append, requests))
    await sam.page.goto(server.url)
    await sam.fill(translated(language, "login.yourName"), "Sam")
    await sam.press("Enter")
    await sam.sees(translated(language, "lobby.online", count=1))
    assert [each.url for each in requests if "/locales/" in each.url] == [
        f"{server.url}/locales/{language}.first.json"
    ]
    sizes = [await request.sizes() for request in requests]
    assert all(request.url.startswith(server.url) for request in requests)
    assert 30_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 100_000


async def test_the_admin_is_shown_that_the_disk_is_too_full_for_the_daily_copy(
    hall, bots, visit, monkeypatch
):
    monkeypatch.setattr(sqlite_file, "SPARE_BYTES", 1 << 60)
    await bots.guest(hall)
    await hall.hub.backup.make_if_due()
    admin = await visit(f"{hall.url}/admin", viewport=DESKTOP)
    await admin.fill("Admin token", ADMIN_TOKEN)
    await admin.click("Sign in")
    await admin.sees("the disk is too full")
