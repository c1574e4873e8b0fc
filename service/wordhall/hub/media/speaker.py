"""Making the clips that have been asked for. The queue is in the store, so a restart loses none."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import count

import structlog

from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.media.synthesis import as_mp3
from wordhall.hub.media.voices import Voices
from wordhall.store import media
from wordhall.store.store import Store

log = structlog.get_logger()

LOOK_SECONDS = 10  # for those of other nodes, and those to try again
IDLE_SECONDS = 60  # a voice takes seconds to load


class Speaker:
    """Teachers take turns, a clip each, so that one's whole term holds up no other's test."""

    def __init__(self, store: Store, voices: Voices) -> None:
        self._store, self._voices = store, voices
        self.worker = Worker(IDLE_SECONDS)
        self._asked = asyncio.Event()
        self._turns, self._served = count(1), dict[int, int]()

    def wake(self) -> None:
        self._asked.set()

    async def work(self) -> None:
        """Waits for a call, and then makes clips until none is left."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_SECONDS):  # wait_for can swallow the cancel that stops this task
                await self._asked.wait()
        self._asked.clear()
        while (voices := [*self._voices.by_name]) and (
            waiting := await self._store.read(partial(media.next_clips, voices=voices))
        ):
            queue = min(waiting, key=lambda each: self._served.get(each, 0))
            self._served[queue] = next(self._turns)
            await self._make(waiting[queue])
        self._served.clear()

    async def _make(self, clip: media.Clip) -> None:
        model = self._voices.by_name.get(clip.voice)
        is_ours = await self._store.write(partial(media.claim, clip=clip.id))
        if not (model and is_ours):
            return
        try:
            data = await self.worker.run(partial(as_mp3, model, clip.script))
        except JobFailed as failure:
            log.warning("clip_failed", voice=clip.voice, reason=failure.reason)
            await self._store.write(partial(media.note_failure, clip=clip.id))
        else:
            await self._store.write(partial(media.store_clip, clip=clip.id, data=data))
