"""Items without the bullets, numbers, formatting and remarks that a document gave them."""

import html
import re
from itertools import chain, islice

from wordhall.words.reading.shapes import SAMPLE, Items, Result, share
from wordhall.words.remarks import remarks_moved
from wordhall.words.text import tidy

LONGEST_CELL = 4000  # far more than a clue may hold, and too few digits for &#999…; to overflow int()

# Word pastes its own bullets as private characters.
_BULLET = (
    r"[•‣⁃·■-➿\uf000-\uf0ff]\ufe0f?\s*+(?!$)|[\U0001f300-\U0001faff] (?=\w)|[-–—*+]\s+(?:\[[ x]\]\s)?|§\t"
)
_NUMBER = r"\d{1,5}(?: ?[.)][-)]?(?![\dºª])|\s[-–]\s|:\s)|\((?:\d+|\w|[ivx]+)\)\s|[A-Za-z]\)"
_NUMBER += r"|(?:[a-z]|[ivx]{2,5})\.\s"
_TABBED = r"(?:\d{1,5}|[A-Za-z]|[ivxIVX]{2,5})[.)]\t|\d{1,5}\t"
# A bullet, or a number before a tab, is never part of a word. The 1. of "1. FC Köln" may be.
SURE_MARKER = re.compile(rf"^\s*(?:{_BULLET}|{_TABBED})")
MARKER = re.compile(rf"^\s*(?:{_BULLET}|{_NUMBER}|{_TABBED})\s*")
_TRAILER = re.compile(
    r"(?<=[^\s*_.])\s{0,9}(?:\*{1,3}|[_.]{4}[_.\s]{0,200})$"
)  # stars, or a line to write on
_IS_MARKUP = re.compile(r"[^>\s]</[a-z]+>|\w<br ?/?>|&(?:nbsp|amp|quot);|\[sound:|\*\*\w|\w\]\(|^`\w")
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"<style\b[^<>]*>[^<]*|</?[a-z][^<>]*>|\[sound:[^\[\]]*\]|\*\*", re.IGNORECASE)
_LINK_OR_EMPHASIS = re.compile(r"\[([^\[\]]*)\]\([^()]*\)|(?<!\w)([*_`])([^\W_][^*_`]*)\2(?!\w)")


def cleaned(items: Items, is_exact: bool, result: Result) -> Items:
    for line, word, clue, unit in items if is_exact else _undecorated(items, result):
        is_plain = word.isalpha() or result.settings or len(word) > 1000 or re.search(" [-–—] ", word)
        if is_plain or (moved := remarks_moved(tidy(word), clue.strip()))[0] == tidy(word):
            yield line, word, clue, unit
        else:
            result.name("note.remarks", word)
            yield line, *moved, unit


def without_markup(text: str) -> str:
    """Without HTML, Markdown and Anki's sounds."""
    untagged = _MARKUP.sub("", _BREAK.sub(" ", text))[:LONGEST_CELL]
    return html.unescape(_LINK_OR_EMPHASIS.sub(r"\1\3", untagged))


def _undecorated(items: Items, result: Result) -> Items:
    sample = list(islice(items, SAMPLE))
    items, words = chain(sample, items), [word[:LONGEST_CELL] for _, word, _, _ in sample]
    if any(_IS_MARKUP.search(text) for item in sample for text in item[1:3]):
        result.note("note.markup")
        items = ((line, without_markup(word), without_markup(clue), unit) for line, word, clue, unit in items)
    marker = MARKER if share(MARKER.match, words) > 0.5 else SURE_MARKER
    if all(word.startswith(f"{number} ") for number, word in enumerate(words, 1)) and words[2:]:
        marker = re.compile(rf"{MARKER.pattern}|^\d+ ")
    if any(marker.match(word) or _TRAILER.search(word) for word in words):
        result.note("note.markers")
        items = ((at, _TRAILER.sub("", marker.sub("", word)), clue, unit) for at, word, clue, unit in items)
    return items
