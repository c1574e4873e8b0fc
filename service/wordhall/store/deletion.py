"""Deleting rooms, challenges and players. A mark hides each at once, and its rows then go a few at a time.

The mark is a last use at time 0, so whatever a crash leaves half done is found again as expired.
"""

from wordhall.store import members, nodes
from wordhall.store.database import Transaction

ROWS_AT_ONCE = 500
GUESTS_AT_ONCE = 100
ATTEMPTS_AT_ONCE = 5  # each with up to 100 answers

# The tables that can hold much of one room or player, each with its key and how many rows make a step.
_OF_ROOM = {"boards": ("room, round_id, player", ROWS_AT_ONCE), "members": ("room, player", ROWS_AT_ONCE)}
_OF_CHALLENGE = {"attempts": ("challenge, id", ATTEMPTS_AT_ONCE)}
_OF_PLAYER = {"results": ("player, seq", ROWS_AT_ONCE), "lists": ("owner, id", 1)}


async def mark_room(tx: Transaction, room: int) -> None:
    await tx.run("UPDATE rooms SET used_at = 0, ticking = 0, version = version + 1 WHERE id = $1", room)


async def mark_idle_room(tx: Transaction, idle_seconds: float, unplayed_seconds: float) -> int | None:
    """One in which no round was played goes sooner."""
    idle = "(used_at < $1 OR (used_at < $2 AND NOT EXISTS (SELECT 1 FROM rounds WHERE room = rooms.id)))"
    sql = f"""UPDATE rooms SET used_at = 0, ticking = 0, version = version + 1
              WHERE {idle} AND id = (SELECT MIN(id) FROM rooms WHERE {idle}) RETURNING id"""
    rows = await tx.run(sql, await _dated_before(tx, idle_seconds), await _dated_before(tx, unplayed_seconds))
    return rows[0][0] if rows else None


async def mark_challenge(tx: Transaction, challenge: int) -> None:
    await tx.run("UPDATE challenges SET used_at = 0 WHERE id = $1", challenge)


async def mark_idle_challenge(tx: Transaction, idle_seconds: float) -> int | None:
    sql = """UPDATE challenges SET used_at = 0 WHERE id = (
                 SELECT id FROM challenges c WHERE used_at < $1
                 AND (used_at = 0
                      OR NOT EXISTS (SELECT 1 FROM attempts WHERE challenge = c.id AND moved_at >= $1))
                 LIMIT 1
             ) RETURNING id"""
    rows = await tx.run(sql, await _dated_before(tx, idle_seconds))
    return rows[0][0] if rows else None


async def mark_challenges_of(tx: Transaction, owner: int) -> list[int]:
    rows = await tx.run("UPDATE challenges SET used_at = 0 WHERE owner = $1 RETURNING id", owner)
    return [challenge for (challenge,) in rows]


async def mark_player(tx: Transaction, player: int) -> None:
    """Nobody can log in as them from now on, and their name is free."""
    await tx.run("UPDATE players SET name = '', seen_at = 0 WHERE id = $1", player)
    await tx.run("DELETE FROM tokens WHERE player = $1", player)
    await tx.run("DELETE FROM accounts WHERE player = $1", player)


async def marked_players(tx: Transaction) -> list[int]:
    return [player for (player,) in await tx.run("SELECT id FROM players WHERE seen_at = 0")]


async def rooms_of(tx: Transaction, player: int) -> tuple[list[int], list[int]]:
    """Those that the player hosts, and those of others that they have been in."""
    hosted = [room for (room,) in await tx.run("SELECT id FROM rooms WHERE host = $1", player)]
    entered = await tx.run("SELECT room FROM members WHERE player = $1", player)
    return hosted, [room for (room,) in entered if room not in hosted]


async def erase_part_of_room(tx: Transaction, room: int) -> bool:
    """True while more is left."""
    await tx.lock_rooms([room], exclusive=True)
    return await _erase_part(tx, _OF_ROOM, "rooms", room)


async def erase_part_of_challenge(tx: Transaction, challenge: int) -> bool:
    """True while more is left."""
    return await _erase_part(tx, _OF_CHALLENGE, "challenges", challenge)


async def make_attempts_nameless(tx: Transaction, player: int) -> int:
    """Some of them. The figures stay, and whatever the player typed goes."""
    rows = await tx.run(
        """UPDATE attempts SET player = NULL, name = '', name_key = NULL, game = NULL, moves = moves + 1
           WHERE id IN (SELECT id FROM attempts WHERE player = $1 LIMIT $2) RETURNING id""",
        player,
        ATTEMPTS_AT_ONCE,
    )
    await tx.run_many("UPDATE answers SET wrong = '' WHERE attempt = $1", rows)
    return len(rows)


async def erase_part_of_player(tx: Transaction, player: int) -> bool:
    """True while more is left."""
    return await _erase_part(tx, _OF_PLAYER, "players", player)


async def make_nameless(tx: Transaction, room: int, player: int) -> None:
    """Hand a player's place and results in a room to a stand-in, about whom nothing else is known."""
    await tx.lock_rooms([room], exclusive=True)
    if member := await members.find(tx, room, player):
        ((stand_in,),) = await tx.run(
            "INSERT INTO players (name, seen_at) VALUES ('', $1) RETURNING id", tx.now
        )
        await tx.run("UPDATE rooms SET version = version + 1 WHERE id = $1", room)
        await members.remove(tx, room, player)
        await members.add(tx, room, member.nameless(stand_in))
        sql = "UPDATE boards SET player = $3, board = NULL, guessed = NULL WHERE player = $2 AND room = $1"
        await tx.run(sql, room, player, stand_in)


async def erase_idle_guests(tx: Transaction, idle_seconds: float, unplayed_seconds: float) -> int:
    """Some of them. Those whom a report still shows stay as long as it does."""
    removed = await tx.run(
        """DELETE FROM players WHERE id IN (
               SELECT id FROM players WHERE seen_at < $1
               AND (seen_at < $3 OR NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id AND seq > 0))
               AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
               AND NOT EXISTS (SELECT 1 FROM lists WHERE owner = players.id)
               AND NOT EXISTS (SELECT 1 FROM rooms WHERE host = players.id)
               AND NOT EXISTS (SELECT 1 FROM boards WHERE player = players.id)
               AND NOT EXISTS (SELECT 1 FROM challenges WHERE owner = players.id)
               AND NOT EXISTS (SELECT 1 FROM attempts WHERE player = players.id)
               LIMIT $2
           ) RETURNING id""",
        await _dated_before(tx, unplayed_seconds),
        GUESTS_AT_ONCE,
        await _dated_before(tx, idle_seconds),
    )
    return len(removed)


async def _dated_before(tx: Transaction, idle_seconds: float) -> float:
    """Always later than a mark."""
    return max(1.0, await nodes.running_time_ago(tx, idle_seconds))


async def _erase_part(tx: Transaction, parts: dict[str, tuple[str, int]], table: str, owner: int) -> bool:
    for part, (key, most) in parts.items():
        column = key.partition(",")[0]
        some = f"SELECT {key} FROM {part} WHERE {column} = $1 LIMIT $2"
        if await tx.run(f"DELETE FROM {part} WHERE ({key}) IN ({some}) RETURNING 1", owner, most):
            return True
    await tx.run(f"DELETE FROM {table} WHERE id = $1", owner)  # what little is left goes with it
    return False
