import msgpack
import pytest
from websockets.asyncio.client import connect

from tests.support.hall import running_hall
from tests.support.lists import WORDS, word_list
from wordhall_protocol.client import Client
from wordhall_protocol.errors import Refusal
from wordhall_protocol.quest import Pick, StartQuest

pytestmark = pytest.mark.sqlite_only


async def on_a_board(bots, hall):
    bot = await bots.guest(hall)
    await bot.do("start", mode="quest")
    await bot.do("pick", list="pets")
    return bot


async def test_a_won_quest_comes_with_its_stats_and_its_story(hall, bots, logged):
    bot = await bots.guest(hall)
    reply = await bot.win_quest()
    assert reply["game"]["status"] == "won"
    assert reply["stats"].items() >= {"wins": 1, "losses": 0, "win_percent": 100.0}.items()
    story = [event["event"] for event in logged if event.get("player") == bot.id]
    each_door = ["category_picked", "solve_tried", "word_finished"]
    assert story == ["player_joined", "game_started", *each_door * 3, "game_finished"]


async def test_a_lost_quest_never_sends_or_logs_its_words(hall, bots, logged):
    bot = await bots.guest(hall)
    await bot.do("start", mode="quest")
    for _ in range(3):
        await bot.do("pick", list="cities")
        reply = await bot.fail_board()
    assert (reply["game"]["status"], reply["stats"]["losses"]) == ("lost", 1)
    told = repr(bot.frames) + repr(logged)
    assert [word for word in WORDS["cities"] if word in told] == []


async def test_a_resent_move_counts_once(hall, bots):
    bot = await on_a_board(bots, hall)
    first = await bot.do("solve", word="wrong")
    again = await bot.do("solve", word="wrong", seq=first["seq"])
    assert again == first | {"stale": True}
    assert bot.board["left"] == 5


async def test_requests_sent_ahead_are_answered_in_order(hall, bots):
    bot = await on_a_board(bots, hall)
    for seq, letter in [(10, "q"), (20, "q"), (30, "z")]:
        await bot.send(type="guess", seq=seq, letter=letter)
    replies = [await bot.receive() for _ in range(3)]
    assert [(each["type"], each["seq"]) for each in replies] == [("state", 10), ("error", 20), ("state", 30)]


async def test_a_move_made_for_an_earlier_board_does_not_land(hall, bots):
    bot = await on_a_board(bots, hall)
    earlier = bot.board["id"]
    await bot.fail_board()
    await bot.do("pick", list="pets")
    assert await bot.refusal("guess", letter="a", board=earlier) == "not_now"


async def test_each_bad_request_gets_its_code_and_changes_nothing(hall, bots):
    bot = await on_a_board(bots, hall)
    await bot.do("guess", letter="a")
    before = await hall.sql("SELECT * FROM seats")
    for code, kind, fields in [
        ("bad_message", "dance", {}),
        ("bad_message", "guess", {"letter": 5}),
        ("not_a_letter", "guess", {"letter": "+"}),
        ("not_a_letter", "solve", {"word": " "}),
        ("too_many_letters", "guess", {"letter": "aa"}),
        ("not_in_alphabet", "guess", {"letter": "ж"}),
        ("already_guessed", "guess", {"letter": "A"}),
        ("not_now", "pick", {"list": "colors"}),
        ("not_now", "roll", {}),
        ("unknown_list", "start", {"mode": "quest", "lists": ["pets", "colors", "\0"]}),
        ("unknown_list", "start", {"mode": "hangman", "list": "nothing"}),
    ]:
        assert await bot.refusal(kind, **fields) == code
    for frame in ["text", b"", b"\xc1", msgpack.packb([1]), msgpack.packb({1: 2}), b"\x91" * 2000]:
        await bot.socket.send(frame)
        assert (await bot.receive())["code"] == "bad_message"
    assert await hall.sql("SELECT * FROM seats") == before


async def test_after_quit_there_is_no_game(hall, bots):
    bot = await on_a_board(bots, hall)
    assert (await bot.do("quit")).get("game") is None
    assert await bot.refusal("guess", letter="a") == "not_now"


async def test_a_lost_hangman_game_reveals_its_word(hall, bots):
    bot = await bots.guest(hall)
    await bot.do("start", mode="hangman", list="pets", misses=2)
    assert bot.board["answer"] is None
    await bot.fail_board()
    assert (bot.game["status"], bot.board["answer"]) == ("lost", bot.secret)


async def test_hangman_defaults_to_the_dictionary_and_seven_misses(hall, bots):
    bot = await bots.guest(hall)
    await bot.do("start", mode="hangman")
    assert (bot.board["list"], bot.board["left"]) == ("dictionary", 7)


async def test_seen_words_outlast_a_restart(open_database, bots, logged):
    lists = [word_list("sizes", ["a" * length for length in range(1, 13)])]
    lengths, bot = [], None
    for _ in range(3):
        async with running_hall(await open_database(), lists) as hall:
            bot = await (bots.resume(hall, bot) if bot else bots.guest(hall))
            for _ in range(4):
                await bot.do("start", mode="hangman", list="sizes")
                lengths.append(len(bot.board["cells"]))
    assert sorted(lengths) == list(range(1, 13))


async def test_a_quest_goes_on_after_its_lists_are_gone(open_database, bots, logged):
    async with running_hall(await open_database()) as hall:
        bot = await on_a_board(bots, hall)
    async with running_hall(await open_database(), lists=[]) as hall:
        bot = await bots.resume(hall, bot)
        await bot.solve_board()
        await bot.do("pick", list="cities")
        await bot.solve_board()
    assert [category["solved"] for category in bot.game["categories"]] == [False, True, True]


async def test_requests_over_the_rate_limit_are_told_to_slow_down(start_hall, bots):
    bot = await bots.guest(await start_hall(rate_limit=1))
    for seq in range(1, 21):
        await bot.send(type="ping", seq=seq)
    replies = [await bot.receive() for _ in range(20)]
    assert replies[0] == {"type": "pong", "seq": 1}
    assert {reply.get("code") for reply in replies} == {None, "slow_down"}


async def test_the_protocols_own_client_plays(hall):
    async with connect(hall.ws_url, proxy=None) as socket:
        client = Client(socket)
        await client.hello("Sam")
        await client.request(StartQuest())
        await client.request(Pick("pets"))
        with pytest.raises(Refusal, match="Finish this word first"):
            await client.request(Pick("pets"))
    assert client.game.board.left == 6
