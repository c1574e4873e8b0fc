"""A projector: it sees what the whole class may see, and has no seat and no powers."""

from collections.abc import Callable

from wordhall.games.rooms.views import ROOM_CLOSED, Views
from wordhall.hub.invitations import Invitations
from wordhall.hub.rooms.live import LiveRoom, LiveRooms
from wordhall.hub.session.connection import Connection
from wordhall.sentences import say
from wordhall.store import rooms
from wordhall.store.store import Store
from wordhall_protocol.base import Request, ServerMessage
from wordhall_protocol.errors import Close, Code, Refusal
from wordhall_protocol.rooms import GetInvitation, RoomChanged, RoomView, Watch
from wordhall_protocol.session import Ping, Pong


class Projector:
    id = None
    viewer: str | None = None

    def __init__(self, connection: Connection, live: LiveRoom, invitations: Invitations) -> None:
        self.connection, self._live, self._invitations = connection, live, invitations
        self._sent: RoomView | None = None

    async def answer(self, request: Request) -> ServerMessage:
        if isinstance(request, Ping):
            return Pong(request.seq)
        if isinstance(request, GetInvitation):
            return await self._invitations.to_room(request, self._live.room.code)
        raise Refusal(Code.NOT_HOST, say("roomError.onlyWatches"))

    def catch_up(self, views: Callable[[], Views], now: float, *, urgent: bool) -> bool:
        if self._live.gone:
            self.connection.close(Close.LOGGED_OUT, ROOM_CLOSED)
        elif (view := views().projector()) != self._sent:
            self._sent = view
            self.connection.send(RoomChanged(view))
        return False

    def leave(self) -> None:
        self._live.audience.watchers.discard(self)


async def watch(
    store: Store, live_rooms: LiveRooms, invitations: Invitations, connection: Connection, request: Watch
) -> Projector:
    room = await store.read(lambda tx: rooms.id_by_projector(tx, request.key))
    live = await live_rooms.reloaded(room) if room else None
    if live is None or live.gone:
        raise Refusal(Code.UNKNOWN_ROOM, say("roomError.unknownProjector"))
    projector = Projector(connection, live, invitations)
    projector.catch_up(live.views, 0, urgent=True)
    live.audience.watchers.add(projector)
    return projector
