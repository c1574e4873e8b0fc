"""The real command against a real server. Nothing here depends on how fast either is."""

import asyncio
import re
import socket

import pytest

from tests.support.process import eventually, sentence_of, wordhall
from tests.support.web import get

UNTIL_STOPPED = "--seconds 3600 --json"


async def under_way(server, event="letter_guessed", count=20):
    earlier = len(server.events(event))
    await eventually(lambda: len(server.events(event)) >= earlier + count, f"more of {event}")


async def test_all_six_games_survive_churn_on_two_workers(load, make_server, tmp_path):
    server = make_server("--rate-limit", 0).start()
    options = "--players 48 --seconds 2 --think 0.02 --room-size 4 --churn 40 --workers 2"
    run = await load(server.url, f"{options} --json --html {tmp_path / 'report.html'}")
    await under_way(server, "player_joined", count=120)
    for event in (
        "category_picked",
        "attempt_opened",
        "move_made",
        "phase_changed",
        "wheel_moved",
        "game_finished",
    ):
        await under_way(server, event)
    run.let_time_run_out()
    result = await run.result()

    assert (result["errors"], result["error_examples"]) == (0, {})
    assert (run.status, result["players"]) == (0, 48)
    assert [game for game, moves in result["moves_by_game"].items() if moves] == [
        "quest",
        "hangman",
        "dice",
        "race",
        "wheel",
        "challenge",
    ]
    assert result["resent"] > 0
    assert result["recovery_seconds"] is None

    server.stop()
    assert len(server.events("player_joined")) == 48 + result["reconnects"]["count"]
    assert len(server.events("room_opened")) == len(server.events("room_deleted")) == 4

    page = (tmp_path / "report.html").read_text()
    assert page.count("<svg") == 4
    assert not re.search(r"<script|<link|src=|url\(|@import", page)


async def test_bots_play_echo_through_churn_to_a_rematch(load, make_server):
    server = make_server("--rate-limit", 0).start()
    run = await load(server.url, f"--players 4 --mix echo --think 0.02 --churn 20 {UNTIL_STOPPED}")
    await eventually(lambda: any(each["race"] == 2 for each in server.events("phase_changed")))
    run.press_ctrl_c()
    result = await run.result()
    assert (result["errors"], result["error_examples"]) == (0, {})
    assert sum(each["move"] == "clue" for each in server.events("move_made")) >= 6 * 2  # the smallest game's


async def test_bots_return_after_a_restart_with_no_move_lost(load, make_server):
    server = make_server("--rate-limit", 0).start()
    run = await load(server.url, f"--players 12 --think 0.02 {UNTIL_STOPPED}")
    await eventually(lambda: len(server.events("player_joined")) == 12)
    await under_way(server)
    await asyncio.to_thread(server.restart)
    await eventually(lambda: len(server.events("player_joined")) >= 24)
    await under_way(server)
    run.press_ctrl_c()
    result = await run.result()

    assert result["errors_by_kind"] == {"dropped": 12}
    assert result["recovery_seconds"] is not None


async def test_ctrl_c_gives_the_report_so_far(load, open_server):
    run = await load(open_server.url, "--players 8 --think 0.02 --workers 2 --seconds 3600")
    await under_way(open_server)
    run.press_ctrl_c()
    await run.end()
    assert (run.status, run.said) == (130, "")
    assert "p99" in run.output
    assert "The run was interrupted" in run.output


async def test_workers_end_when_the_command_is_killed(load, open_server):
    run = await load(open_server.url, f"--players 8 --think 0.02 --workers 2 {UNTIL_STOPPED}")
    await under_way(open_server)
    run.process.kill()
    assert (await run.end()).output == ""


async def test_rate_limits_are_named_with_the_way_to_lift_them(load, make_server):
    server = make_server("--rate-limit", 1, "--metrics-token", "read").start()
    run = await load(server.url, "--players 2 --mix dice --think 0 --seconds 1 --json")
    await eventually(lambda: b'code="slow_down"' in get(server, "/metrics", Authorization="Bearer read").body)
    run.let_time_run_out()
    assert list((await run.result())["errors_by_kind"]) == ["slow_down"]
    assert "--rate-limit 0" in run.said


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ([], "No server answers at 127.0.0.1:"),
        (["--mix", "chess"], "--mix takes quest, hangman, dice, race"),
        (["--seconds", "inf"], "Invalid value for '--seconds'"),
        (["--html", "no/such/folder.html"], "The report can't be written"),
    ],
)
def test_a_mistake_gets_one_sentence(options, sentence):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert sentence in sentence_of(wordhall("loadtest", f"127.0.0.1:{deaf.getsockname()[1]}", *options))
