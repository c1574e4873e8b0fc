import gc
import os
import shutil
from contextlib import AsyncExitStack

import pytest
import structlog
from hypothesis import HealthCheck, settings

from tests.support.bot import Bots
from tests.support.clock import Clock
from tests.support.forked import ForkedWorker
from tests.support.hall import running_hall
from tests.support.lists import write_lists
from tests.support.postgres import Postgres
from tests.support.process import ServerProcess
from wordhall.cli.database import open_database as open_backend
from wordhall.hub.background import worker
from wordhall.store.sqlite import file as sqlite_file

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=30,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    def is_needless(item):
        sqlite_only = item.get_closest_marker("sqlite_only") and not item.get_closest_marker("postgres_too")
        return sqlite_only and "postgres" in item.name.partition("[")[2]

    items[:] = [item for item in items if not is_needless(item)]


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every module and test again
    gc.set_threshold(20_000)  # as the server does


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under CI a skip fails, so that a missing program can't pass for a green run."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """The terminal client keeps its guests there, and no test may write into the user's own."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def forked_workers(request, monkeypatch):
    if not request.node.get_closest_marker("real_worker"):
        monkeypatch.setattr(worker, "start_process", ForkedWorker.start)


@pytest.fixture
def logged():
    """The events of halls in this process. A traceback among them fails the test, unless it is taken out."""
    with structlog.testing.capture_logs([structlog.processors.format_exc_info]) as events:
        yield events
    tracebacks = [event["exception"] for event in events if "exception" in event]
    assert not tracebacks, tracebacks[0]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request):
    """A running PostgreSQL, or None for SQLite. Whatever uses it runs on both."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
async def database_url(backend):
    return await backend.new_database() if backend else ""


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A folder with an SQLite file, which is quicker to copy than to migrate."""
    folder = tmp_path_factory.mktemp("empty")
    sqlite_file.open_for_writing(folder, survive_power_loss=False).close()
    return folder


@pytest.fixture
def open_database(database_url, tmp_path, clock, empty_database):
    """Opens the test's database; a second call finds what the first stored."""

    async def open_database():
        if not (database_url or (tmp_path / "data").exists()):
            shutil.copytree(empty_database, tmp_path / "data")
        database = await open_backend(database_url, tmp_path / "data", survive_power_loss=False)
        database.clock = clock
        return database

    return open_database


@pytest.fixture
async def start_hall(open_database, logged):
    async with AsyncExitStack() as stack:

        async def start(**options):
            return await stack.enter_async_context(running_hall(await open_database(), **options))

        yield start


@pytest.fixture
async def hall(start_hall):
    return await start_hall()


@pytest.fixture
async def bots():
    async with Bots() as bots:
        yield bots


@pytest.fixture
def make_server(tmp_path):
    """Makes server processes that offer the known lists, and ends them afterwards."""
    servers = []

    def make(*options, **more):
        servers.append(
            ServerProcess(
                tmp_path / f"server{len(servers)}",
                *options,
                *write_lists(tmp_path),
                **{"forked": True} | more,
            )
        )
        return servers[-1]

    yield make
    for server in servers:
        server.kill()
    for server in servers:
        server.assert_no_traceback()


@pytest.fixture
def server(make_server):
    return make_server().start()
