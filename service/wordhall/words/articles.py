"""The article that a vocabulary list puts before a noun."""

import re

ARTICLES = {
    "en": "the a an to",  # the "to" of a verb is written, and left out, just as an article is
    "es": "el la los las un una unos unas",
    "fr": "le la les l un une des du",
    "de": "der die das ein eine",
    "it": "il lo la i gli le l un uno una",
    "pt": "o a os as um uma",
    "ca": "el la els les l un una",
    "nl": "de het een",
    "sv": "en ett",
    "da": "en et",
    **dict.fromkeys(("no", "nb", "nn"), "en ei et ein eit"),
    "el": "ο η το οι τα",
    "hu": "a az egy",
}

_LEADING = {
    language: re.compile(rf"\s*((?:{any_of})(?:/(?:{any_of}))*)(?:\s+|['’]\s*)(?=\w)", re.IGNORECASE)
    for language, any_of in ((language, each.replace(" ", "|")) for language, each in ARTICLES.items())
} | {"ar": re.compile(r"\s*(ال)(?=\w{3})")}


def has_article(text: str) -> bool:
    """In any language."""
    return any(pattern.match(text) for pattern in _LEADING.values())


def split_article(text: str, language: str) -> tuple[frozenset[str], str]:
    """The articles, of which `el/la estudiante` has two, and the rest."""
    found = _LEADING[language].match(text) if language in _LEADING else None
    return (frozenset(found[1].lower().split("/")), text[found.end() :]) if found else (frozenset(), text)
