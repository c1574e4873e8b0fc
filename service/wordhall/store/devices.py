"""Which of a player's devices made the last request, so that each can tell its own from another's."""

from wordhall.store.database import Transaction
from wordhall.store.seats import Seat

MOST_REMEMBERED = 20


async def hand_over(tx: Transaction, seat: Seat, device: str | None) -> int | None:
    """At each login, named or not. Returns the `seq` of the last request stored from this device, or 0."""
    if seat.epoch > 1:
        await tx.run(
            """UPDATE devices SET held_from = NULL,
                                  last_seq = CASE WHEN $2 > held_from THEN $2 ELSE last_seq END
               WHERE player = $1 AND held_from IS NOT NULL""",
            seat.player,
            seat.seq,
        )
    if device is None:
        return None
    ((last_seq,),) = await tx.run(
        """INSERT INTO devices (player, device, epoch, last_seq, held_from) VALUES ($1, $2, $3, 0, $4)
           ON CONFLICT (player, device) DO UPDATE SET epoch = $3, held_from = $4 RETURNING last_seq""",
        seat.player,
        device,
        seat.epoch,
        seat.seq,
    )
    if seat.epoch > MOST_REMEMBERED:
        await tx.run(
            """DELETE FROM devices WHERE player = $1 AND device NOT IN (
                   SELECT device FROM devices WHERE player = $1 ORDER BY epoch DESC LIMIT $2
               )""",
            seat.player,
            MOST_REMEMBERED,
        )
    return int(last_seq)
