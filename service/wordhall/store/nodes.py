"""The nodes' heartbeats, by which an outage of the whole service is known."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from wordhall.store.database import Transaction

OUTAGE_SECONDS = 5.0
SILENT_SECONDS = 15
WATCH_SECONDS = 10
FORGET_NODE_SECONDS = 600
MOST_GAPS = 10_000


class Beat(NamedTuple):
    node: str
    online: int
    report: bytes | None
    watching: bool  # an admin is, at this node


class ClusterNews(NamedTuple):
    online_elsewhere: int
    watched: bool  # an admin is, at any node
    outage: float  # the length of the one that this beat ended, or 0; below 0 if the clock was put back
    silent_nodes: tuple[str, ...]  # whose heartbeat has ended, though they never stopped
    newly_silent: tuple[str, ...]  # since any node's last beat, so that only one node is told of each


async def outage_ended(tx: Transaction) -> float:
    """When the last one did; infinity during one, which lasts until the next heartbeat."""
    ((last_beat, ended),) = await tx.run("SELECT last_beat, outage_ended FROM heartbeat")
    return inf if tx.now - last_beat > OUTAGE_SECONDS else float(ended)


async def beat(tx: Transaction, beat: Beat, outage_after: float, clock: Callable[[], float]) -> ClusterNews:
    ((last_beat, watched_until),) = await tx.run("SELECT last_beat, watched_until FROM heartbeat FOR UPDATE")
    tx.now = clock()  # under the lock, or a beat that was held up would look like a clock put back
    gap = tx.now - last_beat
    outage = gap if last_beat and (gap > outage_after or gap < -OUTAGE_SECONDS) else 0
    if abs(outage) > OUTAGE_SECONDS:
        await _note_gap(tx, last_beat)
    await tx.run(
        "UPDATE heartbeat SET last_beat = $1, watched_until = $2, outage_ended = COALESCE($3, outage_ended)",
        tx.now if outage else max(tx.now, last_beat),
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
    others = await tx.run("SELECT id, online, beat FROM nodes WHERE id <> $1 AND stopped = 0", beat.node)
    online = sum(count for _, count, at in others if at > tx.now - outage_after)
    silent = tuple(sorted(node for node, _, at in others if at < tx.now - SILENT_SECONDS))
    newly = tuple(node for node, _, at in others if node in silent and at >= last_beat - SILENT_SECONDS)
    return ClusterNews(online, watched_until > tx.now, outage, silent, newly)


async def note_stop(tx: Transaction, node: str) -> None:
    await tx.run("UPDATE nodes SET stopped = 1, report = NULL WHERE id = $1", node)


async def running_time_ago(tx: Transaction, seconds: float) -> float:
    """Whatever is dated before this is that old in running time, however the clock was set meanwhile."""
    ((moment,),) = await tx.run("SELECT last_beat FROM heartbeat FOR UPDATE")  # no gap is noted meanwhile
    earliest = tx.now - seconds if tx.now < moment - OUTAGE_SECONDS else moment  # put back since that beat
    for began, ended in await tx.run("SELECT began, ended FROM gaps ORDER BY number DESC"):
        if moment - ended >= seconds:
            break
        seconds, moment, earliest = seconds - max(0, moment - ended), began, min(earliest, ended)
    return float(min(moment - seconds, earliest))


async def _note_gap(tx: Transaction, began: float) -> None:
    ((number,),) = await tx.run("SELECT COALESCE(MAX(number), 0) + 1 FROM gaps")
    await tx.run("INSERT INTO gaps (number, began, ended) VALUES ($1, $2, $3)", number, began, tx.now)
    await tx.run("DELETE FROM gaps WHERE number <= $1", number - MOST_GAPS)
    await tx.run("UPDATE nodes SET beat = beat + $1 WHERE beat > $2", tx.now - began, tx.now)


async def reports(tx: Transaction, except_node: str) -> list[bytes]:
    sql = "SELECT report FROM nodes WHERE id <> $1 AND beat > $2 AND report IS NOT NULL ORDER BY id"
    return [report for (report,) in await tx.run(sql, except_node, tx.now - OUTAGE_SECONDS)]
