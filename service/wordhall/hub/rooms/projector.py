"""A projector: it sees what the whole class may see, and has no seat and no powers."""

from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.hub.login import check_protocol
from wordhall.hub.rooms.feed import Feed
from wordhall.hub.rooms.invitations import invitation
from wordhall.hub.rooms.picture import Picture
from wordhall.store import rooms
from wordhall_protocol.base import Request, ServerMessage
from wordhall_protocol.errors import Close, Code, Refusal
from wordhall_protocol.rooms import GetInvitation, RoomChanged, RoomView, Watch
from wordhall_protocol.session import Ping, Pong


class Projector:
    id = None

    def __init__(self, hub: Hub, connection: Connection, feed: Feed) -> None:
        self._hub, self._connection, self._feed = hub, connection, feed
        self._sent: RoomView | None = None

    async def answer(self, request: Request) -> ServerMessage:
        if isinstance(request, Ping):
            return Pong(request.seq)
        if isinstance(request, GetInvitation):
            return await invitation(request, self._feed.picture.room.code, self._hub.settings)
        raise Refusal(Code.NOT_HOST, "A projector can only watch.")

    def catch_up(self, picture: Picture | None) -> bool:
        if picture is None:
            self._connection.close(Close.LOGGED_OUT, "The room was closed.")
        elif (view := picture.for_projector()) != self._sent:
            self._sent = view
            self._connection.send(RoomChanged(view))
        return False

    def leave(self) -> None:
        self._feed.watchers.discard(self)


async def watch(hub: Hub, connection: Connection, request: Watch) -> Projector:
    check_protocol(request.protocol)
    room = await hub.store.read(lambda tx: rooms.by_projector(tx, request.key))
    feed = await hub.feeds.refreshed(room.id) if room else None
    if feed is None or feed.gone:
        raise Refusal(
            Code.UNKNOWN_ROOM, "This projector link belongs to no room. Ask the host for a new one."
        )
    projector = Projector(hub, connection, feed)
    feed.watchers.add(projector)
    projector.catch_up(feed.picture)
    return projector
