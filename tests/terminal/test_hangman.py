import re

import pytest

from tests.terminal.transcripts import transcript
from wordhall.terminal.drawing import gallows

OPENING = """\
Welcome to Hangman!
 _ _ _ _ _
Guesses: 0
Enter move: e
 _ E _ _ E
Guesses: 0
Enter move: 2
Error: Invalid move: 2 is not a letter.
Enter move: s
 _ E _ _ E
Guesses: 1
"""
HANGED = """\
   +-----+
   |/    |
   |     O
   |    /|\\
   |    / \\
 ==+==
"""


@pytest.fixture(params=["local", "server"])
def playing(request, dictionary, make_server):
    """Gives the options for a game on one word."""

    def options(word):
        if request.param == "local":
            return "--dictionary", dictionary(word)
        return "--server", make_server("--words", dictionary(word)).start().url

    return options


def counts(text):
    return [int(count) for count in re.findall(r"^Guesses: (\d+)$", text, re.MULTILINE)]


@pytest.mark.parametrize("ui", ["simple", "gallows"])
def test_peace_is_lost_at_seven_misses(playing, ui):
    text = transcript(*playing("peace"), "--ui", ui, typed=[*"esrntloax", "n"])
    assert counts(text) == [0, 0, 1, 2, 3, 4, 5, 6, 6, 7]
    assert text.endswith(
        " _ E A _ E\nGuesses: 7\nYou have Lost!\nThe word was: PEACE\n"
        "Wins: 0  Losses: 1  Win percentage: 0.0%\nPlay Again? n\nGoodbye!\n"
    )
    assert text.count(HANGED) == (ui == "gallows")


@pytest.mark.parametrize("ui", ["simple", "gallows"])
def test_special_is_won_at_one_miss(playing, ui):
    text = transcript(*playing("special"), "--ui", ui, typed=[*"eaoilspc", "n"])
    assert counts(text) == [0, 0, 0, 1, 1, 1, 1, 1, 1]
    assert text.endswith(
        " S P E C I A L\nGuesses: 1\nYou have Won!\n"
        "Wins: 1  Losses: 0  Win percentage: 100.0%\nPlay Again? n\nGoodbye!\n"
    )


def test_a_pipe_reads_like_a_terminal_to_the_end_of_input(dictionary):
    text = transcript("--dictionary", dictionary("peace"), typed="e2s")
    assert text == f"{OPENING}Enter move: \nGoodbye!\n"


def test_the_record_runs_on_from_game_to_game(dictionary):
    text = transcript(
        "--dictionary", dictionary("peace"), typed=["!peace", "maybe", "Y", *["!war"] * 7, "no"]
    )
    assert "Play Again? maybe\nPlease answer y or n.\nPlay Again? Y\n _ _ _ _ _\n" in text
    assert "Wins: 1  Losses: 1  Win percentage: 50.0%\n" in text


def test_each_bad_move_is_explained_and_free(dictionary):
    text = transcript(
        "--dictionary", dictionary("peace"), typed=["z", "+", "aa", "", " Z ", "я", "!", "a" * 9000]
    )
    assert re.findall("Error: Invalid move: (.*)", text) == [
        "+ is not a letter.",
        "aa is more than one letter.",
        "No letter was given.",
        "You have already tried Z.",
        "я is not in this list's alphabet; check your keyboard layout.",
        "Type the whole word to solve it.",
        "That is more than one letter.",
    ]
    assert counts(text) == [0, 1]


def test_t_plays_the_vocabulary_in_order():
    text = transcript("-t", typed=["!accretion", "", "!boisterous", "", "!dullard", "n"])
    assert "Wins: 3  Losses: 0" in text


def test_possible_moves_are_the_letters_not_yet_tried(dictionary):
    text = transcript("--dictionary", dictionary("peace"), "--ui", "gallows", typed="ez")
    offered = [line.replace(" ", "") for line in re.findall("Possible moves:\n(.*)", text)]
    assert offered == ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDFGHIJKLMNOPQRSTUVWXYZ", "ABCDFGHIJKLMNOPQRSTUVWXY"]


def test_a_cell_stays_one_cell_in_capitals(dictionary):
    assert "\n F U ß - W E G\n" in transcript("--dictionary", dictionary("fuß-weg"), typed=["!fußweg"])


@pytest.mark.parametrize("allowance", range(1, 13))
def test_every_miss_adds_to_the_gallows_and_the_last_completes_it(allowance):
    pictures = ["\n".join([*gallows(left, allowance), ""]) for left in range(allowance, -1, -1)]
    ink = [len("".join(picture.split())) for picture in pictures]
    assert ink == sorted(set(ink))
    assert "O" not in pictures[0]
    assert pictures[-1] == HANGED


def test_help_and_a_bare_word_both_tell_how_to_solve_and_quit_stops(dictionary):
    text = transcript("--dictionary", dictionary("peace"), typed=["?", "HELP", "peace", "quit", "e"])
    assert (text.count("!zebra"), text.count("Error"), counts(text)) == (3, 1, [0])
