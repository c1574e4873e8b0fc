"""Marking a sitting's entrants a few at a time, so that no move waits for a large report."""

from collections.abc import Sequence
from functools import partial

from wordhall.games.marking import Marking
from wordhall.games.outcomes import Entrant, Outcome
from wordhall.store import sittings
from wordhall.store.database import Transaction
from wordhall.store.store import Store

OUTCOMES_AT_ONCE = 500


async def mark(
    store: Store, marking: Marking, sitting: int, entrants: Sequence[Entrant], stamp: int = 0
) -> None:
    """Bring the marking up to date with these entrants. Only those who have changed are read."""

    async def read(tx: Transaction, some: list[Entrant]) -> list[tuple[Entrant, dict[int, Outcome]]]:
        return [(each, await sittings.outcomes_of(tx, sitting, each.id)) for each in some]

    for gone in marking.lines.keys() - {each.id for each in entrants}:
        marking.drop(gone)
    changed = [
        each for each in entrants if each.id not in marking.lines or marking.lines[each.id].entrant != each
    ]
    step = OUTCOMES_AT_ONCE // (len(marking.sitting.words) + 5)
    for first in range(0, len(changed), step):
        for entrant, outcomes in await store.read(partial(read, some=changed[first : first + step])):
            marking.put(entrant, outcomes, stamp)
