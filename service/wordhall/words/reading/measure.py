"""The one measure: how little a result looks like a list of words. 0 is a plain word, and 1 is no word."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean

from wordhall.words.clues import is_minor_word
from wordhall.words.languages import looks_english
from wordhall.words.reading.names import is_numbered
from wordhall.words.reading.shapes import share

ODD = 0.8  # a word that costs so much is pointed out
REPEATED = 0.5  # for an entry that came before
OTHER_SCRIPT = r"[^\W\d_\0-\u036f\u1e00-\u1eff]"

_TWO_SCRIPTS = rf"[a-zé]\s?{OTHER_SCRIPT}|{OTHER_SCRIPT}\s[a-z]"
_SIGNS = {
    r"[|\t]|;\S|(?<!\d),\S|,\d+,|\s(?:--?|[–—])\s|[–—]\s|—|->|→": 1.4,
    r"=|://|\w@\w|[,;،؛、，；].*[,;،؛、，；]|^[\W\d]*$|^[:;,]": 1.0,
    rf"[;؛；、，：]|\s{{3}}|[._]{{4}} ?\w|^[^(]*\)|\([^)]*$|{_TWO_SCRIPTS}": 0.8,
    r"[,،]|:\s|\w- |\s-\w": 0.6,
}
_FORMS = re.compile(" / |, [-–¨]")  # other answers and endings make a word no longer
_FEATURES: tuple[Callable[[str], object], ...] = (
    lambda text: " " in text,
    lambda text: len(text.split()) > 3,
    lambda text: text[0].isupper(),
    lambda text: any(map(str.isalpha, text)),
    re.compile(OTHER_SCRIPT).search,
)


def oddness(word: str) -> float:
    if word.isascii() and word.isalpha():
        return 0
    signs = next((cost for sign, cost in _SIGNS.items() if re.search(sign, word)), 0)
    length = len(word.partition(" / ")[0].split())
    if length > 3 and is_phrase(word):  # a saying may have a comma
        return max(min(0.04 * (length - 3), 0.3), signs / 2 if signs <= 1 and ": " not in word else signs)
    return max(signs, min(0.15 * (length - 2), 1), is_numbered(word))


def is_phrase(text: str) -> bool:
    """Unlike words in a row, a phrase has some small ones among them, or ends as a sentence does."""
    minor = share(lambda word: is_minor_word(word) or len(word) < 3, text.lower().split())
    return 0.19 < minor < 0.75 or bool(re.search(r"[.!?]\W{0,3}$", text))


def are_turned(words: Sequence[str], clues: Sequence[str]) -> bool:
    """Whether the words are so much the longer that they must be the clues."""
    sizes = ([len(_FORMS.split(text)[0].split()) for text in each] or [0] for each in (words, clues))
    return fmean(next(sizes)) >= max(3.5, 2.5 * fmean(next(sizes)))


def differ(columns: Sequence[Sequence[str]]) -> bool:
    """Whether columns hold different kinds of text, as words and their clues do."""
    return any(_differ_in(feature, columns) for feature in _FEATURES) or differ_in_language(columns)


def differ_in_language(columns: Sequence[Sequence[str]]) -> bool:
    return min(map(len, columns)) > 2 and _differ_in(looks_english, columns)


def _differ_in(feature: Callable[[str], object], columns: Sequence[Sequence[str]]) -> bool:
    shares = [share(feature, each) for each in columns]
    return max(shares) - min(shares) >= 0.65
