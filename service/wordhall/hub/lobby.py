"""The top ten, read at most once a second however many lobbies ask."""

from time import monotonic

from wordhall.games.ranks import shared_ranks
from wordhall.store import accounts
from wordhall.store.store import Store
from wordhall_protocol.accounts import Leader

FRESH_SECONDS = 1.0


class LobbyFigures:
    def __init__(self, store: Store, *, top_ten: bool) -> None:
        self._store = store
        self._leaders: tuple[Leader, ...] | None = () if top_ten else None
        self._stale_at = 0.0

    async def leaders(self) -> tuple[Leader, ...] | None:
        if self._leaders is not None and monotonic() >= self._stale_at:
            self._stale_at = monotonic() + FRESH_SECONDS
            rows = await self._store.read(lambda tx: accounts.most_quests_won(tx, 10))
            ranks = shared_ranks(won for _, won in rows)
            self._leaders = tuple(Leader(*row, rank) for row, rank in zip(rows, ranks, strict=True))
        return self._leaders
