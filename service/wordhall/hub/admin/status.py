"""How this node is doing, for the admin's page, the metrics and the other nodes."""

from dataclasses import dataclass, field
from itertools import islice
from time import monotonic

from msgspec import Struct, msgpack

from wordhall.hub.admin.recent_log import RecentLog
from wordhall.hub.background.backups import DailyBackup
from wordhall.hub.background.heartbeat import Heartbeat
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.session.meter import Meter
from wordhall.hub.session.player import Player
from wordhall.store.store import Store
from wordhall_protocol.admin import NodeView, PlayerRow

SHOWN_PLAYERS = 50
SHARED_LINES = 500


class NodeReport(Struct, frozen=True):
    node: NodeView
    players: list[PlayerRow]
    lines: list[bytes]


@dataclass
class NodeStatus:
    store: Store
    players: dict[int, Player]
    live_rooms: LiveRooms
    finder: ListFinder
    heartbeat: Heartbeat
    meter: Meter
    recent_log: RecentLog
    backup: DailyBackup
    port: int
    started_at: float = field(default_factory=monotonic)

    @property
    def ready(self) -> bool:
        return self.store.writable and self.heartbeat.beating

    @property
    def games_in_play(self) -> int:
        return sum(1 for each in self.players.values() if each.seat.game and not each.seat.game.result())

    def online_everywhere(self) -> int:
        return len(self.players) + self.heartbeat.online_elsewhere

    def report(self, most_lines: int) -> NodeReport:
        node = NodeView(
            id=self.heartbeat.node,
            port=self.port,
            uptime=monotonic() - self.started_at,
            ready=self.ready,
            online=len(self.players),
            games=self.games_in_play,
            lists=len(self.finder.catalog.lists),
            dropped_lines=self.recent_log.dropped(),
            samples=tuple(self.meter.samples),
            backup_trouble=self.backup.trouble,
        )
        newest = islice(reversed(self.players.values()), SHOWN_PLAYERS)
        return NodeReport(node, [row_of(player) for player in newest], self.recent_log.latest(most_lines))

    def packed_report(self) -> bytes:
        return msgpack.encode(self.report(SHARED_LINES))


def unpack_report(packed: bytes) -> NodeReport:
    return msgpack.decode(packed, type=NodeReport)


def row_of(player: Player) -> PlayerRow:
    seat, place = player.seat, player.place
    doing = f"room {place.code}" if place else seat.game.MODE if seat.game else "lobby"
    return PlayerRow(player.id, seat.name, seat.account, False, doing, player.connection.address)
