"""Keeping rude words out of the names that a class sees."""

import unicodedata

import regex

from wordhall.sentences import say
from wordhall.words.names import MAX_LENGTH, clean_name
from wordhall_protocol.errors import Code, Refusal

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
# Real names that hold one of those words. Each passes only in the shape that a name has.
_REAL_NAMES = regex.compile(
    r"^Kike\b|\b(?:Dykes|Putte|Verga|Fagg)\b|(?i:\b(?:van|von|de|mc|mac)[ -]?(?:dyke|cock|coon|putte)\b)"
)
_DISGUISES = str.maketrans("013457@$!асеіорѕтух", "oieastasiaceiopstyx")
_WORD = regex.compile(r"[\p{Lu}\d@$!]+(?!\p{Ll})|\p{Lu}?[\p{Ll}\d@$!]+")
# Gaps between single letters only, so that a first name and an initial never join into a word.
_SPACED_OUT = regex.compile(r"(?<=(?<!\p{L})\p{L})[\s._*-]+(?=\p{L}(?!\p{L}))")


def _stretchy(words: str) -> str:
    """A pattern for any of the words, with any letter repeated."""
    return "|".join("".join(f"{letter}+" for letter in word) for word in words.split())


_WHOLE = regex.compile(f"(?:{_stretchy(_RUDE_WORDS)})[sz]?")
_INSIDE = regex.compile(_stretchy(_RUDE_ANYWHERE))


def friendly_name(text: str, most: int = MAX_LENGTH) -> str:
    """The clean name, or `bad_name`."""
    if is_rude_name(name := clean_name(text, most)):
        raise Refusal(Code.BAD_NAME, say("nameError.rude"))
    return name


def is_rude_name(name: str) -> bool:
    return is_rude(_REAL_NAMES.sub(" ", name))


def is_rude(text: str) -> bool:
    plain = regex.sub(r"[\p{M}\p{Cf}]", "", unicodedata.normalize("NFKD", text))
    plain = _SPACED_OUT.sub("", plain)
    spellings = [*_WORD.findall(plain), *regex.findall(r"\p{L}+", plain)]
    words = [word.lower().translate(_DISGUISES) for word in spellings if regex.search(r"\p{L}", word)]
    return any(_WHOLE.fullmatch(word) or _INSIDE.search(word) for word in words)
