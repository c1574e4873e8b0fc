"""The lists that a server offers to everyone: the host's own first, then the built-in ones."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files

from wordhall.sentences import translated
from wordhall.words.wordlist import Entry, WordList

LEADING = ("animals", "foods", "us-states")
PHRASES = ("dishes", "films", "places", "situations")
UNTHEMED = ("dictionary", "sayings", "things", "vocabulary", *PHRASES)


class Catalog:
    def __init__(self, host_lists: Iterable[WordList] = ()) -> None:
        self.lists = {word_list.id: word_list for word_list in host_lists}
        for word_list in builtin_lists():
            self.lists.setdefault(word_list.id, word_list)
        self.views = tuple(
            replace(each.view(), title_key=title_key(each.id, each.title)) for each in self.lists.values()
        )


@cache
def builtin_lists() -> tuple[WordList, ...]:
    """Each file is `# Title`, then a word a line. `animals.es.txt` becomes the Spanish list `animals-es`.

    A line such as `## A musical` is the clue of those beneath it.
    """
    lists = []
    for file in files("wordhall.words").joinpath("builtin").iterdir():
        if file.name.endswith(".txt") and not file.name.startswith("."):
            heading, *words = file.read_text(encoding="utf-8").splitlines()
            name = file.name.removesuffix(".txt")
            language = name.partition(".")[2] or "en"
            entries, clue = [], None
            for line in words:
                if line.startswith("## "):
                    clue = line.removeprefix("## ")
                else:
                    entries.append(Entry(line, clue))
            lists.append(WordList.of(name.replace(".", "-"), heading.removeprefix("# "), entries, language))
    return tuple(sorted(lists, key=_place))


def is_themed(builtin: WordList) -> bool:
    return not builtin.id.startswith(UNTHEMED)


def title_key(list_id: str, title: str) -> str | None:
    """None for any other list, even one that has taken a built-in list's id."""
    return _title_keys().get((list_id, title))


@cache
def _title_keys() -> dict[tuple[str, str], str]:
    names = ((each, each.id.removesuffix(f"-{each.alphabet.language}")) for each in builtin_lists())
    keys = {(each.id, each.title): f"builtIn.{name}" for each, name in names}
    return keys | {("hardest", translated("en", "builtIn.hardest")): "builtIn.hardest"}


def _place(word_list: WordList) -> tuple[bool, bool, str, bool, str]:
    language = word_list.alphabet.language
    return word_list.id not in LEADING, language != "en", language, word_list.id in UNTHEMED, word_list.id
