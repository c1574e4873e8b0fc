"""The SQLite file in a data folder: locking, checking and migrating it. A file in doubt is left untouched."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhall.problems import Problem
from wordhall.store.migrations import pending_migrations

FILE_NAME = "wordhall.db"
LOCK_NAME = "wordhall.lock"
APPLICATION_ID = int.from_bytes(b"Whal")
OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN
BUSY_SECONDS = 1.0
KEPT_LOG_BYTES = 4 << 20
CACHE_KIB = 8192  # room for the seats of 10,000 players
CHECKPOINT_PAGES = 300  # every move waits for a checkpoint, so each is kept short

_RESTORE = "restore a backup into an empty data folder"  # beside an old log, it would be damaged by that


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Claim the folder until the result is closed or the process dies, by a lock that every system has."""
    _require_new_enough()
    if folder.resolve().drive.startswith("\\\\"):  # Windows resolves a mapped letter to its share too
        raise Problem(f"{folder} is on a network drive, where SQLite is not safe; choose another --data.")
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
        if not path.exists():
            _create(path)
        scripts = pending_migrations(_checked_version(folder), str(path))
        connection = _connect(path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {'FULL' if survive_power_loss else 'NORMAL'}")
        connection.execute(f"PRAGMA fullfsync = {survive_power_loss}")  # on macOS, a plain sync stops short
        connection.execute(f"PRAGMA journal_size_limit = {KEPT_LOG_BYTES}")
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
    return _connect(_read_only(folder / FILE_NAME))


def open_in_memory() -> sqlite3.Connection:
    _require_new_enough()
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
        _check_size(source)
        with _draft_of(target) as copy, closing(open_for_reading(folder)) as live:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            _check_contents(copy, source)
            if _players_ever(copy) < _players_ever_in(target):
                raise Problem(
                    f"The backup {target} has had more players than {source}, so it was kept; "
                    "check --data, or choose another name."
                )
    except (OSError, sqlite3.Error) as error:
        if type(error) is sqlite3.DatabaseError:
            raise _damaged(source) from None
        raise Problem(
            f"No backup was written to {target}: {getattr(error, 'strerror', None) or error}."
        ) from None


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


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _require_new_enough() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Problem(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Wordhall needs 3.35 or newer; "
            "use another build of Python, or serve from PostgreSQL."
        )


def _create(path: Path) -> None:
    """It appears with its tables or not at all, so a file without them is always one that has lost them."""
    log = path.with_name(f"{path.name}-wal")
    if log.exists() and log.stat().st_size:
        raise Problem(f"{path} is missing, though {log.name} is there; {_RESTORE}.")
    with _draft_of(path) as draft:
        _migrate(draft, pending_migrations(0, str(path)))


@contextmanager
def _draft_of(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which takes the target's place once it is whole and on the disk."""
    with TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, FILE_NAME)
        draft.touch(0o600)  # it holds password hashes, and SQLite gives its other files the same mode
        with closing(_connect(draft)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            yield connection
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def _checked_version(folder: Path) -> int:
    _check_size(folder / FILE_NAME)
    with closing(open_for_reading(folder)) as connection:
        _check_contents(connection, folder / FILE_NAME)
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _check_size(path: Path) -> None:
    """Before SQLite sees it, which takes an empty file for a new database and drops the log beside it."""
    with path.open("rb") as file:
        page_size = int.from_bytes(file.read(18)[16:])
    if page_size < 512 or path.stat().st_size % page_size:
        raise _damaged(path)


def _check_contents(connection: sqlite3.Connection, path: Path) -> None:
    whole = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    if not (whole and connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise _damaged(path)
    if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise Problem(f"{path} is another program's database, so move it or choose another --data.")


def _players_ever(connection: sqlite3.Connection) -> int:
    """It never falls, so a database that is behind its backup is an older one or another."""
    sql = "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = 'players'"
    return int(connection.execute(sql).fetchone()[0])


def _players_ever_in(backup: Path) -> int:
    try:
        with closing(_connect(_read_only(backup))) as connection:
            return _players_ever(connection)
    except sqlite3.Error:  # there is none, or none worth keeping
        return 0


def _migrate(connection: sqlite3.Connection, scripts: list[tuple[int, str]]) -> None:
    for version, script in scripts:
        stamp = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID}"
        connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp}; COMMIT")


def _damaged(path: Path) -> Problem:
    return Problem(f"The database {path} is damaged or cut short, and was left as it is; {_RESTORE}.")
