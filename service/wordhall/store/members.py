"""The members of rooms. A row is written only under its room's lock."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wordhall.games.outcomes import Outcome
from wordhall.games.rooms.members import Member
from wordhall.store import sittings, snapshots
from wordhall.store.database import Row, Transaction
from wordhall.store.nodes import OUTAGE_SECONDS
from wordhall.words.names import rival_keys

_COLUMNS = """name, name_key, typed_name, plays, status, removed_from, score, solved, played, came_in,
    team, offer_word, offer_clue"""


async def all_of(tx: Transaction, room: int, sitting: int | None, round_id: int) -> list[Member]:
    """With their outcomes in that round. One whose node has stopped is away since its last heartbeat."""
    rows = await tx.run(
        f"""SELECT m.player, {_COLUMNS},
                   COALESCE(away_since, CASE WHEN beat > $4 THEN NULL ELSE COALESCE(beat, 0) END), outcome
            FROM members m LEFT JOIN seats s ON s.player = m.player LEFT JOIN nodes ON nodes.id = node
            LEFT JOIN outcomes ON sitting = $2 AND entrant = CAST(m.player AS TEXT) AND word = $3
            WHERE m.room = $1 ORDER BY m.player""",
        *(room, sitting, round_id, tx.now - OUTAGE_SECONDS),
    )
    return [_member(*row[:15], row[15] and snapshots.load(row[15], Outcome)) for row in rows]


async def find(tx: Transaction, room: int, player: int) -> Member | None:
    """Without their link or their result. A deleted room has no members."""
    sql = f"""SELECT player, {_COLUMNS} FROM members JOIN rooms ON id = room
              WHERE room = $1 AND player = $2 AND used_at > 0"""
    rows = await tx.run(sql, room, player)
    return _member(*rows[0]) if rows else None


async def add(tx: Transaction, room: int, member: Member) -> bool:
    """False if their name is taken."""
    sql = f"""INSERT INTO members (room, player, {_COLUMNS})
              VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
              ON CONFLICT DO NOTHING RETURNING player"""
    return bool(await tx.run(sql, *_row(room, member)))


async def remove(tx: Transaction, room: int, player: int) -> None:
    await tx.run("DELETE FROM members WHERE room = $1 AND player = $2", room, player)


async def save(tx: Transaction, room: int, members: Sequence[Member]) -> None:
    await tx.run_many(
        f"""UPDATE members SET ({_COLUMNS}) = ($3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
            WHERE room = $1 AND player = $2""",
        [_row(room, each) for each in members],
    )


async def save_scores(tx: Transaction, members: Sequence[tuple[int, Member]]) -> None:
    """Each comes with their room."""
    await tx.run_many(
        "UPDATE members SET score = $3, solved = $4, played = $5 WHERE room = $1 AND player = $2",
        [(room, each.id, each.score, each.solved, each.played) for room, each in members],
    )


async def leave(tx: Transaction, room: int, player: int) -> None:
    if member := await find(tx, room, player):
        has_results = member.played > 0 or await sittings.is_entrant(tx, room, player)
        await save(tx, room, [member.leaving(has_results=has_results)])


async def team_sizes(tx: Transaction, room: int) -> Counter[int | None]:
    sql = "SELECT team, COUNT(*) FROM members WHERE room = $1 AND plays = 1 AND status = 'in' GROUP BY team"
    return Counter({row[0]: row[1] for row in await tx.run(sql, room)})


async def held_names(tx: Transaction, room: int) -> list[str]:
    sql = "SELECT name FROM members WHERE room = $1 AND name_key IS NOT NULL"
    return [name for (name,) in await tx.run(sql, room)]


async def names_like(tx: Transaction, room: int, name: str) -> list[str]:
    sql = "SELECT name FROM members WHERE room = $1 AND name_key IN ($2, $3)"
    return [held for (held,) in await tx.run(sql, room, *rival_keys(name))]


def _member(player: int, name: str, key: str | None, typed: str | None, plays: int, *others: Any) -> Member:
    return Member(player, name, key, typed, bool(plays), *others)


def _row(room: int, member: Member) -> Row:
    names = member.name, member.name_key, member.typed_name
    place = int(member.plays), member.status, member.removed_from
    play = member.score, member.solved, member.played, member.came_in, member.team
    return room, member.id, *names, *place, *play, member.offer_word, member.offer_clue
