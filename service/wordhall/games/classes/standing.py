"""How a class is doing: the gradebook's rows, and this week's progress and hardest words."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from wordhall.games.classes.roster import Pupil
from wordhall.games.marking import HARDEST_SHOWN, Line, Marking
from wordhall.games.outcomes import Outcome, Sitting
from wordhall_protocol.classwork import GradeColumn, GradeRow, Struggle, WorkProgress

FEWEST_MISSES_WHEN_STUCK = 2


class Piece(NamedTuple):
    """A challenge of the class's, or one game in a room of its."""

    sitting_id: int
    sitting: Sitting
    code: str
    at: float
    challenge: int | None = None
    room: int | None = None
    number: int | None = None
    is_open: bool = False
    pupils: tuple[int, ...] = ()  # if it is for only some
    due: float | None = None  # a game's is its start

    def meant_for(self, roster: Iterable[Pupil], took_part: Container[int]) -> list[int]:
        """Nobody has missed what was over before they came."""
        return [
            each.id
            for each in roster
            if not self.pupils or each.id in self.pupils
            if self.due is None or each.joined_at <= self.due or each.id in took_part
        ]

    def column(self) -> GradeColumn:
        about = self.sitting
        purpose: Any = "test" if about.purpose == "test" else "race" if self.room else "homework"
        more = self.number, about.title_key, self.is_open, tuple(map(str, self.pupils))
        return GradeColumn(self.code, about.title, purpose, len(about.words), self.at, *more)


Cell = tuple[
    int | None, int, bool, bool
]  # the mark, its most, and whether it is unfinished or after the answers
_NO_MARK: Cell = None, 0, False, False


def cells_of(
    sitting: Sitting, tallies: Iterable[Sequence[Any]], retried: Iterable[tuple[str, int, Outcome]]
) -> dict[int, Cell]:
    """By pupil. A tally adds up stored outcomes, to which accepted answers are yet to be applied.

    `retried` has the outcomes that earned nothing on words that have such an answer.
    """
    gained = defaultdict[str, int](int)
    for entrant, word, outcome in retried:
        gained[entrant] += outcome.accepting(sitting.accepted[word], None).is_right_first_time(sitting.style)
    shown_at = sitting.answers_shown_at or inf
    return {
        player: (
            right + gained[entrant],
            sitting.out_of(played),
            not finished or played < sitting.out_of(played),
            moved_at > shown_at,
        )
        for player, entrant, right, played, finished, moved_at in tallies
        if played
    }


def grade_row(pupil: Pupil, columns: Sequence[Mapping[int, Cell]]) -> GradeRow:
    cells = [column.get(pupil.id, _NO_MARK) for column in columns]
    return GradeRow(
        str(pupil.id),
        pupil.name,
        marks=tuple([cell[0] for cell in cells]),
        out_of=tuple([cell[1] for cell in cells]),
        unfinished=tuple([at for at, cell in enumerate(cells) if cell[2]]),
        after_answers=tuple([at for at, cell in enumerate(cells) if cell[3]]),
    )


def lines_by_pupil(marking: Marking, entrants: Mapping[str, int], pupils: Collection[int]) -> dict[int, Line]:
    return {entrants[id]: line for id, line in marking.lines.items() if entrants.get(id) in pupils}


def progress(lines: Mapping[int, Line], pupils: Sequence[int]) -> WorkProgress:
    """One who is stuck had fewer than half of the words that they have tried right first time."""
    rows = {id: lines[id].row for id in pupils if id in lines and lines[id].row.entry.begun}
    struggles = (Struggle(str(id), len(row.first_time), row.played) for id, row in rows.items())
    return WorkProgress(
        pupils=len(pupils),
        finished=sum(row.entry.status == "finished" for row in rows.values()),
        not_begun=tuple(str(id) for id in pupils if id not in rows),
        stuck=tuple(
            each
            for each in struggles
            if 2 * each.right < each.tried and each.tried - each.right >= FEWEST_MISSES_WHEN_STUCK
        ),
    )


def hardest(pieces: Iterable[tuple[Sitting, Mapping[int, Line]]]) -> list[tuple[str, str, int, int]]:
    """Each is a language, a word, and how many pupils missed and tried it. All are in one language."""
    tried, missed = defaultdict[tuple[str, str], set[int]](set), defaultdict[tuple[str, str], set[int]](set)
    for sitting, lines in pieces:
        for pupil, line in lines.items():
            for word, outcome in zip(sitting.words.values(), line.outcomes, strict=True):
                if outcome.counts:
                    tried[sitting.language, word].add(pupil)
                    if not outcome.is_right_first_time(sitting.style):
                        missed[sitting.language, word].add(pupil)
    worst = sorted(missed, key=lambda key: (-len(missed[key]), len(tried[key]), key))
    return [(*key, len(missed[key]), len(tried[key])) for key in worst if key[0] == worst[0][0]][
        :HARDEST_SHOWN
    ]
