"""Files that say how they are laid out: Wordhall's own, Excel's, Anki's, hunspell's, Markdown and JSON."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.reading.cleaning import LONGEST_CELL, without_markup
from wordhall.words.reading.headers import role_of
from wordhall.words.reading.headings import is_marked, is_numbered, name_in
from wordhall.words.reading.results import Result
from wordhall.words.reading.separators import delimited
from wordhall.words.reading.shapes import SAMPLE, WIDEST, Grid, Row
from wordhall.words.reading.worksheets import Lines

_OWN_HEADER = re.compile(r'(?i)"?word"?([,;\t])"?clue"?(?:\1"?unit"?)?(?:\1*\s*$|\1"?language: )')
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_INNERMOST_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*)\}\}")
_RULE = re.compile(r"(?=.*\|)(?=.*--)[\s|:-]+")
_END_OF_STEM = re.compile(r"(?<!\\)/(\S*)|\t| \w\w:")
_NO_WORD_FLAGS = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")


def exported_grid(texts: list[str], file_name: str, affixes: str, result: Result) -> Grid | None:
    (first, *top), numbers = texts[:SAMPLE] or [""], range(1, len(texts) + 1)
    if own := _OWN_HEADER.match(first):
        rows = partial(delimited, Lines(texts, numbers), own[1])
        settings = (cell.split(": ", 1) for cell in next(rows(result)).cells if ": " in cell)
        result.settings = {name.lower(): value.strip() for name, value in settings}
        return Grid("own", rows, own[1], headed=True)
    if hint := re.fullmatch(r'(?i)"?sep=([,;|\t])"?[,;\s]*', first):
        return Grid("stated", partial(delimited, Lines(texts[1:], numbers[1:]), hint[1]), hint[1])
    if _ANKI_SETTING.match(first):
        return Grid("anki", partial(_anki_rows, texts), headed=False)
    has_flags = sum(bool(re.match(r"[^\s/]+/\S", line)) for line in top) > len(top) / 3  # apple/SM
    has_count = top and first.partition("#")[0].strip().isdecimal()
    if has_count and (has_flags or file_name.lower().endswith(".dic")):
        return Grid("hunspell", partial(_hunspell_rows, texts, affixes), headed=False)
    if any(map(_RULE.fullmatch, top)):
        return Grid("markdown", partial(_markdown_rows, texts), "|")
    is_json = re.match(r'\s*(\[\s*["{\[]|\{\s*")', first + "".join(top))
    return _json_grid("\n".join(texts)) if is_json else None


def _anki_rows(texts: list[str], result: Result) -> Iterator[Row]:
    found = list(takewhile(bool, map(_ANKI_SETTING.match, texts)))
    settings = {each[1]: each[2].strip(" ").lower() for each in found if each}
    named = settings.get("separator", "tab")
    separator = named if named in _ANKI_SEPARATORS.values() else _ANKI_SEPARATORS.get(named.strip(), "\t")
    bookkeeping = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    plain = partial(re.sub, r"\[sound:[^\[\]]*\]", "") if settings.get("html") == "false" else without_markup
    result.note(say("note.anki"))
    notes = Lines(texts[len(found) :], range(len(found) + 1, len(texts) + 1))
    for line, cells, _ in delimited(notes, separator, result):
        fields = [cell for column, cell in enumerate(cells, 1) if str(column) not in bookkeeping] or [""]
        text, gaps = fields[0][:LONGEST_CELL], []
        while cloze := _INNERMOST_CLOZE.search(text):
            gaps.append(cloze[1].partition("::")[0])  # a hint may follow
            text = text[: cloze.start()] + gaps[-1] + text[cloze.end() :]
        if gaps and gaps[0].startswith("image-occlusion:"):
            result.skip(line, say("skip.occlusion"))
        elif (row := Row(line, [*map(plain, [gaps[0], text] if gaps else fields)])).filled:
            yield row  # a board blanks its word in the clue, which makes a cloze again


def _hunspell_rows(texts: list[str], affixes: str, result: Result) -> Iterator[Row]:
    result.note(say("note.hunspell") if affixes else say("note.noAffixes"))
    settings = re.findall(r"^(\w+)[ \t]+(\S+)", affixes, re.MULTILINE)
    no_word = {value for key, value in settings if key in _NO_WORD_FLAGS}
    aliases = {str(n): flags for n, flags in enumerate(value for key, value in settings if key == "AF")}
    flag = re.compile({"long": "..", "num": r"\d+"}.get(dict(settings).get("FLAG", ""), "."))
    for number, line in islice(enumerate(texts, 1), 1, None):
        stem, flags, *_ = [*_END_OF_STEM.split(line, 1), ""]
        if line.strip() and line[0] in "\t #/":
            result.skip(number, say("skip.comment"))
        elif flags and not no_word.isdisjoint(flag.findall(aliases.get(flags) or flags)):
            result.skip(number, say("skip.affix"))
        elif stem.strip():
            yield Row(number, [stem.replace("\\/", "/")])


def _markdown_rows(texts: list[str], result: Result) -> Iterator[Row]:
    """Its headings, and the rows of all its tables with their columns in the order of the first."""
    names, order = list[str](), list[int]()
    for number, (line, below) in enumerate(zip(texts, [*texts[1:], ""], strict=True), 1):
        pieces = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        cells = [without_markup(cell.replace("\\|", "|")).strip() for cell in pieces]
        if _RULE.fullmatch(below) and names:
            order = [cells.index(name) if name in cells else at for at, name in enumerate(names)]
            result.skip(number, say("skip.headerAgain"))
        elif "|" in line and (names or _RULE.fullmatch(below)) and not _RULE.fullmatch(line):
            names = names or cells
            row = Row(number, [Row(0, cells).at(at) for at in order] or cells)
            yield from [row] if row.filled else []
        elif is_marked(line.strip()) or is_numbered(line):
            yield Row(number, [f"## {name_in(line)}"])
        elif line.strip("|:- "):
            result.skip(number, say("skip.outside"))


def _json_grid(text: str) -> Grid:
    """An item counts as a line."""
    try:
        items = list(_json_items(json.loads(text, parse_int=str, parse_float=str), ""))
    except (ValueError, RecursionError) as error:
        raise Unreadable(say("unreadable.json", line=getattr(error, "lineno", 1))) from None
    keys = (key for item, _ in items[:SAMPLE] if isinstance(item, dict) for key in item)
    names = list(dict.fromkeys(keys))[:WIDEST]
    rows = [Row(0, names)]
    for number, (item, unit) in enumerate(items, 1):
        found = [*map(item.get, names)] if isinstance(item, dict) else item
        values = found if isinstance(found, list) else [found]
        firsts = (value[0] if isinstance(value, list) and value else value for value in values)  # of hints
        rows.append(Row(number, [value if isinstance(value, str) else "" for value in firsts], unit))
    return Grid("json", lambda _: (row for row in rows if row.filled), headed=bool(rows[0].filled))


def _json_items(node: object, unit: str, in_list: bool = False) -> Iterator[tuple[object, str]]:
    """An object is a word's fields, or words with their clues, or holds such things under a unit's name."""
    fields = node if isinstance(node, dict) else {}
    inner = {key: value for key, value in fields.items() if isinstance(value, list | dict)}
    words = {key: value for key, value in inner.items() if role_of(key) == "word"}
    is_word = not words and any(role_of(key) in ("word", "clue", "back", "language") for key in fields)
    if isinstance(node, list) and (not in_list or len(node) > 3 or any(isinstance(n, dict) for n in node)):
        yield from (each for item in node for each in _json_items(item, unit, True))
    elif not fields or (in_list and (is_word or not inner)):
        yield node, unit
    elif is_word and unit:
        yield {"word": unit.rpartition(" · ")[2], **fields}, unit.rpartition(" · ")[0]
    elif not inner:
        yield from (([word, clue], unit) for word, clue in fields.items())
    else:
        texts = [(key, text) for key, text in fields.items() if isinstance(text, str) and key != "id"]
        label = next((f"{key.title()} {text}" if text.isdecimal() else text for key, text in texts), unit)
        for key, value in (words or inner).items():
            names = (label if in_list else unit, key if len(inner) > 1 and not words else "")
            yield from _json_items(value, " · ".join(filter(None, names)))
