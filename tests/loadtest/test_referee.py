"""Each check passes a true reply and catches one that is off by a single field."""

from dataclasses import replace

import pytest

from wordhall.loadtest.faults import Fault, Kind
from wordhall.loadtest.referee import View, check_move, check_record, check_score, check_unmoved
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.dice import DiceView, Roll, RollView
from wordhall_protocol.hangman import HangmanView
from wordhall_protocol.quest import CategoryView, QuestView
from wordhall_protocol.rooms import Next, RaceView, RoomView, Standing
from wordhall_protocol.session import Stats

FRESH = BoardView("1", "pets", "open", ("", "", ""), (), (), (), 6, 6, "en", ("a c t z",))
HIT = replace(FRESH, cells=("", "a", ""), guessed=("a",), hits=(1,))
SOLVED = replace(HIT, cells=("c", "a", "t"), status="solved", left=4)
ROOM = RoomView("C0DE", "round", 2, 3, 1, (), None, "Pets", 1, 0, False, False, False, False, 0, 1, None)


def hangman(board):
    return View(HangmanView("playing", board, "Pets"))


def race(board, **room):
    return View(RaceView("playing", board), replace(ROOM, **room))


def quest(board, words_left, status="playing"):
    return View(QuestView(status, (CategoryView("pets", "Pets", False, words_left),), False, board))


def fault_of(check, *arguments):
    with pytest.raises(Fault) as caught:
        check(*arguments)
    return caught.value.kind


@pytest.mark.parametrize("game", [hangman, race, lambda board: quest(board, 3)])
@pytest.mark.parametrize(
    ("wrong", "kind"),
    [
        ({"guessed": ()}, Kind.LOST_MOVE),
        ({"guessed": ("a", "a")}, Kind.DOUBLED_MOVE),
        ({"left": 5}, Kind.DOUBLED_MOVE),
        ({"guessed": ("c",)}, Kind.WRONG_REPLY),
        ({"hits": (0,)}, Kind.WRONG_REPLY),
        ({"cells": ("", "t", "")}, Kind.WRONG_REPLY),
        ({"status": "solved"}, Kind.WRONG_REPLY),
        ({"answer": "cat"}, Kind.WRONG_REPLY),
    ],
)
def test_a_guess_must_follow_the_rules(game, wrong, kind):
    check_move(game(FRESH), Guess("a"), game(HIT))
    assert fault_of(check_move, game(FRESH), Guess("a"), game(replace(HIT, **wrong))) == kind


def test_a_wrong_solve_costs_exactly_one_miss():
    before = hangman(FRESH)
    check_move(before, Solve("dog"), hangman(replace(FRESH, left=5)))
    assert fault_of(check_move, before, Solve("dog"), before) == Kind.LOST_MOVE
    assert fault_of(check_move, before, Solve("dog"), hangman(replace(FRESH, left=4))) == Kind.DOUBLED_MOVE


@pytest.mark.parametrize(("words_left", "status"), [(1, "lost"), (0, "playing")])
def test_the_last_failed_word_of_a_category_loses_the_quest(words_left, status):
    before, failed = quest(replace(FRESH, left=1), 1), replace(FRESH, left=0, status="failed")
    check_move(before, Solve("dog"), quest(failed, 0, "lost"))
    assert fault_of(check_move, before, Solve("dog"), quest(failed, words_left, status)) == Kind.WRONG_REPLY


@pytest.mark.parametrize(
    "wrong",
    [
        {"total": 11},
        {"status": "over"},
        {"roll": RollView((4, 3), 7, 0, 5, 12)},
        {"roll": RollView((3, 4), 7, 5, 0, 12)},
    ],
)
def test_a_roll_must_add_up(wrong):
    before, after = DiceView("playing", 2, 2, 0), DiceView("playing", 2, 1, 12, RollView((3, 4), 7, 0, 5, 12))
    check_move(View(before), Roll(), View(after))
    assert fault_of(check_move, View(before), Roll(), View(replace(after, **wrong))) == Kind.WRONG_REPLY


def test_a_race_may_go_on_without_its_player():
    check_unmoved(race(HIT), race(replace(HIT, status="failed", answer="cat"), phase="reveal"))
    check_unmoved(race(HIT), race(replace(FRESH, id="2"), round=3))
    check_unmoved(race(HIT), race(None, race=2, round=0, phase="lobby"))


@pytest.mark.parametrize("after", [race(FRESH), race(replace(FRESH, id="2")), race(None, round=1), View()])
def test_a_race_may_not_forget_a_guess(after):
    assert fault_of(check_unmoved, race(HIT), after) == Kind.LOST_MOVE


def test_a_room_moves_on_when_its_host_says_so():
    assert fault_of(check_move, race(HIT), Next(), race(HIT)) == Kind.LOST_MOVE


@pytest.mark.parametrize(
    ("wins", "losses", "kind"), [(1, 1, Kind.LOST_MOVE), (3, 1, Kind.DOUBLED_MOVE), (1, 2, Kind.WRONG_REPLY)]
)
def test_a_win_counts_once(wins, losses, kind):
    check_record(Stats(1, 1, 50), "won", Stats(2, 1, 66.7))
    assert fault_of(check_record, Stats(1, 1, 50), "won", Stats(wins, losses, 0)) == kind


def racing(board, score, solved, player="7"):
    return race(
        board, standings=(Standing("1", "Leader", 900, 6, 1), Standing(player, "Bot", score, solved, 2))
    )


@pytest.mark.parametrize(
    ("after", "kind"),
    [
        (racing(SOLVED, 160, 1), Kind.LOST_MOVE),
        (racing(SOLVED, 440, 3), Kind.DOUBLED_MOVE),
        (racing(SOLVED, 320, 2), Kind.WRONG_REPLY),
        (racing(HIT, 170, 1), Kind.WRONG_REPLY),
        (racing(SOLVED, 300, 2, player="8"), Kind.WRONG_REPLY),
    ],
)
def test_a_racer_scores_for_a_solved_word_and_the_misses_left(after, kind):
    before = racing(FRESH, 160, 1)
    check_score("7", before, racing(HIT, 160, 1))
    check_score("7", before, racing(SOLVED, 300, 2))
    assert fault_of(check_score, "7", before, after) == kind
