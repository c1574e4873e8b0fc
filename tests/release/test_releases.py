"""What a release stored, said and offered still holds. Each folder here was made by `record.py`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.release.names import public_names
from tests.release.transcript import Replay
from tests.support.process import wordhall
from wordhall.store import migrations
from wordhall_protocol import admin
from wordhall_protocol.base import ClientMessage

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/made.json"))
CORRECTED = {
    "f70714a": {"line 86: host.room.grid[0].progress": "playing"},  # her own move was not in her grid yet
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
    return await start_hall(build="any")


async def test_its_games_play_on_and_every_exchange_gets_the_same_answers(release, upgraded, bots):
    sent = await Replay(bots, upgraded, CORRECTED[release.name]).play(release / "transcript.jsonl")
    names = json.loads((release / "names.json").read_text())
    offered = {names[name.partition("(")[0]][0] for name in names if name.endswith("(ClientMessage)")}
    private = {name for name, kind in ClientMessage.BY_TYPE.items() if kind.__module__ == admin.__name__}
    assert sent >= offered - private - {""}


async def test_its_sqlite_file_moves_into_postgresql(released_file, postgres):
    url = await postgres.new_database()
    said = wordhall("transfer", "--data", released_file.parent, "--database", url).stdout
    assert "players 8, accounts 1, results 2, lists 1, rooms 1" in said


def test_its_python_names_are_all_there_and_take_the_same_arguments(release):
    today = public_names()
    for name, then in json.loads((release / "names.json").read_text()).items():
        kept = [
            new if str(new).startswith(f"{old}=") else old
            for old, new in zip(then, today[name], strict=False)
        ]
        assert (today[name][: len(then)], len(kept)) == (kept, len(then)), name  # one may gain a default
        assert all("=" in added for added in today[name][len(then) :]), name
