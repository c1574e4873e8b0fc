"""One word being guessed. Its view shows the word's shape and the letters found, and nothing more."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet
from wordhall.words.clues import shown_clue
from wordhall.words.letters import has_letter, is_letter, plain
from wordhall.words.scripts import script_for
from wordhall.words.spelling import aligned, judge, letters_of
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move
from wordhall_protocol.boards import BoardStatus, BoardView, Guess, Hint, Near, Prompt, Solve, SpellingView
from wordhall_protocol.errors import Code, NotNow, Refusal

SOLVED_POINTS, POINTS_PER_MISS_LEFT = 100, 10
SPELLING_TRIES = 3
LONGEST_JUDGED = 1000  # characters, which is far more than any word has
MOST_EXTRA_LETTERS = 3  # or a try of the whole alphabet, several times over, would open every cell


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
    hints: int = 0
    spell: bool = False  # the whole word is typed, and `left` counts wrong tries
    prompt: Prompt | None = None
    typed: tuple[str, ...] = ()  # these three are of the last wrong try at spelling it
    wrong: tuple[int, ...] = ()
    near: Near | None = None
    fits: tuple[str, ...] = ()  # these two are as in its `Entry`
    capitals: bool = False
    picture: str | None = None
    audio: str | None = None
    say: str | None = None  # for the device's voice, where there is no `audio`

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
        dealt = id, list_id, alphabet, cells, keys, shown
        return cls(
            *dealt, allowance, allowance, clue, strict, also=entry.also, text=text, picture=entry.picture
        )

    def to_spell(self, entry: Entry, prompt: Prompt | None, tries: int = SPELLING_TRIES) -> Self:
        """The same in the spelling style. A word is spoken beside its clue, and shown only without one."""
        board = replace(self, spell=True, fits=entry.fits, capitals=bool(entry.capitals), audio=entry.audio)
        if entry.audio or prompt == "speak":
            # Once a word has been said, another that only fits its clue is no answer.
            say = None if entry.audio else script_for(entry, self.alphabet.language)
            board = replace(board, prompt="speak", say=say, fits=() if entry.audio else entry.fits)
        elif not (self.clue or self.picture):
            board = replace(board, prompt=prompt)
        return replace(board, allowance=tries, left=tries)

    @property
    def points(self) -> int:
        return SOLVED_POINTS + POINTS_PER_MISS_LEFT * self.left if self.status == "solved" else 0

    @property
    def can_hint(self) -> bool:
        if self.status != "open" or self.left < 2:
            return False
        if self.spell:  # a try opens single cells, not all of a key's
            return len(set(self._hidden_keys())) > 1
        return self.shown.count("") > self.keys.count(self.keys[self.shown.index("")])

    @property
    def word(self) -> str:
        return self.text or "".join(self.cells)

    @property
    def touched(self) -> bool:
        return bool(self.guessed) or self.left < self.allowance or self.status != "open"

    def play(self, move: Move) -> Self:
        if not isinstance(move, (Guess, Solve)):
            raise NotNow(say("move.otherGame"))
        self._require_open(move.board)
        if isinstance(move, Guess):
            if self.spell:
                raise NotNow(say("move.typeWhole"))
            return self._guess(move.letter.strip())
        if not has_letter(move.word):
            raise Refusal(Code.NOT_A_LETTER, say("move.emptySolve"))
        return self._spell(move.word.strip()) if self.spell else self._solve(move.word)

    def answer(self, move: Move) -> Self:
        """A test's one try. Whatever is typed is taken, since a refusal would tell something of the word."""
        if not isinstance(move, Solve):
            raise NotNow(say("move.typeWhole"))
        self._require_open(move.board)
        if not move.word.strip():
            raise Refusal(Code.NOT_A_LETTER, say("move.emptySolve"))
        answers, language = (self.word, *self.also, *self.fits), self.alphabet.language
        if judge(move.word[:LONGEST_JUDGED], answers, language, capitals=self.capitals).right:
            return replace(self, shown=self.cells, status="solved")
        return replace(self, left=0, status="failed")

    def blind_view(self) -> BoardView:
        """For a test: the same whatever the word is, and whatever was typed."""
        is_open, alphabet = self.status == "open", self.alphabet
        return BoardView(
            *(self.id, self.list, "open" if is_open else "answered", (), (), (), ()),
            left=int(is_open),
            allowance=1,
            language=alphabet.language,
            keyboard=alphabet.keyboard,
            clue=self.clue,
            style="spell",
            spelling=SpellingView((), (), audio=self.audio),
            picture=self.picture,
            clue_language=self._clue_language,
        )

    def hint(self, move: Hint) -> Self:
        self._require_open(move.board)
        if not self.can_hint:
            raise NotNow(say("move.lastMiss" if self.left == 1 else "move.lastLetter"))
        return replace(self._guess(self._hidden_keys()[0]), left=self.left - 1, hints=self.hints + 1)

    def closed(self) -> Self:
        return replace(self, status="failed") if self.status == "open" else self

    def view(self, *, reveal: bool = False) -> BoardView:
        view = BoardView(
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
        if self.spell:
            view.style, view.near = "spell", self.near
            word = self.word if self.prompt and not self.audio else None
            view.spelling = SpellingView(self.typed, self.wrong, self.prompt, word, self.say, self.audio)
        if self.clue or self.picture:
            view.picture, view.clue_language = self.picture, self._clue_language
        return view

    @property
    def _clue_language(self) -> str | None:
        language = self.alphabet.clue_language
        return language if self.clue and language not in ("", self.alphabet.language) else None

    def _require_open(self, board_id: str | None) -> None:
        if self.status != "open" or board_id not in (None, self.id):
            raise NotNow(say("move.wordFinished"))

    def _hidden_keys(self) -> tuple[str, ...]:
        return tuple([key for key, cell in zip(self.keys, self.shown, strict=True) if not cell])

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
        key, quoted = self.alphabet.key_of(cells[0]) if len(cells) == 1 else "", _quote(text)
        if sum(map(is_letter, cells)) > 1:
            raise Refusal(Code.TOO_MANY_LETTERS, say("move.severalLetters", text=quoted))
        if not key:
            reason = say("move.notALetter", text=quoted) if text else say("move.noLetter")
            raise Refusal(Code.NOT_A_LETTER, reason)
        if key not in keys:
            raise Refusal(Code.NOT_IN_ALPHABET, say("move.notInAlphabet", text=quoted))
        if key in self.guessed:
            raise Refusal(Code.ALREADY_GUESSED, say("move.alreadyTried", text=quoted))
        return key

    def _solve(self, text: str) -> Self:
        if any(self.alphabet.spelling.solves(text, answer) for answer in (self.word, *self.also)):
            return replace(self, shown=self.cells, hits=(), status="solved")
        if self.strict:
            return replace(self, hits=(), status="failed")
        return replace(self, hits=(), left=self.left - 1, status="open" if self.left > 1 else "failed")

    def _spell(self, text: str) -> Self:
        language, answers = self.alphabet.language, (self.word, *self.also)
        right, near = judge(text[:LONGEST_JUDGED], answers, language, capitals=self.capitals)
        if right:
            return replace(self, shown=self.cells, hits=(), status="solved", typed=(), wrong=(), near=None)
        if self.fits and near is None and judge(text[:LONGEST_JUDGED], self.fits, language).right:
            raise Refusal(Code.OTHER_WORD, say("move.otherWord"))
        typed, cells = letters_of(text, language), self.alphabet.spelling.cells(text)
        longest = max(len(letters_of(each, language)) for each in answers)
        if (len(typed) > longest + MOST_EXTRA_LETTERS and not near) or len(cells) > 2 * longest + 20:
            raise Refusal(Code.TOO_MANY_LETTERS, say("move.tooLong"))
        pairs = aligned(typed, letters_of(self.word, language))
        hits = tuple(place for place in pairs.values() if not self.shown[place])
        return replace(
            self,
            shown=tuple(self.cells[at] if at in hits else cell for at, cell in enumerate(self.shown)),
            hits=hits,
            left=self.left - 1,
            status="open" if self.left > 1 else "failed",
            typed=tuple(map(plain, cells)),
            wrong=tuple(place for place in typed if place not in pairs),
            near=near,
        )


def _quote(text: str) -> str:
    """A player's text, safe to show back in a page or a terminal."""
    return text if len(text) <= 24 and text.isprintable() else say("move.that")
