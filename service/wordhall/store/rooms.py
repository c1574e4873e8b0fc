"""Rooms: loading one whole, and storing what the rules decided. Nothing here knows a game or a rule."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.room import Room, RoomMove
from wordhall.games.rooms.roster import taken_over
from wordhall.games.rooms.state import RoomState
from wordhall.games.rooms.updates import Update
from wordhall.store import classes, members, nodes, quota, sittings, snapshots, tries
from wordhall.store.database import Transaction, first
from wordhall.words.wordlist import WordList
from wordhall_protocol.reports import RaceDate
from wordhall_protocol.rooms import RoomSummary

# A deleted room has used_at = 0 until the last of its rows is gone, and nothing here finds it.


async def create(
    tx: Transaction, code: str, projector: str, host: int, state: RoomState, game: RoomGame, pool: WordList
) -> int | None:
    """None if the code is in use."""
    sql = """INSERT INTO rooms (code, projector, host, version, used_at, state, ticking, class)
             VALUES ($1, $2, $3, 1, $4, $5, 0, $6) ON CONFLICT DO NOTHING RETURNING id"""
    snapshot = snapshots.dump_room(state, game)
    if room := first(await tx.run(sql, code, projector, host, tx.now, snapshot, state.class_id)):
        await tx.run("INSERT INTO room_words (room, words) VALUES ($1, $2)", room, snapshots.dump_words(pool))
    return room


async def id_by_code(tx: Transaction, code: str, host: int | None = None) -> int | None:
    """With `host`, only if it is theirs or their class's."""
    rows = await tx.run("SELECT id, COALESCE(class, host) FROM rooms WHERE code = $1 AND used_at > 0", code)
    return rows[0][0] if rows and (host is None or await classes.acts_for(tx, host, rows[0][1])) else None


async def id_by_projector(tx: Transaction, key: str) -> int | None:
    return first(await tx.run("SELECT id FROM rooms WHERE projector = $1 AND used_at > 0", key))


async def load(tx: Transaction, room_id: int) -> Room | None:
    room = await load_without_members(tx, room_id)
    if room is None:
        return None
    roster = await members.all_of(tx, room_id, room.sitting, room.state.round_id)
    words = await pool(tx, room_id) if room.game.reads_list else None
    room = replace(room, words=words.entries if words else (), outage_ended=await nodes.outage_ended(tx))
    return room.with_members(roster)


async def load_without_members(tx: Transaction, id: int) -> Room | None:
    sql = """SELECT code, projector, host, version, state, (SELECT MAX(id) FROM sittings WHERE room = $1)
             FROM rooms WHERE id = $1 AND used_at > 0"""
    for code, projector, host, version, snapshot, latest in await tx.run(sql, id):
        state, game = snapshots.load_room(snapshot)
        room = Room(id=id, code=code, projector=projector, host=host, version=version, state=state, game=game)
        return replace(room, sitting=latest) if state.round else room
    return None


async def save(tx: Transaction, update: Update) -> Room:
    """For a room that was loaded under its lock. Returns it under its new version."""
    room, state = update.room, update.room.state
    await _save_states(tx, [room], used_at=tx.now)
    await members.save(tx, room.id, [each for each in room.members if each.id in update.members])
    round_id = update.ended[0] if update.ended else state.round_id
    await sittings.save_outcomes(
        tx,
        [(room.sitting, id, round_id, each, room.game.style, None) for id, each in update.outcomes.items()],
    )
    if update.round_begun and room.sitting:
        await sittings.drop_own_states(tx, room.sitting, room.id, state.round_id - 1)
    elif update.round_begun:
        room = replace(room, sitting=await sittings.create(tx, room.new_sitting(), room.id, state.number))
    if update.entrants and update.ended and room.sitting:
        await sittings.add_round(tx, room.sitting, *update.ended, update.entrants)
    if update.round_begun and state.settings.is_test:  # she may have been at this word before
        room = room.with_members(await members.all_of(tx, room.id, room.sitting, state.round_id))
    if state.settings.is_test and state.phase == "over" and room.sitting:
        await sittings.close_test(tx, room.sitting)
    await tries.save_blanks(tx, update.blanks)
    if update.renamed:
        await sittings.rename(tx, room.id, update.renamed.id, update.renamed.name)
    if update.pool:
        before = await quota.bytes_kept(tx, room.owner)
        await tx.run(
            "UPDATE room_words SET words = $2 WHERE room = $1", room.id, snapshots.dump_words(update.pool)
        )
        await quota.check(tx, room.owner, before)
    return replace(room, version=room.version + 1)


async def save_moves(tx: Transaction, moves: Sequence[RoomMove]) -> None:
    """In any number of rooms, each of which is held at the move's version."""
    outcomes = [
        (
            m.room.sitting,
            str(m.mover.id),
            m.room.state.round_id,
            m.mover.result,
            m.room.game.style,
            m.step.own,
        )
        for m in moves
        if m.mover.result
    ]
    await sittings.save_outcomes(tx, outcomes)
    await members.save_scores(tx, [(each.room.id, each.mover) for each in moves if each.changes_standing])
    await _save_states(tx, [replace(m.room, game=m.step.game) for m in moves if m.step.game], used_at=tx.now)


async def change_host(tx: Transaction, room_id: int, heir: Callable[[Room], int]) -> None:
    """Of a class's room. It takes the room's lock."""
    await tx.lock("rooms", [room_id], changing=[room_id])
    if room := await load(tx, room_id):
        await save(tx, taken_over(room, heir(room)))


async def note_use(tx: Transaction, room: int) -> None:
    await tx.run("UPDATE rooms SET used_at = $2 WHERE id = $1 AND used_at > 0", room, tx.now)


async def delay_all(tx: Transaction, seconds: float) -> int:
    """Returns how many rooms had a clock running."""
    ticking = [room for (room,) in await tx.run("SELECT id FROM rooms WHERE ticking = 1")]
    for room_id in await tx.lock("rooms", ticking, changing=ticking):
        room = await load_without_members(tx, room_id)
        # A phase that has begun since the clock jumped is on the new time already.
        if room and abs(room.state.began_at - tx.now) >= min(abs(seconds), nodes.OUTAGE_SECONDS) / 2:
            await _save_states(tx, [replace(room, state=room.state.delayed(seconds))], used_at=None)
    return len(ticking)


async def pool(tx: Transaction, room: int) -> WordList | None:
    rows = await tx.run("SELECT words FROM room_words WHERE room = $1", room)
    return snapshots.load_words(rows[0][0]) if rows else None


async def count_owned(tx: Transaction, owner: int) -> int:
    return int(
        (await tx.run(f"SELECT COUNT(*) FROM rooms WHERE {quota.OWN_ROOM} AND used_at > 0", owner))[0][0]
    )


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
        races, name = race_dates(await sittings.of_room(tx, room)), state.settings.name
        alone = state.settings.alone
        summaries.append(RoomSummary(code, state.title, state.phase, players, used_at, races, name, alone))
    return tuple(summaries)


def race_dates(games: Sequence[sittings.Stored]) -> tuple[RaceDate, ...]:
    return tuple(
        RaceDate(each.number, each.began_at, each.sitting.purpose or each.sitting.mode) for each in games
    )


async def _save_states(tx: Transaction, rooms: Sequence[Room], used_at: float | None) -> None:
    sql = """UPDATE rooms SET version = $2 + 1, state = $3, ticking = $4, used_at = COALESCE($5, used_at),
             host = $6 WHERE id = $1"""
    dump = snapshots.dump_room
    rows = [(r.id, r.version, dump(r.state, r.game), int(r.state.clock_runs), used_at, r.host) for r in rooms]
    await tx.run_many(sql, rows)
