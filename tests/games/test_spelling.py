"""The spelling style of board, and hints."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall.games.board import Board
from wordhall.words.alphabet import alphabet_for
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.boards import Guess, Hint, Solve
from wordhall_protocol.errors import Refusal


def board_of(written, language="en", clue="a clue"):
    entry = Entry.of(written, clue)
    return Board.deal("1", "list", alphabet_for([entry.word], language), entry, 6)


def spelled(written, *tries, language="en"):
    board = board_of(written, language).to_spell(Entry(written, capitals=True), "show")
    for text in tries:
        board = board.play(Solve(text))
    return board


def shown(board):
    return "".join(cell or "_" for cell in board.view().cells)


def code_of(move):
    with pytest.raises(Refusal) as refusal:
        move()
    return refusal.value.code


@pytest.mark.parametrize(
    ("word", "typed", "cells", "wrong"),
    [
        ("necessary", "ncessary", "n_cessary", ""),
        ("necessary", "nesessery", "ne_ess_ry", "se"),
        ("rhythm", "rhythem", "rhythm", "e"),
        ("New York", "newyorc", "New Yor_", "c"),
        ("cat", "dog", "___", "dog"),
    ],
)
def test_a_wrong_try_shows_what_is_right_and_in_place(word, typed, cells, wrong):
    board = spelled(word, typed)
    view = board.view()
    assert (shown(board), view.status, view.left) == (cells, "open", 2)
    assert "".join(view.spelling.typed[place] for place in view.spelling.wrong) == wrong


@given(st.text("abcdef", min_size=2, max_size=12), st.data())
def test_one_dropped_letter_leaves_one_cell_hidden(word, data):
    place = data.draw(st.integers(0, len(word) - 1))
    board = spelled(word, word[:place] + word[place + 1 :])
    assert (shown(board).count("_"), board.wrong) == (1, ())


@pytest.mark.parametrize(
    ("language", "word", "typed", "status", "near"),
    [
        ("fr", "l'élève", "L’ÉLÈVE", "solved", None),
        ("fr", "sœur", "soeur", "solved", None),
        ("fr", "élève", "eleve", "open", "accent"),
        ("es", "año", "ano", "open", None),
        ("es", "AÑO", "ANO", "open", None),
        ("es", "también", "tam bién", "open", "punctuation"),
        ("es", "¿qué tal?", "qué tal", "solved", None),
        ("es", "hola", "¡Hola!", "solved", None),
        ("fr", "ça va ?", "ça va", "solved", None),
        ("fr", "le café", "le cafe", "open", "accent"),
        ("fr", "le café", "le cafe\u0301", "solved", None),
        ("fr", "aujourd'hui", "aujourdhui", "open", "punctuation"),
        ("fr", "Œuvre", "Oeuvre", "solved", None),
        ("en", "a lot", "alot", "open", "punctuation"),
        ("en", "a lot", " a  lot ", "solved", None),
        ("en", "it's", "its", "open", "punctuation"),
        ("en", "were", "we're", "open", "punctuation"),
        ("en", "girls'", "girl's", "open", "punctuation"),
        ("en", "girls'", "girls", "open", "punctuation"),
        ("en", "don't", "don’t", "solved", None),
        ("en", "well-known", "well known", "open", "punctuation"),
        ("en", "well-known", "well–known", "solved", None),
        ("en", "Wednesday", "wednesday", "open", "capital"),
        ("en", "because", "Because.", "solved", None),
        ("en", "to pass", "pass", "solved", None),
        ("en", "pass", "to pass", "solved", None),
        ("en", "today", "to day", "open", "punctuation"),
        ("de", "der Hund", "der hund", "open", "capital"),
        ("de", "der Hund", "Der Hund", "solved", None),
        ("tr", "İzmir", "izmir", "open", "capital"),
        ("de", "Straße", "Strasse", "open", "accent"),
        ("de", "der Hund", "die Hund", "open", "article"),
        ("de", "der Hund", "Hund", "open", "article"),
        ("de", "Hund", "eine Hund", "open", "article"),
        ("de", "der Hund", "die Hunt", "open", None),
        ("es", "el/la estudiante", "la estudiante", "solved", None),
        ("en", "sofa / couch", "couch", "solved", None),
        ("ko", "사과", "사과", "solved", None),
        ("th", "หมู", "หมี", "open", None),
    ],
)
def test_a_try_is_right_character_for_character_and_a_near_miss_is_named(language, word, typed, status, near):
    view = spelled(word, typed, language=language).view()
    assert (view.status, view.near) == (status, near)


def first_board(entries, capitals=None):
    words = WordList.of("list", "List", entries)
    entry = words.to_spell(entries, capitals)[0]
    return Board.deal("1", "list", words.alphabet, entry, 6).to_spell(entry, "show")


@pytest.mark.parametrize(
    ("other", "capitals", "near"),
    [
        ("because", None, "capital"),
        ("Because", None, None),
        ("Because", True, "capital"),
        ("because", False, None),
    ],
)
def test_capitals_count_unless_every_entry_has_one_or_the_teacher_says(other, capitals, near):
    board = first_board([Entry("Wednesday"), Entry(other)], capitals).play(Solve("wednesday"))
    assert (board.near, board.status) == (near, "open" if near else "solved")


def test_another_word_with_the_same_clue_costs_no_try_and_is_right_in_a_test():
    board = first_board([Entry("large", "grande"), Entry("big", "Grande"), Entry("small", "pequeño")])
    assert code_of(lambda: board.play(Solve("big"))) == "other_word"
    assert board.play(Solve("small")).left == 2
    assert [board.answer(Solve(text)).status for text in ("big", "small")] == ["solved", "failed"]


def test_it_scores_130_120_or_110_and_the_third_wrong_try_fails_it():
    boards = [spelled("cat", *["kat"] * wrong, "cat") for wrong in range(3)]
    assert [board.points for board in boards] == [130, 120, 110]
    assert spelled("cat", "kat", "kat", "kat").status == "failed"


def test_a_guess_and_a_try_that_is_four_letters_too_long_are_refused():
    assert code_of(lambda: spelled("cat").play(Guess("c"))) == "not_now"
    assert code_of(lambda: spelled("cat", "catssss")) == "too_many_letters"
    assert code_of(lambda: spelled("cat", "kat" + "!" * 3000)) == "too_many_letters"
    assert spelled("cat", "catsss").left == 2


def test_only_a_word_with_no_clue_is_sent_to_be_shown_or_spoken():
    assert spelled("cat").view().spelling.word is None
    prompted = board_of("cat", clue=None).to_spell(Entry("cat"), "speak").view().spelling
    assert (prompted.prompt, prompted.word) == ("speak", "cat")


def test_a_hint_opens_one_letter_everywhere_for_a_miss():
    board = board_of("banana").play(Guess("b")).hint(Hint())
    assert (shown(board), board.guessed, board.missed, board.left) == ("ba_a_a", ("b", "a"), (), 5)


def test_a_hint_is_refused_with_one_letter_or_one_miss_left():
    assert code_of(lambda: board_of("banana").hint(Hint()).hint(Hint()).hint(Hint())) == "not_now"
    assert code_of(lambda: spelled("goldfish", "x", "x").hint(Hint())) == "not_now"
