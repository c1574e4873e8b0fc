"""Challenges, and their summaries as one player sees them."""

from wordhall.games.challenges.challenge import Challenge, Terms, is_closed
from wordhall.store import snapshots
from wordhall.store.database import Row, Transaction
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.challenges import ChallengeSummary

_WAITS = "finished = 0 AND (due IS NULL OR due > $3)"
_CURRENT = "SELECT COUNT(*) FROM attempts WHERE challenge = c.id AND status = 'current'"


async def create(
    tx: Transaction,
    code: str,
    terms: Terms,
    words: WordList,
    *,
    owner: int | None = None,
    due: float | None = None,
    day: str | None = None,
) -> int | None:
    """None if the code is in use."""
    rows = await tx.run(
        """INSERT INTO challenges (code, owner, day, due, version, set_at, used_at, terms, words)
           VALUES ($1, $2, $3, $4, 1, $5, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING id""",
        *(code, owner, day, due, tx.now, snapshots.dump(terms), snapshots.dump_words(words)),
    )
    return rows[0][0] if rows else None


async def find(tx: Transaction, code: str) -> Challenge | None:
    sql = "SELECT id, owner, due, day, set_at, terms, words FROM challenges WHERE code = $1 AND used_at > 0"
    for number, owner, due, day, set_at, terms, words in await tx.run(sql, code):
        return Challenge(
            number, code, owner, due, day, set_at, snapshots.load_terms(terms), snapshots.load_words(words)
        )
    return None


async def save(tx: Transaction, challenge: Challenge) -> None:
    """After any change by its owner."""
    sql = """UPDATE challenges SET due = $2, terms = $3, version = version + 1, used_at = $4
             WHERE id = $1 AND used_at > 0"""
    await tx.run(sql, challenge.id, challenge.due, snapshots.dump(challenge.terms), tx.now)


async def note_use(tx: Transaction, challenge: int) -> None:
    await tx.run("UPDATE challenges SET used_at = $2 WHERE id = $1 AND used_at > 0", challenge, tx.now)


async def count_owned(tx: Transaction, owner: int) -> int:
    return int(
        (await tx.run("SELECT COUNT(*) FROM challenges WHERE owner = $1 AND used_at > 0", owner))[0][0]
    )


async def daily_words(tx: Transaction, language: str, since: str) -> list[Entry]:
    """The oldest first."""
    sql = "SELECT words FROM challenges WHERE day >= $1 AND code LIKE $2 ORDER BY day"
    rows = await tx.run(sql, since, f"%-{language}")
    return [entry for (words,) in rows for entry in snapshots.load_words(words).entries]


async def summary(tx: Transaction, player: int, challenge: int) -> ChallengeSummary:
    return (await _summaries(tx, player, "c.id = $2", challenge))[0]


async def owned_by(tx: Transaction, player: int, most: int) -> tuple[ChallengeSummary, ...]:
    latest = "SELECT id FROM challenges WHERE owner = $1 AND used_at > 0 ORDER BY id DESC LIMIT $2"
    return await _summaries(tx, player, f"c.id IN ({latest}) ORDER BY c.id DESC", most)


async def waiting_for(tx: Transaction, player: int, most: int, day: str) -> tuple[ChallengeSummary, ...]:
    """Of dailies, only those from that day on."""
    return await _attempted(tx, player, f"{_WAITS} AND (day IS NULL OR day >= $4)", most, tx.now, day)


async def played_by(tx: Transaction, player: int, most: int) -> tuple[ChallengeSummary, ...]:
    return await _attempted(tx, player, f"NOT ({_WAITS}) AND day IS NULL", most, tx.now)


async def _attempted(
    tx: Transaction, player: int, wanted: str, *more: object
) -> tuple[ChallengeSummary, ...]:
    latest = f"""SELECT challenge FROM attempts JOIN challenges ON challenges.id = challenge
                 WHERE player = $1 AND status = 'current' AND used_at > 0 AND {wanted}
                 ORDER BY attempts.id DESC LIMIT $2"""
    return await _summaries(tx, player, f"c.id IN ({latest}) ORDER BY a.id DESC", *more)


async def _summaries(tx: Transaction, player: int, where: str, *more: object) -> tuple[ChallengeSummary, ...]:
    rows = await tx.run(
        f"""SELECT c.code, c.terms, c.due, c.day, c.set_at, COALESCE(p.name, ''), a.id, a.done, a.score,
                   CASE WHEN owner = $1 THEN ({_CURRENT}) END,
                   CASE WHEN owner = $1 THEN ({_CURRENT} AND finished = 1) END,
                   CASE WHEN owner = $1 THEN
                       (SELECT c.version + COALESCE(SUM(moves + 1), 0) FROM attempts WHERE challenge = c.id)
                   END
            FROM challenges c LEFT JOIN players p ON p.id = owner
            LEFT JOIN attempts a ON a.player = $1 AND a.challenge = c.id AND a.status = 'current'
            WHERE {where}""",
        player,
        *more,
    )
    return tuple(_summary(row, tx.now) for row in rows)


def _summary(row: Row, now: float) -> ChallengeSummary:
    code, stored, due, day, set_at, owner, entry, done, score, players, finished, edition = row
    terms = snapshots.load_terms(stored)
    return ChallengeSummary(
        code=code,
        title=terms.title,
        words=terms.size,
        style=terms.style,
        due=due,
        kind=terms.kind,
        language=terms.language,
        closed=is_closed(due, now),
        set_at=set_at,
        misses=terms.misses,
        prompt=terms.prompt,
        hints=terms.hints,
        standings=terms.standings,
        owner=owner,
        own=players is not None,
        day=day,
        title_key=terms.title_key,
        entry=entry and str(entry),
        done=done or 0,
        score=score or 0,
        players=players,
        finished=finished,
        edition=edition and int(edition),
        word=None if players is None else terms.word,
        locked=terms.locked,
        planned_due=terms.planned_due,
    )
