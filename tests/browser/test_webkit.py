"""Safari's engine. The screenshots are left in the test's temporary folder."""

import pytest

from tests.support.other_browsers import Player, play_quest, play_race, webkit

# Selenium's own WebKit driver calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module")
def driver():
    """Each test's server has another port, and so its page has other storage."""
    with webkit() as driver:
        yield driver


@pytest.fixture
def player(driver, tmp_path):
    yield Player(driver, tmp_path)
    driver.delete_all_cookies()


def test_a_quest_is_won_in_webkit(player, process):
    play_quest(player, process)


async def test_a_race_is_won_in_webkit(player, process, bots):
    await play_race(player, process, bots)
