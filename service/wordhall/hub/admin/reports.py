"""What each node tells the admin, and the log filter over all of it."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Struct, json, msgpack

from wordhall_protocol.admin import GetOverview, NodeView, PlayerRow

if TYPE_CHECKING:
    from wordhall.hub.hub import Hub
    from wordhall.hub.player import Player

SHOWN_PLAYERS = 50
SHOWN_LINES = 200
SHARED_LINES = 500
_LEVELS = {"info": b"", "warning": b'"level":"(warning|error)"', "error": b'"level":"error"'}


class NodeReport(Struct, frozen=True):
    node: NodeView
    players: list[PlayerRow]
    lines: list[bytes]


def report_of(hub: "Hub", most_lines: int) -> NodeReport:
    node = NodeView(
        id=hub.presence.node,
        port=hub.settings.port,
        uptime=hub.uptime,
        ready=hub.ready,
        online=len(hub.players),
        games=hub.games_in_play,
        lists=len(hub.shelf.catalog.ids),
        dropped_lines=hub.journal.dropped(),
        samples=tuple(hub.meter.samples),
    )
    newest = islice(reversed(hub.players.values()), SHOWN_PLAYERS)
    return NodeReport(node, [row_of(player) for player in newest], hub.journal.latest(most_lines))


def packed_report(hub: "Hub") -> bytes:
    return msgpack.encode(report_of(hub, SHARED_LINES))


def unpack_report(packed: bytes) -> NodeReport:
    return msgpack.decode(packed, type=NodeReport)


def row_of(player: "Player") -> PlayerRow:
    seat, place = player.seat, player.room
    doing = f"room {place.feed.picture.room.code}" if place else seat.game.MODE if seat.game else "lobby"
    return PlayerRow(player.id, seat.name, seat.account, False, doing, player.connection.address)


def matching_lines(lines: Iterable[bytes], request: GetOverview) -> tuple[str, ...]:
    """Matched as bytes, to spare parsing. Quotes in users' text are escaped, so it can't pass for a field."""
    patterns = [_LEVELS[request.level]]
    if request.event:
        patterns.append(rb'"event":"\w*' + re.escape(request.event.encode()))
    if request.player:
        patterns.append(b'"player":' + re.escape(json.encode(request.player)))
    for pattern in filter(None, patterns):
        lines = filter(re.compile(pattern).search, lines)
    newest = sorted(lines, key=lambda line: line.rpartition(b'"timestamp":')[2], reverse=True)
    return tuple(line.decode() for line in newest[:SHOWN_LINES])
