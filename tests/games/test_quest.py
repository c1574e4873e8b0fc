from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.lists import known_lists, word_list
from wordhall.games.deck import Deck
from wordhall.games.solo.quest import Quest
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import Refusal
from wordhall_protocol.quest import Pick, StartQuest

RANDOM = Random(1)


def start(lists=None):
    return Quest.start(StartQuest(), [Deck(words) for words in lists or known_lists()], RANDOM)


def solve(quest, category):
    quest = quest.play(Pick(category), RANDOM)
    return quest.play(Solve(quest.board.word), RANDOM)


def fail(quest, category, times=1):
    for _ in range(times):
        quest = quest.play(Pick(category), RANDOM)
        for _ in range(6):
            quest = quest.play(Solve("wrong"), RANDOM)
    return quest


def refusal_of(action):
    with pytest.raises(Refusal) as caught:
        action()
    return caught.value.code


def test_three_solved_categories_win():
    quest = solve(solve(start(), "pets"), "cities")
    assert (quest.status, solve(quest, "colors").status) == ("playing", "won")


def test_third_failed_word_in_a_category_loses():
    quest = fail(start(), "pets", times=2)
    assert (quest.status, fail(quest, "pets").status) == ("playing", "lost")


def test_failures_in_different_categories_do_not_add_up():
    quest = fail(fail(fail(start(), "pets", 2), "cities", 2), "colors", 1)
    assert [category.words_left for category in quest.view().categories] == [2, 1, 1]
    assert quest.status == "playing"


def test_a_failed_word_is_not_revealed():
    board = fail(start(), "pets").view().board
    assert (board.status, board.answer, set(board.cells)) == ("failed", None, {""})


@pytest.mark.parametrize(
    ("quest", "move", "code"),
    [
        (start(), Guess("a"), "not_now"),
        (start(), Pick("animals"), "unknown_list"),
        (start().play(Pick("pets"), RANDOM), Pick("colors"), "not_now"),
        (solve(start(), "pets"), Pick("pets"), "category_solved"),
        (solve(start(), "pets"), Guess("a"), "not_now"),
        (fail(start(), "pets", 3), Pick("colors"), "not_now"),
    ],
)
def test_a_move_out_of_turn_is_refused(quest, move, code):
    assert refusal_of(lambda: quest.play(move, RANDOM)) == code


def test_leaving_counts_as_a_loss_only_after_the_first_guess():
    picked = start().play(Pick("pets"), RANDOM)
    assert not picked.view().leaving_loses
    assert picked.play(Guess("a"), RANDOM).view().leaving_loses
    assert solve(start(), "pets").play(Pick("cities"), RANDOM).view().leaving_loses


def test_the_same_category_twice_is_refused():
    colors, pets, _ = known_lists()
    assert refusal_of(lambda: start([colors, pets, pets])) == "list_too_small"


def test_a_list_of_three_words_can_stand_beside_a_longer_one_that_has_them_too():
    lists = [word_list("zoo", [*"abcdefghi"]), word_list("three", [*"abc"]), word_list("other", [*"xyz"])]
    assert {entry.word for entry in start(lists).categories[1].words} == {*"abc"}


def test_by_default_a_list_too_short_for_a_category_is_passed_over():
    offered = {each.id: each for each in (word_list("pair", ["salt", "pepper"]), *known_lists())}
    assert Quest.lists_for(StartQuest(), offered) == ["colors", "pets", "cities"]


def could_run_out(own, first, second):
    """By brute force: can the other two categories, with three words each, leave this one short?"""
    choices = [(frozenset(), frozenset())]
    for word in own:
        choices += [(a | {word}, b) for a, b in choices if word in first and len(a) < 3] + [
            (a, b | {word}) for a, b in choices if word in second and len(b) < 3
        ]
    return any(len(own) - len(a | b) < 3 for a, b in choices)


@given(st.lists(st.sets(st.sampled_from("abcdefghijklmn"), min_size=2, max_size=9), min_size=3, max_size=3))
def test_a_quest_is_refused_just_when_it_could_run_out_and_else_repeats_no_word(sets):
    lists = [word_list(f"list{number}", sorted(words)) for number, words in enumerate(sets)]
    dealt = [set(), set(), *sorted(sets, key=len)]
    if any(could_run_out(dealt[i], dealt[i - 1], dealt[i - 2]) for i in (2, 3, 4)):
        assert refusal_of(lambda: start(lists)) == "list_too_small"
    else:
        assert len({entry.word for category in start(lists).categories for entry in category.words}) == 9
