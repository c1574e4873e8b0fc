"""Pupils' tries at spelling. Unlike outcomes, they outlast another go at a practice."""

from collections.abc import Mapping, Sequence

from wordhall.games.classes.ladder import Asked, Source, StoredTry, Try
from wordhall.games.outcomes import Sitting
from wordhall.store import snapshots
from wordhall.store.database import Transaction

_INSERT = """INSERT INTO tries
    (player, seq, made_at, word, run, verdict, typed, sitting, number, asked, rests_until)"""
_EVER_WRONG = "SELECT word FROM tries WHERE player = $1 AND rests_until IS NOT NULL"


async def save(tx: Transaction, tries: Sequence[tuple[int, int, Try, Asked | None]]) -> None:
    """Each comes with its player and its request's `seq`."""
    sql = "DELETE FROM tries WHERE player = $1 AND word = $2 AND run = $3"
    await tx.run_many(sql, [(player, each.word, each.run) for player, _, each, _ in tries if each.replaces])
    rows = []
    for player, seq, each, asked in tries:
        if_wrong = (snapshots.dump(asked), 0) if each.verdict == "wrong" else (None, None)
        rows.append((player, seq, tx.now, *each[:6], *if_wrong))
    await tx.run_many(f"{_INSERT} VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)", rows)


async def save_blanks(tx: Transaction, blanks: Sequence[tuple[int, Try, Asked]]) -> None:
    """Of those players who are pupils. A blank is no request, so it takes the `seq` of their last."""
    sql = f"""{_INSERT} SELECT player, seq, $2, $3, $4, $5, $6, $7, $8, $9, 0
              FROM seats JOIN pupils USING (player) WHERE player = $1 ON CONFLICT DO NOTHING"""
    await tx.run_many(
        sql, [(player, tx.now, *each[:6], snapshots.dump(asked)) for player, each, asked in blanks]
    )


async def of_pupil(
    tx: Transaction, player: int, words: Sequence[str] = ()
) -> tuple[list[StoredTry], dict[int | None, Source]]:
    """On these words, or else on all that they ever got wrong; and the sittings of those tries."""
    among = ", ".join(f"${number}" for number, _ in enumerate(words, start=2)) or _EVER_WRONG
    where = f"FROM tries WHERE player = $1 AND word IN ({among})"
    sql = f"SELECT word, run, verdict, typed, sitting, number, made_at, asked {where} ORDER BY word, seq"
    tries = [*map(StoredTry._make, await tx.run(sql, player, *words))]
    sql = f"""SELECT s.id, about, due, COALESCE(removed_from <= s.number, FALSE) FROM sittings s
              LEFT JOIN challenges c ON c.id = s.challenge
              LEFT JOIN members m ON m.room = s.room AND m.player = $1
              WHERE s.id IN (SELECT sitting {where})"""
    rows = await tx.run(sql, player, *words)
    return tries, {id: Source(snapshots.load(about, Sitting), due, bool(out)) for id, about, due, out in rows}


async def maybe_due(tx: Transaction, player: int, day: int, after: str = "", most: int = 10**6) -> list[str]:
    sql = """SELECT DISTINCT word FROM tries WHERE player = $1 AND rests_until <= $2 AND word > $3
             ORDER BY word LIMIT $4"""
    return [word for (word,) in await tx.run(sql, player, day, after, most)]


async def note_rests(tx: Transaction, player: int, days: Mapping[str, int]) -> None:
    """So that a front page need not work out the ladder of each word that was ever wrong."""
    sql = "UPDATE tries SET rests_until = $3 WHERE player = $1 AND word = $2 AND rests_until <> $3"
    await tx.run_many(sql, [(player, word, day) for word, day in days.items()])


async def erase_attempt(tx: Transaction, player: int | None, sitting: int, run: str) -> None:
    """With every go at it, if it is a practice."""
    sql = "DELETE FROM tries WHERE sitting = $2 AND player = $1 AND (run = $3 OR run LIKE $4)"
    await tx.run(sql, player, sitting, run, f"{run} %")
