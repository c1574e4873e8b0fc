import json

import pytest

from tests.support.process import sentence_of, wordhall


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "animales.es.csv"
    path.write_text("Palabra;Pista\nñu;\x1b[2Jcorre\x07\nperro;\nÑU;\n", encoding="utf-8")
    return path


def test_json_has_the_language_entries_skipped_lines_and_notes(file):
    assert json.loads(wordhall("words", file, "--json").stdout) == {
        "language": "es",
        "title": None,
        "entries": [{"word": "ñu", "clue": "[2Jcorre"}, {"word": "perro", "clue": None}],
        "skipped": [{"line": 4, "reason": '"ÑU" is already on line 2.'}],
        "notes": ['Line 1, "Palabra, Pista", was read as the header.'],
        "unsure": False,
    }


def test_the_preview_shows_words_keyboard_and_skipped_lines_and_nothing_unprintable(file):
    lines = wordhall("words", file).stdout.split("\n")
    assert lines[0] == "Words: 2   Clues: 1   Language: es"
    assert {"  perro", "  a s d f g h j k l ñ", '  line 4: "ÑU" is already on line 2.'} <= set(lines)
    assert all(line.isprintable() for line in lines)


def test_the_preview_of_a_long_list_is_short(file):
    file.write_text("".join(f"word{number}\n" for number in range(1040)))
    assert "and 1,000 more" in wordhall("words", file).stdout


def test_a_terminal_without_the_lists_letters_gets_question_marks(file):
    assert "  ?u" in wordhall("words", file, env={"PYTHONIOENCODING": "ascii"}).stdout


def test_the_language_option_comes_before_the_files_name(file):
    assert json.loads(wordhall("words", file, "--language", "pt-BR", "--json").stdout)["language"] == "pt"


def test_a_file_without_a_playable_word_gets_a_sentence_that_says_why(file):
    file.write_text("1984\n")
    assert '"1984" has no letters' in sentence_of(wordhall("words", file, "--json"))


def test_a_folder_gets_a_sentence(tmp_path):
    assert "is a directory" in sentence_of(wordhall("words", tmp_path))


def test_options_say_which_row_and_columns_to_read(file):
    file.write_text("a,b,c\nci,dog,sofa / couch\n")
    said = wordhall("words", file, "--header", "--word-column", "3", "--clue-column", "1", "--json")
    assert json.loads(said.stdout)["entries"] == [{"word": "sofa", "clue": "ci", "also": ["couch"]}]


def test_units_are_shown(file):
    file.write_text("Semana 1\nperro\ngato\nSemana 2\npez")
    assert (
        "Units: 2   Language: es\n\nSemana 1\n  perro\n  gato\nSemana 2\n  pez"
        in wordhall("words", file).stdout
    )
    assert json.loads(wordhall("words", file, "--json").stdout)["entries"][2]["unit"] == "Semana 2"


def test_a_doubt_is_printed_with_the_flags_that_settle_it(file):
    file.write_text("uno,dos,tres\ncasa,mesa,silla\nrojo,azul,verde")
    said = json.loads(wordhall("words", file, "--json").stdout)
    assert said["unsure"]
    shown = wordhall("words", file).stdout
    assert f"Unsure: {said['notes'][0]}" in shown
    sizes = set()
    for reading in said["readings"]:
        assert reading["flags"] in shown
        settled = json.loads(wordhall("words", file, "--json", *reading["flags"].split()).stdout)
        sizes.add((len(settled["entries"]), settled["unsure"]))
    assert sizes == {(3, False), (9, False)}
    assert "many-words" in sentence_of(wordhall("words", file, "--reading", "sideways"))


def test_a_server_warns_of_a_file_that_it_is_unsure_about(file, make_server):
    file.write_text("rio,4021\nbosque,377")
    server = make_server("--words", file).start()
    server.stop()
    (event,) = server.events("list_unsure")
    assert (event["level"], event["file"], event["read_as"]) == ("warning", file.name, "A word on each line")
