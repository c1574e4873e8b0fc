"""What kind of file it is, and its bytes as text."""

import re
from collections.abc import Callable, Iterable
from functools import partial

import regex

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.reading.exports import exact_grid, exported_grid, markdown_tables, tabbed
from wordhall.words.reading.looks import Looks
from wordhall.words.reading.names import role_of
from wordhall.words.reading.outline import body_of
from wordhall.words.reading.separators import grids_of
from wordhall.words.reading.shapes import Doubt, Grid, Lines, Result, Row
from wordhall.words.reading.worksheets import tidied_up
from wordhall.words.text import excerpt, visible

Sheet = Callable[[Result], Iterable[Grid]]

WORKBOOK = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_FORMATS = {
    rb"%PDF-": say("unreadable.document", format="PDF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp": say("unreadable.picture"),
    rb"\xd0\xcf\x11\xe0": say("unreadable.oldOffice"),
    rb"\{\\rtf": say("unreadable.document", format="RTF"),
    rb"(?i)\s*<(!doctype html|html[^>]|html>\s*<head|\?xml)": say("unreadable.webPage"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": say("unreadable.archive"),
}
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = {"es fr de pt it nl ca sv da no nb nn fi is": "cp1252 mac-roman cp850"}
_CODE_PAGES |= {"pl cs sk hu hr sl ro": "cp1250 iso8859-2", "tr": "cp1254"}
_CODE_PAGES |= {"ru uk be bg sr mk": "cp1251 koi8-u cp866", "el": "cp1253", "he": "cp1255"}
_CODE_PAGES |= {"ar fa ur": "cp1256", "th": "cp874", "ja": "cp932", "ko": "cp949", "zh": "gb18030"}
_ANY = " ".join(_CODE_PAGES.values()).split()
_USUAL = {code: pages.split() for codes, pages in _CODE_PAGES.items() for code in codes.split()}
_USUAL |= {code: ["cp1257"] for code in ("lt", "lv", "et")}  # among all, it would win Western lists
# English has too few accents to tell Latin code pages apart, but its clues are often in another script.
_USUAL["en"] = ["cp1252", *_ANY[_ANY.index("cp1251") :]]
# No language has these pairs, or a symbol, an accented capital or another script within a word.
_NO_LANGUAGE = r"[ÃÂ├√┼Ð][^\0-\x7f]|[a-z][[\p{S}\p{No}\p{Lu}]--[\0-\x7f´°™®²³€]]"
_NO_LANGUAGE += r"|(?<![\p{L}--\p{Latin}])[\p{L}--\p{Latin}]{1,2}[a-z]"
_GARBLED = regex.compile(rf"\w{{0,20}}(?:{_NO_LANGUAGE})\w{{0,20}}", regex.V1)
_IN_QUOTES = r'(?:[^"\n]|"")*+'
_QUOTED_CELL = re.compile(rf'(?<![^\n,;\t|]) *"(?:{_IN_QUOTES}\n){{0,30}}{_IN_QUOTES}"(?= *(?:[\n,;\t|]|$))')
_PREAMBLE = re.compile(r'\A(?:"?sep=.?"?[,;\t ]*|---\n(?:\w+:.*\n)+---)\n')  # for Excel, or a site's builder


def sheets_in(
    data: bytes, name: str, affixes: bytes, language: str | None, encoding: str | None, result: Result
) -> dict[str, Sheet]:
    """Any file but a workbook is one sheet."""
    if data.startswith(WORKBOOK):
        from wordhall.spreadsheets.workbook import read_workbook  # openpyxl is slow to import

        sheets, properties = read_workbook(data, result.limits.unpacked_bytes)
        result.settings = {key[9:]: value for key, value in properties.items() if key[:9] == "Wordhall "}
        return {title: partial(_grids_of_sheet, rows) for title, rows in sheets.items()}
    lines = _records("\n".join(lines_in(data, language, encoding, result)))
    if exported := exported_grid(lines, name, _decode(affixes, language, None, Result()), result):
        return {"": lambda _: [exported]}
    return {"": partial(_grids_of_text, lines, name.lower().endswith((".csv", ".tsv")))}


def lines_in(data: bytes, language: str | None, encoding: str | None, result: Result) -> list[str]:
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise Unreadable(advice)
    data = re.sub(rb"\x1b\[[0-9;]*m|\x1a\Z", b"", data)  # a terminal's colours, and DOS's end of file
    return visible(_decode(data, language, encoding, result)).splitlines()


def _records(text: str) -> Lines:
    """A quoted cell may go on over several lines."""
    lines, number = Lines(), 1
    text = _PREAMBLE.sub(lambda found: "\n" * found[0].count("\n"), text)
    for record in _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        if record.strip(',;" \t\xa0'):
            lines.append((number, record.replace("\r", " ")))
        number += 1 + record.count("\r")
    return lines


def _grids_of_sheet(rows: list[tuple[int, list[str]]], result: Result) -> Iterable[Grid]:
    if result.settings:
        return [exact_grid("own", (Row(*row) for row in rows), True)]
    lines = [(line, text) for line, cells in rows if (text := visible(tabbed(cells))).strip()]
    return _grids_of_text(lines, True, result)


def _grids_of_text(lines: Lines, is_sheet: bool, result: Result) -> Iterable[Grid]:
    tables = markdown_tables(lines, result)
    has_header = tables or (is_sheet and any(role_of(it) == "word" and it.islower() for _, it in lines[:1]))
    return grids_of(body_of(Looks(tidied_up(tables or lines, result)), result), bool(has_header) or None)


def _decode(data: bytes, language: str | None, chosen: str | None, result: Result) -> str:
    from chardet import detect  # large, and a server that reads no file of its own never needs it

    if chosen not in (None, *(known := [*_UNICODE, *_ANY, "cp1257"])):
        raise Unreadable(say("unreadable.encoding", known=", ".join(known)))
    pages = _USUAL.get(language or "", _ANY)
    among, most = [*_UNICODE, *pages], len(data) + 1
    found = detect(
        data, include_encodings=among, no_match_encoding=pages[0], compat_names=False, max_bytes=most
    )
    if not (encoding := chosen or found["encoding"]):
        raise Unreadable(say("unreadable.binary"))
    text = data.decode(encoding, "replace")
    if encoding in pages and not chosen:
        result.note("note.encoding", encoding=encoding)
        if odd := _GARBLED.search(text):
            names = dict.fromkeys((encoding, "utf-8", "cp1252"))
            options = [(say("reading.encoding", encoding=each), {"encoding": each}) for each in names]
            result.doubt = Doubt(say("doubt.encoding", text=excerpt(odd[0])), options)
    return text
