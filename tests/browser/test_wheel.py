"""The wheel's four ways, and a race on the players' own words, each to its podium."""

from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.lists import secret_of, word_list
from tests.support.rooms import Party


async def host_a(visitor, game, **menus):
    await visitor.go_to("Rooms")
    await visitor.page.locator("[name=mode]").select_option(label=game)
    for name, value in menus.items():
        await visitor.page.locator(f"[name={name}]").select_option(value)


async def word_on(visitor):
    await expect(visitor.page.locator(".wheel-stage .tile").first).to_be_visible()
    return secret_of("pets", await visitor.page.locator(".wheel-stage .tile").count())


async def spin_to_points(visitors):
    """Whoever has the button spins, until one has to name a consonant."""
    for _ in range(40):
        for visitor in visitors:
            turn = visitor.page.locator(".wheel-turn")
            if await visitor.page.locator(".spin:enabled").count():
                await visitor.click("Spin")
                await expect(visitor.page.locator(".spin[aria-disabled=true]")).to_have_count(0)
                if "Name a consonant for" in await turn.inner_text():
                    return visitor
        await expect(visitors[0].page.locator(".wheel-turn")).not_to_contain_text("turning")
    raise AssertionError("the wheel never landed on points")


async def test_friends_play_on_their_own_phones_through_a_restart_in_mid_spin(process, visit):
    ana = await (await visit(process.url, viewport=SMALL_PHONE)).log_in("Ana")
    await host_a(ana, "The wheel", list="pets", turn_seconds="0")
    await ana.fill("Rounds", "1")
    await ana.fill("Name of the room", "Friday")
    await ana.check_screen()
    await ana.click("Open the room")
    ben = await (
        await visit(await ana.page.get_by_label("Join link").input_value(), viewport=SMALL_PHONE)
    ).log_in("Ben")
    await expect(ben.page.get_by_role("list", name="Who is here")).to_have_text(
        "Ana Ben", use_inner_text=True
    )
    await ben.check_screen()
    await ana.click("Start the wheel")
    word = await word_on(ben)
    await expect(ana.page.get_by_role("status").filter(has_text="Your turn: spin or solve.")).to_be_visible()
    await ben.sees("Ana to play.")
    await ben.click("🎉")
    await expect(ana.page.locator(".reaction")).to_have_text("🎉Ben")

    mover = await spin_to_points([ana, ben])
    asked = await mover.page.locator(".wheel-turn b").inner_text()
    process.restart()
    await mover.page.reload()
    await expect(mover.page.locator(".wheel-turn b")).to_have_text(asked)
    await expect(mover.button("A")).to_be_disabled()
    await mover.click(word[0].upper())
    for visitor in (ana, ben):
        await visitor.sees(f"1 × {word[0].upper()}, +")
        await visitor.check_screen()
        assert await visitor.overflow("Height") == 0
    await mover.solve(word)
    await ben.sees("solved it!")
    await ana.click("Show the results")
    await expect(ben.page.locator(".podium .place-1")).to_be_visible()

    await ana.page.get_by_text("Another game or list").click()
    await ana.page.locator("[name=mode]").select_option(label="A race")
    await ana.click("Go on with this")
    await ben.sees("The host will start the race.")


async def test_a_class_plays_in_teams_with_suggestions_and_a_projector(hall, bots, page_of, projector_of):
    party = await Party.gather(
        bots, hall, ["Ana", "Ben", "Cy"], mode="wheel", teams=2, rounds=1, turn_seconds=0
    )
    projector = await projector_of(hall, party.host)
    ana, cy = [await page_of(hall, party.players[index]) for index in (0, 2)]
    await cy.sees("Your team: Team 1")
    await party.host.do("next")
    await cy.sees("Ana plays for you.")
    await cy.click("T")
    await expect(ana.button("T, suggested by 1")).to_be_visible()
    await projector.sees("Team 1 (Ana) to play.")
    await projector.check_screen()
    assert await projector.overflow("Height") == 0
    await ana.solve(await word_on(ana))
    await projector.sees("Team 1 solved it!")
    await party.host.do("next")
    await expect(projector.page.locator(".podium .place-1")).to_contain_text("Team 1")
    await cy.sees("You finished #1")


async def test_teams_play_on_one_screen_and_the_wheel_turns_before_it_tells(hall, visit):
    host = await (await visit(hall.url, viewport=DESKTOP, reduced_motion="no-preference")).log_in("Teacher")
    await host_a(host, "The wheel", list="pets", turn_seconds="0")
    await host.switch("One screen").check()
    await host.fill("Name of team 1", "Owls")
    await host.fill("Rounds", "1")
    await host.click("Open the room")
    await host.click("Start the wheel")
    await host.sees("Owls to play.")
    await host.solve("wrong")
    await host.sees("Team 2 to play.")
    await host.solve("wrong")
    await host.sees("Owls to play.")
    await host.page.locator("h1").click()
    await host.stop_clock()
    await host.page.keyboard.press(" ")
    await host.sees("The wheel is turning…")
    await expect(host.page.locator(".key:enabled")).to_have_count(0)
    await host.page.clock.resume()
    await expect(host.page.locator(".wheel-turn")).not_to_contain_text("turning")
    if "consonant" in await host.page.locator(".wheel-turn").inner_text():
        await host.click("Z")
        await host.sees("Owls: no Z.")
    await host.solve(await word_on(host))
    await host.click("Show the results")
    await expect(host.page.get_by_role("rowheader")).to_have_text(["Team 2", "Owls"])


async def test_a_game_against_computers_leaves_no_room_behind(start_hall, visit, clock):
    hall = await start_hall(lists=[word_list("sayings", ["Time flies"])])
    sam = await (await visit(hall.url)).log_in()
    await sam.follow("The wheel")
    await sam.click("Play the computers")
    await sam.sees("Your turn")
    await sam.solve("Time flies")
    await sam.click("Next round")
    await sam.sees("Robo Owl to play.")
    for following in ("Next round", "Show the results"):
        for _ in range(200):
            if await sam.button(following).count():
                break
            if await sam.page.locator(".spin:enabled").count():
                await sam.solve("Time flies")
            await clock.advance(3, hall)
        await sam.click(following)
        await expect(sam.page.locator(".wheel-stage, .podium")).to_be_visible()
    await sam.check_screen()
    await sam.click("Leave")
    await sam.sees("Play the computers")
    assert await hall.sql("SELECT id FROM rooms WHERE used_at > 0") == []


async def test_two_friends_race_on_each_others_words(hall, visit):
    ana = await (await visit(hall.url)).log_in("Ana")
    await host_a(ana, "A race", seconds="0")
    await ana.switch("The players' own words").check()
    await ana.switch("I'm playing too").check()
    await ana.switch("Advance automatically").uncheck()
    await ana.click("Open the room")
    ben = await (
        await visit(await ana.page.get_by_label("Join link").input_value(), viewport=SMALL_PHONE)
    ).log_in("Ben")
    words = {ana: "lantern", ben: "pie"}
    for visitor, word in words.items():
        await visitor.fill("Your word for the others", word)
        await visitor.click("Offer it")
        await visitor.sees("Your word is in.")
    await ben.check_screen()
    await ana.click("Start the race")
    for number, following in enumerate(("Next round", "Show the results"), 1):
        await ben.sees(f"Round {number} of 2")
        await ana.sees(f"Round {number} of 2")
        setter, guesser = (
            (ana, ben) if "Ana" in await ben.page.locator(".category").inner_text() else (ben, ana)
        )
        await setter.sees("They are guessing your word")
        await guesser.click("Z")
        await expect(setter.page.locator(".their-board s")).to_have_text("Z")
        await setter.check_screen()
        await guesser.solve(words[setter])
        await setter.sees("+110")
        await ana.click(following)
    await ben.sees("260 points")


async def test_going_on_starts_from_the_rooms_settings_even_for_a_new_host(hall, bots, page_of):
    teacher, ana = await bots.guest(hall, "Teacher"), await bots.guest(hall, "Ana")
    own = (await teacher.do("save_list", title="Space", data=b"comet\norbit"))["lists"][-1]["id"]
    await teacher.do("host", list=own, rounds=2, seconds=30, teams=2, team_names=["Owls", "Foxes"])
    await ana.do("join", code=teacher.room["code"])
    await teacher.do("finish")
    await teacher.do("hand_over", player=ana.id)
    heir = await page_of(hall, ana)
    await heir.page.get_by_text("Another game or list").click()
    await heir.click("Go on with this")
    await heir.sees("Waiting to start")
    room = (await bots.resume(hall, ana)).room
    assert [room[name] for name in ("title", "rounds", "seconds", "auto", "players")] == [
        "Space",
        2,
        30,
        False,
        1,
    ]
    assert [team["name"] for team in room["teams"]] == ["Owls", "Foxes"]


async def test_a_half_typed_solve_comes_back_with_the_next_turn(hall, bots, page_of, clock):
    party = await Party.gather(bots, hall, mode="wheel", turn_seconds=2)
    await party.next()
    ana, ben = await page_of(hall, party.players[0]), party.players[1]
    await ana.fill("The whole word", "half a")
    await clock.advance(2, hall)
    await ben.until(lambda: ben.game["mover"] == ben.id)
    await ana.sees("Ben to play.")
    await ben.do("solve", word="wrong")
    await expect(ana.page.get_by_label("The whole word")).to_have_value("half a")
