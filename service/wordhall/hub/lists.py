"""Requests about a player's own word lists."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import structlog

from wordhall.hub import list_worker
from wordhall.hub.names import clean_name
from wordhall.hub.player import Player
from wordhall.hub.shelf import UnknownList
from wordhall.store import lists
from wordhall.store.database import Transaction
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


async def preview(request: PreviewList, player: Player) -> ListPreview:
    return replace(await player.hub.workshop.run(partial(list_worker.preview, request)), seq=request.seq)


async def save(request: SaveList, player: Player) -> State:
    title, owner = clean_name(request.title, TITLE_LENGTH), player.seat.player
    player.hub.throttles.lists.require(player.connection.address, "Many lists were saved just now.")
    contents = await player.hub.workshop.run(partial(list_worker.contents, request))

    async def write(tx: Transaction) -> bool:
        if request.list:
            return await lists.replace(tx, owner, request.list, title, contents)
        if len(await lists.owned_by(tx, owner)) >= MOST_LISTS:
            raise Refusal(
                Code.TOO_MANY, f"You have {MOST_LISTS} lists, the most there can be. Delete one first."
            )
        await lists.create(tx, owner, title, contents)
        return True

    reply = await _change(request, player, write)
    log.info("list_saved", player=player.id, size=contents.size, language=contents.language)
    return reply


async def rename(request: RenameList, player: Player) -> State:
    title = clean_name(request.title, TITLE_LENGTH)
    return await _change(
        request, player, lambda tx: lists.rename(tx, player.seat.player, request.list, title)
    )


async def delete(request: DeleteList, player: Player) -> State:
    reply = await _change(request, player, lambda tx: lists.delete(tx, player.seat.player, request.list))
    log.info("list_deleted", player=player.id)
    return reply


async def export(request: ExportList, player: Player) -> ListFile:
    async def stored_words(tx: Transaction) -> bytes:
        found = await lists.find(tx, player.seat.player, request.list)
        if found is None or found.id != request.list:  # a share name is for playing only
            raise UnknownList
        return await lists.words_of(tx, found.id)

    job = partial(list_worker.export, await player.hub.store.read(stored_words), request.format)
    return ListFile(request.seq, *await player.hub.workshop.run(job))


async def describe(request: DescribeList, player: Player) -> ListDescription:
    return ListDescription(
        request.seq, (await player.hub.shelf.find(player.seat.player, request.list)).view()
    )


async def _change(request: Request, player: Player, write: Callable[[Transaction], Awaitable[bool]]) -> State:
    """`write` tells whether it found its list. The reply holds every list that the player now has."""

    async def work(tx: Transaction) -> tuple[ListView, ...]:
        if not await write(tx):
            raise UnknownList
        return await lists.owned_by(tx, player.seat.player)

    own = await player.commit_with(request.seq, work)
    return replace(player.state(request.seq), lists=player.hub.shelf.catalog.views + own)
