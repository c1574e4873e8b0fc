import pytest

from wordhall.words.names import name_key


async def test_a_guest_is_welcomed_with_the_hosts_lists_first(hall, bots):
    welcome = (await bots.guest(hall, "Sam")).welcome
    assert (welcome["player"]["name"], welcome["seq"], welcome.get("game")) == ("Sam", 0, None)
    assert welcome["lists"][0] == {
        "id": "colors",
        "title": "Colors",
        "language": "en",
        "size": 3,
        "share": None,
        "copyable": False,
        "title_key": None,
        "style": "letters",
        "prompt": "show",
        "units": 0,
    }
    assert [each["id"] for each in welcome["lists"][3:6]] == ["animals", "foods", "us-states"]


async def test_two_guests_may_share_a_name(hall, bots):
    first, second = await bots.guest(hall, "Sam"), await bots.guest(hall, "Sam")
    assert first.id != second.id


async def test_a_token_resumes_the_player_and_closes_the_older_connection(hall, bots):
    older = await bots.guest(hall)
    await older.do("start", mode="quest")
    await older.do("pick", list="pets")
    await older.do("guess", letter="t")
    newer = await bots.resume(hall, older)
    assert (newer.id, newer.token, newer.seq, newer.game) == (older.id, older.token, 3, older.game)
    assert await older.close_code() == 4001


async def test_a_connection_whose_seat_was_taken_unnoticed_is_never_acknowledged(hall, bots):
    bot = await bots.guest(hall)
    await hall.sql("UPDATE seats SET epoch = epoch + 1")
    await bot.send(type="start", seq=1, mode="quest")
    assert (await bot.close_code(), bot.pushes) == (4001, [])
    assert await hall.sql("SELECT seq FROM seats") == [(0,)]


async def test_tokens_are_neither_stored_nor_logged(hall, bots, logged):
    bot = await bots.guest(hall)
    assert bot.token not in repr(await hall.sql("SELECT * FROM tokens")) + repr(logged)


async def test_a_failed_hello_may_be_tried_again(hall, bots):
    bot = await bots.connect(hall)
    assert await bot.refusal("start", mode="quest") == "login_required"
    assert (await bot.hello(name="Sam", protocol=2))["code"] == "bad_protocol"
    assert (await bot.hello(token="unknown"))["code"] == "bad_login"
    assert (await bot.hello())["code"] == "bad_name"
    assert (await bot.hello(name="Sam"))["type"] == "welcome"
    assert (await bot.hello(name="Kim"))["code"] == "not_now"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \u00a0 María ", "Ana María"),
        ("Jose\u0301", "José"),
        ("李", "李"),
        ("❤️", "❤️"),
        ("👨‍👩‍👧‍👦" * 24, "👨‍👩‍👧‍👦" * 24),
        ("می\u200cنا", "می\u200cنا"),
        ("<b>'; DROP--", "<b>'; DROP--"),
        ("Sa\u200bm\u202e", "Sam"),
    ],
)
async def test_names_in_any_script_are_kept_as_text(hall, bots, typed, kept):
    assert (await bots.guest(hall, typed)).welcome["player"]["name"] == kept


async def test_blank_looking_and_unruly_names_are_refused(hall, bots):
    bot = await bots.connect(hall)
    blank = ["", "  ", "\u200b", "\u2800", "\u3164", "\u200d\ufe0f", "\u0301", "\u00ad \u2060"]
    for name in [*blank, "x" * 25, "a\nb", "a\0", "\x1b[31m", "Z" + "\u0336" * 8]:
        assert (await bot.hello(name=name)).get("code") == "bad_name", ascii(name)


@pytest.mark.parametrize(
    "twin", ["alice", "ALICE", "Аlice", "A1ice", "AIice", "Ａlice", "Ali ce", "Al\u200dice"]
)
def test_look_alike_names_have_one_key(twin):
    assert name_key(twin) == name_key("Alice")


@pytest.mark.parametrize("twin", ["ꓢam", "Ꮪam", "ՏAM", "ꓢꓮꓟ"])
def test_look_alikes_from_any_script_have_one_key(twin):
    assert name_key(twin) == name_key("Sam")


def test_names_that_look_different_have_different_keys():
    names = ["Jose", "José", "Sam", "Sam 2", "Pam", "Анна", "Anna", "李", "王"]
    assert len(set(map(name_key, names))) == len(names)
