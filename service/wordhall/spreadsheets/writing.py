"""Tables as files for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Mapping
from datetime import date

Cell = str | int | date | None
Table = list[list[Cell]]

LONGEST_CELL, WIDEST_COLUMN = 32_767, 60  # the first is Excel's limit
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_FORMULA = re.compile(r"'*[-+=@]")


def guard(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def as_csv(table: Table) -> bytes:
    """With a byte order mark, so that Excel keeps the accents."""
    text = io.StringIO()
    csv.writer(text).writerows([guard(cell) if type(cell) is str else cell for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: dict[str, Table], properties: Mapping[str, str] | None = None) -> bytes:
    from openpyxl import Workbook  # slow to load, and only a worker's process needs it
    from openpyxl.packaging.custom import StringProperty
    from openpyxl.styles import Alignment, Font

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for name, value in (properties or {}).items():
        book.custom_doc_props.append(StringProperty(name=name, value=value))  # type: ignore[attr-defined]
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for row in table:
            sheet.append(
                [_NOT_XML.sub("\ufffd", cell[:LONGEST_CELL]) if type(cell) is str else cell for cell in row]
            )
        for column in sheet.columns:
            column[0].font, column[0].alignment = Font(bold=True), Alignment(wrap_text=True)
            longest = max((len(str(cell.value or "")) for cell in column[1:]), default=0)
            sheet.column_dimensions[column[0].column_letter].width = min(max(12, longest + 2), WIDEST_COLUMN)
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or a name that begins with = would be a formula
    book.save(file)
    return file.getvalue()
