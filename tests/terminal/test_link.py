import asyncio
import shutil
import signal
import socket
from contextlib import aclosing, asynccontextmanager

import pytest
from websockets.asyncio.server import serve

from tests.support.process import PATIENCE, sentence_of, wordhall
from tests.terminal.transcripts import transcript
from wordhall.addresses import socket_url
from wordhall.net import memory
from wordhall.problems import Problem
from wordhall.terminal.link import Link
from wordhall_protocol.client import Dropped
from wordhall_protocol.codec import decode_request, encode
from wordhall_protocol.dice import DiceView, Roll, StartDice
from wordhall_protocol.errors import Close, Code
from wordhall_protocol.session import Error, PlayerView, Welcome

MOVE = "Enter move: "


class Faulty:
    """A channel to a hub on which each roll meets the next of `faults`, while they last."""

    def __init__(self, hub, faults):
        self.hub, self.faults, self.fault, self.channel = hub, list(faults), None, None

    @asynccontextmanager
    async def dial(self):
        async with memory.connect(self.hub) as self.channel:
            yield self

    async def send(self, frame):
        is_roll = isinstance(decode_request(frame), Roll)
        self.fault = self.faults.pop(0) if is_roll and self.faults else None
        if self.fault == "request lost":
            raise Dropped("Gone.")
        if not isinstance(self.fault, Code):
            await self.channel.send(frame)

    async def recv(self):
        if isinstance(self.fault, Code):
            return encode(Error(self.fault, "Not just now."))
        frame = await self.channel.recv()
        if self.fault == "reply lost":
            raise Dropped("Gone.")
        return frame


pytestmark = pytest.mark.sqlite_only


async def turns_used_by_one_roll(hub, faults):
    async with aclosing(Link(Faulty(hub, faults).dial, lambda _: None, pauses=[0] * 3)) as link:
        await link.log_in("Sam")
        await link.send(StartDice(10))
        await link.send(Roll())
        return 10 - link.game(DiceView).turns_left


@pytest.mark.parametrize(
    "faults",
    [
        ["request lost"],
        ["reply lost"],
        [Code.SLOW_DOWN, Code.UNAVAILABLE],
        [Code.SLOW_DOWN, "request lost", "reply lost"],
    ],
)
async def test_a_request_counts_once_whatever_it_meets(hall, faults):
    assert await turns_used_by_one_roll(hall.hub, faults) == 1


@pytest.mark.parametrize(
    ("fault", "sentence"), [("request lost", "did not come back"), (Code.UNAVAILABLE, "Not just now")]
)
async def test_trying_again_has_an_end(hall, fault, sentence):
    with pytest.raises(Problem, match=sentence):
        await turns_used_by_one_roll(hall.hub, [fault] * 4)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_hangman_survives_a_restart(make_server, dictionary, sit, how):
    server = make_server("--words", dictionary("peace")).start()
    sitting = sit("--server", server.url)
    sitting.answer("e\nz", f"Guesses: 1\n{MOVE}")
    server.stop(how)
    sitting.answer("x", "Connection lost. Reconnecting...\n")
    server.start()
    assert sitting.until(MOVE) == f"Connected again.\n _ E _ _ E\nGuesses: 2\n{MOVE}"
    assert "You have Won!\nWins: 1  Losses: 0" in sitting.answer("!peace", "Play Again? ")


def test_a_server_that_lost_its_data_gets_a_sentence(server, sit):
    sitting = sit("--server", server.url)
    sitting.until(MOVE)
    server.kill()
    shutil.rmtree(server.data)
    server.start()
    sitting.type("e\n")
    assert sitting.ending() == (1, "The server no longer has this game.\n")


@pytest.mark.parametrize(
    ("code", "why"),
    [(Close.OPENED_ELSEWHERE, "somewhere else"), (Close.LOGGED_OUT, "logged out"), (Close.BANNED, "banned")],
)
async def test_a_final_close_is_explained_and_not_fought(hall, sit, code, why):
    sitting = sit("--server", hall.url)
    await asyncio.to_thread(sitting.until, MOVE)
    (player,) = hall.hub.online.players.values()
    player.connection.close(code, "")
    sitting.type("e\n")
    status, said = await asyncio.to_thread(sitting.ending)
    assert (status, why in said) == (1, True)


async def test_pings_are_answered_while_the_player_thinks(sit):
    """A stand-in server, because the real one pings only every twenty seconds."""
    answered = asyncio.Event()
    at_prompt = asyncio.Event()

    async def serve_one(websocket):
        await websocket.recv()
        await websocket.send(encode(Welcome(PlayerView("1", "Sam"), "token", 0, ())))
        await at_prompt.wait()
        await (await websocket.ping())
        answered.set()

    async with serve(serve_one, "127.0.0.1", 0) as server, asyncio.timeout(PATIENCE):
        sitting = sit("dice", "--name", "Sam", "--server", f"127.0.0.1:{server.sockets[0].getsockname()[1]}")
        await asyncio.to_thread(sitting.until, "Press Enter to begin. ")
        at_prompt.set()
        await answered.wait()


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("localhost:8765", "ws://localhost:8765/ws"),
        ("[::1]:8765", "ws://[::1]:8765/ws"),
        ("http://localhost:8765/", "ws://localhost:8765/ws"),
        ("ws://localhost:8765/ws", "ws://localhost:8765/ws"),
        ("HTTPS://localhost/hall/#quest", "wss://localhost/hall/ws"),
        ("wss://localhost/ws/", "wss://localhost/ws"),
    ],
)
def test_an_address_may_be_typed_in_any_usual_way(address, url):
    assert socket_url(address) == url


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def test_a_server_that_is_not_there_gets_a_sentence(closed_port):
    assert f"No server answers at {closed_port}" in sentence_of(wordhall("play", "--server", closed_port))


def test_a_page_that_is_no_hall_gets_a_sentence(server):
    assert "doesn't answer like" in sentence_of(wordhall("play", "--server", f"{server.url}/elsewhere"))


def test_loopback_is_reached_past_a_proxy(server, closed_port):
    proxy = {"ws_proxy": f"http://{closed_port}", "no_proxy": "", "NO_PROXY": ""}
    assert MOVE in transcript("--server", server.url, env=proxy)
