"""Text that was laid out for the eye, put back to a heading or some words on each line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordhall.sentences import say
from wordhall.words.reading.cleaning import SURE_MARKER
from wordhall.words.reading.headers import role_of
from wordhall.words.reading.headings import is_numbered, reads_like_title, series_in
from wordhall.words.reading.results import Result
from wordhall.words.reading.shapes import SAMPLE

_LETTER_BULLET = re.compile(r"^\s*[oØüv]\t(?=\S)")  # Word draws these in a symbol font
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))(.{1,100}\n)(?:-{3,}|={3,}) *$", re.MULTILINE)
_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(\d{1,4})[.)]\s{0,8}(?=[^\s\d])")
_LABEL = re.compile(
    r"[-•*#\s]{0,6}([^:,;\t]{1,60}?)\*{0,2}(?:\s?:|：|\s[-–—]|(?<=\d)(?= [a-z]+, \w))\*{0,2}\s?(\S[^\t]*)"
)


class Lines(NamedTuple):
    texts: Sequence[str]
    numbers: Sequence[int]


def tidied_up(texts: list[str], result: Result) -> Lines:
    """The first lines decide, so that a long plain list is never gone through here."""
    top = [text[:1000] for text in texts[: 2 * SAMPLE]]
    letters = [found[0].strip() for text in top if (found := _LETTER_BULLET.match(text))]
    if letters and (len(set(letters)) < len(letters) or any(map(SURE_MARKER.match, top))):
        texts = [_LETTER_BULLET.sub("•\t", text) for text in texts]  # a single `o` may be Spanish for "or"
    if _UNDERLINED.search("\n".join(top)):
        texts = _UNDERLINED.sub(r"## \1", "\n".join(texts)).split("\n")
    lines = Lines(texts, range(1, len(texts) + 1))
    if any(len(_ITEM_NUMBER.findall(text)) > 1 for text in top):
        lines = _lines_of(_numbered_items(lines, result))
    labels = [found[1] for text in top if (found := _LABEL.fullmatch(text.strip()))]
    series = series_in(labels)

    def is_label(text: str) -> bool:
        names_words = role_of(text.rpartition(" ")[2]) == "word" and not text.islower()
        return is_numbered(text, series) or reads_like_title(text) or names_words

    return with_labels_above(lines, is_label) if any(map(is_label, labels)) else lines


def with_labels_above(lines: Lines, is_label: Callable[[str], bool]) -> Lines:
    """`Week 5: because, friend` becomes a heading and its words. Above other words, it is all a heading."""
    filled = [(number, text.strip()) for text, number in zip(*lines, strict=True) if text.strip()]
    parted, one_a_line = list[tuple[int, str]](), sum(" " not in text for _, text in filled) > len(filled) / 3
    for (number, text), (_, below) in zip(filled, [*filled[1:], (0, "")], strict=True):
        found, after = _LABEL.fullmatch(text), _LABEL.fullmatch(below)
        ends_here = not below or is_numbered(below) or (after and is_label(after[1])) or text.endswith(",")
        ends_here = ends_here or (below[0].isupper() and len(below.split()) > 2 and not after)  # prose
        is_list = found and (re.search(r"[,;،、，]| - ", found[2]) or len(found[2].split()) > 3)
        if found and is_list and is_label(found[1]) and ends_here:
            words = found[2].split(",") if one_a_line else [found[2]]
            parted += [(number, f"{found[1]}:"), *((number, each.strip()) for each in words)]
        else:
            parted.append((number, text))
    return _lines_of(parted)


def _lines_of(pairs: Iterable[tuple[int, str]]) -> Lines:
    numbers, texts = zip(*pairs, strict=True)
    return Lines(texts, numbers)


def _numbered_items(lines: Lines, result: Result) -> Iterator[tuple[int, str]]:
    """Numbers that count items leave none out and never repeat, unlike those of a clue's senses."""
    pairs = zip(lines.numbers, lines.texts, strict=True)
    for _, group in groupby(pairs, key=lambda pair: bool(_ITEM_NUMBER.search(pair[1]))):
        block, items = list(group), list[tuple[int, int, str]]()
        for number, text in block:
            before, *pieces = _ITEM_NUMBER.split(text)
            items += [(0, number, before)] if before.strip() else []
            for place, item in zip(pieces[::2], pieces[1::2], strict=True):
                items.append((int(place), number, f"{place}. {item.strip().rstrip(',;')}"))
        places = sorted(place for place, _, _ in items if place)
        if len(places) > len(block) and places == list(range(places[0], places[0] + len(places))):
            result.note(say("note.numbered"))
            block = [(number, text) for _, number, text in sorted(items)]
        yield from block
