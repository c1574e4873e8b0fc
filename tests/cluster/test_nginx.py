"""The shipped nginx file, run for real with TLS in front of two nodes."""

import getpass
import grp
import os
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.process import PATIENCE, eventually, wait_for
from tests.support.programs import need
from tests.support.rooms import Party, scores
from tests.support.web import get, self_signed

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"


class Nginx:
    """Only ports, paths and names differ from the shipped file."""

    def __init__(self, folder, nodes):
        self.program = need("nginx", "/usr/sbin/nginx", package="nginx-light")
        self.folder, self.nodes = folder, nodes
        certificate, key = self_signed(folder)
        self.tls = ssl.create_default_context(cafile=certificate)
        self.port, *others = free_ports(4)
        self.url, self.ws_url = f"https://127.0.0.1:{self.port}", f"wss://127.0.0.1:{self.port}/ws"
        text = SHIPPED.read_text()
        for shipped, ours in {
            "server 127.0.0.1:8765 ": f"server 127.0.0.1:{nodes[0].port} ",
            "server 127.0.0.1:8766 ": f"server 127.0.0.1:{nodes[1].port} ",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:443": f"listen 127.0.0.1:{others[0]}",
            "listen 80": f"listen 127.0.0.1:{others[1]}",
            "listen [::]:80": f"listen 127.0.0.1:{others[2]}",
            "words.example": "127.0.0.1",
            "www-data": f"{getpass.getuser()} {grp.getgrgid(os.getegid()).gr_name}",
            "/run/nginx.pid": f"{folder}/nginx.pid",
            "/var/log/nginx": folder,
            "/var/lib/nginx": folder,
            "/etc/ssl/wordhall/fullchain.pem": certificate,
            "/etc/ssl/wordhall/privkey.pem": key,
        }.items():
            assert shipped in text
            text = text.replace(shipped, str(ours))
        assert text.count("listen ") == text.count("listen 127.0.0.1:")
        (folder / "nginx.conf").write_text(text)

    def __enter__(self):
        command = [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off;"]
        self.process = subprocess.Popen(command)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def listening(self):
        assert self.process.poll() is None, "nginx did not start"
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    async def arrival_of(self, bot):
        """The node that a player first landed on, and what it logged."""

        def arrivals():
            logged = [(node, event) for node in self.nodes for event in node.events("player_joined")]
            return [(node, event) for node, event in logged if str(event["player"]) == str(bot.id)]

        return (await eventually(arrivals))[0]


class Browsers:
    """Bots that connect as the page does: over TLS, and naming its origin."""

    def __init__(self, bots, nginx):
        self.bots, self.options = bots, {"ssl": nginx.tls, "origin": nginx.url}

    async def guest(self, server, name="Sam", **options):
        return await self.bots.guest(server, name, **self.options | options)

    async def resume(self, server, bot):
        return await self.bots.log_in(server, self.options, token=bot.token)


def free_ports(count):
    with ExitStack() as held:  # all at once, so that no two are the same
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


@pytest.fixture
def nginx(make_node, tmp_path):
    # Without --public-url, an origin can pass only by matching the Host that nginx forwards.
    nodes = [make_node("--trusted-proxy", "127.0.0.1").start() for _ in range(2)]
    with Nginx(tmp_path, nodes) as nginx:
        wait_for(nginx.listening, "nginx to listen")
        yield nginx


@pytest.fixture
def browsers(bots, nginx):
    return Browsers(bots, nginx)


def test_the_page_arrives_whole_with_its_policy(nginx):
    page, direct = get(nginx, "/", tls=nginx.tls), get(nginx.nodes[0], "/")
    assert (page.status, page.body) == (200, direct.body)
    policy = direct.headers["Content-Security-Policy"].replace(f":{nginx.nodes[0].port}", f":{nginx.port}")
    assert page.headers["Content-Security-Policy"] == policy
    assert page.headers["Strict-Transport-Security"]


async def test_the_pages_own_origin_passes_and_a_foreign_one_does_not(nginx, browsers):
    await browsers.guest(nginx)
    for origin in ("https://elsewhere.example", "https://127.0.0.1"):
        with pytest.raises(InvalidStatus, match="403"):
            await browsers.guest(nginx, origin=origin)


async def test_a_players_real_address_counts_and_a_forged_one_does_not(nginx, browsers):
    forged = {"X-Forwarded-For": "203.0.113.7"}
    for address in ("127.0.0.1", "127.0.0.2"):  # the proxy's own, and a stranger's
        bot = await browsers.guest(nginx, additional_headers=forged, local_addr=(address, 0))
        _, event = await nginx.arrival_of(bot)
        assert event["address"] == address


async def test_a_race_spans_both_nodes_and_goes_on_when_one_is_killed(nginx, browsers):
    party = await Party.gather(browsers, nginx, ["Ana", "Ben", "Cem"])
    homes = [(await nginx.arrival_of(bot))[0] for bot in [party.host, *party.players]]
    (doomed,) = set(homes) - {homes[0]}
    await party.next()
    for player in party.players:
        await player.do("guess", letter="z")

    doomed.kill()
    for place, (player, home) in enumerate(zip(party.players, homes[1:], strict=True)):
        if home is doomed:
            await player.close_code()
            party.players[place] = await browsers.resume(nginx, player)
            assert party.players[place].board == player.board
    for player in party.players:
        await player.solve_board()
    await party.reach("reveal")
    assert [name for name, score, _ in scores(party.host.room) if score] == ["Ana", "Ben", "Cem"]
    assert [get(nginx, "/readyz", tls=nginx.tls).status for _ in nginx.nodes] == [200, 200]
