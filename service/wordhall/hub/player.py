"""A logged-in connection. Its seat changes only after the store has committed the change."""

from wordhall.games import SoloGame
from wordhall.games.deck import remember
from wordhall.games.record import Record
from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.store.database import Work
from wordhall.store.seats import Change, Finish, Seat
from wordhall.words.wordlist import Entry
from wordhall_protocol.session import PlayerView, State


class Player:
    __slots__ = ("connection", "hub", "id", "seat", "token_hash")

    def __init__(self, hub: Hub, connection: Connection, seat: Seat, token_hash: bytes) -> None:
        self.hub, self.connection, self.seat, self.token_hash = hub, connection, seat, token_hash
        self.id = str(seat.player)

    def view(self) -> PlayerView:
        return PlayerView(self.id, self.seat.name, self.seat.account)

    def state(self, seq: int | None = None) -> State:
        """All that this player may know just now."""
        game = self.seat.game
        if game is None:
            return State(seq)
        view = game.view()
        stats = None if view.status == "playing" else self.seat.records[game.MODE].view()
        return State(seq, view, stats)

    async def commit(
        self, seq: int, game: SoloGame | None, also: Work[object] | None = None
    ) -> Finish | None:
        """Store the game after request `seq`, with any other work. Returns the result that this settled."""
        seat, store = self.seat, self.hub.store
        change = Change(seat.player, seat.epoch, seq, game, _finish(seat, game), _seen(seat, game))
        await (store.save(change) if also is None else store.save_with(change, also))
        seat.seq, seat.game = seq, game
        if change.finish:
            seat.records[change.finish.mode] = change.finish.record
        if change.seen:
            seat.seen[change.seen[0]] = change.seen[1]
        return change.finish


def _finish(seat: Seat, game: SoloGame | None) -> Finish | None:
    """The result of the seat's game, if going on to `game` ends it or walks away from it."""
    before = seat.game
    if before is None or before.result():
        return None
    result = game.result() if game and game.id == before.id else before.forfeit()
    if result is None:
        return None
    return Finish(before.MODE, result, seat.records.get(before.MODE, Record()).after(result))


def _seen(seat: Seat, game: SoloGame | None) -> tuple[str, bytes] | None:
    """The marks of the board's list, if `game` shows the player a new word."""
    board = game.board if game else None
    before = seat.game.board if seat.game else None
    if board is None or (before and before.id == board.id):
        return None
    return board.list, remember(seat.seen.get(board.list, b""), Entry(board.word))
