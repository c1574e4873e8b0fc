"""Judging a typed word letter by letter, where accents and articles count."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhall.words.articles import split_article
from wordhall.words.letters import Spelling
from wordhall_protocol.boards import Near

_Alignment = tuple[int, int, tuple[tuple[int, int], ...]]  # edits, matches counted down, and the pairs
_NO_KEY = str.maketrans({"œ": "oe"})  # French keyboards have none for it


class Verdict(NamedTuple):
    right: bool
    near: Near | None = None


def letters_of(text: str, language: str) -> dict[int, str]:
    """What is compared of each cell, by its place. Case, spaces and punctuation are not."""
    spelling = Spelling(language, exact_accents=True)
    cells = enumerate(spelling.cells(text))
    return {place: spelling.folded(cell) for place, cell in cells if spelling.solving_form(cell)}


def judge(typed: str, answers: Sequence[str], language: str) -> Verdict:
    def exact(text: str) -> str:
        return "".join(letters_of(text, language).values()).translate(_NO_KEY)

    loose = Spelling("en").solving_form  # English folds the most
    near: Near | None = None
    given, noun = split_article(typed, language)
    for answer in answers:
        articles, right_noun = split_article(answer, language)
        same_noun = exact(noun) == exact(right_noun)
        if exact(typed) == exact(answer) or (same_noun and given & articles):  # el, for el/la estudiante
            return Verdict(True)
        near = near or ("accent" if loose(typed) == loose(answer) else "article" if same_noun else None)
    return Verdict(False, near)


def aligned(typed: dict[int, str], word: dict[int, str]) -> dict[int, int]:
    """For each typed cell that is right and in place, the word's cell.

    In place is by the fewest edits, and among those by the most matches.
    """
    row: list[_Alignment] = [(edits, 0, ()) for edits in range(len(word) + 1)]
    for place, letter in typed.items():
        above, row = row, [(row[0][0] + 1, 0, ())]
        for column, (at, wanted) in enumerate(word.items()):
            edits, matches, pairs = min(above[column], above[column + 1], row[column])
            best = edits + 1, matches, pairs
            if letter == wanted:
                edits, matches, pairs = above[column]
                best = min(best, (edits, matches - 1, (*pairs, (place, at))))
            row.append(best)
    return dict(row[-1][2])
