"""Echo: all but one write a clue, clues that are alike cancel, and the one guesses from the rest."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace as changed
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import move_events
from wordhall.games.outcomes import Outcome
from wordhall.games.rooms.game import DealtWord, RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.sentences import say
from wordhall.words.clues import loosely, shown_clue
from wordhall.words.letters import has_letter
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Solve
from wordhall_protocol.echo import Clue, EchoClue, EchoView
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.rooms import Host

FEWEST_PLAYERS, MOST_PLAYERS = 3, 12
MOST_WHO_GUESS_TWICE = 6
USUAL_SECONDS = 45
GUESS_POINTS, CLUE_POINTS = 100, 50
LONGEST_CLUE, LONGEST_SHOWN_GUESS = 30, 64


class Written(Struct, frozen=True, gc=False):
    author: int
    text: str
    echo: int | None  # the same for clues that cancel each other


class Echo(RoomGame, frozen=True, kw_only=True):
    """While they write, each clue is only its author's note, so that no clue makes another's move stale."""

    MODE: ClassVar[str] = "echo"

    guesser: int | None = None
    writers: tuple[int, ...] = ()
    guessing_since: float | None = None  # seconds into the round; None while they write
    clues: tuple[Written, ...] = ()  # shuffled
    guess: str | None = None
    verdict: Literal["right", "counted", "wrong", "passed", "none"] = "none"

    @classmethod
    def open(cls, settings: Host, pool: WordList) -> Self:
        if settings.teams or settings.own_words or settings.local or settings.style == "spell":
            raise BadMessage(say("echo.settings"))
        return cls(seconds=USUAL_SECONDS if settings.seconds is None else settings.seconds, allowance=1)

    @classmethod
    def taking_over(cls, settings: Host) -> Host:
        return changed(settings, teams=None, rounds=0, seconds=None)

    @property
    def most_players(self) -> int:
        return MOST_PLAYERS

    @property
    def deadline(self) -> float | None:
        return (self.guessing_since or 0) + self.seconds if self.seconds else None

    def rounds_for(self, players: int) -> int:
        return players if players > MOST_WHO_GUESS_TWICE else 2 * max(players, 1)

    def begin(self, round: Round, word: DealtWord, random: Random) -> Self:
        everyone = sorted(round.players)
        if round.number == 1 and len(everyone) < FEWEST_PLAYERS:
            raise NotNow(say("echo.tooFew", fewest=FEWEST_PLAYERS))
        here = [each for each in everyone if round.waits_for(round.players[each])] or everyone
        guesser = next((each for each in here if each > (self.guesser or 0)), here[0] if here else None)
        writers = tuple(each for each in everyone if each != guesser)
        return type(self)(seconds=self.seconds, allowance=1, guesser=guesser, writers=writers)

    def play(self, round: Round, player: Member, own: None, move: Move, random: Random) -> Step:
        if not isinstance(move, (Clue, Solve)):
            raise NotNow(say("move.otherGame"))
        word = round.word
        if not word or move.board not in (None, word.id) or self.verdict != "none" or self._is_overdue(round):
            raise NotNow(say("move.tooLate"))
        if isinstance(move, Solve):
            return self._take_guess(round, word, player, move)
        if player.id not in self.writers:
            raise NotNow(say("echo.notWriting"))
        if self.guessing_since is not None:
            raise NotNow(say("move.tooLate"))
        clue = _checked(round, move.text, word.entry)
        return Step(outcome=Outcome("open", note=clue), events=move_events(move, None))

    def tick(self, round: Round, random: Random) -> Step | None:
        guesser = round.players.get(self.guesser or 0)
        if guesser is None or self.verdict != "none":
            return Step(ends_round=True)
        if self.guessing_since is not None:
            return Step(ends_round=True) if self._is_overdue(round) or not round.waits_for(guesser) else None
        written = self._written(round)
        all_have_left = round.players.keys().isdisjoint(self.writers)
        if not (self._is_overdue(round) or all_have_left or (written and not self._awaited(round))):
            return None
        clues = _with_echoes(dict(random.sample([*written.items()], len(written))))
        return Step(game=replace(self, guessing_since=round.elapsed, clues=clues))

    def close(self, round: Round) -> Mapping[str, Outcome]:
        points = dict.fromkeys([*self._written(round), *(each.author for each in self.clues)], 0)
        if self.guesser and self.verdict != "none":
            points[self.guesser] = 0
        if self.guesser and self.verdict in ("right", "counted"):
            points |= {each.author: CLUE_POINTS for each in self.clues if not each.echo}
            points[self.guesser] = GUESS_POINTS
        return {
            str(player): Outcome("solved" if won else "failed", points=won) for player, won in points.items()
        }

    def overruled(self, right: bool) -> Self:
        if self.verdict not in ("wrong", "counted"):
            raise NotNow(say("echo.noMiss"))
        return replace(self, verdict="counted" if right else "wrong")

    def view(self, round: Round, player: Member | None, own: None) -> EchoView:
        view = EchoView("over" if round.phase == "over" else "playing")
        if round.word is None:
            return view
        view.round_id, view.language = round.word.id, round.word.alphabet.language
        if self.guesser:
            view.guesser, view.guesser_name = str(self.guesser), round.name_of(self.guesser)
        clues = [each for each in self.clues if _is_shown(round, each.author)]
        view.writers, view.cancelled = len(self.writers), sum(bool(each.echo) for each in clues)
        if round.phase != "round":
            view.word, view.guess, view.verdict = round.word.entry.word, self.guess, self.verdict
            view.clues = tuple(
                EchoClue(each.text, str(each.author), round.name_of(each.author), each.echo) for each in clues
            )
            return view
        if self.guessing_since is None:
            view.stage, view.awaited = "write", tuple(each.name for each in self._awaited(round))
        else:
            view.stage, view.clues = "guess", tuple(EchoClue(each.text) for each in clues if not each.echo)
        if player and player.id in self.writers:
            view.word, view.own_clue = round.word.entry.word, _note_of(round, player.id)
        return view

    def _take_guess(self, round: Round, word: DealtWord, player: Member, move: Solve) -> Step:
        if self.guessing_since is None:
            raise NotNow(say("echo.stillWriting"))
        if player.id != self.guesser:
            raise Refusal(Code.NOT_YOUR_TURN, say("move.notYourTurn"))
        if not has_letter(move.word):
            return Step(game=replace(self, verdict="passed"), events=move_events(move, None))
        board, shown = Board.deal(*word, 1).play(move), None
        with suppress(Refusal):
            shown = round.shown(move.word, LONGEST_SHOWN_GUESS)
        game = replace(self, guess=shown, verdict="right" if board.status == "solved" else "wrong")
        return Step(game=game, events=move_events(move, board))

    def _written(self, round: Round) -> dict[int, str]:
        notes = {each: _note_of(round, each) for each in self.writers if _is_shown(round, each)}
        return {author: text for author, text in notes.items() if text}

    def _awaited(self, round: Round) -> list[Member]:
        writers = (round.players[each] for each in self.writers if each in round.players)
        return [each for each in writers if each.result is None and round.waits_for(each)]

    def _is_overdue(self, round: Round) -> bool:
        return self.deadline is not None and round.elapsed >= self.deadline


def _checked(round: Round, text: str, entry: Entry) -> str:
    if len(text.split()) != 1 or not loosely(text):
        raise Refusal(Code.BAD_CLUE, say("echo.oneWord"))
    answers = (entry.word, *entry.also)
    if any(loosely(each) in loosely(text) for each in answers) or shown_clue(text, answers) != text:
        raise Refusal(Code.BAD_CLUE, say("echo.holdsWord"))
    try:
        return round.shown(text, LONGEST_CLUE)
    except Refusal:
        raise Refusal(Code.BAD_CLUE, say("echo.unfit", most=LONGEST_CLUE)) from None


def _with_echoes(written: Mapping[int, str]) -> tuple[Written, ...]:
    keys = {author: loosely(text).removesuffix("s") for author, text in written.items()}
    repeated = [key for key, count in Counter(keys.values()).items() if count > 1]
    numbers = {key: number for number, key in enumerate(repeated, start=1)}
    return tuple(Written(author, text, numbers.get(keys[author])) for author, text in written.items())


def _member(round: Round, player: int) -> Member | None:
    return round.players.get(player) or round.others.get(player)


def _note_of(round: Round, player: int) -> str | None:
    member = _member(round, player)
    return member.result.note if member and member.result else None


def _is_shown(round: Round, author: int) -> bool:
    """A clue goes with an author who is removed, or who deletes their data."""
    member = _member(round, author)
    return member is not None and member.status != "kicked"
