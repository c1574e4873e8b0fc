"""Saying a script. It runs in a worker's process, which alone loads Piper."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

PAUSE_SECONDS = 0.45  # before each sentence, so that a speaker that has to wake up loses nothing
KILOBITS = 48


def as_mp3(model: Path, script: str) -> bytes:
    voice = _loaded(model)
    import lameenc
    from piper import SynthesisConfig

    encoder = lameenc.Encoder()
    rate = voice.config.sample_rate
    encoder.set_bit_rate(KILOBITS)
    encoder.set_in_sample_rate(rate)
    encoder.set_channels(1)
    slow_and_even = SynthesisConfig(length_scale=1.3, noise_scale=0.333, noise_w_scale=0.333)
    pause = bytes(2 * int(rate * PAUSE_SECONDS))
    sentences = voice.synthesize(script.replace("[[", "["), slow_and_even)  # Piper reads [[…]] as phonemes
    sound = b"".join(pause + each.audio_int16_bytes for each in sentences)
    return bytes(encoder.encode(sound + pause) + encoder.flush())


@lru_cache(maxsize=1)
def _loaded(model: Path) -> Any:
    """On one thread and behind the server, so that no player waits for it."""
    if hasattr(os, "nice"):
        os.nice(19)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    return PiperVoice(
        session, PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
    )
