"""The wheel: sides take turns on one board to spin, name a consonant, buy a vowel or solve."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace as changed
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.outcomes import Outcome
from wordhall.games.rooms.computers import computers_move
from wordhall.games.rooms.game import DealtWord, RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.sides import COMPUTER, Side
from wordhall.sentences import say, translated
from wordhall.words.vowels import is_vowel
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.rooms import Host
from wordhall_protocol.wheel import Spin, Suggest, Wedge, WheelEvent, WheelSide, WheelView

SKIP, BLACKOUT = 0, -1
WEDGES = (
    1000, BLACKOUT, 300, 500, 150, 600, 250, 400, SKIP, 800, 200, 350,
    700, 100, 450, BLACKOUT, 900, 300, 550, 200, 650, 400, 250, 500,
)  # fmt: skip
VOWEL_PRICE, SOLVE_BONUS = 250, 1000
MOST_SIDES = 8
LONGEST_SHOWN_SOLVE = 100
THINKING_SECONDS, THINKING_AFTER_A_SPIN = 1.5, 2.4  # the second lets the wheel land first


class Place(Struct, frozen=True, gc=False):
    """A side at the table, for one round."""

    side: str
    name: str  # empty for a player
    purse: int = 0
    misses: int = 0
    has_cut_in: bool = False  # with its one solve out of turn


class Wheel(RoomGame, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "wheel"
    IN_TURNS: ClassVar[bool] = True

    computers: tuple[str, ...] = ()  # their names
    strength: str = "medium"
    board: Board | None = None
    table: tuple[Place, ...] = ()
    turn: int = 0
    mover: int | None = None
    last_movers: Mapping[str, int] = {}  # by side, so that a team's members take turns
    must: Literal["choose", "letter"] = "choose"
    wedge: Wedge | None = None
    last: WheelEvent | None = None
    turn_began: int = 0  # the step at which the mover got the turn
    step: int = 0
    step_at: float = 0  # seconds into the round
    idle_turns: int = 0  # since a person last moved

    @classmethod
    def open(cls, settings: Host, pool: WordList) -> Self:
        if settings.local and (settings.own_words or not settings.teams):
            raise BadMessage(say("roomError.wheelSettings"))
        if settings.style == "spell":
            raise BadMessage(say("roomError.spellSettings"))
        if (settings.teams or 1) + settings.computers > MOST_SIDES:
            raise BadMessage(say("roomError.manySides", most=MOST_SIDES))
        names = translated(settings.names_language, "madeUp.computers").split(", ")[: settings.computers]
        return cls(seconds=settings.turn_seconds, computers=tuple(names), strength=settings.strength)

    @property
    def most_players(self) -> int:
        return MOST_SIDES - len(self.computers)

    @property
    def reads_list(self) -> bool:
        return bool(self.computers)

    @property
    def deadline(self) -> float | None:
        if self._computer_moves:
            has_spun = self.last and self.last.kind == "spin"
            return self.step_at + (THINKING_AFTER_A_SPIN if has_spun else THINKING_SECONDS)
        return self.step_at + self.seconds if self.seconds else None

    def sides(self, round: Round) -> tuple[Side, ...]:
        ids = (f"{COMPUTER}{number}" for number in range(1, len(self.computers) + 1))
        computers = (
            Side(id, name, (), round.total(id)) for id, name in zip(ids, self.computers, strict=True)
        )
        return (*round.sides[: self.most_players], *computers)

    def begin(self, round: Round, word: DealtWord, random: Random) -> Self:
        sides = [side for side in self.sides(round) if side.members or side.id.startswith(COMPUTER)]
        if len(sides) < 2 and round.number == 1:
            raise NotNow(say("roomError.twoSides"))
        sides = [side for side in sides if set(side.members).isdisjoint(round.setters)] or sides
        table = tuple(Place(side.id, "" if side.id.isdecimal() else side.name) for side in sides)
        table = table or tuple(Place(each.side, each.name) for each in self.table)  # all have left
        game = replace(self, board=Board.deal(*word, 2), table=table, wedge=None, last=None)
        return game._at_turn(round, (round.number - 1) % len(table))._stepped(round, None)

    def play(self, round: Round, player: Member, own: None, move: Move, random: Random) -> Step:
        if isinstance(move, Suggest):
            return self._suggest(round, player, move)
        if not isinstance(move, (Spin, Guess, Solve)):
            raise NotNow(say("move.otherGame"))
        if move.step not in (None, self.step):
            raise NotNow(say("move.movedOn"))
        if player.id in round.setters:
            raise NotNow(say("move.ownWord"))
        if isinstance(move, Solve) and (seat := self._seat_to_cut_in(round, player)) is not None:
            return self._cut_in(round, seat, move, random)
        if player.id != self.mover:
            raise Refusal(Code.NOT_YOUR_TURN, say("move.notYourTurn"))
        if self._is_overdue(round) or self._board.status == "solved":
            raise NotNow(say("move.movedOn"))
        game, events = self._take(round, move, random)
        return Step(game=replace(game, idle_turns=0), events=events)

    def tick(self, round: Round, random: Random) -> Step | None:
        if self._board.status == "solved" or self.mover in round.setters:  # as when all have set this word
            return Step(ends_round=True)
        if self._computer_moves:
            if not self._is_overdue(round):
                return None
            view = self.view(round, None, None)
            move = computers_move(
                view, self._board.view(), round.words, self._board.alphabet, self.strength, random
            )
            game, events = self._take(round, move, random)
            return Step(game=game, ends_round=game._board.status == "solved", events=events)
        waited_for = self._movers(round, self._place.side)
        if waited_for and not self._is_overdue(round):
            if self.mover in waited_for:
                return None
            # A teammate takes the decision over, with the time that is left of it.
            return Step(game=replace(self._at_turn(round, self.turn), must=self.must, step=self.step + 1))
        passed = WheelEvent("timeout" if waited_for else "away", self._place.side)
        game = self._passed(round)._stepped(round, passed)
        pauses = game.idle_turns >= len(self.table)
        event = Event("turn_passed", side=passed.side, reason=passed.kind, paused=pauses)
        return Step(game=replace(game, idle_turns=0) if pauses else game, pauses=pauses, events=(event,))

    def close(self, round: Round) -> Mapping[str, Outcome]:
        winner = self._place if self._board.status == "solved" else None
        return {
            each.side: Outcome("solved", each.misses, self.step_at, each.purse)
            if each is winner
            else Outcome("failed", each.misses, None, each.purse // 2)
            for each in self.table
        }

    def view(self, round: Round, player: Member | None, own: None) -> WheelView:
        status: Literal["playing", "over"] = "over" if round.phase == "over" else "playing"
        present = self.sides(round)
        own_side = next((side.id for side in present if player and player.id in side.members), None)
        if round.number == 0:
            waiting = tuple(WheelSide(side.id, side.name, 0, 0) for side in present)
            return WheelView(status, self.step, waiting, WEDGES, own_side=own_side)
        sides = tuple(
            WheelSide(side, name or round.name_of(int(side)), purse, round.total(side).score)
            for side, name, purse, *_ in map(astuple, self.table)
        )
        view = WheelView(
            status, self.step, sides, WEDGES, wedge=self.wedge, last=self.last, own_side=own_side
        )
        if round.phase != "round":
            view.board = round.word and self._board.closed().view(reveal=True)
            return view
        view.board, view.turn, view.must = self._board.view(), self._place.side, self.must
        view.only_vowels, view.vowel_price = self._only_vowels, self._vowel_price
        view.vowels = tuple(sorted(filter(is_vowel, self._board.alphabet.keys)))
        view.may_cut_in = player is not None and self._seat_to_cut_in(round, player) is not None
        if self.mover is not None:
            view.mover, view.mover_name = str(self.mover), round.name_of(self.mover)
        if own_side == view.turn:
            keys = self._board.alphabet.keys.difference(self._board.guessed)
            counts = {key: round.notes[f"{self.turn_began} {key}"] for key in sorted(keys)}
            view.suggestions = {key: count for key, count in counts.items() if count}
        return view

    def _take(self, round: Round, move: Move, random: Random) -> tuple[Self, tuple[Event, ...]]:
        if self.must == "letter" and not isinstance(move, Guess):
            raise NotNow(say("move.nameConsonant"))
        if isinstance(move, Guess):
            game, last = self._guess(move)
        else:
            game, last = self._solve(round, move) if isinstance(move, Solve) else self._spin(random)
        solved = game._board.status == "solved"
        purse = self._place.purse + last.points + SOLVE_BONUS * solved
        missed = last.kind != "spin" and not last.cells
        place = replace(self._place, purse=purse, misses=self._place.misses + missed)
        game = replace(game, table=tuple(place if each is self._place else each for each in self.table))
        if missed or (last.kind == "spin" and game.must == "choose"):
            game = game._passed(round)
        event = Event(
            "wheel_moved", side=last.side, move=last.kind, cells=last.cells, points=last.points, purse=purse
        )
        return game._stepped(round, last), (event,)

    def _seat_to_cut_in(self, round: Round, player: Member) -> int | None:
        """The player's side's place at the table, if it may solve out of turn just now."""
        board = self._board
        if round.local or player.id in round.setters or board.status == "solved":
            return None
        if 2 * board.shown.count("") > sum(map(bool, board.keys)):
            return None
        own = next((side.id for side in round.sides if player.id in side.members), None)
        seats = (at for at, each in enumerate(self.table) if each.side == own and not each.has_cut_in)
        return next((at for at in seats if at != self.turn), None)

    def _cut_in(self, round: Round, seat: int, move: Solve, random: Random) -> Step:
        """A wrong try leaves the turn, its decision and its time as they were."""
        tried, events = replace(self, turn=seat, must="choose")._take(round, move, random)
        if tried._board.status == "solved":
            return Step(game=tried, events=events)
        place = replace(tried.table[seat], purse=0, has_cut_in=True)
        table = (*self.table[:seat], place, *self.table[seat + 1 :])
        last = tried.last and changed(tried.last, points=-self.table[seat].purse, out_of_turn=True)
        event = Event("wheel_moved", **events[0].fields | {"points": -self.table[seat].purse, "purse": 0})
        return Step(
            game=replace(self, table=table, step=self.step + 1, last=last, idle_turns=0), events=(event,)
        )

    def _spin(self, random: Random) -> tuple[Self, WheelEvent]:
        if self._only_vowels:
            raise NotNow(say("move.onlyVowels"))
        points = WEDGES[index := random.randrange(len(WEDGES))]
        if points > 0:
            wedge = Wedge("points", points, index)
            return replace(self, wedge=wedge, must="letter"), WheelEvent("spin", self._place.side)
        wedge = Wedge("blackout" if points == BLACKOUT else "skip", None, index)
        lost = self._place.purse if points == BLACKOUT else 0
        return replace(self, wedge=wedge), WheelEvent("spin", self._place.side, points=-lost)

    def _guess(self, move: Guess) -> tuple[Self, WheelEvent]:
        board = replace(self._board.play(move), left=self._board.left)
        key, cells, side = board.guessed[-1], len(board.hits), self._place.side
        if self.wedge and self.wedge.points and self.must == "letter":
            if is_vowel(key):
                raise NotNow(say("move.nameConsonant"))
            event = WheelEvent("letter", side, key, cells, self.wedge.points * cells)
        elif not is_vowel(key):
            raise NotNow(say("move.onlyVowels" if self._only_vowels else "move.spinFirst"))
        elif self._place.purse < self._vowel_price:
            raise NotNow(say("move.vowelPrice", price=VOWEL_PRICE))
        else:
            event = WheelEvent("vowel", side, key, cells, -self._vowel_price)
        return replace(self, board=board, must="choose"), event

    def _solve(self, round: Round, move: Solve) -> tuple[Self, WheelEvent]:
        board, shown = replace(self._board.play(move), left=self._board.left), None
        if board.status == "solved":
            opened = self._board.shown.count("")
            return replace(self, board=board), WheelEvent("solve", self._place.side, cells=opened)
        spelling = board.alphabet.spelling
        with suppress(Refusal):  # in a teacher's room it has to be a try at the word, or this would be a chat
            text = round.shown(move.word, LONGEST_SHOWN_SOLVE)
            tried = [bool(spelling.key_of(cell)) or cell.isdigit() for cell in spelling.cells(text)]
            shape = [bool(key) or cell.isdigit() for key, cell in zip(board.keys, board.cells, strict=True)]
            shown = text if tried == shape or not round.filtered else None
        return replace(self, board=board), WheelEvent("solve", self._place.side, shown)

    def _suggest(self, round: Round, player: Member, move: Suggest) -> Step:
        if player.id not in self._movers(round, self._place.side) or player.id == self.mover:
            raise Refusal(Code.NOT_YOUR_TURN, say("move.notYourTurn"))
        key = self._board.key_for(move.letter.strip())
        # It is the player's own and no change to the room, so only those who can see it are sent it.
        return Step(outcome=Outcome("open", note=f"{self.turn_began} {key}"))

    def _passed(self, round: Round) -> Self:
        """To the next side that still has someone in the room."""
        seated = {side.id for side in self.sides(round) if side.members or side.id.startswith(COMPUTER)}
        later = [(self.turn + ahead) % len(self.table) for ahead in range(1, len(self.table) + 1)]
        ahead = next((n for n, turn in enumerate(later) if self.table[turn].side in seated), 0)
        return replace(self._at_turn(round, later[ahead]), idle_turns=self.idle_turns + 1 + ahead)

    def _at_turn(self, round: Round, turn: int) -> Self:
        side = self.table[turn].side
        movers = self._movers(round, side)
        movers = [each for each in movers if round.players[each].away_since is None] or movers
        mover = next(
            (each for each in movers if each > self.last_movers.get(side, 0)), movers[0] if movers else None
        )
        last_movers = {each.side: self.last_movers.get(each.side, 0) for each in self.table}
        last_movers[side] = mover or 0
        return replace(
            self, turn=turn, mover=mover, last_movers=last_movers, must="choose", turn_began=self.step + 1
        )

    def _stepped(self, round: Round, last: WheelEvent | None) -> Self:
        return replace(self, step=self.step + 1, step_at=round.elapsed, last=last)

    def _movers(self, round: Round, side: str) -> list[int]:
        members = next((each.members for each in round.sides if each.id == side), ())
        return [each for each in members if round.waits_for(round.players[each])]

    def _is_overdue(self, round: Round) -> bool:
        return self.deadline is not None and round.elapsed >= self.deadline

    @property
    def _board(self) -> Board:
        assert self.board, "asked for only once a round has begun"
        return self.board

    @property
    def _place(self) -> Place:
        return self.table[self.turn]

    @property
    def _computer_moves(self) -> bool:
        return bool(self.table) and self._place.side.startswith(COMPUTER)

    @property
    def _only_vowels(self) -> bool:
        return all(
            is_vowel(key) for key, cell in zip(self._board.keys, self._board.shown, strict=True) if not cell
        )

    @property
    def _vowel_price(self) -> int:
        return 0 if self._only_vowels else VOWEL_PRICE
