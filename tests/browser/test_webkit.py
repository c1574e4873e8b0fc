"""Safari's engine. The screenshots are left in the test's temporary folder."""

import pytest

from tests.support.other_browsers import Player, play_quest, play_race, webkit

# Selenium's own WebKit driver calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def player(tmp_path):
    with webkit() as driver:
        yield Player(driver, tmp_path)


def test_a_quest_is_won_in_webkit(player, process):
    play_quest(player, process)


async def test_a_race_is_won_in_webkit(player, process, bots):
    await play_race(player, process, bots)
