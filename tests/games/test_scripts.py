"""Boards in other scripts, with articles and with several answers."""

import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from wordhall.games.board import Board
from wordhall.words.alphabet import Alphabet, alphabet_for
from wordhall.words.wordlist import Entry
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import Refusal


def between(first, last):
    return st.characters(min_codepoint=ord(first), max_codepoint=ord(last), categories=["L"])


def marked(letters, marks):
    """A syllable, and the same one with another mark or none."""
    two = st.lists(st.sampled_from(["", *marks]), min_size=2, max_size=2, unique=True)
    return st.builds(
        lambda letter, two: [unicodedata.normalize("NFC", letter + mark) for mark in two], letters, two
    )


LETTERS = {
    **dict.fromkeys(("en", "fr", "es", "de", "tr"), between("A", "ž")),
    "ru": between("Ё", "ё"),
    "el": between("Ά", "ώ"),
    "fa": between("ء", "ی"),
    "th": between("ก", "๛"),
    "hi": between("ऄ", "ॿ"),
    "ja": between("ぁ", "ヾ"),
    "ko": between("가", "힣"),
}
NEAR_TWINS = {
    "th": marked(between("ก", "ฮ"), "ัิีึืุู่้๊๋็าำ"),
    "hi": marked(between("क", "ह"), "ािीुूेैोौृं़्"),
    "ta": marked(between("க", "ஹ"), "ாிீுூெே்"),
    "ja": marked(st.sampled_from("はひふへほハヒフヘホ"), "\u3099\u309aー"),
    "ko": st.builds(
        lambda initial, vowels, final: [
            unicodedata.normalize("NFC", initial + each + final) for each in vowels
        ],
        between("ᄀ", "ᄒ"),
        st.lists(between("ᅡ", "ᅵ"), min_size=2, max_size=2, unique=True),
        st.just("") | between("ᆨ", "ᇂ"),
    ),
}


def board_of(word, language, exact=False, **entry):
    return Board.deal("1", "list", alphabet_for([word], language, exact), Entry(word, **entry), 1000)


def solves(typed, word, language, **options):
    return board_of(word, language, **options).play(Solve(typed)).status == "solved"


def test_every_language_of_the_cases_is_tried_here():
    cases = json.loads((Path(__file__).parents[1] / "words/cases/letters.json").read_bytes())
    assert {case["language"] for case in cases} <= set(LETTERS)


@pytest.mark.parametrize("language", LETTERS)
@given(st.data(), st.booleans())
def test_each_word_can_be_won_from_its_keyboard(language, data, exact):
    syllables = LETTERS[language] | NEAR_TWINS.get(language, st.nothing()).map(max)
    word = "".join(data.draw(st.lists(syllables, min_size=1, max_size=6)))
    board = board_of(word, language, exact)
    assume("" in board.shown and not all(unicodedata.category(c) == "Lm" for c in word))
    for key in board.alphabet.keys:
        board = board.play(Guess(key)) if board.status == "open" else board
    assert board.status == "solved"
    assert solves(word, word, language, exact=exact)


@pytest.mark.parametrize("language", NEAR_TWINS)
@given(st.data(), st.booleans())
def test_another_vowel_sign_or_voicing_mark_makes_another_word(language, data, exact):
    syllables = data.draw(st.lists(NEAR_TWINS[language], min_size=1, max_size=4))
    place = data.draw(st.integers(0, len(syllables) - 1))
    word = "".join(each[0] for each in syllables)
    other = "".join(each[index == place] for index, each in enumerate(syllables))
    assert not solves(other, word, data.draw(st.sampled_from([language, "en"])), exact=exact)


@pytest.mark.parametrize(
    ("language", "word", "typed", "right"),
    [
        ("fa", "کتابی", "كتابي", True),
        ("ar", "كرسي", "کرسی", True),
        ("nl", "ĳs", "IJS", True),
        ("nl", "ijs", "ĳs", True),
        ("ja", "ねこ", "ネコ", True),
        ("ja", "ガス", "ｶﾞｽ", True),
        ("ja", "ビール", "ビル", False),
        ("de", "der Hund", "hund", True),
        ("de", "Hund", "der Hund", True),
        ("de", "der Hund", "die Hund", False),
        ("de", "der Hund", "der", False),
        ("fr", "l'eau", "eau", True),
        ("fr", "eau", "L’eau", True),
        ("fr", "lapin", "pin", False),
        ("es", "el/la estudiante", "la estudiante", True),
        ("en", "die hard", "hard", False),
        ("ar", "الكتاب", "كتاب", True),
    ],
)
def test_twins_and_articles_in_a_solve(language, word, typed, right):
    assert solves(typed, word, language) == right


@pytest.mark.parametrize(
    ("language", "word", "letter", "hits"),
    [
        ("nl", "ĳs", "j", (1,)),
        ("nl", "ijs", "ĳ", (0,)),
        ("ja", "ネコ", "こ", (1,)),
        ("hi", "कक्षा", "ष", (2,)),
    ],
)
def test_a_twin_or_a_joined_letter_opens_its_cell(language, word, letter, hits):
    assert board_of(word, language).play(Guess(letter)).hits == hits


def test_korean_is_guessed_as_it_is_typed_and_ends_as_it_is_written():
    board = board_of("닭과", "ko")
    assert (len(board.alphabet.keys), board.cells) == (33, tuple("ㄷㅏㄹㄱㄱㅗㅏ"))
    with pytest.raises(Refusal, check=lambda refusal: refusal.code == "too_many_letters"):
        board.play(Guess("닭"))
    assert (board.view().answer, board.play(Solve("닭과")).view().answer) == (None, "닭과")


@pytest.mark.parametrize(("word", "absent"), [("がっこう", "ね"), ("ガス", "ネ")])
def test_a_kana_keyboard_has_keys_that_miss(word, absent):
    assert board_of(word, "ja").play(Guess("ね")).missed == (absent,)


def test_no_answer_shows_in_the_clue():
    assert board_of("sofa", "en", clue="a couch or sofa", also=("couch",)).view().clue == "a ____ or ____"
    assert board_of("hotel", "es", clue="Hotel").view().clue is None


def test_a_board_of_the_first_edition_keeps_its_rules():
    def stored(word, keyboard, language):
        return Board.deal("1", "list", Alphabet(language, False, (keyboard,)), Entry(word), 6)

    assert stored("かぎ", "か き", "ja").play(Guess("ぎ")).hits == (1,)
    assert stored("학교", "학 교", "ko").play(Guess("교")).shown == ("", "교")
    assert stored("der Hund", "d e r h u n", "de").play(Solve("Hund")).status == "open"
