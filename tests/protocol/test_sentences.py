"""The catalogues agree with each other and with the code that uses them."""

import json
import pickle
import re
from pathlib import Path

import pytest

from wordhall.sentences import catalogue, languages, say, translated
from wordhall.words.names import MAX_LENGTH
from wordhall.words.rude_words import friendly_name

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "webclient/wordhall_webclient"
PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")
SOURCES = [
    *(ROOT / "service").rglob("*.py"),
    *(ROOT / "protocol").rglob("*.py"),
    *(PAGE / "js").rglob("*.js"),
]
CODE = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)


def gaps(language):
    """For each key of the language's own file, the gaps of each of its forms."""
    found = {}
    for group, texts in json.loads((PAGE / f"locales/{language}.json").read_bytes()).items():
        for name, text in texts.items():
            assert text.strip(), name
            found.setdefault(f"{group}.{PLURAL.sub('', name)}", set()).add(
                frozenset(re.findall(r"{{(.*?)}}", text))
            )
    return found


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_a_catalogue_has_englishs_keys_and_gaps(language):
    assert gaps(language) == gaps("en")


@pytest.mark.parametrize("language", languages())
def test_every_plural_has_the_form_that_others_fall_back_on(language):
    own = json.loads((PAGE / f"locales/{language}.json").read_bytes())
    for texts in own.values():
        assert {PLURAL.sub("_other", name) for name in texts} <= set(texts)


def test_every_key_is_used():
    """Outright, or by a template such as `${mode}.start` or f"separator.{name}"."""
    for key in gaps("en"):
        group, name = key.split(".")
        uses = (
            f'"{key}"',
            f"`${{mode}}.{name}`",
            f"`${{room.mode}}.{name}`",
            f"`${{each}}.{name}`",
            f"`{group}.${{",
            f'f"{group}.{{',
        )
        assert any(use in CODE for use in uses), key


def test_every_key_that_is_used_exists():
    groups = "|".join({key.partition(".")[0] for key in gaps("en")})
    named = re.findall(rf'"((?:{groups})\.(?!(?:js|css|html|json|log|txt|db)")[\w-]+)"', CODE)
    called = re.findall(r'(?<![\w.])(?:t|rich|say)\(\s*"([^"]*)"', CODE)
    assert {*named, *called} - set(gaps("en")) == set()


def test_no_refusal_of_the_servers_is_written_in_the_code():
    raised = r'\b(?:Refusal|NotNow|SlowDown|BadMessage|Unreadable|HangUp|note|skip)\([^()"]*f?"[A-Z]'
    server = [
        path for path in (ROOT / "service").rglob("*.py") if not {"terminal", "loadtest"} & set(path.parts)
    ]
    assert [path.name for path in server if re.search(raised, path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("language", languages())
def test_every_made_up_name_is_one_that_a_player_could_have(language):
    adjectives, animals = (
        catalogue(language)[f"madeUp.{part}"].split() for part in ("adjectives", "animals")
    )
    for name in (
        translated(language, "madeUp.name", adjective=a, animal=b) for a in adjectives for b in animals
    ):
        assert len(friendly_name(name) + " 999") <= MAX_LENGTH


def test_a_sentence_is_english_with_its_key_and_values_even_from_another_process():
    sentence = say("unreadable.row", row=1200, reason=say("skip.noLetters", text="{{row}}"))
    again = pickle.loads(pickle.dumps(sentence))
    assert again == 'Row 1,200: "{{row}}" has no letters.'
    reason = {"key": "skip.noLetters", "values": {"text": "{{row}}"}}
    assert (again.key, again.values) == ("unreadable.row", {"row": 1200, "reason": reason})
