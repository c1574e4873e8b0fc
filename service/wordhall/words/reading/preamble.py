"""What stands above a list's first word: comments, a title, a header. None is left out in silence."""

from itertools import pairwise

from wordhall.sentences import say
from wordhall.words.reading.cells import MARKER, tidy
from wordhall.words.reading.headers import (
    WIDEST,
    Role,
    is_surely_header,
    language_of,
    names_subjects,
    role_of,
)
from wordhall.words.reading.results import Remarks, excerpt
from wordhall.words.reading.rows import Row
from wordhall.words.reading.titles import LONGEST_TITLE, TOP_ROWS, is_comment, reads_like_title


def split_preamble(
    rows: list[Row], wanted: bool | None, from_sheet: bool, remarks: Remarks
) -> tuple[Row | None, list[Row]]:
    """The header and the rows beneath it. `wanted` says whether there is one, where that is known."""
    place = next((i for i in range(len(rows[:TOP_ROWS])) if _is_header(rows, i, from_sheet)), None)
    if place is None:
        titled = len(rows) > 1 and _is_title(rows[0], rows[1:]) and _title_in(rows[0]) is not None
        # Above a single column a title is the header, as far as whoever chooses can tell.
        if wanted is not None and all(len(row.filled) == 1 for row in rows):
            titled = False
        place = int(titled)
    elif wanted is None:
        wanted = True
    for row in rows[:place]:
        if title := not remarks.title and _title_in(row):
            remarks.title = title
            remarks.note(say("note.title", line=row.line, text=excerpt(title)))
        else:
            remarks.skip(row.line, say("skip.aboveHeader"))
    if wanted and rows:
        return rows[place], rows[place + 1 :]
    if wanted is None and len(rows) > place + 1 and _may_be_header(rows[place], rows[place + 1 :]):
        remarks.note(say("note.maybeHeader", line=rows[place].line))
    return None, rows[place:]


def _may_be_header(row: Row, below: list[Row]) -> bool:
    names = row.filled
    if len(names) == 1:
        return _is_set_apart(row, below) or role_of(names[0]) is Role.WORD
    like_names = all(name[0].isupper() and len(name.split()) <= 3 for name in names)
    return (like_names or names_subjects(names) or any(map(role_of, names))) and not MARKER.match(names[0])


def _is_header(rows: list[Row], place: int, from_sheet: bool) -> bool:
    above, row, below = (
        [each for each in rows[:place] if not _is_remark(each)],
        rows[place],
        rows[place + 1 :],
    )
    names = row.filled
    # Under words, `Deutsch;German` is one more word. Only a title and its lines may stand above.
    if above and not (
        all(len(each.filled) < max(2, len(names)) for each in above)
        and (
            reads_like_title(above[0].filled[0])
            or (len(above) <= 3 and _is_spaced(rows[place - 1], row) and not above[0].filled[0].islower())
            or (len(above) == 1 and _is_title(above[0], [row, *below], has_header=True))
        )
    ):
        return False
    if len(names) == 1:
        # In a text file a lower-case "word" is as likely the first word of the list.
        named = role_of(names[0]) is Role.WORD and (from_sheet or not names[0].islower())
        return named and (place > 0 or not reads_like_title(names[0]))
    if (
        len(codes := {language_of(name) for name in names}) == 1
        and None not in codes
        and " " not in "".join(names)
    ):
        return False  # `inglés - English` is a word and its meaning
    if is_surely_header(names):
        return True
    if below and names_subjects(names) and not any(name[0].islower() for name in names):
        return not names_subjects(below[0].filled)  # else the list is one of such words
    known = sum(role_of(name) in (Role.WORD, Role.CLUE) for name in names[:WIDEST])
    # Capitals above a column that is mostly without.
    stands_out = sum(any(cell[0].islower() for cell in each.filled) for each in below) > len(below) / 2
    return (
        known == 1 and stands_out and all(len(name.split()) <= 3 and not name[0].islower() for name in names)
    )


def _is_title(row: Row, below: list[Row], has_header: bool = False) -> bool:
    text, *others = row.filled
    if others or is_comment(text) or MARKER.match(text):
        return not others and is_comment(text)
    if reads_like_title(text):
        return not reads_like_title(below[0].filled[0]) or _is_set_apart(row, below)
    if len(below) > 1 and all(MARKER.match(each.filled[0]) for each in below):
        return True
    if has_header and any(role_of(name) in (Role.WORD, Role.CLUE) for name in below[0].filled[:WIDEST]):
        return len(below[0].filled) > 1 and not text.islower()
    only_capital = text[0].isupper() and all(each.filled[0][0].islower() for each in below[has_header:])
    only_one_without_clue = all(len(each.filled) > 1 for each in below)
    return only_one_without_clue and (_is_set_apart(row, below) or (only_capital and len(below) > 2))


def _title_in(row: Row) -> str | None:
    title = tidy(row.filled[0]).strip("#*: ")
    is_detail = is_comment(row.cells[0]) and ": " in title  # such as "# Exported: 17 May"
    return title if len(row.filled) == 1 and not is_detail and 0 < len(title) <= LONGEST_TITLE else None


def _is_set_apart(row: Row, below: list[Row]) -> bool:
    """A capitalised line on its own, above the only blank line of the list."""
    alone = len(row.filled) == 1 and not row.filled[0][0].islower()
    return alone and _is_spaced(row, below[0]) and not any(_is_spaced(*pair) for pair in pairwise(below))


def _is_spaced(upper: Row, lower: Row) -> bool:
    return lower.line > upper.line + 1


def _is_remark(row: Row) -> bool:
    return is_comment(row.filled[0]) or row.filled[0].endswith(":")
