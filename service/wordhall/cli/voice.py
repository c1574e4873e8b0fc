"""`wordhall voice`: the voices in which the server says words."""

import json
import re
import shutil
from pathlib import Path
from typing import Annotated

import typer

from wordhall.cli.options import DEFAULT_DATA, DataOption
from wordhall.hub.media import voices
from wordhall.problems import Problem

app = typer.Typer(
    help="Give the server a voice, for spoken tests.", no_args_is_help=True, rich_markup_mode=None
)

HUB = "rhasspy/piper-voices"
USUAL = (
    "en_US-ljspeech-medium",
    "en_GB-cori-high",
    "es_ES-davefx-medium",
    "fr_FR-siwis-medium",
    "de_DE-thorsten-medium",
)
PUBLIC_DOMAIN = USUAL[:2]
_NAME = re.compile(r"(([a-z]{2})_[A-Z]{2})-(\w+)-(\w+)")


@app.command()
def add(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME", help="A language (en_GB), a Piper voice (en_US-john-medium) or a file."
        ),
    ],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Fetch a voice, or copy one from a file.

    A running server finds it within seconds. Of several voices for one language, the one added last speaks.
    """
    if not voices.can_speak():
        raise Problem("Voices need the extra voice; in Wordhall's folder, run: pip install '.[voice]'")
    model = Path(name) if name.endswith(".onnx") else _fetch(_full_name(name))
    settings = model.with_suffix(".onnx.json")
    try:
        language = json.loads(settings.read_bytes())["espeak"]["voice"][:2]
        stem = model.stem if voices.language_of(model.stem) == language else f"{language}-{model.stem}"
        (folder := data / voices.FOLDER).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(settings, folder / f"{stem}.onnx.json")
        # A running server must not find half of it.
        Path(shutil.copyfile(model, folder / f"{stem}.part")).replace(folder / f"{stem}.onnx")
    except OSError as error:
        raise Problem(
            f"{error.filename}: {error.strerror}. A voice is an .onnx file with its .onnx.json."
        ) from None
    except (ValueError, KeyError, TypeError):
        raise Problem(f"{settings} is not the settings file of a Piper voice.") from None
    typer.echo(f"Added {stem} to {folder}.")


@app.command("list")
def list_voices(data: DataOption = DEFAULT_DATA) -> None:
    """Show the voices that the server has."""
    names = [each.stem for each in voices.models_in(data / voices.FOLDER)]
    in_use = {voices.language_of(name): name for name in names}
    for name in names:
        typer.echo(f"{name}  speaks {voices.language_of(name)}" if name in in_use.values() else name)
    if not names:
        typer.echo("There is no voice yet. Add one with: wordhall voice add en_GB")
    elif not voices.can_speak():
        typer.echo("None can speak until the extra voice is installed.")


def _full_name(name: str) -> str:
    wanted = name.replace("-", "_").lower()
    usual = (each for each in USUAL if wanted in (each[:2], each[:5].lower()))
    if found := name if _NAME.fullmatch(name) else next(usual, None):
        return found
    languages = ", ".join(each[:5] for each in USUAL)
    raise Problem(f"Name one of {languages}, a Piper voice such as it_IT-paola-medium, or an .onnx file.")


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    folder = _NAME.sub(r"\2/\1/\3/\4", name)
    try:
        hf_hub_download(HUB, f"{folder}/{name}.onnx.json")
        model = Path(hf_hub_download(HUB, f"{folder}/{name}.onnx"))
    except OSError as error:
        raise Problem(
            f"{name} could not be fetched; check its name and this machine's connection."
        ) from error
    try:
        card = Path(hf_hub_download(HUB, f"{folder}/MODEL_CARD")).read_text("utf-8")
        typer.echo("\n".join(line for line in card.splitlines() if line.isprintable()))
    except OSError:
        known = "Its makers give its recordings as public domain. " * (name in PUBLIC_DOMAIN)
        typer.echo(f"Licence: {known}Read its terms in {folder}/MODEL_CARD of the model {HUB}.")
    return model
