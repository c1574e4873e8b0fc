"""What holds for every game that is played in a room, whatever its rules."""

from contextlib import suppress
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.lists import twin_words, word_list
from tests.support.relay import HandOn
from tests.support.room_rules import ANA, BEN, HOST, RoomInHand
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.standings import Standings
from wordhall.games.rooms.views import Views
from wordhall.store import snapshots
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.codec import encode
from wordhall_protocol.echo import Clue
from wordhall_protocol.errors import Refusal
from wordhall_protocol.rooms import Adjust, Host, Next
from wordhall_protocol.session import State
from wordhall_protocol.wheel import Spin, Suggest

CY = 4
WORDS = ["cab", "Bad Egg", "face", "a-b 12"]
MOVE = (
    st.builds(Guess, st.sampled_from([*"abcdefghijkl", "", "ab"]))
    | st.builds(Solve, st.sampled_from(["wrong", "?"]))
    | st.builds(Clue, st.sampled_from(["sun", "Suns", "moon", "two words"]))
    | st.sampled_from([HandOn(), Spin(), Spin()])
)
PLAY = st.tuples(st.sampled_from([ANA, BEN, ANA, BEN, HOST]), MOVE)
STEER = st.tuples(st.just(HOST), st.sampled_from([Next(), Adjust(paused=True), Adjust(paused=False)]))
ACTS = st.lists(st.sampled_from([PLAY] * 4 + [STEER]).flatmap(lambda kind: kind), min_size=20, max_size=80)

every_game = pytest.mark.parametrize("mode", RoomGame.BY_MODE)


def open_room(mode, seed, words=WORDS, teams=None):
    teams = None if mode in ("test", "echo") else teams
    request = Host("words", 3, seconds=20, misses=3, speed_points=True, mode=mode, teams=teams)
    table = RoomInHand(request, word_list("words", words), seed)
    if teams:
        people = [*table.room.players.values(), Member(CY, "Cy", "cy")]
        table.room = table.room.with_members(replace(each, team=each.id % teams) for each in people)
    if mode == "echo":
        table.room = table.room.with_members([Member(CY, "Cy", "cy")])
    return table.next(0)


def act(table, who, request, now):
    if isinstance(request, Next):
        table.next(now)
    elif isinstance(request, Adjust):
        table.adjust(request, now)
    else:
        table.play(who, request, now)


def moments(table, acts):
    """One act a second, refused or not, and whatever the clock then sets off."""
    for now, (who, request) in enumerate(acts, start=1):
        with suppress(Refusal):
            act(table, who, request, now)
        table.tick(now)
        yield now


def frames(table, now):
    views = Views(table.room, Standings(table.room), now)
    states = [State(1, views.game(who, table.own.get(who)), room=views.room(who)) for who in (HOST, ANA, BEN)]
    states[0].room.dictate = None  # a test's host reads its word out
    if table.room.mode == "echo":  # whose writers are told the word, and those alone
        states = [
            each
            for who, each in zip((HOST, ANA, BEN), states, strict=True)
            if who not in table.room.game.writers
        ]
    return [encode(each) for each in [*states, State(room=views.projector())]]


@every_game
@given(ACTS, st.integers())
def test_a_refusal_changes_nothing(mode, acts, seed):
    table = open_room(mode, seed)
    for now, (who, request) in enumerate(acts, start=1):
        before = repr(table.room), table.random.getstate()
        try:
            act(table, who, request, now)
        except Refusal:
            assert (repr(table.room), table.random.getstate()) == before


@every_game
@given(ACTS, st.integers())
def test_a_stored_room_loads_equal(mode, acts, seed):
    table = open_room(mode, seed)
    for _ in moments(table, acts):
        state, game = table.room.state, table.room.game
        assert snapshots.load_room(snapshots.dump_room(state, game)) == (state, game)


# A move that changes only what is the mover's own, for each game that has one.
OWN_MOVES = {"race": Guess("a"), "wheel": Suggest("b"), "echo": Clue("sun")}


@pytest.mark.parametrize("mode", OWN_MOVES)
@given(ACTS, st.integers())
def test_a_move_of_ones_own_changes_nobody_else_and_so_makes_no_other_move_stale(mode, acts, seed):
    table, compared = open_room(mode, seed, teams=2), 0
    for now in chain([0], moments(table, acts)):
        room = table.room
        with suppress(Refusal):
            made = room.play(CY, table.own.get(CY), OWN_MOVES[mode], now, table.random)
            assert room.after(made) == room.with_members([made.mover])
            compared += 1
    assert compared


@every_game
@given(ACTS, st.integers(), st.sets(st.sampled_from("abcdefg"), min_size=1, max_size=3))
def test_in_a_round_frames_give_away_nothing_but_the_shape_and_the_letters_found(mode, acts, seed, unguessed):
    if mode == "wheel":  # whose rules tell when only vowels are left
        unguessed -= set("ae")
    acts = [(who, request) for who, request in acts if getattr(request, "letter", None) not in unguessed]

    def seen(words):
        table = open_room(mode, seed, words)
        return [frames(table, now) for now in moments(table, acts) if table.room.state.phase == "round"]

    assert seen(WORDS) == seen(twin_words(WORDS, unguessed))
