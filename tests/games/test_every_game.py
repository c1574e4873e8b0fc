"""What holds for every game that is played alone, whatever its rules."""

from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.lists import twin_words, word_list
from wordhall.games.deck import Deck
from wordhall.games.solo import SoloGame
from wordhall.store import snapshots
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.codec import encode
from wordhall_protocol.dice import Roll, StartDice
from wordhall_protocol.errors import Refusal
from wordhall_protocol.hangman import StartHangman
from wordhall_protocol.quest import Pick, StartQuest
from wordhall_protocol.session import State

RULES = {rules.MODE: rules for rules in get_args(SoloGame)}
STARTS = [StartQuest(), StartQuest(strict=True), StartHangman("one", 4), StartDice(5)]
WORDS = {
    "one": ["cab", "Bad Egg", "face"],
    "two": ["fed", "a-b 12", "dab", "beef"],
    "three": ["gag", "bead", "Abe's"],
}
MOVES = st.lists(
    st.builds(Guess, st.sampled_from([*"abcdefghijkl", "", "2", "ab", "ж"]))
    | st.builds(Pick, st.sampled_from([*WORDS, "four"]))
    | st.builds(Solve, st.sampled_from(["wrong", "?"]))
    | st.just(Roll()),
    min_size=20,
    max_size=120,
)

every_start = pytest.mark.parametrize("request_", STARTS, ids=repr)


def play_through(request, moves, seed, words=WORDS, between=lambda game: game):
    """The game after each move; a refused move leaves it as it was."""
    rules, random = RULES[request.mode], Random(seed)
    decks = [Deck(word_list(each, words[each])) for each in rules.lists_for(request, list(words))]
    games = [rules.start(request, decks, random)]
    for move in moves:
        before = random.getstate()
        try:
            games.append(between(games[-1]).play(move, random))
        except Refusal:
            assert random.getstate() == before  # all that a refusal could change, as a game is frozen
            games.append(games[-1])
    return games


def test_every_game_is_covered_here():
    assert {request.mode for request in STARTS} == set(RULES)


@every_start
@given(MOVES, st.integers())
def test_a_game_that_is_stored_and_loaded_before_each_move_plays_the_same(request_, moves, seed):
    def reload(game):
        return snapshots.load(snapshots.dump(game))

    straight, resumed = (
        play_through(request_, moves, seed),
        play_through(request_, moves, seed, between=reload),
    )
    assert [(game.view(), game.result()) for game in resumed] == [(g.view(), g.result()) for g in straight]
    assert list(map(reload, straight)) == straight


@every_start
@given(MOVES, st.integers())
def test_a_finished_game_has_a_result_and_takes_no_more_moves(request_, moves, seed):
    games = play_through(request_, moves, seed)
    assert all((game.view().status == "playing") == (game.result() is None) for game in games)
    assert not any(game.leaving_loses for game in games if game.result())
    assert len({game for game in games if game.result()}) <= 1


@every_start
@given(MOVES, st.integers(), st.sets(st.sampled_from("abcdefg"), min_size=1, max_size=3))
def test_frames_give_away_nothing_but_the_shape_and_the_letters_found(request_, moves, seed, unguessed):
    """Swap the letters that are never guessed for others, in another case too: no frame may change."""
    moves = [move for move in moves if getattr(move, "letter", None) not in unguessed]
    twins = {list_id: twin_words(words, unguessed) for list_id, words in WORDS.items()}

    def frames(words):
        games = play_through(request_, moves, seed, words)
        # A lost hangman game is the one view that is meant to hold its word.
        return [encode(State(1, g.view())) for g in games if (g.MODE, g.view().status) != ("hangman", "lost")]

    assert frames(WORDS) == frames(twins)
