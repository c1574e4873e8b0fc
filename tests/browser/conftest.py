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
