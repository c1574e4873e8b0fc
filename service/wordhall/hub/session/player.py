"""A logged-in connection. Its seat changes only after the store has committed the change."""

from random import Random
from typing import Protocol

import structlog

from wordhall.games.deck import remember
from wordhall.games.records import Record, Result
from wordhall.games.rooms.updates import OwnMove
from wordhall.games.seated import SeatGame
from wordhall.hub.session.connection import Connection
from wordhall.hub.session.meter import Meter
from wordhall.sentences import say
from wordhall.store.database import T, Transaction, Work
from wordhall.store.seats import Change, Finish, Seat, SeatTaken, apply, apply_with
from wordhall.store.store import Store
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move
from wordhall_protocol.errors import NotNow
from wordhall_protocol.rooms import ShowRoster
from wordhall_protocol.session import PlayerView, State

log = structlog.get_logger()


class Place(Protocol):
    """A player's place in a room."""

    code: str

    def state(self, seq: int | None) -> State: ...

    async def play(self, move: Move, random: Random) -> State: ...

    def end(self) -> None: ...


class Player:
    __slots__ = (
        "_meter",
        "_store",
        "connection",
        "id",
        "place",
        "roster_page",
        "seat",
        "silent",
        "token_hash",
    )

    def __init__(
        self, connection: Connection, seat: Seat, token_hash: bytes, store: Store, meter: Meter
    ) -> None:
        self.connection, self.seat, self.token_hash = connection, seat, token_hash
        self.id = str(seat.player)
        self.place: Place | None = None
        self.roster_page: ShowRoster | None = None  # none for whole views
        self.silent = False  # connected, but not answering
        self._store, self._meter = store, meter

    def view(self) -> PlayerView:
        return PlayerView(self.id, self.seat.name, self.seat.account)

    def state(self, seq: int | None = None) -> State:
        """All that this player may know just now."""
        game = self.seat.game
        if game is None:
            return self.place.state(seq) if self.place else State(seq)
        view = game.view()
        record = None if view.status == "playing" else self.seat.records.get(game.MODE)
        return State(seq, view, record.view() if record else None)

    def require_no_room(self) -> None:
        if self.place:
            raise NotNow(say("roomError.leaveFirst"))

    async def commit(self, seq: int, game: SeatGame | None, move: OwnMove | None = None) -> Finish | None:
        """Store what request `seq` led to, in bulk with others. Returns the result that it settled."""
        change = _change(self.seat, seq, game, move)
        await self._store.save(change)
        self._settle(change)
        return change.finish

    async def commit_with(
        self, seq: int, work: Work[T], *, end_game: bool = False, room: int | None = None
    ) -> T:
        """Store request `seq` together with its work, during which the room holds still."""
        change = _change(self.seat, seq, None if end_game else self.seat.game)
        result = await self._store.write(apply_with(change, work), seats=[change.player], room=room)
        self._settle(change)
        return result

    async def commit_game(self, seq: int, work: Work[SeatGame]) -> None:
        """Store request `seq` with the game that its work comes to."""

        async def both(tx: Transaction) -> Change:
            change = _change(self.seat, seq, await work(tx))
            if await apply(tx, [change]):
                raise SeatTaken
            return change

        self._settle(await self._store.write(both, seats=[self.seat.player]))

    async def commit_alone(self, seq: int, work: Work[T], *, room: int) -> T:
        """The same in a transaction of its own, for work that changes the room."""
        change = _change(self.seat, seq, self.seat.game)

        async def locked(tx: Transaction) -> T:
            await tx.lock_rooms([room], exclusive=True)
            return await apply_with(change, work)(tx)

        result = await self._store.write_alone(locked)
        self._settle(change)
        return result

    def _settle(self, change: Change) -> None:
        seat, finish = self.seat, change.finish
        if finish and seat.game:
            seat.records[finish.mode] = finish.record
            if finish.result.outcome == "left":
                log.info("game_finished", player=self.id, game=seat.game.id, mode=finish.mode, outcome="left")
        if change.seen:
            seat.seen[change.seen[0]] = change.seen[1]
        seat.seq, seat.game = change.seq, change.game
        self._meter.moves += 1


def _change(seat: Seat, seq: int, game: SeatGame | None, move: OwnMove | None = None) -> Change:
    """Going on to `game` may end the seat's game or walk away from it, and may show a new word."""
    before, finish, seen = seat.game, None, None
    if before is not None and game is not before:
        if game is not None and game.id == before.id:
            result = game.result()
        else:
            result = Result("left") if before.leaving_loses else None
        if result:
            finish = Finish(before.MODE, result, seat.records.get(before.MODE, Record()).after(result))
    board, earlier = game.board if game else None, before.board if before else None
    if board and not (earlier and earlier.id == board.id):
        seen = board.list, remember(seat.seen.get(board.list, b""), Entry(board.word))
    return Change(seat.player, seat.epoch, seq, game, finish, seen, move)
