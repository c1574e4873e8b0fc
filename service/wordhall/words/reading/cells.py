"""The text of one cell, freed of what came along with it. Every pattern here runs in linear time."""

import html
import re
import unicodedata

import regex

DAMAGED = "\ufffd"

# Word pastes its own bullets as private characters.
_BULLET = r"[•◦▪▫■□●○‣⁃·➢➤►✓✔☐\uf000-\uf0ff]\s*|[-–—*+]\s+(?:\[[ x]\]\s)?|§\t"
_NUMBER = r"\d{1,5}(?:[.)]\)?(?!\d)|\s[-–]\s|:\s)|\((?:\d+|\w|[ivx]+)\)\s|[A-Za-z]\)|(?:[a-z]|[ivx]{2,5})\.\s"
_TABBED = r"(?:\d{1,5}|[A-Za-z]|[ivxIVX]{2,5})[.)]\t|\d{1,5}\t"
# A bullet, or a number before a tab, is never part of a word. The 1. of "1. FC Köln" may be.
SURE_MARKER = re.compile(rf"\s*(?:{_BULLET}|{_TABBED})")
MARKER = re.compile(rf"\s*(?:{_BULLET}|{_NUMBER}|{_TABBED})\s*")

# Joiners and variation selectors stay: Persian, Indic scripts and emoji are spelled with them.
_UNSEEN = regex.compile(
    r"\x1b\[[0-9;]*m|[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]--[\s\u200c\u200d\ufe0f]]", regex.V1
)
_PILED_ACCENTS = regex.compile(r"\p{M}{31,}")  # NFC sorts such a run in quadratic time
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(ord("ﬀ"), ord("ﬆ") + 1)}

_SIGN_OF_MARKUP = re.compile(
    r"[^>\s]</[a-z]+>|\w<br ?/?>|&(?:nbsp|amp|quot);|\[sound:|\*\*\w[^*]*\*\*|\w\]\(|^`\w"
)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"<style\b[^<>]*>[^<]*|</?[a-z][^<>]*>|\[sound:[^\[\]]*\]|\*\*", re.IGNORECASE)
_MARKDOWN = re.compile(
    r"\[([^\[\]]*)\]\([^()]*\)|(?<!\w)([*_`])([^\W_][^*_`]*)\2(?!\w)"
)  # a link, or emphasis
LONGEST_MARKUP = 4000  # far more than a clue may hold, and too few digits for &#999…; to overflow int()

_FORMULA = re.compile(r"'*[-+=@]")


def tidy(text: str) -> str:
    """NFC with single spaces and nothing invisible. Tidy text stays as it is."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    letters = _PILED_ACCENTS.sub(DAMAGED, visible(text)).translate(_LIGATURES)
    tidier = unicodedata.normalize("NFC", " ".join(letters.split()))
    return text if tidier == text else tidy(tidier)


def visible(text: str) -> str:
    """Without control characters, colour codes, direction marks and the like. White space stays."""
    return _UNSEEN.sub("", text)


def without(marker: re.Pattern[str], text: str) -> str:
    found = marker.match(text)
    return text[found.end() :] if found else text


def has_markup(text: str) -> bool:
    return bool(_SIGN_OF_MARKUP.search(text))


def without_markup(text: str) -> str:
    """Without HTML, Markdown and Anki's sounds."""
    return html.unescape(_MARKDOWN.sub(r"\1\3", _MARKUP.sub("", _BREAK.sub(" ", text))[:LONGEST_MARKUP]))


def guard(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
