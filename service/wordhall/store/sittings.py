"""The record of what was played: sittings, a room's entrants, and everyone's outcomes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wordhall.games.outcomes import Entrant, Outcome, Sitting
from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall_protocol.boards import Style

_OF_ROOM = "sitting IN (SELECT id FROM sittings WHERE room = $1)"


class Stored(NamedTuple):
    id: int
    number: int  # among its room's games
    began_at: float
    sitting: Sitting


async def create(
    tx: Transaction, sitting: Sitting, room: int | None = None, number: int = 1, challenge: int | None = None
) -> int:
    sql = """INSERT INTO sittings (room, number, challenge, began_at, about) VALUES ($1, $2, $3, $4, $5)
             RETURNING id"""
    return int((await tx.run(sql, room, number, challenge, tx.now, snapshots.dump(sitting)))[0][0])


async def of_room(tx: Transaction, room: int) -> list[Stored]:
    """Those in which a round has counted."""
    rows = await tx.run("SELECT id, number, began_at, about FROM sittings WHERE room = $1 ORDER BY 2", room)
    stored = (Stored(id, number, at, snapshots.load(about, Sitting)) for id, number, at, about in rows)
    return [each for each in stored if each.sitting.words]


async def save(tx: Transaction, id: int, sitting: Sitting) -> None:
    await tx.run("UPDATE sittings SET about = $2 WHERE id = $1", id, snapshots.dump(sitting))


async def add_round(tx: Transaction, id: int, number: int, word: str, entrants: Iterable[Entrant]) -> None:
    """Under the room's lock."""
    sitting = snapshots.load((await tx.run("SELECT about FROM sittings WHERE id = $1", id))[0][0], Sitting)
    await save(tx, id, replace(sitting, words={**sitting.words, number: word}))
    await tx.run_many(
        """INSERT INTO entrants (sitting, id, player, name, typed_name, team) VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (sitting, id) DO UPDATE SET name = $4, typed_name = $5, team = $6""",
        [(id, e.id, int(e.id) if e.id.isdecimal() else None, e.name, e.typed_name, e.team) for e in entrants],
    )


async def close_test(tx: Transaction, id: int) -> None:
    sitting = snapshots.load((await tx.run("SELECT about FROM sittings WHERE id = $1", id))[0][0], Sitting)
    if sitting.answers_shown_at is None:
        await save(tx, id, replace(sitting, answers_shown_at=tx.now))


async def entrants(tx: Transaction, stored: Stored, only: str | None = None) -> list[Entrant]:
    sql = "SELECT id, name, typed_name, team FROM entrants WHERE sitting = $1"
    rows = await (
        tx.run(f"{sql} AND id = $2", stored.id, only) if only else tx.run(f"{sql} ORDER BY id", stored.id)
    )
    return [Entrant(id, name, typed, team, stored.began_at) for id, name, typed, team in rows]


async def rename(tx: Transaction, room: int, player: int, name: str) -> None:
    await tx.run(f"UPDATE entrants SET name = $3 WHERE {_OF_ROOM} AND player = $2", room, player, name)


async def is_entrant(tx: Transaction, room: int, player: int) -> bool:
    return bool(await tx.run(f"SELECT 1 FROM entrants WHERE {_OF_ROOM} AND player = $2", room, player))


async def save_outcomes(
    tx: Transaction, rows: Sequence[tuple[int | None, str, int, Outcome, Style, object]]
) -> None:
    """Each is a sitting, an entrant, a word, the outcome, its style, and the player's own state if new."""
    await tx.run_many(
        """INSERT INTO outcomes (sitting, entrant, word, moved_at, outcome, own, mark)
           VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (sitting, entrant, word) DO UPDATE
           SET moved_at = $4, outcome = $5, own = COALESCE($6, outcomes.own), mark = $7""",
        [
            (*key, tx.now, snapshots.dump(outcome), snapshots.dump(own), outcome.mark(style))
            for *key, outcome, style, own in rows
        ],
    )


async def outcomes_of(tx: Transaction, sitting: int, entrant: str) -> dict[int, Outcome]:
    rows = await tx.run(
        "SELECT word, outcome FROM outcomes WHERE sitting = $1 AND entrant = $2", sitting, entrant
    )
    return {word: snapshots.load(outcome, Outcome) for word, outcome in rows}


async def own_state(tx: Transaction, sitting: int | None, player: int, word: int) -> bytes | None:
    sql = "SELECT own FROM outcomes WHERE sitting = $1 AND entrant = $2 AND word = $3"
    return next((own for (own,) in await tx.run(sql, sitting, str(player), word)), None)


async def drop_own_states(tx: Transaction, sitting: int, room: int, word: int) -> None:
    sql = """UPDATE outcomes SET own = NULL WHERE sitting = $1 AND word = $3 AND own IS NOT NULL
             AND entrant IN (SELECT CAST(player AS TEXT) FROM members WHERE room = $2)"""
    await tx.run(sql, sitting, room, word)


async def erase_entrant(tx: Transaction, sitting: int, entrant: str) -> None:
    await tx.run("DELETE FROM outcomes WHERE sitting = $1 AND entrant = $2", sitting, entrant)
    await tx.run("DELETE FROM entrants WHERE sitting = $1 AND id = $2", sitting, entrant)


async def make_nameless(tx: Transaction, sitting: int, entrant: str, stand_in: str) -> None:
    """The figures stay under another id, and whatever the player typed goes."""
    outcomes = await outcomes_of(tx, sitting, entrant)
    await tx.run_many(
        """UPDATE outcomes SET entrant = $4, outcome = $5, own = NULL
           WHERE sitting = $1 AND entrant = $2 AND word = $3""",
        [
            (sitting, entrant, word, stand_in, snapshots.dump(replace(each, trail=())))
            for word, each in outcomes.items()
        ],
    )
    sql = """UPDATE entrants SET id = $3, player = $4, name = '', typed_name = NULL
             WHERE sitting = $1 AND id = $2"""
    await tx.run(sql, sitting, entrant, stand_in, int(stand_in))
