import re

from tests.support.lists import ABSENT, WORDS, secret_of
from tests.terminal.transcripts import transcript

PICK, MOVE = "Pick a category: ", "Enter move: "


def open_word(sitting, choice, list_id):
    """Pick a category, and tell its secret from the board's shape."""
    (shape,) = re.findall(r"^ (_.*)$", sitting.answer(choice, MOVE), re.MULTILINE)
    return secret_of(list_id, len(shape[::2]))


def test_a_quest_is_won_across_a_restart(server, sit):
    sitting = sit("quest", "--server", server.url)
    assert "  2. pets     3 tries left\n" in sitting.until(PICK).lower()
    assert "1. colors   solved" in sitting.answer("!" + open_word(sitting, "1", "colors"), PICK).lower()
    word = open_word(sitting, "PETS", "pets")
    sitting.answer("z", MOVE)
    server.restart()
    assert "Misses left: 4  Missed: Z X\n" in sitting.answer("x", MOVE)
    server.restart()
    sitting.answer(f"!{word}", PICK)
    ending = sitting.answer("!" + open_word(sitting, "ci", "cities"), "Play Again? ")
    assert "You have Won!\nWins: 1  Losses: 0  Win percentage: 100.0%\n" in ending
    sitting.answer("n", "Goodbye!\n")
    assert sitting.ending() == (0, "")


def test_the_third_failed_word_loses_and_no_word_is_shown(server):
    text = transcript("quest", "--server", server.url, typed=["2", *ABSENT] * 3)
    assert re.findall(r"2\. \w+ +(.*)", text) == [
        "3 tries left",
        "2 tries left",
        "1 try left",
        "0 tries left",
    ]
    assert "You have Lost!\nWins: 0  Losses: 1" in text
    squeezed = text.lower().replace("category", "").replace(" ", "")
    assert [word for word in WORDS["pets"] if word in squeezed] == []


def test_a_bad_pick_is_asked_again(server, sit):
    sitting = sit("quest", "--server", server.url)
    sitting.until(PICK)
    for choice in ("", "0", "4", "c", "dragons"):  # both colors and cities begin with c
        assert "Type a number from 1 to 3" in sitting.answer(choice, PICK)
    sitting.answer("!" + open_word(sitting, "1", "colors"), PICK)
    assert "You have solved that category" in sitting.answer("1", PICK)


def test_a_strict_word_waits_for_one_solve_when_its_letters_are_spent():
    text = transcript("quest", "--strict", "--ui", "gallows", typed=["1", *"qxzjvw", "e", "!no such beast"])
    spent, failed = text.split("Now solve it")
    assert "Letters left: 0" in spent
    assert "Your letters are spent" in failed
    assert "That word got away." in failed
    assert ("/ \\" in spent, "/ \\" in failed) == (False, True)
