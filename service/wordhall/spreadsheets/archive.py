"""A workbook is a zip file of XML. This measures it before openpyxl, which trusts its input, sees it."""

import io
import zipfile
from typing import NoReturn
from xml.parsers import expat

from wordhall.problems import Unreadable
from wordhall.sentences import say

CHUNK = 2**18  # twice what the longest cell can take

# What a piece of XML costs openpyxl, as bytes of the budget. A few empty tags pack into almost nothing.
_CELL_TAGS = frozenset({"row", "c", "v", "f", "is", "si", "t"})
_CELL_TAG_COST, _OTHER_TAG_COST, _ATTRIBUTE_COST = 48, 400, 4


class TooLarge(Unreadable):
    def __init__(self, *_: object) -> None:
        super().__init__(say("unreadable.unpacked"))


class Budget:
    def __init__(self, amount: int) -> None:
        self._left = amount

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise TooLarge


class _Meter:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.tags = self.sheets = 0

    def count(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        self.tags += 1
        self.sheets += tag == "sheet"
        cost = _CELL_TAG_COST if tag in _CELL_TAGS else _OTHER_TAG_COST
        self._budget.spend(cost + len(attributes) * _ATTRIBUTE_COST)


def measured_copy(archive: zipfile.ZipFile, unpacked_bytes: int) -> io.BytesIO:
    """The archive's XML alone, unpacked. Unlike the original, the copy can't lie about its sizes."""
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    sizes = [max(part.file_size, part.compress_size) for part in parts]
    Budget(unpacked_bytes).spend(sum(sizes))
    meter, copy = _Meter(Budget(unpacked_bytes)), io.BytesIO()
    with zipfile.ZipFile(copy, "w") as unpacked:
        for part in parts:
            unpacked.writestr(part.filename, _unpack(archive, part, meter))
    # Any number of sheets may name the same part, which is then parsed for each.
    Budget(4 * unpacked_bytes).spend(meter.sheets * max(sizes, default=0))
    return copy


def _unpack(archive: zipfile.ZipFile, part: zipfile.ZipInfo, meter: _Meter) -> bytes:
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("only deflate can be unpacked a chunk at a time")
    parser = expat.ParserCreate()
    parser.StartElementHandler = meter.count
    parser.StartDoctypeDeclHandler = _refuse_doctype
    chunks = []
    with archive.open(part) as stream:
        while chunk := stream.read(CHUNK):
            tags = meter.tags
            parser.Parse(chunk)
            if meter.tags == tags and len(chunk) == CHUNK:  # expat takes quadratic time over one huge tag
                raise TooLarge
            chunks.append(chunk)
    return b"".join(chunks)


def _refuse_doctype(*_: object) -> NoReturn:
    raise expat.ExpatError("no workbook has a doctype, whose entities could grow without limit")
