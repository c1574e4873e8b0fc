"""What one player or class may keep: the words of their lists, rooms and challenges, together."""

from wordhall.sentences import say
from wordhall.store.database import Transaction
from wordhall_protocol.errors import Code, Refusal

MIB = 1 << 20
MOST_BYTES = 20 * MIB
OWN_ROOM = "(class = $1 OR (host = $1 AND class IS NULL))"


async def bytes_kept(tx: Transaction, player: int) -> int:
    rows = await tx.run(
        f"""SELECT (SELECT COALESCE(SUM(LENGTH(words)), 0) FROM lists WHERE owner = $1),
                  (SELECT COALESCE(SUM(LENGTH(words) + LENGTH(state)), 0) FROM rooms
                   JOIN room_words ON room = id WHERE {OWN_ROOM} AND used_at > 0),
                  (SELECT COALESCE(SUM(LENGTH(words)), 0) FROM challenges
                   WHERE owner = $1 AND used_at > 0)""",
        player,
    )
    return int(sum(rows[0]))


async def check(tx: Transaction, player: int, before: int = 0) -> None:
    """After a write, which a refusal undoes. One who was over it `before` may still make things smaller."""
    if await bytes_kept(tx, player) > max(MOST_BYTES, before):
        raise Refusal(Code.TOO_MANY, say("limit.bytes", most=MOST_BYTES // MIB))
