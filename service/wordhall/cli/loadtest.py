"""`wordhall loadtest`: its options, its reports and its exit status."""

import json
import os
import sys
from math import isfinite
from pathlib import Path
from typing import Annotated, Any

import typer

from wordhall.cli import process
from wordhall.loadtest.plan import USUAL_MIX, Plan, parse_mix
from wordhall.problems import Problem

ARRIVALS_PER_SECOND = 500
INTERRUPTED = 130


def number(metavar: str, help: str, least: float = 0, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, min=least, callback=_finite, **more)


def _finite(value: float | None) -> float | None:
    if isinstance(value, float) and not isfinite(value):
        raise typer.BadParameter(f"{value} is not a number to run by.")
    return value


def loadtest(
    url: Annotated[str, typer.Argument(metavar="URL", help="A server of your own, as http:// or ws://.")],
    players: Annotated[int, number("N", "Bots, each on a connection of its own.", 1, max=1_000_000)] = 100,
    seconds: Annotated[float, number("S", "How long to measure, after the ramp.", 0.1)] = 30,
    ramp: Annotated[float | None, number("S", "Time over which bots arrive. Default: 500 a second.")] = None,
    think: Annotated[float, number("S", "Mean time between a bot's moves; 0 is flat out.")] = 1,
    mix: Annotated[
        str, typer.Option(metavar="GAMES", help="Games, with weights if you like: quest=3,race=1.")
    ] = USUAL_MIX,
    room_size: Annotated[int, number("N", "Bots in each room.", 1)] = 8,
    churn: Annotated[float, number("N", "Connections to cut and resume each second.")] = 0,
    workers: Annotated[int, number("N", "Processes to share the bots among.", 1, max=256)] = 1,
    timeout: Annotated[float, number("S", "How long a reply may take before it is an error.", 0.1)] = 10,
    max_errors: Annotated[int, number("N", "Fail with more errors than this.")] = 0,
    max_p99_ms: Annotated[float | None, number("MS", "Fail if p99 is over this.")] = None,
    min_rate: Annotated[float | None, number("N", "Fail with fewer moves a second than this.")] = None,
    max_recovery_seconds: Annotated[
        float | None, number("S", "Fail if dropped bots take longer than this to be back.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")] = None,
) -> None:
    """Test a server with bots.

    They play real games and check every reply.
    """
    # No other command should pay for loading these.
    from wordhall.addresses import socket_url
    from wordhall.loadtest import display, page
    from wordhall.loadtest.run import run
    from wordhall.loadtest.summary import Limits, Summary

    if html and not _can_write(html):  # better said now than after a long run
        raise Problem(f"The report can't be written to {html}.")
    ramp = players / ARRIVALS_PER_SECOND if ramp is None else ramp
    plan = Plan(
        socket_url(url), players, seconds, ramp, think, parse_mix(mix), room_size, churn, workers, timeout
    )
    with display.progress() as show:
        history = run(plan, process.run, show)
    summary = Summary(history, Limits(max_errors, max_p99_ms, min_rate, max_recovery_seconds))

    if as_json:
        print(json.dumps(summary.as_json()))
        for sentence in summary.warnings + summary.failures:
            print(sentence, file=sys.stderr)
    else:
        display.print_summary(summary)
    if html:
        try:
            html.write_text(page.render(summary), encoding="utf-8")
        except OSError as error:
            raise Problem(f"The report can't be written to {html} ({error.strerror}).") from None
    raise typer.Exit(INTERRUPTED if history.interrupted else 1 if summary.failures else 0)


def _can_write(file: Path) -> bool:
    if os.access(file, os.F_OK):
        return not file.is_dir() and os.access(file, os.W_OK)
    return os.access(file.parent, os.W_OK) and file.parent.is_dir()
