"""The members of rooms. A row is written only under its room's lock."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wordhall.games.records import RoundResult
from wordhall.games.rooms.members import Member
from wordhall.store.database import Row, Transaction
from wordhall.store.nodes import OUTAGE_SECONDS

_COLUMNS = """name, name_key, typed_name, plays, status, removed_from, score, solved, played, came_in,
    team, offer_word, offer_clue"""


async def all_of(tx: Transaction, room: int, round_id: int) -> list[Member]:
    """With their results in that round. One whose node has stopped is away since its last heartbeat."""
    rows = await tx.run(
        """SELECT m.player, name, name_key, typed_name, plays, m.status, removed_from, score, solved, played,
                  came_in, team, offer_word, offer_clue,
                  COALESCE(away_since, CASE WHEN beat > $3 THEN NULL ELSE COALESCE(beat, 0) END),
                  b.status, misses, seconds, points, guessed
           FROM members m LEFT JOIN seats s ON s.player = m.player LEFT JOIN nodes ON nodes.id = node
           LEFT JOIN boards b ON b.room = m.room AND b.round_id = $2 AND b.player = m.player
           WHERE m.room = $1 ORDER BY m.player""",
        room,
        round_id,
        tx.now - OUTAGE_SECONDS,
    )
    return [_member(*row[:15], row[15] and RoundResult(*row[15:])) for row in rows]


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
        sql = (
            "SELECT 1 FROM boards JOIN rounds USING (room, round_id) WHERE player = $2 AND room = $1 LIMIT 1"
        )
        results = await tx.run(sql, room, player)
        await save(tx, room, [member.leaving(has_results=bool(results))])


async def team_sizes(tx: Transaction, room: int) -> Counter[int | None]:
    sql = "SELECT team, COUNT(*) FROM members WHERE room = $1 AND plays = 1 AND status = 'in' GROUP BY team"
    return Counter({row[0]: row[1] for row in await tx.run(sql, room)})


async def held_names(tx: Transaction, room: int) -> list[str]:
    sql = "SELECT name FROM members WHERE room = $1 AND name_key IS NOT NULL"
    return [name for (name,) in await tx.run(sql, room)]


async def names_under(tx: Transaction, room: int, key: str | None) -> list[str]:
    sql = "SELECT name FROM members WHERE room = $1 AND name_key = $2"
    return [name for (name,) in await tx.run(sql, room, key)] if key else []


def _member(player: int, name: str, key: str | None, typed: str | None, plays: int, *others: Any) -> Member:
    return Member(player, name, key, typed, bool(plays), *others)


def _row(room: int, member: Member) -> Row:
    names = member.name, member.name_key, member.typed_name
    place = int(member.plays), member.status, member.removed_from
    play = member.score, member.solved, member.played, member.came_in, member.team
    return room, member.id, *names, *place, *play, member.offer_word, member.offer_clue
