"""Requests about a player's own word lists."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import structlog

from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.lists import jobs
from wordhall.hub.lists.finder import ListFinder, UnknownList, contents_of, found_list, require_permission
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.player import Player
from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.store import lists, media, quota
from wordhall.store.database import T, Transaction, Work
from wordhall.store.media import Holder
from wordhall.store.store import Store
from wordhall.words.names import clean_title
from wordhall.words.selection import clue_language_of
from wordhall_protocol.base import Request
from wordhall_protocol.errors import BadList, Code, Refusal
from wordhall_protocol.lists import (
    CopyList,
    DeleteList,
    DescribeList,
    ExportList,
    ListDescription,
    ListFile,
    ListPreview,
    ListRows,
    OpenList,
    PreviewList,
    RenameList,
    SaveList,
    SaveRows,
    ShareList,
)
from wordhall_protocol.session import ListView, State

log = structlog.get_logger()

MOST_LISTS = 100


@dataclass
class ListRequests:
    store: Store
    finder: ListFinder
    worker: Worker
    deletion: Deletion
    throttles: Throttles

    async def preview(self, request: PreviewList, player: Player) -> ListPreview:
        return await self._run(partial(jobs.preview, request), player, reads_file=True)

    async def save(self, request: SaveList | SaveRows, player: Player) -> State:
        title, owner = clean_title(request.title), player.seat.player
        self.throttles.lists.require(player.id, say("limit.saves"))
        contents = await self._run(
            partial(jobs.contents, request), player, reads_file=isinstance(request, SaveList)
        )

        async def write(tx: Transaction) -> bool:
            list_id = request.list or await _create(tx, owner, title, contents)
            if request.list and not await lists.replace(tx, owner, list_id, request.version, title, contents):
                await _own_list(tx, owner, list_id)
                raise Refusal(Code.LIST_CHANGED, say("listError.changed"))
            pictures = {path: await media.picture_at(tx, path, row) for row, path in contents.pictures}
            await media.keep_only(tx, Holder("list", list_id), owner, pictures)
            return True

        reply = await self._change(request, player, write)
        await self.deletion.erase_unused_media()
        log.info("list_saved", player=player.id, size=contents.size, language=contents.language)
        return reply

    async def rename(self, request: RenameList, player: Player) -> State:
        title, owner = clean_title(request.title), player.seat.player
        return await self._change(request, player, lambda tx: lists.rename(tx, owner, request.list, title))

    async def delete(self, request: DeleteList, player: Player) -> State:
        owner = player.seat.player
        reply = await self._change(request, player, lambda tx: lists.delete(tx, owner, request.list))
        await self.deletion.erase_unused_media()
        log.info("list_deleted", player=player.id)
        return reply

    async def share(self, request: ShareList, player: Player) -> State:
        return await self._change(request, player, lambda tx: lists.share(tx, player.seat.player, request))

    async def copy(self, request: CopyList, player: Player) -> State:
        owner = player.seat.player
        self.throttles.lists.require(player.id, say("limit.saves"))

        async def write(tx: Transaction) -> bool:
            found = await found_list(tx, owner, request.list)
            require_permission(found, owner)
            copy = await _create(tx, owner, found.title, await contents_of(tx, found))
            await media.link(tx, Holder("list", copy), owner, await media.pictures_of_list(tx, found.id))
            return True

        return await self._change(request, player, write)

    async def open(self, request: OpenList, player: Player) -> ListRows:
        found, words = await self._stored(request.list, player)
        return await self._run(partial(jobs.rows, request.seq, found, words), player)

    async def export(self, request: ExportList, player: Player) -> ListFile:
        found, words = await self._stored(request.list, player)
        return await self._run(partial(jobs.export, request, found, words), player)

    async def describe(self, request: DescribeList, player: Player) -> ListDescription:
        view, words = await self.finder.describe(player.seat.player, request.list)
        has_clues = any(unit.reversible for unit in words.units)
        return ListDescription(request.seq, view, words.units, clue_language_of(words) if has_clues else None)

    async def _stored(self, list_id: str, player: Player) -> tuple[lists.Found, bytes]:
        async def read(tx: Transaction) -> tuple[lists.Found, bytes]:
            found = await _own_list(tx, player.seat.player, list_id)
            return found, (await contents_of(tx, found)).words

        return await self.store.read(read)

    async def _run(self, job: Callable[[], T], player: Player, *, reads_file: bool = False) -> T:
        try:
            return await self.worker.run(job, player.connection)
        except Unreadable as error:
            raise BadList(error.args[0], error.row) from None
        except JobFailed as failure:
            log.warning("list_reader_failed", reason=failure.reason)
            if failure.cause == "busy" or not reads_file:
                raise
            raise BadList(
                say("listError.readerFailed") if failure.cause == "fault" else failure.message
            ) from None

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


async def _own_list(tx: Transaction, owner: int, list_id: str) -> lists.Found:
    found = await found_list(tx, owner, list_id)
    if found.id != list_id:  # a share name is for playing only
        raise UnknownList
    return found


async def _create(tx: Transaction, owner: int, title: str, contents: lists.Contents) -> str:
    if len(await lists.owned_by(tx, owner)) >= MOST_LISTS:
        raise Refusal(Code.TOO_MANY, say("limit.lists", most=MOST_LISTS))
    return await lists.create(tx, owner, title, contents)
