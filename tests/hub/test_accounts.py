import asyncio
import threading

import pytest

from wordhall.hub.accounts import passwords
from wordhall.hub.background.deletion import DAY

PASSWORD = "correct horse"


@pytest.fixture
async def alice(hall, bots):
    bot = await bots.guest(hall, "Alice")
    await bot.do("register", password=PASSWORD)
    return bot


async def hello(bots, hall, **fields):
    reply = await (await bots.connect(hall)).hello(**fields)
    return reply.get("code", reply["type"])


async def test_a_password_brings_the_game_to_another_device(hall, bots, alice):
    await alice.do("start", mode="hangman")
    phone = await bots.log_in(hall, name="ALICE", password=PASSWORD)
    assert phone.welcome["player"] == {"id": alice.id, "name": "Alice", "account": True}
    assert phone.game == alice.game
    assert await alice.close_code() == 4001


async def test_passwords_are_stored_as_argon2id_and_never_logged(hall, alice, logged):
    ((stored,),) = await hall.sql("SELECT password_hash FROM accounts")
    assert stored.startswith("$argon2id$")
    assert PASSWORD not in stored + repr(logged)


async def test_a_wrong_name_or_password_is_a_bad_login(hall, bots, alice):
    assert await hello(bots, hall, name="Alice", password="wrong horse") == "bad_login"
    assert await hello(bots, hall, name="Bob", password=PASSWORD) == "bad_login"


async def test_an_accounts_name_and_its_look_alikes_are_taken(hall, bots, alice):
    other = await bots.guest(hall, "alice")
    assert await other.refusal("register", password=PASSWORD) == "name_taken"
    assert await other.refusal("register", password=PASSWORD, name="Аlice") == "name_taken"
    assert await other.refusal("register", password="short") == "bad_message"
    assert (await bots.resume(hall, other)).seq == 0


async def test_registering_may_rename_and_happens_once(hall, bots):
    bot = await bots.guest(hall, "Sam")
    assert (await bot.do("register", password=PASSWORD, name="Samira"))["player"]["name"] == "Samira"
    assert await bot.refusal("register", password=PASSWORD) == "not_now"


async def test_logging_out_ends_that_token_alone(hall, bots, alice):
    phone = await bots.log_in(hall, name="Alice", password=PASSWORD)
    await phone.do("log_out")
    assert await phone.close_code() == 4002
    assert await hello(bots, hall, token=phone.token) == "bad_login"
    assert await hello(bots, hall, token=alice.token) == "welcome"


async def test_changing_the_password_ends_every_other_token(hall, bots, alice):
    phone = await bots.log_in(hall, name="Alice", password=PASSWORD)
    assert (
        await phone.refusal("change_password", old_password="guess", password="battery staple") == "bad_login"
    )
    await phone.do("change_password", old_password=PASSWORD, password="battery staple")
    assert await hello(bots, hall, token=alice.token) == "bad_login"
    assert await hello(bots, hall, name="Alice", password=PASSWORD) == "bad_login"
    assert await hello(bots, hall, token=phone.token) == "welcome"
    assert await hello(bots, hall, name="Alice", password="battery staple") == "welcome"


async def test_deleting_my_data_leaves_nothing_and_frees_the_name(hall, bots, alice):
    await alice.win_quest()
    assert await alice.refusal("delete_me") == "bad_login"
    await alice.do("delete_me", password=PASSWORD)
    assert await alice.close_code() == 4002
    for table in ("players", "tokens", "seats", "seen_words", "records", "results", "accounts"):
        assert await hall.sql(f"SELECT * FROM {table}") == []
    await (await bots.guest(hall, "Alice")).do("register", password=PASSWORD)


async def test_a_short_password_gets_a_plain_sentence(hall, bots):
    error = await (await bots.guest(hall)).ask("register", password="short")
    assert (error["code"], error["message"]) == ("bad_message", "A password needs 8 to 256 characters.")


@pytest.mark.sqlite_only
async def test_fifty_password_logins_do_not_stall_a_playing_client(hall, bots, alice, monkeypatch):
    """No hash may finish until the player has won a whole quest, so any wait on one would hang."""
    quest_won, hashing, matches = threading.Event(), threading.Event(), passwords._matches

    def held_back(*arguments):
        hashing.set()
        return quest_won.wait(20) and matches(*arguments)

    monkeypatch.setattr(passwords, "_matches", held_back)
    crowd = [await bots.connect(hall) for _ in range(50)]
    for bot in crowd:
        await bot.send(type="hello", protocol=1, name="Alice", password=PASSWORD)
    assert await asyncio.to_thread(hashing.wait, 20)
    await (await bots.guest(hall)).win_quest()
    quest_won.set()
    assert [(await bot.receive())["type"] for bot in crowd] == ["welcome"] * 50


async def test_records_count_wins_losses_streaks_and_walking_away(hall, bots):
    bot = await bots.guest(hall)
    for ending in ("solve", "solve", "untouched", "walk away", "solve"):
        await bot.do("start", mode="hangman", list="pets")
        if ending == "solve":
            await bot.solve_board()
        elif ending == "walk away":
            await bot.do("guess", letter="z")
    await bot.do("start", mode="dice", turns=10)
    for _ in range(10):
        await bot.do("roll")
    total = bot.game["total"]
    records = await (await bots.resume(hall, bot)).do("records")
    expected = {"wins": 3, "losses": 1, "win_percent": 75.0, "streak": 1, "best_streak": 2}
    assert records["modes"]["hangman"].items() >= expected.items()
    assert records["modes"]["dice"]["best_mean"] == total / 10
    assert [game["outcome"] for game in records["recent"]] == ["over", "won", "left", "won", "won"]


async def test_the_lobby_counts_players_and_ranks_accounts_with_friendly_names(start_hall, bots):
    hall = await start_hall(top_ten=True)
    guest, alice, bob, cem = [await bots.guest(hall, name) for name in ("Guest", "Alice", "Bob", "Cem")]
    rude = await bots.guest(hall, "Big Ass")
    for bot in (guest, alice, alice, bob, cem, rude):
        await bot.win_quest()
    for bot in (alice, bob, cem, rude):
        await bot.do("register", password=PASSWORD)
    lobby = await guest.do("lobby")
    assert lobby["online"] == 5
    assert [tuple(each.values()) for each in lobby["leaders"]] == [
        ("Alice", 2, 1),
        ("Bob", 1, 2),
        ("Cem", 1, 2),
    ]


async def test_the_top_ten_is_off_unless_the_admin_turns_it_on(hall, bots):
    bot = await bots.guest(hall)
    assert "leaders" not in await bot.do("lobby")


async def test_guests_unseen_for_90_days_are_removed(hall, bots, alice):
    for name, days in [("Gone", 91), ("Recent", 89), ("Back", 91)]:
        bot = await bots.guest(hall, name)
        await hall.sql(
            "UPDATE players SET seen_at = seen_at - $1 WHERE name IN ('Alice', $2)", days * DAY, name
        )
    await bots.resume(hall, bot)
    await hall.hub.deletion.sweep()
    assert await hall.sql("SELECT name FROM players ORDER BY id") == [("Alice",), ("Recent",), ("Back",)]


async def test_a_guest_who_has_played_is_kept_for_400_days(hall, bots):
    await (await bots.guest(hall)).win_quest()
    for days, left in [(399, 1), (2, 0)]:
        await hall.sql("UPDATE players SET seen_at = seen_at - $1", days * DAY)
        await hall.hub.deletion.sweep()
        assert await hall.sql("SELECT COUNT(*) FROM players") == [(left,)]


async def test_ending_a_login_closes_only_a_connection_that_uses_it(hall, bots, alice):
    async def end(token):
        bot = await bots.connect(hall)
        await bot.send(type="end_login", protocol=1, token=token)
        assert await bot.close_code() == 4002

    laptop = await bots.log_in(hall, name="Alice", password=PASSWORD)
    for token in (alice.token, alice.token, "never given"):
        await end(token)
    await laptop.win_quest()
    assert (await (await bots.connect(hall)).hello(token=alice.token))["code"] == "bad_login"
    await end(laptop.token)
    assert await laptop.close_code() == 4002
