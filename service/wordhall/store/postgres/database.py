"""The PostgreSQL back end, which any number of servers share. No node can hold up the others for long."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import asyncpg
import structlog

from wordhall.store.database import OutcomeUnknown, Row, SeatKey, SeatRow, T, Unavailable, Versioned, Work
from wordhall.store.postgres import setup
from wordhall.store.postgres.notices import Notices
from wordhall.store.postgres.setup import LINK_ERRORS

log = structlog.get_logger()

CONNECTIONS = 5
TRIES = 3
TRANSACTION_SECONDS = 8  # for all its tries

# The first frees the locks of a node that froze. A pooler would refuse them as part of the login.
_SETTINGS = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '2500ms'; SET jit = off"
# Any other value flushes at least as much, and may wait for a replica too.
_FLUSH_COMMITS = """SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""
# The timeout above misses a node that froze halfway through sending a statement or reading its rows.
_END_FROZEN = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = 'wordhall' AND datname = current_database() AND usename = current_user
    AND wait_event_type = 'Client' AND xact_start < clock_timestamp() - interval '2 s'"""
# SQLSTATE classes: connection, read-only or ended transaction, rollback, login, no database, resources,
# locks, operator, system and internal errors. None is the statement's fault.
_OUTAGES = {"08", "25", "28", "3D", "40", "53", "55", "57", "58", "XX"}


class PostgresDatabase:
    shared = True
    folder: Path | None = None

    def __init__(self, pool: asyncpg.Pool, notices: Notices) -> None:
        self._pool, self._notices = pool, notices
        self.clock: Callable[[], float] = notices.now

    @classmethod
    async def open(cls, url: str, *, survive_power_loss: bool = True) -> Self:
        async with setup.connected(url) as connection:
            await setup.migrate(connection)
            if survive_power_loss and await connection.fetchval("SHOW fsync") == "off":
                log.warning("database_not_flushed")
            notices = await Notices.start(url, connection)
        settings = f"{_SETTINGS}; {_FLUSH_COMMITS}" if survive_power_loss else _SETTINGS
        pool = await asyncpg.create_pool(
            **setup.connect_options(url, "wordhall"),
            min_size=0,
            max_size=CONNECTIONS,
            init=lambda connection: connection.execute(settings),
            reset=_keep,
        )
        return cls(pool, notices)

    async def write(self, work: Work[T]) -> T:
        return await self._transact("BEGIN ISOLATION LEVEL READ COMMITTED", work)

    async def read(self, work: Work[T]) -> T:
        try:
            return await self._transact("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work)
        except OutcomeUnknown as error:
            raise Unavailable(str(error)) from None

    def notify(self, notice: str) -> None:
        self._notices.send(notice)

    def listen(self, receiver: Callable[[str], None]) -> None:
        self._notices.receiver = receiver

    async def close(self) -> None:
        await self._notices.stop()
        self._pool.terminate()

    async def _transact(self, begin: str, work: Work[T]) -> T:
        """What fails before its commit can be tried again: after a deadlock, or on a link that had died."""
        deadline = asyncio.get_running_loop().time() + TRANSACTION_SECONDS
        for _ in range(TRIES - 1):
            with suppress(_Passing):
                return await self._try(begin, work, deadline)
        return await self._try(begin, work, deadline)

    async def _try(self, begin: str, work: Work[T], deadline: float) -> T:
        committing = False
        try:
            async with asyncio.timeout_at(deadline), self._connection() as connection:
                transaction = _Transaction(connection, self.clock())
                await transaction.command(begin)
                result = await work(transaction)
                committing = True
                await transaction.command("COMMIT")
                return result
        except (Unavailable, TimeoutError) as error:
            cause = getattr(error, "cause", "the database did not answer in time")
            if committing:
                raise OutcomeUnknown(cause) from None
            raise error if isinstance(error, Unavailable) else Unavailable(cause) from None

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        with _translated():
            connection = await self._pool.acquire()
        clean = False
        try:
            yield connection
            clean = True
        except Exception as error:
            with suppress(Unavailable), _translated():
                await connection.execute("ROLLBACK")
                if isinstance(error, _Blocked):
                    await connection.execute(_END_FROZEN)
                clean = True
            raise
        finally:
            with suppress(*LINK_ERRORS):
                if not clean:  # its state is unknown, and asking could take for ever
                    connection.terminate()
                await self._pool.release(connection)


class _Transaction:
    def __init__(self, connection: Any, now: float) -> None:
        self._connection, self.now = connection, now

    async def command(self, sql: str) -> None:
        with _translated():
            await self._connection.execute(sql)

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        with _translated():
            rows: Sequence[Row] = await self._connection.fetch(sql, *parameters)
            return rows

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        if rows:
            with _translated():
                await self._connection.executemany(sql, rows)

    async def lock(
        self, table: Versioned, ids: Collection[int], changing: Collection[int] = ()
    ) -> dict[int, int]:
        version = f"SELECT version FROM {table} WHERE id = wanted"
        sql = f"""SELECT wanted, CASE WHEN wanted = ANY($2::bigint[]) THEN ({version} FOR UPDATE)
                                 ELSE ({version} FOR {"SHARE" if table == "rooms" else "KEY SHARE"}) END
                  FROM unnest($1::bigint[]) AS wanted"""
        rows = await self.run(sql, sorted(ids), [*changing]) if ids else ()
        return {each: found for each, found in rows if found is not None}

    async def lock_seats(self, seats: Iterable[SeatKey]) -> None:
        if keys := set(seats):
            await self.run(
                """SELECT FROM seats WHERE player = ANY(
                       $1::bigint[] || ARRAY(SELECT player FROM tokens WHERE hash = ANY($2::bytea[]))
                   ) ORDER BY player FOR NO KEY UPDATE""",
                [key for key in keys if isinstance(key, int)],
                [key for key in keys if isinstance(key, bytes)],
            )

    async def save_seats(self, rows: Sequence[SeatRow]) -> Collection[tuple[int, int]]:
        written = await self.run(
            """UPDATE seats SET seq = new.seq, game = new.game
               FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bytea[])
                    AS new (player, epoch, seq, game)
               WHERE seats.player = new.player AND seats.epoch = new.epoch RETURNING new.player, new.epoch""",
            *zip(*rows, strict=True),
        )
        if len(written) == len(rows):
            return ()
        return {row[:2] for row in rows} - {(player, epoch) for player, epoch in written}

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        await self.command("SAVEPOINT item")
        try:
            yield
        except Unavailable:
            raise
        except Exception:
            await self.command("ROLLBACK TO item; RELEASE item")
            raise
        await self.command("RELEASE item")


class _Passing(Unavailable):
    """Worth another try at once."""


class _Blocked(_Passing):
    """A lock was held for too long."""


async def _keep(connection: Any) -> None:
    """No transaction leaves anything on its connection, so no round trip is spent on a reset."""


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.LockNotAvailableError as error:
        raise _Blocked(str(error)) from None
    except asyncpg.PostgresError as error:
        if (error.sqlstate or "")[:2] in _OUTAGES:
            raise _Passing(str(error)) from None
        raise
    except TimeoutError:
        raise Unavailable("the database did not answer in time") from None
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise _Passing(str(error)) from None
