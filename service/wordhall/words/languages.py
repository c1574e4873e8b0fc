"""The language that some words seem to be in."""

import math
import re
import unicodedata
from collections import Counter
from functools import cache

from babel import Locale

from wordhall.words.articles import split_article
from wordhall.words.catalog import PHRASES, builtin_lists
from wordhall.words.clues import is_minor_word

LANGUAGES = frozenset(code for code in map(str, Locale("en").languages) if len(code) == 2)
_TAG = re.compile(r"([a-z]{2})(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2}")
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
    "ro": ("ășțţ", "âîş"),
    "hu": ("őű", "áéíóöúü"),
}
LOAN_WORDS = 0.05  # the share of an English list that may have accents
SURELY, PERHAPS = 0.3, 0.08  # how much likelier than in English a run of letters is, as a logarithm
UNUSUAL, STRANGE = 0.15, 1 / 3  # the share of a list's runs of letters that the built-in lists lack

_WORD = re.compile(r"[^\W\d_]+")
_ENDING = re.compile(r"(?:e?s|e?d|ing|ly|er)$")


def code_of(tag: str) -> str | None:
    found = _TAG.fullmatch(tag.strip().lower())
    return found[1] if found and found[1] in LANGUAGES else None


def language_in_name(file_name: str) -> str:
    parts = file_name.split(".")
    if parts[-1].lower() != "dic":  # only hunspell's files are named by their language alone: es_MX.dic
        del parts[0]
    return next(filter(None, map(code_of, reversed(parts))), "")


def likeliest_language(words: list[str], named: str | None, usual: str) -> tuple[str, bool]:
    """And whether that is sure. `named` is by their column's name, and `usual` is for when nothing tells."""
    found, is_sure = nearest_language(words, named, usual)
    return found if found in ("en", named, usual) else _by_chardet(words, found), is_sure


def nearest_language(words: list[str], named: str | None, usual: str) -> tuple[str, bool]:
    """The same without chardet, which is too slow to load on the event loop."""
    by_script = language_by_script(words)
    if found := (named if named != "en" or not by_script else None) or by_script or _by_spelling(words):
        return found, True
    found, is_sure = _by_syllables(words)
    return (found, is_sure) if found and (is_sure or usual == "en") else (usual, True)


def _by_spelling(words: list[str]) -> str | None:
    """A telling letter counts for a word, another accent for less, and articles if most words have one."""
    marks = ({c for c in word.lower() if c > "z" and (c.isalpha() or c in "¿¡")} for word in words)
    foreign, scores = [each for each in marks if each], {}
    endings = "".join(word[-1] for word in words)
    like_italian = len(re.findall("[aeioà-ù]", endings)) > 0.9 * len(words) > 1.5 * endings.count("e")
    for code, (telling, others) in _BY_LETTERS.items():
        fits = [each for each in foreign if each <= set(telling + others)]
        if code == "en" or (len(fits) >= 0.7 * len(foreign) and (code != "it" or like_italian)):
            weak = {"fr": 0.4, "it": 1.1}.get(code, 0.3)  # é alone is likeliest French, unless it is Italian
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


def _by_syllables(words: list[str]) -> tuple[str | None, bool]:
    """For words with no accents, by their likeness to the built-in lists; and whether that is sure."""
    parts = _WORD.findall(" ".join(words).lower())
    english = sum(map(looks_english, words)) / len(words)
    if len(parts) < 4 or english > 0.25:
        return ("en", True) if len(parts) >= 4 and english > 0.6 else (None, False)
    runs = [run for part in parts for run in _runs_in(part)]
    fits = {
        code: sum(math.log(model.get(run, 0) + 1e-4) for run in runs) for code, model in _models().items()
    }
    best = max(fits, key=fits.__getitem__)
    lead = (fits[best] - fits["en"]) / len(runs)
    may_be_names = sum(word[0].isupper() for word in words) > len(words) / 2
    is_likely = lead >= PERHAPS and english <= 0.1 and len(set(parts)) > 4 and not may_be_names
    return (best, lead >= SURELY) if lead >= SURELY or is_likely else (None, False)


def _by_chardet(words: list[str], nearest: str) -> str:
    """It knows many languages, but takes short Spanish or German lists for others, so it comes second."""
    text, model = " ".join(words).lower(), _models().get(nearest)
    runs = [run for part in _WORD.findall(text) for run in _runs_in(part)]
    if not (model and runs) or (unseen := sum(run not in model for run in runs) / len(runs)) < UNUSUAL:
        return nearest
    from chardet import detect  # large, and most lists never need it

    other = detect(text.encode())["language"] or ""
    is_kin = (nearest, other) in (("de", "nl"), ("es", "pt"))  # too alike to look strange
    return other if other in LANGUAGES and (is_kin or unseen > STRANGE) else nearest


def looks_english(text: str) -> bool:
    parts, known = _WORD.findall(text.lower()), _vocabularies()["en"]
    main = [part for part in parts if not is_minor_word(part)] or parts
    return sum(part in known or _ENDING.sub("", part) in known for part in main) > len(main) / 2


@cache
def _vocabularies() -> dict[str, set[str]]:
    words: dict[str, set[str]] = {}
    for each in builtin_lists():
        if not each.id.startswith(("countries", "us-states", "things", *PHRASES)):
            words.setdefault(each.alphabet.language, set()).update(_WORD.findall(" ".join(each.identities)))
    return words


@cache
def _models() -> dict[str, dict[str, float]]:
    """How common each run of two or three letters is."""
    models = {}
    for code, words in _vocabularies().items():
        counts = Counter(run for word in words for run in _runs_in(word))
        total = counts.total()
        models[code] = {run: count / total for run, count in counts.items()}
    return models


def _runs_in(word: str) -> list[str]:
    return [f" {word} "[at : at + size] for size in (2, 3) for at in range(len(word) + 3 - size)]
