"""A list that was saved again in another ordinary way gives the same entries."""

import codecs
import csv
import io
import unicodedata
from datetime import date

import pytest

from tests.words.samples import edited, entries, notes, read, skipped, workbook

HEADER = ("Wort", "Hinweis")
PAIRS = [("Käse", "gelb; rund"), ("Straße", "lang, grau"), ("T-Shirt", 'Größe "M"'), ("der Löwe", "König")]
WORDS = [word for word, _ in PAIRS]

SAVES = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "two marks": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode("mac_roman"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "no last line end": str.rstrip,
    "double spacing": lambda text: "\n" + text.replace("\n", "\n \n"),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "colours": lambda text: "\x1b[1m" + text.replace("\n", "\x1b[0m\n"),
    "code fence": lambda text: f"```text\n{text}```\n",
    "export details": lambda text: f"# Exported: 17 May\n# Source: school\n{text}",
}
LAYOUTS = {
    "as it is": lambda rows: rows,
    "no header": lambda rows: rows[1:],
    "title": lambda rows: [("Deutsch 7b", ""), ("", ""), *rows],
    "details": lambda rows: [("Klasse:", "7b"), *rows],
    "capital header": lambda rows: [[name.upper() + " " for name in rows[0]], *rows[1:]],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "another column": lambda rows: [(*row, "ja") for row in rows],
    "offset": lambda rows: [("", "", ""), *(("", *row) for row in rows)],
    "empty column between": lambda rows: [(word, "", clue) for word, clue in rows],
    "empty cells": lambda rows: [(*row, "") for row in [*rows[:2], ("", ""), *rows[2:], ("", "")]],
    "spaces around cells": lambda rows: [[f" {cell} " for cell in row] for row in rows],
}


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_text_and_csv_survive_any_editor(save):
    assert entries(save("\n".join(WORDS) + "\n"), name="liste.de.txt") == WORDS
    assert entries(save(as_csv([HEADER, *PAIRS])), name="liste.de.csv") == PAIRS


def test_control_codes_that_a_terminal_or_dos_leaves_make_no_binary_file():
    assert entries("\x1b[32mdog\x1b[0m\ncat\n\x1a") == ["dog", "cat"]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_csv_survives_any_layout_and_locale(layout, delimiter):
    rows = layout([HEADER, *PAIRS])
    assert entries(as_csv(rows, delimiter=delimiter)) == PAIRS
    assert entries(as_csv(rows, delimiter=delimiter, quoting=csv.QUOTE_ALL)) == PAIRS
    assert entries(f"sep={delimiter}\n" + as_csv(rows, delimiter=delimiter)) == PAIRS


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_workbook_survives_any_layout(layout):
    assert entries(workbook(layout([HEADER, *PAIRS]))) == PAIRS


def test_a_workbooks_lines_are_its_rows():
    data = workbook([[], [None, "Unit 5"], [], [None, "Term", "Definition"], [None, "magnet"], [None, 42]])
    assert (read(data).title, entries(data), list(skipped(data))) == ("Unit 5", ["magnet"], [6])


def test_the_sheet_with_the_list_is_read_and_the_others_are_named():
    data = workbook([["Made by Sam"]], [HEADER, ("geheim", "")], [], PAIRS, [["more"], ["notes"]], hidden=[2])
    assert entries(data) == PAIRS
    assert 'were left out: "Page 1", "Page 5"' in notes(data)


def test_cells_that_are_not_text_read_as_they_show():
    rows = [HEADER, ("seven", 7), ("half", 0.5), ("landing", date(1969, 7, 20)), (True, "a_x000D_b")]
    assert entries(workbook(rows)) == [
        ("seven", "7"),
        ("half", "0.5"),
        ("landing", "1969-07-20"),
        ("TRUE", "a b"),
    ]


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_not_believed(claim):
    assert entries(edited(workbook(PAIRS), b"A1:B4", claim)) == PAIRS
