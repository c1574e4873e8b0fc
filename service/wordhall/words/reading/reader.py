"""From a file's bytes to its entries, one step after another."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from wordhall.words.alphabet import alphabet_for
from wordhall.words.reading.cells import visible
from wordhall.words.reading.columns import Pair
from wordhall.words.reading.decoding import decode
from wordhall.words.reading.entries import entries_of
from wordhall.words.reading.exports import anki_pairs, hunspell_pairs, is_anki, is_hunspell
from wordhall.words.reading.grammar import swapped
from wordhall.words.reading.languages import likeliest_language, stated_language
from wordhall.words.reading.remarks import Remarks
from wordhall.words.reading.results import MIB, Limits, Reading, Skipped, Unreadable
from wordhall.words.reading.rows import SAMPLE
from wordhall.words.reading.tables import pairs_of
from wordhall.words.reading.worksheets import table_in_text

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")


def read_words(
    data: bytes,
    *,
    limits: Limits,
    name: str = "",
    language: str | None = None,
    swap: bool = False,
    exact_accents: bool = False,
) -> Reading:
    """Read a list in any supported form, or raise `Unreadable`.

    `name` is the file's, and gives the language unless `language` does. `swap` exchanges words and clues.
    """
    if len(data) > limits.file_bytes:
        size = f"{limits.file_bytes / MIB:g} MB"
        raise Unreadable(f"This list is larger than {size}; split it into smaller ones.")
    remarks = Remarks(limits)
    language = stated_language(language, name)
    pairs = _pairs(data, name, language, limits, remarks)
    entries = entries_of(_swapped(pairs, remarks) if swap else pairs, limits, remarks)
    skipped = sorted(remarks.skipped, key=attrgetter("line"))
    if not entries:
        raise Unreadable(_why_empty(skipped))
    if not language:
        words = [entry.word for entry in entries[:SAMPLE]]
        language = likeliest_language(words, remarks.column_languages[swap], remarks)
    keys = len(alphabet_for((entry.word for entry in entries), language, exact_accents).keys)
    if keys > limits.keys:
        raise Unreadable(
            f"This list needs {keys:,} different keys and a keyboard holds {limits.keys}; "
            "spell its words in an alphabet, such as pinyin, or split it into smaller lists."
        )
    return Reading(language, entries, skipped, remarks.notes, remarks.title)


def _pairs(data: bytes, name: str, language: str | None, limits: Limits, remarks: Remarks) -> Iterator[Pair]:
    if data.startswith(ZIP_SIGNATURES):
        from wordhall.words.reading.workbook import table_in  # openpyxl is slow to import

        return pairs_of(table_in(data, limits, remarks), remarks, from_sheet=True)
    lines = visible(decode(data, language, remarks)).splitlines()
    if is_anki(lines):
        return anki_pairs(lines, remarks)
    if is_hunspell(lines, name):
        return hunspell_pairs(lines, remarks)
    return pairs_of(
        table_in_text(lines, remarks), remarks, from_sheet=name.lower().endswith((".csv", ".tsv"))
    )


def _swapped(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    for line, word, clue in pairs:
        if clue.strip():
            yield line, *swapped(word, clue)
        else:
            remarks.note("Words without a clue were not swapped.")
            yield line, word, ""


def _why_empty(skipped: list[Skipped]) -> str:
    why = f" (line {skipped[0].line}: {skipped[0].reason.removesuffix('.')})" if skipped else ""
    return f"This list holds no words to play{why}; put one word on each line."
