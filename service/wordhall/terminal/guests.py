"""The guests who have played a challenge or a daily from this computer, so that each can go on later."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from wordhall.problems import Problem


@dataclass(frozen=True)
class KeptGuests:
    """A file for each server and name, which only this user can read."""

    folder: Path
    server: str

    def token_of(self, name: str) -> str | None:
        try:
            return self._file(name).read_text(encoding="utf-8", errors="replace") or None
        except OSError:
            return None

    def keep(self, name: str, token: str) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._file(name).touch(0o600)
            self._file(name).write_text(token, encoding="utf-8")
        except OSError as error:
            raise Problem(f"Your place can't be kept in {self.folder}: {error.strerror}.") from None

    def _file(self, name: str) -> Path:
        return self.folder / sha256(f"{self.server} {name.strip().casefold()}".encode()).hexdigest()
