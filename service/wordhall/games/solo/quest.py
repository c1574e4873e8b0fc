"""The quest: solve one word in each of three categories. No view ever holds a word that wasn't solved."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.deck import Deck, remember
from wordhall.games.records import Result
from wordhall.games.solo.game import Game
from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.base import Move
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.quest import CategoryView, Pick, QuestView, StartQuest

CATEGORIES = 3
WORDS_PER_CATEGORY = 3
ALLOWANCE = 6


class Category(Struct, frozen=True, gc=False):
    list: str
    title: str
    alphabet: Alphabet
    words: tuple[Entry, ...]  # those not yet failed, the one in play first
    solved: bool = False


class Quest(Game, frozen=True):
    """All nine words are dealt at the start, so that no change to a list can reach a quest in play."""

    MODE: ClassVar[str] = "quest"

    categories: tuple[Category, ...]
    strict: bool

    @classmethod
    def lists_for(cls, request: StartQuest, offered: Mapping[str, WordList]) -> Sequence[str]:
        long_enough = [name for name, words in offered.items() if len(words.entries) >= WORDS_PER_CATEGORY]
        return request.lists or long_enough[:CATEGORIES]

    @classmethod
    def start(cls, request: StartQuest, decks: Sequence[Deck], random: Random) -> Self:
        shortest_first = sorted(decks, key=_size)  # so that no longer list takes a short one's words
        _check_enough_words([deck.words for deck in shortest_first])
        taken: set[str] = set()
        hands = {deck.words.id: _deal(deck, taken, random) for deck in shortest_first}
        categories = (Category(words.id, words.title, words.alphabet, hands[words.id]) for words, _ in decks)
        return cls(id=str(request.seq), categories=tuple(categories), strict=request.strict)

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        if not all(category.words for category in self.categories):
            return "lost"
        return "won" if all(category.solved for category in self.categories) else "playing"

    def play(self, move: Move, random: Random) -> Self:
        if isinstance(move, Pick):
            return self._pick(move)
        if self.board is None:
            raise NotNow(say("move.pickFirst"))
        board = self.board.play(move)
        if board.status == "open":
            return replace(self, board=board)
        categories = tuple(
            _after(board, each) if each.list == board.list else each for each in self.categories
        )
        return replace(self, board=board, categories=categories)

    def view(self) -> QuestView:
        categories = [CategoryView(c.list, c.title, c.solved, len(c.words)) for c in self.categories]
        board = self.board.view() if self.board else None
        return QuestView(self.status, tuple(categories), self.strict, board, leaving_loses=self.leaving_loses)

    def result(self) -> Result | None:
        status = self.status
        return None if status == "playing" else Result(status)

    @property
    def leaving_loses(self) -> bool:
        progressed = any(each.solved or len(each.words) < WORDS_PER_CATEGORY for each in self.categories)
        return self.status == "playing" and (progressed or bool(self.board and self.board.touched))

    def _pick(self, pick: Pick) -> Self:
        if self.status != "playing":
            raise NotNow(say("move.questOver"))
        if self.board and self.board.status == "open":
            raise NotNow(say("move.finishWord"))
        category = next((each for each in self.categories if each.list == pick.list), None)
        if category is None:
            raise Refusal(Code.UNKNOWN_LIST, say("move.otherCategory"))
        if category.solved:
            raise Refusal(Code.CATEGORY_SOLVED, say("move.categorySolved"))
        entry = category.words[0]
        board = Board.deal(
            str(pick.seq), category.list, category.alphabet, entry, ALLOWANCE, strict=self.strict
        )
        return replace(self, board=board)


def _after(board: Board, category: Category) -> Category:
    if board.status == "solved":
        return replace(category, solved=True)
    return replace(category, words=category.words[1:])


def _size(deck: Deck) -> int:
    return len(deck.words.entries)


def _deal(deck: Deck, taken: set[str], random: Random) -> tuple[Entry, ...]:
    hand: list[Entry] = []
    while len(hand) < WORDS_PER_CATEGORY and (entry := deck.draw(random, taken)):
        hand.append(entry)
        taken.add(entry.identity)
        deck = Deck(deck.words, remember(deck.seen, entry))
    return tuple(hand)


def _check_enough_words(lists: Sequence[WordList]) -> None:
    """Refuse unless each category keeps three words, whichever of its words those before it use up."""
    if len({each.id for each in lists}) < CATEGORIES:
        raise Refusal(Code.LIST_TOO_SMALL, say("listError.sameCategory"))
    for place, words in enumerate(lists):
        own = words.identities
        if len(own) >= CATEGORIES * WORDS_PER_CATEGORY:
            continue
        shared = [own & other.identities for other in lists[:place]]
        at_risk = min(
            len(frozenset().union(*shared)), sum(min(len(each), WORDS_PER_CATEGORY) for each in shared)
        )
        if len(own) - at_risk < WORDS_PER_CATEGORY:
            reason = say("listError.overlap", title=words.title)
            raise Refusal(Code.LIST_TOO_SMALL, reason)
