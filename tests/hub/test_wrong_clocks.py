"""Rounds keep their length, and nothing expires in time that no server ran."""

import pytest

from tests.support.rooms import Party
from wordhall.hub.background.deletion import DAY


async def jump(hall, clock, seconds):
    clock.now += seconds
    await hall.hub.beat()


async def run_for(hall, clock, seconds):
    """As if the server had beaten all that while."""
    later = clock.now + seconds

    async def work(tx):
        await tx.run("UPDATE heartbeat SET last_beat = $1", later)
        clock.now = later  # under the row's lock, so that no real beat sees a gap

    await hall.hub.store.write_alone(work)


async def left_after_sweep(hall):
    await hall.hub.deletion.sweep()
    return (await hall.sql("SELECT (SELECT COUNT(*) FROM rooms), (SELECT COUNT(*) FROM players)"))[0]


@pytest.mark.parametrize("seconds", [-3600, 3600, 100 * DAY])
async def test_a_round_keeps_its_length_when_the_clock_jumps(hall, bots, clock, seconds):
    party = await Party.gather(bots, hall, seconds=20)
    await party.next()
    await clock.advance(4, hall)
    await jump(hall, clock, seconds)
    party.players[0] = await bots.resume(hall, party.players[0])
    assert party.players[0].room["seconds_left"] == pytest.approx(16)
    await clock.advance(16.1, hall)
    await party.reach("reveal")


async def test_a_round_begun_just_after_the_jump_is_not_moved_by_it(hall, bots, clock):
    party = await Party.gather(bots, hall, seconds=20)
    clock.now -= 3600
    await party.next()
    await hall.hub.beat()
    assert (await bots.resume(hall, party.players[0])).room["seconds_left"] == pytest.approx(20)


async def test_one_who_went_before_the_clock_was_put_back_is_not_awaited_for_an_hour(hall, bots, clock):
    party = await Party.gather(bots, hall)
    await party.next()
    await party.players[0].solve_board()
    await party.players.pop().socket.close()
    await party.host.until(lambda: any(cell["away"] for cell in party.host.room["grid"]))
    await jump(hall, clock, -3600)
    await clock.advance(18, hall)
    await party.reach("reveal")


@pytest.mark.parametrize("jumps", [[100], [31], [100, -100], [-400, 400], [-400]])
async def test_rooms_and_guests_expire_by_running_time_alone(hall, bots, clock, jumps):
    await Party.gather(bots, hall, ["Ana"])
    await run_for(hall, clock, 20 * DAY)
    for days in jumps:
        clock.now += days * DAY
        assert await left_after_sweep(hall) == (1, 2)  # even before a heartbeat has seen the jump
        await hall.hub.beat()
    await run_for(hall, clock, 9 * DAY)
    assert await left_after_sweep(hall) == (1, 2)
    await run_for(hall, clock, 900 * DAY)
    assert await left_after_sweep(hall) == (0, 0)


async def test_what_was_made_under_a_clock_in_the_past_outlasts_its_correction(hall, bots, clock):
    await jump(hall, clock, -400 * DAY)
    await Party.gather(bots, hall, ["Ana"])
    await jump(hall, clock, 400 * DAY)
    await run_for(hall, clock, 29 * DAY)
    assert await left_after_sweep(hall) == (1, 2)
    await run_for(hall, clock, 2 * DAY)
    assert await left_after_sweep(hall) == (0, 2)


async def test_a_guest_made_before_a_heartbeat_has_seen_the_clock_put_back_is_kept(hall, bots, clock):
    clock.now -= 400 * DAY
    await bots.guest(hall, "Ana")
    assert await left_after_sweep(hall) == (0, 1)
