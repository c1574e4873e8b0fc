"""The SQLite file: locking, checking, copying and migrating it. A file in doubt is left untouched."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from shutil import disk_usage
from tempfile import TemporaryDirectory

from wordhall.problems import Problem
from wordhall.store.database import Unavailable
from wordhall.store.migrations import Migration, pending_migrations
from wordhall.store.sqlite.transaction import SqliteTransaction, finish

FILE_NAME = "wordhall.db"
LOCK_NAME = "wordhall.lock"
BACKUPS = "backups"
DRAFT_PREFIX = "unfinished-"
APPLICATION_ID = int.from_bytes(b"Whal")
OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN
BUSY_SECONDS = 1.0
KEPT_LOG_BYTES = 4 << 20
CACHE_KIB = 8192  # room for the seats of 10,000 players
CHECKPOINT_PAGES = 300  # every move waits for a checkpoint, so each is kept short

PAGES_AT_ONCE = 2000  # of a copy, between two looks at whether the server is stopping
SPARE_BYTES = 32 << 20  # a copy must leave room for the moves
# Beside an old log, a copy would be damaged by that.
_RESTORE = "move every wordhall.db* file aside, and then copy a backup from backups/ to wordhall.db"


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
        version = _checked_version(folder)
        if scripts := pending_migrations(version, str(path)):
            name = f"before-upgrade-{datetime.now(UTC):%Y-%m-%d}-format-{version}.db"
            copy(folder, backup_folder(folder) / name)
        connection = _connect(path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {'FULL' if survive_power_loss else 'NORMAL'}")
        connection.execute(f"PRAGMA fullfsync = {survive_power_loss}")  # on macOS, a plain sync stops short
        connection.execute(f"PRAGMA journal_size_limit = {KEPT_LOG_BYTES}")
        connection.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        _migrate(connection, scripts)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")  # also proves that it can be written
    except (sqlite3.OperationalError, OSError, Unavailable) as error:
        raise Problem(
            f"The database {path} can't be opened for writing: {getattr(error, 'cause', error)}."
        ) from None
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


def copy(folder: Path, target: Path, stopped: Callable[[], bool] = bool) -> None:
    """A checked copy of one moment, which appears whole or not at all. A server's moves go on meanwhile."""
    source = folder / FILE_NAME

    def check_stopped(*_: int) -> None:
        if stopped():
            raise OSError("the server is stopping")

    try:
        _check_size(source)
        if disk_usage(target.parent).free < source.stat().st_size + SPARE_BYTES:
            raise OSError("the disk is too full")
        with _draft_of(target) as draft, closing(open_for_reading(folder)) as live:
            live.executescript("BEGIN; SELECT 1 FROM sqlite_master")  # or each move would restart the copy
            live.backup(draft, pages=PAGES_AT_ONCE, progress=check_stopped)
            draft.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            draft.set_progress_handler(stopped, 100_000)
            _check_contents(draft, source)
    except (OSError, sqlite3.Error) as error:
        if type(error) is sqlite3.DatabaseError:
            raise _damaged(source) from None
        reason = getattr(error, "strerror", None) or error
        raise Problem(f"No backup was written to {target}: {reason}.") from None


def backup_folder(folder: Path) -> Path:
    try:
        (folder / BACKUPS).mkdir(exist_ok=True, mode=0o700)
    except OSError as error:
        raise Problem(f"The folder {folder / BACKUPS} can't be made: {error.strerror}.") from None
    return folder / BACKUPS


def players_ever(path: Path) -> int:
    """It never falls, so a database that is behind its backup is an older one or another."""
    sql = "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = 'players'"
    try:
        with closing(_connect(_read_only(path))) as connection:
            return int(connection.execute(sql).fetchone()[0])
    except sqlite3.Error:  # there is none, or none worth keeping
        return 0


def require_whole(folder: Path) -> None:
    try:
        _checked_version(folder)
    except OSError as error:
        raise Problem(f"{folder / FILE_NAME} can't be read: {error.strerror}.") from None
    except sqlite3.DatabaseError:
        raise _damaged(folder / FILE_NAME) from None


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
    if any((path.parent / BACKUPS).glob("*.db")):  # copies of an empty one would soon replace them
        raise Problem(
            f"{path} is missing, though it has backups; copy one to that name, "
            f"or move the folder {BACKUPS} away to start afresh."
        )
    with _draft_of(path) as draft:
        _migrate(draft, pending_migrations(0, str(path)))


@contextmanager
def _draft_of(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which takes the target's place once it is whole and on the disk."""
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as scratch:
        draft = Path(scratch, FILE_NAME)
        draft.touch(0o600)  # it holds password hashes, and SQLite gives its other files the same mode
        with closing(_connect(draft)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            yield connection
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    if os.name == "posix":  # the new name is in the folder, which has to reach the disk too
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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


def _migrate(connection: sqlite3.Connection, scripts: list[tuple[int, Migration]]) -> None:
    for version, script in scripts:
        stamp = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID}"
        connection.executescript(f"BEGIN IMMEDIATE; {stamp}; {script if isinstance(script, str) else ''}")
        if not isinstance(script, str):
            tx = SqliteTransaction(connection, 0)
            finish(script(tx.run, tx.run_many))
        connection.commit()


def _damaged(path: Path) -> Problem:
    return Problem(f"The database {path} is damaged or cut short, and was left as it is; {_RESTORE}.")
