"""The load test can fail, and names what went wrong."""

import asyncio
from contextlib import suppress
from multiprocessing import Pipe

import pytest
from websockets.uri import parse_uri

from tests.loadtest import meddlers
from tests.loadtest.meddlers import answering, meddling
from tests.support.process import wait_for
from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.faults import Kind
from wordhall.loadtest.plan import Plan, parse_mix
from wordhall.loadtest.tally import Phase, Tally
from wordhall.loadtest.team import Team
from wordhall.loadtest.wire import Target
from wordhall.loadtest.worker import Worker


async def play_until(enough, url, mix="dice", churn=30, patience=30):
    """Run one worker in this process until its tally is enough, and return that. Fails if it never is."""
    plan = Plan(
        url,
        6,
        1,
        ramp=0,
        think=0.02,
        mix=parse_mix(mix),
        room_size=1,
        churn=churn,
        workers=1,
        timeout=patience,
    )
    (ours, theirs), tally = Pipe(), Tally()

    def conduct():
        def sample(phase):
            (latest,) = team.sample(phase)
            tally.add(latest.tally)
            return latest

        with ours:
            team = Team([ours])
            wait_for(lambda: sample(Phase.RAMP) and enough(tally), "the tally")
            wait_for(lambda: sample(Phase.FINISH).done, "the bots to finish")

    async def serve():
        with theirs, suppress(EOFError):
            await Worker(Crowd(plan, Target(parse_uri(url), "127.0.0.1")), plan.shares()[0]).serve(theirs)

    await asyncio.gather(serve(), asyncio.to_thread(conduct))
    return tally


async def test_a_proxy_that_does_no_harm_causes_no_error(open_server):
    async with meddling(meddlers.Meddler, open_server) as url:
        tally = await play_until(lambda tally: tally.resent >= 10, url, "quest,hangman,dice,challenge")
    assert tally.examples == {}


@pytest.mark.parametrize(
    ("meddler", "options", "kind"),
    [
        (meddlers.DropsMoves, {"mix": "hangman", "churn": 0}, Kind.LOST_MOVE),
        (meddlers.SwallowsMoves, {"churn": 0, "patience": 0.5}, Kind.NO_REPLY),
        (meddlers.DoublesMoves, {"churn": 0}, Kind.DOUBLED_MOVE),
        (meddlers.AppliesResentMoves, {}, Kind.DOUBLED_MOVE),
        (meddlers.PadsScores, {"mix": "challenge", "churn": 0}, Kind.WRONG_REPLY),
        (meddlers.ForgetsSeq, {}, Kind.LOST_MOVE),
        (meddlers.ForgetsGames, {}, Kind.LOST_MOVE),
        (meddlers.ForgetsPlayers, {}, Kind.LOST_MOVE),
    ],
)
async def test_a_broken_server_is_found_out(open_server, meddler, options, kind):
    async with meddling(meddler, open_server) as url:
        await play_until(lambda tally: kind in tally.errors, url, **options)


async def test_the_command_fails_on_a_server_that_drops_moves(load, open_server):
    dropped = asyncio.Event()

    class Telling(meddlers.DropsMoves):
        async def move(self, move):
            dropped.set()
            return await super().move(move)

    async with meddling(Telling, open_server) as url:
        run = await load(url, "--players 6 --seconds 1 --think 0.02 --mix quest,hangman,dice --json")
        await dropped.wait()
        run.let_time_run_out()
        result = await run.result()
    assert (run.status, result["passed"], list(result["errors_by_kind"])) == (1, False, ["lost_move"])


async def test_a_run_ends_though_no_login_is_answered(load, open_server):
    async with meddling(meddlers.NeverAnswers, open_server) as url:
        run = await load(url, "--players 3 --seconds 3600 --timeout 1 --json")
        result = await run.result()
    assert (run.status, result["players"], result["p99_ms"]) == (1, 0, None)
    assert result["errors_by_kind"]["locked_out"] == 3


@pytest.mark.parametrize(
    ("reply", "patience", "sentence"),
    [
        (b"", 0.2, "No server answers at 127.0.0.1:"),
        (b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", 30, "doesn't answer like a Wordhall server"),
    ],
)
async def test_what_is_no_wordhall_server_gets_one_sentence(load, reply, patience, sentence):
    async with answering(reply) as url:
        run = await (await load(url, f"--timeout {patience} --json")).end()
    (line,) = run.said.splitlines()
    assert sentence in line
    assert (run.status, run.output) == (1, "")
