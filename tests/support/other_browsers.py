"""Real WebKit and an old Firefox, through Selenium, and the games that each has to play."""

import asyncio
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.lists import secret_of
from tests.support.process import PATIENCE
from tests.support.programs import need
from tests.support.rooms import Party

# Selenium would otherwise fetch drivers and report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


@contextmanager
def virtual_screen():
    command = [need("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    driver_path = need("WebKitWebDriver", package="webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(folder / "bin/FirefoxApp/firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # or it calls home
    service = webdriver.FirefoxService(str(folder / "bin/geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


class Player:
    """Leaves a screenshot in `folder` of each screen that it measures."""

    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder
        driver.set_window_size(500, 860)

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05)
        return wait.until(lambda driver: driver.execute_script(f"return {script}", *arguments), script)

    def sees(self, text):
        self.until("document.body.innerText.includes(arguments[0])", text)

    def ready(self, selector, text=""):
        """The element, once it takes taps and keys."""
        return self.until(
            """!document.querySelector('.settling') && [...document.querySelectorAll(arguments[0])]
                .find(each => !each.disabled && each.textContent.includes(arguments[1]))""",
            selector,
            text,
        )

    def click(self, text, within=""):
        self.ready(f"{within} button", text).click()

    def enter(self, selector, text):
        self.ready(selector).send_keys(text, Keys.ENTER)

    def secret(self, list_id):
        self.ready(".solve button")
        tiles, words = (len(self.driver.find_elements(By.CSS_SELECTOR, each)) for each in (".tile", ".word"))
        return secret_of(list_id, tiles + words - 1)

    def measure(self, name, selector):
        """These elements are large enough to read and all on the screen."""
        self.until("document.getAnimations().every(each => each.playState === 'finished')")
        self.driver.save_screenshot(self.folder / f"{name}.png")
        read = "[...document.querySelectorAll(arguments[0])].map(it => it.getBoundingClientRect().toJSON())"
        boxes = self.until(read, selector)
        width, scrolled = self.until("[innerWidth, document.documentElement.scrollWidth]")
        assert scrolled <= width
        for box in boxes:
            assert min(box["width"], box["height"]) >= 24, box
            assert 0 <= box["x"] <= width - box["width"], box


def play_quest(player, server):
    player.driver.get(server.url)
    player.sees("Your name")
    player.measure("login", ".tile")
    player.enter("[name=name]", "Sam")
    player.sees("Begin the quest")
    player.measure("lobby", ".door-emblem, .chip.chosen")
    player.click("Begin the quest")
    for list_id in ("colors", "pets", "cities"):
        player.click(list_id.title())
        word = player.secret(list_id)
        player.click("Z", within=".keyboard")
        player.sees("5 misses left")
        webdriver.ActionChains(player.driver).send_keys(word[0].lower()).perform()
        player.sees(f"{word[0].upper()} is in")
        if list_id == "pets":
            player.measure("board", ".tile, .key")
            player.click("Leave")
            player.sees("It will count as a loss.")
            player.measure("dialog", "dialog button")
            player.click("Stay")
        player.enter(".solve input", word)
    player.sees("You won the quest!")
    player.measure("won", ".tile, .door-seal")


async def play_race(player, server, bots):
    party = await Party.gather(bots, server, ["Ana"], rounds=1)

    def join():
        player.driver.get(f"{server.url}/#/join/{party.code}")
        player.enter("[name=name]", "Sam")
        player.sees("You're in, Sam!")

    def solve():
        word = player.secret("pets")
        player.measure("race", ".tile, .key")
        player.enter(".solve input", word)
        player.sees("Solved!")

    await asyncio.to_thread(join)
    await party.next()
    await asyncio.to_thread(solve)
    await party.players[0].fail_board()
    await party.reach("reveal")
    await party.next()
    await asyncio.to_thread(player.sees, "You finished #1")
    player.measure("podium", ".block")
    player.driver.get(f"{server.url}/projector#{party.host.room['projector']}")
    player.sees("Final results")
    player.measure("projector", ".block")
