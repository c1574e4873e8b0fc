"""The load test can fail, and names what went wrong."""

import pytest

from tests.loadtest import meddlers
from tests.loadtest.meddlers import answering, meddling

BRIEF = "--players 6 --seconds 1 --think 0.02 --json"


async def test_a_proxy_that_does_no_harm_passes(load, open_server):
    async with meddling(meddlers.Meddler, open_server) as url:
        run = await load(url, f"{BRIEF} --mix quest,hangman,dice --churn 30")
        assert (await run.result())["errors_by_kind"] == {}
    assert run.status == 0


@pytest.mark.parametrize(
    ("meddler", "options", "kind"),
    [
        (meddlers.DropsMoves, "--mix quest,hangman,dice", "lost_move"),
        (meddlers.SwallowsMoves, "--mix dice --timeout 1", "no_reply"),
        (meddlers.DoublesMoves, "--mix dice", "doubled_move"),
        (meddlers.AppliesResentMoves, "--mix dice --churn 60", "doubled_move"),
        (meddlers.ForgetsSeq, "--mix dice --churn 30", "lost_move"),
        (meddlers.ForgetsGames, "--mix dice --churn 30", "lost_move"),
        (meddlers.ForgetsPlayers, "--mix dice --churn 30", "lost_move"),
    ],
)
async def test_a_broken_server_fails(load, open_server, meddler, options, kind):
    async with meddling(meddler, open_server) as url:
        run = await load(url, f"{BRIEF} {options}")
        result = await run.result()
    assert kind in result["errors_by_kind"]
    assert (run.status, result["passed"]) == (1, False)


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
