"""Editing a saved list, and correcting how a new one was read."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE
from tests.words.samples import read

ROWS = "perro\tdog\ngato\tcat\npez\tfish"


@pytest.fixture
def editing(hall, bots, page_of):
    async def editing(rows=ROWS, **options):
        owner = await bots.guest(hall)
        await owner.do("save_rows", title="Animales", language="es", rows=rows)
        teacher = await page_of(hall, owner, **options)
        await edit(teacher)
        return teacher

    return editing


async def edit(teacher):
    await teacher.go_to("Lists")
    await teacher.follow("Edit")
    await teacher.sees("Edit your list")


def cell(teacher, name):
    return teacher.page.get_by_role("textbox", name=name, exact=True)


async def add(teacher, typed):
    await teacher.click("Add a word")
    await teacher.settled()
    await teacher.page.keyboard.type(typed)


async def saved(teacher):
    await teacher.click("Save list")
    await teacher.sees("Your word lists")
    _, data = await teacher.download("Download")
    return lines_of(data)


def lines_of(download):
    """The settings, and then a line for each entry."""
    words = read(download)
    settings = f"{words.title}; {words.language}; {words.exact_accents}"
    return [settings, *(f"{each.written},{each.clue or ''}" for each in words.entries)]


async def upload(teacher, name, content):
    await teacher.page.get_by_label("Choose a file").set_input_files(
        {"name": name, "mimeType": "", "buffer": content}
    )


async def test_rows_are_added_pasted_changed_and_deleted_on_a_small_phone(editing):
    teacher = await editing(viewport=SMALL_PHONE)
    await add(teacher, "caballo - horse\nvaca\ncow\n")
    await cell(teacher, "Clue 1").fill("hound")
    await teacher.click("Delete row 2")
    await teacher.click("Delete row 3")
    await teacher.click("Undo deleting row 3")
    await cell(teacher, "Words").fill("1. pez - fish\n2. oso / osa - bear")
    await teacher.sees("2 words")
    await teacher.check_screen()
    await teacher.click("Add these words")
    await teacher.sees("1 word was in the list already.")
    assert (await saved(teacher))[1:] == [
        "perro,hound",
        "pez,fish",
        "caballo,horse",
        "vaca,cow",
        "oso / osa,bear",
    ]


async def test_two_tabs_edit_one_list_without_losing_a_word(hall, editing):
    first = await editing()
    second = await first.new_tab(hall.url)
    await edit(second)
    await first.click("Play here")
    await add(first, "vaca\ncow")
    await cell(first, "Clue 1").fill("hound")
    await cell(first, "Clue 2").fill("kitty")
    await first.click("Delete row 3")

    await second.click("Play here")
    await add(second, "oso\nbear")
    await cell(second, "Word 1").fill("perro / can")
    await cell(second, "Clue 3").fill("it swims")
    await cell(second, "Clue 2").fill("puss")
    await second.fill("Title", "Fauna")
    await saved(second)

    await first.click("Play here")
    await first.click("Save list")
    await expect(first.page.locator(".save-bar")).to_contain_text(
        "Not saved yet. This list was changed elsewhere."
    )
    header, *rows = await saved(first)
    assert "Fauna;" in header
    assert rows == ["perro / can,hound", "gato,kitty; puss", "pez,it swims", "oso,bear", "vaca,cow"]


async def test_a_tab_that_is_closed_leaves_its_words_for_the_next_edit(hall, editing):
    first = await editing()
    second = await first.new_tab(hall.url)
    await edit(second)
    await add(second, "oso")
    await second.page.close()
    await first.click("Play here")
    await add(first, "lobo")
    await saved(first)
    await first.sees("Unsaved changes")
    await first.follow("Edit")
    assert (await saved(first))[-2:] == ["lobo,", "oso,"]


async def test_a_list_that_was_deleted_elsewhere_is_saved_as_a_new_one(hall, editing):
    teacher = await editing()
    await add(teacher, "vaca")
    await hall.sql("DELETE FROM lists")
    await teacher.click("Save list")
    await teacher.sees("Not saved yet. This list was deleted elsewhere.")
    assert (await saved(teacher))[1:] == ["perro,dog", "gato,cat", "pez,fish", "vaca,"]


async def test_a_draft_outlasts_a_reload_another_list_and_its_tab_until_it_is_discarded(hall, editing):
    teacher = await editing()
    await add(teacher, "vaca")
    await teacher.page.reload()
    await expect(cell(teacher, "Word 4")).to_have_value("vaca")
    await teacher.go_to("Lists")
    await teacher.sees("Unsaved changes")
    await teacher.follow("New list")
    await cell(teacher, "Words").fill("sol\nluna")
    await teacher.page.reload()
    await teacher.sees("2 words")

    later = await teacher.new_tab(hall.url)
    await edit(later)
    await expect(cell(later, "Word 4")).to_have_value("vaca")
    await later.click("Discard changes")
    await later.answer("Discard")
    await expect(cell(later, "Word 3")).to_be_visible()
    await expect(cell(later, "Word 4")).to_be_hidden()


async def test_twenty_thousand_rows_open_and_a_bad_one_is_brought_into_sight(editing):
    teacher = await editing("\n".join(f"word{number}\tclue" for number in range(1, 20_001)))
    assert await teacher.page.locator(".entry-rows li").count() < 100
    await teacher.page.locator(".entry-rows").evaluate("rows => rows.scrollTop = rows.scrollHeight")
    await cell(teacher, "Word 20,000").fill("WORD7")
    await teacher.fill("Find", "word1234")
    await cell(teacher, "Clue 12,345").fill("found")
    await teacher.click("Save list")
    await teacher.sees('Row 20,000: "WORD7" is already on line 7.')
    await expect(cell(teacher, "Word 20,000")).to_be_focused()
    await teacher.page.keyboard.type("last")
    rows = await saved(teacher)
    assert (len(rows), rows[12345], "last" in rows[-1]) == (20_001, "word12345,found", True)


async def test_one_tap_settles_the_header_and_each_column_and_a_second_file_starts_afresh(sam):
    await sam.go_to("Lists")
    words = sam.page.get_by_role("rowheader")
    await upload(sam, "cymraeg.csv", b"anifail,ystyr,lliw\nci,dog,du\ncath,cat,gwyn")
    await sam.switch("The first row is a header").check()
    await expect(words).to_have_text(["ci", "cath"])
    await sam.page.get_by_role("radiogroup", name="Word column").get_by_label("lliw").check()
    await expect(words).to_have_text(["du", "gwyn"])
    await sam.page.get_by_role("radiogroup", name="Clue column").get_by_label("anifail").check()
    await sam.switch("Swap word and clue").check()
    await expect(sam.page.locator("tbody th + td")).to_have_text(["du", "gwyn"])
    await sam.check_screen()

    dropped = await sam.page.evaluate_handle(
        """() => { const data = new DataTransfer();
        data.items.add(new File(["sol,sun\\nluna,moon"], "Unit 3.2.csv")); return data; }"""
    )
    await sam.page.locator(".editor").dispatch_event("drop", {"dataTransfer": dropped})
    await expect(words).to_have_text(["sol", "luna"])
    await expect(sam.switch("Swap word and clue")).not_to_be_checked()
    assert (await saved(sam))[0] == "Unit 3.2; en; False"


async def test_choosing_the_language_reads_the_file_again(sam):
    await sam.go_to("Lists")
    await upload(sam, "words.txt", b"p\xe8s")
    for language, word, encoding in [("cs", "pčs", "cp1250"), ("fr", "pès", "cp1252")]:
        await sam.page.locator("select[name=language]").select_option(language)
        await expect(sam.page.get_by_role("rowheader")).to_have_text([word])
        await sam.sees(f"was read as {encoding}")


async def test_a_download_comes_back_as_the_same_list(editing):
    teacher = await editing("bat (animal)\t=1\nsofá / diván")
    await teacher.fill("Title", "Unit 3.2: A/B")
    await teacher.switch("Exact accents").check()
    before = await saved(teacher)
    name, data = await teacher.download("Download")
    await teacher.follow("New list")
    await upload(teacher, name, data)
    await teacher.click("Save list")
    await teacher.page.locator(".own-list").nth(1).get_by_role("button", name="Delete").click()
    await teacher.answer("Delete")
    await expect(teacher.page.locator(".own-list")).to_have_count(1)
    assert lines_of((await teacher.download("Download"))[1]) == before
    assert before == ["Unit 3.2: A/B; es; True", "bat (animal),=1", "sofá / diván,"]


async def test_a_colleague_copies_a_list_once_its_owner_allows_that(editing, visit):
    teacher = await editing("sol\nluna")
    await teacher.go_home()
    await teacher.open_quest_choices()
    await teacher.sees("A door needs 3 words. Too short: Animales")
    await teacher.go_to("Lists")
    await teacher.click("Share")
    await teacher.sees("Practice shows the words.")
    colleague = await (await visit(await cell(teacher, "Practice link").input_value())).log_in("Ana")
    await colleague.sees("Start practicing")
    await expect(colleague.button("Copy to my lists")).to_be_hidden()
    await teacher.switch("Allow copies").check()
    await teacher.answer("Done")
    await teacher.sees("Copies allowed")
    await colleague.page.reload()
    await colleague.click("Copy to my lists")
    await colleague.follow("Edit")
    await expect(cell(colleague, "Word 2")).to_have_value("luna")


async def test_words_that_are_deleted_and_added_again_outlast_a_reload(editing):
    teacher = await editing("apple\nbanana\ncherry")
    for row in (1, 2, 3):
        await teacher.click(f"Delete row {row}")
    await cell(teacher, "Words").fill("apple\nbanana\nelder")
    await teacher.click("Add these words")
    await expect(cell(teacher, "Word 6")).to_have_value("elder")
    await teacher.page.reload()
    assert (await saved(teacher))[1:] == ["apple,", "banana,", "elder,"]


# Each step is an edit in the real draft, a reload, or another device's save, which the next reload merges.
PLAY_STEPS = """async ([id, steps]) => {
    const [{ Draft }, { lineOf }, { query, request }] = await Promise.all(
        ["lists/draft", "lists/rows", "session"].map((name) => import(`./js/${name}.js`)));
    const opened = async () => { const draft = new Draft(id); await draft.open(); return draft; };
    const stored = async () => (await query("open_list", { list: id })).rows.split("\\n");
    const shown = () => draft.rows.map(lineOf).filter(Boolean);
    const reloads = [];
    let draft = await opened();
    for (const [step, at, word, clue] of steps) {
        const row = draft.rows[at % draft.rows.length];
        if (step === "add") draft.rows.push({ word, clue });
        else if (step === "delete") row.removed = !row.removed;
        else if (step === "retype" && !row.removed) Object.assign(row, at % 2 ? { word } : { clue });
        draft.keep();
        if (step !== "reload" && step !== "merge") continue;
        const [mine, base] = [shown(), await stored()];
        const rest = base.filter((line, index) => index !== at % base.length && !line.startsWith(word));
        const rows = [...rest, lineOf({ word, clue })].join("\\n");
        if (step === "merge") await request("save_rows", { list: id, title: "T", language: "en", rows });
        draft = await opened();
        reloads.push({ base, mine, theirs: await stored(), after: shown() });
    }
    const table = shown();
    const saved = await draft.save().then(stored, (refusal) => void draft.discard());
    return { reloads, table, saved };
}"""


@pytest.mark.real_modules
async def test_through_edits_reloads_and_merges_no_word_is_lost_and_the_table_is_what_is_saved(
    hall, bots, page_of
):
    random, words = Random(6), ["apple", "banana", "cherry", "damson", "elder", "fig", "grape"]
    owner = await bots.guest(hall)
    for _ in range(40):
        reply = await owner.do("save_rows", title="T", language="en", rows="apple\nbanana\tone\ncherry")
    teacher, saves = await page_of(hall, owner), 0

    def words_of(lines):
        return {line.split("\t")[0] for line in lines}

    for own in (each for each in reply["lists"] if each["share"]):
        kinds = random.choices(["add", "delete", "retype", "reload", "merge"], [3, 5, 1, 2, 1], k=9)
        steps = [
            [each, random.randrange(9), random.choice(words), random.choice(["", "one"])] for each in kinds
        ]
        played = await teacher.page.evaluate(PLAY_STEPS, [own["id"], [*steps, ["reload", 0, "", ""]]])
        for reload in played["reloads"]:
            base, mine, theirs, after = (set(reload[key]) for key in ("base", "mine", "theirs", "after"))
            if base == theirs:
                assert after == mine, steps
            assert words_of(mine - base) <= words_of(after) <= words_of(mine | theirs), steps
            assert words_of(theirs) - words_of(base) | words_of(mine & theirs) <= words_of(after), steps
        repeats = any(
            line in played["table"][:at] or line in words_of(played["table"][:at])  # the second has no clue
            for at, line in enumerate(played["table"])
        )
        assert played["saved"] == (None if repeats else played["table"] or None), steps
        saves += bool(played["saved"])
    assert saves >= 10


async def test_a_file_outlasts_back_and_takes_the_place_of_pasted_words_unless_both_are_kept(sam):
    await sam.go_to("Lists")
    await cell(sam, "Words").fill("sun\nmoon")
    await upload(sam, "sky.txt", b"star\ncomet\nplanet")
    await sam.sees("The file takes the place")
    await sam.page.go_back()
    await sam.go_to("Lists")
    await sam.sees("3 words")
    assert (await saved(sam))[1:] == ["star,", "comet,", "planet,"]
    await sam.follow("New list")
    await cell(sam, "Words").fill("sun\nmoon")
    await upload(sam, "sky.txt", b"star\ncomet\nplanet")
    await sam.click("Keep both")
    await expect(sam.page.get_by_role("rowheader")).to_have_text(["sun", "moon"])
    await sam.click("Save list")
    await sam.sees("5 words · English")
