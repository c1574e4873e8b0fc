"""A summary in words and rows, the same for the terminal and the page."""

from wordhall.loadtest.summary import Summary
from wordhall.loadtest.tally import Phase

TIMING_HEADS = ("", "Count", "p50", "p95", "p99", "Max")
ERROR_HEADS = ("Error", "Count", "First of its kind")


def duration(ms: float | None) -> str:
    if ms is None:
        return "-"
    if ms >= 1000:
        return f"{ms / 1000:,.2f} s"
    return f"{ms:.1f} ms" if ms < 100 else f"{ms:.0f} ms"


def timings(summary: Summary) -> list[tuple[str, ...]]:
    rows = [
        ("Moves", summary.moves, summary.latency),
        ("Logins", summary.whole.logins.count, summary.whole.logins),
        ("Reconnects", summary.whole.reconnects.count, summary.whole.reconnects),
    ]
    return [
        (name, f"{count:,}", *(duration(times.percentile(percent)) for percent in (50, 95, 99, 100)))
        for name, count, times in rows
        if count or name == "Moves"
    ]


def errors(summary: Summary) -> list[tuple[str, ...]]:
    whole = summary.whole
    return [(kind, f"{count:,}", whole.examples[kind]) for kind, count in whole.errors.most_common()]


def facts(summary: Summary) -> dict[str, str]:
    history, plan = summary.history, summary.plan
    pace = f"a move every {plan.think:g} s each" if plan.think else "each as fast as replies come"
    facts = {
        "Players": f"{history.arrived:,} of {plan.players:,}, {pace}",
        "Time": f"{summary.seconds:.1f} s, after a ramp of {history.seconds[Phase.RAMP]:.1f} s",
        "Rate": f"{summary.rate:,.1f} moves a second",
        "Games": ", ".join(f"{game} {summary.measured.moves[game]:,}" for game in plan.mix),
        "Errors": f"{summary.errors:,}",
    }
    if history.away:
        facts["Recovery"] = f"{history.away:,} never came back"
    elif recovery := summary.recovery:
        facts["Recovery"] = (
            f"all back {recovery.since_drop:.1f} s after the first drop, "
            f"{recovery.since_first_back:.1f} s after the first return"
        )
    facts["This tool"] = f"{summary.cpu_percent:.0f}% of a core, {duration(summary.lag_ms)} late at p99"
    return facts
