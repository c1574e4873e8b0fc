"""A logged-in connection. Its seat changes only after the store has committed the change."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Protocol

import structlog
from msgspec.structs import replace

from wordhall.games.challenges.attempt import Attempt, AttemptMove
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.challenges.practice import Practice
from wordhall.games.classes.ladder import Asked, Try
from wordhall.games.deck import remember
from wordhall.games.events import Event
from wordhall.games.records import Record, Result
from wordhall.games.rooms.room import RoomMove
from wordhall.games.rooms.views import FIRST_PAGE
from wordhall.games.seated import SeatGame
from wordhall.hub.session.connection import Connection
from wordhall.hub.session.meter import Meter
from wordhall.sentences import say
from wordhall.store.database import T, Transaction, Work
from wordhall.store.seats import Change, Finish, Seat, SeatTaken, apply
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


@dataclass(slots=True, eq=False)
class Player:
    connection: Connection
    seat: Seat
    token_hash: bytes
    _store: Store
    _meter: Meter
    _info: Callable[..., None]
    id: str = field(init=False)
    place: Place | None = None
    challenge: Challenge | None = None  # that of the attempt on the seat, as it was last read
    roster_page: ShowRoster = FIRST_PAGE
    silent: bool = False  # connected, but not answering

    def __post_init__(self) -> None:
        self.id = str(self.seat.player)

    def view(self) -> PlayerView:
        return PlayerView(self.id, (self.seat.pupil or self.seat).name, self.seat.account)

    def state(self, seq: int | None = None) -> State:
        """All that this player may know just now."""
        game = self.seat.game
        if game is None:
            return self.place.state(seq) if self.place else State(seq)
        pupil = self.seat.pupil
        view = game.view_with_tiles() if pupil and pupil.tiles and isinstance(game, Practice) else game.view()
        record = None if view.status == "playing" else self.seat.records.get(game.MODE)
        return State(seq, view, record.view() if record else None)

    def require_no_room(self) -> None:
        if self.place:
            raise NotNow(say("roomError.leaveFirst"))

    async def commit(
        self,
        seq: int,
        game: SeatGame | None,
        move: RoomMove | AttemptMove | None = None,
        tried: tuple[Try, Asked | None] | None = None,
    ) -> Finish | None:
        """Store what request `seq` led to, in bulk with others. Returns the result that it settled."""
        change = _change(self.seat, seq, game, move)
        if tried:
            change = replace(change, tried=tried)
        await self._store.save(change)
        self._settle(change)
        return change.finish

    async def commit_with(
        self,
        seq: int,
        work: Work[T],
        *,
        game: Callable[[T], SeatGame | None] | None = None,
        room: int | None = None,
        changes_room: bool = False,
        others: Collection[int] = (),
    ) -> T:
        """The same with other work, during which `room` and the `others`' seats hold still.

        `game` is from its result.
        """
        seats = [self.seat.player, *others]

        async def both(tx: Transaction) -> tuple[Change, T]:
            if room and changes_room:
                await tx.lock("rooms", [room], changing=[room])
            await tx.lock_seats(seats)
            result = await work(tx)
            change = _change(self.seat, seq, game(result) if game else self.seat.game)
            if await apply(tx, [change]):
                raise SeatTaken
            return change, result

        # Changing a large room takes long, so it keeps out of the commit that the moves share.
        shared = partial(self._store.write, seats=seats, room=room)
        change, result = await (self._store.write_alone if changes_room else shared)(both)
        self._settle(change)
        return result

    def log(self, events: Iterable[Event], **where: object) -> None:
        for event in events:
            self._info(event.name, player=self.id, **where, **event.fields)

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


def _change(
    seat: Seat, seq: int, game: SeatGame | None, move: RoomMove | AttemptMove | None = None
) -> Change:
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
    # An attempt is stored with its entry only as it leaves the seat.
    stays = getattr(game, "entry", None) == getattr(before, "entry", None)
    put_away = before if isinstance(before, Attempt) and before.entry and not stays else None
    return Change(seat.player, seat.epoch, seq, game, finish, seen, move, put_away)
