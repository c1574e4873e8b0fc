"""Files that say how they are laid out, so that nothing has to be guessed: Anki's and hunspell's."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from wordhall.words.reading.cells import without_markup
from wordhall.words.reading.columns import Pair
from wordhall.words.reading.remarks import Remarks
from wordhall.words.reading.rows import SAMPLE, delimited

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")

_FLAGGED_STEM = re.compile(r"[^\s/]+/\S")
_END_OF_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")


def is_anki(lines: list[str]) -> bool:
    return bool(lines and _ANKI_SETTING.match(lines[0]))


def anki_pairs(lines: list[str], remarks: Remarks) -> Iterator[Pair]:
    found = list(takewhile(bool, map(_ANKI_SETTING.match, lines)))
    settings = {each[1]: each[2].strip(" ").lower() for each in found if each}
    named = settings.get("separator", "tab")
    separator = named if named in _ANKI_SEPARATORS.values() else _ANKI_SEPARATORS.get(named.strip(), "\t")
    bookkeeping = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    remarks.note("This is an Anki export; each note's first field is the word, and its second the clue.")
    for line, cells in delimited(lines, separator, remarks, start=len(found)):
        fields = [cell for column, cell in enumerate(cells, 1) if str(column) not in bookkeeping]
        word, clue = [*fields, "", ""][:2]
        if gap := _CLOZE.search(word):  # a board blanks its word in the clue, which makes a cloze again
            word, clue = gap[1], _CLOZE.sub(r"\1", word)
        if settings.get("html") == "false":
            yield line, _SOUND.sub("", word), _SOUND.sub("", clue)
        else:
            yield line, without_markup(word), without_markup(clue)


def is_hunspell(lines: list[str], file_name: str) -> bool:
    """A count, then stems with their flags: `apple/SM`."""
    if len(lines) < 2 or not lines[0].partition("#")[0].strip().isdecimal():
        return False
    sample = lines[1:SAMPLE]
    flagged = sum(1 for line in sample if _FLAGGED_STEM.match(line))
    return file_name.lower().endswith(".dic") or flagged > len(sample) / 3


def hunspell_pairs(lines: list[str], remarks: Remarks) -> Iterator[Pair]:
    remarks.note("This is a hunspell dictionary; its count on line 1 and its flags were left out.")
    for number, line in islice(enumerate(lines, 1), 1, None):
        if not line.strip():
            continue
        if line[0] in "\t #/":
            remarks.skip(number, "It is a comment.")
        else:
            yield number, _END_OF_STEM.split(line, 1)[0].replace("\\/", "/"), ""
