"""In a crowd the server hides long-lived objects from the collector, so a connection must leave no cycle."""

import signal
import ssl
import sys
from types import SimpleNamespace

import pytest

from tests.support.process import eventually, wait_for
from tests.support.rooms import Party
from tests.support.web import self_signed

# The real command with the collector off. A signal makes it count the connections' objects that still exist.
COUNTING = """
import gc, signal, structlog
gc.disable()
KINDS = "HttpSocket ClientSocket Protocol ServerProtocol SSLProtocol TCPTransport Player Membership".split()
def count(*_):
    left = [name for each in gc.get_objects() if (name := type(each).__name__) in KINDS]
    structlog.get_logger().info("counted", left=left)
signal.signal(signal.SIGUSR1, count)
from wordhall.cli.main import main
main()
"""


@pytest.mark.parametrize("tls", [False, True])
async def test_a_connection_is_freed_without_a_collection(make_server, bots, tmp_path, tls):
    certificate, key = self_signed(tmp_path)
    options = ["--tls-cert", certificate, "--tls-key", key] if tls else []
    server = make_server(*options, command=[sys.executable, "-c", COUNTING]).start()
    target, trust = server, {}
    if tls:
        target = SimpleNamespace(ws_url=server.ws_url.replace("ws:", "wss:"))
        trust = {"ssl": ssl.create_default_context(cafile=certificate)}

    def left():
        earlier = len(server.events("counted"))
        server.process.send_signal(signal.SIGUSR1)
        return wait_for(lambda: server.events("counted")[earlier:])[0]["left"]

    solo, host, racer = [await bots.guest(target, name, **trust) for name in ("Solo", "Host", "Racer")]
    await solo.win_quest()
    for _ in range(3):  # an error's traceback is the likeliest way into a cycle
        await solo.send(type="guess", seq=1000, letter=5)
    assert [(await solo.receive())["code"] for _ in range(3)] == ["bad_message"] * 3
    await host.do("host", list="pets", rounds=1)
    await racer.do("join", code=host.room["code"])
    await Party(host, [racer]).next()
    await racer.solve_board()
    assert left().count("Player") == 3
    await solo.socket.close()
    host.socket.transport.abort()
    racer.socket.transport.abort()
    await eventually(lambda: left() == [])
