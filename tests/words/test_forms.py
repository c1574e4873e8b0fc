"""Each form in which people have a list, and how doubt about one is settled."""

import pytest

from tests.words.samples import entries, notes, read, skipped, units

PETS = [("dog", "it barks"), ("cat", "it purrs")]


def test_a_plain_list_keeps_its_spelling_and_order_and_reports_the_rest():
    text = "\ufefflion\r\n\r\n  Polar Bear \r\nT-shirt\r\nLION\r\n1984\r\n"
    assert entries(text) == ["lion", "Polar Bear", "T-shirt"]
    assert skipped(text) == {5: '"LION" is already on line 1.', 6: '"1984" has no letters.'}
    assert notes(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "cat, ice cream, T-shirt, R2-D2, dog,\n",
        "cat;ice cream;T-shirt;R2-D2;dog",
        "cat\tice cream\tT-shirt\tR2-D2\tdog",
        '"cat", "ice cream", "T-shirt", "R2-D2", "dog"',
        "cat, ice cream, T-shirt,\nR2-D2, dog, cat",
        "Spelling words:\ncat, ice cream, T-shirt, R2-D2, dog",
    ],
)
def test_words_may_stand_side_by_side(text):
    assert entries(text) == ["cat", "ice cream", "T-shirt", "R2-D2", "dog"]
    assert "a word of its own" in notes(text)


@pytest.mark.parametrize(
    "marker", ["{n}.\t", "{n}. ", "{n}.", "{n}) ", "({n}) ", "{n} - ", "{n} ", "{n}\t", "{a}) ", "{a}.\t"]
)
@pytest.mark.parametrize("clue", ["", "\tfruit", " – fruit", ": fruit"])
def test_numbers_are_no_part_of_a_word(marker, clue):
    words = ["apple", "pear", "passion fruit"]
    text = "\n".join(marker.format(n=n + 1, a="abc"[n]) + word + clue for n, word in enumerate(words))
    assert entries(text) == [(word, "fruit") if clue else word for word in words]


@pytest.mark.parametrize("bullet", ["• ", "•\t", "\uf0b7\t", "- ", "  * ", "\u200e• ", "\x1b[32m• "])
def test_bullets_are_no_part_of_a_word(bullet):
    text = f"{bullet}orbit – a path around a planet\n{bullet}X-ray – a picture of bones\n"
    assert entries(text) == [("orbit", "a path around a planet"), ("X-ray", "a picture of bones")]


@pytest.mark.parametrize(
    "word", ["1. FC Köln", "E. coli", "-ing", "3.5 inch disk", "#hashtag", "7 Up", "<b>"]
)
def test_what_only_looks_like_decoration_stays(word):
    assert entries(f"{word}\nlion\ntiger") == [word, "lion", "tiger"]


@pytest.mark.parametrize("separator", ["\t", ",", ", ", ";", "|", " | ", " - ", "—", " = ", ": ", "     "])
def test_a_clue_follows_any_usual_separator(separator):
    assert entries(f"dog{separator}it barks\ncat{separator}it purrs") == PETS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("perro\tdog; hound\ngato\tcat, kitty", [("perro", "dog; hound"), ("gato", "cat, kitty")]),
        ("perro,dog; hound\ngato,cat; kitty", [("perro", "dog; hound"), ("gato", "cat; kitty")]),
        ("Käse;gelb, rund\nBrot;braun, lang", [("Käse", "gelb, rund"), ("Brot", "braun, lang")]),
        ("perro, el - dog\ngato, el - cat - pet", [("perro", "(el) dog"), ("gato", "(el) cat - pet")]),
        ("river,it runs, fast\nlake,still", [("river", "it runs, fast"), ("lake", "still")]),
    ],
)
def test_punctuation_in_a_cell_is_not_taken_for_the_separator(text, expected):
    assert entries(text) == expected


def test_a_comma_on_few_lines_belongs_to_its_word():
    text = "Paris\nWashington, D.C.\nRome"
    assert entries(text) == ["Paris", "Washington, D.C.", "Rome"]


@pytest.mark.parametrize(
    "text",
    [
        "dog,it barks;cat,it purrs;,;",
        "dog\t\tit barks\ncat\tit purrs",
        "1,dog,it barks\n2,cat,it purrs",
        "| Word | Clue |\n|---|---|\n| **dog** | it barks |\n| cat | it purrs |",
        "<b>dog</b>\tit<br>barks\ncat [sound:cat.mp3]\tit&nbsp;purrs",
        "Word - Meaning\n1. dog - it barks\n2. cat - it purrs",
    ],
)
def test_pairs_come_out_of_other_layouts(text):
    assert entries(text) == PETS


def test_indented_words_are_words():
    assert entries("dog\n\tpuppy\ncat\n\tkitten") == ["dog", "puppy", "cat", "kitten"]


def test_a_stray_quote_swallows_no_lines():
    text = '"Hello\tgreeting\n"to be" verb\tser\ndog\tperro'
    assert entries(text) == [('"Hello', "greeting"), ('"to be" verb', "ser"), ("dog", "perro")]


def test_lines_are_counted_across_a_cell_that_has_several():
    text = 'dog,"it\nbarks"\ncat,it purrs\n,no word'
    assert (entries(text), skipped(text)) == (PETS, {4: "It has a clue but no word."})


@pytest.mark.parametrize(
    "header",
    ["Word,Clue", "TERM,definition", "Wort,Hinweis", "Mot (FR),Définition:", "Front,Back", "Spanish,English"],
)
def test_a_header_is_left_out_with_a_note(header):
    text = f"{header}\ndog,it barks\ncat,it purrs"
    assert entries(text) == PETS
    assert "read as the header" in notes(text)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Question,Answer", "{1},{0}"),
        ("#,Word,Part of speech,Definition", "1,{0},noun,{1}"),
        ("Example,Meaning,Word", "none,{1},{0}"),
        ("Description,Animal", "{1},{0}"),
        ("\tAnimal\tDescription", "1.\t{0}\t{1}"),
    ],
)
def test_a_header_says_which_column_is_which(header, row):
    assert entries("\n".join([header, *(row.format(*pet) for pet in PETS)])) == PETS


@pytest.mark.parametrize(
    "text",
    [
        "river,it runs to the sea\nvalley,low land between hills\ndelta,where a river splits",
        "word,a unit of language\nterm,part of a year\nclue,a hint",
        "palabra,word\npista,clue\nperro,dog",
        "up,down\nfront,back\nin,out",
    ],
)
def test_words_are_not_taken_for_a_header(text):
    assert entries(text) == [tuple(line.split(",")) for line in text.splitlines()]


def test_a_lone_word_on_top_is_a_header_only_with_a_capital_or_in_a_spreadsheet():
    assert entries("Word\napple") == entries("word\napple", name="list.csv") == ["apple"]
    assert entries("word\napple", unsure=True) == ["word", "apple"]


def test_what_stands_above_the_header_is_the_title_or_is_reported():
    text = 'Week 3 spelling,\nClass 4b,\n,\nDEFINITION,Word\n"big, grey and loud",elephant\n'
    assert (read(text).title, entries(text)) == ("Week 3 spelling", [("elephant", "big, grey and loud")])
    assert skipped(text) == {2: "It stands above the header."}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Pets\ndog\ncat", "Pets"),
        ("Pets:\ndog\ncat", "Pets"),
        ("Unit 5\ndog\ncat", "Unit 5"),
        ("Pets\n1. dog\n2. cat", "Pets"),
        ("Pets\n\ndog - it barks\ncat - it purrs", "Pets"),
        ("# Exported: today\ndog\n# more\ncat", None),
    ],
)
def test_a_title_needs_no_header(text, title):
    reading = read(text)
    assert (reading.title, [entry.word for entry in reading.entries]) == (title, ["dog", "cat"])


def test_a_first_line_that_may_be_a_word_is_asked_about():
    assert entries("Polar Bear\n\nlion\ntiger", unsure=True) == ["Polar Bear", "lion", "tiger"]
    assert 'Is "Polar Bear" a heading' in notes("Polar Bear\n\nlion\ntiger")


def test_without_a_header_sentences_are_the_clues_whichever_comes_first():
    text = "it runs to the sea,river\nlow land between hills,valley"
    assert entries(text) == [("river", "it runs to the sea"), ("valley", "low land between hills")]
    assert (read(text).layout.word_column, read(text).layout.clue_column) == (2, 1)
    assert entries(text, swap=True)[0] == ("it runs to the sea", "river")


def test_a_column_of_categories_is_no_column_of_words():
    text = "pets,dog,it barks\npets,cat,it purrs\npets,fish,it swims"
    assert entries(text) == [*PETS, ("fish", "it swims")]
    assert "other columns were left out" in notes(text)
    assert units(f"{text}\nfarm,cow,it lows") == {"pets": 3, "farm": 1}


def test_a_clue_far_down_a_plain_list_is_found():
    assert entries("".join(f"word{n}\n" for n in range(2000)) + "dog\tit barks")[-1] == PETS[0]


def test_swapping_leaves_a_word_without_a_clue_alone():
    assert entries("perro\tdog\ngato\tcat\npez", swap=True) == [("dog", "perro"), ("cat", "gato"), "pez"]


def test_ankis_own_columns_and_html_are_left_out():
    text = (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        "Ab3xQ\tBasic\tSpanish\t<b>perro</b>\tdog\tanimals\n"
        "Zk9pL\tBasic\tSpanish\tpan&nbsp;dulce\tbread &amp; sugar\tfood\n"
        '"f#""9"\tCloze\tSpanish\tEl {{c1::gato::animal}} duerme\t\t\n'
        'Qq1aa\tBasic\tSpanish\t"<img src=""pez.jpg"">"\tfish\t\n'
    )
    assert entries(text) == [("perro", "dog"), ("pan dulce", "bread & sugar"), ("gato", "El gato duerme")]
    assert list(skipped(text)) == [10]


def test_anki_says_what_its_separator_is_and_whether_it_has_html():
    assert entries("#separator:Pipe\n#html:false\nbold|<b>, in HTML") == [("bold", "<b>, in HTML")]


@pytest.mark.parametrize("name", ["words.dic", ""])
def test_hunspells_count_flags_and_comments_are_left_out(name):
    text = "4\n\tA licence\napple/SM\nbanana/MS po:noun\nAC\\/DC\ndate\n"
    assert entries(text, name=name) == ["apple", "banana", "AC/DC", "date"]
    assert skipped(text, name=name) == {2: "It is a comment."}


def test_entries_are_tidy():
    text = "an\u0303o\npolar\xa0\xa0bear\n\u202eti\xadger\u200b\x07\nﬁsh\nمی\u200cروم"
    assert entries(text) == ["año", "polar bear", "tiger", "fish", "می\u200cروم"]


def test_a_spreadsheets_error_is_no_word():
    assert "spreadsheet's error" in skipped("dog\n#NAME?")[2]
