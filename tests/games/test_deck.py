from dataclasses import replace
from random import Random

import pytest

from tests.support.lists import word_list
from wordhall.games.deck import Deck, remember


def draws(words, count):
    random, seen, drawn = Random(7), b"", []
    for _ in range(count):
        entry = Deck(words, seen).draw(random)
        seen = remember(seen, entry)
        drawn.append(entry.word)
    return drawn


def numbered(size):
    return word_list("list", [f"word{number}" for number in range(size)])


@pytest.mark.parametrize("size", [1, 2, 10, 200])
def test_no_word_comes_again_before_the_whole_list(size):
    drawn = draws(numbered(size), 3 * size)
    assert [len(set(drawn[start : start + size])) for start in range(0, 3 * size, size)] == [size] * 3


@pytest.mark.parametrize("size", [201, 230, 1000])
def test_no_word_of_a_long_list_comes_again_before_200_others(size):
    drawn = draws(numbered(size), 900)
    assert all(len(set(drawn[start : start + 201])) == 201 for start in range(700))


def test_a_new_pass_does_not_begin_with_the_word_just_seen():
    drawn = draws(numbered(3), 300)
    assert all(drawn[index] != drawn[index + 1] for index in range(299))


def test_a_list_in_order_is_dealt_from_the_top_again_and_again():
    assert draws(replace(numbered(3), in_order=True), 5) == ["word0", "word1", "word2", "word0", "word1"]
