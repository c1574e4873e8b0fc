"""Words and clues to entries. Each one becomes an entry that can be played, or is skipped with a reason."""

from collections.abc import Iterable

from wordhall.sentences import say
from wordhall.words.alphabet import alphabet_for
from wordhall.words.letters import has_letter, split_cells
from wordhall.words.reading.cells import DAMAGED, tidy
from wordhall.words.reading.results import Limits, Pair, Reading, Remarks, Unreadable, excerpt
from wordhall.words.wordlist import Entry

CHARACTERS_IN_A_CELL = 8  # on average; more than any script needs

_SPREADSHEET_ERRORS = frozenset({"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})


def entries_of(pairs: Iterable[Pair], remarks: Remarks) -> list[Entry]:
    entries: dict[str, Entry] = {}
    limits = remarks.limits
    lines: dict[str, int] = {}
    for line, word, clue in pairs:
        entry = Entry.of(tidy(word), (clue and tidy(clue)) or None)
        identity = entry.identity
        if fault := fault_of(entry, limits):
            remarks.skip(line, fault)
        elif (first := entries.get(identity)) and line in remarks.reworded and first.clue != entry.clue:
            both = "; ".join(filter(None, (first.clue, entry.clue)))[: limits.clue_characters]  # bat (sport)
            entries[identity] = Entry(first.word, both, first.also)
            remarks.name("note.meanings", entry.word)
        elif first:
            remarks.skip(line, say("skip.repeat", text=excerpt(entry.word), line=lines[identity]))
        elif len(entries) == limits.entries:
            raise Unreadable(say("unreadable.manyWords", most=limits.entries))
        else:
            entries[identity], lines[identity] = entry, line
            if entry.also:
                remarks.name("note.answers", entry.written)
            if entry.clue and entry.clue.lower() == identity:
                remarks.name("note.ownClue", entry.word)
    return list(entries.values())


def require_keyboard(reading: Reading) -> None:
    words = (entry.word for entry in reading.entries)
    keys = len(alphabet_for(words, reading.language, reading.exact_accents).keys)
    if keys > reading.limits.keys:
        raise Unreadable(say("unreadable.manyKeys", keys=keys, most=reading.limits.keys))


def fault_of(entry: Entry, limits: Limits) -> str | None:
    word, clue = entry.written if entry.also else entry.word, entry.clue
    if clue and len(clue) > limits.clue_characters:
        return say("skip.longClue", text=excerpt(word), most=limits.clue_characters)
    if word.isascii() and word.isalpha() and len(word) <= limits.word_cells:
        return None
    if not word:
        return say("skip.clueAlone") if clue else say("skip.noWord")
    if len(word) > limits.word_cells and (
        len(word) > limits.word_cells * CHARACTERS_IN_A_CELL or len(split_cells(word)) > limits.word_cells
    ):
        return say("skip.longWord", text=excerpt(word), most=limits.word_cells)
    if DAMAGED in word:
        return say("skip.damaged", text=excerpt(word))
    if word in _SPREADSHEET_ERRORS:
        return say("skip.sheetError", text=excerpt(word))
    if not has_letter(word):
        return say("skip.noLetters", text=excerpt(word))
    return None
