"""Heartbeats, and giving rooms back the time during which no server ran."""

from typing import NamedTuple

from wordhall.store import rooms
from wordhall.store.database import Transaction

OUTAGE_SECONDS = 5.0
FORGET_NODE_SECONDS = 600


class Pulse(NamedTuple):
    last_beat: float
    outage_ended: float


async def pulse(tx: Transaction) -> Pulse:
    return Pulse(*(await tx.run("SELECT last_beat, outage_ended FROM pulse"))[0])


async def beat(tx: Transaction, node: str, online: int, outage_after: float) -> tuple[int, float]:
    """Returns how many are online at other nodes, and the length of the outage that this beat ends, or 0."""
    ((last_beat,),) = await tx.run("SELECT last_beat FROM pulse FOR UPDATE")
    gap = tx.now - last_beat
    outage = gap if last_beat and gap > outage_after else 0
    if outage:
        await rooms.delay_all(tx, outage)
        await tx.run("UPDATE pulse SET outage_ended = $1", tx.now)
    await tx.run("UPDATE pulse SET last_beat = $1", max(tx.now, last_beat))
    await tx.run(
        """INSERT INTO nodes (id, beat, online) VALUES ($1, $2, $3)
           ON CONFLICT (id) DO UPDATE SET beat = $2, online = $3""",
        node,
        tx.now,
        online,
    )
    await tx.run("DELETE FROM nodes WHERE beat < $1", tx.now - FORGET_NODE_SECONDS)
    others = await tx.run(
        "SELECT online FROM nodes WHERE id <> $1 AND beat > $2", node, tx.now - outage_after
    )
    return sum(count for (count,) in others), outage
