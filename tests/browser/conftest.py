"""Each worker starts one Chromium. It belongs to one event loop, so every test and fixture here uses that."""

import inspect
import json
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio

from tests.support.bot import Bots
from tests.support.browser import Visitor, chromium
from tests.support.bundled import bundled_assets
from tests.support.hall import running_hall
from wordhall.hub.hub import Settings
from wordhall.net import site
from wordhall.net.assets import build_id

fixture = pytest_asyncio.fixture(loop_scope="session")


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):
        pytest.mark.asyncio(loop_scope="session")(obj)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def workers_chromium():
    async with chromium() as browser:
        yield browser


@pytest.fixture(scope="session", autouse=True)
def passed_parts(tmp_path_factory, worker_id):
    """The workers of one run share it."""
    own = tmp_path_factory.getbasetemp()
    Visitor.passed_parts = (own if worker_id == "master" else own.parent) / "passed-by-axe"
    Visitor.passed_parts.mkdir(exist_ok=True)


@fixture
async def visit(workers_chromium):
    """Opens an address with storage and cookies of its own. Any script error fails the test."""
    visitors = []

    async def visit(url, **options):
        visitors.append(await Visitor.arrive(workers_chromium, url, **options))
        return visitors[-1]

    yield visit
    for context in workers_chromium.contexts:
        await context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(autouse=True)
def bundled_scripts(request, monkeypatch):
    if not request.node.get_closest_marker("real_modules"):
        monkeypatch.setattr(site, "load_assets", bundled_assets)


@pytest.fixture
def database_url():
    """The page is the same on both back ends, so SQLite will do."""
    return ""


@fixture
async def start_hall(open_database, logged):
    async with AsyncExitStack() as stack:

        async def start(**options):
            return await stack.enter_async_context(running_hall(await open_database(), **options))

        yield start


@fixture
async def hall(start_hall):
    """On a clock that stands still."""
    return await start_hall()


@fixture
async def server(start_hall, clock):
    """On the real clock, with the usual limits and lists."""
    clock.follow_real_time()
    return await start_hall(rate_limit=Settings.rate_limit, build=build_id())


@pytest.fixture
def process(make_server):
    """For a test that restarts its server, or reads its files."""
    return make_server().start()


@fixture
async def bots():
    async with Bots() as bots:
        yield bots


@fixture
async def sam(server, visit):
    return await (await visit(server.url)).log_in("Sam")


@pytest.fixture
def page_of(visit):
    """Opens the page as a bot's player, so that bots can set a scene quickly."""

    async def page_of(server, bot, **options):
        kept = [{"name": f"wordhall.{key}", "value": json.dumps(bot.token)} for key in ("token", "kept")]
        storage = {"origins": [{"origin": server.url, "localStorage": kept}]}
        visitor = await visit(server.url, storage_state=storage, **options)
        await visitor.is_in()
        return visitor

    return page_of


@pytest.fixture
def projector_of(visit):
    def projector_of(server, host):
        address = f"{server.url}/projector#{host.room['projector']}"
        return visit(address, viewport={"width": 1920, "height": 1080})

    return projector_of
