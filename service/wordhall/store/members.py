"""Who is in a room, under which name, and when they were last connected."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhall.store.database import Transaction
from wordhall.store.rooms import Room


class Member(NamedTuple):
    """One who plays in a room, or did until they left."""

    player: int
    name: str
    status: str
    score: int
    solved: int
    last_seen: float  # their node's last heartbeat, or when their connection went
    linked: bool
    board_status: str | None  # in the latest round; None while untouched
    misses: int | None


async def roster(tx: Transaction, room: Room) -> list[Member]:
    """The best score comes first."""
    rows = await tx.run(
        """SELECT m.player, name, m.status, score, solved, COALESCE(beat, away_since, 0), beat IS NOT NULL,
                  b.status, misses
           FROM members m LEFT JOIN nodes ON nodes.id = node
           LEFT JOIN boards b ON b.room = m.room AND b.turn = $2 AND b.player = m.player
           WHERE m.room = $1 AND m.status <> 'kicked' AND name_key IS NOT NULL
           ORDER BY score DESC, m.player""",
        room.id,
        room.race.turn if room.race.round else 0,
    )
    return list(map(Member._make, rows))


async def status_of(tx: Transaction, room: int, player: int) -> str | None:
    rows = await tx.run("SELECT status FROM members WHERE room = $1 AND player = $2", room, player)
    return rows[0][0] if rows else None


async def add(tx: Transaction, room: int, player: int, name: str, name_key: str | None, node: str) -> bool:
    """False if the name is taken."""
    sql = """INSERT INTO members (room, player, name, name_key, node, status, score, solved)
             VALUES ($1, $2, $3, $4, $5, 'in', 0, 0) ON CONFLICT DO NOTHING RETURNING player"""
    return bool(await tx.run(sql, room, player, name, name_key, node))


async def holder_of(tx: Transaction, room: int, name_key: str) -> int | None:
    rows = await tx.run("SELECT player FROM members WHERE room = $1 AND name_key = $2", room, name_key)
    return rows[0][0] if rows else None


async def rename(tx: Transaction, room: int, player: int, name: str, name_key: str) -> None:
    sql = (
        "UPDATE members SET name = $3, name_key = $4 WHERE room = $1 AND player = $2 AND name_key IS NOT NULL"
    )
    await tx.run(sql, room, player, name, name_key)


async def set_status(tx: Transaction, room: int, player: int, status: str) -> None:
    """A kick is final."""
    sql = "UPDATE members SET status = $3 WHERE room = $1 AND player = $2 AND status <> 'kicked'"
    await tx.run(sql, room, player, status)


async def arrive(tx: Transaction, player: int, node: str) -> int | None:
    """Mark the player as connected to this node, and return the room that they are in."""
    sql = "UPDATE members SET node = $2, away_since = NULL WHERE player = $1 AND status = 'in' RETURNING room"
    rows = await tx.run(sql, player, node)
    return rows[0][0] if rows else None


async def depart(tx: Transaction, seats: Sequence[tuple[int, int]]) -> None:
    """Mark each (player, epoch) as gone, unless a newer login has come meanwhile."""
    await tx.run_many(
        """UPDATE members SET node = NULL, away_since = $3 WHERE player = $1 AND status = 'in'
           AND EXISTS (SELECT 1 FROM seats WHERE player = $1 AND epoch = $2)""",
        [(player, epoch, tx.now) for player, epoch in seats],
    )


async def give_up(tx: Transaction, room: int, player: int) -> None:
    """For one who can never come back. With no results to keep, their name is free again."""
    await set_status(tx, room, player, "left")
    await tx.run(
        """DELETE FROM members WHERE room = $1 AND player = $2 AND status = 'left'
           AND NOT EXISTS (SELECT 1 FROM boards WHERE room = $1 AND player = $2)""",
        room,
        player,
    )
