"""What stands above a list's first word: comments, a title, a header. None is left out in silence."""

from itertools import pairwise

from wordhall.words.reading.cells import MARKER, tidy
from wordhall.words.reading.headers import WIDEST, Role, is_surely_header, names_subjects, role_of
from wordhall.words.reading.remarks import Remarks, quote
from wordhall.words.reading.rows import Row
from wordhall.words.reading.titles import LONGEST_TITLE, TOP_ROWS, is_comment, reads_like_title


def split_heading(rows: list[Row], from_sheet: bool, remarks: Remarks) -> tuple[list[str], list[Row]]:
    """The header's cells, if there is a header, and the rows beneath the heading."""
    for index, row in enumerate(rows[:TOP_ROWS]):
        above, below = rows[:index], rows[index + 1 :]
        if _is_header(row, above, below, from_sheet):
            for each in above:
                if remarks.title or not _take_title(each, remarks):
                    remarks.skip(each.line, "It stands above the header.")
            remarks.note(f"Line {row.line}, {quote(', '.join(filled(row)))}, was read as the header.")
            return row.cells, below
    if len(rows) < 2:
        return [], rows
    first, *below = rows
    if _is_title(first, below):
        if not _take_title(first, remarks):
            return [], rows
        if len(below) > 1 and _width(below[0]) > 1:
            _note_if_doubtful(below[0], below[1:], remarks)
        return [], below
    _note_if_doubtful(first, below, remarks)
    return [], rows


def _note_if_doubtful(row: Row, below: list[Row], remarks: Remarks) -> None:
    names = filled(row)
    if len(names) == 1:
        doubtful = _is_set_apart(row, below) or role_of(names[0]) is Role.WORD
    else:
        like_names = all(name[0].isupper() and len(name.split()) <= 3 for name in names)
        doubtful = (like_names or names_subjects(names)) and not MARKER.match(names[0])
    if doubtful:
        remarks.note(f"Line {row.line} was read as a word; if it is a heading, put # and a space before it.")


def filled(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.strip())]


def _is_header(row: Row, above: list[Row], below: list[Row], from_sheet: bool) -> bool:
    names = filled(row)
    if len(names) == 1:
        # In a text file a lower-case "word" is as likely the first word of the list.
        named = role_of(names[0]) is Role.WORD and (from_sheet or not names[0].islower())
        if not above:
            return named and not reads_like_title(names[0])
        titled = len(above) == 1 and (_is_spaced(above[0], row) or _is_title(above[0], [row, *below]))
        return named and (titled or all(map(_is_remark, above)))
    opens_table = all(_width(each) < len(names) or _is_remark(each) for each in above)
    if is_surely_header(names):
        # Further down, "front, back" may be just one more pair of opposites.
        return opens_table or _is_spaced(above[-1], row) or _stands_out(row, below)
    if opens_table and below and names_subjects(names) and not any(name[0].islower() for name in names):
        return not names_subjects(filled(below[0]))  # else the list is one of such words
    known = sum(role_of(name) in (Role.WORD, Role.CLUE) for name in names[:WIDEST])
    short = all(len(name.split()) <= 3 for name in names)
    return opens_table and short and known == 1 and _stands_out(row, below)


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether every cell of the row has a capital, above a column that is mostly without."""
    if any(name[0].islower() for name in filled(row)):
        return False
    lower = sum(any(cell[0].islower() for cell in filled(each)) for each in below)
    return lower > len(below) / 2


def _is_title(row: Row, below: list[Row]) -> bool:
    if _width(row) > 1:
        return False
    text = filled(row)[0]
    if is_comment(text):
        return True
    if MARKER.match(text):
        return False
    if reads_like_title(text):
        return not reads_like_title(filled(below[0])[0]) or _is_set_apart(row, below)
    if len(below) > 1 and all(MARKER.match(filled(each)[0]) for each in below):
        return True
    only_one_without_clue = all(_width(each) > 1 for each in below)
    return only_one_without_clue and (_is_set_apart(row, below) or _is_only_capital(text, below))


def _take_title(row: Row, remarks: Remarks) -> bool:
    title = tidy(filled(row)[0]).strip("#*: ")
    is_detail = is_comment(row.cells[0]) and ": " in title  # such as "# Exported: 17 May"
    if _width(row) > 1 or is_detail or not 0 < len(title) <= LONGEST_TITLE:
        return False
    remarks.title = title
    remarks.note(f"Line {row.line}, {quote(title)}, was read as the title.")
    return True


def _is_only_capital(text: str, below: list[Row]) -> bool:
    return text[0].isupper() and len(below) > 2 and all(filled(each)[0][0].islower() for each in below)


def _is_set_apart(row: Row, below: list[Row]) -> bool:
    """A capitalised line on its own, above the only blank line of the list."""
    alone = _width(row) == 1 and not filled(row)[0][0].islower()
    return alone and _is_spaced(row, below[0]) and not any(_is_spaced(*pair) for pair in pairwise(below))


def _is_spaced(upper: Row, lower: Row) -> bool:
    return lower.line > upper.line + 1


def _is_remark(row: Row) -> bool:
    label = filled(row)[0]
    return is_comment(label) or label.endswith(":")


def _width(row: Row) -> int:
    return len(filled(row))
