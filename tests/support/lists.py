"""Small word lists whose words all differ in length, so that a test can tell a secret by its shape."""

from wordhall.words.wordlist import Entry, WordList

WORDS = {
    "colors": ["red", "blue", "green"],
    "pets": ["cat", "rabbit", "goldfish"],
    "cities": ["Oslo", "Paris", "New York"],
}
ABSENT = "jmqvxz"  # six letters that none of these words has


def word_list(list_id, words, language="en", **options):
    return WordList.of(list_id, list_id.title(), [Entry(word) for word in words], language, **options)


def twin_words(words, letters):
    """The words with up to three of their letters swapped for x, y and z, in the other case too."""
    swaps = dict(zip(sorted(letters), "xyz", strict=False))
    table = {old: new.upper() for old, new in swaps.items()} | {
        old.upper(): new for old, new in swaps.items()
    }
    return [word.translate(str.maketrans(table)) for word in words]


def known_lists():
    return [word_list(list_id, words) for list_id, words in WORDS.items()]


def write_lists(folder):
    """Write the lists as files, and return the options that make a server offer them."""
    options = []
    for list_id, words in WORDS.items():
        path = folder / f"{list_id}.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        options += ["--words", str(path)]
    return options


def secret_of(list_id, length):
    (word,) = (word for word in WORDS[list_id] if len(word) == length)
    return word


SPELLINGS = {"midweek": "Wednesday", "plenty": "a lot", "a hue": "colour", "for": "because"}  # by clue


def clued_list():
    return WordList.of("spellings", "Spellings", [Entry(word, clue) for clue, word in SPELLINGS.items()])
