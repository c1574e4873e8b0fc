"""Bytes to text."""

from wordhall.sentences import say
from wordhall.words.reading.results import Remarks, Unreadable

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = {
    "es fr de pt it nl ca sv da no nb nn fi is": "cp1252 mac-roman cp850",
    "pl cs sk hu hr sl ro": "cp1250 iso8859-2",
    "tr": "cp1254",
    "ru uk be bg sr mk": "cp1251 koi8-u cp866",
    "el": "cp1253",
    "he": "cp1255",
    "ar fa ur": "cp1256",
    "th": "cp874",
    "ja": "cp932",
    "ko": "cp949",
    "zh": "gb18030",
}
_USUAL = {code: pages.split() for codes, pages in _CODE_PAGES.items() for code in codes.split()}
_ANY = " ".join(_CODE_PAGES.values()).split()
_USUAL |= {code: ["cp1257"] for code in ("lt", "lv", "et")}  # among all, it would win Western lists
# English has too few accents to tell Latin code pages apart, but its clues are often in another script.
_USUAL["en"] = ["cp1252", *_ANY[_ANY.index("cp1251") :]]


def decode(data: bytes, language: str | None, remarks: Remarks) -> str:
    import chardet  # large, and a server that reads no file of its own never needs it

    pages = _USUAL.get(language or "", _ANY)
    encoding = chardet.detect(
        data,
        include_encodings=["ascii", *_UNICODE, *pages],
        no_match_encoding=pages[0],
        compat_names=False,
        max_bytes=len(data) + 1,
    )["encoding"]
    if not encoding:
        raise Unreadable(say("unreadable.binary"))
    if encoding in pages:
        remarks.note(say("note.encoding", encoding=encoding))
    return data.decode(encoding, "replace")
