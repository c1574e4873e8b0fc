"""Firefox 102, which lacks container queries and :has(). `make test-old-firefox` installs and runs it."""

import sys
from pathlib import Path

import pytest

from tests.support.other_browsers import Player, firefox, play_quest, play_race


@pytest.fixture
def player(tmp_path):
    with firefox(Path(sys.prefix) / "firefox-102") as driver:
        assert driver.capabilities["browserVersion"].startswith("102.")
        yield Player(driver, tmp_path)


def test_a_quest_is_won_in_firefox_102(player, process):
    play_quest(player, process)


async def test_a_race_is_won_in_firefox_102(player, process, bots):
    await play_race(player, process, bots)
