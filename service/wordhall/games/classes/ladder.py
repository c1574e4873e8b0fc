"""The ladder that a pupil's misspelt words climb. It is worked out from their tries, and never stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from wordhall.games.outcomes import Sitting, try_key
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry
from wordhall_protocol.reports import TrailStep

REST_DAYS = (0, 1, 3, 7, 21)  # at each step
KNOWN = len(REST_DAYS)
NEVER = 10**9

Verdict = Literal["right", "wrong", "helped"]
DayOf = Callable[[float], int]


class Asked(Struct, frozen=True, array_like=True):
    """All that it takes to ask for a word again."""

    alphabet: Alphabet
    entry: Entry


class Try(NamedTuple):
    word: str  # the same in every list of its language
    run: str  # a room's game, an attempt, or one go at a practice
    verdict: Verdict
    typed: str
    sitting: int | None
    number: int | None  # the word's, in that sitting
    replaces: bool = False  # an earlier answer in its run, as in a room's test


class StoredTry(NamedTuple):
    word: str
    run: str
    verdict: Verdict
    typed: str
    sitting: int | None
    number: int | None
    made_at: float
    asked: bytes | None  # with a wrong one, unless it was in "My words"


class Source(NamedTuple):
    sitting: Sitting
    due: float | None
    erased: bool  # the host took the pupil out of its report


class Rung(NamedTuple):
    word: str
    step: int
    due_day: int
    since: float
    wrong: tuple[str, ...]
    asked: bytes

    @property
    def turn(self) -> tuple[int, float]:
        """The longest overdue comes first. A word that has rested is due from the start of its day."""
        return self.due_day, 0 if self.step else self.since


def try_of(
    step: TrailStep,
    asked: Asked,
    run: str,
    hints: int = 0,
    sitting: int | None = None,
    number: int | None = None,
) -> Try:
    _, typed, right = step
    verdict: Verdict = "wrong" if not right else "helped" if hints else "right"
    word = f"{asked.alphabet.language} {asked.entry.identity}"
    return Try(word, run, verdict, typed * (not right), sitting, number)


def ladder(
    tries: Iterable[StoredTry], sources: Mapping[int | None, Source], now: float, day_of: DayOf
) -> tuple[list[Rung], set[str]]:
    """From tries in the order that they were made. It also gives the words on which a test is still open."""
    runs = defaultdict[tuple[str, str], list[StoredTry]](list)
    for each in tries:
        runs[each.word, each.run].append(each)
    showings, undecided = defaultdict[str, list[tuple[float, list[StoredTry]]]](list), set()
    for (word, _), run in runs.items():
        source, counts_at = sources.get(run[0].sitting), run[0].made_at
        if source and source.sitting.purpose == "test":
            shown_at = source.sitting.answers_shown_at
            counts_at = shown_at if shown_at and run[0].made_at <= shown_at else source.due or now + 1
        if counts_at > now and source:
            undecided.add(word)
        elif not (source and source.erased):
            showings[word].append((counts_at, _accepted(run, source.sitting) if source else run))
    rungs = (_climb(word, sorted(each, key=lambda one: one[0]), day_of) for word, each in showings.items())
    return [each for each in rungs if each], undecided


def _accepted(run: list[StoredTry], sitting: Sitting) -> list[StoredTry]:
    for at, each in enumerate(run if sitting.accepted else ()):
        if each.verdict == "wrong" and try_key(each.typed) in sitting.accepted.get(each.number or 0, ()):
            return [*run[:at], each._replace(verdict="right")]
    return run


def _climb(word: str, showings: list[tuple[float, list[StoredTry]]], day_of: DayOf) -> Rung | None:
    step, due_day, since, asked, wrong = KNOWN, NEVER, 0.0, None, dict[str, None]()
    for at, run in showings:
        if run[0].verdict == "wrong":
            step, due_day, since, asked = 0, day_of(at), at, run[0].asked or asked
        elif run[0].verdict == "right" and step < KNOWN and (day := day_of(at)) >= due_day:
            step += 1
            due_day, since = day + REST_DAYS[step] if step < KNOWN else NEVER, at
        for each in run:
            if each.verdict == "wrong" and any(map(str.isalpha, each.typed)):
                wrong[each.typed] = None
    return Rung(word, step, due_day, since, tuple(wrong), asked) if asked else None
