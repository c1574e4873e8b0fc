"""The admin token: the one given, else the cluster's, else one made at first start and kept in a file."""

import secrets
from pathlib import Path

from wordhall.problems import Problem
from wordhall.store import admin
from wordhall.store.database import OutcomeUnknown, Unavailable
from wordhall.store.store import Store

TOKEN_FILE = "admin-token"


async def settle_token(given: str, data: Path, store: Store) -> str:
    token = given or kept_token(data)
    if not store.database.shared:
        return token
    try:
        shared = await store.write_alone(lambda tx: admin.share_admin_token(tx, token, replace=bool(given)))
    except (Unavailable, OutcomeUnknown):
        raise Problem("The PostgreSQL database can't be written to.") from None
    store.database.notify("token")
    if shared != token:
        _keep(shared, data / TOKEN_FILE)
    return shared


def kept_token(data: Path) -> str:
    path = data / TOKEN_FILE
    try:
        token = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        token = ""
    return token or _keep(secrets.token_urlsafe(24), path)


def _keep(token: str, path: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(0o600)
        path.chmod(0o600)  # it may have been there, empty
        path.write_text(f"{token}\n", encoding="utf-8")
    except OSError:
        raise Problem(f"The admin token can't be kept in {path}; give one with --admin-token.") from None
    return token
