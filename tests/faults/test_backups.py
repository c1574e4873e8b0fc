"""The copies that a server keeps by itself, and restoring one."""

import asyncio
import os
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.process import eventually, sentence_of, wordhall
from wordhall.problems import Problem
from wordhall.store.sqlite import backups
from wordhall.store.sqlite import file as sqlite_file

DAY = 86_400


@pytest.fixture
def backend():
    """Only SQLite is copied."""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data/backups"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_seven_daily_copies_are_kept_and_only_their_owner_can_read_them(hall, bots, clock, folder):
    clock.now = 1_893_499_200  # noon on 1 January 2030
    await bots.guest(hall)
    for _ in range(9):
        clock.now += DAY
        for _ in range(2):
            await hall.hub.backup.make_if_due()
    assert len(names(folder)) == 7
    assert (names(folder)[0], names(folder)[-1]) == ("daily-2030-01-04.db", "daily-2030-01-10.db")
    assert {path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())} == {0o700, 0o600}


async def test_after_30_days_the_servers_own_copies_go_and_the_admins_stay(hall, bots, clock, folder):
    await bots.guest(hall)
    await hall.hub.backup.make_if_due()
    for name in ("before-upgrade-2026-01-01-format-5.db", "mine.db"):
        (folder / name).touch()
        os.utime(folder / name, (clock.now, clock.now))
    (folder / "unfinished-by-a-crash").mkdir()
    for days, kept in [(29, "before daily daily mine"), (2, "daily daily mine")]:
        clock.now += days * DAY
        await hall.hub.backup.make_if_due()
        assert " ".join(re.split(r"\W", name)[0] for name in names(folder)) == kept


async def test_a_full_disk_is_logged_keeps_the_old_copies_and_is_tried_again(
    hall, bots, clock, folder, logged, monkeypatch
):
    sam = await bots.guest(hall)
    await hall.hub.backup.make_if_due()
    before, clock.now = names(folder), clock.now + 40 * DAY
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_file, "SPARE_BYTES", 1 << 60)
        await hall.hub.backup.make_if_due()
    (failure,) = [each for each in logged if each["event"] == "backup_failed"]
    assert (failure["reason"].endswith("the disk is too full."), names(folder)) == (True, before)
    await sam.win_quest()
    await hall.hub.backup.make_if_due()
    assert (hall.hub.backup.trouble, names(folder) > before) == (None, True)


async def test_moves_are_stored_while_a_copy_is_made_and_it_shows_one_moment(hall, bots, folder, monkeypatch):
    monkeypatch.setattr(sqlite_file, "PAGES_AT_ONCE", 5)
    sam, loop, moves = await bots.guest(hall), asyncio.get_running_loop(), []

    def play_meanwhile():
        moves.append(asyncio.run_coroutine_threadsafe(sam.do("start", mode="dice", turns=1), loop).result(30))
        return len(moves) > 100  # a copy that each move restarts would never end

    made = await asyncio.to_thread(backups.keep_daily, folder.parent, "2030-01-01", 0, play_meanwhile)
    with closing(sqlite3.connect(made)) as copy:
        assert (copy.execute("SELECT seq FROM seats").fetchall(), len(moves) > 3) == ([(0,)], True)


async def test_a_server_that_stops_gives_its_copy_up_and_leaves_no_part_of_it(hall, bots, folder):
    await bots.guest(hall)
    with pytest.raises(Problem, match="stopping"):
        backups.keep_daily(folder.parent, "2030-01-01", 0, lambda: True)
    assert names(folder) == []


async def test_the_daily_copy_is_restored_by_the_steps_in_the_docs(server, bots):
    sam = await bots.guest(server)
    await sam.do("start", mode="hangman", list="pets")
    copied = (await sam.do("guess", letter="z"))["game"]
    server.restart()
    (made,) = await eventually(lambda: server.events("backup_made"))
    await (await bots.resume(server, sam)).do("delete_me")
    server.kill()  # which leaves a log beside the database

    page = (Path(__file__).parents[2] / "docs/deployment.md").read_text()
    steps = page.split("### Restoring SQLite")[1].split("```")[1].removeprefix("sh")
    mistyped, steps = (re.sub(r"daily-[\d-]+\.db", name, steps) for name in ("none.db", made["file"]))
    await asyncio.to_thread(subprocess.run, ["sh", "-c", mistyped], cwd=server.data, check=False)
    assert (server.data / "wordhall.db").exists()
    await asyncio.to_thread(subprocess.run, ["sh", "-ec", steps], cwd=server.data, check=True)
    assert (await bots.resume(server.start(), sam)).game == copied
    server.kill()
    await asyncio.to_thread(subprocess.run, ["sh", "-c", steps], cwd=server.data, check=True)
    assert len([*server.data.glob("replaced-*/wordhall.db")]) == 2, "a second restore wrote over the first's"


async def test_a_database_that_is_missing_beside_its_backups_is_not_made_anew(hall, bots, folder, tmp_path):
    await bots.guest(hall)
    await hall.hub.backup.make_if_due()
    (tmp_path / "elsewhere").mkdir()
    folder.rename(tmp_path / "elsewhere/backups")
    assert "though it has backups" in sentence_of(
        wordhall("serve", "--port", 0, "--data", tmp_path / "elsewhere")
    )
