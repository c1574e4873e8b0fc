import io

import openpyxl
from playwright.async_api import expect

from tests.support.lists import word_list

CLUES = {"un ____ pequeño": "niño", "truck": "camión", "year": "año"}
PASTED = "1. niño - un niño pequeño\n2. camión - truck\n3. año - year\n4. AÑO - year"


async def keys_of(visitor):
    await expect(visitor.page.locator(".key").first).to_be_visible()
    return "".join(await visitor.page.locator(".key").all_inner_texts())


async def test_a_pasted_spanish_list_is_won_through_its_practice_link_in_a_second_browser(sam, visit):
    await sam.go_to("Lists")
    await sam.sees("Make a word list")
    await sam.check_screen()
    await sam.fill("Words", PASTED)
    await sam.fill("Title", "Semana <3>")
    await sam.sees("3 words, 1 skipped")
    await expect(sam.page.locator("select[name=language]")).to_have_value("es")
    await sam.sees("Line 4:")
    await sam.check_screen()
    await sam.click("Save list")
    await sam.sees("Keep your lists")
    await sam.sees("you reach your lists only through this browser")
    await sam.check_screen()
    await sam.click("Share")
    link = await sam.page.get_by_role("textbox", name="Practice link").input_value()
    await sam.check_screen()

    await sam.sees("Only this computer can reach the server.")

    pupil = await (await visit(link)).log_in("Ana")
    await pupil.sees("Semana <3>")
    await pupil.check_screen()
    await pupil.click("Start practicing")
    await pupil.click("I'm ready")
    word = CLUES[await pupil.page.locator(".clue").inner_text()]
    await pupil.check_screen()
    for letter in word.replace("ó", "o").upper():
        await pupil.click(letter)
    await pupil.sees("Solved!")
    await expect(pupil.page.locator(".gallows, dialog")).to_have_count(0)
    await pupil.click("Next word")
    await pupil.sees("2 of 3")
    await pupil.click("Leave")

    await sam.page.get_by_label("Played by").select_option("spell")
    await sam.answer("Done")
    await pupil.page.reload()
    await pupil.follow("Open")
    await pupil.sees("Spelling")
    await expect(pupil.page.get_by_label("Played by")).to_have_count(0)


async def test_a_dropped_workbook_is_swapped_edited_renamed_downloaded_and_deleted(sam):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("Word", "Clue"), ("dog", "Hund"), ("cheese", "Käse"), ("street", "Straße")]:
        book.active.append(row)
    book.save(file)
    await sam.go_to("Lists")
    dropped = await sam.page.evaluate_handle(
        """bytes => { const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "Unit 2.de.xlsx")); return data; }""",
        list(file.getvalue()),
    )
    await sam.page.locator(".editor").dispatch_event("drop", {"dataTransfer": dropped})
    await sam.switch("Swap word and clue").check()
    await expect(sam.page.get_by_role("rowheader")).to_have_text(["Hund", "Käse", "Straße"])
    await sam.click("Save list")
    await sam.sees("3 words · Deutsch")

    await sam.follow("Edit")
    await sam.click("Delete row 1")
    await sam.fill("Word 3", "Löwe")
    await sam.fill("Clue 3", "lion")
    await sam.click("Save list")
    await sam.sees("2 words · Deutsch")
    await sam.click("Rename")
    await sam.fill("Title", "\u3164")
    await sam.answer("Save")
    await expect(sam.dialog.get_by_role("alert")).not_to_be_empty()
    await expect(sam.dialog.get_by_label("Title")).to_have_value("\u3164")
    await sam.fill("Title", "Tiere " * 11)
    await sam.answer("Save")
    await expect(sam.dialog.get_by_role("alert")).to_contain_text("60")
    await expect(sam.dialog.get_by_label("Title")).to_have_value("Tiere " * 11)
    await sam.fill("Title", "Tiere")
    await sam.click("Save")
    await sam.sees("Tiere")
    name, data = await sam.download("Download")
    rows = list(openpyxl.load_workbook(io.BytesIO(data)).active.values)
    assert (name, rows) == ("Tiere.xlsx", [("Word", "Clue"), ("Käse", "cheese"), ("Löwe", "lion")])
    await sam.click("Delete")
    await sam.answer("Delete")
    await sam.sees("Make a word list")


async def test_a_file_that_is_no_list_is_refused_with_advice(sam):
    await sam.go_to("Lists")
    for content, advice in [(b"%PDF-1.7\n\0", "PDF"), (b"a\n" * 2**20, "more than 1 MiB")]:
        file = {"name": "words", "mimeType": "text/plain", "buffer": content}
        await sam.page.get_by_label("Choose a file").set_input_files(file)
        await sam.sees(advice)
        await sam.click("Remove file")


async def test_the_lobbys_language_brings_its_lists_and_its_keyboard(sam):
    await sam.page.get_by_label("Language of the words").select_option("fr")
    await sam.click("Begin the quest")
    await sam.open_door("Animals")
    assert (await keys_of(sam)).startswith("AZERTY")


async def test_a_right_to_left_word_begins_on_the_right(start_hall, visit):
    hall = await start_hall(lists=[word_list("hebrew", ["שלום"], "he")])
    sam = await (await visit(hall.url)).log_in()
    await sam.go_to("Hangman")
    await sam.page.get_by_label("Word list").select_option("hebrew")
    await sam.click("Play hangman")
    await sam.click("ש")
    first = await sam.page.locator(".tile.found").bounding_box()
    assert first["x"] > (await sam.page.locator(".tile").last.bounding_box())["x"]


async def test_a_korean_word_is_guessed_by_jamo_and_ends_as_syllables(start_hall, visit):
    hall = await start_hall(lists=[word_list("korean", ["학교"], "ko")])
    sam = await (await visit(hall.url)).log_in()
    await sam.go_to("Hangman")
    await sam.page.get_by_label("Word list").select_option("korean")
    await sam.click("Play hangman")
    await sam.click("ㄱ")
    await expect(sam.page.locator(".tile")).to_have_text(["", "", "ㄱ", "ㄱ", ""])
    await sam.check_screen()
    await sam.solve("학교")
    await expect(sam.page.locator(".tile")).to_have_text(["학", "교"])
