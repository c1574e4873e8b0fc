"""The wheel's rules, with no server."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.lists import word_list
from tests.support.room_rules import ANA, BEN, RoomInHand
from wordhall.games.rooms import updates
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.standings import Standings
from wordhall.games.rooms.views import Views
from wordhall.games.rooms.wheel import BLACKOUT, SKIP, WEDGES
from wordhall.loadtest.wheel_referee import check_wheel
from wordhall.words.catalog import Catalog
from wordhall.words.vowels import is_vowel
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import NotNow, Refusal
from wordhall_protocol.rooms import Adjust, Host, Next
from wordhall_protocol.wheel import Spin, Suggest

CAT, DAN = 4, 5
SAYINGS = Catalog().lists["sayings"]


class Loaded(Random):
    """Lands the wheel where a test wants it."""

    wedge = None

    def randrange(self, *bounds):
        return super().randrange(*bounds) if self.wedge is None else WEDGES.index(self.wedge)


class Table(RoomInHand):
    def __init__(self, words=("banana split",), language="en", seed=5, more=(), **options):
        pool = words if words is SAYINGS else word_list("words", words, language)
        super().__init__(Host(**{"list": "words", "rounds": 3, "mode": "wheel"} | options), pool, seed)
        self.random, self.now = Loaded(seed), 0
        people = [*self.room.players.values(), *(Member(each, f"P{each}", f"p{each}") for each in more)]
        if teams := options.get("teams"):
            people = [replace(each, team=place % teams) for place, each in enumerate(people)]
        self.room = replace(self.room, words=pool.entries).with_members(people)

    def seen_by(self, player=ANA):
        return Views(self.room, Standings(self.room), self.now).game(player, None)

    def move(self, *moves):
        """By whoever is to move. A number is a spin that lands on it."""
        for move in moves:
            self.random.wedge = move if isinstance(move, int) else None
            made = Spin() if isinstance(move, int) else Guess(move) if isinstance(move, str) else move
            self.play(int(self.seen_by().mover), made, self.now).tick(self.now)
        return self

    def wait(self, seconds):
        self.now += seconds
        return self.tick(self.now)

    def change(self, player, **fields):
        self.room = self.room.with_members([replace(self.room.member(player), **fields)])
        return self

    @property
    def state(self):
        view = self.seen_by()
        return view.turn, [side.purse for side in view.sides]


def test_the_wheel_has_21_wedges_of_points_two_blackouts_and_a_skip():
    points = [each for each in WEDGES if each > 0]
    assert (len(points), WEDGES.count(BLACKOUT), WEDGES.count(SKIP)) == (21, 2, 1)
    assert set(points) <= set(range(100, 1001, 50))


@pytest.mark.parametrize(
    ("moves", "turn", "purses"),
    [
        ((300, "n"), "2", [600, 0]),
        ((300, "z"), "3", [0, 0]),
        ((300, "n", SKIP), "3", [600, 0]),
        ((300, "n", BLACKOUT), "3", [0, 0]),
        ((300, "n", "a"), "2", [350, 0]),
        ((300, "n", "o"), "3", [350, 0]),
        ((300, "n", Solve("no")), "3", [600, 0]),
        ((SKIP, 100, "b"), "3", [0, 100]),
    ],
)
def test_a_move_changes_the_purse_and_keeps_or_passes_the_turn(moves, turn, purses):
    assert Table().next(0).move(*moves).state == (turn, purses)


@pytest.mark.parametrize(
    ("before", "move", "key"),
    [
        ((), "n", "move.spinFirst"),
        ((), "a", "move.vowelPrice"),
        ((300,), "a", "move.nameConsonant"),
        ((300,), Spin(), "move.nameConsonant"),
        ((300,), Solve("banana split"), "move.nameConsonant"),
        ((300, "n", 300), "n", "move.alreadyTried"),
        ((300,), Guess("n", step=1), "move.movedOn"),
    ],
)
def test_a_refusal_names_the_rule(before, move, key):
    table = Table().next(0).move(*before)
    with pytest.raises(Refusal) as caught:
        table.move(move)
    assert caught.value.message.key == key


def test_with_only_vowels_hidden_nobody_spins_and_they_are_free():
    table = Table(["tea"]).next(0).move(100, "t")
    assert (table.seen_by().only_vowels, table.seen_by().vowel_price) == (True, 0)
    with pytest.raises(NotNow):
        table.move(100)
    view = table.move("o", "e", "a").seen_by()
    assert ([side.score for side in view.sides], view.board.answer) == ([50, 1000], "tea")


def test_vowels_belong_to_the_alphabet():
    assert "".join(filter(is_vowel, "aäyñßéıωλйїёжاかㅏ")) == "aäéıωїё"
    assert Table(["שלום"], "he").next(0).seen_by().vowels == ()


def test_the_solver_banks_all_the_others_half_and_each_round_begins_with_the_next_side():
    table = Table().next(0).move(300, "n", "o", 100, "b", Solve("Banana Split"))
    assert [(each.name, each.score, each.gain) for each in Standings(table.room).best(None)] == [
        ("Ben", 1100, 1100),
        ("Ana", 175, 175),
    ]
    assert table.next(0).state == ("3", [0, 0])
    assert [side.score for side in table.move(200, "t").next(0).seen_by().sides] == [175, 1200]


@pytest.mark.parametrize(
    ("tried", "shown"), [("banana bread", "banana bread"), ("hello", None), ("wanker sluts", None)]
)
def test_a_wrong_solve_is_shown_only_if_it_fits_and_is_friendly(tried, shown):
    assert Table().next(0).move(Solve(tried)).seen_by(BEN).last.text == shown


def test_once_half_is_open_each_side_has_one_solve_out_of_turn():
    table = Table(["banns"], more=[CAT]).next(0).move(300, "n", SKIP)
    with pytest.raises(Refusal, match="not your turn"):
        table.play(ANA, Solve("banns"), 0)
    table.move(300, "b", 100).wait(5)
    assert [table.seen_by(each).may_cut_in for each in (ANA, BEN, CAT)] == [True, False, True]
    with pytest.raises(NotNow):
        table.play(ANA, Solve("banns", step=table.seen_by().step - 1), 5)
    table.play(ANA, Solve("bonns"), 5).tick(5)
    assert (table.state, table.seen_by().must, table.room.seconds_left(5)) == (
        ("3", [0, 300, 0]),
        "letter",
        15,
    )
    assert (table.seen_by().last.points, table.seen_by().may_cut_in) == (-600, False)
    with pytest.raises(Refusal, match="not your turn"):
        table.play(ANA, Solve("banns"), 5)
    view = table.play(CAT, Solve("banns"), 5).tick(5).seen_by()
    assert ([side.score for side in view.sides], view.last.side) == ([0, 150, 1000], "4")
    assert not table.next(6).seen_by(CAT).may_cut_in


def test_on_the_players_own_words_the_setter_sits_out_and_a_skipped_word_stays_hidden():
    table = (
        Table(own_words=True, more=[CAT]).change(ANA, offer_word="tea").change(BEN, offer_word="tan").next(0)
    )
    (setter,) = table.room.state.round_setters
    assert {side.id for side in table.seen_by().sides} == {"2", "3", "4"} - {str(setter)}
    with pytest.raises(NotNow, match="You set this word"):
        table.move(100, "t").play(setter, Solve(table.room.state.entry.word), 0)
    assert table.take(updates.go_on(table.room, Next(skip=True), 0, table.random)).seen_by().board is None


def test_a_word_that_all_have_set_ends_its_round_at_once():
    table = Table(own_words=True).change(ANA, offer_word="tea").change(BEN, offer_word="tea").next(0)
    assert table.tick(0).room.state.phase == "reveal"


def test_a_turn_passes_at_its_time_and_a_lap_without_a_move_pauses_the_room():
    table = Table().next(0)
    assert table.wait(19).move(300).wait(19).state[0] == "2"
    assert (table.wait(1).state[0], table.room.state.paused_at) == ("3", None)
    assert (table.wait(20).state[0], table.room.state.paused_at) == ("2", 59)
    table.now = 1000
    assert table.adjust(Adjust(paused=False), 1000).wait(19).state[0] == "2"


def test_one_who_leaves_is_passed_over_one_who_is_away_after_a_grace_and_a_latecomer_waits():
    table = Table(more=[CAT], turn_seconds=0).next(0).change(BEN, status="left").move(SKIP)
    assert table.state[0] == "4"
    assert table.change(CAT, away_since=1).wait(16).state[0] == "4"
    assert table.wait(1).state[0] == "2"
    table.room = table.room.with_members([Member(DAN, "Dan", "dan")])
    assert [side.id for side in table.seen_by().sides] == ["2", "3", "4"]
    assert [side.id for side in table.next(17).next(17).seen_by().sides] == ["2", "4", "5"]


def test_it_needs_two_sides():
    with pytest.raises(NotNow, match="two sides"):
        Table().change(BEN, status="left").next(0)


def test_a_teams_members_move_in_rotation_and_only_they_see_their_suggestions():
    table = Table(more=[CAT, DAN], teams=2).next(0)
    table.play(CAT, Suggest("N"), 0)
    assert [table.seen_by(each).suggestions for each in (ANA, CAT, BEN)] == [{"n": 1}, {"n": 1}, None]
    assert table.room.game.view(table.room.round(0), None, None).suggestions is None
    for who, move in [(CAT, Spin()), (BEN, Suggest("n"))]:
        with pytest.raises(Refusal, match="not your turn"):
            table.play(who, move, 0)
    assert [int(table.move(SKIP).seen_by().mover) for _ in range(4)] == [BEN, CAT, DAN, ANA]
    assert table.move(300).change(ANA, status="left").wait(1).seen_by(CAT).mover == str(CAT)
    assert table.seen_by(CAT).must == "letter"


def test_a_teammate_takes_a_decision_over_with_the_time_that_is_left():
    table = Table(more=[CAT, DAN], teams=2).next(0)
    for leaver in (ANA, CAT, ANA):
        table.change(leaver, status="left").wait(6).change(leaver, status="in")
    assert (table.seen_by().turn, table.room.seconds_left(table.now)) == ("team-1", 2)
    assert table.change(CAT, status="left").wait(2).seen_by().turn == "team-2"


@settings(max_examples=30)
@given(st.integers(), st.integers(0, 3), st.sampled_from([None, 2]), st.randoms(use_true_random=False))
def test_every_round_ends_and_purses_and_scores_add_up(seed, computers, teams, random):
    table = Table(SAYINGS, seed=seed, computers=computers, teams=teams, turn_seconds=0, rounds=2)
    banked = [0] * (2 + computers)
    for _ in range(2):
        table.next(table.now)
        for _ in range(600):
            if (before := table.seen_by()).turn is None:
                break
            untried = sorted(set(" ".join(before.board.keyboard).split()) - set(before.board.guessed))
            moves = [Spin(), *map(Guess, untried)]
            for move in Random(random.random()).sample(moves, len(moves)) if before.mover else []:
                with suppress(Refusal):
                    table.move(move)
                    break
            else:
                table.wait(3)
            after = table.seen_by()
            assert after.step == before.step + 1, "some move is always allowed"
            assert min(side.purse for side in after.sides) >= 0
            check_wheel(before, after, None)
        assert table.room.state.phase == "reveal"
        banked = [
            score + side.purse // (1 if side.id == before.last.side else 2)
            for score, side in zip(banked, before.sides, strict=True)
        ]
    assert [side.score for side in table.seen_by().sides] == banked


@given(st.integers(), st.sampled_from(["easy", "medium", "hard"]))
def test_a_computers_move_is_the_same_for_two_words_that_fit_the_view_alike(seed, strength):
    def first_letter(secret):
        table = Table([secret], seed=seed, computers=1, strength=strength).next(0)
        table.room = replace(table.room, words=word_list("words", ["stick", "stump", "crumb"]).entries)
        table.move(100, "t", SKIP, SKIP)
        table.random.wedge = 100
        return table.wait(3).wait(3).seen_by().last.text

    assert first_letter("stick") == first_letter("stump") is not None


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "hard")])
def test_each_strength_beats_the_one_below_in_most_games(weaker, stronger):
    wins = 0
    for seed in range(30):
        table = (
            Table(SAYINGS, seed=seed, computers=2, rounds=4)
            .change(ANA, status="left")
            .change(BEN, status="left")
        )
        scores = {"computer-1": 0, "computer-2": 0}
        for _ in range(4):
            table.next(table.now)
            while table.room.state.phase == "round" and table.now < 10_000:
                strength = stronger if table.room.game.turn else weaker
                table.room = replace(table.room, game=replace(table.room.game, strength=strength))
                table.wait(3)
            for place in table.room.game.table:
                scores[place.side] += place.purse
        wins += scores["computer-2"] > scores["computer-1"]
    assert wins >= 20
