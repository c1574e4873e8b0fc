"""A logged-in connection. Its seat changes only after the store has committed the change."""

import structlog

from wordhall.games import SoloGame
from wordhall.games.board import Board
from wordhall.games.deck import remember
from wordhall.games.record import Record
from wordhall.hub import story
from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.hub.rooms.membership import Membership
from wordhall.store.database import T, Work
from wordhall.store.seats import Change, Finish, Seat, apply_with
from wordhall.words.wordlist import Entry
from wordhall_protocol.errors import NotNow
from wordhall_protocol.session import PlayerView, State

log = structlog.get_logger()


class Player:
    __slots__ = ("_place", "connection", "hub", "id", "seat", "token_hash")

    def __init__(self, hub: Hub, connection: Connection, seat: Seat, token_hash: bytes) -> None:
        self.hub, self.connection, self.seat, self.token_hash = hub, connection, seat, token_hash
        self.id = str(seat.player)
        self._place: Membership | None = None

    @property
    def room(self) -> Membership | None:
        return self._place if self._place and self._place.active else None

    def view(self) -> PlayerView:
        return PlayerView(self.id, self.seat.name, self.seat.account)

    def state(self, seq: int | None = None) -> State:
        """All that this player may know just now."""
        game = self.seat.game
        if game is None:
            return self.room.state(seq) if self.room else State(seq)
        view = game.view()
        stats = None if view.status == "playing" else self.seat.records[game.MODE].view()
        return State(seq, view, stats)

    async def commit(self, seq: int, game: SoloGame | None) -> Finish | None:
        """Store the game as it is after request `seq`. Returns the result that this settled, if any."""
        change = _change(self.seat, seq, game)
        await self.hub.store.save(change)
        self._settle(change)
        return change.finish

    async def commit_with(self, seq: int, work: Work[T], *, end_game: bool = False, alone: bool = False) -> T:
        """Store request `seq` together with its work."""
        store, change = self.hub.store, _change(self.seat, seq, None if end_game else self.seat.game)
        result = await (store.write_alone if alone else store.write)(apply_with(change, work))
        self._settle(change)
        return result

    def require_no_room(self) -> None:
        if self.room:
            raise NotNow("Leave the room first.")

    async def enter_room(self, room: int, board: Board | None) -> None:
        """Follow a room that the store already has this player in."""
        self.hub.feeds.changed(room, urgent=False)
        self._place = Membership(
            await self.hub.feeds.refreshed(room), self.connection, self.seat.player, board
        )

    def leave(self) -> None:
        if self.room:
            self.room.end()
            self.hub.presence.note_departure(self.seat.player, self.seat.epoch)
        self.hub.leave(self)
        log.info("player_left", player=self.id)

    def _settle(self, change: Change) -> None:
        seat = self.seat
        if change.finish and seat.game:
            seat.records[change.finish.mode] = change.finish.record
            if change.finish.result.outcome == "left":
                story.game_finished(self.id, seat.game, change.finish.result)
        if change.seen:
            seat.seen[change.seen[0]] = change.seen[1]
        seat.seq, seat.game = change.seq, change.game
        self.hub.meter.moves += 1


def _change(seat: Seat, seq: int, game: SoloGame | None) -> Change:
    """Going on to `game` may end the seat's game or walk away from it, and may show a new word."""
    before, finish, seen = seat.game, None, None
    if before is not None and game is not before:
        if game is not None and game.id == before.id:
            result = game.result()
        else:
            result = None if before.result() else before.forfeit()
        if result:
            finish = Finish(before.MODE, result, seat.records.get(before.MODE, Record()).after(result))
    board, earlier = game.board if game else None, before.board if before else None
    if board and not (earlier and earlier.id == board.id):
        seen = board.list, remember(seat.seen.get(board.list, b""), Entry(board.word))
    return Change(seat.player, seat.epoch, seq, game, finish, seen)
