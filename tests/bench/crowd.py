"""Clients that cost far less than the server that they measure, so they frame their own messages."""

import asyncio
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

import msgpack
from websockets.frames import BINARY as BINARY_OPCODE
from websockets.frames import Frame

from tests.support.process import WORDHALL, ServerProcess
from tests.support.web import UPGRADE, frame

LETTERS = "eatoinsrhldcumbkgpwyfvxzjq"
BINARY, PING, PONG = 0x82, 0x89, 0x8A
CORES = sorted(os.sched_getaffinity(0))
TICKS = os.sysconf("SC_CLK_TCK")


class Player(asyncio.Protocol):
    def __init__(self, token=None):
        self.token, self.seq, self.game = token, 0, None
        self.on_push = None
        self.received = 0

    async def log_in(self, server, name="Bench", **more):
        self.unread, self.upgraded = b"", False
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", server.port)
        self.reply = loop.create_future()
        self.transport.write(UPGRADE)
        await self.reply
        welcome = await self._send(
            {"type": "hello", "protocol": 1, "name": name, "token": self.token, **more}
        )
        self.token, self.seq, self.game = welcome["token"], welcome["seq"], welcome.get("game")
        self.id = welcome["player"]["id"]
        return self

    async def leave(self):
        self.reply = asyncio.get_running_loop().create_future()
        self.transport.close()
        await asyncio.gather(self.reply, return_exceptions=True)

    def ask(self, type, **fields):
        self.seq += 1
        return self._send({"type": type, "seq": self.seq, **fields})

    async def move(self):
        """The next move of whole games of hangman, one after another."""
        if self.game and self.game["status"] == "playing":
            reply = await self.ask("guess", letter=LETTERS[len(self.game["board"]["guessed"])])
        else:
            reply = await self.ask("start", mode="hangman")
        assert (reply["seq"], reply.get("stale")) == (self.seq, None), reply
        self.game = reply["game"]
        return True

    def data_received(self, data):
        self.received += len(data)
        data = self.unread + data
        if not self.upgraded and b"\r\n\r\n" in data:
            self.upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.reply.set_result(None)
        while self.upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == PING:
                self.transport.write(frame(PONG, data[start:end]))
            elif data[0] == BINARY:
                self._take(msgpack.unpackb(data[start:end]))
            data = data[end:]
        self.unread = data

    def connection_lost(self, error):
        if not self.reply.done():
            self.reply.set_exception(ConnectionError("the server hung up"))

    def _take(self, message):
        if message["type"] == "error":
            self.reply.set_exception(RuntimeError(message))
        elif "seq" in message:
            self.reply.set_result(message)
        elif self.on_push:
            self.on_push(message)

    def _send(self, message):
        self.reply = asyncio.get_running_loop().create_future()
        packed = msgpack.packb(message)
        short = len(packed) < 126
        self.transport.write(
            frame(BINARY, packed) if short else Frame(BINARY_OPCODE, packed).serialize(mask=True)
        )
        return self.reply


async def each(items, action, at_once=64):
    """Do something for every item, only so many at a time."""
    queue = iter(items)

    async def work():
        for item in queue:
            await action(item)

    await asyncio.gather(*(work() for _ in range(at_once)))


async def gather(servers, size, tokens=None):
    """Players who are logged in, on the servers in turn, each with a game started."""
    players = [Player(token) for token in tokens or [None] * size]

    async def arrive(number):
        await players[number].log_in(servers[number % len(servers)], f"Player {number}")
        await players[number].move()

    await each(range(size), arrive)
    return players


async def saturate(players, seconds):
    """Each keeps one request in flight. Returns the number of moves."""
    end, before = perf_counter() + seconds, sum(player.seq for player in players)

    async def play(player):
        while perf_counter() < end:
            await player.move()

    await asyncio.gather(*map(play, players))
    return sum(player.seq for player in players) - before


def on_server_core():
    os.sched_setaffinity(0, CORES[:1])


@contextmanager
def serving(*options, prepare=None, command=WORDHALL, start=on_server_core):
    """A server on one core, with its data and log in a scratch folder. No log line may be dropped."""
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder), "--rate-limit", 0, *options, command=command)
        if prepare:
            prepare(server.data)
        try:
            yield server.start(preexec_fn=start)
            assert b"log_lines_dropped" not in server.log.read_bytes()
        finally:
            server.kill()


def cpu_seconds(pid):
    """Of all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / TICKS


def memory_mib(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]
