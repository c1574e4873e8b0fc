"""What a release stored, said and offered still holds. Each folder here was made by `record.py`."""

import asyncio
import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC
from pathlib import Path

import pytest

from tests.release.names import public_names
from tests.release.transcript import Replay
from tests.support.process import wordhall
from tests.support.programs import need
from wordhall.problems import Problem
from wordhall.store import migrations
from wordhall.store.sqlite import file as sqlite_file
from wordhall.store.sqlite.database import SqliteDatabase

ROOT = Path(__file__).parents[2]
PACKAGES = ["protocol", "service", "webclient"]
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/made.json"))
# CHANGELOG.md has the upgrade step for each.
WITHDRAWN = {"wordhall_protocol.rooms.RoomView.shape", "wordhall_protocol.session.Hello.paged"}
TITLE_NOTE, CLUE_NOTE = '"Sky" was read as the title.', 'Read as words, though they have no clue: "moon".'
CORRECTED = {
    "f70714a": {
        "line 86: host.room.grid[0].progress": "playing",  # her own move was not in her grid yet
        "line 70: host.notes[0]": TITLE_NOTE,
        "line 70: host.notes[1]": CLUE_NOTE,
    },
    "b1d2db8": {
        # A wheel has no marks and no hardest words, and at its reveal both players are done.
        "line 78: spinner.rows[0].accuracy": 0,
        "line 78: spinner.hardest": [],
        "line 81: ivy.room.finished": 2,
        # Solving wins 1,000, and a day counts for a streak from its first solved word.
        "line 81: ivy.game.sides[0].purse": 1000,
        "line 81: ivy.game.sides[0].score": 1500,
        "line 81: ivy.room.standings[0].score": 1500,
        "line 81: ivy.room.standings[0].gain": 1000,
        **{f"line {line}: val.game.streak": 1 for line in (88, 101, 102, 103)},
        # Mia had one of three right first time. Oli has one, and a wrong try at the word that he is on.
        "line 89: owner.rows[2].accuracy": 33,
        "line 89: owner.rows[3].accuracy": 33,
        "line 89: owner.rows[3].misses": 1,
        "line 89: owner.rows[3].attempts[2]": [False, 1, None],
        "line 89: owner.rows[3].played": 2,
        "line 89: owner.rows[3].entry.wrong[2]": ["fox"],
        # Ned's first attempt has no rank. It counts in no word's figures, and nor does the deleted player.
        "line 89: owner.rows[4].rank": None,
        "line 89: owner.words[0].players": 3,
        "line 89: owner.words[0].solved": 3,
        "line 89: owner.words[1].players": 2,
        "line 89: owner.words[1].solved": 2,
        "line 89: owner.words[1].misses": 0,
        "line 89: owner.words[1].wrong": [],
        "line 89: owner.words[2].solved": 2,
        "line 89: owner.words[2].misses": 2,
        "line 89: owner.words[2].wrong": [["fox", 1], ["goldfishe", 1]],
        "line 89: owner.hardest": [2, 0],
        "line 116: host.notes[0]": TITLE_NOTE,
        "line 116: host.notes[1]": CLUE_NOTE,
        "line 116: host.note_keys[0].values": {"text": "Sky"},
        "line 116: host.note_keys[1].values.line": None,
        "line 116: host.note_keys[1].values.text": None,
    },
}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, clock):
    clock.now = json.loads((request.param / "made.json").read_text())["stopped_at"] + 3600
    return request.param


@pytest.fixture
def released_file(release, tmp_path):
    (tmp_path / "data").mkdir()
    return shutil.copyfile(release / "wordhall.db", tmp_path / "data/wordhall.db")


@pytest.fixture
async def upgraded(released_file, database_url, start_hall, monkeypatch):
    """Today's server on the release's data. PostgreSQL gets that in the release's own tables."""
    if database_url:
        from wordhall.store.postgres import transfer

        with closing(sqlite3.connect(released_file)) as file:
            (version,) = file.execute("PRAGMA user_version").fetchone()
        with monkeypatch.context() as patch:
            scripts = migrations.migrations()[:version]
            patch.setattr(migrations, "migrations", lambda: scripts)
            await transfer.transfer(released_file.parent, database_url, "token")
    return await start_hall(build="any", top_ten=True, zone=UTC)


async def test_its_games_play_on_and_every_exchange_gets_the_same_answers(release, upgraded, bots):
    replay = Replay(bots, upgraded)
    sent = await replay.play(release / "transcript.jsonl")
    assert replay.changed == CORRECTED[release.name]
    assert sent >= set(json.loads((release / "made.json").read_text())["requests"])


async def test_its_file_is_copied_before_it_is_migrated_and_the_release_plays_on_with_that_copy(
    release, released_file, make_server, bots, tmp_path, monkeypatch
):
    scripts = [
        *migrations.migrations(),
        "CREATE TABLE later (id BIGINT)",
    ]  # the latest release's turn comes too
    monkeypatch.setattr(migrations, "migrations", lambda: scripts)
    await SqliteDatabase.open(released_file.parent).close()
    (copy,) = released_file.parent.glob("backups/before-upgrade-*.db")
    assert copy.stat().st_mode & 0o777 == 0o600

    archive = [need("git", package="git"), "archive", release.name]
    source = await asyncio.to_thread(subprocess.check_output, archive, cwd=ROOT)
    await asyncio.to_thread(subprocess.run, ["tar", "-x", *PACKAGES], input=source, cwd=tmp_path, check=True)
    old = make_server(env={"PYTHONPATH": os.pathsep.join(str(tmp_path / each) for each in PACKAGES)})
    old.data.mkdir()
    shutil.copy(copy, old.data / "wordhall.db")
    hana = await bots.log_in(
        old.start(), token=json.loads((release / "made.json").read_text())["tokens"]["hana"]
    )
    assert hana.board["guessed"] == ["e", "q"]
    assert not (old.data / "backups").exists(), "today's server ran in the release's place"


async def test_a_file_that_can_not_be_copied_is_not_migrated(released_file, monkeypatch):
    scripts = [*migrations.migrations(), "CREATE TABLE later (id BIGINT)"]
    monkeypatch.setattr(migrations, "migrations", lambda: scripts)
    monkeypatch.setattr(sqlite_file, "SPARE_BYTES", 1 << 60)
    before = released_file.read_bytes()
    with pytest.raises(Problem, match="too full"):
        SqliteDatabase.open(released_file.parent)
    assert released_file.read_bytes() == before


async def test_its_sqlite_file_moves_into_postgresql(released_file, postgres):
    with closing(sqlite3.connect(released_file)) as file:
        tables = ("players", "accounts", "results", "lists", "rooms")
        counts = [f"{each} {file.execute(f'SELECT COUNT(*) FROM {each}').fetchone()[0]}" for each in tables]
    url = await postgres.new_database()
    assert ", ".join(counts) in wordhall("transfer", "--data", released_file.parent, "--database", url).stdout


def test_the_python_names_that_its_docs_show_are_all_there(release):
    today, then = public_names(), json.loads((release / "names.json").read_text())
    assert {f"{name}.{part}" for name in then for part in then[name] if part not in today[name]} <= WITHDRAWN
