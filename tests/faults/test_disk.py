"""The database is full, locked, damaged or too new; and backing it up."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from tests.support.process import eventually, sentence_of, wordhall
from tests.support.web import get
from wordhall.store.database import Unavailable
from wordhall.store.sqlite.database import SqliteDatabase


@contextmanager
def full_disk(server):
    """No file can grow. Unlike permissions, that limit stops root too."""
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / "wordhall.db", isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [full_disk, locked_database])
async def test_nothing_unstored_is_shown_and_play_resumes_by_itself(server, bots, fault):
    bot = await bots.guest(server)
    shown = (await bot.do("start", mode="hangman", list="pets"))["game"]
    with fault(server):
        assert await bot.refusal("guess", letter="z") == "unavailable"
        assert (await (await bots.connect(server)).hello(name="Late"))["code"] == "unavailable"
        assert (get(server, "/readyz").status, get(server, "/healthz").status) == (503, 200)
        assert (await bot.do("guess", letter="z", seq=1))["game"] == shown
    await eventually(lambda: get(server, "/readyz").status == 200)
    assert (await bot.do("guess", letter="z"))["game"]["board"]["left"] == 6
    await eventually(lambda: server.events("store_recovered"))
    assert (await bots.resume(server.restart(), bot)).game == bot.game


def overwrite(offset):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(b"\xde\xad" * 3000)

    return damage


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (overwrite(0), "is damaged"),
        (overwrite(8192), "is damaged"),
        (run_sql("PRAGMA user_version = 999"), "newer Wordhall"),
        (run_sql("PRAGMA application_id = 7"), "another program's"),
    ],
    ids=["header", "page", "newer", "foreign"],
)
async def test_a_database_in_doubt_is_refused_and_left_untouched(tmp_path, spoil, said):
    await SqliteDatabase.open(tmp_path).close()
    path = tmp_path / "wordhall.db"
    spoil(path)
    before = path.read_bytes()
    assert said in sentence_of(wordhall("serve", "--port", 0, "--data", tmp_path))
    assert path.read_bytes() == before


async def test_a_backup_of_a_live_database_restores(server, make_server, unharmed, bots, tmp_path):
    restored = make_server()
    restored.data.mkdir()
    bot = await bots.guest(server)
    await bot.do("start", mode="hangman")
    await bot.do("guess", letter="e")
    async with unharmed(server):
        for _ in range(2):  # the second replaces the first
            assert (await asyncio.to_thread(backup, restored.data / "wordhall.db", server)).returncode == 0
    assert [file.name for file in restored.data.iterdir()] == ["wordhall.db"]
    assert (await bots.resume(restored.start(), bot)).game == bot.game


def backup(target, server):
    return wordhall("backup", target, "--data", server.data)


def test_a_backup_never_replaces_anything_but_a_backup(server, tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("My summer")
    for target in (essay, server.data / "wordhall.db"):
        assert "not an earlier backup" in sentence_of(backup(target, server))
    assert essay.read_text() == "My summer"
    assert "No backup was written" in sentence_of(backup(tmp_path / "nowhere" / "copy.db", server))
    assert "There is no database" in sentence_of(wordhall("backup", essay, "--data", tmp_path))


@pytest.mark.parametrize(("survive_power_loss", "synchronous"), [(False, 1), (True, 2)])
async def test_surviving_power_loss_syncs_every_commit(tmp_path, survive_power_loss, synchronous):
    database = SqliteDatabase.open(tmp_path, survive_power_loss=survive_power_loss)
    assert await database.write(lambda tx: tx.run("PRAGMA synchronous")) == [(synchronous,)]
    assert await database.write(lambda tx: tx.run("PRAGMA fullfsync")) == [(survive_power_loss,)]
    await database.close()


@pytest.fixture
async def crashed(server, bots):
    """A data folder with a player in it and a log beside its database, and a good backup of it."""
    await (await bots.guest(server)).win_quest()
    assert backup(server.data.parent / "good.db", server).returncode == 0
    server.kill()
    return server.data


def contents(*paths):
    return [path.read_bytes() for path in paths]


@pytest.mark.parametrize("size", [0, 1, 100, 4096, 10_000, -4096, -1])
def test_a_database_that_is_cut_short_is_neither_opened_nor_backed_up(crashed, size):
    file, log, good = crashed / "wordhall.db", crashed / "wordhall.db-wal", crashed.parent / "good.db"
    if size < 0:  # with the log there, it might hold the very pages that are missing
        shutil.copy(good, file)
        log.write_bytes(b"")
    file.write_bytes(file.read_bytes()[:size])
    before = contents(file, log, good)
    assert "cut short" in sentence_of(wordhall("serve", "--port", 0, "--data", crashed))
    assert "cut short" in sentence_of(wordhall("backup", good, "--data", crashed))
    assert contents(file, log, good) == before


def test_a_log_without_its_database_is_refused_and_kept(crashed):
    (crashed / "wordhall.db").unlink()
    before = contents(crashed / "wordhall.db-wal")
    assert "is missing" in sentence_of(wordhall("serve", "--port", 0, "--data", crashed))
    assert (contents(crashed / "wordhall.db-wal"), (crashed / "wordhall.db").exists()) == (before, False)


async def test_a_database_that_is_behind_its_backup_does_not_replace_it(server, make_server, bots, tmp_path):
    good, other = tmp_path / "good.db", make_server().start()
    for each in (server, server, other):
        await bots.guest(each)
    assert backup(good, server).returncode == 0
    before = contents(good)
    assert "was kept" in sentence_of(backup(good, other))
    assert contents(good) == before
    good.write_bytes(before[0][:5000])
    assert backup(good, other).returncode == 0  # a damaged backup is not worth keeping


async def test_an_empty_log_alone_does_not_stop_a_fresh_start(tmp_path):
    (tmp_path / "wordhall.db-wal").touch()
    await SqliteDatabase.open(tmp_path).close()
    assert (tmp_path / "wordhall.db").stat().st_size


async def test_all_who_wait_on_a_locked_database_are_refused_after_one_wait_for_the_lock(tmp_path):
    database, tries = SqliteDatabase.open(tmp_path), []
    database._writer._connection.set_trace_callback(tries.append)
    with locked_database(SimpleNamespace(data=tmp_path)):
        writes = [database.write(lambda tx: tx.run("SELECT 1")) for _ in range(40)]
        assert {type(each) for each in await asyncio.gather(*writes, return_exceptions=True)} == {Unavailable}
    assert tries.count("BEGIN IMMEDIATE") <= 2
    await database.close()
