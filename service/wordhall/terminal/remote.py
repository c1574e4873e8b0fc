"""A channel to a server."""

import ipaddress
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ssl import SSLError
from typing import Literal
from urllib.parse import urlsplit

from websockets.asyncio import client
from websockets.exceptions import ConnectionClosed, InvalidHandshake, WebSocketException

from wordhall.addresses import server_name
from wordhall_protocol.client import Channel, Dropped

CLOSE_SECONDS = 0.25  # leaving doesn't wait for a server that has stopped answering


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Channel]:
    server = server_name(url)
    proxy: Literal[True] | None = None if _is_loopback(urlsplit(url).hostname or "") else True
    try:
        websocket = await client.connect(url, proxy=proxy, compression=None, close_timeout=CLOSE_SECONDS)
    except SSLError as error:
        raise Dropped(f"No secure connection to {server} could be made ({error.reason}).") from None
    except InvalidHandshake as error:
        raise Dropped(f"{server} doesn't answer like a Wordhall server ({error}).") from None
    except (OSError, ValueError, ImportError, WebSocketException):  # ImportError: a SOCKS proxy is set
        raise Dropped(f"No server answers at {server}; check the address and that it is running.") from None
    try:
        yield _Socket(websocket)
    finally:
        await websocket.close()


class _Socket:
    def __init__(self, websocket: client.ClientConnection) -> None:
        self._websocket = websocket

    async def send(self, frame: bytes) -> None:
        try:
            await self._websocket.send(frame)
        except ConnectionClosed as closed:
            raise _dropped(closed) from None

    async def recv(self) -> bytes | str:
        try:
            return await self._websocket.recv()
        except ConnectionClosed as closed:
            raise _dropped(closed) from None


def _dropped(closed: ConnectionClosed) -> Dropped:
    code, reason = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (None, "")
    return Dropped(reason or "The server closed the connection.", code)


def _is_loopback(host: str) -> bool:
    """websockets would send even these through the proxy that the environment names."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
