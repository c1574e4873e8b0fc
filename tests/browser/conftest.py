import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture
async def visit():
    """Opens an address in a browser of its own. Any script error fails the test."""
    visitors = []
    async with chromium() as browser:

        async def visit(url, **options):
            visitors.append(await Visitor.arrive(browser, url, **options))
            return visitors[-1]

        yield visit
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
async def sam(server, visit):
    return await (await visit(server.url)).log_in("Sam")


@pytest.fixture
def backend():
    """The page is the same on both, so SQLite will do."""


@pytest.fixture
def page_of(visit):
    """Opens the page as a bot's player, so that bots can set a scene quickly."""

    async def page_of(server, bot, **options):
        return await (await visit(server.url, **options)).become(bot)

    return page_of


@pytest.fixture
def projector_of(visit):
    def projector_of(server, host):
        address = f"{server.url}/projector#{host.room['projector']}"
        return visit(address, viewport={"width": 1920, "height": 1080})

    return projector_of
