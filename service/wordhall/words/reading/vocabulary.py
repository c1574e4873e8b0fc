"""What a teacher writes around a word, which nobody should have to guess."""

import re
from collections.abc import Iterable, Iterator

from wordhall.words.articles import ARTICLES
from wordhall.words.reading.cells import tidy
from wordhall.words.reading.results import Pair, Remarks, quote
from wordhall.words.wordlist import OR

LONGEST_WORD = 1000  # characters; a longer one is skipped whatever is moved out of it

_PART_OF_SPEECH = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|m|f|nm|nf|noun|verb|adjective|adverb)\b\.?"
)
_ARTICLE = f"(?:{'|'.join(dict.fromkeys(' '.join(ARTICLES.values()).split()))})"
_REMARK = re.compile(
    rf"""
      (?: ^ | \s ) [(\[] ( [^()\[\]]+ ) [)\]] (?= [\s,] | $ )    # bat (animal), (to) run
    | (?: ,\s? | \s?/\s? | \s ) ( [-–¨] [-–¨\w]{{0,5}} ) $       # der Hund, -e
    | ,\s ( {_ARTICLE} ['’]? | die\s\w+ ) $                      # perro, el; das Haus, die Häuser
    | \s ( (?:n|v|adj|adv)\. ) $
    """,
    re.VERBOSE,
)
_GLOSS = re.compile(rf"(.+?) ([(\[]{_PART_OF_SPEECH}[)\]]) ([^(].*)")  # abate (v.) to lessen
_GRAMMAR = re.compile(
    rf"{_PART_OF_SPEECH}(?:[ ,/&]{{1,3}}{_PART_OF_SPEECH})*|{_ARTICLE}|[-–¨].*|phrasal verb"
)
_OPTIONAL_LETTERS = re.compile(r"(?<=[^\W\d]{2})\(-?([a-zäöüé]{1,3})\)")  # Blume(n), colo(u)r
_EITHER_ARTICLE = re.compile(rf"({_ARTICLE}) / (?={_ARTICLE} )")
_BEFORE_CLUE = re.compile(r"(\([^()]*\))(?: |$)")
_AND = re.compile(r"(?:^|\s)(?:and|&|y|et|und|и)\s")


def with_remarks_in_clues(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    for pair in pairs:
        line, word, clue = pair
        if word.isalpha() or len(word) > LONGEST_WORD:
            yield pair
            continue
        bare, clue = remarks_moved(word := tidy(word), clue.strip())
        if bare != word:
            remarks.name("Parts of speech, plural marks and other remarks need not be guessed", word)
        yield line, bare, clue


def remarks_moved(word: str, clue: str) -> tuple[str, str]:
    """A remark goes before the clue, in brackets. With no clue, one that isn't grammar becomes the clue."""
    if not clue and (gloss := _GLOSS.fullmatch(word)):
        word, clue = f"{gloss[1]} {gloss[2]}", gloss[3]
    bare, moved = word, []
    while (found := _REMARK.search(bare)) and (
        rest := (bare[: found.start()] + bare[found.end() :]).strip(" ,")
    ):
        bare = rest
        moved.append(found[found.lastindex or 0])
    if not clue and moved and not _GRAMMAR.fullmatch(moved[-1]):
        clue = moved.pop()
    if OR not in bare and _OPTIONAL_LETTERS.search(bare):
        bare = _OPTIONAL_LETTERS.sub("", bare) + OR + _OPTIONAL_LETTERS.sub(r"\1", bare)
    return _EITHER_ARTICLE.sub(r"\1/", bare), f"({'; '.join(moved)}) {clue}".strip() if moved else clue


def swapped(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    """A remark stays with the clue."""
    for line, word, clue in pairs:
        remark = _BEFORE_CLUE.match(clue)
        if meaning := clue[remark.end() if remark else 0 :].strip():
            yield line, meaning, f"{remark[1]} {word}" if remark else word
        else:
            remarks.note("Words without a clue were not swapped.")
            yield line, word, clue


def without_last_and(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    """`cat, lion and tiger` has three words. After `salt and pepper`, `fish and chips` is one."""
    last, in_phrases = None, False
    for pair in pairs:
        if last:
            in_phrases = in_phrases or bool(_AND.search(last[1]))
            yield last
        last = pair
    if not last:
        return
    line, text, _ = last
    words = _AND.split(text.strip().removesuffix("."), maxsplit=1)
    if len(words) == 1 or (in_phrases and words[0]):
        yield last
        return
    kept = [word for word in words if word]
    remarks.note(f"The list's end, {quote(text)}, was read as {' and '.join(map(quote, kept))}.")
    yield from ((line, word, "") for word in kept)
