"""Backups of the SQLite file: the one that a person asks for, and those that a server keeps by itself."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from wordhall.problems import Problem
from wordhall.store.sqlite import file as sqlite_file

DAILY_COPIES = 7
KEPT_SECONDS = 30 * 86_400  # so that what a player deletes is soon in no copy either


def back_up(folder: Path, target: Path) -> None:
    """It replaces nothing but an earlier backup."""
    source = sqlite_file.require_database(folder)
    if target.exists() and (target.samefile(source) or not _is_backup(target)):
        raise Problem(f"{target} exists and is not an earlier backup, so choose another name.")
    sqlite_file.require_whole(folder)
    if sqlite_file.players_ever(source) < sqlite_file.players_ever(target):
        raise Problem(
            f"The backup {target} has had more players than {source}, so it was kept; "
            "check --data, or choose another name."
        )
    sqlite_file.copy(folder, target)


def keep_daily(folder: Path, day: str, now: float, stopped: Callable[[], bool]) -> Path | None:
    """Returns the day's copy if it was made just now. Older ones go only once that is there."""
    target = folder / sqlite_file.BACKUPS / f"daily-{day}.db"
    if target.exists() or not sqlite_file.players_ever(folder / sqlite_file.FILE_NAME):
        return None
    for left_by_a_crash in sqlite_file.backup_folder(folder).glob(f"{sqlite_file.DRAFT_PREFIX}*"):
        shutil.rmtree(left_by_a_crash, ignore_errors=True)
    sqlite_file.copy(folder, target, stopped)
    os.utime(target, (now, now))
    _remove_old(target, now)
    return target


def _remove_old(latest: Path, now: float) -> None:
    """Only files with the server's own names, since an admin may keep others there."""
    earlier = sorted(set(latest.parent.glob("daily-????-??-??.db")) - {latest}, reverse=True)
    for path in [*earlier, *latest.parent.glob("before-upgrade-*-format-*.db")]:
        if path in earlier[DAILY_COPIES - 1 :] or path.stat().st_mtime < now - KEPT_SECONDS:
            path.unlink()


def _is_backup(path: Path) -> bool:
    """By its header: Wordhall's, and not in the write-ahead mode of a server's own file."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError:
        return False
    return not header or (
        header[18:19] == b"\x01" and header[68:72] == sqlite_file.APPLICATION_ID.to_bytes(4)
    )
