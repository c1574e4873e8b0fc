"""How many spoken words a speech recogniser hears right: `python -m tests.bench.hearing`.

It needs `pip install torch transformers miniaudio`, and downloads openai/whisper-base.
"""

import asyncio
import re

import miniaudio
import numpy
from transformers import pipeline

from tests.bench.crowd import Player, serving
from tests.bench.speech import add_voice, clips_made
from tests.support.web import get

WORDS = """because friend people school house water little again laugh island caught enough ship beautiful
animal answer bicycle busy calendar certain different early February heart library minute question
remember separate strange"""
RATE = 16_000


async def served_clips():
    """By word, as a pupil gets them in homework."""
    with serving(prepare=add_voice) as server:
        teacher, pupil, clips = await Player().log_in(server), await Player().log_in(server), {}
        saved = await teacher.ask("save_rows", rows="\n".join(WORDS.split()), title="Heard", language="en")
        terms = {"list": saved["lists"][-1]["id"], "style": "spell", "prompt": "speak"}
        code = (await teacher.ask("set_challenge", **terms))["challenge"]["code"]
        await clips_made(teacher, code)
        game = (await pupil.ask("start", mode="challenge", code=code))["game"]
        for _ in WORDS.split():
            clip = get(server, game["board"]["spelling"]["audio"]).body
            for wrong in "xyz":
                game = (await pupil.ask("solve", word=wrong))["game"]
            clips[game["board"]["answer"]] = clip
            if game["status"] == "playing":
                game = (await pupil.ask("advance"))["game"]
        return clips


def main():
    clips, right = asyncio.run(served_clips()), 0
    recognise = pipeline("automatic-speech-recognition", "openai/whisper-base")
    for word, clip in clips.items():
        sound = miniaudio.decode(clip, miniaudio.SampleFormat.FLOAT32, 1, RATE)
        heard = recognise(numpy.array(sound.samples), generate_kwargs={"language": "en"})["text"]
        is_right = word.lower() in re.findall(r"\w+", heard.lower().partition(" is ")[2])
        right += is_right
        print("right" if is_right else "WRONG", word, heard)
    print(f"{right} of {len(clips)} were heard right")


if __name__ == "__main__":
    main()
