"""Accounts, their tokens, and the results of games."""

from typing import NamedTuple

from wordhall.games.records import TOP_TEN_MODE
from wordhall.store.database import Transaction, first
from wordhall_protocol.accounts import ResultView


class Account(NamedTuple):
    player: int
    password_hash: str


async def create(tx: Transaction, player: int, name: str, name_key: str, password_hash: str) -> bool:
    """False if another account has a name with the same key."""
    created = await tx.run(
        """INSERT INTO accounts (player, name_key, password_hash, quests_won)
           VALUES ($1, $2, $3, COALESCE((SELECT wins FROM records WHERE player = $1 AND mode = $4), 0))
           ON CONFLICT DO NOTHING RETURNING player""",
        player,
        name_key,
        password_hash,
        TOP_TEN_MODE,
    )
    if created:
        await tx.run("UPDATE players SET name = $2 WHERE id = $1", player, name)
    return bool(created)


async def by_name(tx: Transaction, name_key: str) -> Account | None:
    rows = await tx.run("SELECT player, password_hash FROM accounts WHERE name_key = $1", name_key)
    return Account(*rows[0]) if rows else None


async def set_password(tx: Transaction, player: int, password_hash: str, keep_token: bytes = b"") -> None:
    """Whoever knew the old password may hold a token, so all but `keep_token` end."""
    await tx.run("UPDATE accounts SET password_hash = $2 WHERE player = $1", player, password_hash)
    await end_tokens(tx, player, keep_token)


async def end_tokens(tx: Transaction, player: int, keep_token: bytes = b"") -> None:
    await tx.run("DELETE FROM tokens WHERE player = $1 AND hash <> $2", player, keep_token)


async def end_token(tx: Transaction, token_hash: bytes) -> int | None:
    """Returns whose it was."""
    return first(await tx.run("DELETE FROM tokens WHERE hash = $1 RETURNING player", token_hash))


async def code_tries_wait(tx: Transaction, player: int) -> float:
    """Seconds until all of the player's own tries at room codes are back."""
    rows = await tx.run("SELECT code_tries_at FROM players WHERE id = $1", player)
    return max(0.0, rows[0][0] - tx.now) if rows else 0.0


async def spend_code_try(tx: Transaction, player: int, seconds: float) -> None:
    back_at = tx.now + await code_tries_wait(tx, player) + seconds
    await tx.run("UPDATE players SET code_tries_at = $2 WHERE id = $1", player, back_at)


async def recent_results(tx: Transaction, player: int, most: int) -> tuple[ResultView, ...]:
    rows = await tx.run(
        """SELECT mode, outcome, finished_at, points, turns FROM results
           WHERE player = $1 ORDER BY seq DESC LIMIT $2""",
        player,
        most,
    )
    return tuple(ResultView(*row) for row in rows)


async def most_quests_won(tx: Transaction, most: int) -> list[tuple[str, int]]:
    rows = await tx.run(
        """SELECT name, quests_won FROM accounts JOIN players ON id = player
           WHERE quests_won > 0 AND id NOT IN (SELECT player FROM bans)
           ORDER BY quests_won DESC, player LIMIT $1""",
        most,
    )
    return [(name, won) for name, won in rows]
