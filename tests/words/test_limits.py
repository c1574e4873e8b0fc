import pickle
import random
import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from tests.words.samples import edited, entries, parts_of, read, refusal, skipped, workbook, zipped
from wordhall.problems import Unreadable

MIB = 2**20
BOOK = workbook([["dog", "it barks"]])
SHEET = "xl/worksheets/sheet1.xml"


def test_an_upload_may_have_one_mebibyte():
    assert entries("dog".ljust(MIB)) == ["dog"]
    assert "larger than 1 MB; split it" in refusal("dog".ljust(MIB + 1))


def test_an_upload_may_have_twenty_thousand_words():
    text = "".join(f"word{number}\n" for number in range(20_000))
    assert len(entries(text + "word1")) == 20_000
    assert "more than 20,000 words; split it" in refusal(text + "more")


def test_a_workbook_may_have_twenty_thousand_words_too():
    rows = [[f"word{number}", f"the clue for number {number}", "noun"] for number in range(20_000)]
    assert len(entries(workbook(rows))) == 20_000


def test_the_report_of_skipped_lines_is_bounded():
    assert "Over 20,000 lines" in refusal("dog\n" * 20_002)


def test_a_word_may_have_64_cells_however_many_characters_they_take():
    text = "\n".join(["a" * 64, "कि" * 64, "a" * 65, "b" + "\u0301" * 31])
    assert entries(text) == ["a" * 64, "कि" * 64]
    assert "longer than 64" in skipped(text)[3]


def test_a_clue_may_have_300_characters():
    text = f"dog\t{'é' * 300}\ncat\t{'é' * 301}"
    assert skipped(text) == {2: 'The clue for "cat" is longer than 300 characters.'}


def test_a_list_that_needs_too_many_keys_is_refused():
    characters = [chr(0x4E00 + number) for number in range(121)]
    assert len(entries("\n".join(characters[:120]))) == 120
    assert "needs 121 different keys" in refusal("\n".join(characters))


def test_that_refusal_names_a_column_that_would_do():
    text = "\n".join(f"{chr(0x4E00 + number)},word{number}" for number in range(121))
    assert "take the words from column 2" in refusal(text)
    assert len(entries(text, word_column=2)) == 121


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "no words"),
        (b" \r\n\r\n", "no words"),
        (b"Word,Clue\n", "no words"),
        (b"Week 1,Week 2\n", "no words"),
        (b"\n1984\n", 'line 2: "1984" has no letters'),
        (workbook([]), "no words"),
        (b"%PDF-1.7\n", "PDF document; copy the words"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0"), "save it as .xlsx"),
        (b"{\\rtf1 dog}", "RTF"),
        (b"<!DOCTYPE html><p>dog", "web page"),
        (b'["dog",\n"cat"', "JSON is broken at line 2"),
        (b"[" * 100_000, "JSON is broken"),
        (b"\x1f\x8b\x08", "unpack it"),
        (random.Random(1).randbytes(2000), "not text"),
        (zipped({"word/document.xml": ""}), "Word document"),
        (zipped({"content.xml": ""}), "OpenDocument"),
        (zipped({"words.txt": "dog"}), "no .xlsx workbook"),
        (BOOK[:-100], "damaged"),
        (edited(BOOK, b"</sheetData>", b""), "damaged"),
        (edited(BOOK, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "damaged"),
        (zipped(parts_of(BOOK), zipfile.ZIP_BZIP2), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_with_advice(data, advice):
    assert advice in refusal(data)


@pytest.mark.parametrize(
    ("part", "before", "piece", "times"),
    [
        pytest.param(SHEET, b"</row>", b" ", 17 * MIB, id="many bytes"),
        pytest.param(SHEET, b"</row>", b"<c/>", MIB, id="many cells"),
        pytest.param(SHEET, b'">', b"x", MIB, id="a huge tag"),
        pytest.param(SHEET, b"</sheetData>", b'<row r="999999999"/>', 1, id="a far row"),
        pytest.param(SHEET, b"</sheetData>", b'<row><c r="ZZZ1"/></row>', 5000, id="far columns"),
        pytest.param("xl/styles.xml", b"</cellXfs>", b"<xf/>", 50_000, id="many styles"),
        pytest.param("xl/workbook.xml", b"</sheets>", b'<sheet r:id="rId1"/>', 9000, id="many sheets"),
    ],
)
def test_a_small_workbook_that_stands_for_a_huge_one_is_refused(part, before, piece, times):
    assert "too large once unpacked" in refusal(edited(BOOK, before, piece * times + before, part))


def test_a_workbook_that_lies_about_its_size_is_never_unpacked():
    data = bytearray(edited(BOOK, b"</row>", b" " * 64 * MIB + b"</row>", SHEET))
    size_in_directory = data.rindex(SHEET.encode()) - 22
    struct.pack_into("<I", data, size_in_directory, 1000)
    read(BOOK)  # so that imports aren't counted
    tracemalloc.start()
    try:
        assert "damaged" in refusal(bytes(data))
        assert tracemalloc.get_traced_memory()[1] < 4 * MIB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("start", ["dog\n", "#html:true\ndog\n"])
@pytest.mark.parametrize(
    "piece",
    [
        " ",
        "<",
        "<style>",
        "&#1",
        "1",
        "**a",
        "[sound:",
        "{{c1::",
        "{{c1::a}}",
        ";",
        "(a) ",
        "[a](",
        "|-",
        "-",
        " / a",
        "'",
        'a","b\n',
        "\u0301\u0316",
        "🇦",
    ],
)
def test_a_mebibyte_of_one_awkward_piece_is_got_through(start, piece):
    """Work that grew with the square of the size would run into the suite's timeout."""
    with suppress(Unreadable):
        assert entries(start + "x&#" + piece * (MIB // len(piece.encode()) - 30), unsure=None)[0] == "dog"


def test_results_can_come_from_another_process():
    reading = read("# Pets\ndog\tit barks\n1984")
    assert pickle.loads(pickle.dumps(reading)) == reading
    with pytest.raises(Unreadable) as caught:
        read(edited(BOOK, b"</sheetData>", b'<row r="999999999"/></sheetData>'))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
