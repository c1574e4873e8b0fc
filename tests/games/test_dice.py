from fractions import Fraction
from itertools import product
from random import Random

import pytest

from wordhall.games.records import Record, Result
from wordhall.games.solo.dice import Dice, score
from wordhall_protocol.dice import Roll, StartDice
from wordhall_protocol.errors import NotNow

POINTS = [
    [8, 3, 4, 5, 6, 12],
    [3, 10, 5, 6, 12, 8],
    [4, 5, 12, 12, 8, 9],
    [5, 6, 12, 14, 9, 10],
    [6, 12, 8, 9, 16, 16],
    [12, 8, 9, 10, 16, 18],
]
OUTCOMES = list(product(range(1, 7), repeat=2))


@pytest.mark.parametrize(("first", "second"), OUTCOMES)
def test_each_outcome_scores_right(first, second):
    roll = score(first, second)
    assert roll.dice == tuple(sorted((first, second)))
    assert (roll.sum, roll.pair_bonus) == (first + second, 6 * (first == second))
    assert (
        roll.points == POINTS[first - 1][second - 1] == roll.sum + roll.pair_bonus + roll.seven_eleven_bonus
    )


def test_the_mean_is_82_ninths():
    assert Fraction(sum(score(*dice).points for dice in OUTCOMES), 36) == Fraction(82, 9)


def test_the_total_adds_up_and_the_game_ends_after_its_turns():
    random, points, faces = Random(3), [], set()
    game = Dice.start(StartDice(100), [], random)
    for _ in range(100):
        game = game.play(Roll(), random)
        points.append(game.view().roll.points)
        faces.update(game.view().roll.dice)
    assert (game.view().status, game.result(), faces) == (
        "over",
        Result("over", sum(points), 100),
        {*range(1, 7)},
    )
    with pytest.raises(NotNow):
        game.play(Roll(), random)


def test_only_games_of_ten_turns_or_more_set_the_best_mean():
    record = Record().after(Result("over", 18 * 9, 9))
    assert record.best_mean is None
    assert record.after(Result("over", 95, 10)).after(Result("over", 160, 20)).best_mean == 9.5
