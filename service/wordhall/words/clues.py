"""Clues that don't give their word away, by showing it or by a blank in some other word."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce

import regex

from wordhall.words.letters import Spelling, has_letter, split_cells

BLANK = "____"
SHORT_WORD = 2  # letters; so short a word begins too many others by chance
LONG_WORD = 5  # letters; so long a word is seldom inside another by chance

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_HAS_NO_SPACES = regex.compile(f"[{_UNSPACED}]")
_EDGE = f"[ {_UNSPACED}]"
# Arabic and Hebrew join their articles and prepositions to the word.
_START = regex.compile(rf"(?<=(?:^|{_EDGE})(?:و?(?:[بك]?ال|لل|[بل])?|[ובלמשכ]?ה?))")
_END = regex.compile(rf"$|{_EDGE}")
_ENDING = regex.compile(r"(?:e?s|en|ing)\b")

# Articles and particles, as `_loose` spells them. A clue is as likely in one language as in another.
_PARTICLES = """
    an the to of in on at by for from with and or up down out off be is one someone something sb sth
    el la los las un una unos unas de del al en con por para se le les une des du au aux et
    der die das den dem ein eine einen sich zu und von mit auf il lo gli uno di da os as um uma do
    het een te ett att sie
"""
_MINOR_WORDS = frozenset(_PARTICLES.split())


def is_minor_word(word: str) -> bool:
    return word in _MINOR_WORDS


def shown_clue(clue: str, answers: Iterable[str]) -> str | None:
    """None if blanks are all that would be left of it, as for `hotel - hotel`."""
    blanked = reduce(_blank_word, answers, clue)
    return blanked if blanked == clue or has_letter(blanked) else None


def loosely(text: str) -> str:
    """Its letters and digits, whatever their case and accents."""
    return "".join(map(_loose, split_cells(text))).replace(" ", "")


def _blank_word(clue: str, word: str) -> str:
    """The clue with the word, or a phrase's main words, blanked whatever their case, accents or hyphens."""
    cells = split_cells(clue)
    forms = [_loose(cell) for cell in cells]
    cell_at = [index for index, form in enumerate(forms) for _ in form]
    text = "".join(forms)
    parts = "".join(map(_loose, split_cells(word))).split()
    shown = list(cells)
    for wanted in [parts, *([part] for part in _main_words(parts))]:
        for start, end in _places(wanted, text):
            first, last = cell_at[start], cell_at[end - 1]
            if tuple(shown[first : last + 1]) == cells[first : last + 1]:  # else it is in a longer blank
                shown[first : last + 1] = [BLANK] + [""] * (last - first)
    return "".join(shown)


def _main_words(parts: list[str]) -> list[str]:
    if len(parts) < 2:
        return []
    words = [part for part in dict.fromkeys(parts) if len(part) > 1 or _HAS_NO_SPACES.match(part)]
    # The "die" of "to die" only looks like an article.
    main = [word for word in words if word not in _MINOR_WORDS] or words[-1:]
    return sorted(main, key=len, reverse=True)


def _places(parts: list[str], text: str) -> Iterator[tuple[int, int]]:
    if not parts or parts[0] not in text:  # the usual case, which needs no pattern
        return
    letters = "".join(parts)
    anywhere = len(letters) >= LONG_WORD or _HAS_NO_SPACES.search(letters)
    for match in re.finditer(" *".join(map(re.escape, parts)), text):
        start, end = match.span()
        if anywhere or (_START.match(text, start) and _may_end(len(letters), text, end)):
            yield start, end


def _may_end(length: int, text: str, end: int) -> bool:
    return length > SHORT_WORD or bool(_END.match(text, end) or (length > 1 and _ENDING.match(text, end)))


def _loose(cell: str) -> str:
    """English rules fold the most, so they catch the most spellings. Every mark becomes a space."""
    return Spelling("en").solving_form(cell).replace("ı", "i") or " "
