"""Attempts at challenges. Its player's seat is locked while one is written."""

from collections.abc import Sequence
from typing import Any

from wordhall.games.challenges.access import AttemptRow
from wordhall.games.challenges.attempt import Attempt, AttemptMove, Daily, run_of
from wordhall.games.outcomes import Entrant
from wordhall.store import sittings, snapshots, tries
from wordhall.store.database import Transaction, first
from wordhall.words.names import is_taken, rival_keys, room_key
from wordhall_protocol.challenges import DailyPlayed


async def of_player(tx: Transaction, challenge: int, player: int) -> AttemptRow | None:
    return await _row(tx, "player = $2 AND challenge = $1 ORDER BY id DESC LIMIT 1", challenge, player)


async def by_id(tx: Transaction, challenge: int, entry: int) -> AttemptRow | None:
    return await _row(tx, "id = $2 AND challenge = $1 AND status <> 'removed'", challenge, entry)


async def count(tx: Transaction, challenge: int) -> int:
    sql = "SELECT COUNT(*) FROM attempts WHERE challenge = $1 AND status <> 'removed'"
    return int((await tx.run(sql, challenge))[0][0])


async def unplayed(tx: Transaction, challenge: int) -> dict[int, int]:
    """The oldest few first attempts that have had no move since their deal, each with its player."""
    sql = """SELECT id, player FROM attempts a WHERE challenge = $1 AND status = 'current' AND moves = 1
             AND NOT EXISTS (SELECT 1 FROM attempts WHERE player = a.player AND challenge = $1 AND id <> a.id)
             ORDER BY id LIMIT 100"""
    return {row[0]: row[1] for row in await tx.run(sql, challenge)}


async def drop_unplayed(tx: Transaction, challenge: int, entry: int) -> bool:
    """False if it has had a move meanwhile."""
    await tx.run("UPDATE challenges SET version = version + 1 WHERE id = $1", challenge)
    return bool(await tx.run("DELETE FROM attempts WHERE id = $1 AND moves = 1 RETURNING id", entry))


async def add(
    tx: Transaction, challenge: int, player: int, name: str, *, may_share: bool = False
) -> int | None:
    """None if the name is taken. A daily's attempts have an empty one, and a class's need not differ."""
    sql = """INSERT INTO attempts (challenge, player, name, name_key, status, moved_at)
             VALUES ($1, $2, $3, $4, 'current', $5) ON CONFLICT DO NOTHING RETURNING id"""
    key = None if may_share else room_key(name) or None
    if key and await _is_taken(tx, challenge, name):
        return None
    return first(await tx.run(sql, challenge, player, name, key, tx.now))


async def save_deal(tx: Transaction, game: Attempt) -> None:
    sql = """UPDATE attempts SET game = $2, done = 0, finished = 0, moves = moves + 1, moved_at = $3
             WHERE id = $1"""
    await tx.run(sql, game.entry, snapshots.dump(game), tx.now)


async def put_away(tx: Transaction, games: Sequence[Attempt]) -> None:
    """As each leaves its player's seat, which alone has it during play."""
    sql = "UPDATE attempts SET game = $2 WHERE id = $1 AND player IS NOT NULL"
    await tx.run_many(sql, [(each.entry, snapshots.dump(each)) for each in games])


async def save_moves(tx: Transaction, moves: Sequence[AttemptMove]) -> None:
    outcomes, figures, tallies, now = [], [], [], tx.now
    for move in moves:
        if not (game := move.game).changes_report:
            continue
        if outcome := game.outcome:
            outcomes.append(
                (
                    move.challenge.sitting_id,
                    str(game.entry),
                    game.word,
                    outcome,
                    move.challenge.terms.style,
                    None,
                )
            )
        over, days = game.status == "over", " ".join(getattr(game, "days", ()))
        figures.append((game.entry, game.done, int(over), game.score, getattr(game, "streak", 0), now, days))
        if over and isinstance(game, Daily):
            tallies.append((move.challenge.id, game.score, move.node))
    await sittings.save_outcomes(tx, outcomes)
    sql = """UPDATE attempts SET done = $2, finished = $3, score = $4, streak = $5, moved_at = $6,
                                 days = $7, moves = moves + 1 WHERE id = $1"""
    await tx.run_many(sql, figures)
    sql = """INSERT INTO tallies (challenge, score, node, players) VALUES ($1, $2, $3, 1)
             ON CONFLICT (challenge, score, node) DO UPDATE SET players = tallies.players + 1"""
    await tx.run_many(sql, tallies)


async def rename(tx: Transaction, challenge: int, entry: int, name: str) -> bool:
    """False if another has the name."""
    if await _is_taken(tx, challenge, name, besides=entry):
        return False
    sql = "UPDATE attempts SET name = $2, name_key = CASE WHEN status = 'current' THEN $3 END WHERE id = $1"
    await tx.run(sql, entry, name, room_key(name))
    return True


async def set_aside(tx: Transaction, entry: int, status: str) -> None:
    await tx.run("UPDATE attempts SET status = $2, name_key = NULL WHERE id = $1", entry, status)


async def erase(tx: Transaction, sitting: int, entry: AttemptRow) -> None:
    """As if it had never been begun, so the attempt before it stands again."""
    await sittings.erase_entrant(tx, sitting, str(entry.id))
    await tries.erase_attempt(tx, entry.player, sitting, run_of(entry.id))
    for (challenge,) in await tx.run("DELETE FROM attempts WHERE id = $1 RETURNING challenge", entry.id):
        sql = """UPDATE attempts SET status = 'current', moves = moves + 1 WHERE status = 'earlier'
                 AND id = (SELECT MAX(id) FROM attempts WHERE challenge = $1 AND player = $2)"""
        await tx.run(sql, challenge, entry.player)


async def entrants(tx: Transaction, challenge: int) -> list[Entrant]:
    sql = """SELECT id, name, moved_at, moves, status, days FROM attempts
             WHERE challenge = $1 AND status <> 'removed' ORDER BY id"""
    return [
        Entrant(str(entry), name, None, None, moved_at, moves, status == "earlier", tuple(days.split()))
        for entry, name, moved_at, moves, status, days in await tx.run(sql, challenge)
    ]


async def counted_days(tx: Transaction, player: int, since: str) -> dict[str, int]:
    """The streak stored with each daily of which the player has solved a word, unless it was begun late."""
    sql = """SELECT day,
                    (SELECT MAX(streak) FROM attempts WHERE player = $1 AND challenge = c.id AND score > 0)
             FROM challenges c WHERE day >= $2"""
    rows = [(streak, day) for day, streak in await tx.run(sql, player, since) if streak]
    return {day: streak for streak, day in sorted(rows)}


async def dailies_of(tx: Transaction, player: int) -> tuple[DailyPlayed, ...]:
    sql = """SELECT day, code, score, finished, streak FROM attempts JOIN challenges c ON c.id = challenge
             WHERE player = $1 AND day IS NOT NULL ORDER BY day, code"""
    return tuple(
        DailyPlayed(day, code.rpartition("-")[2], score, bool(finished), streak if score else 0)
        for day, code, score, finished, streak in await tx.run(sql, player)
    )


async def tally(tx: Transaction, challenge: int) -> dict[int, int]:
    sql = "SELECT score, SUM(players) FROM tallies WHERE challenge = $1 GROUP BY score"
    return {score: int(players) for score, players in await tx.run(sql, challenge)}


async def _row(tx: Transaction, where: str, *parameters: object) -> AttemptRow | None:
    sql = f"SELECT id, player, name, status, finished, game, moved_at FROM attempts WHERE {where}"
    for entry, player, name, status, finished, game, moved_at in await tx.run(sql, *parameters):
        stored: Any = snapshots.load_game(game)
        return AttemptRow(entry, player, name, status, finished, stored, moved_at)
    return None


async def _is_taken(tx: Transaction, challenge: int, name: str, besides: int = 0) -> bool:
    sql = "SELECT name FROM attempts WHERE challenge = $1 AND name_key IN ($2, $3) AND id <> $4"
    return is_taken(name, (held for (held,) in await tx.run(sql, challenge, *rival_keys(name), besides)))
