"""Spoken words, pictures, and a test in a room."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.challenges import set_homework
from tests.support.lists import word_list
from tests.support.other_browsers import Player, webkit
from tests.support.rooms import Party
from tests.support.voices import PNG, real_voices

WORDS = ["because", "friend", "people", "school", "island", "knight", "rhythm", "caught", "enough", "though"]
# The clips that have begun to play. WebKit may not know a clip's length by then.
NOTE_PLAYING = """const play = HTMLMediaElement.prototype.play;
window.played = [];
HTMLMediaElement.prototype.play = async function () {
    await play.call(this);
    played.push(this);
};"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
async def test_a_spoken_test_plays_in_chromium_and_webkit_and_nothing_holds_its_word(
    start_hall, clock, bots, visit, projector_of, tmp_path
):
    clock.follow_real_time()
    hall = await start_hall(lists=[word_list("one", ["giraffe"])], voices=real_voices())
    teacher, code = await set_homework(bots, hall, list="one", purpose="test")
    await teacher.poll("clips", lambda reply: reply["ready"], code=code)
    link, traffic = f"{hall.url}/#/challenge/{code}", []

    ana = await visit("about:blank")
    ana.page.on("websocket", lambda socket: socket.on("framereceived", traffic.append))
    ana.page.on("response", lambda answer: traffic.append(f"{answer.url} {answer.headers}".encode()))
    await ana.page.add_init_script(NOTE_PLAYING)
    await ana.page.goto(link)
    await ana.fill("Your name", "Ana")
    await ana.press("Enter")
    await ana.click("Begin")
    await ana.click("Hear the word")
    await ana.page.wait_for_function("() => played.some((clip) => clip.currentTime > 2)")
    await ana.check_screen()
    await ana.solve("jiraf")
    await ana.sees("Handed in")
    assert any(b"audio/mpeg" in each for each in traffic)
    assert not any(b"giraffe" in each.lower() for each in traffic)

    def listen_in_webkit():
        with webkit() as driver:
            player = Player(driver, tmp_path)
            driver.get(link)
            driver.execute_script(NOTE_PLAYING)
            player.enter("[name=name]", "Ben")
            player.click("Begin")
            player.click("Hear the word")
            player.until("played.some((clip) => clip.currentTime > 2)")

    await asyncio.to_thread(listen_in_webkit)

    party = await Party.gather(bots, hall, ["Cem"], list="one", purpose="test")
    projector = await projector_of(hall, party.host)
    await projector.page.evaluate(f"() => {{ {NOTE_PLAYING} }}")
    await party.next()
    await projector.page.wait_for_function("() => played.length === 1")
    await party.host.do("adjust", repeat=True)
    await projector.page.wait_for_function("() => played.length === 2")
    await projector.check_screen()


async def test_a_teacher_with_no_voice_reads_ten_words_to_three_pupils_and_reads_the_marks(
    server, bots, page_of, visit
):
    owner = await bots.guest(server, "Teacher")
    await owner.do("save_rows", rows="\n".join(WORDS), title="Week 1", language="en")
    teacher = await page_of(server, owner)
    await teacher.follow("Lists")
    await teacher.follow("Homework")
    await teacher.page.get_by_label("Purpose").select_option("test")
    await teacher.sees("wordhall voice add en_GB")
    await teacher.follow("Read the test out in a room")
    await expect(teacher.page.get_by_label("How many")).to_have_value("10")
    await teacher.click("Open the room")
    code = (await teacher.page.locator(".code").inner_text()).replace("\n", "")
    ana, told_ana = await visit(f"{server.url}/#/join/{code}", viewport=SMALL_PHONE), []
    ana.page.on("websocket", lambda socket: socket.on("framereceived", told_ana.append))
    await ana.fill("Your name", "Ana")
    await ana.press("Enter")
    await ana.sees("Your teacher will start the test.")
    ben, cem = [await bots.guest(server, name) for name in ("Ben", "Cem")]
    for pupil in (ben, cem):
        await pupil.do("join", code=code)
    await teacher.click("Start the test")
    for number in range(1, 11):
        await teacher.sees(f"Word {number} of 10")
        word = await teacher.page.locator(".to-cover").inner_text()
        await ana.sees(f"Word {number} of 10")
        await ana.solve(word)
        if number == 9:  # she thinks again, and waits without sending it
            await ana.click("Change it")
            await ana.fill("The whole word", "oops")
            await ben.poll("ping", lambda _: any(b"oops" in frame for frame in told_ana))
        await ben.do("solve", word=word if number % 2 else "no")
        await cem.do("solve", word="?")
        await teacher.sees(f"{2 if number == 9 else 3} of 3 have answered")
        await teacher.click("Next word" if number < 10 else "Previous word")
    await expect(ana.page.get_by_label("The whole word")).to_have_value("oops")
    await ana.check_screen()
    await teacher.check_screen()
    await teacher.click("End the test")
    await teacher.answer("End the test")
    await ana.sees("9 of 10 right first time")
    await ana.sees("oops")
    for name, mark in (("Ana", 9), ("Ben", 5), ("Cem", 0)):
        await expect(teacher.page.get_by_role("row", name=name)).to_contain_text(f"{mark} of 10")


async def test_a_picture_is_dropped_on_a_row_or_chosen_and_shows_in_practice(server, bots, page_of):
    owner = await bots.guest(server)
    await owner.do("save_rows", rows="cat\ndog\nsun\t☀️", title="Things", language="en")
    teacher = await page_of(server, owner)
    await teacher.follow("Lists")
    await teacher.follow("Edit")
    photo = await teacher.page.evaluate_handle(
        """async () => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1000 });
        const data = new DataTransfer();
        const blob = await new Promise((got) => canvas.toBlob(got));
        data.items.add(new File([blob], "a.png", { type: "image/png" }));
        return data; }"""
    )
    await teacher.page.get_by_label("Word 1").dispatch_event("drop", {"dataTransfer": photo})
    await teacher.page.wait_for_function(
        "() => document.querySelector('.entry-rows img')?.naturalWidth === 640"
    )
    await teacher.click("More for row 2")
    for content in (b"no picture", PNG):
        file = {"name": "dog.png", "mimeType": "image/png", "buffer": content}
        await teacher.dialog.get_by_label("Choose or take a picture").set_input_files(file)
        if content != PNG:
            await teacher.sees("This browser can't open that picture.")
            await teacher.check_screen()
    await expect(teacher.page.locator(".entry-rows img")).to_have_count(2)
    await teacher.page.reload()
    await teacher.click("Save list")
    await teacher.follow("Practice")
    await teacher.click("Start practicing")
    await expect(teacher.page.locator(".study .picture")).to_have_count(2)
    await teacher.click("I'm ready")
    await expect(teacher.page.locator(".caption .picture, .caption .emoji")).to_be_visible()
