"""Files that say how they are laid out, so that nothing is guessed: Anki's, hunspell's, JSON and Markdown."""

import json
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from wordhall.sentences import say
from wordhall.words.reading.cells import LONGEST_MARKUP, tidy, without_markup
from wordhall.words.reading.results import Remarks, Unreadable
from wordhall.words.reading.rows import SAMPLE, Row, Table, delimited
from wordhall.words.reading.titles import LONGEST_TITLE, is_comment

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_INNERMOST_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*)\}\}")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")

_END_OF_STEM = re.compile(r"(?<!\\)/(\S*)|\t| \w\w:")
_NO_WORD_FLAGS = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")

_JSON = re.compile(r'\s*(\[\s*["{\[]|\{\s*")')
_RULE = re.compile(r"(?=.*\|)(?=.*--)[\s|:-]+")


def exported_table(lines: list[str], file_name: str, affixes: str, remarks: Remarks) -> Table | None:
    top = lines[:SAMPLE]
    if top and _ANKI_SETTING.match(top[0]):
        return Table(_anki_rows(lines, remarks), headed=False)
    if len(top) > 1 and top[0].partition("#")[0].strip().isdecimal():  # a count, then stems such as apple/SM
        flagged = sum(bool(re.match(r"[^\s/]+/\S", line)) for line in top[1:])
        if file_name.lower().endswith(".dic") or flagged > len(top[1:]) / 3:
            return Table(_hunspell_rows(lines, affixes, remarks), headed=False)
    if _JSON.match("".join(top)):
        return _json_table("\n".join(lines))
    if any(map(_RULE.fullmatch, top[1:])):
        return Table(_markdown_rows(lines, remarks), headed=True)
    return None


def _anki_rows(lines: list[str], remarks: Remarks) -> Iterator[Row]:
    found = list(takewhile(bool, map(_ANKI_SETTING.match, lines)))
    settings = {each[1]: each[2].strip(" ").lower() for each in found if each}
    named = settings.get("separator", "tab")
    separator = named if named in _ANKI_SEPARATORS.values() else _ANKI_SEPARATORS.get(named.strip(), "\t")
    bookkeeping = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    remarks.note(say("note.anki"))
    for line, cells in delimited(lines, separator, remarks, start=len(found)):
        fields = [cell for column, cell in enumerate(cells, 1) if str(column) not in bookkeeping] or [""]
        text, gaps = fields[0][:LONGEST_MARKUP], []
        while cloze := _INNERMOST_CLOZE.search(text):
            gaps.append(cloze[1].partition("::")[0])  # a hint may follow
            text = text[: cloze.start()] + gaps[-1] + text[cloze.end() :]
        if gaps:  # a board blanks its word in the clue, which makes a cloze again
            fields = [gaps[0], text]
        if fields[0].startswith("image-occlusion:"):
            remarks.skip(line, say("skip.occlusion"))
        elif settings.get("html") == "false":
            yield Row(line, [_SOUND.sub("", field) for field in fields])
        else:
            yield Row(line, list(map(without_markup, fields)))


def _hunspell_rows(lines: list[str], affixes: str, remarks: Remarks) -> Iterator[Row]:
    remarks.note(say("note.hunspell"))
    if not affixes:
        remarks.note(say("note.noAffixes"))
    settings = re.findall(r"^(\w+)[ \t]+(\S+)", affixes, re.MULTILINE)
    no_word = {value for key, value in settings if key in _NO_WORD_FLAGS}
    aliases = {str(n): flags for n, flags in enumerate(value for key, value in settings if key == "AF")}
    flag = re.compile({"long": "..", "num": r"\d+"}.get(dict(settings).get("FLAG", ""), "."))
    for number, line in islice(enumerate(lines, 1), 1, None):
        stem, flags, *_ = [*_END_OF_STEM.split(line, 1), ""]
        if line.strip() and line[0] in "\t #/":
            remarks.skip(number, say("skip.comment"))
        elif flags and not no_word.isdisjoint(flag.findall(aliases.get(flags) or flags)):
            remarks.skip(number, say("skip.affix"))
        elif line.strip():
            yield Row(number, [stem.replace("\\/", "/")])


def _json_table(text: str) -> Table:
    """An item counts as a line. An object holds a word's fields, or words with their clues, or lists."""
    try:
        items = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise Unreadable(say("unreadable.json", line=getattr(error, "lineno", 1))) from None
    if isinstance(items, dict):
        lists = [item for value in items.values() if isinstance(value, list) for item in value]
        items = lists or [list(pair) for pair in items.items()]
    names = list(dict.fromkeys(key for item in items[:SAMPLE] if isinstance(item, dict) for key in item))[:64]

    def cells(item: object) -> list[str]:
        values = (
            map(item.get, names) if isinstance(item, dict) else item if isinstance(item, list) else [item]
        )
        firsts = (value[0] if isinstance(value, list) and value else value for value in values)  # of hints
        return [value if isinstance(value, str) else "" for value in firsts]

    rows = [Row(1, names), *(Row(number, cells(item)) for number, item in enumerate(items, 1))]
    return Table((row for row in rows if any(map(str.strip, row.cells))), headed=bool(names))


def _markdown_rows(lines: list[str], remarks: Remarks) -> Iterator[Row]:
    """The rows of all its tables, with their columns in the order of the first."""
    names: list[str] = []
    order: list[int] = []
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if not line.strip() or _RULE.fullmatch(line):
            continue
        pieces = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        cells = [without_markup(cell.replace("\\|", "|")).strip() for cell in pieces]
        if _RULE.fullmatch(below) and names:
            order = [cells.index(name) if name in cells else index for index, name in enumerate(names)]
            remarks.skip(number, say("skip.otherHeader"))
        elif "|" in line and (names or _RULE.fullmatch(below)):
            names = names or cells
            if any(cells) or cells is names:
                yield Row(number, [[*cells, *[""] * len(order)][index] for index in order] or cells)
        elif is_comment(line) and not (names or remarks.title) and len(line) <= LONGEST_TITLE:
            remarks.title = tidy(cells[0].strip("#"))
        else:
            remarks.skip(number, say("skip.heading") if is_comment(line) else say("skip.outside"))
