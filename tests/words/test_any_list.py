"""What holds for every list that the reader accepts."""

import csv
import io
import unicodedata

import pytest
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

from tests.words.samples import read
from wordhall.games.board import Board
from wordhall.problems import Unreadable
from wordhall.words.alphabet import LAYOUTS
from wordhall.words.rows import as_rows, read_rows
from wordhall.words.wordlist import Entry, WordList
from wordhall.words.writing import as_csv, as_download, as_text
from wordhall_protocol.boards import Guess, Solve

AWKWARD = [
    *"\t\n ,;|\"'=+-@#*:/\xa0\u200d\u0301\u0308ßẞİıIςΣǅŉёйñÅൎ한",
    *(" - ", "1. ", "• ", "# ", "```", "sep=,", "<b>", "</b>", "&amp;", "&amp;lt;", "#html:true", "%PDF-"),
    *("Word", "Clue", "Week 3", "dog", "cat", "it runs to the sea", "12", "क्षि"),
]
pieces = st.one_of(
    st.sampled_from(AWKWARD),
    st.characters(codec="utf-8"),
    st.characters(categories=["L", "M"], max_codepoint=0x2000),
)
cells = st.lists(pieces, max_size=6).map("".join)
texts = st.lists(cells, min_size=1, max_size=8).map("\n".join)
# Under Wordhall's own header any text at all can become a word or a clue.
tables = st.lists(st.tuples(cells, cells), min_size=1, max_size=6).map(
    lambda rows: as_download(WordList.of("", "List", [Entry(*row) for row in rows], "en"))
)
files = st.one_of(texts, tables, st.binary(max_size=60))


def listed(entries, *settings):
    return WordList.of("list", "List", entries, *settings)


def accepted(data, **options):
    try:
        return read(data, **options)
    except Unreadable:
        reject()


@settings(max_examples=250)
@given(files, st.sampled_from([None, "it", "hi", *LAYOUTS]), st.booleans())
@example("aൎ b", None, True)
def test_every_word_can_be_won_from_its_lists_keyboard(data, language, exact_accents):
    reading = accepted(data, language=language, exact_accents=exact_accents)
    alphabet = WordList.of("list", "List", reading.entries, reading.language, exact_accents).alphabet
    for entry in reading.entries:
        board = fresh = Board.deal("1", "list", alphabet, entry, allowance=1000)
        for key in " ".join(board.view().keyboard).split(" "):
            if board.status == "open":
                board = board.play(Guess(key))
        assert board.status == fresh.play(Solve(entry.word)).status == "solved"


@settings(max_examples=150)
@given(files)
def test_whatever_is_read_is_safe_to_show(data):
    reading = accepted(data)
    shown = [text for entry in reading.entries for text in (entry.word, entry.clue or "")]
    for text in [*shown, reading.title or "", *reading.notes, *dict(reading.skipped).values()]:
        assert text == " ".join(text.split())
        assert all(unicodedata.category(c) not in {"Cc", "Cf"} or c in "\u200c\u200d" for c in text)
    assert all(unicodedata.is_normalized("NFC", text) for text in shown)


@settings(max_examples=250)
@given(files)
def test_a_download_and_the_text_for_editing_read_back_exactly(data):
    entries = accepted(data).entries
    for write in (as_download, as_csv):
        assert read(write(listed(entries)), name="list.csv").entries == entries
    assert read(as_text(listed(entries))).entries == entries
    assert read_rows(as_rows(entries), "en", False).entries == entries


@pytest.mark.parametrize("title", ["Unit 3.2", 'A/B: "c", d.de', "=1+1"])
@pytest.mark.parametrize("settings", [("en", False), ("fr", True)])
def test_a_download_holds_the_lists_title_language_and_exact_accents(title, settings):
    entries = [Entry("niño (m)"), Entry("sofá", "to sit on", ("diván",))]
    again = read(as_download(WordList.of("list", title, entries, *settings)), name="other.de.csv")
    assert (again.title, again.language, again.exact_accents, again.entries) == (title, *settings, entries)


@pytest.mark.parametrize("write", [as_csv, as_text])
def test_every_export_keeps_exact_accents(write):
    assert read(write(listed([Entry("élève")], "fr", True))).exact_accents


def test_a_download_suits_excel():
    entries = [Entry("-ing", "=1+1"), Entry("@x", "+a"), Entry("'=b", "'tis"), Entry("año")]
    data = as_csv(listed(entries))
    assert data.startswith(b"\xef\xbb\xbfWord,Clue\r\n")
    rows = list(csv.reader(io.StringIO(data.decode())))[1:]
    assert rows == [["'-ing", "'=1+1"], ["'@x", "'+a"], ["''=b", "'tis"], ["año", ""]]
    assert read(data).entries == entries


@pytest.mark.parametrize(
    ("entries", "text"),
    [
        ([Entry("dog"), Entry("-ing")], "dog\n-ing"),
        ([Entry("dog", 'it says "woof", loudly'), Entry("cat")], 'dog\tit says "woof", loudly\ncat'),
        ([Entry("Word"), Entry("dog")], "Word\tClue\nWord\ndog"),
        ([Entry("Paris, France")], "Word\tClue\nParis, France"),
    ],
)
def test_the_text_for_editing_has_a_header_only_where_it_needs_one(entries, text):
    assert as_text(listed(entries)).decode() == text
