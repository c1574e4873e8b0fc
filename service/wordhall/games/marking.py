"""A sitting's report, from its outcomes. To put an entrant in anew costs their own words alone."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import inf
from statistics import fmean
from typing import NamedTuple

from wordhall.games.outcomes import Entrant, Outcome, Sitting, rank_among, team_id, team_outcomes
from wordhall.words.wordlist import Entry
from wordhall_protocol.challenges import WordResult
from wordhall_protocol.reports import Report, ReportEntry, ReportRow, ReportWord, TeamScore, WordFigures

WRONG_TRIES_SHOWN = 5
HARDEST_SHOWN = 5
_NOTHING = Outcome("absent")


class Line(NamedTuple):
    entrant: Entrant
    outcomes: Sequence[Outcome]  # in the order of the report's words
    row: ReportRow
    stamp: int  # the caller's, by which it can tell what has changed

    def results(self, entries: Iterable[Entry], *, finished_only: bool = False) -> tuple[WordResult, ...]:
        """As the entrant is shown them."""
        return tuple(
            WordResult(
                *(entry.word, entry.clue, each.status == "solved", each.misses, each.hints, each.points),
                *(at in self.row.first_time, each.wrong_tries),
            )
            for at, (entry, each) in enumerate(zip(entries, self.outcomes, strict=True))
            if each.status in ("solved", "failed") or not finished_only
        )


class Marking:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.lines: dict[str, Line] = {}
        self._figures = [Counter[str]() for _ in sitting.words]
        self._tries = [Counter[str]() for _ in sitting.words]

    def put(self, entrant: Entrant, stored: Mapping[int, Outcome], stamp: int = 0) -> Line:
        self.drop(entrant.id)
        outcomes = [self._marked(number, stored.get(number, _NOTHING)) for number in self.sitting.words]
        line = self.lines[entrant.id] = Line(entrant, outcomes, self._row(entrant, outcomes, stored), stamp)
        self._count(line, 1)
        return line

    def drop(self, entrant: str) -> None:
        if line := self.lines.pop(entrant, None):
            self._count(line, -1)

    def ranked_rows(self) -> list[ReportRow]:
        """By mark and then by points, with earlier attempts last."""
        lines = sorted(self.lines.values(), key=lambda line: (_merit(line), line.row.name.casefold()))
        merits = [*map(_merit, lines)]
        for line, merit in zip(lines, merits, strict=True):
            if not (line.entrant.earlier or self.sitting.purpose == "practice") and line.row.rank != (
                rank := rank_among(merits, merit)
            ):
                self.lines[line.entrant.id] = line._replace(row=replace(line.row, rank=rank))
        return [self.lines[line.entrant.id].row for line in lines]

    def report(self) -> Report:
        sitting = self.sitting
        accepted = (sitting.accepted.get(number, ()) for number in sitting.words)
        words = tuple(map(_column, sitting.words.values(), self._figures, self._tries, accepted))
        return Report(
            mode=sitting.mode,
            title=sitting.title,
            title_key=sitting.title_key,
            marked=sitting.marked,
            words=words,
            rows=tuple(self.ranked_rows()),
            hardest=_hardest(words) if sitting.marked or sitting.own_pace else (),
            purpose=sitting.purpose,
            teams=self._team_scores() or None,
        )

    def team_outcomes(self) -> list[dict[int, Outcome]]:
        """For each word."""
        rows = (line.outcomes for line in self.lines.values() if self.sitting.teams)
        return [*map(team_outcomes, zip(*rows, strict=True))]

    def _marked(self, number: int, outcome: Outcome) -> Outcome:
        """A word that is still in play has figures only once something has gone wrong on it."""
        if accepted := self.sitting.accepted.get(number):
            # A room's points have been shown and cheered, so there only the mark changes.
            outcome = outcome.accepting(accepted, self.sitting.allowance if self.sitting.own_pace else None)
        unspoilt = outcome.status == "open" and not (outcome.misses or outcome.hints)
        return _NOTHING if self.sitting.own_pace and unspoilt else outcome

    def _row(self, entrant: Entrant, outcomes: list[Outcome], stored: Mapping[int, Outcome]) -> ReportRow:
        sitting, played = self.sitting, [each for each in outcomes if each.counts]
        right = tuple(at for at, each in enumerate(outcomes) if each.is_right_first_time(sitting.style))
        out_of = sitting.out_of(len(played))
        mark = len(right) if out_of and (stored if sitting.own_pace else played) else None
        times = [each.seconds for each in played if each.status == "solved" and each.seconds is not None]
        done = sum(each.status != "open" or not sitting.own_pace for each in played)
        unfinished = sitting.own_pace and done < len(outcomes)
        return ReportRow(
            name=entrant.name,
            mark=mark,
            out_of=out_of,
            accuracy=round(100 * mark / out_of) if mark else 0,
            score=sum(each.points for each in outcomes),
            solved=sum(each.status == "solved" for each in played),
            misses=sum(each.misses for each in played),
            seconds=round(fmean(times)) if times else None,
            attempts=tuple(map(_figures, outcomes)),
            first_time=right if sitting.marked or sitting.own_pace else (),
            played=len(played),
            typed_name=entrant.typed_name,
            team=None if entrant.team is None else sitting.teams[entrant.team],
            own_words=tuple(at for at, each in enumerate(outcomes) if each.status == "set"),
            entry=ReportEntry(
                entrant.id,
                "earlier" if entrant.earlier else "playing" if unfinished else "finished",
                entrant.moved_at,
                tuple(each.hints for each in outcomes),
                tuple(each.wrong_tries for each in outcomes),
                stored.get(0, _NOTHING).trail if len(outcomes) == 1 else (),
                done,
                begun=bool(stored),
                after_answers=bool(stored) and entrant.moved_at > (sitting.answers_shown_at or inf),
                days=entrant.days,
            ),
        )

    def _count(self, line: Line, sign: int) -> None:
        """An earlier attempt counts in no word's figures, and nor does one who has deleted their data."""
        if line.entrant.earlier or not line.entrant.name:
            return
        for outcome, figures, tries in zip(line.outcomes, self._figures, self._tries, strict=True):
            if outcome.counts:
                figures["players"] += sign
                figures["solved"] += sign * (outcome.status == "solved")
                figures["first_time"] += sign * outcome.is_right_first_time(self.sitting.style)
                figures["misses"] += sign * outcome.misses
                figures["hints"] += sign * outcome.hints
                for text in set(map(str.lower, outcome.wrong_tries)):
                    tries[text] += sign

    def _team_scores(self) -> tuple[TeamScore, ...]:
        scores, teams = Counter[int](), self.sitting.teams
        for on_one_word in self.team_outcomes():
            scores.update({team: each.points for team, each in on_one_word.items()})
        lines = (TeamScore(team_id(team), name, scores[team]) for team, name in enumerate(teams))
        return tuple(sorted(lines, key=lambda each: -each.score))


def missed_words(words: Sequence[ReportWord]) -> list[int]:
    """Those that someone did not have right first time; if there are none, those that cost a miss."""
    hardest = _hardest(words)
    return [at for at in hardest if words[at].first_time < words[at].players] or [*hardest]


def _hardest(words: Sequence[ReportWord]) -> tuple[int, ...]:
    ease = {
        at: (word.first_time / word.players, word.solved / word.players, -word.misses / word.players)
        for at, word in enumerate(words)
        if word.first_time < word.players or word.misses
    }
    return tuple(sorted(ease, key=ease.__getitem__))


def _merit(line: Line) -> tuple[bool, int, int]:
    return line.entrant.earlier, 1 if line.row.mark is None else -line.row.mark, -line.row.score


def _figures(outcome: Outcome) -> WordFigures | None:
    # Whole seconds, since Excel reads 1.5 as a date wherever the decimal mark is a comma.
    seconds = None if outcome.seconds is None else round(outcome.seconds)
    return (outcome.status == "solved", outcome.misses, seconds) if outcome.counts else None


def _column(word: str, figures: Counter[str], tries: Counter[str], accepted: tuple[str, ...]) -> ReportWord:
    commonest = sorted((+tries).items(), key=lambda each: (-each[1], each[0]))[:WRONG_TRIES_SHOWN]
    counts = {name: figures[name] for name in ("players", "solved", "misses", "hints", "first_time")}
    return ReportWord(word, wrong=tuple(commonest), accepted=accepted, **counts)
