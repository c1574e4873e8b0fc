"""Small lists as people save them, and single moves, each with its right result. They are in cases/."""

import json
from pathlib import Path

import pytest

from tests.words.samples import read
from wordhall.games.board import Board
from wordhall.problems import Problem
from wordhall.words.alphabet import alphabet_for
from wordhall.words.files import read_file
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import Refusal

CASES = Path(__file__).with_name("cases")
LISTS = json.loads((CASES / "expected.json").read_bytes())
UNITS = json.loads((CASES / "units/expected.json").read_bytes())
MOVES = json.loads((CASES / "letters.json").read_bytes())


@pytest.mark.parametrize("name", [name for name, right in LISTS.items() if "entries" in right])
def test_a_list_gives_its_entries(name):
    reading = read_file(CASES / name)
    assert [[entry.word, entry.clue] for entry in reading.entries] == LISTS[name]["entries"]
    assert reading.doubt is None
    assert set(dict(reading.skipped)) >= set(LISTS[name].get("skipped_lines", []))


@pytest.mark.parametrize("name", [name for name, right in LISTS.items() if "refused" in right])
def test_a_file_without_a_list_is_refused(name):
    with pytest.raises(Problem, match=name):
        read_file(CASES / name)


@pytest.mark.parametrize("case", MOVES, ids=lambda case: f"{case['word']} {case['text']}")
def test_a_move_has_its_result(case):
    (entry,) = read(case["word"], language=case["language"]).entries
    board = Board.deal("1", "list", alphabet_for([entry.word], case["language"]), entry, 6)
    try:
        board = board.play({"guess": Guess, "solve": Solve}[case["move"]](case["text"]))
        result = "hit" if board.left == 6 else "miss"
    except Refusal as refusal:
        result = refusal.code
    shown = "".join(cell or "_" for cell in board.view().cells)
    assert (result, shown) == (case["result"], case.get("shown", shown))


@pytest.mark.parametrize("name", UNITS)
def test_a_list_that_is_easily_misread_gives_its_words_or_a_doubt(name):
    reading, right = read_file(CASES / "units" / name), UNITS[name]
    found = {
        "words": [entry.word for entry in reading.entries],
        "clues": [entry.clue for entry in reading.entries],
        "units": list(dict.fromkeys(entry.unit for entry in reading.entries)),
        "or_unsure": True,
    }
    if not (reading.doubt and right.get("or_unsure")):
        assert ({key: found[key] for key in right}, reading.doubt) == (right, None)
