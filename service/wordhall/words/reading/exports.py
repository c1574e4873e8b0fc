"""Files that say how they are laid out: Wordhall's own, Excel's, Anki's, hunspell's, Markdown and JSON."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, filterfalse, islice, pairwise, takewhile

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.spreadsheets.writing import unguard
from wordhall.words.reading.cleaning import LONGEST_CELL, without_markup
from wordhall.words.reading.names import is_numbered, role_of
from wordhall.words.reading.separators import delimited
from wordhall.words.reading.shapes import SAMPLE, WIDEST, Grid, Lines, Result, Row, Rows, share

_OWN_HEADER = re.compile(r'(?i)"?word"?([,;\t])"?clue"?(?:\1"?unit"?)?(?:\1*\s*$|\1"?language: )')
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_INNERMOST_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*)\}\}")
_RULE = re.compile(r"(?=.*\|)(?=.*--)[\s|:-]+")
_END_OF_STEM = re.compile(r"(?<!\\)/(\S*)|\t| \w\w:")
_JSON = re.compile(r'\s*(\[\s*["{\[]|\{\s*")')
_COMMENT = re.compile(r"\s*//|```")
_NO_WORD_FLAGS = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")


def exported_grid(lines: Lines, file_name: str, affixes: str, result: Result) -> Grid | None:
    first, *top = [text for _, text in lines[:SAMPLE]] or [""]
    if own := _OWN_HEADER.match(first):
        settings = (cell.split(": ", 1) for cell in delimited(own[1], first) if ": " in cell)
        result.settings = {name.lower(): value.strip() for name, value in settings}
        rows = (Row(line, [*map(unguard, delimited(own[1], text))]) for line, text in lines)
        return exact_grid("own", rows, True)._replace(mark=own[1])
    if _ANKI_SETTING.match(first):
        return exact_grid("anki", _anki_rows(lines, result), False)
    has_flags = share(re.compile(r"[^\s/]+/\S").match, top) > 1 / 3  # apple/SM
    if first.partition("#")[0].strip().isdecimal() and (has_flags or file_name.lower().endswith(".dic")):
        return exact_grid("hunspell", _hunspell_rows(lines[1:], affixes, result), False)
    start = next((at for at, text in enumerate([first, *top], 1) if text.startswith("```")), 0)  # from a chat
    if not _JSON.match("".join(filterfalse(_COMMENT.match, [first, *top][start:]))):
        return None
    fences = accumulate(text.startswith("```") for _, text in lines)
    outside = {line for line, count in zip(lines, fences, strict=True) if start and count % 2 == 0}
    for number, _ in (line for line in outside if not _COMMENT.match(line[1])):
        result.skip(number, say("skip.prose"))
    return _json_grid([line for line in lines if not (line in outside or _COMMENT.match(line[1]))])


def exact_grid(name: str, rows: Rows, headed: bool) -> Grid:
    rest = (row for row in rows if row.filled)
    return Grid(name, [*islice(rest, SAMPLE)], rest, headed=headed, exact=True)


def tabbed(cells: list[str]) -> str:
    """A row as it would be pasted from a spreadsheet."""
    texts = (" ".join(cell.split()) for cell in cells)
    return "\t".join('"' + text.replace('"', '""') + '"' if '"' in text else text for text in texts)


def _anki_rows(lines: Lines, result: Result) -> Rows:
    found = list(takewhile(bool, (_ANKI_SETTING.match(text) for _, text in lines)))
    settings = {each[1]: each[2].strip(" ").lower() for each in found if each}
    named = settings.get("separator", "tab")
    mark = named if named in _ANKI_SEPARATORS.values() else _ANKI_SEPARATORS.get(named.strip(), "\t")
    bookkeeping = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    plain = partial(re.sub, r"\[sound:[^\[\]]*\]", "") if settings.get("html") == "false" else without_markup
    result.note("note.anki")
    for line, note in lines[len(found) :]:
        cells = delimited(mark, note)
        fields = [cell for column, cell in enumerate(cells, 1) if str(column) not in bookkeeping] or [""]
        text, gaps = fields[0][:LONGEST_CELL], []
        while cloze := _INNERMOST_CLOZE.search(text):
            gaps.append(cloze[1].partition("::")[0])  # a hint may follow
            text = text[: cloze.start()] + gaps[-1] + text[cloze.end() :]
        if gaps and gaps[0].startswith("image-occlusion:"):
            result.skip(line, say("skip.occlusion"))
        else:  # a board blanks its word in the clue, which makes a cloze again
            yield Row(line, [*map(plain, [gaps[0], text] if gaps else fields)])


def _hunspell_rows(lines: Lines, affixes: str, result: Result) -> Rows:
    result.note("note.hunspell" if affixes else "note.noAffixes")
    settings = re.findall(r"^(\w+)[ \t]+(\S+)", affixes, re.MULTILINE)
    no_word = {value for key, value in settings if key in _NO_WORD_FLAGS}
    aliases = {str(n): flags for n, flags in enumerate(value for key, value in settings if key == "AF")}
    flag = re.compile({"long": "..", "num": r"\d+"}.get(dict(settings).get("FLAG", ""), "."))
    for number, line in lines:
        stem, flags, *_ = [*_END_OF_STEM.split(line, 1), ""]
        if line[0] in "\t #/":
            result.skip(number, say("skip.comment"))
        elif flags and not no_word.isdisjoint(flag.findall(aliases.get(flags) or flags)):
            result.skip(number, say("skip.affix"))
        else:
            yield Row(number, [stem.replace("\\/", "/")])


def markdown_tables(lines: Lines, result: Result) -> Lines:
    """Its headings, and the rows of all its tables with their columns in the order of the first."""
    kept, names, order = Lines(), list[str](), list[int]()
    has_table = any(_RULE.fullmatch(text) for _, text in lines[1:SAMPLE])
    for (line, text), (_, below) in pairwise([*lines, (0, "")] if has_table else ()):
        if not text.strip("|:- "):
            continue
        pieces = re.split(r"(?<!\\)\|", text.strip().removeprefix("|").removesuffix("|"))
        cells = [without_markup(cell.replace("\\|", "|")).strip() for cell in pieces]
        if _RULE.fullmatch(below):
            names = names or cells
            order = [cells.index(name) if name in cells else at for at, name in enumerate(names)]
        if _RULE.fullmatch(below) and names is not cells:
            result.skip(line, say("skip.headerAgain"))
        elif names and "|" in text:
            kept.append((line, tabbed([*map(Row(line, cells).at, order)])))
        elif text.startswith(("#", "**")) or is_numbered(text):
            kept.append((line, text))
        else:
            result.skip(line, say("skip.outside"))
    return kept


def _json_grid(lines: Lines) -> Grid:
    """An item counts as a line."""
    text = "\n".join(text for _, text in lines)
    try:
        items = list(_json_items(json.loads(text, parse_int=str, parse_float=str)))
    except (ValueError, RecursionError) as error:
        raise Unreadable(say("unreadable.json", line=lines[getattr(error, "lineno", 1) - 1][0])) from None
    keys = (key for item, _ in items[:SAMPLE] if isinstance(item, dict) for key in item)
    names = list(dict.fromkeys(keys))[:WIDEST]
    rows = [Row(0, names)]
    for number, (item, unit) in enumerate(items, 1):
        found = [*map(item.get, names)] if isinstance(item, dict) else item
        values = found if isinstance(found, list) else [found]
        firsts = (value[0] if isinstance(value, list) and value else value for value in values)  # of hints
        rows.append(Row(number, [value if isinstance(value, str) else "" for value in firsts], unit))
    return exact_grid("json", rows, bool(rows[0].filled))


def _json_items(node: object, unit: str = "", in_list: bool = False) -> Iterator[tuple[object, str]]:
    """An object is a word's fields, or words with their clues, or holds such things under a unit's name."""
    fields = node if isinstance(node, dict) else {}
    inner = {key: value for key, value in fields.items() if isinstance(value, list | dict)}
    inner = {key: value for key, value in inner.items() if isinstance(value, list)} or inner  # no "meta"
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
