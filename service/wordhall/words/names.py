"""Players' names: what is accepted, when two look the same, and names to offer."""

import unicodedata
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import count
from random import Random

import regex

from wordhall.sentences import say, translated
from wordhall.words.letters import split_cells
from wordhall_protocol.errors import Code, Refusal

TITLE_LENGTH = 60
MAX_LENGTH = 24
MAX_CODE_POINTS = 10  # in one character: the longest emoji needs that many

_FIRST_L = " L"  # no key has a space
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}]")
_BLANK = regex.compile(r"[\s\u2800\u115f\u1160\u3164\uffa0\U0001d159\ufffc\U00016fe4]+")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
# Joiners, variation selectors and tags are invisible too, but emoji and some scripts need them.
_NEEDLESS = regex.compile(rf"(?![\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]){_INVISIBLE.pattern}")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_STACKED_MARKS = regex.compile(r"[\p{Mn}\p{Me}]{5}")

_LOOK_ALIKES = {
    int(code, 16): line[0]
    for line in files("wordhall.words").joinpath("look_alikes.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
    for code in line.split()[1:]
}


def clean_name(text: str, most: int = MAX_LENGTH) -> str:
    """The name with its spaces tidied and needless invisible characters dropped, or `bad_name`."""
    if _CONTROL.search(text):
        raise Refusal(Code.BAD_NAME, say("nameError.controls"))
    name = unicodedata.normalize("NFC", " ".join(_NEEDLESS.sub("", _BLANK.sub(" ", text)).split()))
    if not _VISIBLE.search(name):
        raise Refusal(Code.BAD_NAME, say("nameError.blank"))
    characters = split_cells(name)
    if len(characters) > most:
        raise Refusal(Code.BAD_NAME, say("nameError.long", most=most))
    if _STACKED_MARKS.search(name) or max(map(len, characters)) > MAX_CODE_POINTS:
        raise Refusal(Code.BAD_NAME, say("nameError.accents"))
    return name


def clean_title(text: str) -> str:
    """A list's or a challenge's."""
    try:
        return clean_name(text, TITLE_LENGTH)
    except Refusal:
        raise Refusal(Code.BAD_NAME, say("nameError.title", most=TITLE_LENGTH)) from None


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spaces, invisible characters or look-alike letters."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(_INVISIBLE.sub("", plain).split()).translate(_LOOK_ALIKES)


def room_key(name: str) -> str:
    """I looks like l, and l is L in another case; yet nobody takes Ian for Lan. So a first L is marked."""
    return name_key(name) + _FIRST_L * name.startswith("L")


def rival_keys(name: str) -> tuple[str, str]:
    """Each `room_key` under which the same name could stand."""
    return name_key(name), name_key(name) + _FIRST_L


def is_taken(name: str, held: Iterable[str]) -> bool:
    """Within a room or a challenge."""
    key, ian_and_lan = name_key(name), ({"L", "I"}, {"L", "i"})
    return any(name_key(each) == key and {name[:1], each[:1]} not in ian_and_lan for each in held)


def made_up_names(random: Random, language: str) -> Iterator[str]:
    """Numbers are added once plain names keep turning out to be taken."""
    adjectives, animals = (
        translated(language, key).split() for key in ("madeUp.adjectives", "madeUp.animals")
    )
    for attempt in count():
        name = translated(
            language, "madeUp.name", adjective=random.choice(adjectives), animal=random.choice(animals)
        )
        yield name if attempt < 5 else f"{name} {random.randrange(2, 1000)}"


def numbered_names(name: str, player: int) -> Iterator[str]:
    """For a name that is taken. Past the first few, the player's id makes a free one at once."""
    for number in [*range(2, 10), player]:
        suffix = f" {number}"
        yield "".join(split_cells(name)[: MAX_LENGTH - len(suffix)]).rstrip() + suffix
