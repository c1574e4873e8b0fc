"""What the admin reads and changes."""

from wordhall.store import classes, seats, snapshots
from wordhall.store.database import Transaction, first
from wordhall.store.nodes import OUTAGE_SECONDS
from wordhall.words.name_search import search_pattern
from wordhall_protocol.admin import PlayerRow, RoomRow
from wordhall_protocol.classes import ClassSummary

_PLAYERS = """SELECT id, name, EXISTS (SELECT 1 FROM accounts WHERE player = id),
                     EXISTS (SELECT 1 FROM bans WHERE player = id) FROM players"""


async def player(tx: Transaction, player_id: int) -> PlayerRow | None:
    return next(iter(await _players(tx, "WHERE id = $1", player_id)), None)


async def search_players(tx: Transaction, text: str, most: int) -> list[PlayerRow]:
    """By id, with or without #, or by a part of the name in any case and with any accents."""
    where = """WHERE (CAST(id AS TEXT) = $1 OR name ~ $2) AND id NOT IN (SELECT class FROM teachers)
               ORDER BY seen_at DESC LIMIT $3"""
    return await _players(tx, where, text.strip().removeprefix("#"), search_pattern(text.strip()), most)


async def banned_players(tx: Transaction, most: int) -> list[PlayerRow]:
    return await _players(tx, "WHERE id IN (SELECT player FROM bans) ORDER BY id DESC LIMIT $1", most)


async def unseat(tx: Transaction, player_id: int) -> tuple[int, int | None]:
    """Returns the seat's new epoch, and the player's room, which is held until the commit."""
    in_room = await tx.run("SELECT room FROM seats WHERE player = $1 AND room IS NOT NULL", player_id)
    await tx.lock("rooms", [room for (room,) in in_room])
    return await seats.raise_epoch(tx, player_id)


async def find_classes(tx: Transaction, text: str, most: int) -> tuple[ClassSummary, ...]:
    """The latest, or those whose own name or a teacher's has the text in it."""
    named = "SELECT id FROM players WHERE id IN (class, account) AND name ~ $2"
    sql = (
        f"SELECT DISTINCT class FROM teachers WHERE $3 = '' OR EXISTS ({named}) ORDER BY class DESC LIMIT $1"
    )
    rows = await tx.run(sql, most, search_pattern(text.strip()), text.strip())
    return tuple([await classes.summary(tx, class_id) for (class_id,) in rows])


async def ban(tx: Transaction, player_id: int) -> None:
    await tx.run("INSERT INTO bans (player) VALUES ($1) ON CONFLICT DO NOTHING", player_id)


async def unban(tx: Transaction, player_id: int) -> None:
    await tx.run("DELETE FROM bans WHERE player = $1", player_id)


async def rooms_in_play(tx: Transaction, most: int) -> tuple[int, tuple[RoomRow, ...]]:
    """How many rooms someone is connected to, and those used last among all."""
    ((count,),) = await tx.run(
        """SELECT COUNT(DISTINCT m.room) FROM members m JOIN seats s ON s.player = m.player
           JOIN nodes ON nodes.id = node WHERE status = 'in' AND away_since IS NULL AND beat > $1""",
        tx.now - OUTAGE_SECONDS,
    )
    rows = await tx.run(
        """SELECT rooms.id, code, state, name,
                  (SELECT COUNT(*) FROM members WHERE room = rooms.id AND plays = 1 AND status = 'in')
           FROM (SELECT * FROM rooms WHERE used_at > 0 ORDER BY used_at DESC LIMIT $1) AS rooms
           JOIN players ON players.id = host ORDER BY used_at DESC""",
        most,
    )
    states = (snapshots.load_room(row[2]) for row in rows)
    return count, tuple(
        RoomRow(str(room), code, state.settings.name or state.title, host, state.phase, players, game.MODE)
        for (room, code, _, host, players), (state, game) in zip(rows, states, strict=True)
    )


async def _players(tx: Transaction, where: str, *parameters: object) -> list[PlayerRow]:
    rows = await tx.run(f"{_PLAYERS} {where}", *parameters)
    return [
        PlayerRow(str(player), name, bool(account), bool(banned)) for player, name, account, banned in rows
    ]


async def share_admin_token(tx: Transaction, token: str, *, replace: bool) -> str:
    """The cluster's token: this one if it is the first or is to replace the other."""
    sql = f"""INSERT INTO settings (name, value) VALUES ('admin_token', $1) ON CONFLICT (name)
              DO UPDATE SET value = {"excluded" if replace else "settings"}.value RETURNING value"""
    return str((await tx.run(sql, token))[0][0])


async def admin_token(tx: Transaction) -> str | None:
    return first(await tx.run("SELECT value FROM settings WHERE name = 'admin_token'"))
