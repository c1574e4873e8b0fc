"""Deleting rooms, challenges and players. A mark hides each at once, and its rows then go a few at a time.

The mark is a last use at time 0, so whatever a crash leaves half done is found again as expired.
"""

from wordhall.store import members, nodes, sittings
from wordhall.store.database import Transaction, first
from wordhall.store.quota import OWN_ROOM

ROWS_AT_ONCE = 500
GUESTS_AT_ONCE = 100
ATTEMPTS_AT_ONCE = 5  # each with up to 100 outcomes

# The tables that can hold much of one thing: each with its key, which rows, and how many make a step.
_OF_SITTINGS = "sitting IN (SELECT id FROM sittings WHERE {} = $1)"
_OUTCOMES = "outcomes", "sitting, entrant, word", _OF_SITTINGS, ROWS_AT_ONCE
_TRIES = "tries", "player, word, seq", _OF_SITTINGS, ROWS_AT_ONCE
_PARTS = {
    "room": [
        _TRIES,
        _OUTCOMES,
        ("entrants", "sitting, id", _OF_SITTINGS, ROWS_AT_ONCE),
        ("members", "room, player", "room = $1", ROWS_AT_ONCE),
    ],
    "challenge": [_TRIES, _OUTCOMES, ("attempts", "id", "challenge = $1", ROWS_AT_ONCE)],
    "player": [
        ("tries", "player, word, seq", "player = $1", ROWS_AT_ONCE),
        ("results", "player, seq", "player = $1", ROWS_AT_ONCE),
        ("lists", "id", "owner = $1", 1),
    ],
}


async def mark_room(tx: Transaction, room: int) -> None:
    await tx.run("UPDATE rooms SET used_at = 0, ticking = 0, version = version + 1 WHERE id = $1", room)


async def mark_idle_room(tx: Transaction, idle_seconds: float, unplayed_seconds: float) -> int | None:
    """One in which no round was played goes sooner, and no other of a class's ever goes."""
    idle = """(used_at = 0 OR (used_at < $1 AND class IS NULL)
               OR (used_at < $2 AND NOT EXISTS (SELECT 1 FROM sittings WHERE room = rooms.id)))"""
    sql = f"""UPDATE rooms SET used_at = 0, ticking = 0, version = version + 1
              WHERE {idle} AND id = (SELECT MIN(id) FROM rooms WHERE {idle}) RETURNING id"""
    return first(
        await tx.run(sql, await _dated_before(tx, idle_seconds), await _dated_before(tx, unplayed_seconds))
    )


async def mark_challenge(tx: Transaction, challenge: int) -> None:
    await tx.run("UPDATE challenges SET used_at = 0, version = version + 1 WHERE id = $1", challenge)


async def mark_idle_challenge(tx: Transaction, idle_seconds: float) -> int | None:
    sql = """UPDATE challenges SET used_at = 0 WHERE id = (
                 SELECT id FROM challenges c WHERE used_at < $1
                 AND (used_at = 0
                      OR (NOT EXISTS (SELECT 1 FROM teachers WHERE class = owner)
                          AND NOT EXISTS (SELECT 1 FROM attempts WHERE challenge = c.id AND moved_at >= $1)))
                 LIMIT 1
             ) RETURNING id"""
    return first(await tx.run(sql, await _dated_before(tx, idle_seconds)))


async def mark_challenges_of(tx: Transaction, owner: int) -> list[int]:
    rows = await tx.run(
        "UPDATE challenges SET used_at = 0, version = version + 1 WHERE owner = $1 RETURNING id", owner
    )
    return [challenge for (challenge,) in rows]


async def mark_player(tx: Transaction, player: int) -> None:
    """Nobody can log in as them from now on, and their name is free."""
    await tx.run("UPDATE players SET name = '', seen_at = 0 WHERE id = $1", player)
    await tx.run("DELETE FROM tokens WHERE player = $1", player)
    await tx.run("DELETE FROM accounts WHERE player = $1", player)
    await tx.run("DELETE FROM teachers WHERE account = $1", player)
    await tx.run("UPDATE pupils SET class = NULL, card = NULL, name = '' WHERE player = $1", player)


async def mark_class(tx: Transaction, class_id: int) -> list[tuple[int, int]]:
    """With its pupils, whose seats are locked. Returns each of them with their seat's new epoch."""
    pupils = "(SELECT player FROM pupils WHERE class = $1)"
    unseated = await tx.run(
        f"UPDATE seats SET epoch = epoch + 1 WHERE player IN {pupils} RETURNING player, epoch", class_id
    )
    await tx.run(f"UPDATE players SET name = '', seen_at = 0 WHERE id = $1 OR id IN {pupils}", class_id)
    await tx.run(f"DELETE FROM tokens WHERE player IN {pupils}", class_id)
    await tx.run("UPDATE pupils SET class = NULL, card = NULL, name = '' WHERE class = $1", class_id)
    for table in ("teachers", "tablets"):
        await tx.run(f"DELETE FROM {table} WHERE class = $1", class_id)
    return [(player, epoch) for player, epoch in unseated]


async def marked_players(tx: Transaction) -> list[int]:
    return [player for (player,) in await tx.run("SELECT id FROM players WHERE seen_at = 0 ORDER BY id")]


async def rooms_of(tx: Transaction, player: int) -> tuple[list[int], list[int]]:
    """Those that the player owns, and those of others that they have been in."""
    hosted = [room for (room,) in await tx.run(f"SELECT id FROM rooms WHERE {OWN_ROOM}", player)]
    entered = await tx.run("SELECT room FROM members WHERE player = $1", player)
    return hosted, [room for (room,) in entered if room not in hosted]


async def rooms_of_former_teacher(tx: Transaction, player: int) -> list[int]:
    """Those that they host for a class that they no longer teach."""
    sql = """SELECT id FROM rooms WHERE host = $1 AND class <> $1 AND used_at > 0
             AND class NOT IN (SELECT class FROM teachers WHERE account = $1)"""
    return [room for (room,) in await tx.run(sql, player)]


async def is_pupil(tx: Transaction, player: int) -> bool:
    return bool(await tx.run("SELECT 1 FROM pupils WHERE player = $1", player))


async def erase_attempts(tx: Transaction, player: int) -> int:
    """Some of them. In a class, a row with no name would still tell whose it was."""
    sql = """SELECT a.id, s.id, a.challenge FROM attempts a JOIN sittings s ON s.challenge = a.challenge
             WHERE player = $1 LIMIT $2"""
    rows = await tx.run(sql, player, ATTEMPTS_AT_ONCE)
    for entry, sitting, challenge in rows:
        await sittings.erase_entrant(tx, sitting, str(entry))
        await tx.run("DELETE FROM attempts WHERE id = $1", entry)
        await tx.run("UPDATE challenges SET version = version + 1 WHERE id = $1", challenge)
    return len(rows)


async def erase_member(tx: Transaction, room: int, player: int) -> None:
    await tx.lock("rooms", [room], changing=[room])
    await tx.run("UPDATE rooms SET version = version + 1 WHERE id = $1", room)
    await members.remove(tx, room, player)
    for (sitting,) in await tx.run("SELECT id FROM sittings WHERE room = $1", room):
        await sittings.erase_entrant(tx, sitting, str(player))


async def erase_part(tx: Transaction, kind: str, id: int) -> bool:
    """Of a room, a challenge or a player. True while more is left."""
    if kind == "room":
        await tx.lock("rooms", [id], changing=[id])
    for table, key, where, most in _PARTS[kind]:
        if keys := await tx.run(f"SELECT {key} FROM {table} WHERE {where.format(kind)} LIMIT $2", id, most):
            # One by one, since for `(key) IN (…)` SQLite uses only the first column of the index.
            one = " AND ".join(f"{name} = ${at}" for at, name in enumerate(key.split(", "), start=1))
            await tx.run_many(f"DELETE FROM {table} WHERE {one}", [*map(tuple, keys)])
            return True
    await tx.run(f"DELETE FROM {kind}s WHERE id = $1", id)  # what little is left goes with it
    return False


async def make_attempts_nameless(tx: Transaction, player: int) -> int:
    """Some of them. The figures stay, and whatever the player typed goes."""
    rows = await tx.run(
        """UPDATE attempts SET player = NULL, name = '', name_key = NULL, game = NULL, moves = moves + 1
           WHERE id IN (SELECT id FROM attempts WHERE player = $1 LIMIT $2)
           RETURNING id, (SELECT id FROM sittings s WHERE s.challenge = attempts.challenge)""",
        player,
        ATTEMPTS_AT_ONCE,
    )
    for entry, sitting in rows:
        await sittings.make_nameless(tx, sitting, str(entry), str(entry))
    return len(rows)


async def make_nameless(tx: Transaction, room: int, player: int) -> None:
    """Hand a player's place and results in a room to a stand-in, about whom nothing else is known."""
    await tx.lock("rooms", [room], changing=[room])
    if member := await members.find(tx, room, player):
        ((stand_in,),) = await tx.run(
            "INSERT INTO players (name, seen_at) VALUES ('', $1) RETURNING id", tx.now
        )
        await tx.run("UPDATE rooms SET version = version + 1 WHERE id = $1", room)
        await members.remove(tx, room, player)
        await members.add(tx, room, member.nameless(stand_in))
        for (sitting,) in await tx.run("SELECT id FROM sittings WHERE room = $1", room):
            await sittings.make_nameless(tx, sitting, str(player), str(stand_in))


async def erase_idle_guests(tx: Transaction, idle_seconds: float, unplayed_seconds: float) -> int:
    """Some of them. Those whom a report still shows stay as long as it does."""
    removed = await tx.run(
        """DELETE FROM players WHERE id IN (
               SELECT id FROM players WHERE seen_at < $1
               AND (seen_at < $3 OR NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id AND seq > 0))
               AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
               AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = players.id)
               AND NOT EXISTS (SELECT 1 FROM teachers WHERE class = players.id)
               AND NOT EXISTS (SELECT 1 FROM lists WHERE owner = players.id)
               AND NOT EXISTS (SELECT 1 FROM rooms WHERE host = players.id)
               AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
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
