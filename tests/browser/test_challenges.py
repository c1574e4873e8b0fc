"""Homework, a friend's word and the daily, as people play them."""

import csv
import io

from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.challenges import begin, daily_words, pet_on, play_pets, set_homework
from tests.support.lists import secret_of

WORDS = {"pupil": "élève", "window": "la fenêtre"}


async def word_asked(pupil):
    await expect(pupil.page.locator(".solve input")).to_be_enabled()
    return WORDS[await pupil.page.locator(".clue").inner_text()]


async def test_a_pasted_list_becomes_homework_that_two_pupils_do_one_across_a_restart(process, visit):
    teacher = await (await visit(process.url, viewport=DESKTOP)).log_in("Mme Roy")
    await teacher.go_to("Lists")
    await teacher.fill("Words", "\n".join(f"{word} - {clue}" for clue, word in WORDS.items()))
    await teacher.sees("2 words")
    await teacher.click("Save list")
    await teacher.follow("Homework")
    await teacher.page.get_by_label("Played by").select_option("spell")
    await teacher.fill("Title", "Week 1")
    await teacher.fill("Due time", "2199-01-02T08:00")
    await teacher.add_password()
    await teacher.check_screen()
    await teacher.click("Set the homework")
    await teacher.sees("Due Jan 2, 2199, 8:00")
    link = await teacher.page.get_by_role("textbox", name="Link to send").input_value()

    first, second = [await (await visit(link, viewport=SMALL_PHONE)).log_in("Sam") for _ in range(2)]
    await first.follow("Go to the hall")
    await first.follow("Open")
    await first.click("Begin")
    await first.sees("1 of 2")
    await first.solve(await word_asked(first))
    await first.click("Next word")
    await first.sees("2 of 2")
    await first.click("Leave")
    await teacher.sees("1 of 2 done")
    process.restart()
    await first.sees("1 of 2 done")
    await first.click("Go on")
    await first.solve(await word_asked(first))
    await first.sees("2 of 2 right first time")

    await second.click("Begin")
    for following in ("Next word", "Practice what you missed"):
        if await word_asked(second) == "élève":
            for left in ("2 tries left", "1 try left"):
                await second.solve("eleve")
                await second.sees(left)
            await second.sees("An accent is wrong.")
            await second.check_screen()
            await second.solve("eleve")
        else:
            await second.solve("la fenêtre")
        await second.click(following)
    await second.click("I'm ready")
    await second.solve("élève")
    await second.sees("Practice done")

    await teacher.sees("2 begun, 2 finished")
    await teacher.sees("eleve × 1")
    await teacher.check_screen()
    _, data = await teacher.download("Download CSV")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [(row["Name"], row["Score"], row["Wrong tries"]) for row in rows] == [
        ("Sam", "260", ""),
        ("Sam 2", "130", "élève: eleve, eleve, eleve"),
    ]
    await teacher.click("Race on the hardest words")
    await teacher.sees("Week 1 · 1 round")


async def test_a_word_is_sent_watched_and_sent_back(hall, visit):
    async def send(sender, word):
        await sender.fill("Your word or phrase", word)
        await sender.press("Enter")
        return await sender.page.get_by_role("textbox", name="Link to send").input_value()

    ana = await (await visit(hall.url)).log_in("Ana María")
    await ana.go_to("Send a word")
    await ana.fill("Your word or phrase", "42")
    await ana.press("Enter")
    await ana.sees('"42" has no letters.')
    ben = await visit(await send(ana, "otter"), viewport=SMALL_PHONE)
    await ben.sees("Ana María has a word for you to guess.")
    await ben.log_in("Ben")
    await ben.sees("A word from Ana María")
    await ben.click("Begin")
    await ben.type("zt")
    await expect(ana.page.locator(".friend .chip bdi")).to_have_text(["Z", "T"])
    await ana.check_screen()
    await ben.solve("otter")
    await ben.click("Send one back")
    await ana.page.goto(await send(ben, "heron"))
    await ana.click("Begin")
    await ana.solve("heron")
    await ben.sees("solved, 0 misses")
    await ben.go_home()
    await expect(ben.page.get_by_role("list", name="Waiting for you")).to_contain_text(
        "heron1 begun, 1 finished"
    )


async def test_a_newcomer_guesses_within_four_taps_and_finishes_the_daily(hall, visit):
    sam = await visit(hall.url, viewport=SMALL_PHONE)
    await sam.click("Enter the hall")
    await sam.click("Play the daily")
    await sam.sees("1 of 3")
    ((day,),) = await hall.sql("SELECT day FROM challenges")
    words = await daily_words(hall.sql, day)
    await sam.click(next(letter for letter in "QZXJV" if letter not in words[0].upper()))
    await sam.sees("5 misses left")
    assert await sam.overflow("Height") == 0
    for word in words:
        await sam.solve(word)
        if word != words[-1]:
            await sam.click("Next word")
    await sam.sees("You are the first to finish it.")
    await expect(sam.page.locator(".word-result b")).to_have_text(words)
    assert (await sam.page.get_by_label("Your result, to share").input_value()).startswith(
        f"Wordhall {day} · 470\n🌑🏮✨\n"
    )
    await sam.check_screen()
    await sam.click("Go to the hall")
    await sam.sees("470 points · 1 day in a row")


async def test_a_word_with_no_clue_is_covered_before_it_is_spelled_and_a_hint_costs_once(hall, bots, page_of):
    _, code = await set_homework(bots, hall, style="spell", hints=True)
    bot = await begin(bots, hall, code)
    ana = await page_of(hall, bot)
    await ana.sees(word := pet_on(bot))
    await ana.click("Cover it and spell it")
    await expect(ana.page.get_by_text(word)).to_have_count(0)
    await expect(ana.page.get_by_label("The whole word")).to_be_focused()
    await ana.page.reload()
    await expect(ana.page.get_by_label("The whole word")).to_be_visible()
    await ana.click("Hint")
    await ana.answer("Not now")
    await ana.sees("3 tries left")
    await ana.click("Hint")
    await ana.answer("Hint")
    await ana.sees("2 tries left")
    await ana.solve(secret_of("pets", len(word)))
    await ana.sees("120 points so far")


async def test_the_owner_closes_it_renames_a_pupil_and_allows_another_attempt(hall, bots, page_of):
    owner, code = await set_homework(bots, hall)
    bot = await begin(bots, hall, code)
    await play_pets(bot, failing=["cat"])
    teacher = await page_of(hall, owner)
    await teacher.go_to("Results")
    await teacher.follow("Pets")
    await teacher.click("Ana")
    await teacher.answer("Rename")
    await teacher.dialog.get_by_label("Name").fill("Ana B")
    await teacher.answer("Save")
    await teacher.click("Ana B")
    await teacher.answer("Allow another attempt")
    await teacher.sees("Their present mark no longer counts")
    await teacher.answer("Allow another attempt")
    await teacher.sees("Earlier attempt")
    ana = await page_of(hall, bot)
    await ana.click("Go on")
    await ana.sees("1 of 3")
    await teacher.click("Close it now")
    await teacher.answer("Close it now")
    await teacher.sees("Open it again")
    await ana.click("Q")
    await ana.sees("This challenge is closed.")
    await expect(ana.page.get_by_role("heading", name="Closed")).to_be_visible()
    await teacher.click("Open it again")
    await teacher.answer("Save")
    await teacher.sees("No due time")
    await ana.link("down")
    await ana.link("good")
    await expect(ana.page.locator(".remark")).to_have_text("")
    await teacher.click("Delete")
    await teacher.answer("Delete")
    await teacher.sees("None yet.")


async def test_a_past_due_time_is_refused_and_closing_asks_and_remembers_the_due_time(hall, bots, page_of):
    owner, code = await set_homework(bots, hall, due=4_000_000_020)
    teacher = await page_of(hall, owner, timezone_id="UTC")
    await teacher.page.goto(f"{hall.url}/#/results/{code}")
    await teacher.click("Change the due time")
    await teacher.page.locator("[name=due]").fill("2020-01-02T08:00")
    await teacher.answer("Save")
    await teacher.sees("That due time has passed.")
    await teacher.answer("Cancel")
    await teacher.click("Close it now")
    await teacher.sees("Nobody can begin it")
    await teacher.answer("Close it now")
    await teacher.click("Open it again")
    await expect(teacher.page.locator("[name=due]")).to_have_value("2096-10-02T07:07")


async def test_the_owner_locks_a_flooded_challenge_and_removes_the_flood(hall, bots, page_of, visit):
    owner, code = await set_homework(bots, hall)
    await play_pets(await begin(bots, hall, code))
    await (await begin(bots, hall, code, "Slow")).do("guess", letter="a")
    for number in range(66):
        await begin(bots, hall, code, f"Bot {number}")
    teacher = await page_of(hall, owner, viewport=SMALL_PHONE)
    await teacher.page.goto(f"{hall.url}/#/results/{code}")
    await teacher.switch("Let nobody new begin").click()
    await teacher.click("Remove several players")
    await teacher.answer("No move made")
    await teacher.sees("66 players will be removed.")
    await teacher.answer("Remove")
    await teacher.sees("2 begun, 1 finished")
    late = await (await visit(f"{hall.url}/#/challenge/{code}")).log_in("Ben")
    await late.sees("This challenge takes no new players.")


async def test_after_copying_a_link_the_page_can_change_its_language(hall, bots, page_of):
    owner, code = await set_homework(bots, hall)
    teacher = await page_of(hall, owner)
    await teacher.page.goto(f"{hall.url}/#/results/{code}")
    await teacher.click("Copy")
    await teacher.sees("Copied")
    await teacher.click("Language and comfort")
    await teacher.dialog.get_by_role("combobox").first.select_option("es")
    await teacher.sees("Copiado")
