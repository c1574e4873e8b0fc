"""Lists that were laid out for the eye, as on a worksheet, put back to one item on each line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from wordhall.sentences import say
from wordhall.words.reading.cells import MARKER, SURE_MARKER, tidy, without
from wordhall.words.reading.headers import is_own_header
from wordhall.words.reading.results import Remarks, excerpt
from wordhall.words.reading.rows import SAMPLE, Row, Table, has_separator, table_of
from wordhall.words.reading.titles import LONGEST_TITLE, TOP_ROWS, is_comment, reads_like_title

Line = tuple[int, str]  # a line's number, and its text or a piece of it

_GAP = r"(?:___|\.{4}|……)"
_FORM = re.compile(
    rf"\s*(?:name|date|class|score|nombre|fecha|nom|prénom|datum|klasse|nome|имя) ?:?\s*{_GAP}"
    rf"|\s*\w[\w ]{{0,20}}: ?{_GAP}[_.…\s]{{0,200}}\w[\w ]{{0,20}}: ?{_GAP}",
    re.IGNORECASE,
)
_LETTER_BULLET = re.compile(r"\s*[oØüv]\t(?=\S)")  # Word draws these in a symbol font
_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(\d{1,4})[.)]\s{0,8}(?=[^\s\d])")
_LABEL = re.compile(rf"([^:,\t]{{1,{LONGEST_TITLE}}}):\s([^\t]*)")


def table_in_text(lines: list[str], remarks: Remarks) -> Table:
    """The first lines decide, so that a long plain list is never gone through here."""
    if not lines or is_own_header(re.split("[,;\t]", lines[0])[:3]):
        return table_of(lines, remarks)
    lines = _with_plain_bullets(_without_forms(lines, remarks), remarks)
    if _is_in_pairs(lines[:SAMPLE]):
        remarks.note(say("note.pairs"))
        return Table(map(_paired, _blocks(lines)))
    if _is_numbered_across(lines[:SAMPLE]):
        remarks.note(say("note.numbered"))
        items = [line for _, line in sorted(_numbered_items(lines), key=lambda item: item[0])]
        table = table_of([text for _, text in items], remarks)
        rows = (Row(items[row.line - 1][0], row.cells) for row in table.rows)
        return replace(table, rows=rows)
    if bare := _without_labels(lines, remarks):
        return replace(table_of(bare, remarks), labelled=True)
    return table_of(lines, remarks)


def _without_forms(lines: list[str], remarks: Remarks) -> list[str]:
    """`Name: ____ Date: ____`"""
    forms = [number for number, line in enumerate(lines[:TOP_ROWS], 1) if _FORM.match(line)]
    for number in forms:
        remarks.skip(number, say("skip.form"))
    return ["" if number in forms else line for number, line in enumerate(lines, 1)] if forms else lines


def _with_plain_bullets(lines: list[str], remarks: Remarks) -> list[str]:
    """An `o` before a tab is a bullet if it repeats or stands among bullets. Else it is Spanish for "or"."""
    sample = lines[:SAMPLE]
    letters = [found[0].strip() for line in sample if (found := _LETTER_BULLET.match(line))]
    if not letters or (len(set(letters)) == len(letters) and not any(map(SURE_MARKER.match, sample))):
        return lines
    remarks.note(say("note.bullet", text=letters[0]))
    return [f"•\t{line[found.end() :]}" if (found := _LETTER_BULLET.match(line)) else line for line in lines]


def _blocks(lines: list[str]) -> Iterator[list[Line]]:
    for is_filled, block in groupby(enumerate(lines, 1), key=lambda line: bool(line[1].strip())):
        if is_filled:
            yield list(block)


def _is_in_pairs(sample: list[str]) -> bool:
    blocks = [[text for _, text in block] for block in _blocks(sample)]
    if blocks and len(blocks[0]) == 1:  # a title
        del blocks[0]
    pairs = [block for block in blocks if len(block) == 2]
    if len(pairs) < max(2, 0.75 * len(blocks)) or any(len(block) > 4 for block in blocks):
        return False
    if any(is_comment(word) or (MARKER.match(word) and MARKER.match(clue)) for word, clue in pairs):
        return False
    if sum(has_separator(word) for word, _ in pairs) >= len(pairs) / 2:
        return False
    # Two groups of two words are too few to tell from a plain list.
    longer = (len(clue.split()) > len(without(MARKER, word).split()) for word, clue in pairs)
    return len(pairs) > 2 or all(longer)


def _paired(block: list[Line]) -> Row:
    (number, word), *rest = block
    if not rest:
        return Row(number, [word])
    return Row(number, [word.strip().removesuffix(":"), " ".join(text for _, text in rest)])


def _is_numbered_across(sample: list[str]) -> bool:
    """Numbers that count items leave none out and never repeat, unlike those of a clue's senses."""
    found = [_ITEM_NUMBER.findall(line) for line in sample if _ITEM_NUMBER.match(line.lstrip())]
    numbers = sorted(int(number) for each in found for number in each)
    return len(numbers) > len(found) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _numbered_items(lines: list[str]) -> Iterator[tuple[int, Line]]:
    """Each item with its place in the list. A line without a number follows the item before it."""
    place = 0
    for number, line in enumerate(lines, 1):
        before, *pieces = _ITEM_NUMBER.split(line)
        if before.strip():
            yield place, (number, before)
        for digits, text in zip(pieces[::2], pieces[1::2], strict=True):
            place = int(digits)
            yield place, (number, f"{digits}. {text.strip().rstrip(',;')}")


def _without_labels(lines: list[str], remarks: Remarks) -> list[str] | None:
    """`Week 5 words: because, friend, people`, which is no word with its clue."""
    sample = list(islice(filter(str.strip, lines), SAMPLE))
    # In a glossary many lines have a colon, so there a label has to read like a title.
    alone = sum(":" in line for line in sample) == 1 and (len(sample) == 1 or sample[0].rstrip()[-1] == ",")
    if not any(_labelled(line, alone) for line in sample[:2]):
        return None
    bare = []
    for number, line in enumerate(lines, 1):
        found = _labelled(line, alone)
        bare.append(found[2] if found else line)
        if found and remarks.title:
            remarks.note(say("note.laterLabels"))
        elif found:
            remarks.title = tidy(found[1])
            remarks.note(say("note.label", line=number, text=excerpt(found[1])))
    return bare


def _labelled(line: str, alone: bool) -> re.Match[str] | None:
    found = _LABEL.fullmatch(line.strip())
    if not found or is_comment(line):
        return None
    items = re.split("[,;،、，]", found[2])
    if len(items) < 2 or len(found[2].split()) > 2 * len(items):
        return None
    is_name = alone and len(items) > 2 and not found[1][0].islower()
    return found if is_name or reads_like_title(found[1]) else None
