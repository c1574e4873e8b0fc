"""Clues that don't give their word away."""

import re

from wordhall.words.letters import solving_form, split_cells

BLANK = "____"
SHORT_WORD = 2  # letters; so short a word is part of too many others to be blanked inside them


def blank_word(clue: str, word: str) -> str:
    """The clue with the word blanked out, whatever its case, accents, spaces or hyphens there."""
    cells = split_cells(clue)
    forms = [_loose(cell) for cell in cells]
    cell_at = [index for index, form in enumerate(forms) for _ in form]
    parts = "".join(map(_loose, split_cells(word))).split()
    pattern = " *".join(map(re.escape, parts))
    if sum(map(len, parts)) <= SHORT_WORD and word.isascii():
        pattern = rf"\b{pattern}\b"
    shown = list(cells)
    for match in re.finditer(pattern, "".join(forms)):
        first, last = cell_at[match.start()], cell_at[match.end() - 1]
        shown[first : last + 1] = [BLANK] + [""] * (last - first)
    return "".join(shown)


def _loose(cell: str) -> str:
    """English rules fold the most, so they catch the most spellings. Every mark becomes a space."""
    return solving_form(cell, "en", exact_accents=False).replace("ı", "i") or " "
