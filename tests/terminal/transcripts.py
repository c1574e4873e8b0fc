"""Whole games from a pipe, and reading what they print."""

import re

from tests.support.process import wordhall

ROLL = re.compile(
    r"Roll +(\d+): \[(\d)\] \[(\d)\]  sum +(\d+)  "
    r"pair bonus (\d)  7/11 bonus (\d)  points +(\d+)  total (\d+)"
)


def transcript(*arguments, typed=(), **options):
    """What a sitting printed, which has to end well."""
    result = wordhall("play", *arguments, input="".join(f"{line}\n" for line in typed), **options)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("\nGoodbye!\n")
    return result.stdout


def assert_whole_dice_game(text, turns):
    """Every turn is shown once, in order, and the figures add up."""
    rolls = [tuple(map(int, roll)) for roll in ROLL.findall(text)]
    assert [roll[0] for roll in rolls] == list(range(1, turns + 1))
    so_far = 0
    for _, low, high, pips, pair, seven_eleven, points, total in rolls:
        so_far += points
        assert (pips, pair, seven_eleven) == (low + high, 6 * (low == high), 5 * (pips in (7, 11)))
        assert (points, total) == (pips + pair + seven_eleven, so_far)
    assert f"Total: {so_far} points in {turns} turn" in text
