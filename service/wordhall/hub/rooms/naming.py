"""Names in a room: fit for a classroom, distinct to the eye, or made up by the server."""

import unicodedata
from collections.abc import Iterator
from itertools import count
from random import Random

import regex

from wordhall.hub.names import MAX_LENGTH, clean_name, name_key
from wordhall.store import members
from wordhall.store.database import Transaction
from wordhall.words.letters import split_cells
from wordhall_protocol.errors import Code, NameTaken, Refusal

# Refused as whole words only: inside a longer one they are innocent, as in Scunthorpe, Cassie and Hancock.
_RUDE_WORDS = """
    anal anus arsch arse ass bastard bellend bollock boob butthole cabron chink chocho cock connard connasse
    coon crap cum cunt dildo dyke encule fag fotze gook hitler homo hure jizz joder kike kkk maricon merde
    mierda milf nazi paki pendejo penis piss polla porn prick pube pussy puta pute puto rape rapist retard
    retarded salope schlampe sex sexy shit shite shitty slag slut spaz spic tit titties titty tranny twat
    vagina verga wank wanker wichser
"""
_RUDE_ANYWHERE = """
    arschloch arsehole asshole bitch blowjob bullshit cocksucker dickhead dipshit dumbass faggot fuck
    gilipollas hijodeputa hurensohn jackass nigga nigger putain scheisse scheiße shitface shithead whore
"""
_DISGUISES = str.maketrans("013457@$!асеіорѕтух", "oieastasiaceiopstyx")
_WORD = regex.compile(r"[\p{Lu}\d@$!]+(?!\p{Ll})|\p{Lu}?[\p{Ll}\d@$!]+")
# Gaps between single letters only, so that a first name and an initial never join into a word.
_SPACED_OUT = regex.compile(r"(?<=(?<!\p{L})\p{L})[\s._*-]+(?=\p{L}(?!\p{L}))")

_ADJECTIVES = """
    Amber Bold Brave Bright Calm Clever Cosmic Cozy Daring Eager Gentle Golden Happy Jolly Keen Kind Lively
    Lucky Merry Mighty Nimble Noble Plucky Quick Silver Snowy Sunny Swift Wise Witty
"""
_ANIMALS = """
    Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Koala Lemur Lion Llama Lynx Moose
    Newt Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Turtle Wolf Zebra
"""


def _stretchy(words: str) -> str:
    """A pattern for any of the words, with any letter repeated."""
    return "|".join("".join(f"{letter}+" for letter in word) for word in words.split())


_WHOLE = regex.compile(f"(?:{_stretchy(_RUDE_WORDS)})[sz]?")
_INSIDE = regex.compile(_stretchy(_RUDE_ANYWHERE))


def room_name(text: str) -> str:
    name = clean_name(text)
    plain = regex.sub(r"[\p{M}\p{Cf}]", "", unicodedata.normalize("NFKD", name))
    plain = _SPACED_OUT.sub("", plain)
    spellings = [*_WORD.findall(plain), *regex.findall(r"\p{L}+", plain)]
    words = [word.lower().translate(_DISGUISES) for word in spellings if regex.search(r"\p{L}", word)]
    if any(_WHOLE.fullmatch(word) or _INSIDE.search(word) for word in words):
        raise Refusal(Code.BAD_NAME, "Please choose a friendlier name.")
    return name


def made_up_names(random: Random) -> Iterator[str]:
    """Numbers are added once plain names keep turning out to be taken."""
    for attempt in count():
        name = f"{random.choice(_ADJECTIVES.split())} {random.choice(_ANIMALS.split())}"
        yield name if attempt < 5 else f"{name} {random.randrange(2, 1000)}"


async def name_taken(tx: Transaction, room: int, name: str, player: int) -> NameTaken:
    """The refusal, with a name that is free. Past the first few, the player's id makes one at once."""
    for number in [*range(2, 10), player]:
        suffix = f" {number}"
        offer = "".join(split_cells(name)[: MAX_LENGTH - len(suffix)]).rstrip() + suffix
        if await members.holder_of(tx, room, name_key(offer)) is None:
            break
    return NameTaken(f"Someone in this room has that name, or one like it. Try {offer}.", offer)
