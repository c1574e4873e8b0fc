"""A pupil's two ways in: their card, and their name on a class tablet."""

import asyncio
from dataclasses import dataclass
from functools import partial

import structlog

from wordhall.hub.codes import hash_of, id_in, tidy_code
from wordhall.hub.session.limits import SlowDown, Throttles
from wordhall.sentences import say
from wordhall.store import accounts, classes
from wordhall.store.database import Transaction, Work
from wordhall.store.store import Store
from wordhall_protocol.classes import TabletNames
from wordhall_protocol.errors import Code, Refusal

log = structlog.get_logger()

BRAKE_SECONDS = 1


@dataclass
class PupilLogins:
    """Each way returns the pupil, and work that checks the key again once their seat is locked."""

    store: Store
    throttles: Throttles

    async def by_card(self, typed: str, address: str) -> tuple[int, Work[None]]:
        """A school is one address. So after many wrong keys every try waits, but no right one is refused."""
        find, wrong = partial(classes.holder_of, card=tidy_code(typed)), self.throttles.wrong_cards
        unknown = Refusal(Code.BAD_LOGIN, say("loginError.unknownCard"))
        if not wrong.allows(address):
            await asyncio.sleep(BRAKE_SECONDS)
        if (pupil := await self.store.read(find)) is None:
            log.info("login_failed", address=address)
            raise unknown if wrong.take(address) else SlowDown(say("limit.wrongCards"))

        async def check(tx: Transaction) -> None:
            if await find(tx) != pupil:
                raise unknown

        return pupil, check

    def by_tablet(self, key: str, tapped: str, token_hash: bytes) -> tuple[int, Work[None]]:
        """A tablet has one login at a time."""

        async def check(tx: Transaction) -> None:
            class_id, earlier = await _tablet(tx, key)
            if await classes.class_of(tx, id_in(tapped)) != class_id:
                raise Refusal(Code.NOT_IN_CLASS, say("classError.noPupil"))
            if earlier:
                await accounts.end_token(tx, earlier)
            await classes.note_tablet_login(tx, hash_of(key), token_hash)

        return id_in(tapped), check

    async def names(self, key: str) -> TabletNames:
        async def read(tx: Transaction) -> TabletNames:
            class_id, _ = await _tablet(tx, key)
            badges = tuple(each.badge() for each in await classes.roster(tx, class_id))
            return TabletNames(await classes.name_of(tx, class_id), badges)

        return await self.store.read(read)


async def _tablet(tx: Transaction, key: str) -> tuple[int, bytes | None]:
    if found := await classes.tablet(tx, hash_of(key)):
        return found
    raise Refusal(Code.BAD_LOGIN, say("loginError.unknownTablet"))
