"""A list's language and its encoding."""

import re

import pytest

from tests.words.samples import entries, notes, read, refusal, skipped

WORDS = {
    "en": "crème piñata naïve o’clock",
    "es": "año camión pingüino árbol",
    "de": "Käse Straße Löwe Tür",
    "fr": "éléphant cœur garçon forêt",
    "pl": "żółw łódź gęś książka",
    "cs": "kočka řeka město kůň",
    "tr": "öğretmen kış ılık İzmir",
    "ru": "кошка собака попугай черепаха",
    "uk": "кішка їжак місто вчитель",
    "el": "σκύλος γάτα σπίτι θάλασσα",
    "he": "חתול מורה שולחן לחם",
    "ar": "مدرسة معلم كتاب حليب",
}


@pytest.mark.parametrize(
    ("name", "stated", "language"),
    [
        ("", None, "en"),
        ("animales.es.txt", None, "es"),
        ("animales.es-MX.v2.txt", None, "es"),
        ("TIERE.DE.CSV", None, "de"),
        ("animals.v2.txt", None, "en"),
        ("animals.old.txt", None, "en"),
        ("it.txt", None, "en"),
        ("pt_BR.dic", None, "pt"),
        ("animales.es.txt", "FR", "fr"),
        ("", "es-MX", "es"),
    ],
)
def test_the_language_is_the_stated_one_or_the_names(name, stated, language):
    assert read("lion", name=name, language=stated).language == language


def test_a_stated_language_has_to_be_one():
    assert "such as es" in refusal("lion", language="Spanish")


@pytest.mark.parametrize("language", ["ru", "uk", "el", "he", "ar"])
def test_another_script_suggests_its_language(language):
    text = WORDS[language].replace(" ", "\n")
    assert read(text).language == language
    assert "going by its letters" in notes(text)


def test_the_script_of_the_clues_suggests_nothing():
    assert read("cat\tкошка\ndog\tсобака").language == "en"


@pytest.mark.parametrize("stated", [True, False])
@pytest.mark.parametrize(
    "case",
    [
        *("en cp1252", "es cp1252", "es cp850", "de cp1252", "de mac_roman", "fr cp1252", "fr mac_roman"),
        *("pl cp1250", "pl iso8859_2", "cs cp1250", "tr cp1254", "el cp1253", "he cp1255", "ar cp1256"),
        *("ru cp1251", "ru koi8_r", "ru cp866", "uk cp1251"),
    ],
)
def test_a_legacy_code_page_is_found_and_noted(case, stated):
    language, code_page = case.split()
    words = WORDS[language].split()
    data = "\r\n".join(words).encode(code_page)
    if stated or language != "en":  # four loan words, each of another language, are too few to go by
        assert entries(data, language=language if stated else None) == words
    assert [data.decode(re.search(r"not Unicode and was read as (\S+);", notes(data))[1]).split()] == [
        entries(data)
    ]


def test_the_language_settles_a_code_page_that_spelling_leaves_open():
    assert entries(b"p\xe8s", language="fr") == ["pès"]
    assert entries(b"p\xe8s", language="cs") == ["pčs"]


@pytest.mark.parametrize(
    ("clues", "code_page"), [("кошка собака школа", "cp1251"), ("ねこ いぬ 学校", "cp932")]
)
def test_legacy_clues_may_be_in_another_script_than_their_words(clues, code_page):
    pairs = list(zip(["cat", "dog", "school"], clues.split(), strict=True))
    assert entries("\n".join(map(",".join, pairs)).encode(code_page), language="en") == pairs


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("language", ["fr", "ru"])
def test_wide_unicode_is_read_with_or_without_its_mark(encoding, language):
    words = WORDS[language].split()
    assert entries("\n".join(words).encode(encoding)) == words


@pytest.mark.parametrize("language", [None, "es"])
@pytest.mark.parametrize("words", ["año camión", "águila árbol ratón león", "águila mesa silla perro gato"])
def test_a_file_in_two_encodings_is_asked_about_and_can_be_read_as_either(words, language):
    data = words.replace(" ", "\n").encode() + b"\nni\xf1o\n"
    assert {"encoding": "utf-8"} in dict(read(data, language=language).doubt.options).values()
    assert entries(data, language="es", encoding="utf-8") == words.split()
    assert "damaged" in skipped(data, encoding="utf-8")[len(words.split()) + 1]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("perro gato casa mesa silla", "es"),
        ("rojo verde azul amarillo negro blanco", "es"),
        ("avec dans toujours beaucoup jamais demain", "fr"),
        ("rot blau gelb schwarz braun", "de"),
        ("pizza taco llama banana piano", "en"),
        ("tyrannosaurus triceratops stegosaurus diplodocus", "en"),
        ("Zeus Hera Apollo Athena Hermes Ares", "en"),
    ],
)
def test_words_without_accents_show_their_language_by_their_syllables(words, language):
    reading = read(words.replace(" ", "\n"))
    assert (reading.language, reading.doubt) == (language, None)


def test_words_that_are_only_a_little_like_another_language_are_asked_about():
    doubt = read("hablar\ncomer\nvivir\ncorrer\nsaltar").doubt
    assert [choices for _, choices in doubt.options] == [{"language": "es"}, {"language": "en"}]


@pytest.mark.parametrize(
    ("text", "language"),
    [("Deutsch;Französisch\nHund;chien", "fr"), ("cat\tкошка", "ru"), ("año - year\nniño - child", "en")],
)
def test_the_clues_have_a_language_too(text, language):
    assert read(text).clue_language == language


def test_a_damaged_character_costs_only_its_own_line():
    data = "año\ncamión\nni\ufffdo\n"
    assert entries(data) == ["año", "camión"]
    assert "damaged" in skipped(data)[3]


@pytest.mark.parametrize(
    ("header", "swap", "language"),
    [
        ("Deutsch;Englisch", False, "de"),
        ("Deutsch;Englisch", True, "en"),
        ("English;Spanish", True, "es"),
        ("Spanish word;English meaning", False, "es"),
        ("Definition;Term (French)", False, "fr"),
    ],
)
def test_a_header_gives_the_language_unless_one_is_stated(header, swap, language):
    text = f"{header}\nHund;dog"
    assert read(text, swap=swap).language == language
    assert "going by its header" in notes(text, swap=swap)
    assert read(text, swap=swap, language="it").language == "it"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *((language, WORDS[language]) for language in ("es", "de", "fr", "pl", "cs", "tr")),
        ("es", "el_perro la_casa los_gatos"),
        ("de", "der_Hund die_Katze das_Haus"),
        ("fr", "le_chien l'eau la_maison"),
        ("fr", "école été chien chat"),
        ("fr", "un_ami maman mardi il_va la_salade avec un_jour il_roule une_boule pourquoi un_loup"),
        ("it", "città perché caffè gatto"),
        ("nl", "eten drinken slapen rennen lezen schrijven praten spelen"),
        ("sv", "björn räv älg varg ekorre igelkott"),
        ("fi", "syödä juoda nukkua juosta lukea kirjoittaa puhua leikkiä"),
        ("hu", "kutya macska ló tehén birka disznó madár"),
        ("ro", "școală carte stilou caiet profesor fereastră"),
        ("de", "Äpfel Bäume Häuser Mäuse Räder Bälle Hände"),
        ("es", "fotosíntesis clorofila célula núcleo oxígeno"),
        ("fa", "کتاب گربه"),
        ("ko", "학교 눈"),
    ],
)
def test_telling_letters_or_articles_give_the_language_unless_one_is_stated(language, words):
    text = words.replace(" ", "\n").replace("_", " ")
    assert read(text).language == language
    assert "going by its letters" in notes(text)
    assert (read(text, language="en").language, notes(text, language="en")) == ("en", "")


@pytest.mark.parametrize(
    "text",
    ["café\ntea\nmilk", "a dog\na cat\nan ox", "Los Angeles\nLas Vegas\nEl Paso\nChicago\nBoston\nDenver"],
)
def test_one_borrowed_word_leaves_a_list_english(text):
    assert read(text).language == "en"


def test_a_few_loan_words_suggest_nothing():
    assert notes("jalapeño\npiñata\n" + "".join(f"word{number}\n" for number in range(100))) == ""


def test_clues_without_letters_may_still_tell_a_language():
    assert read("Word,Clue\nquestion,¿?\nshout,¡!").clue_language == "es"
