"""Classes with their teachers, pupils and tablets. A roster is written with its pupils' seats locked."""

from collections.abc import Sequence

from wordhall.games.classes.roster import Pupil, labels
from wordhall.store import snapshots
from wordhall.store.database import Row, Transaction, first
from wordhall_protocol.classes import ClassSummary, ClassView, Tablet, Teacher

# The owners for whom player $1 acts: their classes, and themselves.
OWNERS = "(SELECT class FROM teachers WHERE account = $1 UNION ALL SELECT CAST($1 AS BIGINT))"
_PUPILS = "SELECT player, class, name, emblem, card, tiles, read_aloud, comfort, joined_at FROM pupils"


async def new_players(tx: Transaction, names: Sequence[str]) -> list[int]:
    values = ", ".join(f"(${number}, $1)" for number, _ in enumerate(names, start=2))
    rows = await tx.run(f"INSERT INTO players (name, seen_at) VALUES {values} RETURNING id", tx.now, *names)
    return sorted(id for (id,) in rows)


async def name_of(tx: Transaction, class_id: int) -> str:
    return first(await tx.run("SELECT name FROM players WHERE id = $1", class_id)) or ""


async def rename(tx: Transaction, class_id: int, name: str) -> None:
    await tx.run("UPDATE players SET name = $2 WHERE id = $1", class_id, name)


async def acts_for(tx: Transaction, player: int, owner: int | None) -> bool:
    sql = "SELECT 1 FROM teachers WHERE class = $1 AND account = $2"
    return player == owner or bool(await tx.run(sql, owner, player))


async def taught_by(tx: Transaction, account: int) -> list[int]:
    sql = "SELECT class FROM teachers WHERE account = $1 ORDER BY class DESC"
    return [class_id for (class_id,) in await tx.run(sql, account)]


async def teachers(tx: Transaction, class_id: int) -> tuple[Teacher, ...]:
    sql = "SELECT id, name FROM teachers JOIN players ON id = account WHERE class = $1 ORDER BY id"
    return tuple(Teacher(str(id), name) for id, name in await tx.run(sql, class_id))


async def add_teacher(tx: Transaction, class_id: int, account: int) -> None:
    await tx.run(
        "INSERT INTO teachers (class, account) VALUES ($1, $2) ON CONFLICT DO NOTHING", class_id, account
    )


async def remove_teacher(tx: Transaction, class_id: int, account: int) -> None:
    await tx.run("DELETE FROM teachers WHERE class = $1 AND account = $2", class_id, account)


async def summary(tx: Transaction, class_id: int) -> ClassSummary:
    size = first(await tx.run("SELECT COUNT(*) FROM pupils WHERE class = $1", class_id)) or 0
    return ClassSummary(str(class_id), await name_of(tx, class_id), size, await teachers(tx, class_id))


async def view(tx: Transaction, class_id: int) -> ClassView:
    rows = await tx.run("SELECT id, made_at, used_at FROM tablets WHERE class = $1 ORDER BY id", class_id)
    return ClassView(
        str(class_id),
        await name_of(tx, class_id),
        tuple(each.view() for each in await roster(tx, class_id)),
        await teachers(tx, class_id),
        tuple(Tablet(str(id), made_at, used_at) for id, made_at, used_at in rows),
    )


async def roster(tx: Transaction, class_id: int) -> list[Pupil]:
    return [*map(_pupil, await tx.run(f"{_PUPILS} WHERE class = $1 ORDER BY place", class_id))]


async def pupil(tx: Transaction, player: int) -> Pupil | None:
    return next(map(_pupil, await tx.run(f"{_PUPILS} WHERE player = $1 AND class IS NOT NULL", player)), None)


async def class_of(tx: Transaction, player: int) -> int | None:
    return first(await tx.run("SELECT class FROM pupils WHERE player = $1", player))


async def holder_of(tx: Transaction, card: str) -> int | None:
    return first(await tx.run("SELECT player FROM pupils WHERE card = $1", card))


async def save_roster(
    tx: Transaction, class_id: int, before: Sequence[Pupil], after: Sequence[Pupil]
) -> None:
    """The class's reports call its pupils by their names of today."""
    same = {each.id for each, now in zip(before, after, strict=False) if each == now}
    await tx.run_many(
        """INSERT INTO pupils (player, class, place, name, emblem, card, tiles, read_aloud, joined_at)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (player) DO UPDATE
           SET class = $2, place = $3, name = $4, emblem = $5, card = $6, tiles = $7, read_aloud = $8,
               joined_at = CASE WHEN pupils.class = $2 THEN pupils.joined_at ELSE $9 END""",
        [
            (
                each.id,
                class_id,
                place,
                each.name,
                each.emblem,
                each.card,
                int(each.tiles),
                int(each.read_aloud),
                tx.now,
            )
            for place, each in enumerate(after)
            if each.id not in same
        ],
    )
    old = labels(before)
    renamed = [(class_id, id, label) for id, label in labels(after).items() if old.get(id, label) != label]
    sql = """UPDATE attempts SET name = $3, moves = moves + 1
             WHERE player = $2 AND challenge IN (SELECT id FROM challenges WHERE owner = $1)"""
    await tx.run_many(sql, renamed)
    sql = """UPDATE entrants SET name = $3 WHERE player = $2
             AND sitting IN (SELECT s.id FROM sittings s JOIN rooms ON rooms.id = room WHERE class = $1)"""
    await tx.run_many(sql, renamed)


async def save_comfort(tx: Transaction, player: int, comfort: dict[str, str | bool]) -> None:
    await tx.run("UPDATE pupils SET comfort = $2 WHERE player = $1", player, snapshots.dump(comfort))


async def add_tablet(tx: Transaction, class_id: int, key_hash: bytes) -> None:
    await tx.run("INSERT INTO tablets (class, hash, made_at) VALUES ($1, $2, $3)", class_id, key_hash, tx.now)


async def tablet(tx: Transaction, key_hash: bytes) -> tuple[int, bytes | None] | None:
    """Its class, and the hash of its latest login."""
    rows = await tx.run("SELECT class, token FROM tablets WHERE hash = $1", key_hash)
    return (rows[0][0], rows[0][1]) if rows else None


async def note_tablet_login(tx: Transaction, key_hash: bytes, token_hash: bytes) -> None:
    await tx.run("UPDATE tablets SET token = $2, used_at = $3 WHERE hash = $1", key_hash, token_hash, tx.now)


async def on_tablet_since(tx: Transaction, token_hash: bytes) -> float | None:
    return first(await tx.run("SELECT used_at FROM tablets WHERE token = $1", token_hash))


async def remove_tablet(tx: Transaction, class_id: int, id: int) -> bytes | None:
    """Returns the hash of its latest login."""
    return first(
        await tx.run("DELETE FROM tablets WHERE class = $1 AND id = $2 RETURNING token", class_id, id)
    )


def _pupil(row: Row) -> Pupil:
    player, class_id, name, emblem, card, tiles, read_aloud, stored, joined_at = row
    comfort = snapshots.load(stored, dict[str, str | bool]) if stored else {}
    return Pupil(player, class_id, name, emblem, card, bool(tiles), bool(read_aloud), comfort, joined_at)
