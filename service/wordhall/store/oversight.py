"""What the admin reads and changes."""

from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall_protocol.admin import PlayerRow, RoomRow

_PLAYERS = """SELECT id, name, EXISTS (SELECT 1 FROM accounts WHERE player = id),
                     EXISTS (SELECT 1 FROM bans WHERE player = id) FROM players"""


async def player(tx: Transaction, player_id: int) -> PlayerRow | None:
    return next(iter(await _players(tx, "WHERE id = $1", player_id)), None)


async def search_players(tx: Transaction, text: str, most: int) -> list[PlayerRow]:
    pattern = "".join(f"!{character}" if character in "!%_" else character for character in text)
    where = """WHERE CAST(id AS TEXT) = $1 OR LOWER(name) LIKE LOWER($2) ESCAPE '!'
               ORDER BY seen_at DESC LIMIT $3"""
    return await _players(tx, where, text, f"%{pattern}%", most)


async def unseat(tx: Transaction, player_id: int) -> int:
    """Raise the seat's epoch, so that no present connection can write, whether or not it hears of this."""
    rows = await tx.run("UPDATE seats SET epoch = epoch + 1 WHERE player = $1 RETURNING epoch", player_id)
    return int(rows[0][0]) if rows else 0


async def ban(tx: Transaction, player_id: int) -> None:
    await tx.run("INSERT INTO bans (player) VALUES ($1) ON CONFLICT DO NOTHING", player_id)
    await tx.run("UPDATE members SET status = 'left' WHERE player = $1 AND status = 'in'", player_id)


async def unban(tx: Transaction, player_id: int) -> None:
    await tx.run("DELETE FROM bans WHERE player = $1", player_id)


async def rooms_in_play(tx: Transaction, most: int) -> tuple[int, tuple[RoomRow, ...]]:
    """How many rooms someone is connected to, and those used last among all."""
    ((count,),) = await tx.run(
        """SELECT COUNT(DISTINCT room) FROM members JOIN nodes ON nodes.id = node
           WHERE status = 'in' AND beat > $1""",
        tx.now - 5,
    )
    rows = await tx.run(
        """SELECT rooms.id, code, race, name,
                  (SELECT COUNT(name_key) FROM members WHERE room = rooms.id AND status = 'in')
           FROM (SELECT id, code, race, host, used_at FROM rooms ORDER BY used_at DESC LIMIT $1) AS rooms
           JOIN players ON players.id = host ORDER BY used_at DESC""",
        most,
    )
    races = (snapshots.load_race(row[2]) for row in rows)
    return count, tuple(
        RoomRow(str(room), code, race.terms.title, host, race.phase, players)
        for (room, code, _, host, players), race in zip(rows, races, strict=True)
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
    rows = await tx.run("SELECT value FROM settings WHERE name = 'admin_token'")
    return rows[0][0] if rows else None
