import pytest

from tests.support.classes import Group
from tests.support.lists import clued_list, known_lists


@pytest.fixture
async def hall(start_hall):
    return await start_hall(lists=[clued_list(), *known_lists()])


@pytest.fixture
async def group(hall, bots):
    return await Group.make(bots, hall)
