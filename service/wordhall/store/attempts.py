"""Attempts at challenges, and their finished boards. Its player's seat is locked while one is written."""

from typing import NamedTuple, cast

from wordhall.games.challenges.attempt import Answer, Attempt, Daily
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.challenges.results import EntryHistory
from wordhall.store import snapshots
from wordhall.store.database import Row, Transaction

_ANSWER = "word, solved, misses, hints, points, wrong"


class Entry(NamedTuple):
    id: int
    player: int | None
    name: str
    status: str
    game: Attempt | None  # none until its first board is dealt


async def of_player(tx: Transaction, challenge: int, player: int) -> Entry | None:
    return await _entry(tx, "player = $2 AND challenge = $1 ORDER BY id DESC LIMIT 1", challenge, player)


async def by_id(tx: Transaction, challenge: int, entry: int) -> Entry | None:
    return await _entry(tx, "id = $2 AND challenge = $1 AND status <> 'removed'", challenge, entry)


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


async def add(tx: Transaction, challenge: int, player: int, name: str, name_key: str | None) -> int | None:
    """None if the name is taken."""
    sql = """INSERT INTO attempts (challenge, player, name, name_key, status, moved_at)
             VALUES ($1, $2, $3, $4, 'current', $5) ON CONFLICT DO NOTHING RETURNING id"""
    rows = await tx.run(sql, challenge, player, name, name_key, tx.now)
    return rows[0][0] if rows else None


async def save(tx: Transaction, game: Attempt) -> tuple[int, float | None] | None:
    """Returns its challenge's id and due time; or None, with nothing written, if it is no longer current."""
    streak = game.streak if isinstance(game, Daily) else 0
    rows = await tx.run(
        """UPDATE attempts SET game = $2, done = $3, finished = $4, score = $5, streak = $6, moved_at = $7,
                               moves = moves + 1
           WHERE id = $1 AND status = 'current'
           AND (SELECT used_at FROM challenges c WHERE c.id = challenge) > 0
           RETURNING challenge, (SELECT due FROM challenges c WHERE c.id = challenge)""",
        *(
            game.entry,
            snapshots.dump(game),
            game.done,
            int(game.status == "over"),
            game.score,
            streak,
            tx.now,
        ),
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def add_answer(tx: Transaction, entry: int, answer: Answer) -> None:
    figures = int(answer.solved), answer.misses, answer.hints, answer.points
    sql = f"INSERT INTO answers (attempt, {_ANSWER}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
    await tx.run(sql, entry, answer.word, *figures, "\n".join(answer.wrong))


async def answers_of(tx: Transaction, entry: int) -> list[Answer]:
    return [
        *map(_answer, await tx.run(f"SELECT {_ANSWER} FROM answers WHERE attempt = $1 ORDER BY word", entry))
    ]


async def rename(tx: Transaction, challenge: int, entry: int, name: str, name_key: str) -> bool:
    """False if another has the name."""
    sql = "SELECT 1 FROM attempts WHERE challenge = $1 AND name_key = $2 AND id <> $3"
    if await tx.run(sql, challenge, name_key, entry):
        return False
    sql = "UPDATE attempts SET name = $2, name_key = CASE WHEN status = 'current' THEN $3 END WHERE id = $1"
    await tx.run(sql, entry, name, name_key)
    return True


async def set_aside(tx: Transaction, entry: int, status: str) -> None:
    await tx.run("UPDATE attempts SET status = $2, name_key = NULL WHERE id = $1", entry, status)


async def history(tx: Transaction, challenge: Challenge) -> list[EntryHistory]:
    column = "game" if challenge.terms.kind == "word" else "NULL"
    sql = f"""SELECT id, name, status, moved_at, {column} FROM attempts
              WHERE challenge = $1 AND status <> 'removed' ORDER BY id"""
    entries = []
    for entry, name, status, moved_at, snapshot in await tx.run(sql, challenge.id):
        # Entry by entry, since one long result would be unpacked without a pause.
        answers, game = await answers_of(tx, entry), _game(snapshot)
        entries.append(
            EntryHistory(entry, name, status == "earlier", moved_at, answers, game.trail if game else ())
        )
    return entries


async def best_scores(tx: Transaction, challenge: int, most: int) -> list[tuple[int, str, int]]:
    sql = """SELECT id, name, score FROM attempts WHERE challenge = $1 AND status = 'current' AND done > 0
             ORDER BY score DESC, id LIMIT $2"""
    return [(entry, name, score) for entry, name, score in await tx.run(sql, challenge, most)]


async def finished_days(tx: Transaction, player: int, since: str) -> dict[str, int]:
    """The streak stored with each daily that the player has finished."""
    sql = """SELECT day,
                    (SELECT MAX(streak) FROM attempts WHERE player = $1 AND challenge = c.id AND finished = 1)
             FROM challenges c WHERE day >= $2"""
    rows = [(streak, day) for day, streak in await tx.run(sql, player, since) if streak]
    return {day: streak for streak, day in sorted(rows)}


async def add_to_tally(tx: Transaction, challenge: int, score: int, node: str) -> None:
    sql = """INSERT INTO tallies (challenge, score, node, players) VALUES ($1, $2, $3, 1)
             ON CONFLICT (challenge, score, node) DO UPDATE SET players = tallies.players + 1"""
    await tx.run(sql, challenge, score, node)


async def tally(tx: Transaction, challenge: int) -> dict[int, int]:
    sql = "SELECT score, SUM(players) FROM tallies WHERE challenge = $1 GROUP BY score"
    return {score: int(players) for score, players in await tx.run(sql, challenge)}


async def _entry(tx: Transaction, where: str, *parameters: object) -> Entry | None:
    rows = await tx.run(f"SELECT id, player, name, status, game FROM attempts WHERE {where}", *parameters)
    return next(
        (Entry(entry, player, name, status, _game(game)) for entry, player, name, status, game in rows), None
    )


def _game(snapshot: bytes | None) -> Attempt | None:
    return cast("Attempt | None", snapshots.load(snapshot))


def _answer(row: Row) -> Answer:
    word, solved, misses, hints, points, wrong = row
    return Answer(word, bool(solved), misses, hints, points, tuple(wrong.splitlines()))
