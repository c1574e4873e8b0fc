"""Links to rooms, challenges and cards, with QR codes, at an address that other devices can reach."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from wordhall.hub.session.player import Player
from wordhall_protocol.classes import Cards, GetCards
from wordhall_protocol.rooms import GetInvitation, Invitation


@dataclass
class Invitations:
    public_url: str | None
    lan_url: str | None

    async def for_player(self, request: GetInvitation, player: Player) -> Invitation:
        if request.challenge:
            return await self._to(request, f"challenge/{request.challenge}")
        return await (self.to_room(request, player.place.code) if player.place else self._to(request, None))

    async def to_room(self, request: GetInvitation, code: str) -> Invitation:
        return await self._to(request, f"join/{code}")

    async def to_cards(self, request: GetCards, keys: Sequence[str]) -> Cards:
        """To choose the best of the eight masks would take most of a code's time."""
        base = self._base(request.origin)
        links = {key: f"{base}#/card/{key}" for key in keys if base}
        return Cards(
            request.seq, base, {key: await asyncio.to_thread(_qr_rows, url, 2) for key, url in links.items()}
        )

    async def _to(self, request: GetInvitation, route: str | None) -> Invitation:
        if not ((base := self._base(request.origin)) and route):
            return Invitation(request.seq, base)
        return Invitation(request.seq, url := f"{base}#/{route}", await asyncio.to_thread(_qr_rows, url))

    def _base(self, origin: str) -> str | None:
        """The address that the admin gave; else the asker's own, unless that is loopback; else the LAN's."""
        base = self.public_url or (origin if _reaches_others(origin) else self.lan_url)
        return f"{base.rstrip('/')}/" if base else None


def _reaches_others(origin: str) -> bool:
    try:
        parts = urlsplit(origin)
        host = (parts.hostname or "").rstrip(".")
    except ValueError:
        return False
    with suppress(ValueError):
        address = ip_address(host)
        return not (address.is_loopback or address.is_unspecified)
    return parts.scheme in ("http", "https") and host.rpartition(".")[2] not in ("", "localhost")


@lru_cache(maxsize=64)
def _qr_rows(url: str, mask: int | None = None) -> tuple[str, ...]:
    import segno  # slow to load, and most commands never need it

    return tuple("".join(map(str, row)) for row in segno.make_qr(url, mask=mask).matrix)
