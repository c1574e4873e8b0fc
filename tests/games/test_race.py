from random import Random

import pytest

from tests.support.lists import word_list
from wordhall.games.race import POOL_SIZE, Race, points, pool_of
from wordhall.games.report import Played, build_report, most_missed
from wordhall.store import snapshots
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import NotNow
from wordhall_protocol.rooms import Adjust, Host, Next

RANDOM = Random(5)
POOL = word_list("words", [f"word{number}" for number in range(7)])


def race_of(pool=POOL, **options):
    return Race.open(Host(**{"list": pool.id, "rounds": 2} | options), pool, RANDOM)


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
    assert [snapshots.load_race(snapshots.dump(race)) for race in races] == races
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
        race = played_out(race).rematch(pool, RANDOM)
    assert len(set(shown[:size])) == len(set(shown[size : 2 * size])) == size


def test_a_very_long_list_is_sampled():
    pool = pool_of(word_list("long", [f"word{number}" for number in range(3000)]), RANDOM)
    assert len(pool.identities) == POOL_SIZE


def test_a_round_is_due_when_its_timer_runs_out_or_everyone_has_finished():
    race = race_of(seconds=30).next(Next(), 100)
    assert [race.is_due(now, everyone_finished=False) for now in (129, 130)] == [False, True]
    assert race.is_due(101, everyone_finished=True)


def test_a_pause_and_an_outage_both_stop_the_clock():
    paused = race_of(seconds=30).next(Next(), 100).adjust(Adjust(paused=True), 110)
    assert (paused.seconds_left(500), paused.is_due(500, everyone_finished=True)) == (20, False)
    resumed = paused.delayed(50).adjust(Adjust(paused=False), 500)
    assert (resumed.seconds_left(505), resumed.delayed(50).seconds_left(555)) == (15, 15)


def test_a_reveal_leads_on_by_itself_only_where_the_host_chose_that():
    reveal = race_of().next(Next(), 1).next(Next(), 10)
    assert not reveal.is_due(999, everyone_finished=True)
    auto = reveal.adjust(Adjust(auto=True), 999)
    assert [auto.is_due(now, everyone_finished=True) for now in (1004, 1005)] == [False, True]


@pytest.mark.parametrize(
    ("options", "seconds", "expected"),
    [({}, 0, 150), ({"speed_points": True}, 0, 200), ({"speed_points": True, "seconds": 20}, 10, 175)],
)
def test_a_solved_board_scores_100_and_10_a_miss_left_and_up_to_50_for_speed(options, seconds, expected):
    race = race_of(**options).next(Next(), 1)
    board = race.fresh_board("CODE").play(Guess("z"))
    assert points(board, seconds, race.terms) == 0
    assert points(board.play(Solve(board.word)), seconds, race.terms) == expected


def test_a_report_ranks_by_score_and_keeps_accuracy_apart_from_speed():
    report = build_report(
        1,
        ["año", "-ing", "sol"],
        [
            ("=1+1", {0: Played(True, 0, 2.4, 200), 1: Played(False, 6, 9, 0), 2: Played(True, 0, 4, 130)}),
            ("Zoë", {index: Played(True, index, 50, 110) for index in range(3)}),
            ("Gone", {0: Played(False, 1, None, 0)}),
        ],
    )
    assert report.csv.decode().split("\r\n") == [
        "\ufeffName,Rank,Score,Solved,Accuracy %,Misses,Mean seconds,año: solved,año: misses,año: seconds,"
        "'-ing: solved,'-ing: misses,'-ing: seconds,sol: solved,sol: misses,sol: seconds",
        "'=1+1,1,330,2,67,6,3,1,0,2,0,6,9,1,0,4",
        "Zoë,1,330,3,100,3,50,1,0,50,1,1,50,1,2,50",
        "Gone,3,0,0,0,1,,0,1,,,,,,,",
        "",
    ]
    assert most_missed(report) == ["-ing", "año"]
