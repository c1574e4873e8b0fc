"""A list's language: as stated, as its file is named, or as its script suggests."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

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
_NAMES = {"ru": "Russian", "uk": "Ukrainian", "el": "Greek", "he": "Hebrew", "ar": "Arabic"}


def stated_language(tag: str | None, file_name: str) -> str | None:
    if tag:
        if code := _code_of(tag):
            return code
        raise Unreadable(f"{quote(tag)} is not a language code; use one of two letters, such as es or de.")
    parts = file_name.split(".")
    if parts[-1].lower() != "dic":  # only hunspell's files are named by their language alone: es_MX.dic
        del parts[0]
    return next(filter(None, map(_code_of, reversed(parts))), None)


def language_by_script(words: Iterable[str], remarks: Remarks) -> str:
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in letters)
    script = max(scripts, key=scripts.__getitem__, default="")
    language = _BY_SCRIPT.get(script, "en")
    if language == "ru" and not set(letters).isdisjoint("іїєґ"):
        language = "uk"
    if language != "en":
        remarks.note(f"No language was given, so going by its letters the list is in {_NAMES[language]}.")
    return language


def _code_of(tag: str) -> str | None:
    found = _TAG.fullmatch(tag.strip().lower())
    return found[1] if found and found[1] in _CODES else None
