"""Giving a game its pictures and clips, each under an address that no other game has."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from wordhall.hub.media.speaker import Speaker
from wordhall.hub.media.voices import Voices
from wordhall.sentences import say
from wordhall.store import media
from wordhall.store.database import Transaction
from wordhall.store.media import Holder
from wordhall.words.scripts import script_for
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.errors import NotNow
from wordhall_protocol.media import MEDIA_PATH


def new_address() -> str:
    """Digits alone, so that not even by chance does one spell a word."""
    return f"{MEDIA_PATH}{secrets.randbits(128):039}"


async def loose_address(tx: Transaction, player: int, id: int, seconds: float) -> str:
    """For what nothing holds yet."""
    if not (address := await media.renew_loose(tx, player, id, tx.now + seconds)):
        await media.link(
            tx, Holder("loose_until", tx.now + seconds), player, {(address := new_address()): id}
        )
    return address


@dataclass
class Addressed:
    """A game's own copy of its words, whose addresses lead nowhere until it is held."""

    words: WordList
    _sources: dict[str, str]  # for each picture's address, the one that it came from
    _voice: str | None

    async def hold(
        self, tx: Transaction, holder: Holder, player: int, played: Iterable[Entry], needed_at: float = 0
    ) -> None:
        """It keeps every picture, and clips of the words that are `played`."""
        held = {address: await media.picture_at(tx, source) for address, source in self._sources.items()}
        for entry in played:
            if entry.audio and self._voice:
                script = script_for(entry, self.words.alphabet.language)
                held[entry.audio] = await media.ask_for_clip(
                    tx, player, self._voice, script, needed_at or tx.now
                )
        await media.keep_only(tx, holder, player, held)


@dataclass
class MediaKeeper:
    voices: Voices
    speaker: Speaker

    def has_voice(self, words: WordList) -> bool:
        return words.alphabet.language in self.voices.by_language

    def addressed(self, words: WordList, speaks: Callable[[Entry], bool]) -> Addressed:
        voice, entries, sources = self.voices.by_language.get(words.alphabet.language), [], {}
        for entry in words.entries:
            picture, audio = (
                entry.picture and new_address(),
                new_address() if voice and speaks(entry) else None,
            )
            if picture and entry.picture:
                sources[picture] = entry.picture
            is_plain = not (picture or audio or entry.audio)
            entries.append(entry if is_plain else replace(entry, picture=picture, audio=audio))
        return Addressed(words.narrowed(entries), sources, voice)

    async def loose_clip(
        self, tx: Transaction, player: int, entry: Entry, language: str, seconds: float
    ) -> str:
        if not (voice := self.voices.by_language.get(language)):
            raise NotNow(say("listError.noVoice"))
        clip = await media.ask_for_clip(tx, player, voice, script_for(entry, language), needed_at=0)
        return await loose_address(tx, player, clip, seconds)

    async def spoken_from_list(self, tx: Transaction, words: WordList, list_id: str, owner: int) -> WordList:
        """For a practice link. The list holds the clips until it is next saved."""
        language, holder, entries = words.alphabet.language, Holder("list", list_id), []
        for entry in words.entries:
            clip = await media.ask_for_clip(
                tx, owner, self.voices.by_language[language], script_for(entry, language), tx.now
            )
            if not (address := await media.address_in(tx, holder, clip)):
                await media.link(tx, holder, owner, {(address := new_address()): clip})
            entries.append(replace(entry, audio=address))
        return words.narrowed(entries)
