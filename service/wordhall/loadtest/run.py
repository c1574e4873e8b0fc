"""A run from the first knock to the last sample. Every phase has a deadline."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ssl import SSLError
from time import perf_counter as now
from time import sleep

from websockets.uri import parse_uri

from wordhall.addresses import server_name
from wordhall.loadtest.history import History
from wordhall.loadtest.plan import Plan
from wordhall.loadtest.tally import Phase
from wordhall.loadtest.team import Team, hire
from wordhall.loadtest.wire import Target, Wire
from wordhall.loadtest.worker import RunLoop
from wordhall.problems import Problem
from wordhall_protocol.client import Dropped

TICK_SECONDS = 0.25
HURRIED_SECONDS = 3  # for finishing after Ctrl+C


def run(plan: Plan, run_loop: RunLoop, show: Callable[[History], None]) -> History:
    target = run_loop(_knock(plan))
    history = History(plan)
    with _noting_interrupts(history), hire(plan, target, run_loop) as team:
        _conduct(team, history, show)
    return history


def _conduct(team: Team, history: History, show: Callable[[History], None]) -> None:
    team.sample(Phase.RAMP)
    sampled = now()
    while not history.done and (history.phase is not Phase.FINISH or _time_left(history) > 0):
        pause = min(TICK_SECONDS, max(0, _time_left(history)))
        sleep(pause)
        phase = _next_phase(history, out_of_time=pause < TICK_SECONDS)
        earlier, sampled = sampled, now()
        history.add(team.sample(phase), sampled - earlier)
        history.phase = phase
        show(history)


def _time_left(history: History) -> float:
    plan = history.plan
    allowed = {
        Phase.RAMP: plan.ramp + plan.timeout,  # the last to arrive may wait that long for a welcome
        Phase.MEASURE: plan.seconds,
        # A reconnect, its move and the tidying up may each take a whole timeout.
        Phase.FINISH: HURRIED_SECONDS if history.interrupted else 3 * plan.timeout + 1,
    }
    return allowed[history.phase] - history.seconds[history.phase]


def _next_phase(history: History, *, out_of_time: bool) -> Phase:
    if history.interrupted:
        return Phase.FINISH
    if history.phase is Phase.RAMP and (out_of_time or history.arrived == history.plan.players):
        return Phase.MEASURE if history.arrived else Phase.FINISH
    return Phase.FINISH if out_of_time else history.phase


async def _knock(plan: Plan) -> Target:
    """Find out whether there is a server, before any worker starts."""
    uri, server = parse_uri(plan.url), server_name(plan.url)
    try:
        async with asyncio.timeout(plan.timeout):
            wire = await Wire.open(Target(uri, uri.host))
    except SSLError as error:
        raise Problem(f"No secure connection to {server} could be made ({error.reason}).") from None
    except Dropped as drop:
        raise Problem(f"{server} doesn't answer like a Wordhall server ({drop.reason!r:.100}).") from None
    except (OSError, UnicodeError):  # UnicodeError: a name that no host can have
        raise Problem(
            f"No server answers at {server}; check the address, http or https, and that it is running."
        ) from None
    target = Target(uri, wire.peer)
    wire.close()
    return target


@contextmanager
def _noting_interrupts(history: History) -> Iterator[None]:
    def note(*_: object) -> None:
        history.interrupted = True

    handlers = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
