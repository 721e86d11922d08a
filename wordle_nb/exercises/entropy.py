"""The exercises of 02_entropy."""

from collections.abc import Callable, Sequence
from functools import cache
from math import log, log2, log10

import numpy as np
import pandas as pd

from ..core.metrics import entropy_of
from ..position import Position, state_of
from .answers import (
    BASE_10_HINT,
    NATURAL_LOG_HINT,
    TWO_DECIMALS,
    Exercise,
    NotYet,
    as_number,
    describe,
    expect_bits,
    items_of,
    read_guess,
)
from .functions import Attempt

_BEFORE, _AFTER = 2000, 125
_DOZEN = 12
_SIGN_HINT = "The sign is wrong. Bits are the logarithm of 1/p, not of p."

Sizes = Sequence[int]


def _mark_halvings(answer: object) -> str:
    ratio = _BEFORE / _AFTER
    slips = {
        ratio: "That is how many times smaller the list became. Bits count the halvings.",
        1 / ratio: "That is the clue's probability. Now turn it into bits.",
        -log2(ratio): _SIGN_HINT,
        log(ratio): NATURAL_LOG_HINT,
        log10(ratio): BASE_10_HINT,
        log2(_AFTER): "That is the uncertainty still left. How much has gone?",
        log2(_BEFORE): "That is the uncertainty before the clue. How much has gone?",
        _BEFORE - _AFTER: "That counts the words ruled out. Bits count the halvings.",
        log2(_BEFORE - _AFTER): "That is the logarithm of a difference. Take that of the ratio.",
    }
    expect_bits(answer, log2(ratio), slips, f"Halve {_BEFORE:,} again and again, and keep count.")
    return "Each halving is one bit."


def _entropy(sizes: Sizes) -> float:
    return entropy_of(np.array(sizes) / sum(sizes))


def _bits_of_each(sizes: Sizes) -> list[float]:
    return [log2(sum(sizes) / size) for size in sizes]


# Entropies that go wrong in the usual ways.
_ENTROPY_SLIPS: dict[Callable[[Sizes], float], str] = {
    lambda sizes: -_entropy(sizes): _SIGN_HINT,
    lambda sizes: _entropy(sizes) * log(2): NATURAL_LOG_HINT,
    lambda sizes: _entropy(sizes) * log10(2): BASE_10_HINT,
    lambda sizes: sum(_bits_of_each(sizes)): "Multiply each group's bits by its probability.",
    lambda sizes: sum(_bits_of_each(sizes)) / len(sizes): (
        "That average counts each group alike. Weigh each by its probability."
    ),
    lambda sizes: _entropy(sizes) * sum(sizes): "You weigh by the sizes. Weigh by probabilities.",
    lambda sizes: log2(len(sizes)): "That holds only for groups of equal size.",
    lambda sizes: log2(sum(sizes)) - _entropy(sizes): "That is what is left, not what is gained.",
    lambda sizes: -sum(size * log2(size) for size in sizes): (
        "Turn the sizes into probabilities first."
    ),
    lambda sizes: sum(size / len(sizes) * log2(len(sizes) / size) for size in sizes): (
        "You divide by the number of groups. A probability is a share of the words."
    ),
    lambda sizes: _bits_of_each(sizes)[0] * sizes[0] / sum(sizes): (
        "Only the first group is counted. Is `return` inside the loop?"
    ),
}


def _mark_entropy(answer: object) -> str:
    function = Attempt(answer)
    trials = [(1, 1), (3, 1), (2, 1, 1), (4,), (6, 6), (5, 3, 2, 1, 1), (1, 70, 9, 200, 20)]
    trials.append((1, 1, 2, 1, 3, 1, 1, 2, 1, 1, 5, 1, 40))  # for a sum that stops early
    results = {sizes: function(list(sizes)) for sizes in trials}

    def agrees(sizes: Sizes, bits: float) -> bool:
        mine = as_number(results[tuple(sizes)])
        return mine is not None and abs(mine - bits) <= TWO_DECIMALS

    failures = [sizes for sizes in trials if not agrees(sizes, _entropy(sizes))]
    if not failures:
        return "That is Shannon's formula."
    hints = [
        hint
        for slip, hint in _ENTROPY_SLIPS.items()
        if all(agrees(sizes, slip(sizes)) for sizes in trials)
    ]
    if all(sum(sizes) != _DOZEN for sizes in failures) and len(failures) > 1:
        hints.append(f"It works only when the sizes add up to {_DOZEN}. Work the total out.")
    failed = failures[0]
    mine = as_number(results[failed])
    given = describe(results[failed]) if mine is None else f"{mine:z.3f}"
    hints.append("Return one number." if mine is None else "Follow the formula by hand on these.")
    raise NotYet(
        f"{function.call_text(list(failed))} gives {given}, but should give "
        f"{_entropy(failed):.3f}. {hints[0]}"
    )


@cache
def _entropies(position: Position) -> "pd.Series[float]":
    return position.rank()["entropy"]


def _mark_second_word(answer: object) -> str:
    start = Position()
    greys = start.after("crane", "-----")
    if isinstance(answer, pd.DataFrame) or any(isinstance(x, float) for x in items_of(answer)):
        raise NotYet("Give the word, not its bits. The words are the ranking's `index`.")
    word = read_guess(answer, state_of(greys))
    entropies = _entropies(greys)
    better = int((entropies > entropies[word] + 1e-9).sum())
    if not better:
        return f"{word} gives {entropies[word]:.2f} bits there."
    if word == _entropies(start).index[0]:
        raise NotYet(f"{word} is the best at the start. Rank the position after the clue.")
    if wasted := [letter.upper() for letter in "crane" if letter in word]:
        raise NotYet(f"{word} asks again about {', '.join(wasted)}, which the clue has ruled out.")
    raise NotYet(
        f"{word} gives {entropies[word]:.2f} bits there, and is in place {better + 1:,}. "
        "Look at the top of the ranking by entropy."
    )


def _mark_overlap(answer: object) -> str:
    start = Position()
    crane, moist = start.entropy("crane"), start.entropy("moist")
    together = start.entropy("crane", "moist")
    shared = crane + moist - together
    slips = {
        together: "That is the joint entropy: what the pair gives. Set it beside their sum.",
        crane + moist: "That sum counts the overlap twice. Compare it with the bits of the pair.",
        -shared: "The sign is wrong. The two give less together than their sum.",
        shared * log(2): NATURAL_LOG_HINT,
        together - crane: "That is what moist adds to crane: the part that does not overlap.",
        together - moist: "That is what crane adds to moist: the part that does not overlap.",
        abs(crane - moist): "That is how much better one word is. You also need the pair's bits.",
        0: "They share no letter, but one's colours still hint at the other's. Measure it.",
    }
    otherwise = "You need three entropies: of each word, and of both."
    from_rounded = round(crane, 2) + round(moist, 2) - round(together, 2)
    expect_bits(answer, shared, slips, otherwise, from_rounded=from_rounded)
    return "That is their mutual information."


EXERCISES = {
    "halvings": Exercise(f"Give the bits from {_BEFORE:,} words to {_AFTER}.", _mark_halvings),
    "entropy": Exercise("Make the function return the bits.", _mark_entropy),
    "second word": Exercise("Find the best word after five greys.", _mark_second_word),
    "overlap": Exercise("Give the bits that crane and moist share.", _mark_overlap),
}
