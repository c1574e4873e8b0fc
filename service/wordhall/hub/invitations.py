"""A link to a room or a challenge, and its QR code, at an address that other devices can reach."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from wordhall.hub.session.player import Player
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

    async def _to(self, request: GetInvitation, route: str | None) -> Invitation:
        """The address that the admin gave; else the asker's own, unless that is loopback; else the LAN's."""
        base = self.public_url or (request.origin if _reaches_others(request.origin) else self.lan_url)
        if not base:
            return Invitation(request.seq)
        if route is None:
            return Invitation(request.seq, f"{base.rstrip('/')}/")
        url = f"{base.rstrip('/')}/#/{route}"
        return Invitation(request.seq, url, await asyncio.to_thread(_qr_rows, url))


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
def _qr_rows(url: str) -> tuple[str, ...]:
    import segno  # slow to load, and most commands never need it

    return tuple("".join(map(str, row)) for row in segno.make_qr(url).matrix)
