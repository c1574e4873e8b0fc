"""Trying every reading of every grid on its first rows, and choosing by the measure."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from statistics import fmean
from typing import Any

from wordhall.sentences import say
from wordhall.words.reading.cleaning import cleaned
from wordhall.words.reading.measure import REPEATED, oddness
from wordhall.words.reading.outline import rows_of, tables_of
from wordhall.words.reading.readings import READINGS
from wordhall.words.reading.shapes import SAMPLE, WIDEST, Choices, Doubt, Grid, Items, Result, Table, Way
from wordhall.words.text import excerpt
from wordhall_protocol.lists import LayoutView

CLEAR_LEAD = 0.14
MOST_OPTIONS = 3


class Candidate:
    """One way to read a list, with what it makes of each of the first lines and what that costs."""

    def __init__(self, reading: str, way: Way, table: Table, known: Result) -> None:
        self.way, self.table, self.strain = way, table, way.strain + table.grid.strain
        self.choices: dict[str, Any] = {"reading": reading, "separator": table.grid.name}
        self.choices["header"] = bool(table.header.cells)
        self.label = say(f"reading.{'lines' if way.columns[0] and not way.columns[1] else reading}")
        if way.columns[0]:
            self.choices |= {"word_column": way.columns[0], "clue_column": way.columns[1]}
        self.entries, costs, seen = defaultdict(list), defaultdict(list), set()
        items = cleaned(way.items(table.rows, Result()), table.grid.exact, Result(settings=known.settings))
        for line, *texts in islice(items, 4 * SAMPLE):
            entry = tuple(str(text).strip() for text in texts)
            costs[line].append(oddness(entry[0]) + REPEATED * (entry in seen))
            self.entries[line].append(entry)
            seen.add(entry)
        self.costs = {line: fmean(each) for line, each in costs.items()}

    def all_items(self, result: Result) -> Items:
        grid = self.table.grid
        rows = rows_of(self.table, chain(grid.top, grid.rest), result)
        return cleaned(self.way.items(rows, result), grid.exact, result)

    def lead_over(self, other: "Candidate") -> float | None:
        """Measured on the lines that the two read differently, so that a long list hides no doubt."""
        lines = sorted({*self.entries, *other.entries})[: SAMPLE // 2]
        disputed = [line for line in lines if self.entries.get(line) != other.entries.get(line)]
        gains = [other.costs.get(line, 0) - self.costs.get(line, 0) for line in disputed]
        return fmean(gains) + other.strain - self.strain if gains else None

    def layout(self) -> LayoutView:
        rows, width = [self.table.header, *self.table.rows], max(self.table.used[-1] + 1, *self.way.columns)
        width = min(width, WIDEST)
        labels = (excerpt(next(filter(None, (row.at(at) for row in rows)), "")) for at in range(width))
        return LayoutView(self.choices["header"], tuple(labels), *self.way.columns)


def choose(grids: Iterable[Grid], choices: Choices, known: Result) -> tuple[Candidate | None, Doubt | None]:
    """The best, and a doubt if others come close."""
    tables = [table for grid in grids if grid.top for table in tables_of(grid, choices)]
    if any(table.header.filled[1:] and not table.rows for table in tables):
        return None, None  # a header and nothing else
    found = [
        Candidate(name, way, table, known)
        for table in tables
        for name in (("lines", "columns") if table.grid.exact else READINGS)
        for way in (READINGS[name](table) if table.used else ())
    ]
    for name in ("separator", "reading", "word_column", "clue_column"):
        if (chosen := getattr(choices, name)) is not None:
            found = [each for each in found if each.choices.get(name) == chosen] or found
    distinct: list[Candidate] = []
    for each in sorted(found, key=lambda each: each.strain):
        distinct += [each] if all(each.lead_over(other) is not None for other in distinct) else []
    if len(distinct) < 2:
        return next(iter(distinct), None), None
    best = max(distinct, key=lambda one: min(one.lead_over(it) or 0 for it in distinct if it is not one))
    leads = {each: best.lead_over(each) or 0 for each in distinct if each is not best}
    rivals = sorted((each for each in leads if leads[each] < CLEAR_LEAD), key=leads.__getitem__)
    return best, _doubt([best, *rivals][:MOST_OPTIONS]) if rivals else None


def _doubt(options: list[Candidate]) -> Doubt:
    """Each option says only what sets it apart, so that it also suits a workbook's other sheets."""
    best, second, *_ = choices = [each.choices for each in options]
    if best["separator"] == second["separator"] and best["header"] != second["header"]:
        top = excerpt(", ".join(options[second["header"]].table.header.filled))
        labels = {True: say("reading.header"), False: say("reading.noHeader")}
        both = [(labels[each["header"]], {"header": each["header"]}) for each in (best, second)]
        return Doubt(say("doubt.header", text=top), both)
    names = [name for name in Choices._fields if any(each.get(name) != best.get(name) for each in choices)]
    apart = [{name: each[name] for name in names if name in each} for each in choices]
    return Doubt(say("doubt.layout"), [*zip((each.label for each in options), apart, strict=True)])
