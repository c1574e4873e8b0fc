"""Letting a newcomer begin a challenge, so that no one client can use up its places."""

from dataclasses import dataclass

from wordhall.games.challenges.challenge import Challenge
from wordhall.games.classes.roster import labels
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import attempts, classes
from wordhall.store.database import Transaction
from wordhall.words.names import numbered_names
from wordhall.words.rude_words import friendly_name
from wordhall_protocol.errors import Code, Refusal

MOST_ATTEMPTS = 2000  # at one challenge, other than a daily


@dataclass
class Admission:
    online: Online
    throttles: Throttles

    async def enter(self, tx: Transaction, challenge: Challenge, player: Player, wanted: str | None) -> int:
        """A second Sam becomes Sam 2. Nobody reads the names of a daily's players, so it keeps none."""
        seat = player.seat
        names, for_class = [""], challenge.terms.for_class
        if for_class:
            names = [labels(await classes.roster(tx, challenge.owner or 0))[seat.player]]
        elif not challenge.day:
            name = seat.name if seat.pupil else friendly_name(seat.name if wanted is None else wanted)
            names = [name, *numbered_names(name, seat.player)]
            await self._make_room(tx, challenge.id, player.connection.address)
        for name in names:
            if entry := await attempts.add(tx, challenge.id, seat.player, name, may_share=for_class):
                return entry
        raise Refusal(Code.BAD_NAME, say("challengeError.nameTaken"))

    async def _make_room(self, tx: Transaction, challenge: int, address: str) -> None:
        """Half of the places are for anyone, and an address gets only a few of the rest.

        A school is one address too. So a newcomer for whom there is no place takes that of someone who has
        made no move, and who loses nothing by it.
        """
        taken = await attempts.count(tx, challenge)
        if taken < MOST_ATTEMPTS // 2 or (
            taken < MOST_ATTEMPTS and self.throttles.late_attempts.take(address)
        ):
            return
        unplayed = await attempts.unplayed(tx, challenge)
        gone_first = sorted(unplayed, key=lambda entry: unplayed[entry] in self.online.players)
        if not (gone_first and await attempts.drop_unplayed(tx, challenge, gone_first[0])):
            raise Refusal(Code.TOO_MANY, say("limit.attempts"))
