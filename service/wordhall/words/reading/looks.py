"""Headings and prose are told from words by looking unlike the rest of their list."""

import re
from collections.abc import Callable, Iterable, Iterator

from wordhall.words.articles import has_article
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.headers import role_of
from wordhall.words.reading.headings import is_marked, is_numbered, is_series, reads_like_title, series_in
from wordhall.words.reading.shapes import COMMAS, Grid, Row

Look = Callable[[Row], object]

_COMMENT = re.compile(r"#\s[^:\d]{1,30}: .*|> .*|\[.*\]\(#.*\)|[-=*_|: ]{3,}|//.*|```\w*|(Unnamed: \d+\W?)+")
_GAP = r" ?:?\s{0,9}(?:___|\.{4}|……)"
_FORM = re.compile(rf"(?i:name|date|class|nombre|fecha|nom|datum){_GAP}|\w+:{_GAP}[_.…\s]{{0,99}}\w+:{_GAP}")
# The first three are enough by themselves. A heading with only one of the others follows a blank line.
_LOOKS: tuple[Look, ...] = (
    lambda row: not MARKER.match(row.filled[0]),
    lambda row: len(row.filled) == 1 and not MARKER.match(row.filled[0]),
    lambda row: row.cells[0][:1].strip(),
    lambda row: any(map(str.isdigit, row.filled[0])),
    lambda row: row.filled[0].isupper(),
    lambda row: row.filled[0][0].isupper(),
)


class Looks:
    def __init__(self, grid: Grid, sample: list[Row]) -> None:
        self._grid, self._rows, self.series = grid, sample, series_in([row.filled[0] for row in sample])
        self._headings, self._above, self._has_prose = list[tuple[Look, bool]](), dict[int, str](), False
        self._has_units = self._in_blocks = False
        firsts = [row.at(0) for row in sample if row.at(0)]
        self._has_unit_column = sum(is_numbered(each, self.series) for each in firsts) > 0.8 * len(firsts)
        self._has_bold_words = not self._is_rare(lambda row: row.filled[0].startswith(("**", "[")))
        self._rows = [row for row, kind in self.kinds(sample) if kind == "words"]
        self._in_lower_case = not self._is_rare(lambda row: not MARKER.sub("", row.filled[0])[:1].isupper())
        self._are_words = self._in_lower_case or self._is_rare(lambda row: len(row.filled[0].split()) > 2)
        is_short = not self._is_rare(lambda row: len(row.filled[0].split()) <= 3)
        self._has_prose = is_short and self._is_rare(lambda row: self._is_prose(row, True))
        self._learn_headings(list(self.kinds(sample)))

    def text(self, row: Row) -> str:
        return self._grid.separator.join(cell for cell in row.cells if cell.strip()).strip()

    def kinds(self, rows: Iterable[Row]) -> Iterator[tuple[Row, str]]:
        """Each row with its kind: words, heading, comment, prose, aside or form."""
        line, kind = -1, "heading"
        for row in rows:
            is_plain = self._grid.headed is not None or (row.cells[0].isalpha() and row.cells[0].islower())
            kind = "words" if is_plain else self._kind(row, row.line > line + 1, kind)
            line = row.line
            yield row, kind

    def _kind(self, row: Row, spaced: bool, above: str) -> str:
        cells, text = row.filled, self.text(row)
        alone = len(cells) == 1
        has_subject = (self._grid.typed or len(cells) == 2) and not self._has_unit_column
        if is_numbered(" ".join(cells), self.series) and (alone or (has_subject and not is_series(cells))):
            return "heading"
        if _COMMENT.fullmatch(text) or _FORM.match(text):
            return "form" if _FORM.match(text) else "comment"
        if re.match(r"#+ [^-]", text):
            return "heading"
        if row.line in self._above:
            return self._above[row.line]
        if self._has_prose and self._is_prose(row, above != "words"):
            return "prose"
        is_stray = above == "words" if spaced else above == "aside" and " " in text  # such as a greeting
        if self._in_blocks and is_stray and _may_be_heading(row):
            return "aside" if " " in text else "heading"
        is_apart = spaced or (" " in text and not has_article(text))
        stands_out = any(look(row) and (anywhere or is_apart) for look, anywhere in self._headings)
        stands_out |= self._has_units and reads_like_title(text)
        is_named = alone and is_marked(text) and not self._has_bold_words
        return "heading" if is_named or (stands_out and _may_be_heading(row)) else "words"

    def _is_prose(self, row: Row, under_heading: bool) -> bool:
        cells, text = row.filled, self.text(row)
        in_commas = self._grid.typed and self._grid.separator in COMMAS and self._are_words
        if not (len(cells) == 1 or (in_commas and " " in cells[0])) or not text[0].isupper():
            return len(cells) == 1 and len(text) > 10 and text.endswith("。")
        if self._in_lower_case and re.match(r"\w+(?: \w+)?[ .]?: \S", text):  # Focus: ai
            return True
        words = text.split()
        if len(words) < max(4, 2 * len(cells)) or sum(map(str.islower, words)) < len(words) / 3:
            return False
        is_remark = self._are_words if under_heading else self._in_lower_case and text[-1] in ".!?"
        return is_remark or len(words) >= max(7, 3 * len(cells))

    def _learn_headings(self, kinds: list[tuple[Row, str]]) -> None:
        """A rare look marks headings if the list begins with it and has it again, or has others too."""
        rows = self._rows = [row for row, kind in kinds if kind == "words"]
        if len(rows) < 2:
            return
        lines, top = {row.line for row, _ in kinds}, rows[0]
        spaced = [row.line - 1 not in lines for row in rows]
        headings = [row.line for row, kind in kinds if kind == "heading"]
        is_title = reads_like_title(top.filled[0]) and (spaced[1] or not reads_like_title(rows[1].filled[0]))
        strays = [row for at, row in enumerate(rows) if spaced[at] and row.line - 2 not in headings]
        self._has_units = len(headings) > 1
        self._in_blocks = self._has_units and len(strays) <= 1 + len(headings) / 2
        for rank, look in enumerate(_LOOKS):
            is_rare = self._is_rare(look)
            has = [is_rare and bool(look(row)) and _may_be_heading(row) for row in rows]
            starts = [at for at, each in enumerate(has) if each and not (at and has[at - 1])]
            in_blocks = all(spaced[at] for at in starts) and not all(spaced)
            are_outer = all({rows[at].line + 1, rows[at].line + 2} & {*headings} for at in starts)  # Spring 1
            if has[0] and len(starts) > 1 and not has[-1] and (rank < 3 or in_blocks):
                self._headings.append((look, rank < 3))
            elif self._has_units and any(has) and (rank < 3 or (rank == 3 and are_outer)):
                self._headings.append((look, rank == 0))
            elif has[0] and sum(has) == 1 and rank < 3:
                is_title |= rank == 0 or spaced[1] or self._in_lower_case or " " in top.filled[0]
                is_title |= len(top.cells) > 1
        above = [row for row in rows if headings and row.line < headings[0]]
        if self._has_units and 0 < len(above) < 4 and top.filled[0][0].isupper():  # before the first unit
            self._above = {row.line: "prose" for row in above if self._grid.typed or not row.filled[1:]}
            is_title = top.line in self._above and top.cells[-1].strip()[-1:] not in ",."
        elif top.filled[1:] or (headings and not above):
            return
        if is_title and role_of(top.filled[0]) != "word":
            self._above[top.line] = "heading"

    def _is_rare(self, look: Look) -> bool:
        """Counted in cells, since one line may hold a whole week's words."""
        sizes = [(len(row.filled), look(row)) for row in self._rows]
        return sum(size for size, has in sizes if has) <= sum(size for size, _ in sizes) / 3


def _may_be_heading(row: Row) -> bool:
    return len(row.filled) == 1 and not row.filled[0][0].islower()
