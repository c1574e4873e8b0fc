"""The page in other languages."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.lists import word_list
from wordhall.sentences import catalogue, translated

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβςδεφγηιϳκλμνοπϙρστυϑωχψζ")
FAULTS = """() => {
  const faults = [], skipped = "[translate=no], noscript, script, .visually-hidden[aria-live]";
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility() && element.tagName !== "OPTION") continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const texts = [...own.map((node) => node.data), element.ariaLabel, element.placeholder];
    const english = (text) => /[a-z]{2}/.test(text ?? "");
    if (!element.closest(skipped)) faults.push(...texts.filter(english).map((text) => `English: ${text}`));
    if (element.closest(".visually-hidden, .scroller, option, .switch span")) continue;
    for (const node of own) {
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      const holder = element.closest("button, .button, .card, dialog, h1, .door, body");
      const box = holder.getBoundingClientRect();
      if (text.left < Math.max(box.left, 0) - 1 || text.right > Math.min(box.right, innerWidth) + 1)
        faults.push(`Cut off: ${node.data}`);
      if (getComputedStyle(element).overflowY === "hidden" && element.scrollHeight > element.clientHeight + 4)
        faults.push(`Cut short: ${node.data}`);
    }
  }
  return faults;
}"""


def stretched(text):
    """Without a Latin letter, and with each word a third longer."""
    return re.sub(r"{{\w+}}|([A-Za-z]+)", lambda found: _longer(found[1]) if found[1] else found[0], text)


def _longer(word):
    return (word + word[: len(word) // 3]).lower().translate(GREEK)


PSEUDO = {key: stretched(text) for key, text in catalogue("en").items()}


class Reader:
    """A visitor to a page in the pseudo-language, who checks each screen before leaving it."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page

    async def check(self, key=None):
        if key:
            form = PSEUDO.get(key) or PSEUDO[f"{key}_other"]
            await self.visitor.sees(max(re.split(r"{{\w+}}", form), key=len).strip())
        assert await self.page.evaluate(FAULTS) == []
        assert await self.visitor.overflow("Width") == 0

    async def tap(self, key, then=None, role="button"):
        await self.check()
        within = self.page.locator("dialog") if await self.page.locator("dialog").count() else self.page
        await within.get_by_role(role, name=PSEUDO[key], exact=True).first.click()
        if then:
            await self.check(then)

    async def go_to(self, key, then):
        await self.check()
        await self.visitor.go_home()
        await self.tap(key, then, "link")

    async def fill(self, key, text):
        await self.page.get_by_label(PSEUDO[key], exact=True).first.fill(text)

    async def enter(self, key, text, then):
        await self.fill(key, text)
        await self.visitor.press("Enter")
        await self.check(then)


async def in_new_language(visit, url, tag, texts, **options):
    """As if the server had one more catalogue."""
    visitor = await visit("about:blank", locale=tag, **options)
    await visitor.page.add_init_script(f"""document.addEventListener("readystatechange",
        () => document.querySelector("meta[name=languages]").content += " {tag}", {{ once: true }})""")
    await visitor.page.route(f"**/locales/{tag}*.json", lambda route: route.fulfill(json=texts))
    await visitor.page.goto(url)
    return visitor


@pytest.fixture
def reader(visit):
    async def reader(url, viewport=SMALL_PHONE):
        return Reader(
            await in_new_language(visit, url, "ru", PSEUDO, viewport=viewport)
        )  # its dates aren't Latin

    return reader


async def test_no_english_is_left_and_nothing_is_cut_off_when_playing_alone(start_hall, reader):
    hall = await start_hall(lists=[])
    sam = await reader(hall.url)
    await sam.check("login.tagline")
    await sam.tap("comfort.title", "comfort.sound")
    await sam.tap("common.done")
    await sam.tap("login.hasPassword", "login.asGuest")
    await sam.fill("login.yourName", "Соня")
    await sam.enter("login.password", "12345678", "loginError.mismatch")
    await sam.page.get_by_role("button", name=PSEUDO["login.asGuest"]).click()
    await sam.page.get_by_role("button", name=PSEUDO["login.enter"]).click()
    await sam.tap("quest.begin", "quest.pick")
    await sam.page.locator(".door-button").first.click()
    await sam.enter("board.wholeWord", "12", "move.emptySolve")
    await sam.enter("board.wholeWord", "жж", "board.wrong")
    await sam.tap("lobby.howToPlay", "quest.ruleThree")
    await sam.tap("lobby.gotIt")
    await sam.tap("common.leave", "board.leavingLoses")
    await sam.tap("common.leave", "quest.choose")

    await sam.go_to("hangman.title", "hangman.preset")
    await sam.fill("hangman.allowed", "1")
    await sam.tap("hangman.play", "board.solve")
    await sam.enter("board.wholeWord", "жж", "record.winRate")
    await sam.tap("common.no")
    await sam.go_to("dice.title", "dice.summary")
    await sam.enter("dice.howMany", "1", "dice.pairBonus")
    await sam.page.locator(".dice .primary").click()
    await sam.tap("common.quit", "dice.goodbye")
    await sam.go_to("page.record", "outcome.left")
    await sam.tap("account.deleteAll", "account.final")
    await sam.tap("common.cancel")
    await sam.visitor.settled()
    await sam.page.locator(".switch").click()
    await sam.check("login.goOnAs")
    await sam.page.locator(".guests button").first.click()
    await sam.check("daily.invite")
    await sam.visitor.link("down")
    await sam.check("link.lost")
    await sam.visitor.link("good")
    await sam.visitor.new_tab(hall.url)
    await sam.check("link.elsewhere")


async def test_no_english_is_left_and_nothing_is_cut_off_in_a_lesson(start_hall, reader):
    hall = await start_hall(lists=[word_list("слова", ["кот"], "ru")])
    teacher = await reader(hall.url)
    await teacher.enter("login.yourName", "Вера", "quest.choose")
    await teacher.go_to("page.lists", "editor.make")
    await teacher.fill("editor.words", "Урок 1\nкот (м) - мяу\nкот (м) - мяу\n12 - 21")
    await teacher.page.locator("[name=language]").select_option("ru")
    await teacher.check("skip.noLetters")
    await teacher.tap("editor.editInTable", "editor.addMany")
    await teacher.tap("editor.save", "lists.keepWhy")
    await teacher.tap("lists.share", "lists.allowHint")
    link = await teacher.page.locator(".copy input").input_value()
    await teacher.tap("common.done")

    pupil = await reader(link)
    await pupil.check("practice.invited")
    await pupil.fill("login.yourName", "Петя")
    await pupil.tap("practice.toList", "practice.start")
    await pupil.tap("practice.start", "practice.study")
    await pupil.tap("practice.ready", "board.solve")
    await pupil.enter("board.wholeWord", "кот", "practice.again")
    await pupil.tap("common.leave")

    await teacher.tap("lists.host", "host.repeats_one", "link")
    await teacher.page.locator("[name=auto]").uncheck()
    await teacher.tap("host.openRoom", "roster.empty")
    address = await teacher.page.get_by_role("link", name=PSEUDO["host.projector"]).get_attribute("href")
    projector = await reader(f"{hall.url}/{address}", DESKTOP)
    await projector.check("projector.waiting")
    await pupil.go_to("page.rooms", "join.heading")
    await pupil.enter("lobby.code", "000000", "roomError.unknownCode")
    await pupil.enter("lobby.code", await teacher.page.locator(".code").text_content(), "race.willStart")
    await teacher.tap("race.start", "progress.waiting")
    await projector.check("race.finished")
    await teacher.tap("host.pause", "host.resume")
    await pupil.check("race.paused")
    await teacher.tap("host.resume", "host.pause")
    await pupil.enter("board.wholeWord", "кот", "room.wordWas")
    await teacher.tap("race.end", "host.endWhat")
    await teacher.tap("race.end", "report.markLegend")
    await pupil.check("mark.of")
    await projector.check("room.results")
    await teacher.page.locator(".pupil").click()
    await teacher.tap("roster.remove", "roster.eraseHint")
    await teacher.tap("roster.remove", "roster.lockWhy")
    await teacher.tap("roster.lock", "former.kicked")
    await pupil.check("notice.removed")
    await teacher.tap("host.newRoom", "host.yourRooms")
    await teacher.tap("common.delete", "host.askDelete")
    await teacher.tap("common.delete")
    await projector.check("notice.roomClosed")


async def test_no_english_is_left_and_nothing_is_cut_off_at_the_wheel(start_hall, reader):
    hall = await start_hall(lists=[word_list("слова", ["кот"], "ru")])
    teacher = await reader(hall.url)
    await teacher.enter("login.yourName", "Вера", "page.friends")
    await teacher.go_to("page.rooms", "join.heading")
    await teacher.page.locator("[name=mode]").select_option("wheel")
    await teacher.page.locator("[name=local]").check()
    await teacher.page.locator("[name=list]").select_option("слова")
    for team, name in enumerate(("Совы", "Лисы")):
        await teacher.page.locator(f"[name=team{team}]").fill(name)
    await teacher.tap("host.openRoom", "wheel.start")
    await teacher.tap("wheel.start", "wheel.spin")
    await teacher.tap("lobby.howToPlay", "wheel.ruleSpin")
    await teacher.tap("lobby.gotIt")
    await teacher.enter("board.wholeWord", "кит", "wheel.wrongShown")
    await teacher.enter("board.wholeWord", "кот", "wheel.solvedBy")
    await teacher.tap("wheel.end", "wheel.askEnd")
    await teacher.tap("wheel.end", "report.legend")


async def test_no_english_is_left_and_nothing_is_cut_off_in_challenges(start_hall, reader):
    hall = await start_hall(lists=[word_list("слова", ["кот"], "ru")])
    vera = await reader(hall.url)
    await vera.enter("login.yourName", "Вера", "daily.invite")
    await vera.go_to("page.send", "send.getLink")
    await vera.enter("send.word", "кит", "send.waiting")
    await vera.go_to("page.homework", "homework.ownList")
    await vera.page.locator("[name=style]").select_option("spell")
    await vera.page.locator("[name=password]").fill("correct horse")
    await vera.tap("purpose.homeworkSet", "owner.noDue")
    petya = await reader(await vera.page.locator(".copy input").input_value())
    await petya.enter("login.yourName", "Петя", "attempt.homeworkTerms")
    await petya.tap("attempt.begin", "spell.cover")
    await petya.tap("spell.cover", "spell.check")
    await petya.enter("board.wholeWord", "кит", "spell.wrong")
    await petya.enter("board.wholeWord", "кот", "attempt.practiceMissed")
    await vera.check("owner.raceHardest")
    await vera.page.locator("tbody th button").click()
    await vera.check("owner.retry")
    await vera.tap("common.done")
    await vera.go_to("page.results", "daily.headcount")


async def test_a_german_host_a_spanish_player_and_a_french_projector_share_a_race(start_hall, visit):
    hall = await start_hall(lists=[])
    de, es, fr = (partial(translated, language) for language in ("de", "es", "fr"))
    host = await visit(hall.url, locale="de-AT", viewport=DESKTOP)
    await host.fill("Dein Name", "Frau Weber")
    await host.press("Enter")
    await host.go_to("Räume")
    await expect(host.page.get_by_label("Wortliste").locator(":checked")).to_contain_text("Tiere")
    await host.page.get_by_label(de("lobby.wordLanguage")).select_option("fr")
    await host.click("Raum öffnen")
    await host.sees(de("roster.empty"))
    address = await host.page.get_by_role("link", name=de("host.projector")).get_attribute("href")
    projector = await host.new_tab(f"{hall.url}/{address}")
    await projector.page.get_by_label("Sprache der Seite").select_option("fr")
    await projector.sees("Animaux")
    await projector.page.reload()
    await projector.sees("Animaux")

    player = await visit(await host.page.get_by_label("Einladungslink").input_value(), locale="en-US")
    await player.page.get_by_label("Language of the page").select_option("es")
    await player.fill("Tu nombre", "Inés")
    await player.press("Enter")
    await player.sees("¡Ya estás dentro, Inés!")
    await projector.sees("1 joueur dans la salle")
    await host.page.reload()
    await host.click("Rennen starten")
    await player.sees("Animales")
    await player.sees("Quedan 6 fallos")
    await player.press("w")
    await expect(player.page.locator(".key.hit, .key.miss")).to_have_text("W")  # until then, W is ignored
    await player.press("w")
    await player.sees("Ya has probado w.")
    await projector.sees(fr("room.round", round=1, rounds=5))
    for visitor in (host, player, projector):
        await visitor.check_screen()

    await host.page.locator(".pupil").click()
    await host.click("Entfernen")
    await host.answer("Entfernen")
    await player.sees(es("notice.removed"))
    await player.click("Vale")
    await player.go_to("Salas")
    await player.fill("Código de sala", await host.page.locator(".code").text_content())
    await player.press("Enter")
    await player.sees(es("roomError.kicked"))
    assert await player.page.locator("html").get_attribute("lang") == "es"


async def test_a_right_to_left_catalogue_turns_the_page_round(hall, visit):
    sam = await in_new_language(visit, hall.url, "he", dict(catalogue("en")), viewport=DESKTOP)
    await sam.log_in()
    first, last = [await sam.page.locator(".columns > *").nth(index).bounding_box() for index in (0, -1)]
    assert first["x"] > last["x"]
    await sam.check_screen()
