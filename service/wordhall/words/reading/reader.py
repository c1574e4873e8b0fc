"""From a file's bytes to its entries: cut it into cells, choose a reading, and read it all that way."""

import re
from statistics import fmean

from msgspec.structs import replace

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.languages import code_of, language_in_name, likeliest_language
from wordhall.words.playable import MOST_UNITS, UNIT_LENGTH, fault_of, fault_of_list
from wordhall.words.reading.choice import choose
from wordhall.words.reading.files import Sheet, sheets_in
from wordhall.words.reading.measure import ODD, oddness
from wordhall.words.reading.names import language_of
from wordhall.words.reading.shapes import MIB, SAMPLE, Choices, Doubt, Items, Limits, Result
from wordhall.words.remarks import turned_round
from wordhall.words.text import excerpt, tidy
from wordhall.words.wordlist import Entry
from wordhall_protocol.lists import LayoutView

_UNNAMED_SHEET = re.compile(r"(?i)(sheet|tabelle|hoja|feuil|feuille|foglio|blad|лист) ?\d*")
_NOTES_SHEET = r"(?i)notes?|notas|notizen|hinweise|read ?me|info|informa[ct]i[oó]n(?:en|s)?|about|cover"
_NOTES_SHEET += r"|portada|deckblatt|instruc\w+|anleitung|consignes|remar[kq]\w+|bemerkungen|observaciones"


def read_words(data: bytes, limits: Limits, choices: Choices, name: str = "", affixes: bytes = b"") -> Result:
    """Raises `Unreadable`. `name` is the file's, and `affixes` the .aff beside a hunspell dictionary."""
    if len(data) > limits.file_bytes:
        raise Unreadable(say("unreadable.large", most=limits.file_bytes // MIB))
    result, stated = Result(limits), stated_language(choices.language)
    sheets = sheets_in(data, name, affixes, stated or language_in_name(name), choices.encoding, result)
    if len(sheets) > 1:
        _read_as_units(sheets, choices, result)
    else:
        _read(next(iter(sheets.values()), lambda _: ()), choices, result)
    if not (result.entries and result.layout):
        whys = (say("unreadable.allSkipped", line=line, reason=reason) for line, reason in result.skipped)
        raise Unreadable(next(whys, say("unreadable.empty")))
    result.title = tidy(result.settings.get("title", "")) or result.title
    result.exact_accents = choices.exact_accents or result.settings.get("exact accents") == "yes"
    _settle_languages(result, result.layout, choices, stated or "", language_in_name(name))
    clue_column = result.layout.word_column if choices.swap else result.layout.clue_column
    if fault := fault_of_list(result.entries, result.language, result.exact_accents, clue_column):
        raise Unreadable(fault)
    named = (say(key, examples=", ".join(examples)) for key, examples in result.examples.items())
    result.notes = [*(result.doubt or ())[:1], *result.notes, *named]
    return result


def stated_language(tag: str | None) -> str | None:
    if tag and not code_of(tag):
        raise Unreadable(say("unreadable.language", text=excerpt(tag)))
    return code_of(tag or "")


def add_entries(items: Items, result: Result) -> None:
    """Each item can be played, or is skipped. A word may come again in another unit or with another clue."""
    lines: dict[object, int] = {}
    for line, word, clue, unit in items:
        entry = Entry.of(tidy(word), clue and tidy(clue), unit and tidy(unit[:UNIT_LENGTH]))
        bare = (entry.identity, entry.unit) if unit else entry.identity
        key = (bare, entry.clue.casefold()) if entry.clue else bare
        if fault := fault_of(entry):
            result.skip(line, fault)
        elif key in lines:
            result.skip(line, say("skip.repeat", text=excerpt(entry.word), line=lines[key]))
        elif len(result.entries) == result.limits.entries:
            raise Unreadable(say("unreadable.manyWords", most=result.limits.entries))
        else:
            if bare in lines:
                result.name("note.meanings", entry.word)
            lines[key] = lines[bare] = line
            result.entries.append(entry)
            if entry.also or (entry.clue and entry.clue.lower() == entry.identity):
                result.name("note.answers" if entry.also else "note.ownClue", entry.written)


def _read(sheet: Sheet, choices: Choices, result: Result) -> None:
    best, doubt = choose(sheet(result), choices, result)
    if best is None:
        return
    result.layout, grid = best.layout(), best.table.grid
    if max(choices.word_column or 0, choices.clue_column or 0) > (last := best.table.used[-1] + 1):
        raise Unreadable(say("unreadable.noColumn", last=last))
    if result.layout.word_column == result.layout.clue_column != 0:
        raise Unreadable(say("unreadable.sameColumn"))
    items = best.all_items(result)
    swapped = ((at, *(turned_round(word, clue) or (word, clue)), unit) for at, word, clue, unit in items)
    add_entries(swapped if choices.swap else items, result)
    result.skipped.sort()
    units, is_own = {entry.unit for entry in result.entries}, grid.name == "own"
    if len(units) > MOST_UNITS or (len(units) == 1 and None not in units and not is_own):
        result.title = result.title or (units.pop() if len(units) == 1 else None)
        result.entries = list({replace(entry, unit=None): None for entry in result.entries})
    if result.title:
        result.note("note.title", text=excerpt(result.title))
    words = [entry.word for entry in result.entries[:SAMPLE] if not grid.exact]
    for word in (odd := [word for word in words if oddness(word) >= ODD]):
        result.name("note.odd", word)
    if len(odd) > len(words) / 4 and not (doubt or choices.reading or choices.word_column):
        as_it_is = best.label, {"reading": best.choices["reading"]}
        doubt = Doubt(say("doubt.odd", text=excerpt(odd[0])), [as_it_is])
    result.doubt = result.doubt or doubt


def _read_as_units(sheets: dict[str, Sheet], choices: Choices, result: Result) -> None:
    """Each sheet has a layout of its own. A cover or a page of notes is short, or is prose."""
    parts, size = {name: Result(result.limits, settings=result.settings) for name in sheets}, 0
    for name, part in parts.items():
        _read(sheets[name], choices, part)
        if (size := size + len(part.entries)) > result.limits.entries:
            raise Unreadable(say("unreadable.manyWords", most=result.limits.entries))
    sizes = {name: len(part.entries) for name, part in parts.items() if not re.fullmatch(_NOTES_SHEET, name)}
    have_clues = any(entry.clue for name in sizes for entry in parts[name].entries)
    for name, part in list(parts.items()):
        lengths = [len(entry.word.split()) for entry in part.entries if not entry.clue]
        is_odd = (len(lengths) < 3 or fmean(lengths) > 3) and len(lengths) < max([1, *sizes.values()])
        is_like_others = have_clues and len(lengths) < len(part.entries) / 2
        is_cover = name not in sizes and any(sizes.values()) and not is_like_others
        if is_cover or (is_odd and len(lengths) == len(part.entries)):
            result.name("note.sheetsLeftOut", name)
            del parts[name]
    for name, part in parts.items():
        sheet = (_UNNAMED_SHEET.fullmatch(name) and part.title) or name if len(parts) > 1 else ""
        for entry in part.entries:
            unit = excerpt(" · ".join(filter(None, (sheet, entry.unit))), UNIT_LENGTH - 1)
            result.entries.append(replace(entry, unit=unit or None))
        for line, reason in part.skipped:
            result.skip(line, say("skip.inSheet", sheet=excerpt(name), reason=reason))
        result.examples, result.title = part.examples | result.examples, None if sheet else part.title
        result.layout, result.doubt = result.layout or part.layout, result.doubt or part.doubt
        result.notes = result.notes or part.notes


def _settle_languages(result: Result, layout: LayoutView, choices: Choices, stated: str, filed: str) -> None:
    """As stated, as the file or a column is named, or as the words suggest."""
    sample, usual, order = result.entries[:SAMPLE], choices.usual_language, -1 if choices.swap else 1
    names = ["", *(name * layout.header for name in layout.columns)]
    named = [language_of(names[layout.word_column]), language_of(names[layout.clue_column])][::order]
    kept = [stated_language(result.settings.get(key)) for key in ("language", "clue language")][::order]
    if clues := [entry.clue for entry in sample if entry.clue]:
        result.clue_language = kept[1] or likeliest_language(clues, named[1], usual)[0]
    code, is_sure = likeliest_language([entry.word for entry in sample], named[0], usual)
    result.language = (known := stated or kept[0] or filed) or code
    if not known and (code == named[0] or code not in ("en", usual)):
        result.note("note.languageByHeader" if code == named[0] else "note.languageByLetters", code=code)
    if not (known or is_sure or result.doubt):
        options = [(say("reading.language", code=each), {"language": each}) for each in (code, usual)]
        result.doubt = Doubt(say("doubt.language"), options)
