"""Lines that speak about a list instead of belonging to it."""

import re

TOP_ROWS = 12  # how far down a header may stand
LONGEST_TITLE = 100

_COMMENT = re.compile(r"\s*#+\s")
_PART = "week|unit|lesson|chapter|list|module|part|section|semana|unidad|lección|tema|semaine|unité"
_PART += "|leçon|chapitre|woche|lektion|kapitel|einheit|урок"
SECTION = re.compile(rf"\s*(?:{_PART})\s#?\d[\d.]{{0,4}}[a-z]?(?:[\s:].{{0,80}})?", re.IGNORECASE)
EMPHASISED = re.compile(r"\s*(?:\*\*[^*]+\*\*|\[[^\]]+\]|[=-]{2,}[^=-]+[=-]{2,}|> .*|\[.*\]\(#.*\))\s*")
SENTENCE = re.compile(r"\s*(?:\S+ ){5,}\S+[.!]\s*")
_TITLE = re.compile(
    rf"""
      \b(?: {_PART} | grade | year ) \s \#? \d
    | \b(?: spelling | vocabulary | vocab | word | sight ) \s (?: list | words | test ) \b
    | \w \s (?: vocabulary | spellings ) $
    | \w \s? : $
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def is_aside(text: str) -> bool:
    return is_comment(text) or is_section_heading(text) or bool(EMPHASISED.fullmatch(text))


def is_section_heading(text: str) -> bool:
    """Such as `Vegetables:` or `Unit 2`, wherever it stands."""
    return text.rstrip().endswith((":", "：")) or bool(SECTION.fullmatch(text))


def reads_like_title(text: str) -> bool:
    """Such as `Week 3`, `Spelling words` or `Animals:`."""
    return len(text) <= LONGEST_TITLE and bool(_TITLE.search(text.strip()))
