"""A client that speaks plain msgpack, so that tests see the wire as an outside program does."""

import asyncio
from contextlib import AsyncExitStack

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.lists import ABSENT, secret_of

PATIENCE = 30


class Bot:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []  # every frame received, undecoded
        self.pushes = []
        self.seq = 0
        self.welcome = self.token = self.id = None
        self.game = self.room = None

    async def send(self, **message):
        await self.socket.send(msgpack.packb(message))

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            self.frames.append(await self.socket.recv())
        message = msgpack.unpackb(self.frames[-1])
        if message["type"] in ("welcome", "state"):
            self.game, self.room = message.get("game"), message.get("room")
        elif message["type"] == "room":
            self.room = message["room"]
        return message

    async def hello(self, **fields):
        await self.send(**{"type": "hello", "protocol": 1} | fields)
        reply = await self.receive()
        if reply["type"] == "welcome":
            self.welcome, self.token, self.seq = reply, reply["token"], reply["seq"]
            self.id = reply["player"]["id"]
        return reply

    async def ask(self, type, **fields):
        """Send a request and return its reply, whatever that is."""
        self.seq += 1
        await self.send(**{"type": type, "seq": self.seq} | fields)
        while "seq" not in (reply := await self.receive()) and reply["type"] != "error":
            self.pushes.append(reply)
        return reply

    async def do(self, type, **fields):
        """Send a request that must succeed."""
        reply = await self.ask(type, **fields)
        assert reply["type"] != "error", reply
        return reply

    async def refusal(self, type, **fields):
        """Send a request that must fail, and return its error code."""
        reply = await self.ask(type, **fields)
        assert reply["type"] == "error", reply
        assert reply["message"].endswith("."), reply
        return reply["code"]

    async def until(self, condition):
        """Take in pushes until the condition holds."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self.pushes.append(await self.receive())

    async def poll(self, type, condition, **fields):
        """Ask again and again until the reply meets the condition, and return that reply."""
        async with asyncio.timeout(PATIENCE):
            while not condition(reply := await self.do(type, **fields)):  # noqa: ASYNC110 (another process)
                await asyncio.sleep(0.1)
        return reply

    async def close_code(self):
        """Read until the server closes the connection."""
        try:
            await self.until(lambda: False)
        except ConnectionClosed:
            return self.socket.close_code

    @property
    def board(self):
        return self.game["board"]

    @property
    def secret(self):
        return secret_of(self.board["list"], len(self.board["cells"]))

    async def solve_board(self):
        return await self.do("solve", word=self.secret)

    async def fail_board(self):
        for letter in ABSENT[: self.board["left"]]:
            reply = await self.do("guess", letter=letter)
        return reply

    async def win_quest(self):
        await self.do("start", mode="quest")
        for category in self.game["categories"]:
            await self.do("pick", list=category["list"])
            reply = await self.solve_board()
        return reply


class Bots(AsyncExitStack):
    """Makes bots, and closes them all at the end."""

    async def connect(self, server, **options):
        usual = {"max_size": None, "max_queue": None, "ping_interval": None, "close_timeout": 0.2}
        socket = await connect(server.ws_url, proxy=None, **usual | options)
        self.callback(socket.transport.abort)
        return Bot(socket)

    async def guest(self, server, name="Sam", **options):
        return await self.log_in(server, options, name=name)

    async def admin(self, server, token):
        bot = await self.connect(server)
        assert (await bot.hello(type="admin", token=token))["type"] == "admin_done"
        return bot

    async def resume(self, server, bot):
        return await self.log_in(server, token=bot.token)

    async def log_in(self, server, options=None, **fields):
        bot = await self.connect(server, **options or {})
        reply = await bot.hello(**fields)
        assert reply["type"] == "welcome", reply
        return bot
