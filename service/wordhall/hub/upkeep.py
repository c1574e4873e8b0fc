"""Removing what nobody will come back for."""

from functools import partial

import structlog

from wordhall.store import accounts
from wordhall.store.store import Store

log = structlog.get_logger()

DAY = 86_400
GUEST_IDLE_DAYS = 90
SWEEP_SECONDS = 3600
AT_ONCE = 100  # moves share each commit with the sweep, so it goes in small steps


async def sweep(store: Store) -> None:
    step = partial(accounts.delete_idle_guests, idle_seconds=GUEST_IDLE_DAYS * DAY, most=AT_ONCE)
    guests = 0
    while removed := await store.write(step):
        guests += removed
    if guests:
        log.info("guests_removed", count=guests)
