"""Practice: the words to look at first, and then each until it is right."""

from collections.abc import Iterable
from random import Random
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.challenges.attempt import Attempt
from wordhall.games.challenges.challenge import Terms
from wordhall.games.deck import Deck
from wordhall.games.outcomes import Outcome
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Style
from wordhall_protocol.challenges import Advance, StudyWord
from wordhall_protocol.session import ListView

WHOLE_PRACTICE, PRACTICE_WORDS = 20, 10


class Practice(Attempt, frozen=True, kw_only=True):
    """The record has how each word went the first time, in the latest run."""

    study: tuple[StudyWord, ...]  # until the first move
    missed: tuple[int, ...] = ()  # the words that have come round again
    repeats: int = 0
    days: tuple[str, ...] = ()  # on which any run of it had a move

    @property
    def done(self) -> int:
        style: Style = "spell" if self.board.spell else "letters"
        return self.index - (not Outcome.of(self.board, ()).is_right_first_time(style))

    @property
    def changes_report(self) -> bool:
        return bool(self.trail)  # any move may be the first of a day

    @property
    def outcome(self) -> Outcome | None:
        return None if self.word in self.missed else super().outcome

    def play(self, move: Move, random: Random) -> Self:
        return replace(super().play(move, random), study=())

    def on(self, day: str) -> Self:
        return self if day in self.days else replace(self, days=(*self.days, day))

    def view(self) -> GameView:
        view = self._view()
        view.purpose, view.study, view.missed, view.score = (
            "practice",
            self.study or None,
            len(self.missed),
            0,
        )
        return view

    def _next(self) -> Self:
        if self.done == self.index:
            return super()._next()
        order = (*self.order[: self.index - 1], *self.order[self.index :], self.word)
        return replace(self, order=order, missed=tuple({*self.missed, self.word}), repeats=self.repeats + 1)

    def board_id(self) -> str:
        return f"{self.id}-{self.index + self.repeats}"


class ListPractice(Practice, frozen=True, kw_only=True):
    """From a list's link. No challenge stands behind it, so it has its own words."""

    MODE: ClassVar[str] = "practice"

    terms: Terms
    entries: tuple[Entry, ...]

    @classmethod
    def of(cls, game_id: str, words: WordList, link: ListView, random: Random) -> Self:
        entries = tuple(words.entries)
        order = tuple(random.sample(range(len(entries)), len(entries)))
        terms = Terms(kind="homework", title=words.title, language=words.alphabet.language, size=len(entries))
        terms = replace(terms, style=link.style, prompt=link.prompt, purpose="practice")
        board = terms.board(f"{game_id}-1", words.id, words.alphabet, entries[order[0]])
        common: dict[str, Any] = {
            "id": game_id,
            "entry": None,
            "code": "",
            "title": words.title,
            "hints": False,
        }
        return cls(**common, order=order, board=board, study=to_study(entries), terms=terms, entries=entries)

    def play(self, move: Move, random: Random) -> Self:
        return self.advance(move, self._deal) if isinstance(move, Advance) else super().play(move, random)

    def _deal(self, board_id: str, word: int) -> Board:
        return self.terms.board(board_id, self.board.list, self.board.alphabet, self.entries[word])


def to_practise(deck: Deck, random: Random) -> WordList:
    """All of a short list, and of a longer one the words that the player has not met lately."""
    words = deck.words
    drawn = words.entries if len(words.entries) <= WHOLE_PRACTICE else deck.deal(PRACTICE_WORDS, random)
    return words.narrowed(words.to_spell(drawn))


def to_study(entries: Iterable[Entry]) -> tuple[StudyWord, ...]:
    return tuple(StudyWord(each.word, each.clue, each.picture, each.audio, each.say) for each in entries)
