"""Practice: the words to look at first, and then each until it is right."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.challenges.attempt import Attempt
from wordhall.games.challenges.challenge import Terms
from wordhall.games.classes.ladder import Asked, Try
from wordhall.games.deck import Deck
from wordhall.games.outcomes import Outcome
from wordhall.sentences import translated
from wordhall.words.alphabet import Alphabet
from wordhall.words.scripts import is_asked_by_clue, sentence_of
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.challenges import Advance, ChallengeView, StudyWord
from wordhall_protocol.session import ListView

WHOLE_PRACTICE, PRACTICE_WORDS = 20, 10


class Practice(Attempt, frozen=True, kw_only=True):
    """The record has how each word went the first time, in the latest run."""

    study: tuple[StudyWord, ...]  # until the first move
    missed: tuple[int, ...] = ()  # the words that have come round again
    repeats: int = 0
    days: tuple[str, ...] = ()  # on which any run of it had a move
    dealt_as: str = ""  # its `id`, which changes when it is taken up again

    @property
    def run(self) -> str:
        return f"{super().run} {self.dealt_as}" if self.entry else self.id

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

    def view(self) -> ChallengeView:
        view = self._view()
        view.purpose, view.study, view.missed, view.score = (
            "practice",
            self.study or None,
            len(self.missed),
            0,
        )
        return view

    def view_with_tiles(self) -> GameView:
        """They keep their order for as long as the board lasts, and that is never the word's own."""
        view, cells = self.view(), self.board.cells
        if view.board.spelling and self.board.status == "open":
            tiles = tuple(Random(f"{self.board.id} {self.board.word}").sample(cells, len(cells)))
            view.board.spelling.tiles = tiles if tiles != cells else (*cells[1:], cells[0])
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

    def asked(self, word: int) -> Asked:
        return Asked(self.board.alphabet, self.entries[word])

    def _deal(self, board_id: str, word: int) -> Board:
        asked = self.asked(word)
        return self.terms.board(board_id, self.board.list, asked.alphabet, asked.entry)


class Review(ListPractice, frozen=True, kw_only=True):
    """A pupil's due words, from any lists, with no look at them before. The page calls it My words."""

    MODE: ClassVar[str] = "review"

    alphabets: tuple[Alphabet, ...]

    @classmethod
    def on_words(cls, game_id: str, due: Sequence[Asked]) -> Self:
        title, entries = translated("en", "builtIn.review"), tuple(each.entry for each in due)
        terms = Terms(
            kind="homework", title=title, language="", size=len(due), style="spell", purpose="practice"
        )
        common: dict[str, Any] = {"id": game_id, "entry": None, "code": "", "title": title, "hints": False}
        common |= {"order": tuple(range(len(due))), "study": (), "terms": terms, "entries": entries}
        board = _review_board(terms, f"{game_id}-1", due[0])
        return cls(**common, board=board, alphabets=tuple(each.alphabet for each in due))

    def last_try(self, asked: Asked, sitting: int | None = None) -> tuple[Try, None] | None:
        """The word stays as it was first asked, with its own picture and clip."""
        return (tried[0], None) if (tried := super().last_try(asked)) else None

    def asked(self, word: int) -> Asked:
        return Asked(self.alphabets[word], self.entries[word])

    def _deal(self, board_id: str, word: int) -> Board:
        return _review_board(self.terms, board_id, self.asked(word))


def _review_board(terms: Terms, board_id: str, asked: Asked) -> Board:
    prompt: Prompt = "show" if is_asked_by_clue(asked.entry) and not sentence_of(asked.entry) else "speak"
    return replace(terms, prompt=prompt).board(board_id, Review.MODE, asked.alphabet, asked.entry)


def to_practise(deck: Deck, random: Random) -> WordList:
    """All of a short list, and of a longer one the words that the player has not met lately."""
    words = deck.words
    drawn = words.entries if len(words.entries) <= WHOLE_PRACTICE else deck.deal(PRACTICE_WORDS, random)
    return words.narrowed(words.to_spell(drawn))


def to_study(entries: Iterable[Entry]) -> tuple[StudyWord, ...]:
    return tuple(StudyWord(each.word, each.clue, each.picture, each.audio, each.say) for each in entries)
