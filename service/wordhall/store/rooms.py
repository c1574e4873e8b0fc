"""A room's row. No node owns it: whoever changes it holds its lock for that one transaction."""

from typing import NamedTuple

from wordhall.games.race import Race
from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall.words.wordlist import WordList
from wordhall_protocol.rooms import RoomSummary

_COLUMNS = "id, code, projector, host, version, race"


class Room(NamedTuple):
    id: int
    code: str
    projector: str
    host: int
    version: int
    race: Race


async def create(
    tx: Transaction, code: str, projector: str, host: int, race: Race, pool: WordList
) -> int | None:
    """None if the code is in use."""
    rows = await tx.run(
        """INSERT INTO rooms (code, projector, host, version, used_at, race, ticking)
           VALUES ($1, $2, $3, 1, $4, $5, 0) ON CONFLICT DO NOTHING RETURNING id""",
        code,
        projector,
        host,
        tx.now,
        snapshots.dump(race),
    )
    if not rows:
        return None
    await tx.run(
        "INSERT INTO room_words (room, words) VALUES ($1, $2)", rows[0][0], snapshots.dump_words(pool)
    )
    return int(rows[0][0])


async def by_id(tx: Transaction, room: int) -> Room | None:
    return await _one(tx, f"SELECT {_COLUMNS} FROM rooms WHERE id = $1", room)


async def by_projector(tx: Transaction, key: str) -> Room | None:
    return await _one(tx, f"SELECT {_COLUMNS} FROM rooms WHERE projector = $1", key)


async def hold_by_code(tx: Transaction, code: str) -> Room | None:
    """The room can't change until this transaction ends."""
    return await _one(tx, f"SELECT {_COLUMNS} FROM rooms WHERE code = $1 FOR SHARE", code)


async def lock(tx: Transaction, room: int) -> Room | None:
    """Take the room in order to change it, and raise its version."""
    return await _one(tx, f"UPDATE rooms SET version = version + 1 WHERE id = $1 RETURNING {_COLUMNS}", room)


async def save(tx: Transaction, room: Room, race: Race, *, in_use: bool = True) -> None:
    """Replace a locked room's race."""
    ticking = race.takes_guesses or (race.deadline is not None and race.paused_at is None)
    await tx.run(
        """UPDATE rooms SET race = $2, open_turn = $3, began_at = $4, deadline = $5, ticking = $6,
           used_at = COALESCE($7, used_at) WHERE id = $1""",
        room.id,
        snapshots.dump(race),
        race.turn if race.takes_guesses else None,
        race.began_at,
        race.deadline,
        int(ticking),
        tx.now if in_use else None,
    )
    if race.entry and race.turn != room.race.turn:
        sql = "INSERT INTO rounds (room, turn, race, word) VALUES ($1, $2, $3, $4)"
        await tx.run(sql, room.id, race.turn, race.number, race.entry.word)
    if room.race.phase == "round" and race.phase != "round":
        await tx.run(
            """INSERT INTO boards (room, turn, player, status, misses, points)
               SELECT room, $2, player, 'untouched', 0, 0 FROM members
               WHERE room = $1 AND status = 'in' AND name_key IS NOT NULL ON CONFLICT DO NOTHING""",
            room.id,
            race.turn,
        )
    if race.number != room.race.number:
        await tx.run("UPDATE members SET score = 0, solved = 0 WHERE room = $1", room.id)


async def note_use(tx: Transaction, room: int) -> None:
    await tx.run("UPDATE rooms SET used_at = $2 WHERE id = $1", room, tx.now)


async def delay_all(tx: Transaction, seconds: float) -> int:
    """Returns how many rooms had a clock running."""
    ticking = await tx.run("SELECT id FROM rooms WHERE ticking = 1 ORDER BY id")
    for (room_id,) in ticking:
        if room := await lock(tx, room_id):
            await save(tx, room, room.race.delayed(seconds), in_use=False)
    return len(ticking)


async def pool(tx: Transaction, room: int) -> WordList:
    ((words,),) = await tx.run("SELECT words FROM room_words WHERE room = $1", room)
    return snapshots.load_words(words)


async def count_hosted(tx: Transaction, host: int) -> int:
    return int((await tx.run("SELECT COUNT(*) FROM rooms WHERE host = $1", host))[0][0])


async def hosted_by(tx: Transaction, host: int) -> tuple[RoomSummary, ...]:
    rows = await tx.run(
        """SELECT code, race, used_at,
                  (SELECT COUNT(name_key) FROM members WHERE room = rooms.id AND status <> 'kicked')
           FROM rooms WHERE host = $1 ORDER BY used_at DESC""",
        host,
    )
    races = (snapshots.load_race(row[1]) for row in rows)
    return tuple(
        RoomSummary(code, race.terms.title, race.phase, players, used_at)
        for (code, _, used_at, players), race in zip(rows, races, strict=True)
    )


async def delete(tx: Transaction, room: int) -> None:
    await tx.run("DELETE FROM rooms WHERE id = $1", room)


async def delete_idle(tx: Transaction, idle_seconds: float, most: int) -> int:
    sql = "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE used_at < $1 LIMIT $2) RETURNING id"
    return len(await tx.run(sql, tx.now - idle_seconds, most))


async def _one(tx: Transaction, sql: str, key: object) -> Room | None:
    for room, code, projector, host, version, race in await tx.run(sql, key):
        return Room(room, code, projector, host, version, snapshots.load_race(race))
    return None
