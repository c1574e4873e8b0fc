"""Grammar that a list carries along: parts of speech, and the "and" before its last word."""

import re
from collections.abc import Iterable, Iterator

from wordhall.words.reading.columns import Pair
from wordhall.words.reading.remarks import Remarks, quote

_PART = r"""(?: n | v | vb | vt | vi | adj | adv | prep | pron | conj | interj | pl | m | f | nm | nf | noun
    | verb | adjective | adverb | preposition | pronoun | conjunction | interjection | phrasal\ verb ) \b \.?
"""
_TAG = rf"[(\[] {_PART} (?: [ ,/&]{{0,3}} {_PART} ){{0,3}} [)\]]"
# The space tells a tag from the plural in "Blume(n)".
_AFTER_WORD = re.compile(rf"(?<=\S) \s ( {_TAG} | (?:n|v|adj|adv)\.(?=\s*$) )", re.VERBOSE | re.IGNORECASE)
_BEFORE_CLUE = re.compile(rf"\s* ({_TAG}) \s (?=\S)", re.VERBOSE | re.IGNORECASE)
_AND = re.compile(r"(?:^|\s)(?:and|&|y|et|und|и)\s")


def has_part_of_speech(word: str) -> bool:
    return bool(_AFTER_WORD.search(word))


def with_part_of_speech_in_clue(pair: Pair) -> Pair:
    line, word, clue = pair
    found = _AFTER_WORD.search(word)
    if not found:
        return pair
    rest = word[found.end() :].strip()  # of "abate (v.) to lessen", which has no other separator
    if rest and clue.strip():
        return pair
    tag = found[1] if found[1][0] in "([" else f"({found[1]})"
    return line, word[: found.start()], f"{tag} {rest or clue}"


def swapped(word: str, clue: str) -> tuple[str, str]:
    """The part of speech stays with the clue."""
    found = _BEFORE_CLUE.match(clue)
    return (clue[found.end() :], f"{found[1]} {word}") if found else (clue, word)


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
