"""What a host can choose about the hub."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    rate_limit: int = 30  # requests a second for one connection; 0 turns off every rate limit
    top_ten: bool = True
    public_url: str | None = None  # where players reach the server, if the admin said
    lan_url: str | None = None  # none while the server listens on loopback only
    port: int = 0
    build: str | None = None
