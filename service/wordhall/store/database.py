"""What a back end provides. Queries are written once, in SQL that every back end understands."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from wordhall.sentences import say
from wordhall_protocol.errors import Code, Refusal

T = TypeVar("T")
Row = Sequence[Any]
SeatRow = tuple[int, int, int, bytes | None]  # player, epoch, seq, snapshot
SeatKey = int | bytes  # a player's id, or the hash of one of their tokens

Versioned = Literal["rooms", "challenges"]

MISSED = "missed"


class Unavailable(Refusal):
    """The database can't be used just now, and nothing was stored."""

    def __init__(self, cause: str) -> None:
        super().__init__(Code.UNAVAILABLE, say("limit.cannotSave"))
        self.cause = cause


class OutcomeUnknown(Exception):
    """A commit failed in such a way that it may have been stored all the same."""


class Transaction(Protocol):
    """Parameters are written $1, $2 and so on. FOR UPDATE counts where rows have locks, and the pattern
    after ~ is a row of sets in brackets.

    A write locks its rooms, then its seats, and only then anything else. So no two can wait for each other.
    """

    now: float  # the store's clock, in seconds since 1970

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]: ...

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None: ...

    async def lock(
        self, table: Versioned, ids: Collection[int], changing: Collection[int] = ()
    ) -> dict[int, int]:
        """In the order of their ids, and those that are `changing` for itself alone. Returns their versions.

        A room now holds still. A challenge is only kept from being erased.
        """

    async def lock_seats(self, seats: Iterable[SeatKey]) -> None:
        """In the order of their ids."""

    async def save_seats(self, rows: Sequence[SeatRow]) -> Collection[tuple[int, int]]:
        """Write each seat whose epoch still stands; return the (player, epoch) of the others."""

    def savepoint(self) -> AbstractAsyncContextManager[object]:
        """An exception inside it undoes what was written inside it, and no more."""


Work = Callable[[Transaction], Awaitable[T]]
"""It awaits nothing but its transaction, and may be run on another thread or more than once."""


class Database(Protocol):
    shared: bool  # whether other servers may be using it too
    folder: Path | None  # of its file, if it has one that this server must keep copies of
    clock: Callable[[], float]  # seconds since 1970, the same for all of them

    async def write(self, work: Work[T]) -> T:
        """Run the work and commit it, or none of it."""

    async def read(self, work: Work[T]) -> T:
        """Run the work on one consistent view of what is committed."""

    def notify(self, notice: str) -> None:
        """Tell the other servers that something changed. A notice may be lost; the store is the truth."""

    def listen(self, receiver: Callable[[str], None]) -> None:
        """Hear the other servers' notices, and `MISSED` after any gap in them."""

    async def close(self) -> None: ...


def first(rows: Sequence[Sequence[T]]) -> T | None:
    """The one value that a query asks for, or None if it found no row."""
    return rows[0][0] if rows else None
