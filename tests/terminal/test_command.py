import asyncio
import os
import signal

import pytest

from tests.support.lists import known_lists
from tests.support.process import sentence_of, wordhall
from tests.terminal.transcripts import transcript
from wordhall.words.wordlist import Entry, WordList

MOVE = "Enter move: "
CTRL_C, CTRL_D = "\x03", "\x04"


@pytest.fixture
def sit_at_terminal(sit):
    ours, theirs = os.openpty()

    def take_terminal():
        os.login_tty(theirs)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background inherits it ignored

    yield lambda *arguments: sit(*arguments, terminal=ours, preexec_fn=take_terminal)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D])
def test_a_key_leaves_with_a_goodbye(sit_at_terminal, key):
    sitting = sit_at_terminal("-t")
    sitting.until(MOVE)
    assert sitting.answer("c", MOVE) == f"c\n _ C C _ _ _ _ _ _\nGuesses: 0\n{MOVE}"
    sitting.type(key)
    assert sitting.until("Goodbye!\n").removeprefix("^C") == "\nGoodbye!\n"
    assert sitting.process.wait() == 0


@pytest.mark.parametrize("how", [signal.SIGSTOP, signal.SIGKILL])
def test_ctrl_c_does_not_wait_for_a_stuck_or_missing_server(server, sit_at_terminal, how):
    sitting = sit_at_terminal("--server", server.url)
    sitting.until(MOVE)
    server.process.send_signal(how)
    sitting.answer("e", "Reconnecting...\n" if how == signal.SIGKILL else "e\n")
    sitting.type(CTRL_C)
    assert sitting.until("Goodbye!\n").removeprefix("^C") == "\nGoodbye!\n"
    assert sitting.process.wait() == 0


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--strict", "--strict"),
        ("quest -t", "-t is for hangman"),
        ("dice --dictionary words.txt", "--dictionary is for hangman"),
        ("dice --ui gallows", "--ui"),
        ("-t --dictionary words.txt", "only one"),
        ("-t --server localhost:0", "local play"),
        ("--server ftp://localhost", "not a server's address"),
        ("--server localhost:many", "not a server's address"),
        ("--server=", "not a server's address"),
        ("--name=", "name"),
        ("chess", "chess"),
    ],
)
def test_a_wrong_option_gets_a_sentence(arguments, named):
    assert named in sentence_of(wordhall("play", *arguments.split()))


def test_a_missing_or_empty_dictionary_is_named(tmp_path, dictionary):
    for path in (tmp_path / "nowhere.txt", dictionary("\n")):
        assert path.name in sentence_of(wordhall("play", "--dictionary", path))


def test_local_play_keeps_nothing_on_disk(tmp_path):
    env = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    assert "You have Won!" in transcript("-t", typed=["!accretion"], env=env, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


async def test_text_from_a_server_cannot_command_the_terminal(start_hall):
    entries = [Entry(word, "A\x1b]0;\x07 \u202eclue\nhere\x9b") for word in ("one", "two", "six")]
    hall = await start_hall(lists=[WordList.of("odd", "Odd\x1b[2J", entries), *known_lists()])
    text = await asyncio.to_thread(transcript, "quest", "--server", hall.url, typed=["1", "\x1b[A"])
    assert "1. Odd[2J" in text
    assert "Clue: A]0; clue here\n" in text
    assert text.replace("\n", "").isprintable()


def test_an_ascii_screen_gets_what_it_can_show(dictionary):
    text = transcript("--dictionary", dictionary("café"), typed="e", env={"PYTHONIOENCODING": "ascii"})
    assert "\n _ _ _ ?\n" in text


def test_undecodable_input_is_only_a_bad_move():
    text = transcript("-t", "--name", "Jos\udce9", typed=["\udcff", "c"], errors="surrogateescape")
    assert "is not a letter.\nEnter move: c\n _ C C" in text


def test_a_closed_input_is_the_end_of_input():
    assert transcript("-t", preexec_fn=lambda: os.close(0)).endswith(f"{MOVE}\nGoodbye!\n")


def test_a_closed_output_ends_the_game_quietly(sit):
    sitting = sit("-t")
    sitting.until(MOVE)
    sitting.process.stdout.close()
    sitting.type("e\n")
    assert sitting.ending() == (0, "")
