"""The SQLite file in a data folder: locking, checking and migrating it. A file in doubt is left untouched."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhall.problems import Problem
from wordhall.store.migrations import pending_migrations

FILE_NAME = "wordhall.db"
LOCK_NAME = "wordhall.lock"
APPLICATION_ID = int.from_bytes(b"Whal")
BUSY_SECONDS = 1.0
CACHE_KIB = 8192  # room for the seats of 10,000 players
CHECKPOINT_PAGES = 300  # every move waits for a checkpoint, so each is kept short


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Claim the folder until the result is closed or the process dies, by a lock that every system has."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = sqlite3.connect(folder / LOCK_NAME, timeout=0, isolation_level=None)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise Problem(f"Another Wordhall server is already using the data folder {folder}.") from None
        raise Problem(f"The data folder {folder} can't be written to; choose another with --data.") from None
    return lock


def open_for_writing(folder: Path, *, survive_power_loss: bool) -> sqlite3.Connection:
    path = folder / FILE_NAME
    try:
        scripts = pending_migrations(_checked_version(folder) if path.exists() else 0, str(path))
        if not path.exists():
            path.touch(0o600)  # it holds password hashes, and SQLite gives its other files the same mode
        connection = _connect(path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {'FULL' if survive_power_loss else 'NORMAL'}")
        connection.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        _migrate(connection, scripts)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")  # also proves that it can be written
    except (sqlite3.OperationalError, OSError) as error:
        raise Problem(f"The database {path} can't be opened for writing: {error}.") from None
    except sqlite3.DatabaseError:
        raise _damaged(path) from None
    return connection


def open_for_reading(folder: Path) -> sqlite3.Connection:
    return _connect(f"{(folder / FILE_NAME).resolve().as_uri()}?mode=ro")


def open_in_memory() -> sqlite3.Connection:
    connection = _connect(":memory:")
    _migrate(connection, pending_migrations(0, "memory"))
    return connection


def require_database(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Problem(f"There is no database in {folder}; name the server's folder with --data.")
    return folder / FILE_NAME


def back_up(folder: Path, target: Path) -> None:
    """The target appears whole or not at all, and replaces nothing but an earlier backup."""
    source = require_database(folder)
    try:
        if target.exists() and (target.samefile(source) or not _is_backup(target)):
            raise Problem(f"{target} exists and is not an earlier backup, so choose another name.")
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, FILE_NAME)
            draft.touch(0o600)
            with closing(open_for_reading(folder)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
                if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise _damaged(source)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"No backup was written to {target}: {getattr(error, 'strerror', error)}.") from None


def _is_backup(path: Path) -> bool:
    """By its header: Wordhall's, and not in the write-ahead mode of a server's own file."""
    with path.open("rb") as file:
        header = file.read(100)
    return not header or (header[18:19] == b"\x01" and header[68:72] == APPLICATION_ID.to_bytes(4))


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=isinstance(path, str)
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _checked_version(folder: Path) -> int:
    path = folder / FILE_NAME
    with closing(open_for_reading(folder)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path)
        has_tables = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if has_tables and connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise Problem(f"{path} is another program's database, so move it or choose another --data.")
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection, scripts: list[tuple[int, str]]) -> None:
    for version, script in scripts:
        stamp = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID}"
        connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp}; COMMIT")


def _damaged(path: Path) -> Problem:
    return Problem(f"The database {path} is damaged and was left as it is; restore it from a backup.")
