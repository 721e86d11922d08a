"""What a guess costs, and which of two costs is the better."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..core.arrays import Indices
from ..core.lexicon import slurs_of
from ..core.ranking import TIE_DECIMALS
from ..core.state import State
from .kernels.layout import HIGHEST_TOLL

# In guesses, where answers differ in weight. If losses came first there too, the most obscure word
# would outvote all the common ones.
PRICE_OF_A_LOSS = 100

Line = tuple[str, ...]  # one guess, or several that are played whatever their colours


# Guesses that a quick search tries in each position. The bounds do not see hard mode's traps, so it
# needs more. docs/search.md has the strength and the time at other widths.
WIDTHS = {"normal": 10, "hard": 40, "strict": 40}


class Cost(NamedTuple):
    words: Line
    mean: float  # guesses from here, these included; a lost game counts as the turns left plus one
    loss_chance: float
    exact: bool  # whether it is proved that no play after these words is better


class Result(NamedTuple):
    """A cost in whole weights. The price of the weight `lost` is in it, and the `tolls` too."""

    cost: int
    lost: int
    exact: bool = True
    tolls: int = 0

    @property
    def untolled(self) -> int:
        return self.cost - self.tolls

    def plus(self, other: "Result") -> "Result":
        cost, lost, exact, tolls = other
        return Result(self.cost + cost, self.lost + lost, self.exact and exact, self.tolls + tolls)

    def as_cost(self, line: Line, weight: int, price: int) -> Cost:
        guesses = self.untolled - self.lost * price
        return Cost(line, guesses / weight, self.lost / weight, self.exact)


def price_of_a_loss(start: State) -> int:
    """With equal weights, more than all guesses and tolls together, so that losses come first."""
    most = (1 + HIGHEST_TOLL) * len(start.candidates) * (start.turns_left + 1)
    return PRICE_OF_A_LOSS if start.weighted else most


def badness(state: State, cost: Cost) -> tuple[float, float]:
    """What the best play makes lowest. It is rounded, so that equal costs compare equal."""
    if state.weighted:
        return 0.0, round(cost.mean + PRICE_OF_A_LOSS * cost.loss_chance, TIE_DECIMALS + 2)
    return round(cost.loss_chance, TIE_DECIMALS), round(cost.mean, TIE_DECIMALS)


def is_sure_to_lose(state: State, cost: Cost) -> bool:
    """Whether it is proved that some game is lost. With weights, the best play may choose to."""
    return cost.loss_chance > 0 and cost.exact and not state.weighted


def in_order(state: State, costs: Iterable[Cost]) -> list[Cost]:
    """Best first. Ties go to the higher chance to win now, then to the alphabet."""
    chances = state.chances()
    return sorted(costs, key=lambda c: (badness(state, c), -chances.get(c.words[0], 0), c.words))


def best_decent(state: State, best_among: Callable[[Indices | None], list[Cost]]) -> list[Cost]:
    """The best of all guesses, if any will do. A slur gives way to another that is as good."""
    costs = best_among(None)
    if costs and costs[0].words[0] in slurs_of(state.lexicon):
        others = best_among(state.legal[~state.words.is_slur[state.legal]])
        return [it for it in others if badness(state, it) <= badness(state, costs[0])] or costs
    return costs
