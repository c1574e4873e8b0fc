"""A table with a column of words and one of clues, which its header names or its looks suggest."""

import re
from functools import partial
from itertools import filterfalse

from wordhall.words.articles import has_article
from wordhall.words.reading.cleaning import LONGEST_CELL, MARKER
from wordhall.words.reading.measure import are_turned, differ
from wordhall.words.reading.names import is_series, role_of
from wordhall.words.reading.shapes import COMMAS, Items, Result, Rows, Table, Way, Ways

Roles = dict[int, str | None]

_NO_TEXT = re.compile(r"[a-z]{0,2}[-_]?\d+|\w+://.*|/.*/|\S+\.(?:png|jpe?g|mp3)|[\W\d_]*")  # ids and links


def ways(table: Table) -> Ways:
    """Columns are counted from 1 here, and 0 is none."""
    variety = {at + 1: len({*filterfalse(_NO_TEXT.fullmatch, table.column(at))}) for at in table.used}
    texts = [at for at, count in variety.items() if count > max(variety.values()) * 0.6] or [*variety]
    roles = {at: role_of(name) for at, name in enumerate(table.header.cells, 1) if name.strip()}
    word, clue = (1, 2) if table.grid.exact and not roles else _guessed(table, roles, texts, variety)
    choices, pairs = table.choices, [(word, clue)] if table.has_columns else []
    if choices.word_column or choices.clue_column is not None:  # a column with a new job hands over its own
        new_word = choices.word_column or (clue if choices.clue_column == word and clue else word)
        new_clue = word if new_word == clue else clue
        pairs = [(new_word, new_clue if choices.clue_column is None else choices.clue_column)]
    elif pairs and variety.get(clue) == 0 and not roles.get(clue):
        pairs = [(word, 0), (word, clue)] if len(roles) < 3 else [(word, 0)]  # numbers are seldom clues
    elif pairs and is_series(table.header.cells[word - 1 : word + 1]):
        pairs.append((word + 1, clue if clue != word + 1 else 0))  # Answer 1 is no likelier than Answer 2
    if len(roles) > 1 or differ([table.column(at - 1) for at in texts[:3]]):
        strain = 0.1 * (len(roles) > 1 and not any(roles.values()))
    else:
        strain = 0.1 if len(texts) < 3 else 0.2  # columns that all look alike may all be words
    yield from (Way(strain, partial(_items, table, *pair), pair) for pair in pairs)


def _guessed(table: Table, roles: Roles, texts: list[int], variety: dict[int, int]) -> tuple[int, int]:
    def named(*wanted: str, besides: int = 0) -> int:
        return next((at for each in wanted for at in roles if roles[at] == each and at != besides), 0)

    free = [at for at in variety if roles.get(at, len(roles) > 1) in (None, False, "language", "subject")]
    word = named("word", "front") or named("language") * ([*roles.values()].count("language") > 1)
    word = word or next((at for at in free if at in texts), texts[0])
    if clue := named("clue", "language", "back", besides=word):
        return word, clue
    others = (at for at in free if at > word or (at < word and at in texts))
    clue = min(others, key=lambda at: (variety[at] <= variety.get(word, 0) / 3, at < word), default=0)
    may_turn = clue in texts and not roles.get(word)
    is_turned = may_turn and are_turned(table.column(word - 1), table.column(clue - 1))
    return (clue, word) if is_turned else (word, clue)


def _items(table: Table, word: int, clue: int, rows: Rows, result: Result) -> Items:
    grid, held, clue_at = table.grid, None, clue - 1
    is_last = any(len(row.cells) == clue for row in ([table.header] if table.header.cells else table.rows))
    with_rest = clue > word and grid.mark in COMMAS and is_last  # a comma further on is the clue's
    lengths = (len(row.at(word - 1).split()) for row in table.rows if row.filled[1:])
    longest = max([5 if grid.typed else 2, *lengths])
    if any(at not in (word - 1, clue_at) and not (with_rest and at >= clue) for at in table.used):
        result.note("note.columns" if clue else "note.column", word=word, clue=clue)
    for row in rows:
        text = row.at(word - 1)
        if held and held[2] and len(row.cells) == 1 and not grid.exact and held[3] == row.unit:
            is_long = len(text.split()) - 2 * has_article(text) > longest
            goes_on = is_long or text.startswith(tuple("(;,")) or (grid.typed and len(held[2]) > 36)
            result.name("note.clueGoesOn" if goes_on else "note.noClue", row.at(0))
            if goes_on:  # Quizlet puts no quotes around a definition of two lines
                held = held[0], held[1], f"{held[2]} {text}"[:LONGEST_CELL], held[3]
                continue
        yield from [held] if held else []
        rest = grid.mark.join(row.cells[clue_at:]).rstrip(f"{grid.mark} ")
        rest = rest if with_rest else MARKER.sub("", row.at(0)) if clue == 1 else row.at(clue_at)
        held = row.line, text, rest, row.unit
    yield from [held] if held else []
