"""The turns that a node's rooms take to push their standings."""

import asyncio

import pytest

from tests.support.process import eventually
from tests.support.rooms import Party
from wordhall.hub.rooms.audience import PushQueue
from wordhall.hub.rooms.live import PUSH_SECONDS

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(("late", "gap"), [(0, 0.01), (0.02, 0.02), (5, 0.04)])
def test_rooms_that_ask_together_are_spread_and_more_widely_when_the_node_runs_late(late, gap):
    queue = PushQueue()
    assert [queue.next_place(7, late) for _ in range(3)] == pytest.approx([7, 7 + gap, 7 + 2 * gap])
    assert queue.next_place(60, late) == 60  # a quiet spell is neither owed nor saved up


async def test_a_room_far_back_in_the_queue_holds_its_standings_but_not_a_new_phase(hall, bots, monkeypatch):
    party, places = await Party.gather(bots, hall, ["Ana", "Ben"]), []
    ana, ben = party.players
    await party.next()
    monkeypatch.setattr(PushQueue, "next_place", lambda queue, now, late: places.append(now) or now + 3600)
    await ana.do("guess", letter="z")
    await eventually(lambda: places)
    await ben.do("ping")
    ben.pushes.clear()
    await ana.do("guess", letter="q")
    await asyncio.sleep(2 * PUSH_SECONDS)
    await party.host.do("next")
    await ben.until(lambda: ben.room["phase"] == "reveal")
    assert [each["room"]["phase"] for each in ben.pushes] == ["reveal"]
