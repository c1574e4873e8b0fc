"""The HTML report: one file, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from html import escape
from importlib.resources import files
from math import ceil, log10

from wordhall.loadtest import wording
from wordhall.loadtest.histogram import Histogram
from wordhall.loadtest.plots import Axis, Series, figure
from wordhall.loadtest.summary import Summary
from wordhall.loadtest.tally import Phase


def render(summary: Summary) -> str:
    verdict = "Failed" if summary.failures else "Passed"
    server = escape(summary.server)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{verdict}: load test of {server}</title>
<style>{files("wordhall.loadtest").joinpath("page.css").read_text(encoding="utf-8")}</style>
<main>
<header>
<h1>Wordhall load test</h1> <strong class="{verdict.lower()}">{verdict}</strong>
<p>{server}, {datetime.now(UTC):%Y-%m-%d %H:%M} UTC</p>
</header>
{"".join(_sections(summary))}
</main>
</html>
"""


def _sections(summary: Summary) -> Iterator[str]:
    yield from (f'<p class="note failed">{escape(each)}</p>' for each in summary.failures)
    yield from (f'<p class="note">{escape(each)}</p>' for each in summary.warnings)
    headline = {
        "Players": f"{summary.history.arrived:,}",
        "Moves a second": f"{summary.rate:,.0f}",
        "p50": wording.duration(summary.latency.percentile(50)),
        "p99": wording.duration(summary.latency.percentile(99)),
        "Errors": f"{summary.errors:,}",
    }
    yield _terms("headline", headline)
    if summary.errors:
        yield _table("errors", wording.ERROR_HEADS, wording.errors(summary))
    yield _table("timings", wording.TIMING_HEADS, wording.timings(summary))
    if summary.history.timeline:
        yield from _over_time(summary)
    if summary.latency.count:
        yield _distribution(summary.latency)
    options = summary.as_json()["options"]
    options["mix"] = ",".join(f"{game}={weight}" for game, weight in summary.plan.mix.items())
    command = " ".join(f"--{name.replace('_', '-')} {value}" for name, value in options.items())
    yield _terms("facts", wording.facts(summary) | {"Options": command})


def _over_time(summary: Summary) -> Iterator[str]:
    timeline, ramp = summary.history.timeline, summary.history.seconds[Phase.RAMP]
    time = Axis.linear(max(timeline[-1].second, ramp), "{:,g} s".format, steps=16)

    def series(name: str, style: str, field: str) -> Series:
        return Series(name, style, [(point.second, getattr(point, field)) for point in timeline])

    def values(lines: Sequence[Series]) -> list[float]:
        return [value for line in lines for _, value in line.points if value]

    def counts(title: str, *lines: Series) -> str:
        return figure(title, time, Axis.linear(max(values(lines), default=0), "{:,.0f}".format), lines, ramp)

    errors = [series("errors", "bad", "errors_per_second")] if summary.errors else []
    yield counts("Rate, a second", series("moves", "calm", "moves_per_second"), *errors)
    times = [
        series("max", "faint", "max_ms"),
        series("p99", "main", "p99_ms"),
        series("p50", "calm", "p50_ms"),
    ]
    yield figure("Latency, from when a move was due", time, _milliseconds(values(times)), times, ramp)
    yield counts("Players online", series("players", "calm", "online"))


def _distribution(latency: Histogram) -> str:
    """Each step along the bottom is one more nine, which gives the slow tail most of the room."""
    total = latency.count
    points, faster = [], 0
    for ms, within in latency.steps():
        points += [(log10(total / (total - faster)), ms), (log10(total / max(total - within, 1)), ms)]
        faster = within
    nines = Axis(range(max(1, ceil(log10(total))) + 1), lambda n: f"{100 - 100 / 10**n:.10g}%")
    times = _milliseconds([ms for _, ms in points])
    return figure("Latency, by percentile", nines, times, [Series("moves", "main", points)])


def _milliseconds(values: Sequence[float]) -> Axis:
    return Axis.logarithmic(values, lambda ms: f"{ms:g} ms" if ms < 1000 else f"{ms / 1000:g} s")


def _terms(style: str, terms: dict[str, str]) -> str:
    pairs = "".join(f"<div><dt>{name}</dt><dd>{escape(value)}</dd></div>" for name, value in terms.items())
    return f'<dl class="{style}">{pairs}</dl>'


def _table(style: str, heads: Sequence[str], rows: list[tuple[str, ...]]) -> str:
    head = "".join(f"<th>{each}</th>" if each else "<td></td>" for each in heads)
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f'<section><table class="{style}"><thead><tr>{head}</tr></thead>{body}</table></section>'
