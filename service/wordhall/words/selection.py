"""Some units of some lists, either way round, as one list to play."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from msgspec.structs import replace as changed

from wordhall.sentences import say
from wordhall.words.languages import nearest_language
from wordhall.words.names import TITLE_LENGTH
from wordhall.words.playable import fault_of, fault_of_list
from wordhall.words.remarks import turned_round
from wordhall.words.text import excerpt
from wordhall.words.wordlist import OR, Entry, WordList
from wordhall_protocol.errors import BadList, Code, Refusal
from wordhall_protocol.selection import Selection

SELECTION = "selection"  # the id of the result
MOST_ENTRIES = 100_000  # in the lists that are selected from


def is_whole(selection: Selection) -> bool:
    return not (selection.units or selection.more_lists or selection.reverse)


def selected(lists: Sequence[WordList], selection: Selection) -> WordList:
    """`lists` are the request's own and then its `more_lists`. A word that several units hold comes once."""
    first, units = lists[0], [selection.units, *(each.units for each in selection.more_lists)]
    if sum(len(each.entries) for each in lists) > MOST_ENTRIES:
        raise Refusal(Code.TOO_MANY, say("listError.tooLongToSelect", most=MOST_ENTRIES))
    if selection.reverse:
        lists = [_reversed(each, selection.clue_language or clue_language_of(first)) for each in lists]
    if len({each.alphabet.language for each in lists}) > 1:
        raise BadList(say("listError.twoLanguages"))
    # The whole lists settle the keyboard, the other answers to a clue, and whether capitals count.
    entries = [entry for each in lists for entry in each.entries]
    exact = any(each.alphabet.exact_accents for each in lists)
    if fault := fault_of_list(
        [changed(each, unit=None) for each in entries], lists[0].alphabet.language, exact
    ):
        raise BadList(fault if entries else say("listError.nothingToReverse"))
    languages = lists[0].alphabet.language, exact, lists[0].alphabet.clue_language
    whole = WordList.of(SELECTION, "", _distinct(entries), *languages)
    chosen = _distinct(
        entry for each, names in zip(lists, units, strict=True) for entry in _in_units(each, {*names})
    )
    if not chosen:
        raise BadList(say("listError.nothingToReverse"))
    title = " + ".join(
        _title(each.title, names, TITLE_LENGTH // len(lists))
        for each, names in zip(lists, units, strict=True)
    )
    way = f" ({first.alphabet.language} → {whole.alphabet.language})".upper() * selection.reverse
    return replace(
        whole.narrowed(whole.to_spell(chosen)), title=excerpt(title, TITLE_LENGTH - 1 - len(way)) + way
    )


def clue_language_of(words: WordList) -> str:
    """A list that was saved without one has it guessed."""
    clues = [entry.clue for entry in words.entries[:100] if entry.clue]
    guess = (
        clues
        and not words.alphabet.clue_language
        and nearest_language(clues, None, words.alphabet.language)[0]
    )
    return guess or words.alphabet.clue_language or words.alphabet.language


def _in_units(words: WordList, names: Collection[str]) -> Iterable[Entry]:
    known = {unit.name for unit in words.units}
    for name in (name for name in names if name not in known):
        raise Refusal(Code.UNKNOWN_LIST, say("listError.unknownUnit", text=excerpt(name)))
    return (entry for entry in words.entries if not names or (entry.unit or "") in names)


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    return [
        changed(each, unit=None)
        for each in {(each.word, each.clue, each.picture): each for each in entries}.values()
    ]


def _reversed(words: WordList, language: str) -> WordList:
    turned = (_turned(entry) for entry in words.entries if entry.is_reversible)
    entries = [entry for entry in turned if not fault_of(entry)]
    return replace(
        WordList.of(words.id, words.title, entries, language, False, words.alphabet.language),
        units=words.units,
    )


def _turned(entry: Entry) -> Entry:
    """`dog; hound` has two answers, and `big, grey and very loud` one."""
    word, clue = turned_round(entry.written, entry.clue or "") or ("", "")
    answers = re.split(r" ?[;,] ", word)
    are_short = ";" in word or all(len(each.split()) <= 2 for each in answers)
    return changed(Entry.of(OR.join(answers) if are_short else word, clue, entry.unit), picture=entry.picture)


def _title(title: str, units: Sequence[str], most: int) -> str:
    names = [name for name in units if name]
    part = f"{names[0]} … {names[-1]}" if len(names) > 3 else ", ".join(names)
    return f"{excerpt(title, max(12, most - len(part) - 4))} · {part}" if part else title
