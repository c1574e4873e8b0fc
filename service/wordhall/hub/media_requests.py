"""Adding a picture, listening to a word, and fetching either."""

import asyncio
import re
from dataclasses import dataclass, field
from functools import partial

from wordhall.games.rooms.room import NotHost
from wordhall.hub.challenges.finder import owned
from wordhall.hub.media.keeper import MediaKeeper, loose_address
from wordhall.hub.media.recent import RecentMedia
from wordhall.hub.rooms.membership import place_of
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import media
from wordhall.store.database import Transaction
from wordhall.store.media import Holder
from wordhall.store.store import Store
from wordhall.words.text import tidy
from wordhall.words.wordlist import Entry
from wordhall_protocol.errors import BadList, NotNow
from wordhall_protocol.media import MOST_PICTURE_BYTES, AddPicture, Clips, GetClips, Hear, Media

PICTURE_SECONDS, CLIP_SECONDS = 30 * 86_400, 86_400  # for which each is kept before a list has it
WAIT_SECONDS, ASK_SECONDS = 8, 0.25  # for a clip that is being made
_TYPES = {rb"\xff\xd8\xff": "image/jpeg", rb"\x89PNG\r\n\x1a\n": "image/png", rb"RIFF....WEBP": "image/webp"}


@dataclass
class MediaRequests:
    store: Store
    keeper: MediaKeeper
    _readers: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(1))
    _recent: RecentMedia = field(default_factory=RecentMedia)

    async def add_picture(self, request: AddPicture, player: Player) -> Media:
        data, who = request.data, player.seat.player
        kind = next((kind for start, kind in _TYPES.items() if re.match(start, data, re.DOTALL)), None)
        if kind is None or len(data) > MOST_PICTURE_BYTES:
            raise BadList(say("listError.notAPicture", most=MOST_PICTURE_BYTES // 1000))

        async def add(tx: Transaction) -> str:
            return await loose_address(tx, who, await media.add_picture(tx, who, kind, data), PICTURE_SECONDS)

        return Media(request.seq, await self.store.write(add, seats=[who]))

    async def hear(self, request: Hear, player: Player) -> Media:
        if not (word := tidy(request.word)):
            raise NotNow(say("listError.noVoice"))
        entry = Entry(Entry.of(word, None).word, tidy(request.clue) or None, say=tidy(request.say) or None)
        who, language = player.seat.player, request.language
        address = await self.store.write(
            lambda tx: self.keeper.loose_clip(tx, who, entry, language, CLIP_SECONDS), seats=[who]
        )
        self.keeper.speaker.wake()
        return Media(request.seq, address)

    async def clips(self, request: GetClips, player: Player) -> Clips:
        who, room = player.seat.player, None if request.code else place_of(player).live.room
        if room and room.host != who:
            raise NotHost

        async def read(tx: Transaction) -> tuple[int, int, int]:
            if room:
                return await media.progress(tx, Holder("room", room.id))
            return await media.progress(
                tx, Holder("challenge", (await owned(tx, request.code or "", who)).id)
            )

        return Clips(request.seq, *await self.store.read(read))

    async def fetch(self, address: str) -> tuple[str, bytes | None] | None:
        """It needs no login, so these reads take turns, and leave the database's other readers to players."""
        if self._readers.locked() and (recent := self._recent.get(address, self.store.now())):
            return recent
        found: tuple[str, bytes | None] | None = None
        for _ in range(int(WAIT_SECONDS / ASK_SECONDS)):
            async with self._readers:
                found = await self.store.read(partial(media.at, address=address))
            if found and found[1]:
                self._recent.put(address, (found[0], found[1]), self.store.now())
            if found is None or found[1]:
                break
            await asyncio.sleep(ASK_SECONDS)
        return found
