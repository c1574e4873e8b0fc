"""Rooms: loading one whole, and storing what the rules decided. Nothing here knows a game or a rule."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.state import RoomState
from wordhall.games.rooms.updates import OwnMove, Update
from wordhall.store import members, nodes, quota, rounds, snapshots
from wordhall.store.database import Transaction
from wordhall.words.wordlist import WordList
from wordhall_protocol.rooms import RoomSummary

# A deleted room has used_at = 0 until the last of its rows is gone, and nothing here finds it.


async def create(
    tx: Transaction, code: str, projector: str, host: int, state: RoomState, game: RoomGame, pool: WordList
) -> int | None:
    """None if the code is in use."""
    rows = await tx.run(
        """INSERT INTO rooms (code, projector, host, version, used_at, state, ticking)
           VALUES ($1, $2, $3, 1, $4, $5, 0) ON CONFLICT DO NOTHING RETURNING id""",
        code,
        projector,
        host,
        tx.now,
        snapshots.dump_room(state, game),
    )
    if not rows:
        return None
    await tx.run(
        "INSERT INTO room_words (room, words) VALUES ($1, $2)", rows[0][0], snapshots.dump_words(pool)
    )
    return int(rows[0][0])


async def id_by_code(tx: Transaction, code: str, host: int | None = None) -> int | None:
    rows = await tx.run("SELECT id, host FROM rooms WHERE code = $1 AND used_at > 0", code)
    return rows[0][0] if rows and host in (None, rows[0][1]) else None


async def id_by_projector(tx: Transaction, key: str) -> int | None:
    rows = await tx.run("SELECT id FROM rooms WHERE projector = $1 AND used_at > 0", key)
    return rows[0][0] if rows else None


async def load(tx: Transaction, room_id: int) -> Room | None:
    room = await load_without_members(tx, room_id)
    if room is None:
        return None
    roster = await members.all_of(tx, room_id, room.state.round_id if room.state.round else 0)
    board, outage_ended = room.state.fresh_board(room.code), await nodes.outage_ended(tx)
    words = await pool(tx, room_id) if room.game.reads_list else None
    room = replace(room, board=board, words=words.entries if words else (), outage_ended=outage_ended)
    return room.with_members(roster)


async def load_without_members(tx: Transaction, room: int) -> Room | None:
    sql = "SELECT code, projector, host, version, state FROM rooms WHERE id = $1 AND used_at > 0"
    for code, projector, host, version, snapshot in await tx.run(sql, room):
        state, game = snapshots.load_room(snapshot)
        return Room(
            id=room, code=code, projector=projector, host=host, version=version, state=state, game=game
        )
    return None


async def save(tx: Transaction, update: Update) -> Room:
    """For a room that was loaded under its lock. Returns it under its new version."""
    room, state = update.room, update.room.state
    await _save_state(tx, room, used_at=tx.now)
    changed = [each for each in room.members if each.id in update.members]
    await members.save(tx, room.id, changed)
    results = [each for each in changed if each.id in update.results]
    await rounds.save_results(
        tx, [(room.id, state.round_id, each, update.boards.get(each.id)) for each in results]
    )
    if update.round_begun and state.entry:
        await rounds.add(tx, room.id, state.round_id, state.number, state.entry.word)
    if update.sides:
        await rounds.save_sides(tx, room.id, state.round_id, update.sides)
    if update.pool:
        before = await quota.bytes_kept(tx, room.host)
        await tx.run(
            "UPDATE room_words SET words = $2 WHERE room = $1", room.id, snapshots.dump_words(update.pool)
        )
        await quota.check(tx, room.host, before)
    if update.round_dropped:
        await rounds.drop(tx, room.id, state.round_id)
    return replace(room, version=room.version + 1)


async def save_moves(tx: Transaction, moves: Sequence[OwnMove]) -> None:
    """In any number of rooms, each of which is held at the move's version."""
    await rounds.save_results(tx, [(each.room, each.round_id, each.mover, each.board) for each in moves])
    await members.save_scores(tx, [(each.room, each.mover) for each in moves if each.changes_standing])


async def note_use(tx: Transaction, room: int) -> None:
    await tx.run("UPDATE rooms SET used_at = $2 WHERE id = $1 AND used_at > 0", room, tx.now)


async def delay_all(tx: Transaction, seconds: float) -> int:
    """Returns how many rooms had a clock running."""
    ticking = [room for (room,) in await tx.run("SELECT id FROM rooms WHERE ticking = 1")]
    for room_id in await tx.lock_rooms(ticking, exclusive=True):
        room = await load_without_members(tx, room_id)
        # A phase that has begun since the clock jumped is on the new time already.
        if room and abs(room.state.began_at - tx.now) >= min(abs(seconds), nodes.OUTAGE_SECONDS) / 2:
            await _save_state(tx, replace(room, state=room.state.delayed(seconds)), used_at=None)
    return len(ticking)


async def pool(tx: Transaction, room: int) -> WordList | None:
    rows = await tx.run("SELECT words FROM room_words WHERE room = $1", room)
    return snapshots.load_words(rows[0][0]) if rows else None


async def count_hosted(tx: Transaction, host: int) -> int:
    return int((await tx.run("SELECT COUNT(*) FROM rooms WHERE host = $1 AND used_at > 0", host))[0][0])


async def hosted_by(tx: Transaction, host: int) -> tuple[RoomSummary, ...]:
    rows = await tx.run(
        """SELECT id, code, state, used_at,
                  (SELECT COUNT(*) FROM members WHERE room = rooms.id AND plays = 1 AND status <> 'kicked')
           FROM rooms WHERE host = $1 AND used_at > 0 ORDER BY used_at DESC""",
        host,
    )
    summaries = []
    for room, code, snapshot, used_at, players in rows:
        state, _ = snapshots.load_room(snapshot)
        races = await rounds.race_dates(tx, room, state.round_id)
        summaries.append(
            RoomSummary(code, state.title, state.phase, players, used_at, races, state.name, state.alone)
        )
    return tuple(summaries)


async def _save_state(tx: Transaction, room: Room, used_at: float | None) -> None:
    await tx.run(
        """UPDATE rooms SET version = $2, state = $3, ticking = $4, used_at = COALESCE($5, used_at), host = $6
           WHERE id = $1""",
        room.id,
        room.version + 1,
        snapshots.dump_room(room.state, room.game),
        int(room.state.clock_runs),
        used_at,
        room.host,
    )
