"""Bytes to text. A file that isn't text is refused with advice that fits what it is."""

import codecs
import re

from wordhall.words.reading.cells import DAMAGED
from wordhall.words.reading.code_pages import likeliest_code_page
from wordhall.words.reading.remarks import Remarks
from wordhall.words.reading.results import Unreadable

HEAD = 4096  # bytes that tell what a file is

_PASTE = "copy the words out of it and paste them, or save them as plain text"
_OTHER_FORMATS = {
    rb"%PDF-": f"This is a PDF; {_PASTE}.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0": (
        "This is a picture; type or paste its words as text."
    ),
    rb"\xd0\xcf\x11\xe0": (
        "This is an old or password-protected Office file; save it as .xlsx or CSV, without a password."
    ),
    rb"\{\\rtf": f"This is a rich text document; {_PASTE}.",
    rb"(?i)\s*<(!doctype html|html[^>]|html>\s*<head|\?xml)": f"This is a web page or XML; {_PASTE}.",
    rb'\s*(\[\s*["{]|\{\s*")': "This is JSON; save the words as plain text, one on each line.",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "This is an archive; unpack it and use the list inside.",
}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's mark, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NEVER_IN_TEXT = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes, language: str | None, remarks: Remarks) -> str:
    """Bytes that make no sense become U+FFFD, so that only their own lines are lost."""
    head = data[:HEAD]
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, head, re.DOTALL):
            raise Unreadable(advice)
    encoding = _marked_encoding(head) or _unmarked_utf16(head)
    text = data.decode(encoding or "utf-8", "replace")
    if len(_NEVER_IN_TEXT.findall(text[:HEAD])) > 2 + len(text[:HEAD]) / 50:
        raise Unreadable("This file is not text; save the list as plain text, CSV or .xlsx.")
    if text.count(DAMAGED) == data.count(DAMAGED.encode()):
        return text
    if encoding or _is_mostly_sound(text):
        remarks.note(f"Some characters are damaged and show as {DAMAGED}; type them again.")
        return text
    code_page = likeliest_code_page(data, language)
    remarks.note(
        f"The file is not Unicode and was read as {code_page}; "
        "if letters look wrong, give the list's language or save it as UTF-8."
    )
    return data.decode(code_page, "replace")


def _marked_encoding(head: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS.items() if head.startswith(mark)), None)


def _unmarked_utf16(head: bytes) -> str | None:
    """From Latin to Arabic, every other byte of UTF-16 is below 7."""
    even, odd = (sum(byte < 7 for byte in head[start::2]) / (len(head) / 2 or 1) for start in (0, 1))
    if abs(even - odd) < 0.6 or len(head) < 6:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_mostly_sound(text: str) -> bool:
    """A code page makes valid UTF-8 only by chance, so a few bad lines among good ones are damage."""
    damaged = [DAMAGED in line for line in text.splitlines() if not line.isascii()]
    return sum(damaged) < len(damaged) / 2
