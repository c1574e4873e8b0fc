"""The terminal's side of a run: live progress, and the closing table."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from wordhall.loadtest import wording
from wordhall.loadtest.history import History
from wordhall.loadtest.summary import Summary
from wordhall.loadtest.tally import Phase

WIDTH = 40  # of the bar and the sparklines
_BLOCKS = "▁▂▃▄▅▆▇█"


@contextmanager
def progress() -> Iterator[Callable[[History], None]]:
    """Yields what draws the run so far on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    console = Console(stderr=True)
    with Live(console=console, transient=True, auto_refresh=False, redirect_stdout=False) as live:
        yield lambda history: live.update(_so_far(history, console.options.ascii_only), refresh=True)


def print_summary(summary: Summary) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim")
    for row in {"Server": summary.server, **wording.facts(summary)}.items():
        facts.add_row(*row)
    parts = [facts, _table(wording.TIMING_HEADS, wording.timings(summary), numbers=range(1, 6))]
    if summary.errors:
        parts.append(_table(wording.ERROR_HEADS, wording.errors(summary), numbers=[1]))
    for part in parts:
        console.print(Group(part, ""))
    for warning in summary.warnings:
        console.print(Text.assemble(("Warning: ", "bold yellow"), warning), soft_wrap=not console.is_terminal)
    for failure in summary.failures:
        console.print(Text.assemble(("Failed. ", "bold red"), failure), soft_wrap=not console.is_terminal)
    if not summary.failures:
        console.print("Passed.", style="bold green")


def _table(heads: Sequence[str], rows: list[tuple[str, ...]], numbers: Sequence[int]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
    for index, head in enumerate(heads):
        table.add_column(head, justify="right" if index in numbers else "left")
    for row in rows:
        table.add_row(*row)
    return table


def _so_far(history: History, plain: bool) -> Table:
    plan, seconds = history.plan, history.seconds[Phase.MEASURE]
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", width=9)
    grid.add_column(justify="right", width=15)
    grid.add_column(style="yellow")
    stage = {Phase.RAMP: "Ramping", Phase.MEASURE: "Measuring", Phase.FINISH: "Finishing"}[history.phase]
    grid.add_row(stage, f"{seconds:.0f} of {plan.seconds:g} s", _bar(seconds, plan.seconds))
    grid.add_row("Online", f"{history.online:,}", _bar(history.online, plan.players))
    if recent := history.timeline[-WIDTH:]:
        rates = [point.moves_per_second for point in recent]
        grid.add_row("Moves/s", f"{rates[-1]:,.0f}", "" if plain else _sparkline(rates))
        for name, times in (
            ("p50", [each.p50_ms for each in recent]),
            ("p99", [each.p99_ms for each in recent]),
        ):
            grid.add_row(name, wording.duration(times[-1]), "" if plain else _sparkline(times))
    errors = history.whole.errors
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in errors.most_common())
    grid.add_row("Errors", f"{errors.total():,}", Text(kinds, "red"))
    return grid


def _bar(done: float, total: float) -> ProgressBar:
    return ProgressBar(total, done, WIDTH, complete_style="yellow", finished_style="yellow")


def _sparkline(values: Sequence[float | None]) -> str:
    top = max(filter(None, values), default=1)
    return "".join(_BLOCKS[round(value / top * (len(_BLOCKS) - 1))] if value else " " for value in values)
