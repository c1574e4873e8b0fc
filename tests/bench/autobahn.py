"""Runs the Autobahn suite against Wordhall's listener and websockets' own server, both echoing.

python -m tests.bench.autobahn PATH/TO/wstest
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import uvloop
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from wordhall.hub.session.connection import Disconnected
from wordhall.net import client_socket
from wordhall.net.access import Access
from wordhall.net.client_socket import flush
from wordhall.net.listener import Listener
from wordhall.net.sockets import open_socket

LEFT_OUT = ["9.*", "12.*", "13.*"]  # messages beyond the size limit, and compression, which is off


async def echo_ours(client, full):
    client.admit()
    with suppress(Disconnected):
        while True:
            message = await client.receive(lambda frame: frame)
            if isinstance(message, bytes):
                client.send(message)
            elif client.open:  # the hub never sends text, so a connection has no method for it
                client._websocket.send_text(message.encode())
                flush(client._websocket, client._transport)


async def echo_theirs(websocket):
    with suppress(ConnectionClosed):
        async for message in websocket:
            await websocket.send(message)


async def main(wstest, folder):
    sockets = {"wordhall": open_socket("127.0.0.1", 0), "websockets": open_socket("127.0.0.1", 0)}
    servers = [
        {"agent": name, "url": f"ws://127.0.0.1:{each.getsockname()[1]}"} for name, each in sockets.items()
    ]
    spec = {"outdir": str(folder), "servers": servers, "cases": ["*"], "exclude-cases": LEFT_OUT}
    (folder / "spec.json").write_text(json.dumps(spec))
    client_socket.encode = bytes  # an echo goes out as it came
    ours = Listener(echo_ours, lambda request, address: None, Access(), paced=False)
    async with (
        ours.serving(sockets["wordhall"]),
        serve(echo_theirs, sock=sockets["websockets"], compression=None),
    ):
        command = [wstest, "--mode", "fuzzingclient", "--spec", folder / "spec.json"]
        await (await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)).wait()
    for name, cases in json.loads((folder / "index.json").read_text()).items():
        odd = [case for case, result in cases.items() if result["behavior"] in ("FAILED", "NON-STRICT")]
        closes = Counter(result["behaviorClose"] for result in cases.values())
        print(
            name,
            dict(Counter(result["behavior"] for result in cases.values())),
            "closes:",
            dict(closes),
            *odd,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(asyncio.wait_for(main(sys.argv[1], Path(scratch)), 600))
