"""What the port shows to the web."""

import gzip
import ssl
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.bot import Bot
from tests.support.process import eventually, sentence_of, wordhall
from tests.support.web import UPGRADE, exchange, get, self_signed


async def test_pages_of_other_sites_are_refused_unless_allowed(make_server, bots):
    server = make_server("--allow-origin", "https://Friend.example:443/").start()
    for origin in (None, server.url, "https://friend.example"):
        await bots.guest(server, origin=origin)
    for origin in ("https://other.example", "http://friend.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            await bots.connect(server, origin=origin)


@pytest.mark.parametrize(
    ("proxies", "address"),
    [([], "127.0.0.1"), (["127.0.0.1"], "192.0.2.9"), (["127.0.0.0/8", "192.0.2.0/24"], "203.0.113.7")],
)
async def test_a_forwarded_address_counts_only_from_a_trusted_proxy(make_server, bots, proxies, address):
    server = make_server(*(f"--trusted-proxy={proxy}" for proxy in proxies)).start()
    forwarded = [("X-Forwarded-For", "198.51.100.1"), ("X-Forwarded-For", "203.0.113.7, 192.0.2.9")]
    await bots.guest(server, additional_headers=forwarded)
    assert (await eventually(lambda: server.events("player_joined")))[0]["address"] == address


def test_pages_carry_a_strict_policy_and_assets_are_compressed_and_revalidated(server):
    for path in ("/", "/admin", "/projector"):
        page = get(server, path)
        policy = page.headers["Content-Security-Policy"]
        assert (policy.startswith("default-src 'none'"), "unsafe" in policy) == (True, False)
        assert (page.headers["X-Content-Type-Options"], page.headers["Server"]) == ("nosniff", None)
    plain, packed = get(server, "/js/main.js"), get(server, "/js/main.js?x=1", Accept_Encoding="gzip, br")
    assert gzip.decompress(packed.body) == plain.body
    assert get(server, "/js/main.js", If_None_Match=plain.headers["ETag"]).status == 304


def test_no_path_leads_outside_the_static_files(server):
    for path in [
        "/../wordhall/problems.py",
        "/%2e%2e/",
        "//etc/passwd",
        "/js/../index.html",
        "/__init__.py",
        "/js",
    ]:
        assert get(server, path).status == 404


async def test_odd_http_gets_a_plain_answer_or_none(server, unharmed):
    request = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
    async with unharmed(server):
        assert exchange(server, request.replace(b"GET", b"HEAD")).endswith(b"\r\n\r\n")
        for data, status in [
            (request.replace(b"GET", b"POST"), b"405"),
            (request.replace(b"1.1", b"1.0"), b"200"),
            (request.replace(b"Host: x", b"Accept-Encoding: a\r\nAccept-Encoding: b"), b"200"),
            (request.replace(b"/healthz", b"/ws"), b"426"),
            (request.replace(b"Host: x", b"Host: " + b"x" * 9000), b"431"),
            (request.replace(b"Host: x\r\n\r\n", b"Content-Length: 2\r\n\r\nhi"), b""),
            (request * 2, b""),
            (b"\x16\x03\x01 not http\r\n\r\n", b""),
        ]:
            assert exchange(server, data)[9:12] == status


async def test_metrics_need_a_token_in_a_header_and_the_read_only_one_opens_nothing_else(make_server, bots):
    server = make_server("--metrics-token", "read only").start()
    token_file = server.data / "admin-token"
    token = token_file.read_text().strip()
    await (await bots.guest(server)).win_quest()
    assert (
        get(server, f"/metrics?token={token}").status
        == get(server, "/metrics", Authorization="Bearer ").status
        == 401
    )
    for bearer in (token, "read only"):
        lines = get(server, "/metrics", Authorization=f"Bearer {bearer}").body.decode().splitlines()
        assert {
            "wordhall_moves_total 7.0",
            "wordhall_players_online 1.0",
            "wordhall_reply_seconds_count 6.0",
        } < set(lines)
    assert (await (await bots.connect(server)).hello(type="admin", token="read only"))["code"] == "bad_login"
    server.stop()
    server.start()
    assert (token_file.read_text().strip(), token_file.stat().st_mode & 0o777) == (token, 0o600)
    assert (server.data / "wordhall.db").stat().st_mode & 0o777 == 0o600
    assert token not in server.log.read_text()


async def test_tls_comes_straight_from_serve(make_server, tmp_path):
    certificate, key = self_signed(tmp_path)
    server = make_server("--tls-cert", certificate, "--tls-key", key).start()
    trust = ssl.create_default_context(cafile=certificate)
    assert server.events("server_started")[0]["url"].startswith("https://")
    assert b"Wordhall" in get(server, "/", tls=trust).body
    assert exchange(server, b"GET / HTTP/1.1\r\n\r\n")[:4] != b"HTTP"
    async with connect(f"wss://127.0.0.1:{server.port}/ws", ssl=trust, proxy=None) as socket:
        bot = Bot(socket)
        await bot.hello(name="Sam")
        assert (await bot.win_quest())["game"]["status"] == "won"
        assert (await bot.do("preview_list", data=b"cat\ndog\n" + b"\n" * 300_000))["size"] == 2


@pytest.mark.parametrize(
    "flag", ["--tls-cert", "--tls-key", "--allow-origin", "--trusted-proxy", "--public-url"]
)
def test_a_wrong_access_option_gets_a_sentence(flag, tmp_path):
    assert flag in sentence_of(wordhall("serve", "--port", 0, "--data", tmp_path, flag, "nonsense"))


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "PROPFIND"])
def test_another_method_gets_405_with_a_body_too(server, method):
    request = f"{method} /ws HTTP/1.1\r\nHost: x\r\nContent-Length: 50000\r\n\r\n".encode()
    assert exchange(server, request + b"x" * 50_000).startswith(b"HTTP/1.1 405")


def test_the_policy_names_the_pages_own_socket_and_nothing_that_a_host_header_smuggles(server):
    def sockets(**headers):
        return (
            get(server, "/", **headers)
            .headers["Content-Security-Policy"]
            .split("connect-src ")[1]
            .split(";")[0]
        )

    assert sockets() == f"'self' ws://127.0.0.1:{server.port} wss://127.0.0.1:{server.port}"
    assert sockets(Host="x; script-src *") == "'self'"


def test_only_the_sites_that_are_named_may_frame_the_game_and_none_the_admins_page(server, make_server):
    def framing(server, path):
        headers = get(server, path).headers
        return headers["Content-Security-Policy"].split("frame-ancestors ")[1], headers["X-Frame-Options"]

    allowing = make_server("--allow-frame", "https://lärn.example/course").start()
    assert framing(allowing, "/") == ("https://xn--lrn-qla.example", None)
    assert framing(allowing, "/admin") == framing(server, "/") == ("'none'", "DENY")


def test_a_slash_after_admin_leads_there(server):
    assert (
        urljoin(f"{server.url}/admin/", get(server, "/admin/").headers["Location"]) == f"{server.url}/admin"
    )


@pytest.mark.parametrize(
    ("dropped", "status", "cause"),
    [(b"Upgrade: websocket\r\n", b"426", "no Upgrade"), (b"Host: 127.0.0.1\r\n", b"403", "pass Host on")],
)
async def test_a_proxy_that_drops_a_header_is_named_in_the_log_but_not_again_and_again(
    server, dropped, status, cause
):
    request = UPGRADE.replace(dropped, b"").replace(b"\r\n\r\n", b"\r\nOrigin: http://127.0.0.1\r\n\r\n")
    assert {exchange(server, request)[9:12] for _ in range(10)} == {status}
    server.stop()
    assert [cause in event["reason"] for event in server.events("handshake_refused")] == [True] * 3


async def test_a_full_server_lets_the_admin_in_and_no_player_behind_him(make_server, bots):
    server = make_server("--max-connections", 1, "--admin-token", "open sesame").start()
    await bots.guest(server)
    side_door = SimpleNamespace(ws_url=f"{server.ws_url}?admin")
    await (await bots.admin(side_door, "open sesame")).do("admin_overview")
    player = await bots.connect(side_door)
    await player.send(type="hello", protocol=1, name="Sam")
    assert await player.close_code() == 1013


def test_the_guests_cookie_is_set_and_read_only_by_a_request_that_no_other_site_can_make(server):
    name, path = f"wordhall-guests-{server.port}", "/guests/kept"
    cookie = get(server, f"{path}?https", Wordhall_Guests="1%0Atoken").headers["Set-Cookie"]
    assert cookie == f"{name}=1%0Atoken; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure"
    held = {"Cookie": f"other=1; {name}=1%0Atoken"}
    assert get(server, path, Wordhall_Guests="?", **held).body == b"1%0Atoken\n"
    for sent in ({}, {"Wordhall_Guests": "x; Domain=example.org"}, {"Wordhall_Guests": "x" * 4001}):
        answer = get(server, path, **held, **sent)
        assert (answer.body, answer.headers["Set-Cookie"]) == (b"\n", None)


def test_a_browser_gets_many_files_on_one_connection_until_one_is_refused(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.connect()
        first = connection.sock
        for path, status in (("/", 200), ("/js/main.js", 200), ("/nothing", 404)):
            assert connection.sock is first
            connection.request("GET", path, headers={"Connection": "keep-alive"})
            response = connection.getresponse()
            assert (response.status, bool(response.read())) == (status, True)
        assert connection.sock is None


def test_each_request_on_a_proxys_kept_connection_has_its_own_clients_address(make_server):
    server = make_server("--trusted-proxy", "127.0.0.1").start()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        for path, address in (("/", "192.0.2.1"), ("/ws", "192.0.2.2")):
            connection.request("GET", path, headers={"Connection": "keep-alive", "X-Forwarded-For": address})
            connection.getresponse().read()
    server.stop()
    assert [each["address"] for each in server.events("handshake_refused")] == ["192.0.2.2"]
