from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.lists import word_list
from tests.support.room_rules import ANA, BEN, RoomInHand
from wordhall.games.marking import Marking, missed_words
from wordhall.games.outcomes import Entrant, Outcome, Sitting
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.standings import Standings
from wordhall.games.rooms.state import POOL_SIZE, RoomState, pool_of
from wordhall.hub.report_files import as_csv, marks_table, words_table
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import FileOptions
from wordhall_protocol.rooms import Adjust, Host, Next

RANDOM = Random(5)
POOL = word_list("words", [f"word{number}" for number in range(7)])


def race_of(pool=POOL, **options):
    return RoomState.open(Host(**{"list": pool.id, "rounds": 2} | options), pool, RANDOM)


def room_of(**options):
    return RoomInHand(Host(POOL.id, 2, **options), POOL)


def played_out(race):
    while race.phase != "over":
        race = race.next(Next(), 1)
    return race


def test_next_walks_through_the_rounds_to_the_end():
    races = [race_of()]
    for now in range(5):
        races.append(races[-1].next(Next(), now))
    steps = [("lobby", 0), ("round", 1), ("reveal", 1), ("round", 2), ("reveal", 2), ("over", 2)]
    assert [(race.phase, race.round) for race in races] == steps
    with pytest.raises(NotNow):
        races[-1].next(Next(), 9)


def test_next_for_a_phase_that_has_passed_is_refused():
    with pytest.raises(NotNow):
        race_of().next(Next(), 1).next(Next(0, "lobby"), 2)


@pytest.mark.parametrize(("size", "rounds"), [(7, 3), (3, 5), (300, 100)])
def test_no_word_comes_twice_across_rematches_until_the_list_is_used_up(size, rounds):
    pool = word_list("words", [f"word{number}" for number in range(size)])
    race, shown = race_of(pool, rounds=rounds), []
    while len(shown) < 2 * size:
        shown += race.words
        race = played_out(race).rematch(Host("words", rounds), pool, RANDOM, None)
    assert len(set(shown[:size])) == len(set(shown[size : 2 * size])) == size


def test_a_very_long_list_is_sampled():
    pool = pool_of(word_list("long", [f"word{number}" for number in range(3000)]), RANDOM)
    assert len(pool.identities) == POOL_SIZE


def test_a_round_is_due_when_its_timer_runs_out_or_everyone_has_finished():
    race = room_of(seconds=30).next(100)
    assert [race.is_due(now) for now in (129, 130)] == [False, True]
    solve = Solve(race.room.word.entry.word)
    assert [race.play(player, solve, 101).is_due(101) for player in (ANA, BEN)] == [False, True]


def test_a_move_after_the_timer_is_refused_even_before_the_round_is_closed():
    with pytest.raises(NotNow, match="too late"):
        room_of(seconds=30).next(100).play(ANA, Guess("a"), 130)


def test_a_pause_and_an_outage_both_stop_the_clock():
    race = room_of(seconds=30).next(100).adjust(Adjust(paused=True), 110)

    def outage():
        race.room = replace(race.room, state=race.room.state.delayed(50))

    assert (race.room.seconds_left(500), race.is_due(500)) == (20, False)
    outage()
    assert race.adjust(Adjust(paused=False), 500).room.seconds_left(505) == 15
    outage()
    assert race.room.seconds_left(555) == 15


def test_a_reveal_leads_on_by_itself_only_where_the_host_chose_that():
    race = room_of().next(1).next(10)
    assert not race.is_due(999)
    race.adjust(Adjust(auto=True), 999)
    assert [race.is_due(now) for now in (1004, 1005)] == [False, True]


@pytest.mark.parametrize(
    ("options", "seconds", "expected"),
    [({}, 0, 150), ({"speed_points": True}, 0, 200), ({"speed_points": True, "seconds": 20}, 10, 175)],
)
def test_a_solved_board_scores_100_and_10_a_miss_left_and_up_to_50_for_speed(options, seconds, expected):
    race = room_of(**options).next(1).play(ANA, Guess("z"), 1)
    assert race.room.players[ANA].score == 0
    assert race.play(ANA, Solve(race.room.word.entry.word), 1 + seconds).room.players[ANA].score == expected


def test_a_report_ranks_by_mark_before_points_and_its_files_are_in_order_of_name():
    failed = Outcome("failed", 6, 9, trail=(("word", "-in", False),))
    results = {
        "=1+1": [Outcome("solved", 0, 2.4, 200), failed, Outcome("solved", 0, 4, 140)],
        "Zoë": [Outcome("solved", index, 50, 110) for index in range(3)],
        "Ágata": [Outcome("open", 1)],
    }
    marking = Marking(Sitting(mode="race", title="", language="es", words={0: "año", 1: "-ing", 2: "sol"}))
    for name, own in results.items():
        marking.put(Entrant(name, name, moved_at=86_000), dict(enumerate(own)))
    report = marking.report()
    assert as_csv(marks_table(report, FileOptions(utc_offset=60))).decode().split("\r\n") == [
        "\ufeffName,Right first time,Out of,Percent,Score,Rank,Solved,Misses,Mean seconds,Date,Wrong tries",
        "'=1+1,2,3,67,340,2,2,6,3,1970-01-02,'-ing: -in",
        "Ágata,0,1,0,0,3,0,1,,1970-01-02,",
        "Zoë,3,3,100,330,1,3,3,50,1970-01-02,",
        "",
    ]
    assert words_table(report, "en")[1] == ["=1+1", 1, 0, None, 0, 6, "-in", 1, 0, None]
    assert missed_words(report.words) == [1, 0]


@given(st.lists(st.tuples(st.integers(10, 24), st.sampled_from([0, 110, 160])), max_size=40))
def test_standings_that_follow_each_move_are_those_worked_out_afresh(moves):
    room = room_of().next(0).room.with_members(Member(who, str(who), str(who)) for who in range(10, 25))
    followed = Standings(room)
    for who, points in moves:
        before, room = (
            room,
            room.with_results({who: Outcome("solved" if points else "open", 0, 1, points)}),
        )
        followed.move(before.players[who], room.players[who])
        fresh, mover = Standings(room), room.players[who]
        assert (followed.around(mover), followed.finished) == (fresh.around(mover), fresh.finished)
        assert followed.best(None) == fresh.best(None)
