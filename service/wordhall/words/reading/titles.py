"""Lines that speak about a list instead of belonging to it."""

import re

TOP_ROWS = 12  # how far down a header may stand
LONGEST_TITLE = 100

_COMMENT = re.compile(r"\s*#+\s")
_TITLE = re.compile(
    r"""
      \b(?: week | unit | lesson | chapter | grade | year | list | semana | unidad | lección | semaine | unité
          | leçon | woche | lektion | kapitel | урок ) \s \#? \d
    | \b(?: spelling | vocabulary | vocab | word | sight ) \s (?: list | words | test ) \b
    | \w \s (?: vocabulary | spellings ) $
    | \w \s? : $
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def is_section_heading(text: str) -> bool:
    """Such as `Vegetables:`. No word ends in a colon, wherever it stands."""
    return text.rstrip().endswith((":", "："))


def reads_like_title(text: str) -> bool:
    """Such as `Week 3`, `Spelling words` or `Animals:`."""
    return len(text) <= LONGEST_TITLE and bool(_TITLE.search(text.strip()))
