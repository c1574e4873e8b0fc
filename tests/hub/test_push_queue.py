"""The turns that a node's rooms take to push their standings."""

import asyncio

import pytest

from tests.support.process import eventually
from tests.support.rooms import Party
from wordhall.hub.rooms.audience import PushQueue
from wordhall.hub.rooms.live import PUSH_SECONDS

pytestmark = pytest.mark.sqlite_only


def test_rooms_that_ask_together_are_spread_and_a_quiet_spell_is_not_saved_up():
    queue = PushQueue()
    assert [queue.next_place(now) for now in (7, 7, 7, 60, 60)] == pytest.approx([7, 7.01, 7.02, 60, 60.01])


async def test_a_room_far_back_in_the_queue_holds_its_standings_but_not_a_new_phase(hall, bots, monkeypatch):
    party, places = await Party.gather(bots, hall, ["Ana", "Ben"]), []
    ana, ben = party.players
    await party.next()
    monkeypatch.setattr(PushQueue, "next_place", lambda queue, now: places.append(now) or now + 3600)
    await ana.do("guess", letter="z")
    await eventually(lambda: places)
    await ben.do("ping")
    ben.pushes.clear()
    await ana.do("guess", letter="q")
    await asyncio.sleep(2 * PUSH_SECONDS)
    await party.host.do("next")
    await ben.until(lambda: ben.room["phase"] == "reveal")
    assert [each["room"]["phase"] for each in ben.pushes] == ["reveal"]
