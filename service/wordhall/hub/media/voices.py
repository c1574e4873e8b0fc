"""The voices in a data folder. Each is a Piper model, whose name begins with its language."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from time import monotonic

FOLDER = "voices"
LOOK_SECONDS = 5


@cache
def can_speak() -> bool:
    return bool(find_spec("piper") and find_spec("lameenc"))


def models_in(folder: Path) -> list[Path]:
    """The one that was added last comes last."""
    models = (each for each in folder.glob("*.onnx") if each.with_suffix(".onnx.json").is_file())
    return sorted(models, key=lambda each: each.stat().st_mtime)


def language_of(voice: str) -> str:
    return voice[:2].lower()


class Voices:
    """It looks again from time to time, so that a new voice needs no restart."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._found, self._until = folder, dict[str, Path](), 0.0

    @property
    def by_name(self) -> dict[str, Path]:
        if self._folder and monotonic() >= self._until:
            models = models_in(self._folder)
            self._found = {each.stem: each for each in models} if models and can_speak() else {}
            self._until = monotonic() + LOOK_SECONDS
        return self._found

    @property
    def by_language(self) -> dict[str, str]:
        return {language_of(name): name for name in self.by_name}
