"""Real Chromium, and the things that a visitor does in it."""

import re
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.async_api import async_playwright, expect

from tests.support.lists import ABSENT, secret_of
from tests.support.programs import need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# There is no GPU, and no page lives long enough to repay an optimising compiler.
FRUGAL = ["--disable-gpu", "--in-process-gpu", "--js-flags=--no-opt --no-maglev"]
CHROMIUMS = ["chromium-headless-shell", "chromium", "google-chrome"]  # the first takes far less CPU
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}
VOICES = Path(__file__).with_name("voices.js")
RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}  # the only ones that a theme can change
VIOLATIONS = """async rules => {
    document.body.style.backgroundImage = "none"; // axe passes any text that stands on a gradient
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    document.body.style.backgroundImage = "";
    return violations;
}"""

# For each element, all that axe can judge it by but for its words: itself, its neighbours and its ancestors.
OUTLINE = """() => {
    const kind = (each) => each && [each.tagName, each.getAttribute("class"), each.getAttribute("role"),
        each.getAttributeNames(), !each.textContent.trim()].join();
    const screen = [innerWidth, document.getElementById("dark")?.media].join();
    const place = (each) => each ? `${place(each.parentElement)}>${kind(each)}` : screen;
    return [...new Set([...document.querySelectorAll("body :not(svg *)")].map(
        (each) => [place(each), kind(each.previousElementSibling), kind(each.nextElementSibling)].join()
    ))].join("\\n");
}"""

expect.set_options(timeout=20_000)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        path = need(*CHROMIUMS, playwright.chromium.executable_path, package="chromium-headless-shell")
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET + FRUGAL)
        yield browser
        await browser.close()


class Visitor:
    """One tab. Script errors and policy violations are gathered in `errors`."""

    passed_parts = None  # a folder with an empty file for each part of a screen that axe has passed

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    @classmethod
    async def arrive(cls, browser, url, **options):
        context = await browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce"} | options)
        for script in ("link.js", "short-guard.js"):
            await context.add_init_script(path=Path(__file__).with_name(script))
        visitor = cls(await context.new_page())
        await visitor.page.goto(url)
        return visitor

    async def new_tab(self, url):
        tab = Visitor(await self.page.context.new_page())
        await tab.page.goto(url)
        return tab

    async def link(self, state):
        """Put the page's socket into one of the states that link.js names."""
        await self.page.evaluate("state => setLink(state)", state)

    async def stop_clock(self):
        """From now on, the page's time passes only by `page.clock.run_for`. Its guard lasts in full."""
        await self.settled()
        await self.page.clock.install()
        await self.page.clock.pause_at(4e9)

    async def tap_at(self, locator):
        """A finger on that spot, whether or not anything there takes it."""
        box = await locator.bounding_box()
        await self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def token(self):
        return await self.page.evaluate("JSON.parse(localStorage['wordhall.token'])")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    async def settled(self):
        """Wait as a person does, until what has just appeared takes taps and keys."""
        await self.page.locator(":root:not(.settling)").wait_for(state="attached")

    async def press(self, key):
        await self.settled()
        await self.page.keyboard.press(key)

    async def click(self, name):
        settled = self.page.locator(":root:not(.settling)")
        await settled.get_by_role("button", name=name, exact=isinstance(name, str)).click()

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    async def answer(self, name):
        """Press a dialog's button, which may have a namesake on the page behind."""
        await self.dialog.wait_for()
        await self.settled()
        await self.dialog.get_by_role("button", name=name, exact=True).click()

    async def download(self, button):
        """The name and the bytes of the file that a button saves."""
        async with self.page.expect_download() as waiting:
            await self.click(button)
        file = await waiting.value
        return file.suggested_filename, (await file.path()).read_bytes()

    async def follow(self, link):
        await self.settled()
        await self.page.get_by_role("link", name=link, exact=True).last.click()

    async def go_home(self):
        await self.page.locator(".way-back, .ways").first.wait_for()
        if await self.page.locator(".way-back").count():
            await self.page.locator(".way-back a").click()
        await self.page.locator(".ways").first.wait_for()

    async def go_to(self, page):
        """By way of the front page."""
        await self.go_home()
        await self.follow(page)
        await self.page.locator(".way-back").wait_for()  # the front page has fields of the same names

    async def fill(self, label, text):
        """Only a field, as the screen that is being left may have a menu with the same word in its label."""
        await self.page.get_by_label(label).and_(self.page.locator("input, textarea")).fill(text)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def is_in(self):
        await expect(self.page.locator(".switch")).to_be_visible()

    async def open_quest_choices(self):
        await self.settled()
        await self.page.get_by_text("Other doors, and the rules").click()

    async def log_in(self, name="Sam"):
        await self.fill("Your name", name)
        await self.press("Enter")
        await self.is_in()
        return self

    async def add_password(self, password="correct horse"):
        await self.fill("Password (8 characters or more)", password)

    async def log_in_with(self, name, password="correct horse", keep=False):
        await self.click("I have a password")
        await self.fill("Your name", name)
        await self.page.get_by_label("Password", exact=True).fill(password)
        await self.settled()
        await self.switch("Keep me signed in").set_checked(keep)
        await self.page.get_by_label("Password", exact=True).press("Enter")
        await self.is_in()
        return self

    async def become(self, bot):
        """Take over a bot's player, as a browser that remembers its token would."""
        keep = "it => localStorage['wordhall.token'] = localStorage['wordhall.kept'] = JSON.stringify(it)"
        await self.page.evaluate(keep, bot.token)
        await self.page.reload()
        await self.is_in()
        return self

    async def type(self, letters):
        await expect(self.button("Solve")).to_be_enabled()
        await self.settled()
        await self.page.keyboard.type(letters)

    async def solve(self, word):
        await self.fill("The whole word", word)
        await self.press("Enter")

    async def shown(self):
        """The board as text, with _ for a hidden letter."""
        await expect(self.page.locator(".solve input")).to_be_visible()
        read = "words => words.map(word => [...word.children].map(tile => tile.textContent || '_').join(''))"
        return " ".join(await self.page.locator(".tiles .word").evaluate_all(read))

    async def secret(self, list_id):
        await expect(self.page.locator(".solve input")).to_be_enabled()
        return secret_of(list_id, len(await self.shown()))

    async def open_door(self, title):
        await self.click(re.compile(f"^{re.escape(title)},"))

    async def win_door(self, list_id):
        await self.open_door(list_id.title())
        await self.solve(await self.secret(list_id))

    async def lose_door(self, list_id):
        await self.open_door(list_id.title())
        await self.type(ABSENT)

    async def check_screen(self):
        """axe-core finds nothing in either theme, and nothing scrolls sideways."""
        assert await self.overflow("Width") == 0
        outline = (await self.page.evaluate(OUTLINE)).encode().splitlines()
        parts = [self.passed_parts / sha256(part).hexdigest() for part in outline]
        if not (unseen := [part for part in parts if not part.exists()]):
            return
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        for theme, rules in (("dark", COLOUR_RULES), ("light", RULES)):
            await self.page.emulate_media(color_scheme=theme)
            results = AxeResults({"violations": await self.page.evaluate(VIOLATIONS, rules)})
            assert results.violations_count == 0, results.generate_report()
        for part in unseen:
            part.touch()

    async def overflow(self, side):
        return await self.page.evaluate(f"document.documentElement.scroll{side} - inner{side}")
