"""Pictures and clips, and the addresses under which lists and games hold them."""

from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from wordhall.sentences import say
from wordhall.store.database import Transaction, first
from wordhall.store.quota import MIB
from wordhall_protocol.errors import BadList, Code, Refusal

MOST_BYTES, GUESTS_BYTES = 100 * MIB, 10 * MIB
CLIP_BYTES = 40_000  # what one counts as until it is made
CLAIM_SECONDS = 30
GUESTS = 0  # their queue, which they share

_UNUSED = "NOT EXISTS (SELECT 1 FROM media_links WHERE media = media.id)"


class Holder(NamedTuple):
    """With `loose_until`, nothing holds it yet, and `id` is that moment."""

    kind: Literal["list", "challenge", "room", "loose_until"]
    id: str | int | float


class Clip(NamedTuple):
    id: int
    voice: str
    script: str


async def add_picture(tx: Transaction, player: int, type: str, data: bytes) -> int:
    sql = """INSERT INTO media (key, type, size, data) VALUES ($1, $2, $3, $4)
             ON CONFLICT (key) DO UPDATE SET type = $2 RETURNING id"""
    return int((await tx.run(sql, _key(player, data), type, len(data), data))[0][0])


async def ask_for_clip(tx: Transaction, player: int, voice: str, script: str, needed_at: float) -> int:
    sql = f"""INSERT INTO media (key, type, size, voice, script, needed_at, queue)
              VALUES ($1, 'audio/mpeg', {CLIP_BYTES}, $2, $3, $4,
                      $5)
              ON CONFLICT (key) DO UPDATE
              SET needed_at = CASE WHEN media.needed_at < $4 THEN media.needed_at ELSE $4 END
              RETURNING id"""
    key = _key(player, f"{voice} {script}".encode())
    queue = GUESTS if await _is_guest(tx, player) else player
    return int((await tx.run(sql, key, voice, script, needed_at, queue))[0][0])


async def picture_at(tx: Transaction, address: str, row: int | None = None) -> int:
    sql = (
        "SELECT media FROM media_links JOIN media ON id = media WHERE address = $1 AND voice IS NULL LIMIT 1"
    )
    if picture := first(await tx.run(sql, address)):
        return int(picture)
    raise BadList(say("listError.pictureGone"), row)


async def is_served(tx: Transaction, address: str) -> bool:
    return bool(await tx.run("SELECT 1 FROM media_links WHERE address = $1 LIMIT 1", address))


async def address_in(tx: Transaction, holder: Holder, media: int) -> str | None:
    sql = f"SELECT address FROM media_links WHERE media = $1 AND {holder.kind} = $2"
    return first(await tx.run(sql, media, holder.id))


async def renew_loose(tx: Transaction, player: int, media: int, until: float) -> str | None:
    sql = """UPDATE media_links SET loose_until = $3
             WHERE media = $2 AND player = $1 AND loose_until IS NOT NULL RETURNING address"""
    return first(await tx.run(sql, player, media, until))


async def link(tx: Transaction, holder: Holder, player: int, media: Mapping[str, int]) -> None:
    """By their addresses. What is over the player's quota is refused, unless they had it all before."""
    if not media:
        return
    before = await _bytes_kept(tx, player)
    sql = f"INSERT INTO media_links (address, media, player, {holder.kind}) VALUES ($1, $2, $3, $4)"
    await tx.run_many(sql, [(address, id, player, holder.id) for address, id in media.items()])
    most = GUESTS_BYTES if await _is_guest(tx, player) else MOST_BYTES
    if await _bytes_kept(tx, player) > max(most, before):
        raise Refusal(Code.TOO_MANY, say("limit.media", most=most // MIB))


async def keep_only(tx: Transaction, holder: Holder, player: int, media: Mapping[str, int]) -> None:
    """The holder has these from now on, and an upload among them is no longer loose."""
    rows = await tx.run(f"SELECT address FROM media_links WHERE {holder.kind} = $1", holder.id)
    held = {address for (address,) in rows}
    await link(tx, holder, player, {address: id for address, id in media.items() if address not in held})
    sql = f"DELETE FROM media_links WHERE address = $1 AND {holder.kind} = $2"
    await tx.run_many(sql, [(address, holder.id) for address in held - media.keys()])
    sql = "DELETE FROM media_links WHERE address = $1 AND loose_until IS NOT NULL AND player = $2"
    await tx.run_many(sql, [(address, player) for address in media.keys() - held])


async def pictures_of_list(tx: Transaction, list_id: str) -> dict[str, int]:
    sql = "SELECT address, media FROM media_links JOIN media ON id = media WHERE list = $1 AND voice IS NULL"
    return {address: media for address, media in await tx.run(sql, list_id)}  # noqa: C416 (rows, not pairs)


async def at(tx: Transaction, address: str) -> tuple[str, bytes | None] | None:
    """Its type and its data, which a clip lacks until it is made."""
    sql = "SELECT type, data FROM media WHERE id = (SELECT MIN(media) FROM media_links WHERE address = $1)"
    return next(((type, data and bytes(data)) for type, data in await tx.run(sql, address)), None)


async def progress(tx: Transaction, holder: Holder) -> tuple[int, int, int]:
    """How many of its clips are ready, waiting and failed."""
    sql = f"""SELECT script IS NULL, failures FROM media_links JOIN media ON id = media
              WHERE {holder.kind} = $1 AND voice IS NOT NULL"""
    states = [0 if ready else 2 if failures else 1 for ready, failures in await tx.run(sql, holder.id)]
    return states.count(0), states.count(1), states.count(2)


async def next_clips(tx: Transaction, voices: Collection[str]) -> dict[int, Clip]:
    """Of each queue, the one that is needed first."""
    found, among = dict[int, Clip](), ", ".join(f"${number}" for number, _ in enumerate(voices, 3))
    sql = f"""SELECT id, voice, script FROM media
              WHERE script IS NOT NULL AND queue = $1 AND retry_at <= $2 AND voice IN ({among})
              ORDER BY needed_at LIMIT 1"""
    for (queue,) in await tx.run("SELECT DISTINCT queue FROM media WHERE script IS NOT NULL"):
        for row in await tx.run(sql, queue, tx.now, *voices):
            found[queue] = Clip(*row)
    return found


async def claim(tx: Transaction, clip: int) -> bool:
    """So that no other node makes it too."""
    sql = (
        "UPDATE media SET retry_at = $3 WHERE id = $1 AND script IS NOT NULL AND retry_at <= $2 RETURNING id"
    )
    return bool(await tx.run(sql, clip, tx.now, tx.now + CLAIM_SECONDS))


async def store_clip(tx: Transaction, clip: int, data: bytes) -> None:
    sql = """UPDATE media SET data = $2, size = $3, script = NULL, queue = NULL
             WHERE id = $1 AND script IS NOT NULL"""
    await tx.run(sql, clip, data, len(data))


async def note_failure(tx: Transaction, clip: int) -> None:
    """Each failure puts the next try a minute further off."""
    sql = """UPDATE media SET failures = failures + 1,
             retry_at = CAST($2 AS DOUBLE PRECISION) + 60 * (failures + 1) WHERE id = $1"""
    await tx.run(sql, clip, tx.now)


async def drop_loose(tx: Transaction) -> None:
    """Those whose time is up, and those of players who have gone."""
    await tx.run("DELETE FROM media_links WHERE loose_until < $1", tx.now)
    await tx.run("DELETE FROM media_links WHERE loose_until IS NOT NULL AND player IS NULL")


async def unused(tx: Transaction) -> list[int]:
    return [id for (id,) in await tx.run(f"SELECT id FROM media WHERE {_UNUSED}")]


async def erase_unused(tx: Transaction, ids: Sequence[int]) -> None:
    for id in ids:
        await tx.run("SELECT 1 FROM media WHERE id = $1 FOR UPDATE", id)  # it may be getting a new link
        await tx.run(f"DELETE FROM media WHERE id = $1 AND {_UNUSED}", id)


async def _is_guest(tx: Transaction, player: int) -> bool:
    sql = "SELECT 1 FROM accounts WHERE player = $1 UNION SELECT 1 FROM teachers WHERE class = $1"
    return not await tx.run(sql, player)


async def _bytes_kept(tx: Transaction, player: int) -> int:
    sql = "SELECT SUM(size) FROM media WHERE id IN (SELECT media FROM media_links WHERE player = $1)"
    return int(first(await tx.run(sql, player)) or 0)


def _key(player: int, what: bytes) -> str:
    """Two players never share one, or a pupil could try a spelling by comparing its clip with the test's."""
    return sha256(b"%d %b" % (player, what)).hexdigest()
