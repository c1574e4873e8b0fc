"""The language that some words seem to be in."""

import unicodedata
from collections import Counter

from wordhall.words.articles import split_article

_BY_SCRIPT = {"CYRILLIC": "ru", "GREEK": "el", "HEBREW": "he", "ARABIC": "ar", "THAI": "th", "HANGUL": "ko"}
_BY_SCRIPT |= {"DEVANAGARI": "hi", "HIRAGANA": "ja", "KATAKANA": "ja"}
_SAME_SCRIPT = {"ru": ("uk", "іїєґ"), "ar": ("fa", "پچژگکی")}
# The letters that give a language away, and its other ones beyond ASCII. Of equal fits the earlier wins.
_BY_LETTERS = {
    "en": ("", ""),
    "es": ("ñ¿¡áíóú", "éü"),
    "fr": ("èêçœàùâîôû", "éëï"),
    "de": ("ßäöü", "é"),
    "it": ("ìò", "àèéù"),
    "pl": ("ąęłśźżń", "ćó"),
    "cs": ("řůě", "áčďéíňóšťúýž"),
    "tr": ("ğşı", "çöüâîû"),
    "sv": ("å", "äöé"),
    "da": ("æø", "åé"),
    "pt": ("ãõ", "áàâçéêíóôú"),
    "nl": ("ĳ", "éëï"),
}
LOAN_WORDS = 0.05  # the share of an English list that may have accents


def language_by_spelling(words: list[str]) -> str | None:
    """A telling letter counts for a word, another accent for less, and articles if most words have one."""
    marks = ({c for c in word.lower() if c > "z" and (c.isalpha() or c in "¿¡")} for word in words)
    foreign, scores = [each for each in marks if each], {}
    for code, (telling, others) in _BY_LETTERS.items():
        fits = [each for each in foreign if each <= set(telling + others)]
        if code == "en" or len(fits) >= 0.7 * len(foreign):
            weak = 0.4 if code == "fr" else 0.3  # é alone is likeliest French
            articles = sum(bool(split_article(word, code)[0]) for word in words)
            scores[code] = sum(weak if each.isdisjoint(telling) else 1 for each in fits) + articles * (
                articles > len(words) / 2
            )
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= max(0.5, LOAN_WORDS * len(words)) else None


def language_by_script(words: list[str]) -> str | None:
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in letters)
    language = _BY_SCRIPT.get(max(scripts, key=scripts.__getitem__, default=""))
    other, telling = _SAME_SCRIPT.get(language or "", (None, ""))
    return language if set(letters).isdisjoint(telling) else other
