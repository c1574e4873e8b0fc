import asyncio
import socket
import time
from datetime import UTC, datetime

import pytest

from tests.support.process import eventually, sentence_of, wordhall


def serve(*options, **more):
    return sentence_of(wordhall("serve", "--port", 0, *options, **more))


def test_wordhall_alone_prints_its_usage():
    result = wordhall()
    assert (result.returncode, result.stdout.startswith("Usage: wordhall")) == (0, True)


def test_a_port_in_use_gets_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in serve("--port", port, "--data", tmp_path)


def test_an_unwritable_data_folder_gets_a_sentence(tmp_path):
    (tmp_path / "file").touch()  # permissions wouldn't stop root
    assert "can't be written to" in serve("--data", tmp_path / "file" / "data")


def test_a_missing_word_file_gets_a_sentence(tmp_path):
    assert "nowhere.txt" in serve("--data", tmp_path, "--words", tmp_path / "nowhere.txt")


def test_a_second_server_on_the_same_data_gets_a_sentence(server):
    assert "Another Wordhall server" in serve("--data", server.data)


@pytest.mark.parametrize("options", [["--port", "many"], ["--rate-limit", "-1"], ["--prot", "1"]])
def test_a_wrong_option_gets_a_sentence(options):
    assert options[0] in serve(*options)


def test_options_come_from_the_environment_too(tmp_path):
    assert "nowhere.txt" in serve("--data", tmp_path, env={"WORDHALL_WORDS": str(tmp_path / "nowhere.txt")})


async def test_the_log_is_json_with_level_time_and_player(server, bots):
    bot = await bots.guest(server)
    await bot.do("start", mode="hangman")
    await bot.do("guess", letter="e")
    await bot.socket.close()
    await eventually(lambda: server.events("player_left"))
    server.stop()
    started, *story, stopped = events = [each for each in server.events() if each["event"] != "list_loaded"]
    assert (started["url"], stopped["event"]) == (server.url, "server_stopped")
    names = ["player_joined", "game_started", "letter_guessed", "player_left"]
    assert [(event["event"], event["player"]) for event in story] == [(name, bot.id) for name in names]
    assert {(event["level"], datetime.fromisoformat(event["timestamp"]).tzinfo) for event in events} == {
        ("info", UTC)
    }


async def test_sigterm_closes_with_1012_and_exits_whatever_the_clients_do(server, bots):
    polite, deaf = await bots.guest(server), await bots.guest(server)
    deaf.socket.transport.pause_reading()
    with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
        unfinished.sendall(b"GET /ws HTTP/1.1\r\n")
        await polite.do("ping")
        began = time.monotonic()
        status, code = await asyncio.gather(asyncio.to_thread(server.stop), polite.close_code())
    assert (status, code) == (0, 1012)
    assert time.monotonic() - began < 5  # a promise to service managers, not a measure of speed
