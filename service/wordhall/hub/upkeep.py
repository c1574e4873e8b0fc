"""Removing what nobody will come back for."""

from functools import partial

import structlog

from wordhall.store import accounts, rooms
from wordhall.store.database import Work
from wordhall.store.store import Store

log = structlog.get_logger()

DAY = 86_400
GUEST_IDLE_DAYS = 90
ROOM_IDLE_DAYS = 30
SWEEP_SECONDS = 3600
GUESTS_AT_ONCE = 100


async def sweep(store: Store) -> None:
    old_rooms = await _remove_all(
        store, partial(rooms.delete_idle, idle_seconds=ROOM_IDLE_DAYS * DAY, most=1)
    )
    step = partial(accounts.delete_idle_guests, idle_seconds=GUEST_IDLE_DAYS * DAY, most=GUESTS_AT_ONCE)
    old_guests = await _remove_all(store, step)
    if old_rooms or old_guests:
        log.info("idle_removed", rooms=old_rooms, guests=old_guests)


async def _remove_all(store: Store, step: Work[int]) -> int:
    """In small steps, so that moves are committed in between."""
    total = 0
    while removed := await store.write_alone(step):
        total += removed
    return total
