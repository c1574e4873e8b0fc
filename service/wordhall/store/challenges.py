"""Challenges, and their summaries as one player sees them."""

from collections.abc import Iterable

from wordhall.games.challenges.challenge import Challenge, Terms, is_closed, keeps_silent, sitting_of
from wordhall.games.outcomes import Sitting
from wordhall.store import sittings, snapshots
from wordhall.store.classes import OWNERS
from wordhall.store.database import Row, Transaction, first
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.challenges import ChallengeSummary

_OWN = "owner = $1 OR account = $1"
_CURRENT = "SELECT COUNT(*) FROM attempts WHERE challenge = c.id AND status = 'current'"


async def create(tx: Transaction, code: str, terms: Terms, words: WordList, **given: object) -> int | None:
    """`given` has its owner and its times, or a daily's day. None if the code is in use."""
    owner, day, due, opens = map(given.get, ("owner", "day", "due", "opens"))
    rows = await tx.run(
        """INSERT INTO challenges (code, owner, day, due, version, set_at, used_at, terms, words, opens)
           VALUES ($1, $2, $3, $4, 1, $5, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id""",
        *(code, owner, day, due, tx.now, snapshots.dump(terms), snapshots.dump_words(words), opens),
    )
    for (challenge,) in rows:
        await sittings.create(tx, sitting_of(terms, words), challenge=challenge)
    return first(rows)


async def find(tx: Transaction, code: str) -> Challenge | None:
    sql = """SELECT c.id, owner, due, day, set_at, terms, words, version, s.id, about, opens
             FROM challenges c JOIN sittings s ON s.challenge = c.id WHERE code = $1 AND used_at > 0"""
    for id, owner, due, day, set_at, terms, words, version, sitting_id, about, opens in await tx.run(
        sql, code
    ):
        contents = snapshots.load(terms, Terms), snapshots.load_words(words)
        sitting = snapshots.load(about, Sitting)
        return Challenge(id, code, owner, due, day, set_at, *contents, version, sitting_id, sitting, opens)
    return None


async def save(tx: Transaction, challenge: Challenge) -> None:
    """After any change by its owner."""
    sql = """UPDATE challenges SET due = $2, terms = $3, version = version + 1, used_at = $4, opens = $5
             WHERE id = $1 AND used_at > 0"""
    await tx.run(sql, challenge.id, challenge.due, snapshots.dump(challenge.terms), tx.now, challenge.opens)
    await sittings.save(tx, challenge.sitting_id, challenge.sitting)


async def note_use(tx: Transaction, challenge: int) -> None:
    await tx.run("UPDATE challenges SET used_at = $2 WHERE id = $1 AND used_at > 0", challenge, tx.now)


async def count_owned(tx: Transaction, owner: int) -> int:
    return first(await tx.run("SELECT COUNT(*) FROM challenges WHERE owner = $1 AND used_at > 0", owner)) or 0


async def daily_words(tx: Transaction, language: str, since: str) -> list[Entry]:
    """The oldest first."""
    sql = "SELECT words FROM challenges WHERE day >= $1 AND code LIKE $2 ORDER BY day"
    rows = await tx.run(sql, since, f"%-{language}")
    return [entry for (words,) in rows for entry in snapshots.load_words(words).entries]


async def summary(tx: Transaction, player: int, challenge: int) -> ChallengeSummary:
    return (await _summaries(tx, player, "c.id = $2", challenge))[0]


async def owned_by(
    tx: Transaction, player: int, most: int, with_classes: bool
) -> tuple[ChallengeSummary, ...]:
    owners = OWNERS if with_classes else "($1)"
    latest = f"SELECT id FROM challenges WHERE owner IN {owners} AND used_at > 0 ORDER BY id DESC LIMIT $2"
    return await _summaries(tx, player, f"c.id IN ({latest}) ORDER BY c.id DESC", most)


async def attempted_by(tx: Transaction, player: int, most: int, day: str) -> tuple[ChallengeSummary, ...]:
    """Of dailies, only those from that day on."""
    latest = """SELECT challenge FROM attempts JOIN challenges ON challenges.id = challenge
                WHERE player = $1 AND status = 'current' AND used_at > 0 AND (day IS NULL OR day >= $3)
                ORDER BY attempts.id DESC LIMIT $2"""
    return await _summaries(tx, player, f"c.id IN ({latest}) ORDER BY a.id DESC", most, day)


async def open_to_pupil(tx: Transaction, player: int, class_id: int) -> tuple[ChallengeSummary, ...]:
    """Their class's open work, but for what is finished and has no due time. The soonest due comes first."""
    where = """owner = $2 AND used_at > 0 AND COALESCE(opens, 0) <= $3
               AND (due > $3 OR (due IS NULL AND COALESCE(a.finished, 0) = 0))
               AND NOT EXISTS (SELECT 1 FROM attempts
                               WHERE player = $1 AND challenge = c.id AND status = 'removed')
               ORDER BY due IS NULL, due, c.id"""
    return await _summaries(tx, player, where, class_id, tx.now)


async def worked_on(
    tx: Transaction, player: int, class_id: int, since: float, most: int
) -> tuple[ChallengeSummary, ...]:
    latest = """SELECT challenge FROM attempts WHERE player = $1 AND status = 'current' AND moved_at > $3
                ORDER BY moved_at DESC LIMIT $4"""
    where = f"c.id IN ({latest}) AND owner = $2 AND used_at > 0 ORDER BY a.moved_at DESC"
    return await _summaries(tx, player, where, class_id, since, most)


async def unfinished_by(tx: Transaction, player: int) -> tuple[ChallengeSummary, ...]:
    begun = """SELECT challenge FROM attempts
               WHERE player = $1 AND status = 'current' AND finished = 0 AND moves > 0"""
    return await _summaries(tx, player, f"c.id IN ({begun}) AND c.day IS NULL AND c.used_at > 0")


async def by_codes(tx: Transaction, player: int, codes: Iterable[str]) -> list[ChallengeSummary]:
    found = [await _summaries(tx, player, "c.code = $2 AND c.used_at > 0", code) for code in codes]
    return [each for summaries in found for each in summaries]


async def _summaries(tx: Transaction, player: int, where: str, *more: object) -> tuple[ChallengeSummary, ...]:
    rows = await tx.run(
        f"""SELECT c.code, c.terms, c.due, c.day, c.set_at, a.id, a.done, a.score,
                   COALESCE((SELECT name FROM players WHERE id = owner), ''),
                   CASE WHEN {_OWN} THEN ({_CURRENT}) END,
                   CASE WHEN {_OWN} THEN ({_CURRENT} AND finished = 1) END,
                   CASE WHEN {_OWN} THEN
                       (SELECT c.version + COALESCE(SUM(moves + 1), 0) FROM attempts WHERE challenge = c.id)
                   END, opens, owner
            FROM challenges c LEFT JOIN teachers t ON t.class = owner AND t.account = $1
            LEFT JOIN attempts a ON a.id = (
                SELECT id FROM attempts WHERE player = $1 AND challenge = c.id AND status = 'current' LIMIT 1
            )
            WHERE {where}""",
        player,
        *more,
    )
    return tuple(each for row in rows if (each := _summary(row, player, tx.now)))


def _summary(row: Row, player: int, now: float) -> ChallengeSummary | None:
    """None if it was set for other pupils."""
    code, stored, due, day, set_at, entry, done, score, owner, players, finished, edition, opens, owner_id = (
        row
    )
    terms = snapshots.load(stored, Terms)
    if players is None and not terms.is_for(player):
        return None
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
        score=0 if keeps_silent(terms.purpose, due, now) or terms.purpose == "practice" else score or 0,
        players=players,
        finished=finished,
        edition=edition and int(edition),
        word=None if players is None else terms.word,
        locked=terms.locked,
        planned_due=terms.planned_due,
        purpose=terms.purpose,
        opens=opens if opens and opens > now else None,
        for_class=str(owner_id) if terms.for_class else None,
    )
