"""The daily: its words, its streaks, and how a score compares."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from wordhall.games.challenges.challenge import Terms
from wordhall.sentences import say, translated
from wordhall.words.alphabet import Alphabet, whole_alphabet
from wordhall.words.catalog import builtin_lists, is_themed
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.errors import Code, Refusal

WORDS = 3
FEWEST_LETTERS = 5
UNREPEATED_DAYS = 90


def code_of(day: str, language: str) -> str:
    if not categories(language):
        raise Refusal(Code.UNKNOWN_CHALLENGE, say("challengeError.noDaily"))
    return f"daily-{day}-{language}"


def streaks(stored: Mapping[int, int]) -> dict[int, int]:
    """By day's number, from the streak stored with each day that counts. A late solve may link two."""
    linked: dict[int, int] = {}
    for day in sorted(stored):
        linked[day] = max(stored[day], linked.get(day - 1, 0) + 1)
    return linked


def among_others(tally: Mapping[int, int], own: int | None) -> tuple[int, int, int | None]:
    """From how many have each score: the others, those of them with less than `own`, and their mean."""
    others = Counter(tally) - Counter([] if own is None else [own])
    count, points = others.total(), sum(score * players for score, players in others.items())
    beaten = sum(players for score, players in others.items() if score < (own or 0))
    return count, beaten, round(points / count) if count else None


def draw(language: str, recent: Sequence[Entry], random: Random) -> tuple[Terms, WordList]:
    """`recent` has the words of the last days, the oldest first. Chance alone chooses, so it is stored."""
    alphabet, lists = whole_alphabet(language), categories(language)
    last_seen = {entry.identity: age for age, entry in enumerate(recent, start=1)}
    shuffled = {each.id: random.sample(each.entries, len(each.entries)) for each in lists}
    drawn: dict[str, Entry] = {}
    while len(drawn) < WORDS:
        offers = [
            (list_id, min(entries, key=lambda entry: last_seen.get(entry.identity, 0)))
            for list_id, entries in random.sample([*shuffled.items()], len(shuffled))
            if list_id not in drawn
        ]
        list_id, drawn[list_id] = min(offers, key=lambda offer: last_seen.get(offer[1].identity, 0))
        last_seen[drawn[list_id].identity] = len(recent) + 1
    order = sorted(drawn, key=lambda list_id: difficulty(drawn[list_id], alphabet))
    title = translated("en", "builtIn.daily")
    terms = Terms(
        kind="daily",
        title=title,
        title_key="builtIn.daily",
        language=language,
        size=WORDS,
        lists=tuple(order),
    )
    return terms, WordList("", title, alphabet, (), frozenset()).narrowed([drawn[each] for each in order])


def difficulty(entry: Entry, alphabet: Alphabet) -> int:
    """The misses of a player who tries the language's letters from the commonest down."""
    keys, by_frequency = set(_keys(entry, alphabet)), _by_frequency(alphabet.language)
    return max(map(by_frequency.index, keys)) + 1 - len(keys)


@cache
def categories(language: str) -> tuple[WordList, ...]:
    """With only the words that a daily can have. None for a language with too few."""
    themed = [each for each in builtin_lists() if each.alphabet.language == language and is_themed(each)]
    if len(themed) < WORDS:
        return ()
    alphabet = whole_alphabet(language)

    def fits(entry: Entry) -> bool:
        keys = _keys(entry, alphabet)
        return len(keys) >= FEWEST_LETTERS and alphabet.keys.issuperset(keys)

    return tuple(each.narrowed([*filter(fits, each.entries)]) for each in themed)


@cache
def _by_frequency(language: str) -> list[str]:
    alphabet = whole_alphabet(language)
    counts = Counter(
        key for each in categories(language) for entry in each.entries for key in _keys(entry, alphabet)
    )
    return [key for key, _ in counts.most_common()]


def _keys(entry: Entry, alphabet: Alphabet) -> list[str]:
    return [key for cell in alphabet.spelling.cells(entry.word) if (key := alphabet.key_of(cell))]
