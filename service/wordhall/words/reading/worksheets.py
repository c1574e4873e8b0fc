"""Text that was laid out for the eye, put back to a heading or some words on each line."""

import re
from itertools import groupby

from wordhall.words.reading.cleaning import SURE_MARKER
from wordhall.words.reading.names import is_numbered, reads_like_title, role_of, series_in
from wordhall.words.reading.shapes import SAMPLE, Lines, Result, share

_LETTER_BULLET = re.compile(r"^\s*[oØüv](?:\t| {2,9})(?=\S)")  # Word draws these in a symbol font
_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(\d{1,4})[.)]\s{0,8}(?=[^\s\d])")
_LABEL = re.compile(
    r"[-•*#\s]{0,6}([^:,;\t]{1,60}?)\*{0,2}(?:\s?:|：|\s[-–—]|(?<=\d)(?= [a-z]+, \w))\*{0,2}\s?(\S[^\t]*)"
)
_WORDS = re.compile(r"(?:(?:[^\s,،]+ )?[^\s,،]+[,،] ?)+(?:\S+ )?\S+")


def tidied_up(lines: Lines, result: Result) -> Lines:
    """The first lines decide, so that a long plain list is never gone through here."""
    top = [text[:1000] for _, text in lines[:SAMPLE]]
    letters = [found[0].strip() for text in top if (found := _LETTER_BULLET.match(text))]
    if letters and (len(set(letters)) < len(letters) or any(map(SURE_MARKER.match, top))):
        lines = [(at, _LETTER_BULLET.sub("•\t", text)) for at, text in lines]  # one `o` may be Spanish
    if any(_ITEM_NUMBER.findall(text)[1:] for text in top):
        blocks = groupby(lines, key=lambda line: bool(_ITEM_NUMBER.search(line[1])))
        lines = [line for _, block in blocks for line in _numbered_items([*block], result)]
    if len(lines) == 1:
        lines = [(lines[0][0], card) for card in _cards_on(lines[0][1])] or lines
    return _with_labels_above(lines, top)


def _with_labels_above(lines: Lines, top: list[str]) -> Lines:
    """`Week 5: because, friend` becomes a heading and its words. Above other words, it is all a heading."""
    series, are_labels = series_in([text.lstrip("-•* ") for text in top]), _begin_with_labels(top)

    def parts(text: str) -> list[str]:
        found = _LABEL.fullmatch(text := text.replace(":  ", ": ").strip())
        if not (found and re.search(r"[,;،、，]| [-–] |(?:\S+ ){3}", found[2])):
            return []
        is_title = (are_labels or reads_like_title(f"{found[1]} ")) and not found[1].islower()
        return [f"{found[1]}:", found[2]] if is_title or is_numbered(found[1], series) else []

    def ends_here(at: int) -> bool:
        below = "".join(top[at + 1 : at + 2]).strip()
        is_prose = below[:1].isupper() and (len(below.split()) > 2 or below[-1] == ",")
        return bool(not below or is_prose or is_numbered(below) or parts(below) or top[at].endswith(","))

    if share(ends_here, [at for at, text in enumerate(top) if parts(text)]) < 0.5:
        return lines
    comma = "," if are_labels or share(lambda text: " " not in text, top) > 1 / 3 else "\n"  # part the words
    split = ((at, text, comma.join(parts(text)).split(comma)) for at, text in lines)
    return [(at, each.strip() if pieces[1:] else text) for at, text, pieces in split for each in pieces]


def _begin_with_labels(top: list[str]) -> bool:
    """`Nouns: oak, elm` is no word with its clue if nearly every line is so, and the labels are of a kind."""
    lines = [_LABEL.fullmatch(text.strip()) for text in top if not is_numbered(text)]
    labels = [found[1] for found in lines if found and _WORDS.fullmatch(found[2])]
    name_units = share(lambda label: " " in label and "unit" in map(role_of, label.split()), labels) > 0.6
    are_alike = name_units or len({*labels}) <= len(labels) / 2
    return len(labels) > 0.7 * len(lines) and (are_alike or any(map(reads_like_title, labels)))


def _numbered_items(block: Lines, result: Result) -> Lines:
    """Numbers that count items leave none out and never repeat, unlike those of a clue's senses."""
    items = list[tuple[int, int, str]]()
    for line, text in block:
        before, *pieces = _ITEM_NUMBER.split(text)
        items += [(0, line, before)] if before.strip() else []
        for place, item in zip(pieces[::2], pieces[1::2], strict=True):
            items.append((int(place), line, f"{place}. {item.strip().rstrip(',;')}"))
    places = sorted(place for place, _, _ in items if place)
    if len(places) <= len(block) or places != list(range(places[0], places[0] + len(places))):
        return block
    result.note("note.numbered")
    return [(line, text) for _, line, text in sorted(items)]


def _cards_on(line: str) -> list[str]:
    """Quizlet can export all its cards on one line: `perro,dog; hound;gato,cat`."""
    mark = "\t" if "\t" in line else " - " if " - " in line.partition(",")[0] else ","
    between = r";(?! )" if re.search(r";\S", line) else ";"
    cards = [card for card in re.split(rf"{between}(?=[^;]*?{mark})", line) if card.strip(",;- \t")]
    is_cards = cards[1:] and mark in cards[0]
    return [card.rstrip("; ").replace(mark, "\t", 1) for card in cards] if is_cards else []
