"""Vocabulary as teachers and programs write it, and what a person decides about a table."""

import json

import pytest

from tests.words.samples import entries, notes, read, refusal, skipped, units, workbook

PETS = [("dog", "it barks"), ("cat", "it purrs")]


def answers(text, **choices):
    return [(entry.word, *entry.also) for entry in read(text, **choices).entries]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("sofa / couch", ("sofa", "couch")),
        ("sofa / couch / settee - to sit on", ("sofa", "couch", "settee")),
        ("colo(u)r", ("color", "colour")),
        *((written, ("alto", "alta")) for written in ("alto / a", "alto/a", "alto(a)")),
        ("わたし／ぼく", ("わたし", "ぼく")),
        ("il / elle est", ("il/elle est",)),
        ("copper (II) sulfate", ("copper (II) sulfate",)),
        ("der Lehrer / die Lehrerin - teacher", ("der Lehrer", "die Lehrerin")),
        ("AC/DC", ("AC/DC",)),
        ("km/h", ("km/h",)),
        ("el / la estudiante", ("el/la estudiante",)),
        ("act 1 / 2", ("act 1 / 2",)),
    ],
)
def test_a_spaced_slash_parts_answers(line, expected):
    assert answers(line) == [expected]


def test_answers_are_named_and_follow_a_swap():
    assert '"sofa / couch", "lift / elevator"' in notes("sofa / couch\nlift / elevator")
    assert answers("sofá\tsofa / couch (n.)", swap=True) == [("sofa", "couch")]
    assert entries("sofa / couch\tsofá", swap=True) == [("sofá", "sofa / couch")]


@pytest.mark.parametrize(
    ("written", "word", "alone", "before_clue"),
    [
        ("bat (animal)", "bat", "animal", "(animal)"),
        ("go (went, gone)", "go", "went, gone", "(went, gone)"),
        ("thought [θɔːt]", "thought", "θɔːt", "(θɔːt)"),
        ("(to) run", "run", "(to)", "(to)"),
        ("look (sth) up", "look up", "sth", "(sth)"),
        ("der Hund, -e", "der Hund", "(-e)", "(-e)"),
        ("das Haus, ¨-er", "das Haus", "(¨-er)", "(¨-er)"),
        ("der Hund (-e)", "der Hund", "(-e)", "(-e)"),
        ("der Lehrer, -", "der Lehrer", "(-)", "(-)"),
        ("apple /ˈæpl/", "apple", "(/ˈæpl/)", "(/ˈæpl/)"),
        ("ねこ（猫）", "ねこ", "猫", "(猫)"),
        ("학생(學生)", "학생", "學生", "(學生)"),
        ("amigo/-a", "amigo", "(-a)", "(-a)"),
        ("chien (m) (pet)", "chien", "(m) pet", "(m; pet)"),
    ],
)
def test_a_remark_moves_to_the_clue_and_is_named(written, word, alone, before_clue):
    assert entries(written) == [(word, alone)]
    assert written in notes(written)
    for text in (f"{written}\thint", f"{written} - hint", f'Word,Clue\n"{written}",hint'):
        assert entries(text) == [(word, f"{before_clue} hint")]


def test_a_german_plural_may_be_written_out():
    assert entries("der Hund, -e\ndie Katze, -n\nder Mann, Männer")[2] == ("der Mann", "Männer")
    assert entries("das Haus, -ä, er - house") == [("das Haus", "(-ä, er) house")]
    assert entries("der Tisch, Tische - table") == [("der Tisch", "(Tische) table")]


def test_two_meanings_of_one_word_are_two_entries():
    text = "bat (animal) - flies\nbat (sport) - hits\nBat - (Sport) hits\nbat"
    assert entries(text) == [("bat", "(animal) flies"), ("bat", "(sport) hits")]
    assert list(skipped(text)) == [3, 4]


@pytest.mark.parametrize("first", ["inglés - English", "Deutsch;German"])
def test_a_language_with_its_own_name_is_no_header(first):
    assert len(entries(f"{first}\n" + ("historia - history" if "-" in first else "Mathe;maths"))) == 2


def test_a_meaning_in_brackets_can_be_swapped():
    assert entries("perro (dog)\ngato (cat)", swap=True) == [("dog", "perro"), ("cat", "gato")]


def test_a_word_that_is_its_own_clue_is_named():
    assert 'without one: "hotel"' in notes("hotel - Hotel\nperro - dog")


@pytest.mark.parametrize(
    "heading", ["Unit 2", "Lektion 3b", "Unit 2: Cats", "Unit 2 - Cats", "**Cats**", "[Cats]"]
)
@pytest.mark.parametrize("separator", [" - ", "\t", ","])
def test_a_section_heading_begins_a_unit(heading, separator):
    text = f"dog{separator}it barks\nox{separator}it lows\n{heading}\ncat{separator}it purrs"
    assert [word for word, _ in entries(text)] == ["dog", "ox", "cat"]
    assert units(text) == {None: 2, heading.strip("*[]"): 1}


def test_a_column_of_units_is_no_heading():
    assert entries("Unit 1,dog,it barks\nUnit 1,cat,it purrs\nUnit 1,ox,it lows")[:2] == PETS


def test_a_repeated_header_is_skipped():
    text = "Wort;Hinweis\ndog;it barks\n\nWort;Hinweis\ncat;it purrs"
    assert (entries(text), skipped(text)) == (PETS, {4: "It repeats the header."})


@pytest.mark.parametrize(
    "above", ["perro - dog", "perro", "perro\ngato", "Hund\nKatze", "Perro - Dog\n", "Animals\nperro - dog"]
)
@pytest.mark.parametrize("row", ["inglés - English", "Deutsch - German", "Front - Back"])
def test_a_row_beneath_words_is_never_the_header(above, row):
    text = f"{above}\n{row}\ncasa - house\nsol - sun\nluna - moon"
    assert tuple(row.split(" - ")) in entries(text, unsure=None)
    assert skipped(text) == {}


def test_markdown_tables_are_read_and_the_rest_is_reported():
    text = (
        "# Pets\nLearn these, please.\n\nWord | Meaning\n:--|--:\n`dog` | it *barks*\n\n"
        "## More\n| Meaning | Word |\n| --- | --- |\n| it purrs | [**cat**](cat.md) |\n"
    )
    assert (units(text), entries(text), list(skipped(text))) == ({"Pets": 1, "More": 1}, PETS, [2, 9])


def test_a_markdown_list_loses_its_links_and_boxes():
    assert entries("- [ ] [dog](d.md) - it barks\n- [x] cat - it purrs") == PETS
    prose = "Here are the words that we need this week.\n> Learn these by Monday\n"
    rows = "".join(f"- [ ] mot{number} - word\n" for number in range(9))
    assert entries(f"{prose}{rows}[Back to top](#top)") == [(f"mot{number}", "word") for number in range(9)]


def test_a_later_table_may_have_other_columns():
    text = "Word|Gender|Meaning\n--|--|--\ndog|m|it barks\n\nAnimal|Meaning\n--|--\ncat|it purrs"
    assert entries(text) == PETS


@pytest.mark.parametrize(
    "data",
    [
        [{"word": word, "hint": clue} for word, clue in PETS],
        [{"id": 1, "definition": clue, "category": "pets", "term": word} for word, clue in PETS],
        {"version": 2, "words": [{"answer": word, "hints": [clue, "more"]} for word, clue in PETS]},
        [{"w": word, "d": clue} for word, clue in PETS],
        dict(PETS),
        PETS,
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_holds_words_with_clues(data, indent):
    assert entries(json.dumps(data, indent=indent)) == PETS


def test_json_holds_words_that_are_taken_as_they_are():
    text = '["Word", "Paris, France", 7, "\\ud800x", "Word"]'
    assert (entries(text), list(skipped(text))) == (["Word", "Paris, France", "x"], [3, 5])
    assert entries('{"pets": ["dog"], "fruit": ["fig"]}') == ["dog", "fig"]


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX h", ("S", "S!", "cS", "h")),
        ("FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Oc\nNEEDAFFIX Na", ("aFwb", "SsFw", "Oc", "Na")),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 2\nNEEDAFFIX 3", ("12,13", "12,1", "2", "3")),
        ("AF 3\nAF S\nAF SX\nAF Y\nFORBIDDENWORD X\nNEEDAFFIX Y", ("1", "2", "2", "3")),
    ],
)
def test_hunspells_misspellings_and_fragments_are_skipped(affixes, flags):
    text = "4\n" + "\n".join(map("/".join, zip(["good", "bda", "frag", "stem"], flags, strict=True)))
    assert entries(text, name="en.dic", affixes=affixes) == ["good"]
    assert "Without its .aff" in notes(text, name="en.dic")


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("dog\tit barks\nand wags its tail\ncat\tit purrs", "it barks and wags its tail"),
        ("dog - it barks\n(loudly)\ncat - it purrs", "it barks (loudly)"),
        ("dog\tit barks; it bites;cat\tit purrs;", "it barks; it bites"),
        ("dog,it barks; it bites, hard;cat,it purrs", "it barks; it bites, hard"),
    ],
)
def test_a_quizlet_definition_stays_whole(text, clue):
    assert entries(text) == [("dog", clue), PETS[1]]


@pytest.mark.parametrize("line", ["hound", "el fin de semana"])
@pytest.mark.parametrize("separator", ["\t", " - "])
def test_a_word_without_a_clue_among_cards_is_a_word_and_is_named(line, separator):
    text = f"dog{separator}it barks\n{line}\ncat{separator}it purrs"
    assert entries(text) == [PETS[0], line, PETS[1]]
    assert f'no clue: "{line}"' in notes(text)


def test_anki_clozes_of_every_kind():
    text = (
        "#separator:tab\nThe {{c1,2::liver::organ}} makes bile\n"
        "{{c1::Canberra was {{c2::founded}}}} in 1913\n"
        "We meet at {{c1::10:30}}\n{{c1::image-occlusion:rect:left=.1:top=.2}}\tHeart"
    )
    assert entries(text) == [("liver", "The liver makes bile"), ("founded", "Canberra was founded in 1913")]
    assert skipped(text) == {4: '"10:30" has no letters.', 5: "It hides a part of a picture, not a word."}


TABLE = [["anifail", "ystyr", "lliw"], ["ci", "dog", "du"], ["cath", "cat", "gwyn"]]


@pytest.mark.parametrize("data", ["\n".join(map(",".join, TABLE)), workbook(TABLE)], ids=["csv", "xlsx"])
@pytest.mark.parametrize(
    ("choices", "first", "columns"),
    [
        ({"reading": "columns"}, ("anifail", "ystyr"), (1, 2)),
        ({"header": True}, ("ci", "dog"), (1, 2)),
        ({"header": True, "word_column": 2}, ("dog", "ci"), (2, 1)),
        ({"header": True, "clue_column": 1}, ("dog", "ci"), (2, 1)),
        ({"header": True, "word_column": 3, "clue_column": 1}, ("du", "ci"), (3, 1)),
        ({"header": True, "clue_column": 0}, "ci", (1, 0)),
    ],
)
def test_a_person_chooses_the_header_and_the_columns(data, choices, first, columns):
    layout = read(data, **choices).layout
    assert entries(data, **choices)[0] == first
    assert (layout.header, layout.columns) == ("header" in choices, tuple(TABLE[0]))
    assert (layout.word_column, layout.clue_column) == columns


def test_a_person_may_say_that_there_is_no_header():
    assert entries("Pets:\nFront,Back\nup,down", header=False) == [("Front", "Back"), ("up", "down")]
    assert entries("| dog | it barks |\n|--|--|\n| cat | it purrs |", header=False) == PETS
    assert entries("Word\nExcel", header=False) == ["Word", "Excel"]
    assert entries("animals\ndog", header=True) == ["dog"]


def test_a_column_that_cannot_be_is_refused():
    assert "no column after column 2" in refusal("a,b\nc,d", word_column=3)
    assert "same column" in refusal("a,b\nc,d", word_column=2, clue_column=2)
