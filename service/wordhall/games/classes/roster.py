"""A class's pupils, in the register's order, each with an animal and a colour of their own."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordhall.sentences import say
from wordhall.words.names import clean_name, name_key
from wordhall_protocol.classes import MOST_PUPILS, Badge, ChangePupil, OwnPupil, PupilView
from wordhall_protocol.errors import Code, NotNow, Refusal

NAME_LENGTH = 60
ANIMALS = "🦊🐼🐸🦉🐢🐙🦁🐧🐝🐘🦋🐬🐞🐰🐷🦀🐨🐌🐯🐳🐔🐴🐠🐶🐱🐵🐮🦆🐍🐊🦄🐑🐫🦇🐭🐻🦈🐛🦌🐐"
COLORS = 8


class Pupil(Struct, frozen=True):
    id: int  # the player's
    class_id: int
    name: str
    emblem: int  # under `MOST_PUPILS`, and no other's in the class
    card: str
    tiles: bool = False
    read_aloud: bool = False
    comfort: dict[str, str | bool] = {}
    joined_at: float = 0  # this class

    @property
    def animal(self) -> str:
        return ANIMALS[self.emblem % len(ANIMALS)]

    def badge(self) -> Badge:
        """An animal that comes round again has another colour."""
        color = (self.emblem + self.emblem // len(ANIMALS)) % COLORS
        return Badge(str(self.id), self.name, self.animal, color)

    def view(self) -> PupilView:
        return PupilView(**vars(self.badge()), card=self.card, tiles=self.tiles, read_aloud=self.read_aloud)

    def own_view(self, class_name: str, on_tablet: bool) -> OwnPupil:
        badge, helps = self.badge(), (self.tiles, self.read_aloud, self.comfort)
        return OwnPupil(badge.id, self.name, self.animal, badge.color, class_name, *helps, on_tablet)


class NotInClass(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_IN_CLASS, say("classError.notInClass"))


def clean_names(names: Sequence[str]) -> list[str]:
    if not names:
        raise Refusal(Code.BAD_NAME, say("classError.noPupils"))
    _require_room_for(len(names))
    cleaned = []
    for number, name in enumerate(names, start=1):
        try:
            cleaned.append(clean_name(name[: 10 * NAME_LENGTH], NAME_LENGTH))
        except Refusal as refusal:
            sentence = say("classError.badName", number=number, reason=refusal.message)
            raise Refusal(Code.BAD_NAME, sentence) from None
    return cleaned


def find(roster: Sequence[Pupil], id: str) -> Pupil:
    if pupil := next((each for each in roster if str(each.id) == id), None):
        return pupil
    raise Refusal(Code.NOT_IN_CLASS, say("classError.noPupil"))


def joined(roster: Sequence[Pupil], newcomers: Sequence[Pupil]) -> list[Pupil]:
    """Each keeps their emblem if it is free, and gets an animal that no namesake has."""
    _require_room_for(len(roster) + len(newcomers))
    taken, after = {each.emblem: name_key(each.name) for each in roster}, [*roster]
    for pupil in newcomers:
        key = name_key(pupil.name)
        namesakes = {emblem % len(ANIMALS) for emblem, held in taken.items() if held == key}
        free = [each for each in (pupil.emblem, *range(MOST_PUPILS)) if each not in taken]
        emblem = next((each for each in free if each % len(ANIMALS) not in namesakes), free[0])
        taken[emblem] = key
        after.append(replace(pupil, emblem=emblem))
    return after


def without(roster: Sequence[Pupil], pupil: Pupil) -> list[Pupil]:
    if len(roster) == 1:
        raise NotNow(say("classError.lastPupil"))
    return [each for each in roster if each.id != pupil.id]


def changed(roster: Sequence[Pupil], request: ChangePupil) -> list[Pupil]:
    before = find(roster, request.pupil)
    pupil = replace(
        before,
        name=before.name if request.name is None else clean_name(request.name, NAME_LENGTH),
        tiles=before.tiles if request.tiles is None else request.tiles,
        read_aloud=before.read_aloud if request.read_aloud is None else request.read_aloud,
    )
    after = [each for each in roster if each is not before]
    after.insert(request.place - 1 if request.place else roster.index(before), pupil)
    return after


def labels(roster: Sequence[Pupil]) -> dict[int, str]:
    """What rooms and reports call them. Two who share a name are told apart by their animals."""
    keys = [name_key(each.name) for each in roster]
    counts = Counter(keys)
    return {
        each.id: f"{each.name} {each.animal}" if counts[key] > 1 else each.name
        for each, key in zip(roster, keys, strict=True)
    }


def _require_room_for(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        raise Refusal(Code.TOO_MANY, say("classError.manyPupils", most=MOST_PUPILS, count=pupils))
