"""Requests about a player's own word lists."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import structlog

from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.lists import jobs
from wordhall.hub.lists.finder import ListFinder, UnknownList
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.player import Player
from wordhall.store import lists, quota
from wordhall.store.database import T, Transaction, Work
from wordhall.store.store import Store
from wordhall.words.names import clean_name
from wordhall.words.reading import Unreadable
from wordhall_protocol.base import Request
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.lists import (
    DeleteList,
    DescribeList,
    ExportList,
    ListDescription,
    ListFile,
    ListPreview,
    PreviewList,
    RenameList,
    SaveList,
)
from wordhall_protocol.session import ListView, State

log = structlog.get_logger()

MOST_LISTS = 100
TITLE_LENGTH = 60


@dataclass
class ListRequests:
    store: Store
    finder: ListFinder
    worker: Worker
    throttles: Throttles

    async def preview(self, request: PreviewList, player: Player) -> ListPreview:
        return replace(await self._run(partial(jobs.preview, request), player), seq=request.seq)

    async def save(self, request: SaveList, player: Player) -> State:
        title, owner = clean_name(request.title, TITLE_LENGTH), player.seat.player
        self.throttles.lists.require(player.id, "You have saved many lists just now.")
        contents = await self._run(partial(jobs.contents, request), player)

        async def write(tx: Transaction) -> bool:
            if request.list:
                return await lists.replace(tx, owner, request.list, title, contents)
            if len(await lists.owned_by(tx, owner)) >= MOST_LISTS:
                raise Refusal(
                    Code.TOO_MANY, f"You have {MOST_LISTS} lists, the most there can be. Delete one first."
                )
            await lists.create(tx, owner, title, contents)
            return True

        reply = await self._change(request, player, write)
        log.info("list_saved", player=player.id, size=contents.size, language=contents.language)
        return reply

    async def rename(self, request: RenameList, player: Player) -> State:
        title, owner = clean_name(request.title, TITLE_LENGTH), player.seat.player
        return await self._change(request, player, lambda tx: lists.rename(tx, owner, request.list, title))

    async def delete(self, request: DeleteList, player: Player) -> State:
        owner = player.seat.player
        reply = await self._change(request, player, lambda tx: lists.delete(tx, owner, request.list))
        log.info("list_deleted", player=player.id)
        return reply

    async def export(self, request: ExportList, player: Player) -> ListFile:
        async def stored_words(tx: Transaction) -> bytes:
            found = await lists.find(tx, player.seat.player, request.list)
            if found is None or found.id != request.list:  # a share name is for playing only
                raise UnknownList
            return await lists.words_of(tx, found.id)

        job = partial(jobs.export, await self.store.read(stored_words), request.format)
        return ListFile(request.seq, *await self._run(job, player))

    async def describe(self, request: DescribeList, player: Player) -> ListDescription:
        return ListDescription(request.seq, (await self.finder.find(player.seat.player, request.list)).view())

    async def _run(self, job: Callable[[], T], player: Player) -> T:
        try:
            return await self.worker.run(job, player.connection)
        except Unreadable as error:
            raise Refusal(Code.BAD_LIST, str(error)) from None
        except JobFailed as error:
            log.warning("list_reader_failed", reason=str(error))
            sentence = "That file could not be read; save it as CSV or plain text and try again."
            raise Refusal(Code.BAD_LIST, sentence) from None

    async def _change(self, request: Request, player: Player, write: Work[bool]) -> State:
        """`write` tells whether it found its list. The reply holds every list that the player now has."""
        owner = player.seat.player

        async def work(tx: Transaction) -> tuple[ListView, ...]:
            before = await quota.bytes_kept(tx, owner)
            if not await write(tx):
                raise UnknownList
            await quota.check(tx, owner, before)
            return await lists.owned_by(tx, owner)

        own = await player.commit_with(request.seq, work)
        return replace(player.state(request.seq), lists=self.finder.catalog.views + own)
