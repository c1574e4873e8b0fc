"""A list's language: as stated, as its file or its column is named, or as its script suggests."""

import re
import unicodedata
from collections import Counter

from wordhall.words.reading.headers import language_name
from wordhall.words.reading.remarks import Remarks, quote
from wordhall.words.reading.results import Unreadable

_ISO_639_1 = """
    aa ab af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el
    en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is
    it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr
    ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg
    si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa
    wo xh yi yo za zh zu
"""
_CODES = frozenset(_ISO_639_1.split())
_TAG = re.compile(r"([a-z]{2})(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2}")
_BY_SCRIPT = {"CYRILLIC": "ru", "GREEK": "el", "HEBREW": "he", "ARABIC": "ar"}
# The letters that give a language away, and its other ones beyond ASCII. Of equal fits the earlier wins.
_BY_LETTERS = {
    "es": ("ñ¿¡", "áéíóúü"),
    "de": ("ßäöü", "é"),
    "pl": ("ąęłśźżń", "ćó"),
    "cs": ("řůě", "áčďéíňóšťúýž"),
    "tr": ("ğşı", "çöüâîû"),
    "sv": ("å", "äöé"),
    "da": ("æø", "åé"),
    "pt": ("ãõ", "áàâçéêíóôú"),
}
LOAN_WORDS = 0.05  # the share of an English list that may have accents


def stated_language(tag: str | None, file_name: str) -> str | None:
    if tag:
        if code := _code_of(tag):
            return code
        raise Unreadable(f"{quote(tag)} is not a language code; use one of two letters, such as es or de.")
    parts = file_name.split(".")
    if parts[-1].lower() != "dic":  # only hunspell's files are named by their language alone: es_MX.dic
        del parts[0]
    return next(filter(None, map(_code_of, reversed(parts))), None)


def likeliest_language(words: list[str], named: str | None, remarks: Remarks) -> str:
    """For a list that states none. `named` is the language in the header above the words."""
    by_script = _by_script(words)
    if named and (named != "en" or by_script == "en"):
        remarks.note(f"No language was given, so going by its header the list is in {language_name(named)}.")
        return named
    if by_script != "en":
        name = language_name(by_script)
        remarks.note(f"No language was given, so going by its letters the list is in {name}.")
    elif hinted := _by_letters(words):
        remarks.note(
            f"No language was given, so the list counts as English, but its letters suggest "
            f"{language_name(hinted)}; if so, set its language to that ({hinted})."
        )
    return by_script


def _by_letters(words: list[str]) -> str | None:
    marks = ({c for c in word.lower() if c > "z" and (c.isalpha() or c in "¿¡")} for word in words)
    foreign = [each for each in marks if each]
    fits = {
        code: sum(each <= set(telling + others) for each in foreign)
        for code, (telling, others) in _BY_LETTERS.items()
        if any(not each.isdisjoint(telling) for each in foreign)
    }
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] >= max(LOAN_WORDS * len(words), 0.7 * len(foreign)) else None


def _by_script(words: list[str]) -> str:
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in letters)
    script = max(scripts, key=scripts.__getitem__, default="")
    language = _BY_SCRIPT.get(script, "en")
    if language == "ru" and not set(letters).isdisjoint("іїєґ"):
        return "uk"
    return language


def _code_of(tag: str) -> str | None:
    found = _TAG.fullmatch(tag.strip().lower())
    return found[1] if found and found[1] in _CODES else None
