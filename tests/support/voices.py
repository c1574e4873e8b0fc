"""A real voice from the model hub, which stays in the hub client's usual cache; and one that can't speak."""

from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download

VOICE = "en_US-ljspeech-medium"
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
)


@cache
def real_voices():
    """A folder that holds it."""
    path = f"en/en_US/ljspeech/medium/{VOICE}.onnx"
    return [Path(hf_hub_download("rhasspy/piper-voices", each)) for each in (f"{path}.json", path)][1].parent


def broken_voices(folder):
    for name in ("en_GB-broken.onnx", "en_GB-broken.onnx.json"):
        (folder / name).write_text("{}")
    return folder
