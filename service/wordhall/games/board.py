"""One word being guessed. Its view shows the word's shape and the letters found, and nothing more."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.words.alphabet import Alphabet
from wordhall.words.clues import shown_clue
from wordhall.words.letters import has_letter, is_letter
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move
from wordhall_protocol.boards import BoardStatus, BoardView, Guess, Solve
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.sentences import say


class NotALetter(Refusal):
    def __init__(self, text: str) -> None:
        reason = say("move.notALetter", text=_quote(text)) if text else say("move.noLetter")
        super().__init__(Code.NOT_A_LETTER, reason)


class TooManyLetters(Refusal):
    def __init__(self, text: str) -> None:
        super().__init__(Code.TOO_MANY_LETTERS, say("move.severalLetters", text=_quote(text)))


class NotInAlphabet(Refusal):
    def __init__(self, text: str) -> None:
        reason = say("move.notInAlphabet", text=_quote(text))
        super().__init__(Code.NOT_IN_ALPHABET, reason)


class AlreadyGuessed(Refusal):
    def __init__(self, text: str) -> None:
        super().__init__(Code.ALREADY_GUESSED, say("move.alreadyTried", text=_quote(text)))


class Board(Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    list: str
    alphabet: Alphabet
    cells: tuple[str, ...]
    keys: tuple[str, ...]  # for each cell, the key that opens it; "" for a mark
    shown: tuple[str, ...]  # the cells, with "" for each that is still hidden
    allowance: int
    left: int
    clue: str | None = None
    strict: bool = False  # right letters count against `left` too, and a wrong solve fails the board
    status: BoardStatus = "open"
    guessed: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    hits: tuple[int, ...] = ()
    also: tuple[str, ...] = ()  # other answers that solve it
    text: str = ""  # the word, where its cells don't join up to it, as Korean's jamo don't

    @classmethod
    def deal(
        cls, id: str, list_id: str, alphabet: Alphabet, entry: Entry, allowance: int, *, strict: bool = False
    ) -> Self:
        cells = alphabet.spelling.cells(entry.word)
        plain = alphabet.keys
        keys = tuple([cell if cell in plain else alphabet.key_of(cell) for cell in cells])
        shown = tuple(["" if key else cell for cell, key in zip(cells, keys, strict=True)])
        clue = entry.clue and shown_clue(entry.clue, (entry.word, *entry.also))
        text = "" if "".join(cells) == entry.word else entry.word
        return cls(
            id,
            list_id,
            alphabet,
            cells,
            keys,
            shown,
            allowance,
            allowance,
            clue,
            strict,
            also=entry.also,
            text=text,
        )

    @property
    def word(self) -> str:
        return self.text or "".join(self.cells)

    @property
    def touched(self) -> bool:
        return bool(self.guessed) or self.left < self.allowance or self.status != "open"

    def play(self, move: Move) -> Self:
        if not isinstance(move, (Guess, Solve)):
            raise NotNow(say("move.otherGame"))
        if self.status != "open" or move.board not in (None, self.id):
            raise NotNow(say("move.wordFinished"))
        return self._guess(move.letter.strip()) if isinstance(move, Guess) else self._solve(move.word)

    def view(self, *, reveal: bool = False) -> BoardView:
        return BoardView(
            self.id,
            self.list,
            self.status,
            self.shown,
            self.guessed,
            self.missed,
            self.hits,
            self.left,
            self.allowance,
            self.alphabet.language,
            self.alphabet.keyboard,
            self.clue,
            self.word if reveal or (self.text and self.status == "solved") else None,
        )

    def _guess(self, text: str) -> Self:
        if self.left == 0:
            raise NotNow(say("move.lettersSpent"))
        key = self.key_for(text)
        guessed = (*self.guessed, key)
        if key not in self.keys:
            status = "failed" if self.left == 1 and not self.strict else "open"
            missed = (*self.missed, key)
            return replace(self, guessed=guessed, missed=missed, hits=(), left=self.left - 1, status=status)
        hits, shown = [], list(self.shown)
        for index, cell_key in enumerate(self.keys):
            if cell_key == key:
                hits.append(index)
                shown[index] = self.cells[index]
        left = self.left - 1 if self.strict else self.left
        status = "open" if "" in shown else "solved"
        return replace(self, guessed=guessed, shown=tuple(shown), hits=tuple(hits), left=left, status=status)

    def key_for(self, text: str) -> str:
        """The untried key that this text means, or a `Refusal`."""
        keys = self.alphabet.keys
        if text in keys and text not in self.guessed:  # a key as it stands, as nearly every guess is
            return text
        cells = self.alphabet.spelling.cells(text)
        if len(cells) != 1:
            raise TooManyLetters(text) if sum(map(is_letter, cells)) > 1 else NotALetter(text)
        key = self.alphabet.key_of(cells[0])
        if not key:
            raise NotALetter(text)
        if key not in keys:
            raise NotInAlphabet(text)
        if key in self.guessed:
            raise AlreadyGuessed(text)
        return key

    def _solve(self, text: str) -> Self:
        if not has_letter(text):
            raise Refusal(Code.NOT_A_LETTER, say("move.emptySolve"))
        if any(self.alphabet.spelling.solves(text, answer) for answer in (self.word, *self.also)):
            return replace(self, shown=self.cells, hits=(), status="solved")
        if self.strict:
            return replace(self, hits=(), status="failed")
        return replace(self, hits=(), left=self.left - 1, status="open" if self.left > 1 else "failed")


def _quote(text: str) -> str:
    """A player's text, safe to show back in a page or a terminal."""
    return text if len(text) <= 24 and text.isprintable() else say("move.that")
