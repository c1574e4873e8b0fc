"""The ways in which lines of text can be cut into cells."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from wordhall.words.reading.cleaning import MARKER, SURE_MARKER
from wordhall.words.reading.measure import OTHER_SCRIPT, differ_in_language, is_phrase
from wordhall.words.reading.shapes import COMMAS, SAMPLE, Grid, Row, Rows, share

Cut = Callable[[str], list[str]]
Sign = tuple[str, Cut, str, float, bool]  # what a `Grid` needs

_DASH = r"(?<!,)\s(?:--?|[–—]|->|=>|→)\s|[–—]\s|—|→|(?<=[^\s,])- (?=[^\s=:–—-])|(?<=\w) -(?=\w+ \w)"
_SIGNS = {  # from the surest, after those that programs write
    "dash": _DASH,
    "equals": "=",
    "colon": r":\**\s|：",
    "gap": r"(?<=[^\s._…])(?:[ \xa0]{2,}|\u3000| ?[._…]{4,} ?)+",
    "script": rf"(?<=[a-zé.]) ?(?={OTHER_SCRIPT})|(?<={OTHER_SCRIPT}) (?=[a-zA-Z])",
}
_WEAK_SIGNS = {"space": " ", "hyphen": "-", "slash": "/"}
SEPARATORS = ("tab", "bar", "semicolon", "comma", *_SIGNS, *_WEAK_SIGNS, "spaces")
_USUAL_SIGN = re.compile(rf"\t|{_DASH}|=|:\s")  # people seldom keep to one
SURE_SIGNS = [*map(re.compile, ["\t", r"\|", *[*_SIGNS.values()][:-1], *COMMAS])]
ANY_SIGN = re.compile("|".join(sign.pattern for sign in SURE_SIGNS))
_NO_END = r"[^()]{0,60}\)| ?[-–¨][-\w]{0,4}(?:$|,| -)"
_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)')


def grids_of(body: Iterator[tuple[int, str, str]], headed: bool | None) -> Iterator[Grid]:
    def rows(lines: Iterable[tuple[int, str, str]], cut: Cut) -> Rows:
        return (row for line, text, unit in lines if (row := Row(line, cut(text), unit)).filled)

    top = list(islice(body, SAMPLE))
    texts = [_QUOTED.sub("()", MARKER.sub("", text.strip()[:5000])) for _, text, _ in top]
    found: list[Sign] = [("tab", partial(delimited, "\t"), "\t", 0, False), *_by_signs(texts)]
    found += _by_spaces(texts) if all(each[3] >= 0.6 for each in found[1:]) else ()
    for name, cut, mark, strain, typed in found:
        yield Grid(name, [*rows(top, cut)], rows(body, cut), mark, strain, typed, headed)


def _by_signs(texts: list[str]) -> Iterator[Sign]:
    """A sign is likelier the more cells it parts, and the fewer lines have a surer sign."""
    found = [(2 + 2 * (name in ("gap", "script")), name, " ", sign) for name, sign in _SIGNS.items()]
    for mark in f"|{COMMAS}":
        after = "".join(text.partition(mark)[2][:1] for text in texts)
        typed = mark != "|" and (mark > "~" or after.count(" ") > len(after) / 2)
        name = "bar" if mark == "|" else "semicolon" if mark in ";؛；" else "comma"
        found.append((3 if typed else 1, name, mark, re.escape(mark)))
    surer = share(lambda text: "\t" in text, texts)
    for rank, name, mark, sign in sorted(found, key=lambda each: each[0]):
        if not any(counts := [len(re.findall(sign, text)) for text in texts]):
            continue
        has_it = parted = share(bool, counts)
        if name in _SIGNS:
            everywhere = share(lambda count: count > 1, counts) > {"dash": 0.5, "gap": 0.3}.get(name, 1)
            cut = partial(_cut, re.compile(sign), everywhere)
            parted = (has_it + share(re.compile(f"{sign}|{_USUAL_SIGN.pattern}").search, texts)) / 2
        else:
            cut = partial(delimited, mark, typed=rank > 1)
            parted = has_it if max(counts) < 2 else 1 - counts.count(0) / (sum(counts) + len(texts))
        yield name, cut, mark, 1.2 * (1 - parted) + 0.6 * surer, rank > 1
        surer = max(surer, has_it)


def _by_spaces(texts: list[str]) -> Iterator[Sign]:
    """Words hold spaces, hyphens and slashes too, so these separate only where the pieces say so."""
    for name, mark in _WEAK_SIGNS.items():
        words, clues = ([text.partition(mark)[at] for text in texts] for at in (0, 2))
        has_clues = all(clue.strip()[:1].isalpha() for clue in clues)
        if has_clues and len(set(words)) > 0.8 * len(words) and differ_in_language([words, clues]):
            yield name, partial(_cut, re.compile(mark), False), mark, -0.01, True
    long = [text for text in texts if len(text.split()) > 2 and re.fullmatch(r"[\w '’*-]+", text)]
    if long and share(is_phrase, long) <= 0.5:
        strain = 1.45 - 1.2 * len(" ".join(long).split()) / len(" ".join(texts).split())
        yield "spaces", partial(_cut, re.compile(r"\s+"), True), " ", strain, True


def delimited(mark: str, text: str, typed: bool = False) -> list[str]:
    """As CSV has it. Where it was `typed`, a comma in brackets or before an ending parts nothing."""
    if '"' in text:
        with suppress(csv.Error):  # quotes that aren't CSV's are part of the text
            unpadded = re.sub(rf'" {{1,9}}(?=[{mark}]|$)', '"', text)
            return next(csv.reader([unpadded], delimiter=mark, skipinitialspace=True, strict=True))
    if mark == "\t" and (marker := SURE_MARKER.match(text)) and not marker[0].strip().isdecimal():
        first, *others = text[marker.end() :].split(mark)  # the tab after a bullet or a `1.` parts no cells
        return [*[""] * marker[0].count(mark), marker[0] + first, *others]
    return re.split(f"{mark}(?!{_NO_END})", text) if typed else text.split(mark)


def _cut(sign: re.Pattern[str], everywhere: bool, text: str) -> list[str]:
    start = found.end() if (found := MARKER.match(text := text.strip())) else 1
    parting = sign if sign.search(text, start) else _USUAL_SIGN
    first, *others = parting.split(text[start - 1 :], not everywhere)
    return [text[: start - 1] + first, *others]
