"""What Windows, macOS and older systems would meet, as far as that can be staged on any."""

import logging
import shutil
import sqlite3
from pathlib import Path, PureWindowsPath

import pytest

from tests.support.process import patched_command
from wordhall.cli.log import _LibraryHandler
from wordhall.net.sockets import likeliest_address
from wordhall.problems import Problem
from wordhall.store.sqlite.database import SqliteDatabase

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("open_", [SqliteDatabase.open, lambda _: SqliteDatabase.in_memory()])
def test_an_old_sqlite_gets_a_sentence_at_start(tmp_path, monkeypatch, open_):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Problem, match=r"needs 3\.35"):
        open_(tmp_path)


def test_a_network_drive_is_refused_plainly(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "resolve", lambda _: PureWindowsPath(r"\\school\home\wordhall"))
        with pytest.raises(Problem, match="network drive"):
            SqliteDatabase.open(tmp_path)


def test_a_real_adapter_is_told_from_virtual_ones_by_its_description():
    adapters = [
        ("Hyper-V Virtual Ethernet Adapter", "192.168.96.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1"),
        ("TAP-Windows Adapter V9", "10.8.0.2"),
        ("WireGuard Tunnel", "10.9.0.2"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.20.0.7"),
    ]
    assert likeliest_address(adapters) == "10.20.0.7"


@pytest.mark.parametrize(("winerror", "lines"), [(64, 0), (5, 1)])
def test_a_reset_before_accept_is_not_logged(logged, winerror, lines):
    error = OSError()
    error.winerror = winerror
    _LibraryHandler().emit(
        logging.makeLogRecord({"levelno": logging.ERROR, "exc_info": (OSError, error, None)})
    )
    assert len(logged) == lines
    logged.clear()


async def test_the_finders_own_files_among_the_sources_stop_nothing(make_server, bots, tmp_path):
    package = shutil.copytree(ROOT / "service/wordhall", tmp_path / "source/wordhall")
    for name in (
        "store/migrations/.DS_Store",
        "store/migrations/._001_players.sql",
        "words/builtin/._foods.txt",
    ):
        (package / name).write_bytes(b"\0\5\x16\7\xff")
    server = make_server(command=patched_command(f"import sys; sys.path.insert(0, {str(package.parent)!r})"))
    await (await bots.guest(server.start())).win_quest()
