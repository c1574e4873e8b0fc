"""Time and memory for loading a dictionary, and one ten times as long: python tests/bench/reading.py"""

import random
import resource
import string
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from wordhall.words.files import load_list

RUNS = 5


def dictionary() -> list[str]:
    chance = random.Random(1)
    return ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 13))) for _ in range(104_000)]


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # on Linux, getrusage starts a child at its parent's peak
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def load(path: Path) -> tuple[int, float, float]:
    before, began = peak_megabytes(), time.perf_counter()
    words = load_list(path)
    return len(words.entries), time.perf_counter() - began, peak_megabytes() - before


def main() -> None:
    words = dictionary()
    print(f"{'lines':>10} {'entries':>10} {'seconds':>8} {'MiB':>6}")
    # A process for each run, since a peak of memory can't be reset.
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        for endings in ([""], ["", *"bcdfghjkq"]):
            path = Path(folder, "words.txt")
            path.write_text("".join(f"{word}{end}\n" for end in endings for word in words), encoding="utf-8")
            entries, seconds, megabytes = map(median, zip(*pool.map(load, [path] * RUNS), strict=True))
            print(f"{len(words) * len(endings):>10,} {entries:>10,} {seconds:>8.2f} {megabytes:>6.0f}")


if __name__ == "__main__":
    main()
