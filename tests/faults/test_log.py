"""The log can't stop play, and players' text can't bend the log."""

import asyncio
import json
import logging
import os
import pty
import re
import subprocess
import sys

import pytest

from tests.support.postgres import free_port
from tests.support.process import eventually
from tests.support.web import get

SMALL_QUEUE = (
    "import wordhall.cli.log_sink as s; s.MAX_QUEUED_LINES = 50; from wordhall.cli.main import main; main()"
)
HOSTILE = 'x\n{"event": "forged"}\x1b[2J\x07\x9b\u202e\r'


def start_blind(make_server, **popen):
    """A server whose log can't be read for its port."""
    server = make_server(
        "--rate-limit", 0, "--admin-token", "secret", command=[sys.executable, "-c", SMALL_QUEUE]
    )
    server.port = free_port()
    server.launch(**popen)
    return server


def dropped_lines(server):
    try:
        text = get(server, "/metrics", Authorization="Bearer secret").body.decode()
    except ConnectionError:
        return None
    return float(re.search(r"^wordhall_log_lines_dropped_total (\S+)", text, re.MULTILINE)[1])


async def played_with_output_blocked(make_server, bots):
    server = start_blind(make_server, stdout=subprocess.PIPE)
    await eventually(lambda: dropped_lines(server) is not None)
    bot = await bots.guest(server)
    for _ in range(200):
        await bot.win_quest()
    return server


async def test_with_output_blocked_play_goes_on_and_dropped_lines_are_reported(make_server, bots):
    server = await played_with_output_blocked(make_server, bots)
    assert dropped_lines(server) > 0
    with server.process.stdout as pipe:
        report = await asyncio.to_thread(next, (line for line in pipe if b"log_lines_dropped" in line))
    assert json.loads(report)["count"] > 0


async def test_a_server_whose_output_stays_blocked_still_stops(make_server, bots):
    server = await played_with_output_blocked(make_server, bots)
    with server.process.stdout:
        assert await asyncio.to_thread(server.stop) == 0


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_with_output_closed_play_goes_on_and_dropped_lines_are_counted(
    make_server, bots, from_the_start
):
    if from_the_start:
        server = start_blind(make_server, preexec_fn=lambda: os.close(1))
    else:
        server = start_blind(make_server, stdout=subprocess.PIPE)
        server.process.stdout.close()
    await eventually(lambda: dropped_lines(server))
    assert (await (await bots.guest(server)).win_quest())["game"]["status"] == "won"


def log_of(log_format):
    script = f"""
import logging, structlog
from wordhall.cli.log import LogFormat, server_log
with server_log(LogFormat({log_format!r})):
    structlog.get_logger().info("first", name={HOSTILE!r}, notes=[{HOSTILE!r}], file="\\udcff")
    logging.getLogger("websockets.server").log({logging.DEBUG}, "a payload")
    try:
        password = "hunter" + "2222"
        raise ValueError({HOSTILE!r})
    except ValueError:
        logging.getLogger("asyncio").exception({HOSTILE!r})
"""
    return subprocess.check_output([sys.executable, "-c", script]).decode()


@pytest.mark.parametrize("log_format", ["json", "console"])
def test_text_can_neither_forge_a_line_nor_command_a_terminal(log_format):
    text = log_of(log_format)
    assert text.replace("\n", "").isprintable()
    assert ("hunter2222" in text, "payload" in text) == (False, False)
    events = [line for line in text.splitlines() if not line.startswith("    | ")]
    assert [re.search("first|library_message", line)[0] for line in events] == ["first", "library_message"]


def test_a_librarys_error_joins_the_log_in_the_same_form():
    event = json.loads(log_of("json").splitlines()[1])
    assert (event["level"], event["logger"], event["message"]) == ("error", "asyncio", HOSTILE)
    assert event["exception"].startswith("Traceback")


def test_at_a_terminal_start_up_says_where_to_play_but_never_the_token(make_server):
    ours, theirs = pty.openpty()
    server = make_server("--public-url", "https://words.example")
    server.launch(stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    while b"server_started" not in shown or "█".encode() not in shown:
        shown += os.read(ours, 65536)
    server.kill()
    os.close(ours)
    assert re.search(rb"Admin page +http://127.0.0.1:\d+/admin", shown)
    assert re.search(rb"Other devices +https://words.example", shown)
    assert (server.data / "admin-token").read_bytes().strip() not in shown
    assert b'{"' not in shown
