"""What a guess costs, and which of two costs is the better."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Indices, Mask
from ..core.lookahead import PRICE_OF_A_LOSS
from ..core.ranking import TIE_DECIMALS
from ..core.state import State
from .kernels.layout import HIGHEST_PENALTY

LARGEST_SUM = 2_000_000_000  # of whole weights

Line = tuple[str, ...]  # one guess, or several that are played whatever their colours


class Cost(NamedTuple):
    words: Line
    mean: float  # guesses from here, these included; a lost game counts as the turns left plus one
    loss_chance: float
    exact: bool  # whether it is proved that no play after these words is better


class Result(NamedTuple):
    """A cost as the search has it, in whole weights."""

    cost: int  # the guesses, plus the price of what is lost, plus the penalties
    lost: int
    exact: bool = True
    penalties: int = 0

    @property
    def unpenalised(self) -> int:
        return self.cost - self.penalties


class Option(NamedTuple):
    """A guess in the search's queue. Options sort in the order in which they are tried."""

    bound: int
    tie_rank: int
    guess: int


def total_of(results: Iterable[Result]) -> Result:
    cost, lost, exact, penalties = 0, 0, True, 0
    for result in results:
        cost, lost, penalties = cost + result.cost, lost + result.lost, penalties + result.penalties
        exact = exact and result.exact
    return Result(cost, lost, exact, penalties)


def whole_weights(probabilities: Floats) -> Indices:
    """Whole numbers in the same proportions, or else as near to them as `LARGEST_SUM` allows.

    With them, the search's sums and ties are exact.
    """
    distinct, which = np.unique(probabilities, return_inverse=True)
    scale, room = 1, LARGEST_SUM * float(distinct[0])
    for ratio in (distinct / distinct[0]).tolist():
        near = Fraction(ratio).limit_denominator(10**5)
        scale = math.lcm(scale, near.denominator)
        if scale > room or abs(near - ratio) > 1e-12 * ratio:
            return np.maximum(1, np.rint(probabilities * LARGEST_SUM)).astype(np.intp)
    whole: Indices = np.rint(distinct / distinct[0] * scale).astype(np.intp)
    return whole[which]


def price_of_a_loss(start: State) -> int:
    """With equal weights it exceeds all guesses and penalties together: losses come first."""
    most = (1 + HIGHEST_PENALTY) * len(start.candidates) * (start.turns_left + 1)
    return PRICE_OF_A_LOSS if start.weighted else most


def badness(state: State, cost: Cost) -> tuple[float, float]:
    """What the best play makes lowest. It is rounded, so that equal costs compare equal."""
    if state.weighted:
        return 0.0, round(cost.mean + PRICE_OF_A_LOSS * cost.loss_chance, TIE_DECIMALS + 2)
    return round(cost.loss_chance, TIE_DECIMALS), round(cost.mean, TIE_DECIMALS)


def is_sure_to_lose(state: State, cost: Cost) -> bool:
    """Whether it is proved that some game is lost. With weights, the best play may choose to."""
    return cost.loss_chance > 0 and cost.exact and not state.weighted


def tie_ranks(state: State, common: Mask | None = None) -> Indices:
    """The rule for guesses that cost the same. By word number; the lower rank comes first.

    A slur comes last. Otherwise the higher chance to win now comes first, and then, in advice, a
    `common` word. The alphabet decides between equal ranks.
    """
    ranks = np.zeros(len(state.words.words), dtype=np.int64)
    likelihood = 1 + np.sort(state.probabilities).searchsorted(state.probabilities)
    ranks[state.candidates] = -2 * likelihood  # in steps of two, to leave room for the next line
    if common is not None:
        ranks += np.where(common, 0, 1)
    ranks[state.words.is_slur] += 2 * (len(state.candidates) + 1)
    return ranks


def in_order(state: State, costs: Iterable[Cost]) -> list[Cost]:
    """Best first."""
    ranks, numbers = tie_ranks(state).tolist(), state.words.numbers
    return sorted(costs, key=lambda c: (badness(state, c), ranks[numbers[c.words[0]]], c.words))
