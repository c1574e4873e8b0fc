"""One connection's place in a room."""

from wordhall.games.board import Board
from wordhall.hub.connection import Connection
from wordhall.hub.rooms.feed import Feed
from wordhall.hub.rooms.picture import Picture
from wordhall_protocol.rooms import RaceView, RoomChanged, RoomView
from wordhall_protocol.session import State


class Membership:
    """It remembers what its client was last sent, so that only changes are pushed."""

    __slots__ = ("_connection", "_player", "_sent_game", "_sent_room", "board", "feed")

    def __init__(self, feed: Feed, connection: Connection, player: int, board: Board | None) -> None:
        self.feed = feed
        self.board = board  # the last that this player made a move on
        self._connection, self._player = connection, player
        self._sent_game: RaceView | None = None
        self._sent_room: RoomView | None = None
        if not feed.gone and self._belongs(feed.picture):
            feed.watchers.add(self)

    @property
    def active(self) -> bool:
        return self in self.feed.watchers

    @property
    def hosting(self) -> bool:
        return self.feed.picture.room.host == self._player

    def end(self) -> None:
        self.feed.watchers.discard(self)

    def state(self, seq: int | None) -> State:
        self._sent_game, self._sent_room = self._views(self.feed.picture)
        return State(seq, self._sent_game, room=self._sent_room)

    def catch_up(self, picture: Picture | None) -> bool:
        if picture is None or not self._belongs(picture):
            self.end()
            if picture is None or not picture.has_left(self._player):  # a leaver gets a reply instead
                news = "The host removed you from the room." if picture else "The room was closed."
                self._connection.send(State(notice=news))
            return False
        game, room = self._views(picture)
        if game != self._sent_game:
            self._sent_game = game
            self._connection.send(State(game=game, room=room))
            return True  # a client that follows only `room` pushes gets its own after the rush
        if room != self._sent_room:
            self._sent_room = room
            self._connection.send(RoomChanged(room))
        return False

    def _belongs(self, picture: Picture) -> bool:
        return self._player in picture.players or self._player == picture.room.host

    def _views(self, picture: Picture) -> tuple[RaceView | None, RoomView]:
        game = picture.game_for(self.board) if self._player in picture.players else None
        return game, picture.for_player(self._player)
