"""The exercises of 07_bayes."""

import math
import random
from collections.abc import Callable
from functools import cache
from math import log, log2

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..core.metrics import entropy_of
from ..core.table import code_of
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
    read_guess,
    read_number,
)
from .functions import Attempt

# Section 1's dozen words. Half of the fresh ones and half of those seen before end in -atch.
_FRESH, _SEEN, _SEEN_WEIGHT = 8, 4, 1 / 4
# Section 2's made-up past answers, and the weight that each keeps.
_PAST_ANSWERS, _KEEP = 1500, 0.06
_GRIDS = ["--Y-- -Y--- ---G- YY-G-", "-GY-- -G--Y GG--- GG--Y", "-Y-Y- YY-GY"]
_PATTERNS = 3**5
_LIES = 10  # about one pattern: any of five tiles, in either of the two other colours


def _mark_posterior(answer: object) -> str:
    everything = _FRESH + _SEEN * _SEEN_WEIGHT
    fitting, words = everything / 2, (_FRESH + _SEEN) / 2
    number = read_number(answer.replace("%", "e-2") if isinstance(answer, str) else answer)
    if abs(number - 1 / fitting) <= 0.0005:  # right to three decimals
        return "Half of the weight is gone, so every word that fits has doubled."
    if abs(number - 1 / fitting) <= 0.01:
        raise NotYet("That is close. Give a fraction, or round only at the end, to three decimals.")
    slips = {
        1 / everything: "That is the prior times the likelihood. Now scale, to add up to one.",
        1 / words: "That treats the words that fit as equally likely. They keep their weights.",
        1 / (_FRESH + _SEEN): "That is one word in twelve. Use both the weights and the clue.",
        fitting / everything: "That is the probability of the clue. You divide by it.",
        1: "That is the likelihood: the clue's chance if hatch is the answer. Turn it round.",
        _SEEN_WEIGHT / fitting: "That is for a word that you remember. hatch has full weight.",
        1 / (_FRESH / 2): "The words that you remember still fit, and keep some weight.",
        0: "hatch fits this clue. Start from `prior`, not from the posterior after blimp.",
        100 / fitting: "Give a probability between 0 and 1, not a percentage.",
    }
    hints = (hint for slip, hint in slips.items() if abs(number - slip) <= 0.005 * max(1, 3 * slip))
    raise NotYet(next(hints, "Which words fit? Set the weight of hatch against all of theirs."))


def _divergence(truth: Floats, belief: Floats) -> float:
    happens = truth > 0
    with np.errstate(divide="ignore"):  # infinite, if something happens that has no belief
        return float(truth[happens] @ np.log2(truth[happens] / belief[happens]))


# Divergences that go wrong in the usual ways.
_DIVERGENCE_SLIPS: dict[Callable[[Floats, Floats], float], str] = {
    lambda p, q: -_divergence(p, q): "The sign is wrong. The ratio has the truth on top.",
    lambda p, q: _divergence(q, p): "The two have changed places. The truth says how often.",
    lambda p, q: -_divergence(q, p): "You weigh by the belief. The truth says how often.",
    lambda p, q: _divergence(p, q) * log(2): NATURAL_LOG_HINT,
    lambda p, q: _divergence(p, q) * math.log10(2): BASE_10_HINT,
    lambda p, q: _divergence(p, q) + entropy_of(p): (
        "That is the cross-entropy. Even the truth needs some of those bits."
    ),
    lambda p, q: _divergence(p, q) + entropy_of(p) - entropy_of(q): (
        "You take off the entropy of the belief. Compare with a player who knows the truth."
    ),
    lambda p, q: entropy_of(q) - entropy_of(p): (
        "That compares two entropies. The belief's surprises come as often as the truth says."
    ),
    lambda p, q: (
        _divergence(p, q) / len(p)
    ): "Add the terms up. The truth has already weighed them.",
    lambda p, q: np.abs(p * np.log2(p / q)).sum(): "Some terms are negative, and must stay so.",
    lambda p, q: np.log2(p / q).sum(): "Weigh each word's term by its true probability.",
    lambda p, q: np.log2(p / q).mean(): "That counts each word alike. Weigh each by the truth.",
}


# Each trial is a truth and a belief. The slips above are told apart on the ordinary ones.
_ORDINARY_TRIALS = [
    np.array([[0.5, 0.5], [0.9, 0.1]]),
    np.array([[0.25, 0.25, 0.5], [0.25, 0.25, 0.5]]),
    np.array([[0.1, 0.6, 0.1, 0.2], [0.4, 0.05, 0.3, 0.25]]),
]
_NEVER_COMES_UP = "Leave out the words that never come up: zero has no logarithm."
_EDGE_TRIALS = [
    (np.array([[0.5, 0.5, 0], [0.25, 0.25, 0.5]]), _NEVER_COMES_UP),
    (np.array([[0.5, 0.5, 0], [0.25, 0.75, 0]]), _NEVER_COMES_UP),
    (np.array([[0.999, 0.001], [1, 1e-20]]), "Every word that comes up counts, however unlikely."),
]
_CALLED_IMPOSSIBLE = np.array([[0.5, 0.25, 0.25], [0.75, 0.25, 0]])


def _as_series(trial: Floats) -> list["pd.Series[float]"]:
    words = ["batch", "catch", "hatch", "latch"][: trial.shape[1]]
    return [pd.Series(probabilities, words) for probabilities in trial]


def _bits_from(function: Attempt, trial: Floats) -> float:
    with np.errstate(all="ignore"):
        bits = function(*_as_series(trial))
    if isinstance(bits, float | np.floating):  # it may be nan or infinite
        return float(bits)
    if (number := as_number(bits)) is None:
        raise NotYet(f"{function.name} gives {describe(bits)}. Add the terms up to one number.")
    return number


def _agree(mine: float, right: float) -> bool:
    return math.isclose(mine, right, abs_tol=TWO_DECIMALS)


def _expect_divergence(function: Attempt, trial: Floats, mine: float, hint: str) -> None:
    if not _agree(mine, right := _divergence(*trial)):
        call = function.call_text(*_as_series(trial))
        raise NotYet(f"{call} gives {mine:z.3f}, but should give {right:.3f}. {hint}")


def _mark_divergence(answer: object) -> str:
    function = Attempt(answer)
    results = [(trial, _bits_from(function, trial)) for trial in _ORDINARY_TRIALS]
    hints = [
        hint
        for slip, hint in _DIVERGENCE_SLIPS.items()
        if all(_agree(mine, slip(*trial)) for trial, mine in results)
    ]
    hints.append("Follow the sum by hand on these.")
    for trial, mine in results:
        _expect_divergence(function, trial, mine, hints[0])
    for trial, hint in _EDGE_TRIALS:
        try:
            mine = _bits_from(function, trial)
        except NotYet as stop:
            raise NotYet(f"{stop} {hint}") from None
        _expect_divergence(function, trial, mine, hint)

    right = "That is the Kullback–Leibler divergence."
    try:
        mine = _bits_from(function, _CALLED_IMPOSSIBLE)
    except NotYet as stop:
        # Python's own division and logarithm refuse a zero, where numpy's give infinity. The
        # formula is right, and no wrong number comes out.
        if not isinstance(stop.__cause__, ZeroDivisionError | ValueError):
            raise
        return f"{right} A belief of zero stops yours with an error. The true cost is infinite."
    hint = "A word that comes up counts, even if the belief calls it impossible."
    _expect_divergence(function, _CALLED_IMPOSSIBLE, mine, hint)
    return right


@cache
def _likelihoods() -> list[Floats]:
    """For each grid, each row's likelihood under each answer."""
    state = state_of(Position())
    table = state.table(state.candidates)
    return [
        np.array([(table == code_of(row)).mean(axis=1) for row in grid.split()]) for grid in _GRIDS
    ]


def _mark_grids(answer: object) -> str:
    start = Position()
    state, words = state_of(start), start.candidates
    if isinstance(answer, float | pd.Series):
        raise NotYet("Give the likeliest word, not probabilities. `idxmax` finds it.")
    if isinstance(answer, int | np.integer):
        raise NotYet("Give the word itself, not its row. `idxmax` finds it, and `argmax` the row.")
    word = read_guess(answer, state)
    if word not in words:
        raise NotYet(f"{word} may be guessed, but is not on the list of answers.")
    past = set(random.Random(0).sample(words, _PAST_ANSWERS))
    prior = np.array([_KEEP if word in past else 1 for word in words])
    rows = np.concatenate(grids := _likelihoods())
    posterior = prior * rows.prod(axis=0)
    posterior /= posterior.sum()
    mine = words.index(word)
    if mine == posterior.argmax():
        return f"The model gives it {posterior[mine]:.0%}, and it was that day's word."
    slips = [
        (rows.prod(axis=0), "That is the likeliest from an even prior. What does the editor do?"),
        (prior * rows.sum(axis=0), "You add the rows' likelihoods. Each update multiplies."),
        *(
            (
                prior * grid.prod(axis=0),
                "That uses one grid. Carry its posterior on to the next.",
            )
            for grid in grids
        ),
    ]
    if hint := next((hint for belief, hint in slips if mine == belief.argmax()), None):
        raise NotYet(hint)
    if not posterior[mine]:
        row = " ".join(_GRIDS).split()[rows[:, mine].argmin()]
        raise NotYet(f"If the answer were {word}, no word on the list would get {row}.")
    place = int((posterior >= posterior[mine]).sum())
    raise NotYet(f"{word} is in place {place:,}. Start from `truth`, and update with every row.")


def _mark_capacity(answer: object) -> str:
    most, lie = log2(_PATTERNS), log2(_LIES)
    noise = entropy_of(np.array([1 / 2] + [1 / 2 / _LIES] * _LIES))
    slips = {
        most - lie / 2: "That holds if you see the coin. You do not, so it is noise too.",
        most - lie: "That is for the host who always lies. This one has other noise.",
        most: "That is for an honest host. Take the noise off.",
        noise: "That is the noise. How much of a row is left for information?",
        most + noise: "Noise lowers the capacity.",
        most - 1: "The coin is only part of the noise. There is also the choice of the lie.",
        most - 1 - lie: "The choice among the lies is made in only half of the rows.",
        most - log2(_LIES + 1): "The outcomes are not equally likely: the truth comes most often.",
        most - noise + 1 / 2: "The true pattern is one of the outcomes too, and has its surprise.",
        (most - lie) / 2: "A host who lies less lets more through, not less.",
        (most - noise) * log(2): NATURAL_LOG_HINT,
    }
    otherwise = "List what one true pattern can be shown as, with the chances. That is the noise."
    expect_bits(answer, most - noise, slips, otherwise)
    return "Lying half as often removes far less than half of the noise."


EXERCISES = {
    "posterior": Exercise("Give the probability of hatch after that clue.", _mark_posterior),
    "divergence": Exercise("Make the function return the extra bits.", _mark_divergence),
    "grids": Exercise("Name the likeliest word, given the three grids.", _mark_grids),
    "capacity": Exercise("Give the bits that a row can carry at most.", _mark_capacity),
}
