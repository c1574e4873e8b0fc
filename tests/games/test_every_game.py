"""What holds for every game that a seat holds, challenges too, whatever its rules."""

from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.lists import twin_words
from wordhall.games.challenges.challenge import Challenge, Terms, sitting_of
from wordhall.games.challenges.dealing import begin
from wordhall.games.challenges.practice import ListPractice, Review, to_practise
from wordhall.games.deck import Deck
from wordhall.games.seated import SeatGame
from wordhall.games.solo import SoloGame
from wordhall.store import snapshots
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.boards import Guess, Hint, Solve
from wordhall_protocol.challenges import Advance, StartChallenge, StartDaily, StartPractice
from wordhall_protocol.classwork import StartReview
from wordhall_protocol.codec import encode
from wordhall_protocol.dice import Roll, StartDice
from wordhall_protocol.errors import Refusal
from wordhall_protocol.hangman import StartHangman
from wordhall_protocol.quest import Pick, StartQuest
from wordhall_protocol.session import State

RULES = {rules.MODE: rules for rules in get_args(SoloGame)}
STARTS = [
    StartQuest(),
    StartQuest(strict=True),
    StartHangman("one", 4),
    StartDice(5),
    StartHangman("two", style="spell"),
    StartChallenge("letters"),
    StartChallenge("spell"),
    StartChallenge("spell test"),
    StartDaily(),
    StartPractice("one"),
    StartReview(),
]
WORDS = {
    "one": ["cab", "Bad Egg", "face"],
    "two": ["fed", "a-b 12", "dab", "beef"],
    "three": ["gag", "bead", "Abe's"],
}
MOVES = st.lists(
    st.builds(Guess, st.sampled_from([*"abcdefghijkl", "", "2", "ab", "ж"]))
    | st.builds(Pick, st.sampled_from([*WORDS, "four"]))
    | st.builds(Solve, st.sampled_from(["wrong", "?", "hi"]))
    | st.sampled_from([Roll(), Hint(), Advance()]),
    min_size=20,
    max_size=120,
)

every_start = pytest.mark.parametrize("request_", STARTS, ids=repr)


def with_clues(list_id, words):
    """A word to spell that has none is meant to be sent."""
    return WordList.of(list_id, list_id, [Entry(word, "0") for word in words])


def challenge_for(request, words):
    """A challenge's code stands for its style and purpose here."""
    day = "2026-12-25" if request.mode == "daily" else None
    style, purpose, *_ = *getattr(request, "code", "letters").split(), "homework"
    terms = Terms(
        kind="homework",
        title="",
        language="en",
        size=len(words),
        style=style,
        misses=2,
        hints=True,
        purpose=purpose,
    )
    listed = with_clues("one", words)
    return Challenge(1, "CODE", None, None, day, 0, terms, listed, 1, 1, sitting_of(terms, listed))


def play_through(request, moves, seed, words=WORDS, between=lambda game: game):
    """The game after each move; a refused move leaves it as it was."""
    random, challenge = Random(seed), challenge_for(request, words["one"])
    if rules := RULES.get(request.mode):
        offered = {name: with_clues(name, each) for name, each in words.items()}
        decks = [Deck(offered[name]) for name in rules.lists_for(request, offered)]
        games = [rules.start(request, decks, random)]
    elif request.mode == "practice":
        listed = with_clues("one", words["one"])
        games = [ListPractice.of("1", to_practise(Deck(listed), random), listed.view(), random)]
    elif request.mode == "review":
        games = [Review.on_words("1", [*map(challenge.asked, range(challenge.terms.size))])]
    else:
        games = [begin(challenge, "1", 1, random)]
    for move in moves:
        before = random.getstate()
        try:
            game = between(games[-1])
            advances = isinstance(move, Advance) and getattr(game, "code", None)
            games.append(game.advance(move, challenge.board) if advances else game.play(move, random))
        except Refusal:
            assert random.getstate() == before  # all that a refusal could change, as a game is frozen
            games.append(games[-1])
    return games


def test_every_game_is_covered_here():
    assert {request.mode for request in STARTS} == {rules.MODE for rules in get_args(SeatGame)}


@every_start
@given(MOVES, st.integers())
def test_a_game_that_is_stored_and_loaded_before_each_move_plays_the_same(request_, moves, seed):
    def reload(game):
        return snapshots.load_game(snapshots.dump(game))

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
    finished = [game for game in games if game.view().status != "playing"]
    assert [game for game in games if game.result()] == (finished if request_.mode in RULES else [])
    assert not any(game.leaving_loses for game in finished)
    assert len(set(finished)) <= 1


@every_start
@given(MOVES, st.integers(), st.sets(st.sampled_from("abcdefg"), min_size=1, max_size=3))
def test_frames_give_away_nothing_but_the_shape_and_the_letters_found(request_, moves, seed, unguessed):
    """Swap the letters that are never guessed for others, in another case too: no frame may change."""
    moves = [move for move in moves if getattr(move, "letter", None) not in unguessed and move != Hint()]
    if request_.mode == "practice":  # which begins by showing its words
        moves = [Guess("l"), *moves]
    if "spell" in repr(request_):  # a try opens its right letters
        moves = [move for move in moves if not unguessed & set(getattr(move, "word", ""))]
    twins = {list_id: twin_words(words, unguessed) for list_id, words in WORDS.items()}

    def frames(words):
        games = play_through(request_, moves, seed, words)
        # Of failed boards, only a quest's keeps its word.
        kept = [g for g in games if g.MODE == "quest" or not g.board or g.board.status != "failed"]
        views = [game.view() for game in kept]
        return [
            encode(State(1, view))
            for view in views
            if not getattr(view, "study", None)
            and (not hasattr(view, "entry") or view.board.status in ("open", "answered"))
        ]

    assert frames(WORDS) == frames(twins)
