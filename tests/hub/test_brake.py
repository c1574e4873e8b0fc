"""The brake on guessing, on a loop whose time passes only while everything waits."""

import asyncio
from types import SimpleNamespace

import pytest

from wordhall.hub.session.brake import Brake
from wordhall.hub.session.connection import Disconnected


@pytest.fixture
async def now(monkeypatch):
    loop, time = asyncio.get_running_loop(), [0.0]

    def select(timeout):
        time[0] += max(timeout or 0, 1e-6)
        return usual(0)

    usual = loop._selector.select
    monkeypatch.setattr(loop._selector, "select", select)
    monkeypatch.setattr(loop, "time", lambda: time[0])
    return loop.time


def client(address="192.0.2.1"):
    return SimpleNamespace(address=address, open=True)


async def wrong():
    return False


async def right():
    return True


@pytest.fixture
async def brake(now):
    """It has had enough wrong tries for its longest wait."""
    brake = Brake(on=True)
    for _ in range(8):
        await brake.check("secret", client(), wrong)
    return brake


async def owners_wait(brake, now, **where):
    began = now()
    assert await brake.check("secret", client(**where), right)
    return now() - began


async def keep_guessing(brake, guesses):
    for _ in range(10_000):
        guesses.append(await brake.check("secret", client(), wrong))


async def test_tries_whose_clients_hung_up_are_not_checked_and_keep_nobody_waiting(brake, now):
    rude = [client() for _ in range(25)]
    tries = asyncio.gather(*(brake.check("secret", each, right) for each in rude), return_exceptions=True)
    await asyncio.sleep(1)
    for each in rude:
        each.open = False
    assert await owners_wait(brake, now) == pytest.approx(4, abs=0.06)
    assert {type(each) for each in await tries} == {Disconnected}


@pytest.mark.parametrize(("guessers", "address"), [(2, "192.0.2.1"), (100, "192.0.2.2")])
async def test_the_owner_waits_four_seconds_while_others_keep_guessing(brake, now, guessers, address):
    tasks = [asyncio.create_task(keep_guessing(brake, [])) for _ in range(guessers)]
    await asyncio.sleep(1)
    assert await owners_wait(brake, now, address=address) == pytest.approx(4, abs=0.01)
    for task in tasks:
        task.cancel()


async def test_a_hundred_connections_make_three_guesses_in_four_seconds(brake):
    guesses = []
    tasks = [asyncio.create_task(keep_guessing(brake, guesses)) for _ in range(100)]
    await asyncio.sleep(41)
    assert len(guesses) == 30
    for task in tasks:
        task.cancel()
