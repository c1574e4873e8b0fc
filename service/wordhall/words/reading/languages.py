"""A list's language: as stated, as its file or its column is named, or as its words suggest."""

import re

from wordhall.sentences import say
from wordhall.words.languages import language_by_script, language_by_spelling
from wordhall.words.reading.headers import LANGUAGES, language_of
from wordhall.words.reading.results import Remarks, Unreadable, excerpt

_TAG = re.compile(r"([a-z]{2})(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2}")


def stated_language(tag: str | None) -> str | None:
    if tag and not _code_of(tag):
        raise Unreadable(say("unreadable.language", text=excerpt(tag)))
    return _code_of(tag or "")


def language_in_name(file_name: str) -> str | None:
    parts = file_name.split(".")
    if parts[-1].lower() != "dic":  # only hunspell's files are named by their language alone: es_MX.dic
        del parts[0]
    return next(filter(None, map(_code_of, reversed(parts))), None)


def likeliest_language(words: list[str], column_name: str, usual: str, remarks: Remarks) -> str:
    by_script, named = language_by_script(words), language_of(column_name)
    if named and (named != "en" or not by_script):
        language, sign = named, "note.languageByHeader"
    elif (language := by_script or language_by_spelling(words) or usual) not in ("en", usual):
        sign = "note.languageByLetters"
    else:
        return language
    remarks.note(say(sign, code=language))
    return language


def _code_of(tag: str) -> str | None:
    found = _TAG.fullmatch(tag.strip().lower())
    return found[1] if found and found[1] in LANGUAGES else None
