"""A term's lists in one go."""

import io

import openpyxl
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.words.samples import read, workbook

TERM = "Autumn term\n\n" + "".join(
    f"Week {week}\n{letter}at, {letter}in, {letter}op, {letter}ug\n\n"
    for week, letter in enumerate("bcdfhjlmprst", 1)
)
SHEETS = [
    [("Deutsch", "Englisch"), ("der Hund", "dog; hound"), ("die Katze", "cat")],
    [("Englisch", "Wort"), ("cheese", "der Käse"), ("bread", "das Brot")],
    [("grün", "green"), ("weiß", "white"), ("blau", None)],
]


async def choose_file(visitor, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    await visitor.page.get_by_label("Choose a file").set_input_files(file)


async def downloaded(visitor):
    name, data = await visitor.download("Download")
    return name, [tuple(row) for row in openpyxl.load_workbook(io.BytesIO(data)).active.values], data


async def test_a_pasted_term_becomes_twelve_units_in_three_taps_and_one_is_set(sam):
    await sam.follow("Lists")
    await sam.page.get_by_label("Words", exact=True).click()
    await sam.page.keyboard.insert_text(TERM)
    await sam.click("Save list")
    await sam.sees("Autumn term")
    await sam.sees("12 units · 48 words")

    await sam.follow("Homework")
    await sam.page.get_by_label("Week 3").check()
    await sam.page.get_by_label("Week 4").check()
    await expect(sam.page.locator("[name=count]")).to_have_value("8")
    await sam.check_screen()
    await sam.add_password()
    await sam.page.locator("form .primary").click()
    await sam.sees("Autumn term · Week 3, Week 4")


async def test_three_sheets_become_three_units_that_are_changed_downloaded_and_practised_in_reverse(sam):
    await sam.page.set_viewport_size(SMALL_PHONE)
    await sam.follow("Lists")
    await choose_file(sam, "Vokabeln.xlsx", workbook(*SHEETS, names=["Tiere", "Essen", "Farben"]))
    await sam.sees("3 units · 7 words")
    await sam.page.get_by_label("Keep blau").uncheck()
    await sam.fill("Name of unit 2", "Lebensmittel")
    await sam.check_screen()
    await sam.click("Save list")
    await sam.sees("3 units · 6 words · Deutsch")

    await sam.follow("Edit")
    assert (await sam.page.get_by_label("Word 1").bounding_box())["width"] > 180
    await sam.click("More for row 6")
    await sam.dialog.get_by_label("Unit").select_option("new")
    await sam.answer("Done")
    await sam.click("More for row 3")
    await sam.dialog.get_by_label("Unit").select_option(label="Tiere")
    await sam.answer("Done")
    await sam.fill("Name of unit 4", "Hell")
    await sam.click("New word in Tiere")
    await sam.page.keyboard.type("die Maus")
    await sam.check_screen()
    await sam.page.reload()
    await sam.click("Save list")
    name, rows, data = await downloaded(sam)
    assert (name, rows[0]) == ("Vokabeln.xlsx", ("Word", "Clue", "Unit"))
    assert [(word, unit) for word, _, unit in rows[1:]] == [
        *((word, "Tiere") for word in ("der Hund", "die Katze", "der Käse", "die Maus")),
        *(("das Brot", "Lebensmittel"), ("grün", "Farben"), ("weiß", "Hell")),
    ]
    assert [(each.word, each.clue, each.unit) for each in read(data).entries] == rows[1:]

    await sam.follow("Practice")
    await sam.page.get_by_label("Tiere").check()
    await sam.page.get_by_label("Ask for").select_option(label="The clue (German → English)")
    await sam.sees("1 word is left out")
    await sam.check_screen()
    await sam.page.get_by_label("Tiere").uncheck()
    await sam.page.get_by_label("Hell").check()
    await sam.click("Start practicing")
    for _ in range(2):
        await sam.click("I'm ready")
        await expect(sam.page.locator(".clue")).to_have_text("weiß")
        assert "".join(await sam.page.locator(".key").all_inner_texts()).startswith("QWERTY")
        await sam.solve("white")
        await sam.click("Practice again")


async def test_nothing_is_saved_until_a_doubt_is_settled(sam):
    await sam.follow("Lists")
    await sam.fill("Words", "cat,dog,pig\nred,blue,pink\nbus,car,van")
    await sam.click("Save list")
    await sam.sees("First answer the question in the preview.")
    await expect(sam.page.locator(".reading")).to_have_count(2)
    await sam.check_screen()
    await sam.page.locator(".reading", has_text="Words with clues").click()
    await sam.sees("3 words")
    await sam.click("Undo my choices")
    await sam.page.locator(".reading", has_text="Many words on a line").click()
    await sam.click("Save list")
    await sam.sees("9 words · English")


async def test_words_that_fit_no_keyboard_give_way_to_their_other_column(sam):
    await sam.follow("Lists")
    await sam.fill("Words", "\n".join(f"{chr(0x4E00 + number)},word{number}" for number in range(121)))
    await sam.click("Use column 2")
    await sam.sees("121 words")


async def test_corrections_outlast_a_reload_and_end_with_their_text(sam):
    await sam.follow("Lists")
    await sam.fill("Words", "cat,dog,pig\nred,blue,pink\nbus,car,van")
    await sam.page.locator(".reading", has_text="Many words on a line").click()
    await sam.page.get_by_label("Keep pig").uncheck()
    await sam.page.reload()
    await sam.sees("8 words")
    await sam.fill("Words", "perro,dog\ngato,cat")
    await expect(sam.page.get_by_role("rowheader")).to_have_text(["perro", "gato"])
    await sam.click("Edit in a table")
    await sam.click("Add a unit")
    await expect(sam.page.get_by_label("Name of unit 2")).to_be_focused()
    await sam.fill("Word 3", "pez")
    await sam.fill("Name of unit 1", "Unit 2")
    await sam.press("Tab")
    await sam.answer("Cancel")
    await expect(sam.page.get_by_label("Name of unit 1")).to_have_value("")
