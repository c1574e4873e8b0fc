"""The admin token that a server makes for itself."""

import os
import secrets
from pathlib import Path

from wordhall.problems import Problem

TOKEN_FILE = "admin-token"


def kept_token(data: Path) -> str:
    path = data / TOKEN_FILE
    try:
        token = path.read_text(encoding="utf-8", errors="replace").strip() if path.exists() else ""
        if not token:
            token = secrets.token_urlsafe(24)
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(f"{token}\n")
    except OSError:
        raise Problem(f"The admin token can't be kept in {path}; give one with --admin-token.") from None
    return token
