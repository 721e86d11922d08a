"""Y, the time that a plain Python loop takes to rank every guess of the original lists."""

import math
import time
from collections import Counter
from collections.abc import Sequence

_SAMPLED_GUESSES = 100


def _colours(guess: str, answer: str) -> str:
    spare = [a for g, a in zip(guess, answer) if g != a]  # noqa: B905
    pattern = ""
    for g, a in zip(guess, answer):  # noqa: B905 (a strict zip would lengthen the yardstick)
        if g == a:
            pattern += "G"
        elif g in spare:
            spare.remove(g)
            pattern += "Y"
        else:
            pattern += "-"
    return pattern


def measure_y(answers: Sequence[str], guesses: Sequence[str]) -> float:
    """Seconds for all guesses, scaled up from the quickest of three runs on a sample."""
    sample = guesses[:: len(guesses) // _SAMPLED_GUESSES]
    quickest = math.inf
    for _ in range(3):
        started = time.process_time()
        for guess in sample:
            sizes = Counter(_colours(guess, answer) for answer in answers).values()
            sum(size * math.log(size) for size in sizes)
        quickest = min(quickest, time.process_time() - started)
    return quickest * len(guesses) / len(sample)
