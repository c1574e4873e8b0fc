"""The host's report, on the screen and in files."""

import csv
import io
from datetime import UTC, date, datetime

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.lists import word_list
from tests.support.rooms import Party

LONG_NAMES = ["Wolfeschlegelsteinhausen", "Maria Magdalena Garcia A", "Maria Magdalena Garcia B"]
IS_CUT = "each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight"


async def fail_a_race(party):
    """Of one round. Returns its word."""
    await party.next()
    await party.players[0].fail_board()
    await party.reach("reveal")
    await party.next()
    return party.host.room["answer"]


async def test_each_race_keeps_its_date_in_the_list_the_report_and_the_files(
    start_hall, clock, bots, page_of
):
    clock.now = datetime(2031, 3, 4, 23, 30, tzinfo=UTC).timestamp()  # in Tokyo, the next morning
    hall = await start_hall()
    party = await Party.gather(bots, hall, ["Ana"], rounds=1)
    await fail_a_race(party)
    clock.now += 86_400
    await party.host.do("rematch")
    await fail_a_race(party)
    host = await page_of(hall, party.host, viewport=DESKTOP, timezone_id="Asia/Tokyo", locale="en-GB")
    dates = ["Race 1 · 5 Mar 2031, 08:30", "Race 2 · 6 Mar 2031, 08:30"]
    await expect(host.page.locator(".report option")).to_have_text(dates)
    await host.page.get_by_role("combobox", name="Report of").select_option("1")

    name, file = await host.download("Download CSV")
    assert name == f"Pets 2031-03-05 {party.code} Race 1.csv"
    assert [row["Date"] for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))] == ["2031-03-05"]
    name, file = await host.download("Download .xlsx")
    assert name == f"Pets 2031-03-05 {party.code} Race 1.xlsx"
    row = dict(zip(*load_workbook(io.BytesIO(file)).active.values, strict=True))
    assert (row["Name"], row["Misses"], row["Date"].date()) == ("Ana", 6, date(2031, 3, 5))

    await host.click("New room")
    await host.answer("New room")
    for each in dates:
        await expect(host.page.get_by_role("listitem").filter(has_text=party.code)).to_contain_text(each)
    await host.check_screen()


async def test_a_rematch_on_missed_words_takes_those_of_the_race_that_is_shown(hall, bots, page_of):
    party = await Party.gather(bots, hall, ["Ana"], rounds=1)
    first = await fail_a_race(party)
    await party.host.do("rematch")
    assert await fail_a_race(party) != first
    host = await page_of(hall, party.host, viewport=DESKTOP)
    await host.page.get_by_role("combobox", name="Report of").select_option("1")
    await expect(host.page.get_by_role("columnheader", name=first)).to_be_visible()
    await host.click("Rematch on missed words of race 1")
    await host.click("Start the race")
    (ana,) = party.players
    await ana.until(lambda: (ana.room["race"], ana.room["phase"]) == (3, "round"))
    assert ana.secret == first


@pytest.mark.parametrize("rounds", [6, 20])
async def test_a_whole_class_and_its_longest_names_can_be_read(
    start_hall, bots, page_of, projector_of, rounds
):
    words = {length: "antidisestablishmentarian"[:length] for length in range(3, 23)}
    hall = await start_hall(lists=[word_list("pets", words.values())])
    names = LONG_NAMES + [f"Pupil {number}" for number in range(25)]
    party = await Party.gather(bots, hall, names, rounds=rounds)
    for _ in range(rounds):
        await party.host.do("next")
        for bot in party.players[:3]:
            await bot.until(lambda bot=bot: bot.room["round"] == party.host.room["round"])
            await bot.do("solve", word=words[len(bot.board["cells"])])
        await party.host.do("next")
    await party.host.do("next")

    host = await page_of(hall, party.host, viewport=DESKTOP)
    await expect(host.page.get_by_role("rowheader")).to_have_count(28)
    await expect(host.page.get_by_role("columnheader")).to_have_count(5 + rounds)
    table = host.page.get_by_role("region", name="Results by player and word")
    assert not await table.evaluate(IS_CUT)
    # The other rows are like the fourth, and axe would take seconds over them.
    await table.locator("tbody tr:nth-child(n + 6)").evaluate_all("rows => rows.forEach(row => row.remove())")
    await host.check_screen()

    await host.page.set_viewport_size(SMALL_PHONE)
    await table.evaluate("table => table.scrollLeft = table.scrollWidth")
    row = host.page.get_by_role("row", name=LONG_NAMES[0])
    name = await row.get_by_role("rowheader").bounding_box()
    assert name["width"] < (await table.bounding_box())["width"] / 2
    assert name["x"] + name["width"] <= (await row.get_by_role("cell").last.bounding_box())["x"]

    others = []
    if rounds == 6:  # their screens are the same however many words there were
        others = [
            await page_of(hall, party.players[0], viewport=SMALL_PHONE),
            await projector_of(hall, party.host),
        ]
    for visitor in (host, *others):
        await visitor.sees(LONG_NAMES[2])
        shown = visitor.page.locator(":is(.pupil, .standings, .podium) bdi")
        too_wide = "names => names.map(name => name.scrollWidth - name.clientWidth)"
        assert set(await shown.evaluate_all(too_wide)) == {0}
        await visitor.check_screen()
