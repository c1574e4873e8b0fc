"""The daily's words and streaks."""

from random import Random

import pytest

from wordhall.games.challenges import daily


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_three_categories_give_long_words_the_easiest_first_and_none_again_in_90_days(language):
    random, drawn = Random(1), []
    for _ in range(120):
        recent = drawn[-daily.WORDS * daily.UNREPEATED_DAYS :]
        terms, words = daily.draw(language, recent, random)
        ease = [daily.difficulty(entry, words.alphabet) for entry in words.entries]
        assert (len(set(terms.lists)), len(words.identities), ease) == (3, 3, sorted(ease))
        assert min(sum(map(str.isalpha, entry.word)) for entry in words.entries) >= 5
        assert words.identities.isdisjoint(entry.identity for entry in recent)
        drawn += words.entries


@pytest.mark.parametrize(
    ("stored", "streak"), [([0, 9], 0), ([3, 2, 1], 3), ([400], 400), ([1, 8, 7, 0, 30], 9), ([], 0)]
)
def test_a_streak_goes_back_to_the_first_day_missed(stored, streak):
    days = {-back: each for back, each in enumerate(stored) if each}
    assert daily.streaks(days).get(0, 0) == streak
