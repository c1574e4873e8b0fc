"""Loopback proxies that make a sound server look like a broken one."""

import asyncio
from contextlib import asynccontextmanager, suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class Meddler:
    """Passes on each request and its reply. Games played alone have no pushes, so that is all there is."""

    def __init__(self, upstream):
        self._upstream = upstream
        self.view = None  # the last that the server sent

    async def ask(self, request):
        await self._upstream.send(msgpack.packb(request))
        self.view = msgpack.unpackb(await self._upstream.recv())
        return self.view

    async def hello(self, hello):
        return await self.ask(hello)

    async def move(self, move):
        return await self.ask(move)


class DropsMoves(Meddler):
    async def move(self, move):
        return {"type": "state", "seq": move["seq"], "game": self.view["game"]}


class SwallowsMoves(Meddler):
    async def move(self, move):
        return None


class DoublesMoves(Meddler):
    async def ask(self, request):
        """Odd numbers are kept free for the copies."""
        if "seq" not in request:
            return await super().ask(request)
        if request["type"] != "start":
            await super().ask(request | {"seq": 2 * request["seq"] - 1})
        return await super().ask(request | {"seq": 2 * request["seq"]}) | {"seq": request["seq"]}


class AppliesResentMoves(Meddler):
    async def move(self, move):
        reply = await self.ask(move)
        if reply.get("stale"):
            reply = await self.ask(move | {"seq": move["seq"] + 1}) | {"seq": move["seq"]}
        return reply


class PadsScores(Meddler):
    async def move(self, move):
        reply = await self.ask(move)
        return reply | {"game": reply["game"] | {"score": move["seq"]}} if "game" in reply else reply


class ForgetsSeq(Meddler):
    async def hello(self, hello):
        return await self.ask(hello) | {"seq": 0}


class ForgetsGames(Meddler):
    async def hello(self, hello):
        return await self.ask(hello) | {"game": None}


class ForgetsPlayers(Meddler):
    async def hello(self, hello):
        return await self.ask(hello | {"token": "unknown"} if "token" in hello else hello)


class NeverAnswers(Meddler):
    async def hello(self, hello):
        return None


@asynccontextmanager
async def meddling(kind, server):
    """Yields the address of a proxy of that kind in front of the server."""

    async def relay(client):
        with suppress(ConnectionClosed):
            async with connect(server.ws_url, proxy=None) as upstream:
                meddler = kind(upstream)
                async for frame in client:
                    request = msgpack.unpackb(frame)
                    handle = {"hello": meddler.hello, "start": meddler.ask}.get(request["type"], meddler.move)
                    if reply := await handle(request):
                        await client.send(msgpack.packb(reply))

    async with serve(relay, "127.0.0.1", 0) as proxy:
        yield f"ws://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"


@asynccontextmanager
async def answering(reply):
    """Yields the address of a TCP server that sends only this."""

    async def handle(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(reply)
        await reader.read()
        writer.close()

    async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
