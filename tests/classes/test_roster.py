"""Who is in a class, how they get in, and what is erased when they go."""

import pytest

from tests.support.challenges import spell
from tests.support.classes import PASSWORD, Group, account
from tests.support.hall import ADMIN_TOKEN
from wordhall.hub.accounts import cards

DAY = 86_400


async def refusal_of_hello(bots, hall, **fields):
    return (await (await bots.connect(hall)).hello(**fields))["code"]


async def test_two_hundred_pupils_keep_the_registers_order_and_each_has_a_card_and_an_emblem(hall, bots):
    names = [
        "Mia",
        "=1+1",
        "Dick",
        *(f"Alexandra Konstantinopoulou {number}" for number in range(196)),
        "Mia",
    ]
    group = await Group.make(bots, hall, names)
    pupils = (await group.do("class"))["class"]["pupils"]
    assert [each["name"] for each in pupils] == names
    assert (
        len({each["card"] for each in pupils})
        == len({(each["animal"], each["color"]) for each in pupils})
        == 200
    )
    assert pupils[0]["animal"] != pupils[-1]["animal"]
    assert await group.refusal("add_pupils", pupils=["One more"]) == "too_many"
    await group.set(pupils=group.ids)
    assert b"\r\n'=1+1," in (await group.do("gradebook"))["csv"]


@pytest.mark.sqlite_only
async def test_an_odd_register_or_a_guest_makes_no_class(hall, bots):
    guest, teacher = await bots.guest(hall), await account(bots, hall)
    assert await guest.refusal("create_class", name="3b", pupils=["Ana"]) == "account_required"
    for pupils, code in (
        ([], "bad_name"),
        (["Ana", " "], "bad_name"),
        (["Ana"] * 3000, "too_many"),
        ([1], "bad_message"),
    ):
        assert await teacher.refusal("create_class", name="3b", pupils=pupils) == code
    assert "Name 2 " in (await teacher.ask("create_class", name="3b", pupils=["Ana", "B\x1b"]))["message"]
    assert (await teacher.do("classes"))["classes"] == []
    preview = await teacher.do("preview_register", data=b"Lovelace, Ada\nTuring, Alan")
    assert (preview["names"], await teacher.refusal("preview_register", data=b"%PDF-")) == (
        ["Ada Lovelace", "Alan Turing"],
        "bad_list",
    )


async def test_a_card_works_however_it_is_typed_until_there_is_a_new_one(group, hall, bots, logged):
    key = group.view["pupils"][0]["card"]
    ana = await bots.log_in(hall, card=f" {key[:4]} {key[4:]}".lower())
    assert (ana.id, ana.welcome["player"]["name"], ana.welcome["pupil"]["class_name"]) == (
        group.ids[0],
        "Ana",
        "Year 3",
    )
    assert [await ana.refusal("register", password=PASSWORD), await ana.refusal("delete_me")] == [
        "not_now"
    ] * 2
    await ana.do("set_comfort", comfort={"lowerCase": True, "colors": "dark"})
    await group.do("new_card", pupil=ana.id)
    assert await ana.close_code() == 4002
    for old in ({"card": key}, {"token": ana.token}, {"card": ""}):
        assert await refusal_of_hello(bots, hall, **old) == "bad_login"
    assert (await group.pupil()).welcome["pupil"]["comfort"] == {"lowerCase": True, "colors": "dark"}
    assert not any(secret in str(logged) for secret in ("Ana", key))


@pytest.mark.sqlite_only
async def test_guessing_keys_is_slowed_and_a_right_one_from_the_same_address_gets_in(
    start_hall, bots, monkeypatch
):
    monkeypatch.setattr(cards, "BRAKE_SECONDS", 0.01)
    hall = await start_hall(rate_limit=1000)
    group, codes = await Group.make(bots, hall), []
    for _ in range(5):
        guesser = await bots.connect(hall)
        codes += [(await guesser.hello(card="CCCCCCCCCCCC"))["code"] for _ in range(50)]
    assert (set(codes[:200]), "slow_down" in codes[200:]) == ({"bad_login"}, True)
    assert (await group.pupil()).id == group.ids[0]


@pytest.mark.sqlite_only
async def test_nobody_but_its_teachers_reaches_a_class(group, hall, bots):
    code, other = await group.set(), await Group.make(bots, hall, teacher=await account(bots, hall, "Other"))
    pupil = {"pupil": group.ids[0]}
    requests = {type: {} for type in ("class", "cards", "gradebook", "week", "delete_class", "make_tablet")}
    requests |= dict.fromkeys(["pupil", "new_card", "change_pupil", "remove_pupil"], pupil)
    requests |= {"add_pupils": {"pupils": ["X"]}, "change_class": {"add_teacher": "Other"}}
    requests |= {"set_challenge": {"list": "pets"}, "host": {"list": "pets", "rounds": 1}}
    for stranger in (other.teacher, await group.pupil()):
        for type, fields in requests.items():
            assert await group.refusal(type, by=stranger, **fields) == "not_host", type
        assert await stranger.refusal("challenge_report", code=code) == "not_host"
        for words in (f"work-{code}", f"week-{group.id}"):
            assert await stranger.refusal("host", list=words, rounds=1) == "not_host"
    assert await other.refusal("pupil", **pupil) == "not_in_class"
    assert await other.refusal("change_pupil", pupil=other.ids[0], to_class=group.id) == "not_host"
    for odd in ("", "x", group.teacher.id, "9" * 30):
        assert await group.refusal("gradebook", **{"class": odd}) == "not_host"


async def test_a_tablet_shows_the_names_and_no_past_marks_until_it_is_taken_back(group, hall, bots, clock):
    code, key = await group.set(), await group.tablet()
    names = await (await bots.connect(hall)).hello(type="tablet", key=key)
    assert [set(each) for each in names["pupils"]] == [{"id", "name", "animal", "color"}] * 3
    first = await group.tap(key)
    await first.do("start", mode="challenge", code=code)
    await spell(first, {"colour": "color"})
    assert (await first.do("challenge", code=code))["mark"] == 3
    clock.now += 60
    ana = await group.tap(key)
    assert await refusal_of_hello(bots, hall, token=first.token) == "bad_login"
    details, listing = await ana.do("challenge", code=code), await ana.do("challenges")
    assert (ana.game, details.get("mark"), details["results"], details["challenge"]["score"]) == (
        None,
        None,
        [],
        0,
    )
    assert (listing["played"], await ana.refusal("start", mode="challenge", code=code)) == ([], "not_now")
    assert await refusal_of_hello(bots, hall, tablet=key, pupil=group.teacher.id) == "not_in_class"
    await group.do("change_class", remove_tablet=(await group.do("class"))["class"]["tablets"][0]["id"])
    assert await ana.close_code() == 4002
    for ended in ({"token": ana.token}, {"tablet": key, "pupil": ana.id}, {"type": "tablet", "key": key}):
        assert await refusal_of_hello(bots, hall, **ended) == "bad_login"
    assert (await (await group.pupil()).do("challenge", code=code))["mark"] == 3


async def test_a_pupil_is_renamed_in_reports_and_moves_with_their_card_and_words(group, hall, bots):
    code, ana = await group.set(), await group.pupil()
    await ana.do("start", mode="challenge", code=code)
    await spell(ana, {"colour": "color"})
    await group.do("change_pupil", pupil=ana.id, name="Ben", place=3)
    assert (group.ids[2], await group.marks()) == (ana.id, [[None], [None], [3]])
    assert (await group.teacher.do("challenge_report", code=code))["rows"][0]["name"] == "Ben 🦊"
    other, card = await Group.make(bots, hall, ["Dee"], group.teacher), group.view["pupils"][2]["card"]
    await group.do("change_pupil", pupil=ana.id, to_class=other.id)
    moved = (await other.do("class"))["class"]["pupils"][1]
    assert (moved["card"], moved["animal"], await other.words(1)) == (card, "🐼", {"colour": (0, ["color"])})
    assert await ana.refusal("start", mode="challenge", code=await group.set()) == "not_in_class"
    await other.do("remove_pupil", pupil=other.ids[0])
    assert await other.refusal("remove_pupil", pupil=ana.id) == "not_now"


async def play_everything(group):
    """Ana does homework and a race, and gets a word wrong in each. Returns her."""
    ana = await group.pupil()
    await ana.do("start", mode="challenge", code=await group.set())
    await spell(ana, {"colour": "color"})
    room = (await group.do("host", list="spellings", rounds=1, style="spell"))["room"]
    await ana.do("join", code=room["code"])
    await group.teacher.do("next")
    await ana.until(lambda: ana.room["phase"] == "round")
    await ana.do("solve", word="no")
    await group.teacher.do("finish")
    return ana


async def rows_in(hall, *tables):
    return [(await hall.sql(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in tables]


async def test_removing_a_pupil_and_deleting_a_class_leave_nothing(group, hall, bots):
    ana, ben = await play_everything(group), await group.pupil(1)
    await group.tablet()
    await group.do("remove_pupil", pupil=ana.id)
    assert await ana.close_code() == 4002
    assert await rows_in(hall, "tries", "outcomes", "attempts", "entrants", "members", "pupils") == [
        0,
        0,
        0,
        0,
        1,
        2,
    ]
    await group.do("delete_class")
    assert await ben.close_code() == 4002
    assert await rows_in(hall, "pupils", "teachers", "tablets", "challenges", "rooms", "players") == [
        0,
        0,
        0,
        0,
        0,
        1,
    ]


async def test_a_class_outlasts_the_years_and_all_its_teachers_but_the_last(group, hall, bots, clock):
    await play_everything(group)
    colleague, code = await account(bots, hall, "Mr Lee"), group.teacher.room["code"]
    assert await group.refusal("change_class", add_teacher="Nobody") == "bad_name"
    await group.do("change_class", add_teacher="mr lee")
    assert await colleague.refusal("join", code=code) == "not_now"
    assert await group.teacher.refusal("hand_over", player=group.ids[0]) == "not_now"
    await group.teacher.do("delete_me", password=PASSWORD)
    for table, column in (
        ("players", "seen_at"),
        ("challenges", "used_at"),
        ("rooms", "used_at"),
        ("attempts", "moved_at"),
    ):
        await hall.sql(f"UPDATE {table} SET {column} = $1", clock.now - 900 * DAY)
    await hall.hub.deletion.sweep()
    group.teacher = colleague
    assert await group.marks() == [[3, 0], [None, None], [None, None]]
    assert (await colleague.do("report", code=code))["rows"][0]["name"] == "Ana"
    assert (await colleague.do("join", code=code))["room"]["projector"]
    assert await group.refusal("change_class", remove_teacher=colleague.id) == "not_now"
    await colleague.do("delete_me", password=PASSWORD)
    assert await rows_in(hall, "pupils", "tries", "challenges", "rooms") == [0, 0, 0, 0]


async def test_the_admin_lists_classes_and_gives_one_to_another_account(group, hall, bots):
    heir, admin = await account(bots, hall, "Mr Lee"), await bots.admin(hall, ADMIN_TOKEN)
    await group.do("host", list="pets", rounds=1)
    await group.pupil()
    for search, found in (("", 1), ("year", 1), ("teach", 1), ("Ana", 0)):
        overview = await admin.do("admin_overview", search=search)
        assert [(each["name"], each["pupils"]) for each in overview["classes"]] == [("Year 3", 3)] * found
        assert not {"Ana", "Year 3"} & {each["name"] for each in overview["players"]}
    code = group.teacher.room["code"]
    await group.do("admin_give_class", by=admin, account="Mr Lee", alone=True)
    assert [each["name"] for each in (await group.do("class", by=heir))["class"]["teachers"]] == ["Mr Lee"]
    former = await bots.resume(hall, group.teacher)
    assert (former.room, await group.refusal("gradebook", by=former)) == (None, "not_host")
    assert await former.refusal("join", code=code) == "not_in_class"
