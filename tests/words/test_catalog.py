import pytest

from tests.support.lists import word_list
from wordhall.words.catalog import PHRASES, Catalog, builtin_lists

LISTS = Catalog().lists


def test_animals_foods_and_states_lead():
    assert tuple(Catalog().lists)[:3] == ("animals", "foods", "us-states")


def test_there_are_at_least_eight_full_english_categories():
    full = [
        each for each in builtin_lists() if each.alphabet.language == "en" and 100 <= len(each.entries) < 1000
    ]
    assert len(full) >= 8
    assert len(LISTS["us-states"].entries) == 50
    assert "new york" in LISTS["us-states"].identities


@pytest.mark.parametrize("words", builtin_lists(), ids=lambda each: each.id)
def test_a_built_in_list_is_tidy(words):
    assert len(words.identities) == len(words.entries)
    assert all(entry.word == " ".join(entry.word.split()) and len(entry.word) > 2 for entry in words.entries)
    assert len(words.alphabet.keyboard) == 3


def test_the_dictionary_is_large_plain_and_screened():
    words = LISTS["dictionary"].identities
    assert len(words) >= 5000
    assert all(word.isascii() and word.isalpha() and len(word) >= 4 for word in words)
    stems = ["bastard", "bitch", "crap", "damn", "fuck", "piss", "rape", "retard", "shit", "slut", "whore"]
    assert words.isdisjoint(
        stem + ending for stem in stems for ending in ["", "s", "es", "d", "ed", "ing", "y"]
    )


def test_the_vocabulary_holds_exactly_its_ten_words():
    assert " ".join(entry.word for entry in LISTS["vocabulary"].entries) == (
        "accretion boisterous dullard feigned haughty insipid noisome obdurate parsimonious sycophant"
    )


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_three_categories_come_in_other_languages(language):
    for name in ("animals", "foods", "countries"):
        view = LISTS[f"{name}-{language}"].view()
        assert (view.language, view.size >= 100) == (language, True)


@pytest.mark.parametrize(
    ("language", "lists", "size"), [("en", 4, 150), ("es", 2, 100), ("fr", 2, 100), ("de", 2, 100)]
)
def test_phrases_come_with_clues_in_every_language(language, lists, size):
    found = [
        each for each in builtin_lists() if each.id.startswith(PHRASES) and each.alphabet.language == language
    ]
    assert len(found) == lists
    assert all(len(each.entries) >= size and all(entry.clue for entry in each.entries) for each in found)


@pytest.mark.parametrize("id", ["things", "things-es", "things-fr", "things-de"])
def test_each_language_has_300_single_words_to_give_clues_for(id):
    assert len(LISTS[id].entries) >= 300
    assert all(entry.word.isalpha() for entry in LISTS[id].entries)


def test_a_hosts_lists_come_first_and_replace_built_in_ones():
    catalog = Catalog([word_list("mine", ["one"]), word_list("foods", ["two"])])
    assert tuple(catalog.lists)[:4] == ("mine", "foods", "animals", "us-states")
    assert catalog.lists["foods"].identities == {"two"}
