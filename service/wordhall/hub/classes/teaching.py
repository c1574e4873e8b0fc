"""Making a class, and changing who is in it: its pupils, its teachers and its tablets."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import structlog
from msgspec import structs

from wordhall.games.classes import roster
from wordhall.games.classes.roster import Pupil
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import Worker
from wordhall.hub.codes import CARD_LENGTH, hash_of, id_in, new_code, new_token
from wordhall.hub.invitations import Invitations
from wordhall.hub.session.connection import HangUp
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.store import accounts, classes, deletion, seats
from wordhall.store.database import T, Transaction
from wordhall.store.store import Store
from wordhall.words import register
from wordhall.words.names import clean_name, clean_title, made_up_names, name_key
from wordhall_protocol.classes import (
    AddPupils,
    Cards,
    ChangeClass,
    ChangePupil,
    ClassDetails,
    Classes,
    ClassView,
    CreateClass,
    DeleteClass,
    GetCards,
    GetClass,
    GetClasses,
    MakeTablet,
    NewCard,
    PreviewRegister,
    RegisterPreview,
    RemovePupil,
)
from wordhall_protocol.errors import BadList, Close, Code, NotNow, Refusal
from wordhall_protocol.session import State

log = structlog.get_logger()

MOST_CLASSES, MOST_TEACHERS, MOST_TABLETS = 50, 10, 200

Change = AddPupils | ChangeClass | ChangePupil | DeleteClass | MakeTablet | NewCard | RemovePupil


@dataclass
class Teaching:
    store: Store
    online: Online
    deletion: Deletion
    worker: Worker
    invitations: Invitations
    throttles: Throttles
    random: Random

    async def preview(self, request: PreviewRegister, player: Player) -> RegisterPreview:
        try:
            return await self.worker.run(partial(register.preview, request), player.connection)
        except Unreadable as error:
            raise BadList(error.args[0]) from None

    async def listing(self, request: GetClasses, player: Player) -> Classes:
        async def read(tx: Transaction) -> Classes:
            ids = await classes.taught_by(tx, player.seat.player)
            return Classes(request.seq, tuple([await classes.summary(tx, each) for each in ids]))

        return await self.store.read(read)

    async def details(self, request: GetClass, player: Player) -> ClassDetails:
        return ClassDetails(request.seq, await self._view(request.class_, player))

    async def cards(self, request: GetCards, player: Player) -> Cards:
        keys = [each.card for each in (await self._view(request.class_, player)).pupils]
        return await self.invitations.to_cards(request, keys)

    async def create(self, request: CreateClass, player: Player) -> State:
        if not player.seat.account:
            raise Refusal(Code.ACCOUNT_REQUIRED, say("classError.needsAccount"))
        name, names, teacher = (
            clean_title(request.name),
            roster.clean_names(request.pupils),
            player.seat.player,
        )
        self.throttles.lists.require(player.id, say("limit.tooFast"))

        async def create(tx: Transaction) -> ClassView:
            (class_id,) = await classes.new_players(tx, [name])
            await _add_teacher(tx, class_id, teacher)
            await self._enrol(tx, class_id, [], names, request.language)
            return await classes.view(tx, class_id)

        view = await player.commit_with(request.seq, create)
        log.info("class_created", player=player.id, class_id=int(view.id), pupils=len(names))
        return replace(player.state(request.seq), class_=view)

    async def add_pupils(self, request: AddPupils, player: Player) -> State:
        names = roster.clean_names(request.pupils)
        self.throttles.lists.require(player.id, say("limit.tooFast"))
        enrol = partial(self._enrol, names=names, language=request.language)
        return (await self._change(request, player, enrol))[0]

    async def change_pupil(self, request: ChangePupil, player: Player) -> State:
        async def change(tx: Transaction, class_id: int, before: list[Pupil]) -> None:
            after = roster.changed(before, request)
            if request.to_class not in (None, request.class_):
                other, pupil = (
                    await taught(tx, request.to_class or "", player.seat.player),
                    roster.find(after, request.pupil),
                )
                after, theirs = roster.without(after, pupil), await classes.roster(tx, other)
                await classes.save_roster(tx, other, theirs, roster.joined(theirs, [pupil]))
            await classes.save_roster(tx, class_id, before, after)

        state, _ = await self._change(request, player, change, also=request.to_class)
        self.online.tell_class(id_in(request.class_))
        return state

    async def new_card(self, request: NewCard, player: Player) -> State:
        async def change(tx: Transaction, class_id: int, before: list[Pupil]) -> int:
            pupil = roster.find(before, request.pupil)
            renewed = structs.replace(pupil, card=new_code(self.random, CARD_LENGTH))
            await classes.save_roster(
                tx, class_id, before, [renewed if each is pupil else each for each in before]
            )
            await accounts.end_tokens(tx, pupil.id)
            return (await seats.raise_epoch(tx, pupil.id))[0]

        state, epoch = await self._change(request, player, change)
        self.online.unseat(int(request.pupil), epoch, Close.LOGGED_OUT)
        return state

    async def remove_pupil(self, request: RemovePupil, player: Player) -> State:
        async def change(tx: Transaction, class_id: int, before: list[Pupil]) -> int:
            pupil = roster.find(before, request.pupil)
            await classes.save_roster(tx, class_id, before, roster.without(before, pupil))
            await deletion.mark_player(tx, pupil.id)
            return (await seats.raise_epoch(tx, pupil.id))[0]

        state, epoch = await self._change(request, player, change)
        self.online.unseat(int(request.pupil), epoch, Close.LOGGED_OUT)
        await self.deletion.finish("player", int(request.pupil))
        return state

    async def change_class(self, request: ChangeClass, player: Player) -> State:
        async def change(tx: Transaction, class_id: int, _: list[Pupil]) -> tuple[int, bytes] | None:
            if request.name is not None:
                await classes.rename(tx, class_id, clean_title(request.name))
            if request.add_teacher is not None:
                await add_teacher_by_name(tx, class_id, request.add_teacher)
            if request.remove_teacher is not None:
                await classes.remove_teacher(tx, class_id, id_in(request.remove_teacher))
                if not await classes.teachers(tx, class_id):
                    raise NotNow(say("classError.lastTeacher"))
            token = await classes.remove_tablet(tx, class_id, id_in(request.remove_tablet or ""))
            pupil = token and await accounts.end_token(tx, token)
            return (pupil, token) if token and pupil else None

        state, ended_login = await self._change(request, player, change)
        if ended_login:
            self.online.end_login(*ended_login)
        if request.remove_teacher is not None:
            await self.deletion.release_rooms(id_in(request.remove_teacher))
        return state

    async def make_tablet(self, request: MakeTablet, player: Player) -> State:
        key = new_token()

        async def change(tx: Transaction, class_id: int, _: list[Pupil]) -> None:
            if len((await classes.view(tx, class_id)).tablets) >= MOST_TABLETS:
                raise Refusal(Code.TOO_MANY, say("limit.tablets", most=MOST_TABLETS))
            await classes.add_tablet(tx, class_id, hash_of(key))
            await accounts.end_token(tx, player.token_hash)

        await self._change(request, player, change)
        raise HangUp(Close.LOGGED_OUT, say("close.loggedOut"), State(request.seq, tablet=key))

    async def delete(self, request: DeleteClass, player: Player) -> State:
        _, pupils = await self._change(
            request, player, lambda tx, class_id, _: deletion.mark_class(tx, class_id)
        )
        await self.deletion.finish_class(int(request.class_), pupils)
        return player.state(request.seq)

    async def _view(self, class_id: str, player: Player) -> ClassView:
        async def read(tx: Transaction) -> ClassView:
            return await classes.view(tx, await taught(tx, class_id, player.seat.player))

        return await self.store.read(read)

    async def _change(
        self,
        request: Change,
        player: Player,
        change: Callable[[Transaction, int, list[Pupil]], Awaitable[T]],
        also: str | None = None,
    ) -> tuple[State, T]:
        """The seats of the class's pupils are locked, so two teachers' changes come one after the other."""
        views = [await self._view(each, player) for each in filter(None, [request.class_ or "?", also])]
        pupils: Collection[int] = [int(pupil.id) for view in views for pupil in view.pupils]

        async def work(tx: Transaction) -> tuple[T, ClassView]:
            class_id = await taught(tx, request.class_, player.seat.player)
            result = await change(tx, class_id, await classes.roster(tx, class_id))
            return result, await classes.view(tx, class_id)

        result, view = await player.commit_with(request.seq, work, others=pupils)
        pupil = getattr(request, "pupil", None)
        log.info("class_changed", player=player.id, class_id=int(view.id), action=request.TYPE, pupil=pupil)
        return replace(player.state(request.seq), class_=view), result

    async def _enrol(
        self, tx: Transaction, class_id: int, before: Sequence[Pupil], names: list[str], language: str
    ) -> None:
        ids = await classes.new_players(tx, [next(made_up_names(self.random, language)) for _ in names])
        cards = (new_code(self.random, CARD_LENGTH) for _ in ids)
        newcomers = [
            Pupil(id, class_id, name, 0, card) for id, name, card in zip(ids, names, cards, strict=True)
        ]
        await seats.add_empty(tx, ids)
        await classes.save_roster(tx, class_id, before, roster.joined(before, newcomers))


async def add_teacher_by_name(tx: Transaction, class_id: int, name: str) -> int:
    account = await accounts.by_name(tx, name_key(name := clean_name(name)))
    if account is None:
        raise Refusal(Code.BAD_NAME, say("classError.noAccount", name=name))
    await _add_teacher(tx, class_id, account.player)
    return account.player


async def _add_teacher(tx: Transaction, class_id: int, account: int) -> None:
    await classes.add_teacher(tx, class_id, account)
    if len(await classes.taught_by(tx, account)) > MOST_CLASSES:
        raise Refusal(Code.TOO_MANY, say("limit.classes", most=MOST_CLASSES))
    if len(await classes.teachers(tx, class_id)) > MOST_TEACHERS:
        raise Refusal(Code.TOO_MANY, say("limit.teachers", most=MOST_TEACHERS))
