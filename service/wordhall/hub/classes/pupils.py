"""A pupil's front page, and the words that they still get wrong."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import structlog
from msgspec import structs

from wordhall.games.challenges import access
from wordhall.games.challenges.practice import PRACTICE_WORDS, Review
from wordhall.games.classes import roster
from wordhall.games.classes.ladder import KNOWN, NEVER, Asked, Rung, ladder
from wordhall.games.classes.roster import NotInClass, Pupil
from wordhall.hub.calendar import Calendar
from wordhall.hub.challenges.finder import require_no_test
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.sentences import say
from wordhall.store import challenges, classes, classwork, media, snapshots, tries
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall.words.scripts import is_asked_by_clue
from wordhall_protocol.classes import SetComfort
from wordhall_protocol.classwork import GetHome, GetPupil, Home, LadderWord, PupilWords, StartReview
from wordhall_protocol.errors import NotNow, Refusal
from wordhall_protocol.session import State

log = structlog.get_logger()

DONE_SECONDS, MOST_DONE = 7 * 86_400, 6
WORDS_AT_ONCE = 8
CLIP_SECONDS = 30 * 86_400  # for which a game that was left can still speak


@dataclass
class Pupils:
    store: Store
    keeper: MediaKeeper
    calendar: Calendar

    async def home(self, request: GetHome, player: Player) -> Home:
        seat = player.seat

        async def read(tx: Transaction) -> tuple[Pupil, Home]:
            pupil = await classes.pupil(tx, seat.player)
            if pupil is None:
                raise NotInClass
            own = pupil.own_view(await classes.name_of(tx, pupil.class_id), seat.tablet_since is not None)
            waiting = [
                *filter(access.waits_for_pupil, await challenges.open_to_pupil(tx, pupil.id, pupil.class_id))
            ]
            lately = await challenges.worked_on(
                tx, pupil.id, pupil.class_id, tx.now - DONE_SECONDS, MOST_DONE
            )
            done = (
                each
                for each in lately
                if not (access.waits(each) or (each.purpose == "practice" and each.closed))
            )
            work = (tuple(replace(each, score=0) for each in some) for some in (waiting, done))
            due, room = await self._has_words_due(tx, pupil.id), await classwork.open_room(tx, pupil.class_id)
            return pupil, Home(request.seq, own, next(work), next(work), due, room)

        seat.pupil, home = await self.store.read(read)
        return home

    async def set_comfort(self, request: SetComfort, player: Player) -> State:
        pupil = _pupil_of(player)
        await player.commit_with(request.seq, lambda tx: classes.save_comfort(tx, pupil.id, request.comfort))
        return player.state(request.seq)

    async def words(self, request: GetPupil, player: Player) -> PupilWords:
        async def find(tx: Transaction) -> Pupil:
            return roster.find(
                await classes.roster(tx, await taught(tx, request.class_, player.seat.player)), request.pupil
            )

        (rungs, _), today = await self._ladder((await self.store.read(find)).id), self.calendar.day()
        climbing = sorted(
            (each for each in rungs if each.step < KNOWN), key=lambda each: (each.step, -each.since)
        )
        words = (
            LadderWord(_asked(each).entry.word, each.step, each.wrong, each.due_day <= today)
            for each in climbing
        )
        return PupilWords(request.seq, tuple(words), len(rungs) - len(climbing))

    async def review(self, request: StartReview, player: Player) -> State:
        player.require_no_room()
        pupil, today = _pupil_of(player), self.calendar.day()
        await self.store.read(partial(require_no_test, player=pupil.id))
        rungs, undecided = await self._ladder(pupil.id)
        due = sorted((each for each in rungs if each.due_day <= today), key=lambda each: each.turn)
        if not due:
            raise NotNow(say("classError.noneDue"))

        async def deal(tx: Transaction) -> Review:
            days = dict.fromkeys(await tries.maybe_due(tx, pupil.id, today), NEVER)
            days |= {each.word: each.due_day for each in rungs if each.word in days}
            rests = {word: day for word, day in days.items() if day > today and word not in undecided}
            await tries.note_rests(tx, pupil.id, rests)
            asked = [await self._with_media(tx, _asked(each), pupil) for each in due[:PRACTICE_WORDS]]
            return Review.on_words(str(request.seq), asked)

        game = await player.commit_with(request.seq, deal, game=lambda dealt: dealt)
        self.keeper.speaker.wake()
        log.info("game_started", player=player.id, game=game.id, mode=game.MODE, lists=[])
        return player.state(request.seq)

    async def _ladder(self, pupil: int) -> tuple[list[Rung], set[str]]:
        record = await self.store.read(partial(tries.of_pupil, player=pupil))
        return await asyncio.to_thread(ladder, *record, self.store.now(), self.calendar.day)

    async def _has_words_due(self, tx: Transaction, pupil: int) -> bool:
        today, words = self.calendar.day(tx.now), [""]
        while words := await tries.maybe_due(tx, pupil, today, after=words[-1], most=WORDS_AT_ONCE):
            rungs, _ = ladder(*await tries.of_pupil(tx, pupil, words), tx.now, self.calendar.day)
            if any(each.due_day <= today for each in rungs):
                return True
        return False

    async def _with_media(self, tx: Transaction, asked: Asked, pupil: Pupil) -> Asked:
        """The game in which the word was missed may no longer hold its picture and its clip."""
        entry, audio = asked.entry, None
        if entry.picture and not await media.is_served(tx, entry.picture):
            entry = structs.replace(entry, picture=None)
        if entry.audio or not is_asked_by_clue(entry):
            with suppress(Refusal):  # the device's voice will do
                async with tx.savepoint():
                    audio = await self.keeper.loose_clip(
                        tx, pupil.class_id, entry, asked.alphabet.language, CLIP_SECONDS
                    )
        return Asked(asked.alphabet, structs.replace(entry, audio=audio))


def _pupil_of(player: Player) -> Pupil:
    if player.seat.pupil is None:
        raise NotNow(say("classError.pupilsOnly"))
    return player.seat.pupil


def _asked(rung: Rung) -> Asked:
    return snapshots.load(rung.asked, Asked)
