"""What a challenge's attempts come to: its owner's report, and how one score stands among the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from wordhall.games.challenges.attempt import Answer
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.records import RoundResult
from wordhall.games.report import Entrant, tabulate
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import Report, ReportEntry, ReportWord, TrailStep

WRONG_TRIES_SHOWN = 5
HARDEST_WORDS = 10


class EntryHistory(NamedTuple):
    id: int
    name: str  # empty once the player has deleted their data
    superseded: bool
    moved_at: float
    answers: Sequence[Answer]
    trail: tuple[TrailStep, ...] = ()


def build_report(challenge: Challenge, entries: Sequence[EntryHistory]) -> Report:
    """Without its `seq` and its files."""
    words = [entry.word for entry in challenge.words.entries]
    report = tabulate(words, [_entrant(each, len(words)) for each in entries])
    by_word: list[list[Answer]] = [[] for _ in words]
    for entry in entries:
        for answer in entry.answers:
            by_word[answer.word].append(answer)
    columns = tuple(map(_with_tries, report.words, by_word))
    helped = [index for index, word in enumerate(columns) if word.hints and index not in report.hardest]
    return replace(report, words=columns, hardest=(*report.hardest, *helped))


def hardest_words(challenge: Challenge, entries: Sequence[EntryHistory]) -> WordList:
    hardest = build_report(challenge, entries).hardest[:HARDEST_WORDS]
    if not hardest:
        raise NotNow(say("roomError.noneMissed"))
    words = challenge.words.narrowed([challenge.words.entries[index] for index in hardest])
    return replace(words, id="hardest", title=challenge.terms.title)


def among_others(tally: Mapping[int, int], own: int | None) -> tuple[int, int, int | None]:
    """From how many have each score: the others, those of them with less than `own`, and their mean."""
    others = Counter(tally) - Counter([] if own is None else [own])
    count = others.total()
    beaten = sum(players for score, players in others.items() if score < (own or 0))
    return (
        count,
        beaten,
        round(sum(score * players for score, players in others.items()) / count) if count else None,
    )


def _entrant(entry: EntryHistory, words: int) -> Entrant:
    results = {
        each.word: RoundResult("solved" if each.solved else "failed", each.misses, None, each.points)
        for each in entry.answers
    }
    hints, wrong = [0] * words, [tuple[str, ...]()] * words
    for each in entry.answers:
        hints[each.word], wrong[each.word] = each.hints, each.wrong
    status: Literal["playing", "finished", "earlier"]
    status = "earlier" if entry.superseded else "finished" if len(results) == words else "playing"
    about = ReportEntry(str(entry.id), status, entry.moved_at, tuple(hints), tuple(wrong), entry.trail)
    return Entrant(entry.name, results, {"entry": about})


def _with_tries(word: ReportWord, answers: list[Answer]) -> ReportWord:
    tries = Counter(text for each in answers for text in dict.fromkeys(map(str.lower, each.wrong)))
    hints = sum(each.hints for each in answers)
    return replace(word, hints=hints, wrong=tuple(tries.most_common(WRONG_TRIES_SHOWN)))
