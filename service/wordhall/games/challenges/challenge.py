"""A challenge: its own copy of its words, and the terms on which they are played."""

from collections.abc import Iterable
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import SPELLING_TRIES, Board
from wordhall.games.classes.ladder import Asked
from wordhall.games.outcomes import Sitting
from wordhall.sentences import say, translated
from wordhall.words.alphabet import Alphabet, whole_alphabet
from wordhall.words.catalog import title_key
from wordhall.words.languages import language_by_script
from wordhall.words.names import clean_title
from wordhall.words.playable import typed_entry
from wordhall.words.scripts import is_asked_by_clue
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.challenges import MOST_WORDS, AdjustChallenge, Kind, Purpose, SetChallenge
from wordhall_protocol.errors import Code, NotNow, Refusal


class Terms(Struct, frozen=True, kw_only=True):
    """It is stored field by field, so a field that is added later needs a default."""

    kind: Kind
    title: str
    language: str
    size: int
    title_key: str | None = None
    style: Style = "letters"
    prompt: Prompt = "show"
    misses: int = 6
    hints: bool = False
    standings: bool = False
    word: str | None = None  # a friend's, by which its sender knows it
    lists: tuple[str, ...] = ()  # a daily's categories, one for each word
    locked: bool = False  # to newcomers
    planned_due: float | None = None  # the due time that it had when its owner closed it early
    purpose: Purpose = "homework"
    for_class: bool = False  # which is then its owner
    pupils: tuple[int, ...] = ()  # those of the class for whom it is set; none for all
    room_test: float | None = None

    def is_for(self, pupil: int) -> bool:
        return not self.pupils or pupil in self.pupils

    @property
    def tries(self) -> int:
        """Or misses, where letters are guessed."""
        return self.misses if self.style == "letters" else SPELLING_TRIES if self.purpose == "homework" else 1

    def board(self, board_id: str, origin: str, alphabet: Alphabet, entry: Entry) -> Board:
        board = Board.deal(board_id, origin, alphabet, entry, self.misses)
        return board.to_spell(entry, self.prompt, self.tries) if self.style == "spell" else board

    def speaks(self, entry: Entry) -> bool:
        """A test has no other way to give a word that has no clue."""
        needs_it = self.purpose == "test" and not is_asked_by_clue(entry)
        return self.style == "spell" and (self.prompt == "speak" or needs_it)


class Challenge(Struct, frozen=True, weakref=True):
    id: int
    code: str
    owner: int | None
    due: float | None
    day: str | None
    set_at: float
    terms: Terms
    words: WordList
    version: int  # rises with each change by its owner
    sitting_id: int
    sitting: Sitting
    opens: float | None = None

    def board(self, board_id: str, word: int) -> Board:
        origin = self.terms.lists[word] if self.terms.lists else self.terms.kind
        return self.terms.board(board_id, origin, self.words.alphabet, self.words.entries[word])

    def asked(self, word: int) -> Asked:
        return Asked(self.words.alphabet, self.words.entries[word])

    def as_practice(self) -> Self:
        return replace(self, terms=replace(self.terms, purpose="practice"))

    def adjusted(self, request: AdjustChallenge, now: float) -> Self:
        terms, due = self.terms, self.due
        if request.due and request.due <= now:
            if not is_closed(due, now):
                terms, due = replace(terms, planned_due=due), now
        elif request.due is not None:
            terms, due = replace(terms, planned_due=None), request.due or None
        opens = self.opens if request.opens is None else request.opens or None
        if not is_closed(due, now):
            require_in_order(opens, due)
        if request.standings is not None and terms.purpose != "practice" and not terms.for_class:
            terms = replace(terms, standings=request.standings)
        if request.locked is not None:
            terms = replace(terms, locked=request.locked)
        if request.title is not None:
            terms = replace(terms, title=clean_title(request.title), title_key=None)
        sitting = replace(self.sitting, title=terms.title, title_key=terms.title_key)
        if terms.purpose == "test" and is_closed(self.due, now):
            sitting = replace(sitting, answers_shown_at=sitting.answers_shown_at or self.due)
        return replace(self, terms=terms, due=due, opens=opens, sitting=sitting)


class UnknownChallenge(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_CHALLENGE, say("challengeError.unknown"))


def is_closed(due: float | None, now: float) -> bool:
    return due is not None and now >= due


def keeps_silent(purpose: Purpose, due: float | None, now: float) -> bool:
    """Whether its players may not yet know which of their answers were right."""
    return purpose == "test" and not is_closed(due, now)


def require_open(due: float | None, now: float) -> None:
    if is_closed(due, now):
        raise Refusal(Code.CHALLENGE_CLOSED, say("challengeError.closed"))


def require_in_order(opens: float | None, due: float | None) -> None:
    if opens and due and due <= opens:
        raise NotNow(say("challengeError.opensAfterDue"))


def words_for(request: SetChallenge, source: WordList, random: Random, *, has_voice: bool) -> WordList:
    """In the list's order, for the report's sake."""
    entries, count = source.entries, min(request.count or len(source.entries), len(source.entries))
    if count > MOST_WORDS:
        raise Refusal(Code.TOO_MANY, say("challengeError.manyWords", most=MOST_WORDS))
    drawn = [entries[index] for index in sorted(random.sample(range(len(entries)), count))]
    if request.purpose == "test" and not has_voice:
        lacking = [each for each in entries if not (each.clue or each.picture)]
        if lacking := lacking + [each for each in drawn if not is_asked_by_clue(each)]:
            raise NotNow(say("challengeError.needsClues", word=lacking[0].word))
    return source.narrowed(source.to_spell(drawn, request.capitals))


def friends_word(request: SetChallenge) -> WordList:
    word = request.word or ""
    alphabet = whole_alphabet(request.language or language_by_script([word]) or "en")
    entry = typed_entry(word, request.clue, alphabet)
    return WordList("", translated("en", "builtIn.word"), alphabet, [entry], frozenset([entry.identity]))


def terms_of(request: SetChallenge, words: WordList, pupils: Iterable[int] = ()) -> Terms:
    typed, given = request.list is None, (request.title or "").strip()
    return Terms(
        kind="word" if typed else "homework",
        title=clean_title(given) if given else words.title,
        title_key=None if given else "builtIn.word" if typed else title_key(words.id, words.title),
        language=words.alphabet.language,
        size=len(words.entries),
        word=words.entries[0].word if typed else None,
        style="spell" if request.purpose == "test" else request.style,
        prompt=request.prompt,
        misses=request.misses,
        hints=request.hints and request.purpose != "test",
        standings=request.standings and request.purpose != "practice" and request.class_ is None,
        purpose=request.purpose,
        for_class=request.class_ is not None,
        pupils=tuple(pupils),
        room_test=request.room_test,
    )


def sitting_of(terms: Terms, words: WordList) -> Sitting:
    return Sitting(
        mode="challenge",
        title=terms.title,
        title_key=terms.title_key,
        language=terms.language,
        style=terms.style,
        allowance=terms.tries,
        marked=terms.purpose != "practice",
        purpose=terms.purpose,
        own_pace=True,
        words=dict(enumerate(entry.word for entry in words.entries)),
    )
