"""The tokens that open the admin's page and the metrics."""

from dataclasses import dataclass, field
from hmac import compare_digest

SAFE_LENGTH = 20


@dataclass
class Tokens:
    """An empty token opens nothing."""

    admin: str = field(default="", repr=False)
    metrics: str = field(default="", repr=False)

    def could_guess(self, offered: str) -> bool:
        """Only a try at a short token is slowed, since that is what lets a neighbour slow the admin."""
        short = any(0 < len(each) < SAFE_LENGTH for each in (self.admin, self.metrics))
        return short and len(offered) < SAFE_LENGTH

    def is_admin(self, offered: str) -> bool:
        return _same(offered, self.admin)

    def may_read_metrics(self, offered: str) -> bool:
        return _same(offered, self.admin) or _same(offered, self.metrics)


def _same(offered: str, token: str) -> bool:
    return bool(token) and compare_digest(offered.encode(errors="replace"), token.encode(errors="replace"))
