"""What one player can make the server keep, on its disk and in its memory."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from tests.support.rooms import Party
from wordhall.hub.lists import finder
from wordhall.store import quota


def words(count, clue="x" * 80):
    endings = islice(product(ascii_lowercase, repeat=3), count)
    return "".join(f"word{''.join(ending)}\t{clue}\n" for ending in endings).encode()


@pytest.fixture
async def teacher(hall, bots):
    return await bots.guest(hall, "Teacher")


async def save(bot, data, **fields):
    reply = await bot.do("save_list", title="Long", data=data, language="en", **fields)
    return next(each["id"] for each in reply["lists"] if each["share"] and each["size"] == data.count(b"\n"))


async def test_lists_and_rooms_share_a_quota_and_deleting_makes_room(hall, bots, teacher, monkeypatch):
    monkeypatch.setattr(quota, "MOST_BYTES", 250_000)
    own = await save(teacher, words(1000))
    code = (await teacher.do("host", list=own, rounds=1))["room"]["code"]
    await teacher.do("leave")
    assert await teacher.refusal("host", list=own, rounds=1) == "too_many"
    assert await teacher.refusal("save_list", title="More", data=words(1000)) == "too_many"
    assert await hall.sql("SELECT (SELECT COUNT(*) FROM lists), COUNT(*) FROM rooms") == [(1, 1)]
    await save(await bots.guest(hall), words(1000))
    await teacher.do("delete_room", code=code)
    await save(teacher, words(1000))


async def test_one_who_is_over_it_keeps_all_and_can_still_rename_shorten_and_delete(teacher, monkeypatch):
    first, second = await save(teacher, words(100)), await save(teacher, words(50))
    monkeypatch.setattr(quota, "MOST_BYTES", 10)
    await teacher.do("rename_list", list=first, title="Other")
    assert await teacher.refusal("save_list", list=first, title="Long", data=words(101)) == "too_many"
    await save(teacher, words(99), list=first)
    await teacher.do("delete_list", list=second)


async def test_the_quota_holds_the_most_lists_and_rooms_of_200_words_with_clues(hall, teacher):
    await teacher.do("host", list=await save(teacher, words(200)), rounds=100)
    assert (
        200 * await hall.hub.store.read(lambda tx: quota.bytes_kept(tx, int(teacher.id))) < quota.MOST_BYTES
    )


async def test_lists_kept_in_memory_are_bounded_in_bytes(hall, teacher, monkeypatch):
    monkeypatch.setattr(finder, "MOST_KEPT_BYTES", 250_000)
    for size in range(1000, 1004):
        await teacher.do("start", mode="hangman", list=await save(teacher, words(size)))
    assert len(hall.hub.finder._kept) == 2


async def test_a_room_keeps_the_boards_of_its_latest_round_only(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"])
    for _ in range(2):
        await party.next()
        await party.players[0].solve_board()
    assert await hall.sql("SELECT word FROM outcomes WHERE own IS NOT NULL") == [(2,)]
