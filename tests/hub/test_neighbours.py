"""A school is one address: no client uses up what the others need, and guessing stays slow all the same."""

import asyncio
import os
import sys

import pytest

from tests.support.hall import ADMIN_TOKEN
from tests.support.rooms import Party
from tests.support.web import get
from wordhall.hub.background import worker
from wordhall.hub.session.limits import Throttle

PASSWORD = "correct horse"
SECRETS = {
    "password": lambda text: {"name": "Alice", "password": text},
    "admin token": lambda text: {"type": "admin", "token": text},
}


@pytest.fixture
async def hall(start_hall):
    return await start_hall(rate_limit=1000)


def only(burst):
    """One that doesn't fill up again within a test."""
    return Throttle(rate=1e-6, burst=burst)


async def wrong_codes(bot, count):
    return [await bot.refusal("join", code=f"ZZZZ{number:02}") for number in range(count)]


async def test_members_and_a_players_first_tries_get_through_whatever_codes_others_tried(hall, bots):
    hall.hub.throttles.late_codes = only(5)
    party = await Party.gather(bots, hall, ["Ana"])
    code, (ana,) = party.code, party.players
    for _ in range(5):
        await wrong_codes(await bots.guest(hall), 20)
    clumsy = await bots.guest(hall)
    assert await wrong_codes(clumsy, 9) == ["unknown_room"] * 9
    await clumsy.do("join", code=code)
    for member in (party.host, ana):
        await member.do("leave")
        assert (await wrong_codes(member, 11))[-1] == "slow_down"
        await member.do("join", code=code)


async def test_a_guesser_gets_ten_codes_a_day_beyond_the_shared_ones_and_no_login_renews_them(
    hall, bots, clock
):
    hall.hub.throttles.late_codes = only(5)
    party, guesser = await Party.gather(bots, hall, []), await bots.guest(hall)
    assert await wrong_codes(guesser, 17) == ["unknown_room"] * 15 + ["slow_down"] * 2
    guesser = await bots.resume(hall, guesser)
    assert await guesser.refusal("join", code=party.code) == "slow_down"
    clock.now += 86_400 + 1
    assert await wrong_codes(guesser, 11) == ["unknown_room"] * 10 + ["slow_down"]


@pytest.mark.parametrize(
    ("throttle", "request_"),
    [
        ("rooms", {"type": "host", "list": "pets", "rounds": 1}),
        ("lists", {"type": "save_list", "title": "Mine", "data": b"cat"}),
    ],
)
@pytest.mark.sqlite_only
async def test_one_who_repeats_a_request_uses_up_only_their_own(hall, bots, throttle, request_):
    setattr(hall.hub.throttles, throttle, only(1))
    rude = await bots.guest(hall)
    await rude.do(**request_)
    await rude.ask("leave")
    assert await rude.refusal(**request_) == "slow_down"
    await (await bots.guest(hall)).do(**request_)


@pytest.mark.sqlite_only
async def test_only_a_guest_who_is_made_counts_against_the_address(hall, bots):
    await (await bots.guest(hall, "Alice")).do("register", password=PASSWORD)
    hall.hub.throttles.guests, rude = only(1), await bots.connect(hall)
    for fields, code in [
        ({"name": " "}, "bad_name"),
        ({"name": "Nobody", "password": PASSWORD}, "bad_login"),
        ({"name": "alice", "unless_account": True}, "name_taken"),
    ] * 20:
        assert (await rude.hello(**fields))["code"] == code
    first = await bots.log_in(hall, name="Sam", unless_account=True)
    assert (await rude.hello(name="Second"))["code"] == "slow_down"
    await bots.resume(hall, first)
    await bots.log_in(hall, name="Alice", password=PASSWORD)


def test_one_ipv6_network_counts_as_one_address():
    throttle = only(1)
    assert [throttle.take(key) for key in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")] == [
        True,
        False,
        True,
    ]


@pytest.mark.sqlite_only
async def test_a_long_admin_token_needs_no_brake_and_a_short_one_is_braked_at_the_metrics_too(hall, bots):
    def status(token):
        return asyncio.to_thread(lambda: get(hall, "/metrics", Authorization=f"Bearer {token}").status)

    hall.hub.tokens.admin, hall.hub.tokens.metrics = "x" * 32, "short"
    assert 429 in [await status("a bad guess") for _ in range(30)]
    assert await status("x" * 32) == 200
    hall.hub.tokens.metrics, rude = "", await bots.connect(hall)
    for _ in range(30):
        assert (await rude.hello(type="admin", token="a bad guess"))["code"] == "bad_login"
    assert (hall.hub.passwords.brake.delay("admin"), await status("x" * 32)) == (0, 200)
    await bots.admin(hall, "x" * 32)


@pytest.mark.sqlite_only
async def test_the_admin_token_and_a_password_are_both_behind_the_brake(hall, bots):
    owner, rude = await bots.guest(hall, "Alice"), await bots.connect(hall)
    await owner.do("register", password=PASSWORD)
    for secret, greeting, right in zip(
        (int(owner.id), "admin"), SECRETS.values(), (PASSWORD, ADMIN_TOKEN), strict=True
    ):
        delays = []
        for _ in range(4):
            assert (await rude.hello(**greeting("a bad guess")))["code"] == "bad_login"
            delays.append(hall.hub.passwords.brake.delay(secret))
        assert delays == [0, 0, 0.25, 0.5]
        assert (await (await bots.connect(hall)).hello(**greeting(right)))["type"] != "error"


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_uploads_of_one_who_hangs_up_take_no_place_in_the_line(hall, bots, monkeypatch, tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    monkeypatch.setattr(worker, "MOST_WAITING", 2)
    usual = worker._COMMAND
    monkeypatch.setattr(worker, "_COMMAND", [sys.executable, "-c", f"open({str(gate)!r}).read()"])
    teacher = await bots.guest(hall)
    for _ in range(5):
        rude = await bots.guest(hall)
        await rude.send(type="preview_list", seq=1, data=b"cat")
        await (await rude.socket.ping())
        await rude.socket.close()
    preview = asyncio.create_task(teacher.do("preview_list", data=b"cat\ndog"))
    with await asyncio.to_thread(gate.open, "w"):
        await (await teacher.socket.ping())
        monkeypatch.setattr(worker, "_COMMAND", usual)
    assert (await preview)["size"] == 2


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_a_class_that_previews_at_once_shares_one_process(hall, bots, monkeypatch):
    started, start = [], asyncio.create_subprocess_exec
    monkeypatch.setattr(
        asyncio, "create_subprocess_exec", lambda *a, **k: started.append(a) or start(*a, **k)
    )
    pupils = [await bots.guest(hall) for _ in range(20)]
    previews = await asyncio.gather(
        *(bot.do("preview_list", data=b"cat\n" + b"a" * (n + 2)) for n, bot in enumerate(pupils))
    )
    assert ([len(each["entries"][1]["word"]) for each in previews], len(started)) == (list(range(2, 22)), 1)
