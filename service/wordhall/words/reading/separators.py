"""The ways in which lines of text can be cut into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from statistics import fmean

from wordhall.words.reading.cleaning import MARKER, SURE_MARKER
from wordhall.words.reading.headings import is_marked, is_numbered
from wordhall.words.reading.measure import OTHER_SCRIPT, differ_in_language, is_phrase
from wordhall.words.reading.results import Result
from wordhall.words.reading.shapes import COMMAS, SAMPLE, Grid, Row
from wordhall.words.reading.worksheets import Lines, tidied_up, with_labels_above

LONGEST_RECORD = 30  # lines; it bounds what a stray quote can swallow, and the work of finding that out

_DASH = r"(?<!,)\s(?:--?|[–—]|->|=>|→)\s|[–—]\s|—|→|(?<=[^\s,])- (?=[^\s=:–—-])|(?<=\w) -(?=\w+ \w)"
_SIGNS = {
    "dash": (" - ", _DASH),
    "equals": (" = ", "="),
    "colon": (": ", r":\s|："),
    "gap": ("   ", r"(?<=\S)(?: {3,}|\u3000+)(?=\S)"),
    "script": (" ", rf"(?<=[a-zé.]) ?(?={OTHER_SCRIPT})|(?<={OTHER_SCRIPT}) (?=[a-zA-Z])"),
}
_WEAK_SIGNS = {"space": " ", "hyphen": "-", "slash": "/"}
SEPARATORS = ("tab", "bar", "semicolon", "comma", *_SIGNS, *_WEAK_SIGNS, "spaces", "cards", "labels")
_ANY_SIGN = re.compile(rf"\t|{_DASH}|=|:\s")  # people seldom keep to one
_QUOTED = re.compile(r'"[^"]*"|(?<=[,;\t])"[^"]*$|\([^()]*\)')


def grids_of(texts: list[str], result: Result) -> list[Grid]:
    lines = tidied_up(texts, result)
    sample = list(islice(filter(str.strip, lines.texts), SAMPLE))
    grids = [Grid("tab", partial(delimited, lines, "\t"))]
    bare = (text.strip()[:5000] for text in sample if not text.startswith("# "))
    bare = (text for text in bare if not (is_marked(text) or is_numbered(text)))
    if not (texts := [_QUOTED.sub("q", MARKER.sub("", text)) for text in bare]):
        return grids
    grids += _cut_by_signs(lines, texts)
    if len(sample) == 1 and (cards := [Row(1, card) for card in _cards_on(sample[0])]):
        grids.append(Grid("cards", lambda _: cards, strain=-0.2))
    labelled = [text.count(",") for text in texts if re.fullmatch(r"\w[^:,]{0,40}: .+, .+", text)]
    if min(labelled, default=0) > 1 and texts[0][0].isupper():  # Fruit: apple, pear, plum
        rows = partial(delimited, with_labels_above(lines, bool), ",", typed=True)
        grids.append(Grid("labels", rows, ",", -0.2 * (labelled[0] > 2), typed=True))
    return grids if any(each.strain < 0.6 for each in grids[1:]) else [*grids, *_cut_by_spaces(lines, texts)]


def _cut_by_signs(lines: Lines, texts: list[str]) -> Iterator[Grid]:
    """A sign is likelier the more cells it parts, and the fewer lines have a surer sign."""
    found = [(2 + 2 * (name in ("gap", "script")), name, *sign) for name, sign in _SIGNS.items()]
    for mark in f"|;{COMMAS.replace(';', '')}":
        after = "".join(text.partition(mark)[2][:1] for text in texts)
        typed = mark != "|" and (mark > "~" or after.count(" ") > len(after) / 2)
        name = "bar" if mark == "|" else "semicolon" if mark in ";؛；" else "comma"
        found.append((3 if typed else 1, name, mark, re.escape(mark)))
    surer = fmean("\t" in text for text in texts)
    for rank, name, mark, sign in sorted(found, key=lambda each: each[0]):
        if not any(counts := [len(re.findall(sign, text)) for text in texts]):
            continue
        share = parted = fmean(map(bool, counts))
        if name in _SIGNS:
            everywhere = fmean(count > 1 for count in counts) > 0.5 and name in ("dash", "gap")
            rows = partial(_cut, lines, re.compile(sign), everywhere)
            parted = (share + fmean(bool(re.search(sign, it) or _ANY_SIGN.search(it)) for it in texts)) / 2
        else:
            rows = partial(delimited, lines, mark, typed=rank > 1)
            parted = share if max(counts) < 2 else 1 - counts.count(0) / (sum(counts) + len(texts))
        yield Grid(name, rows, mark, 1.2 * (1 - parted) + 0.6 * surer, typed=rank > 1)
        surer = max(surer, share)


def _cut_by_spaces(lines: Lines, texts: list[str]) -> Iterator[Grid]:
    """Words hold spaces, hyphens and slashes too, so these separate only where the pieces say so."""
    for name, mark in _WEAK_SIGNS.items():
        words, _, clues = zip(*(text.partition(mark) for text in texts), strict=True)
        if all(clues) and len(set(words)) > 0.8 * len(words) and differ_in_language([words, clues]):
            yield Grid(name, partial(_cut, lines, re.compile(mark), False), mark, -0.01, typed=True)
    long = [text for text in texts if len(text.split()) > 2 and re.fullmatch(r"[\w\s'’*-]+", text)]
    if long and fmean(map(is_phrase, long)) <= 0.5:
        strain = 1.45 - 1.2 * len(" ".join(long).split()) / len(" ".join(texts).split())
        yield Grid("spaces", partial(_cut, lines, re.compile(r"\s+"), True), " ", strain, typed=True)


def delimited(lines: Lines, separator: str, result: Result, *, typed: bool = False) -> Iterator[Row]:
    """Rows as CSV has them. Where it was `typed`, a comma in brackets or before an ending parts nothing."""
    (texts, numbers), index = lines, 0
    parting = re.compile(rf"{re.escape(separator)}(?![^()]{{0,60}}\)| ?[-–¨][-\w]{{0,4}}(?:$|,| -))")
    while index < len(texts):
        text, span = texts[index], 1
        cells = parting.split(text) if typed else text.split(separator)
        if '"' in text:
            cells, span = _quoted_record(texts[index : index + LONGEST_RECORD], separator)
        if separator == "\t" and (marker := SURE_MARKER.match(text)) and not marker[0].strip().isdecimal():
            tabs = marker[0].count("\t")  # the tab after a bullet or a `1.` parts no cells
            cells = [*[""] * tabs, "\t".join(cells[: tabs + 1]), *cells[tabs + 1 :]]
        if text.strip(",; \t") and any(map(str.strip, cells)):
            yield Row(numbers[index], cells)
        index += span


def _quoted_record(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The first record and how many lines it takes. Quotes that aren't CSV's are part of the text."""
    unpadded = (re.sub(rf'" {{1,9}}(?={re.escape(separator)}|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return lines[0].split(separator), 1


def _cut(lines: Lines, sign: re.Pattern[str], everywhere: bool, result: Result) -> Iterator[Row]:
    for number, text in zip(lines.numbers, map(str.strip, lines.texts), strict=True):
        start = found.end() if (found := MARKER.match(text)) else 1
        parting = sign if sign.search(text, start) else _ANY_SIGN
        first, *others = parting.split(text[start - 1 :], not everywhere)
        if text:
            yield Row(number, [text] if is_numbered(text) else [text[: start - 1] + first, *others])


def _cards_on(line: str) -> list[list[str]]:
    """Quizlet can export all its cards on one line: `perro,dog; hound;gato,cat`."""
    separator = "\t" if "\t" in line else " - " if " - " in line.partition(",")[0] else ","
    between = r";(?! )" if re.search(r";\S", line) else ";"
    cards = [card for card in re.split(rf"{between}(?=[^;]*?{separator})", line) if card.strip(",;- \t")]
    is_cards = len(cards) > 1 and separator in cards[0]
    return [card.rstrip("; ").split(separator, 1) for card in cards] if is_cards else []
