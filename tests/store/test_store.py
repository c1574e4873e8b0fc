import asyncio

import pytest

from wordhall.games.records import Record, Result
from wordhall.games.solo.dice import Dice
from wordhall.store import seats
from wordhall.store.seats import Change, Finish, SeatTaken
from wordhall.store.store import Store

GAME = Dice(id="1", turns=3, turns_left=3)
WIN = Finish("quest", Result("won"), Record(games=1, wins=1, streak=1, best_streak=1))


@pytest.fixture
async def store(open_database):
    store = Store(await open_database())
    yield store
    await store.close()


async def new_seat(store, token):
    return await store.write(lambda tx: seats.create_guest(tx, "Sam", token, "node"))


async def take(store, token):
    return await store.write(lambda tx: seats.take_by_token(tx, token, "node"))


async def test_a_change_is_there_whole_after_reopening(open_database):
    store = Store(await open_database())
    seat = await new_seat(store, b"a")
    await store.save(Change(seat.player, seat.epoch, 2**53 - 1, GAME, WIN, ("pets", b"\0mark")))
    await store.close()
    store = Store(await open_database())
    seat = await take(store, b"a")
    await store.close()
    assert (seat.seq, seat.game, seat.seen) == (2**53 - 1, GAME, {"pets": b"\0mark"})
    assert seat.records == {"quest": WIN.record}


async def test_an_unknown_token_takes_no_seat(store):
    assert await take(store, b"nobody") is None


async def test_many_players_moves_share_one_commit(store, monkeypatch):
    players = [await new_seat(store, bytes([number])) for number in range(50)]
    write, commits = store.database.write, []
    monkeypatch.setattr(store.database, "write", lambda work: commits.append(work) or write(work))
    await asyncio.gather(*(store.save(Change(seat.player, 1, 5, GAME)) for seat in players))
    assert len(commits) == 1
    assert [(await take(store, bytes([number]))).seq for number in range(50)] == [5] * 50


async def test_an_old_epoch_writes_nothing_and_fails_nobody_else(store):
    old, other = await new_seat(store, b"a"), await new_seat(store, b"b")
    new = await take(store, b"a")
    outcomes = await asyncio.gather(
        store.save(Change(new.player, new.epoch, 1, None)),
        store.save(Change(old.player, old.epoch, 9, GAME, WIN, ("pets", b"mark"))),
        store.save(Change(other.player, other.epoch, 2, GAME)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), SeatTaken, type(None)]
    seat = await take(store, b"a")
    assert (seat.seq, seat.game, seat.records, seat.seen) == (1, None, {}, {})


async def test_one_bad_row_fails_nobody_else(store):
    bad, good = await new_seat(store, b"a"), await new_seat(store, b"b")
    outcomes = await asyncio.gather(
        store.save(Change(bad.player, 1, 2**64, GAME)),
        store.save(Change(good.player, 1, 3, GAME)),
        return_exceptions=True,
    )
    assert [outcome is None for outcome in outcomes] == [False, True]
    assert ((await take(store, b"a")).seq, (await take(store, b"b")).seq) == (0, 3)


async def test_a_change_and_its_further_work_commit_together_or_not_at_all(store):
    seat, other = await new_seat(store, b"a"), await new_seat(store, b"b")

    async def rename_and_fail(tx):
        await seats.apply(tx, [Change(seat.player, 1, 4, GAME)])
        await tx.run("UPDATE players SET name = 'Kim' WHERE id = $1", seat.player)
        raise LookupError

    outcomes = await asyncio.gather(
        store.write(rename_and_fail),
        store.save(Change(other.player, 1, 3, GAME)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [LookupError, type(None)]
    seat = await take(store, b"a")
    assert (seat.seq, seat.name, (await take(store, b"b")).seq) == (0, "Sam", 3)


@pytest.mark.parametrize(("moves", "logins", "in_first_commit"), [(1, 100, 32), (80, 100, 80), (1, 400, 100)])
async def test_a_rush_of_logins_neither_holds_up_moves_nor_starves(store, moves, logins, in_first_commit):
    seat, transactions = await new_seat(store, b"a"), []

    async def log_in(tx):
        transactions.append(tx)

    await asyncio.gather(
        *(store.write(log_in) for _ in range(logins)),
        *(store.save(Change(seat.player, 1, seq, GAME)) for seq in range(moves)),
    )
    assert len(transactions) == logins
    assert transactions.count(transactions[0]) == in_first_commit
