"""Echo's rules, played by hand."""

import pytest
from msgspec.structs import replace

from tests.support.lists import word_list
from tests.support.room_rules import ANA, BEN, RoomInHand
from wordhall.games.rooms import updates
from wordhall.games.rooms.members import Member
from wordhall_protocol.boards import Solve
from wordhall_protocol.echo import Clue
from wordhall_protocol.errors import Refusal
from wordhall_protocol.rooms import Host, Overrule

CY, DEE = 4, 5


def table_of(players=4, word="lemon", **settings):
    table = RoomInHand(Host("words", mode="echo", **settings), word_list("words", [word]))
    table.room = table.room.with_members(Member(id, f"P{id}", f"p{id}") for id in range(CY, ANA + players))
    return table


def view(table, who=None, now=0):
    return table.room.game.view(table.room.round(now), table.room.players.get(who), None)


def written(*clues, **options):
    table = table_of(len(clues) + 1, **options).next(0)
    for who, clue in enumerate(clues, start=BEN):
        table.play(who, Clue(clue), 1).tick(1)
    return table


def refusal(action):
    with pytest.raises(Refusal) as refused:
        action()
    return refused.value.code


def scores(table):
    return [each.score for each in table.room.players.values()]


def change(table, who, **fields):
    table.room = table.room.with_members([replace(table.room.member(who), **fields)])


@pytest.mark.parametrize(("players", "rounds"), [(3, 6), (6, 12), (7, 7), (12, 12)])
def test_everyone_guesses_in_turn_twice_or_once(players, rounds):
    table, guessers = table_of(players), []
    assert table.room.state.rounds == 0
    while table.next(0).room.state.phase == "round":
        guessers.append(table.room.game.guesser)
        table.next(0)
    assert guessers == [*range(ANA, ANA + players)] * (rounds // players)


def test_two_cannot_start():
    assert refusal(lambda: table_of(2).next(0)) == "not_now"


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        *(
            ("lemon", each)
            for each in ["LÉMON", "lemonade", "le-mon", "sour fruit", "", "?!", "x" * 31, "fuck"]
        ),
        ("ice cream", "cream"),
        ("cat", "bobcat"),
    ],
)
def test_a_bad_clue_is_refused(word, clue):
    assert refusal(lambda: table_of(word=word).next(0).play(BEN, Clue(clue), 1)) == "bad_clue"


@pytest.mark.parametrize(("echo", "cancelled"), [("CAFÉ", 2), ("cafes", 2), ("cafeteria", 0)])
def test_clues_that_are_alike_cancel(echo, cancelled):
    seen = view(written("cafe", echo, "sour"), ANA)
    assert (seen.stage, seen.cancelled, seen.word) == ("guess", cancelled, None)
    assert {each.text for each in seen.clues} == ({"sour"} if cancelled else {"cafe", echo, "sour"})
    assert {(each.author, each.name) for each in seen.clues} == {(None, None)}


def test_a_clue_can_be_changed_and_is_shown_to_nobody_else_meanwhile():
    table = table_of().next(0).play(BEN, Clue("acid"), 1).play(BEN, Clue("sour"), 2).tick(2)
    assert (view(table, BEN).own_clue, view(table, BEN).word) == ("sour", "lemon")
    assert not any("sour" in repr(view(table, who)) for who in (None, ANA, CY))


@pytest.mark.parametrize(
    ("guess", "verdict", "points"),
    [(" Lemon", "right", [100, 0, 0, 50]), ("lime", "wrong", [0] * 4), ("", "passed", [0] * 4)],
)
def test_a_right_guess_pays_the_guesser_and_the_clues_that_stood(guess, verdict, points):
    table = written("yellow", "Yellow", "sour").play(ANA, Solve(guess), 2).tick(2)
    seen = view(table)
    assert (seen.stage, seen.word, seen.verdict, scores(table)) == ("done", "lemon", verdict, points)
    assert {(each.author, each.cancelled) for each in seen.clues} == {("3", 1), ("4", 1), ("5", None)}


def test_each_has_one_part_in_each_stage():
    table = table_of().next(0)
    assert refusal(lambda: table.play(ANA, Clue("lemon"), 1)) == "not_now"
    assert refusal(lambda: table.play(ANA, Solve("lemon"), 1)) == "not_now"
    table = written("yellow", "sour")
    assert refusal(lambda: table.play(BEN, Solve("lemon"), 2)) == "not_your_turn"
    assert refusal(lambda: table.play(BEN, Clue("acid"), 2)) == "not_now"
    table.play(ANA, Solve("lime"), 2)
    assert refusal(lambda: table.play(ANA, Solve("lemon"), 2)) == "not_now"


def test_the_host_counts_a_near_miss_once_and_can_take_it_back():
    table = written("yellow", "Yellow", "sour").play(ANA, Solve("lemons"), 2)
    assert refusal(lambda: updates.overrule(table.room, Overrule(), 2)) == "not_now"
    table.tick(2)
    for right, points in [(True, [100, 0, 0, 50]), (True, [100, 0, 0, 50]), (False, [0] * 4)]:
        assert scores(table.take(updates.overrule(table.room, Overrule(right=right), 3))) == points
    passed = written("yellow", "sour").play(ANA, Solve(""), 2).tick(2)
    assert refusal(lambda: updates.overrule(passed.room, Overrule(), 3)) == "not_now"


def test_each_stage_has_45_seconds_unless_there_is_no_timer():
    table = table_of().next(0).play(BEN, Clue("sour"), 1)
    stages = [view(table.tick(now)).stage for now in (44, 45, 89, 90)]
    assert (stages, view(table).verdict) == (["write", "guess", "guess", "done"], "none")
    assert not table_of(seconds=0).next(0).is_due(9999)


def test_a_dropped_writer_is_waited_for_and_a_guesser_who_has_gone_is_passed_over():
    table = table_of().next(0).play(CY, Clue("sour"), 1).play(DEE, Clue("acid"), 1)
    change(table, BEN, away_since=2)
    assert [view(table.tick(now)).stage for now in (16, 18)] == ["write", "guess"]
    assert table.next(19).next(20).room.game.guesser == CY
    change(table, CY, status="left")
    assert table.tick(21).room.state.phase == "reveal"


def test_a_latecomer_writes_from_the_next_round():
    table = table_of(3).next(0)
    table.room = table.room.with_members([Member(DEE, "Dee", "dee")])
    assert (view(table, DEE).word, refusal(lambda: table.play(DEE, Clue("sour"), 1))) == (None, "not_now")
    assert view(table.next(1).next(2), DEE).word == "lemon"


def test_a_removed_players_clue_goes_with_them():
    table = written("yellow", "sour")
    change(table, BEN, status="kicked")
    assert [each.text for each in view(table, ANA).clues] == ["sour"]
