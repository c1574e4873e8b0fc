"""Finding a word list for a player: the server's, their own, a shared one, or the words of their work."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import structlog

from wordhall.hub.session.online import Online
from wordhall.problems import Problem
from wordhall.sentences import say
from wordhall.store import lists, snapshots
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall.words.letters import RULES_VERSION
from wordhall.words.selection import MOST_ENTRIES, is_whole, selected
from wordhall.words.wordlist import WordList, units_in
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.selection import Selection
from wordhall_protocol.session import ListsChanged, ListView

log = structlog.get_logger()

MOST_KEPT_BYTES = 3 << 20  # as they are stored; unpacked, they take several times that
BYTES_BESIDES = 10_000  # so that no great number of tiny ones is kept either
_STORED_NAME = re.compile(r"(own|shared)-[0-9a-f]+")


class UnknownList(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_LIST, say("listError.unknown"))


@dataclass
class ListFinder:
    """Stored lists are kept by version, so a class on one practice link unpacks it once."""

    _store: Store
    catalog: Catalog
    _load_catalog: Callable[[], Catalog] | None
    _online: Online
    _of_work: Mapping[str, Callable[[int, str], Awaitable[WordList]]]  # by what its name has before a hyphen
    _kept: dict[lists.Found, WordList] = field(default_factory=dict)

    async def reload(self) -> int:
        """Read the admin's files again, and count the lists. After a `Problem`, the old ones stay."""
        if self._load_catalog:
            try:
                self.catalog = await asyncio.to_thread(self._load_catalog)
            except Problem as problem:
                log.warning("lists_not_reloaded", reason=str(problem))
                raise
        for player in self._online.players.values():
            player.connection.send(ListsChanged(self.catalog.views))
        log.info("lists_reloaded", count=len(self.catalog.lists))
        return len(self.catalog.lists)

    async def find(self, player: int, name: str) -> WordList:
        return self.catalog.lists.get(name) or (await self._stored(player, name))[1]

    async def describe(self, player: int, name: str) -> tuple[ListView, WordList]:
        if words := self.catalog.lists.get(name):
            return words.view(), words
        found, words = await self._stored(player, name)
        link: dict[str, Any] = {
            "copyable": bool(found.copyable),
            "style": found.style,
            "prompt": found.prompt,
        }
        return replace(words.view(), **link), words

    async def select(self, player: int, name: str, selection: Selection, *, to_host: bool) -> WordList:
        find = self._find_to_host if to_host else self.find
        lists = [await find(player, each) for each in (name, *(part.list for part in selection.more_lists))]
        if not is_whole(selection):
            return await asyncio.to_thread(selected, lists, selection)
        if not lists[0].unit_count or len(lists[0].entries) > MOST_ENTRIES:
            return lists[0]
        return replace(
            await asyncio.to_thread(selected, lists, selection), id=lists[0].id, title=lists[0].title
        )

    async def _find_to_host(self, player: int, name: str) -> WordList:
        """A room's report shows its words, and its boards name their list to every player."""
        if words := self.catalog.lists.get(name):
            return words
        kind, _, code = name.partition("-")
        if code and kind in self._of_work:
            return await self._of_work[kind](player, code)
        found, words = await self._stored(player, name)
        require_permission(found, player)
        return words if name == found.id else replace(words, id="shared")

    async def _stored(self, player: int, name: str) -> tuple[lists.Found, WordList]:
        if not _STORED_NAME.fullmatch(name):
            raise UnknownList

        async def load(tx: Transaction) -> tuple[lists.Found, WordList]:
            found = await found_list(tx, player, name)
            return found, self._kept.get(found) or _to_play((await contents_of(tx, found)).words)

        found, words = await self._store.read(load)
        self._kept[found] = words
        while sum(each.bytes + BYTES_BESIDES for each in self._kept) > MOST_KEPT_BYTES:
            del self._kept[next(iter(self._kept))]
        return found, replace(words, id=name, title=found.title)


async def found_list(tx: Transaction, player: int, name: str) -> lists.Found:
    if found := await lists.find(tx, player, name):
        return found
    raise UnknownList


async def contents_of(tx: Transaction, found: lists.Found) -> lists.Contents:
    if contents := await lists.contents_of(tx, found.id):  # another node may have deleted it meanwhile
        return contents
    raise UnknownList


def require_permission(found: lists.Found, player: int) -> None:
    if not found.copyable and found.owner != player:
        raise Refusal(Code.UNKNOWN_LIST, say("listError.practiceOnly"))


def _to_play(stored: bytes) -> WordList:
    """A list keeps its entries, and is dealt by today's rules for letters."""
    words = snapshots.load_words(stored)
    if words.alphabet.rules_version == RULES_VERSION:
        return replace(words, units=units_in(words.entries))
    return WordList.of("", "", words.entries, words.alphabet.language, words.alphabet.exact_accents)
