"""On asyncio's own loop, which Windows uses, shutting down a socket that its peer has reset is an error."""

import asyncio
from contextlib import suppress

from tests.support.web import UPGRADE, frame
from wordhall.hub.session.connection import Disconnected
from wordhall.net.access import Access
from wordhall.net.listener import Listener
from wordhall.net.sockets import open_socket
from wordhall_protocol.codec import decode_request

CLOSE = 0x88


async def test_a_client_may_hang_up_without_waiting_for_the_answer_to_its_close(logged):
    gone = asyncio.Event()

    async def serve(connection, _full):
        with suppress(Disconnected):
            await connection.receive(decode_request)
        gone.set()

    listening = open_socket("127.0.0.1", 0)
    async with Listener(serve, lambda *_: None, Access(), paced=False).serving(listening):
        reader, writer = await asyncio.open_connection(*listening.getsockname())
        writer.write(UPGRADE)
        await reader.readuntil(b"\r\n\r\n")
        writer.write(frame(CLOSE))
        writer.close()
        await gone.wait()
    assert logged == []
