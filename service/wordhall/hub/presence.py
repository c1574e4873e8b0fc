"""This node's heartbeat, which also tells the store who has disconnected."""

import secrets

import structlog

from wordhall.store import members, nodes
from wordhall.store.database import Transaction
from wordhall.store.store import Store

log = structlog.get_logger()

BEAT_SECONDS = 1.0


class Presence:
    def __init__(self, store: Store) -> None:
        self.node = secrets.token_hex(4)
        self.online_elsewhere = 0
        self._store = store
        self._departed: list[tuple[int, int]] = []
        self._started = False

    def note_departure(self, player: int, epoch: int) -> None:
        self._departed.append((player, epoch))

    async def beat(self, online: int) -> None:
        departed, shared = self._departed[:], self._store.database.shared
        # A server that has its database to itself knows that nobody ran before it started, however briefly.
        outage_after = nodes.OUTAGE_SECONDS if self._started or shared else 0

        async def write(tx: Transaction) -> tuple[int, float]:
            if departed:
                await members.depart(tx, departed)
            return await nodes.beat(tx, self.node, online, outage_after)

        elsewhere, outage = await self._store.write_alone(write)
        del self._departed[: len(departed)]
        self._started, self.online_elsewhere = True, elsewhere if shared else 0
        if outage:
            log.info("outage_ended", seconds=round(outage, 1))
