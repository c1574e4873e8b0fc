"""A class's week at a glance: who hasn't begun, who is stuck, and the hardest words."""

from dataclasses import dataclass, replace
from functools import partial

from wordhall.games.challenges.challenge import UnknownChallenge, keeps_silent
from wordhall.games.classes import standing
from wordhall.games.classes.roster import labels
from wordhall.games.classes.standing import Piece
from wordhall.games.marking import Line, Marking
from wordhall.games.outcomes import Entrant, Sitting
from wordhall.games.rooms.room import NotHost
from wordhall.hub.calendar import Calendar
from wordhall.hub.challenges.finder import stored_as
from wordhall.hub.challenges.marks import ChallengeMarks
from wordhall.hub.reports import mark
from wordhall.hub.rooms.membership import place_of
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.sentences import say, translated
from wordhall.store import classes, classwork
from wordhall.store.store import Store
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.classwork import Absent, ClassGame, GetAbsent, GetWeek, HardWord, Week, Work
from wordhall_protocol.errors import NotNow

MOST_SHOWN = 12  # of this week's challenges, and of its games


@dataclass
class Weeks:
    store: Store
    marks: ChallengeMarks
    calendar: Calendar

    async def week(self, request: GetWeek, player: Player) -> Week:
        return replace((await self._read(player.seat.player, request.class_))[0], seq=request.seq)

    async def absent(self, request: GetAbsent, player: Player) -> Absent:
        room = place_of(player).live.room
        if room.host != player.seat.player:
            raise NotHost
        pupils = await self.store.read(partial(classes.roster, class_id=room.state.class_id or 0))
        return Absent(
            request.seq, tuple(name for id, name in labels(pupils).items() if id not in room.players)
        )

    async def hardest_words(self, player: int, class_id: str) -> WordList:
        if words := (await self._read(player, class_id))[1]:
            return words
        raise NotNow(say("roomError.noneMissed"))

    async def _read(self, player: int, wanted: str) -> tuple[Week, WordList | None]:
        """The words of a test that is open are left out of the hardest, since a race would give them away."""
        class_id = await self.store.read(lambda tx: taught(tx, wanted, player))
        roster = await self.store.read(partial(classes.roster, class_id=class_id))
        pupils = [each.id for each in roster]
        work = {each.code: each for each in await self.store.read(partial(classwork.work, class_id=class_id))}
        now, monday = self.store.now(), self.calendar.start_of_week()
        played: list[tuple[Sitting, dict[int, Line]]] = []
        entries: dict[tuple[str, str], Entry] = {}
        for code in [each.code for each in work.values() if _is_of_this_week(each, now, monday)][
            -MOST_SHOWN:
        ]:
            try:
                challenge = await self.store.read(partial(stored_as, code=code))
            except UnknownChallenge:  # a colleague has just deleted it
                continue
            piece = Piece(challenge.sitting_id, challenge.sitting, code, 0, challenge.id)
            piece = piece._replace(pupils=challenge.terms.pupils, due=challenge.due)
            entrants = await self.store.read(partial(classwork.entrants, piece=piece))
            lines = standing.lines_by_pupil(await self.marks.of(challenge), entrants, pupils)
            progress = standing.progress(lines, piece.meant_for(roster, lines))
            work[code] = replace(work[code], progress=progress)
            if not keeps_silent(challenge.terms.purpose, challenge.due, now):
                played.append((challenge.sitting, lines))
                entries |= {(challenge.terms.language, each.word): each for each in challenge.words.entries}
        in_rooms: list[ClassGame] = []
        games = await self.store.read(partial(classwork.marked_games, class_id=class_id, since=monday))
        for piece in sorted(games, key=lambda each: each.at)[-MOST_SHOWN:]:
            marking, entrants = (
                Marking(piece.sitting),
                await self.store.read(partial(classwork.entrants, piece=piece)),
            )
            await mark(self.store, marking, piece.sitting_id, [Entrant(id, id) for id in entrants])
            lines = standing.lines_by_pupil(marking, entrants, pupils)
            played.append((piece.sitting, lines))
            there = {id: line for id, line in lines.items() if line.row.played}
            in_rooms.append(
                ClassGame(piece.column(), standing.progress(there, piece.meant_for(roster, there)))
            )
        hardest = standing.hardest(played)
        asked = [entries.get((language, word)) or Entry(word) for language, word, *_ in hardest]
        shown = (HardWord(*each[1:], entry.has_clue) for each, entry in zip(hardest, asked, strict=True))
        room = await self.store.read(partial(classwork.open_room, class_id=class_id))
        words = (
            WordList.of("hardest", translated("en", "builtIn.hardest"), asked, hardest[0][0])
            if asked
            else None
        )
        return Week(0, now, tuple(work.values()), tuple(in_rooms), tuple(shown), room), words


def _is_of_this_week(work: Work, now: float, monday: float) -> bool:
    """Work with no due time stays for the week after the one in which it opened."""
    return work.opens <= now and (work.due or work.opens + 7 * 86_400) >= monday
