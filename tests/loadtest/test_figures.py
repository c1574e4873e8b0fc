"""The arithmetic between the bots and the verdict, on made-up samples."""

from collections import Counter
from dataclasses import replace
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall.loadtest import bot, page
from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.faults import Kind
from wordhall.loadtest.histogram import Histogram
from wordhall.loadtest.history import History
from wordhall.loadtest.plan import Plan, parse_mix
from wordhall.loadtest.summary import Limits, Summary, longest_recovery
from wordhall.loadtest.tactics import Table
from wordhall.loadtest.tally import Outage, Phase, Sample, Tally

PLAN = Plan("ws://sam:secret@127.0.0.1:1/ws", 100, 1, 1, 1, {"dice": 1}, 8, 0, 1, 10)
DURATIONS = st.lists(st.floats(1e-4, 1000), min_size=1)


def histogram(*durations):
    made = Histogram()
    for seconds in durations:
        made.record(seconds)
    return made


def summary(measured, ramp=None, cpu=0.1, away=0, **limits):
    """Of one second in each phase."""
    history = History(PLAN)
    for history.phase, tally in (Phase.RAMP, ramp or Tally()), (Phase.MEASURE, measured):
        history.add([Sample(tally, cpu, 100, 100, away, False)], 1)
    return Summary(history, Limits(**limits))


def hundred_moves(seconds=0.02, **more):
    return Tally(Counter(dice=100), latency=histogram(*[seconds] * 100), **more)


@given(DURATIONS, DURATIONS, st.sampled_from([50, 95, 99, 100]))
def test_percentiles_of_merged_histograms_are_close_to_the_true_ones(first, second, percent):
    merged, ranked = histogram(*first), sorted(first + second)
    merged.add(histogram(*second))
    true = 1000 * ranked[ceil(len(ranked) * percent / 100) - 1]
    assert merged.percentile(percent) == pytest.approx(true, rel=0.02)


def test_players_are_shared_out_by_weight_in_whole_rooms():
    shares = replace(PLAN, mix=parse_mix("dice=3, Race, quest=0"), workers=2).shares()
    parties = Counter((party.game, party.size) for share in shares for party in share)
    assert parties == {("dice", 1): 75, ("race", 8): 3, ("race", 1): 1}
    assert [sum(party.size for party in share) for share in shares] == [50, 50]


async def test_a_stall_counts_against_every_move_that_fell_due_in_it(monkeypatch):
    """One reply takes 10 s and the rest none. Timed from sending, only one move would look slow."""
    crowd, clock, stalls = Crowd(PLAN, None), [0.0], [10.0]
    monkeypatch.setattr(bot, "now", lambda: clock[0])
    monkeypatch.setattr(bot.random, "uniform", lambda low, high: (low + high) / 2)
    player = bot.Bot(crowd, Table("dice"), 0)

    async def log_in():
        return type("Welcome", (), {"lists": ()})

    async def request(_):
        clock[0] += stalls.pop() if stalls else 0

    async def listen(until):
        crowd.stops_at = until if not stalls else crowd.stops_at
        clock[0] = until

    player.line.log_in, player.seat.request, player.seat.listen = log_in, request, listen
    await player.play()
    seconds = [round(ms / 1000) for ms, _ in crowd.tally.latency.steps()]
    assert seconds == list(range(11))


def test_the_ramp_counts_for_errors_and_not_for_speed():
    ramp = hundred_moves(seconds=5)
    ramp.error(Kind.LOST_MOVE, "Gone.")
    result = summary(hundred_moves(), ramp).as_json()
    assert (result["moves"], result["moves_per_second"], result["max_ms"], result["errors"]) == (
        100,
        100,
        20,
        1,
    )


@pytest.mark.parametrize(
    ("limit", "met", "broken"),
    [("max_p99_ms", 20, 19), ("min_rate", 100, 101), ("max_errors", 2, 1), ("max_recovery_seconds", 5, 4)],
)
def test_each_threshold_can_fail_a_run(limit, met, broken):
    tally = hundred_moves(errors=Counter({Kind.DROPPED: 2}), outages=[Outage(0, 3, 5)])
    assert summary(tally, **{"max_errors": 2, limit: met}).failures == []
    assert len(summary(tally, **{"max_errors": 2, limit: broken}).failures) == 1


def test_there_is_no_recovery_while_a_player_is_away():
    result = summary(hundred_moves(outages=[Outage(0, 3, 5)]), away=1, max_recovery_seconds=60)
    assert (result.recovery, result.failures) == (None, ["Players who never came back: 1."])


def test_outages_that_overlap_are_one():
    assert longest_recovery([Outage(11, 13, 18), Outage(0, 1, 7), Outage(10, 14, 15)]) == (8, 5)


@pytest.mark.parametrize(
    ("cpu", "lag", "warned"), [(0.5, 0.002, False), (0.95, 0.002, True), (0.5, 0.015, True)]
)
def test_a_busy_or_late_tool_is_warned_of(cpu, lag, warned):
    warnings = summary(hundred_moves(lag=histogram(lag)), cpu=cpu).warnings
    assert any("itself was a bottleneck" in warning for warning in warnings) == warned


def test_reports_hold_no_password_and_no_markup_from_the_server():
    tally = Tally()
    tally.error(Kind.REFUSED, "<script>\x1b[2J")
    result = summary(tally)
    assert "&lt;script&gt;[2J" in page.render(result)
    assert "secret" not in page.render(result) + str(result.as_json())


@pytest.mark.parametrize("kind", [Kind.LOST_MOVE, Kind.DOUBLED_MOVE, Kind.WRONG_REPLY])
def test_no_allowance_of_errors_covers_a_broken_move(kind):
    tally = hundred_moves(errors=Counter({kind: 1}))
    assert summary(tally, max_errors=100).failures == ["Moves lost, doubled or wrongly answered: 1."]


def test_players_who_never_come_back_fail_any_run():
    assert summary(hundred_moves(), away=2, max_errors=100).failures == ["Players who never came back: 2."]


def test_a_limit_on_recovery_allows_for_the_drops_and_says_if_there_were_none():
    restart = hundred_moves(errors=Counter({Kind.DROPPED: 9}), outages=[Outage(0, 1, 2)])
    assert summary(restart, max_recovery_seconds=5).failures == []
    assert "recovery was not measured" in summary(hundred_moves(), max_recovery_seconds=5).warnings[0]
