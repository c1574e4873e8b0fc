"""The nodes' heartbeats, by which an outage of the whole service is known."""

from math import inf
from typing import NamedTuple

from wordhall.store.database import Transaction

OUTAGE_SECONDS = 5.0
WATCH_SECONDS = 10
FORGET_NODE_SECONDS = 600


class Beat(NamedTuple):
    node: str
    online: int
    report: bytes | None
    watching: bool  # an admin is, at this node


class ClusterNews(NamedTuple):
    online_elsewhere: int
    watched: bool  # an admin is, at any node
    outage: float  # the length of the one that this beat ended, or 0


async def outage_ended(tx: Transaction) -> float:
    """When the last one did; infinity during one, which lasts until the next heartbeat."""
    ((last_beat, ended),) = await tx.run("SELECT last_beat, outage_ended FROM heartbeat")
    return inf if tx.now - last_beat > OUTAGE_SECONDS else float(ended)


async def beat(tx: Transaction, beat: Beat, outage_after: float) -> ClusterNews:
    ((last_beat, watched_until),) = await tx.run("SELECT last_beat, watched_until FROM heartbeat FOR UPDATE")
    gap = tx.now - last_beat
    outage = gap if last_beat and gap > outage_after else 0
    await tx.run(
        "UPDATE heartbeat SET last_beat = $1, watched_until = $2, outage_ended = COALESCE($3, outage_ended)",
        max(tx.now, last_beat),
        tx.now + WATCH_SECONDS if beat.watching else watched_until,
        tx.now if outage else None,
    )
    await tx.run(
        """INSERT INTO nodes (id, beat, online, report) VALUES ($1, $2, $3, $4)
           ON CONFLICT (id) DO UPDATE SET beat = $2, online = $3, report = $4""",
        beat.node,
        tx.now,
        beat.online,
        beat.report,
    )
    await tx.run("DELETE FROM nodes WHERE beat < $1", tx.now - FORGET_NODE_SECONDS)
    others = await tx.run(
        "SELECT online FROM nodes WHERE id <> $1 AND beat > $2", beat.node, tx.now - outage_after
    )
    return ClusterNews(sum(count for (count,) in others), watched_until > tx.now, outage)


async def reports(tx: Transaction, except_node: str) -> list[bytes]:
    sql = "SELECT report FROM nodes WHERE id <> $1 AND beat > $2 AND report IS NOT NULL ORDER BY id"
    return [report for (report,) in await tx.run(sql, except_node, tx.now - OUTAGE_SECONDS)]
