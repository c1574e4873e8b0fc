"""What the server says to people. Each sentence lives in the page's catalogues, under a key."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from wordhall_protocol.sentences import Sentence, SentenceView

_GAP = re.compile(r"\{\{(\w+)\}\}")


def say(key: str, /, **values: str | int) -> Sentence:
    sent = {
        name: vars(view_of(each)) if isinstance(each, Sentence) else each for name, each in values.items()
    }
    return Sentence(translated("en", key, **values), key, sent or None)


def view_of(text: str) -> SentenceView:
    """Text that is in no catalogue stands for its own key."""
    return SentenceView(text.key, text.values) if isinstance(text, Sentence) else SentenceView(text)


def translated(language: str, key: str, /, **values: str | int) -> str:
    """In English where there is no such language."""
    shown = {name: f"{each:,}" if isinstance(each, int) else each for name, each in values.items()}
    return _GAP.sub(lambda gap: shown[gap[1]], catalogue(language if language in languages() else "en")[key])


@cache
def languages() -> tuple[str, ...]:
    names = (file.name for file in files("wordhall_webclient").joinpath("locales").iterdir())
    return tuple(
        sorted(name.removesuffix(".json") for name in names if re.fullmatch(r"\w[\w-]*\.json", name))
    )


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """By keys such as `move.tooLate`, with English for whatever is not translated yet."""
    groups = json.loads(files("wordhall_webclient").joinpath(f"locales/{language}.json").read_bytes())
    own = {f"{group}.{name}": text for group, texts in groups.items() for name, text in texts.items() if text}
    return own if language == "en" else {**catalogue("en"), **own}
