"""Lists as teachers type them, and the lookalikes that must stay as they are."""

import pytest

from tests.words.samples import entries, notes, read, skipped, units

FRUIT = ["apple", "pear", "plum", "fig"]
PETS = [("dog", "it barks, loudly"), ("cat", "it purrs")]


@pytest.mark.parametrize(
    "text",
    [
        "•\tapple\no\tpear\no\tplum\n§\tfig",
        "1.\tapple\n\to\tpear\n2.\tplum\n3.\tfig",
        "o\tapple\no\tpear\no\tplum\no\tfig",
        "Week 5 words: apple, pear, plum, fig",
        "Fruit: apple, pear, plum, fig",
        "Week 5: apple, pear\nWeek 6: plum, fig",
        "apple، pear، plum، fig",
        "apple、pear、plum、fig",
        "1. apple\t3. plum\n2. pear\t4. fig",
        "Fruit\n1.\tapple\t3.\tplum\n2.\tpear\t4.\tfig",
        "1) apple     2) pear\n3) plum     4) fig",
        "1. apple 2. pear 3. plum 4. fig",
        "Fruit: 1. apple, 2. pear, 3. plum, 4. fig",
        "apple, pear,\nplum and fig",
        "apple, pear, plum,\nfig",
        "apple, pear, plum, and fig.",
    ],
)
def test_words_come_out_of_a_typed_layout_with_a_note(text):
    assert entries(text) == FRUIT
    assert notes(text)


@pytest.mark.parametrize(
    "text",
    [
        "dog- it barks, loudly\ncat- it purrs",
        "dog- it barks, loudly\ncat - it purrs",
        "dog\nit barks, loudly\n\ncat\nit purrs\n",
        "Pets\n\n1. dog:\nit barks, loudly\n\n2. cat:\nit purrs",
        "dog، it barks, loudly\ncat، it purrs",
        "1. dog - it barks, loudly 2. cat - it purrs",
    ],
)
def test_pairs_come_out_of_a_typed_layout(text):
    assert entries(text) == PETS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("y\tand\no\tor", [("y", "and"), ("o", "or")]),
        ("un- = not\nre- = again", [("un-", "not"), ("re-", "again")]),
        ("pre- and post-war\nlion\ntiger", ["pre- and post-war", "lion", "tiger"]),
        ("happy: glad, merry, jolly", [("happy", "glad, merry, jolly")]),
        ("1. bank - 1. shore 2. lender\n2. cat - pet", [("bank", "1. shore 2. lender"), ("cat", "pet")]),
        ("apple\npear\n\nplum\nfig", FRUIT),
        ("a - b\nc - d\n\ne - f\ng - h\n\ni - j\nk - l", list(zip("acegik", "bdfhjl", strict=True))),
        ("rice, salt and oil, fish and chips", ["rice", "salt and oil", "fish and chips"]),
        ("name\tMy ____ is Sam\ncat\ta ____", [("name", "My ____ is Sam"), ("cat", "a ____")]),
        ("f(x)\nRoe v. Wade\niron(III) oxide", ["f(x)", "Roe v. Wade", "iron(III) oxide"]),
        ("Word,Clue\n1. FC,<b>\nFruit:,", [("1. FC", "<b>"), "Fruit:"]),
        ("Word,Clue,Language: en\nabate (v.),to lessen", [("abate (v.)", "to lessen")]),
    ],
)
def test_what_only_looks_like_a_layout_stays(text, expected):
    assert entries(text) == expected


def test_a_wrapped_list_ends_in_two_words():
    text = "cat, dog, bird,\nhorse, cow, sheep,\nlion and tiger"
    assert entries(text) == ["cat", "dog", "bird", "horse", "cow", "sheep", "lion", "tiger"]
    assert 'read as two words: "lion and tiger"' in notes(text)


def test_a_label_is_the_title():
    assert read("Week 5 words: because, friend, people, school").title == "Week 5 words"


def test_an_item_keeps_the_number_of_its_line():
    assert skipped("1. apple\t3. plum\n2. pear\t4. apple") == {2: '"apple" is already on line 1.'}


@pytest.mark.parametrize("gap", ["\n", ", "])
def test_a_section_heading_begins_a_unit(gap):
    text = f"Fruit:\n{gap.join(FRUIT[:3])}\nVegetables:\n{gap.join(['leek', 'pea', 'bean'])}"
    assert entries(text) == [*FRUIT[:3], "leek", "pea", "bean"]
    assert units(text) == {"Fruit": 3, "Vegetables": 3}


@pytest.mark.parametrize("form", ["Name: ____ Date: ____", "Name ______\tClass ___", "Pupil: ___  Set: ___"])
def test_blanks_to_fill_in_are_skipped(form):
    text = f"{form}\nWeek 3\napple\npear"
    assert (read(text).title, entries(text)) == ("Week 3", ["apple", "pear"])
    assert skipped(text) == {1: "It has blanks to fill in."}


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Country,Capital\nFrance,Paris\nPeru,Lima", ("France", "Paris")),
        ("Infinitive,Past,Participle\ngo,went,gone\nsee,saw,seen", ("go", "went")),
    ],
)
def test_a_header_may_name_subjects(text, first):
    assert entries(text)[0] == first
    assert "read as the header" in notes(text)


@pytest.mark.parametrize("header", ["Painter,Painting", "country,capital"])
def test_a_row_that_may_be_a_header_is_asked_about(header):
    text = f"{header}\nKahlo,Las dos Fridas\nKlimt,Der Kuss"
    assert len(entries(text, unsure=True)) == 3
    assert len(entries(text, header=True)) == 2


@pytest.mark.parametrize("line", ["abate (v.) - to lessen", "abate v.\tto lessen", "abate (v.) to lessen"])
def test_a_part_of_speech_goes_with_the_clue(line):
    assert entries(line) == [("abate", "(v.) to lessen")]
    assert entries(line, swap=True) == [("to lessen", "(v.) abate")]
    assert "Parts of speech" in notes(line)


@pytest.mark.parametrize("separator", ["\t", " - "])
def test_one_word_with_a_long_clue_is_no_row_of_cards(separator):
    clue = "to move, fast; to manage, as a shop"
    assert entries(f"run{separator}{clue}") == [("run", clue)]
