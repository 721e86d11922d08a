"""Choosing an answer.

Draws rest on SHA-256, not on a random generator, so that a seed or a date gives the same word on
every platform and in every release.
"""

import datetime
import hashlib
from bisect import bisect_right
from itertools import accumulate, count

from ..words.lexicon import Lexicon, is_built_in
from ..words.shipped import slurs


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="backslashreplace")).digest()[:6])


def _may_be_drawn(lexicon: Lexicon, word: str) -> bool:
    # In a user's own language the same letters may be an innocent word.
    return not (is_built_in(lexicon) and word in slurs())


def draw(lexicon: Lexicon, key: str) -> str:
    """The answer for `key`, following the weights."""
    weights = lexicon.weights
    ends = list(accumulate(weights[word] if weights else 1.0 for word in lexicon.answers))
    points = (_hashed(f"{key}/{attempt}") / 2**48 * ends[-1] for attempt in count())
    words = (lexicon.answers[bisect_right(ends, point)] for point in points)
    return next(word for word in words if _may_be_drawn(lexicon, word))


def word_of_the_day(lexicon: Lexicon, date: datetime.date) -> str:
    """Without weights, the days walk through a fixed shuffle, so that words do not repeat soon."""
    if lexicon.weights is None:
        shuffled = sorted(lexicon.answers, key=lambda word: _hashed(f"daily/{word}"))
        if _may_be_drawn(lexicon, word := shuffled[date.toordinal() % len(shuffled)]):
            return word
    return draw(lexicon, f"date/{date.isoformat()}")
