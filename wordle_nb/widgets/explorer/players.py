"""The two players whose guesses the explorer counts, behind one set of questions."""

import math
from collections.abc import Mapping, Sequence

from ...core.ranking import TIE_DECIMALS
from ...core.state import State
from ...engine.book import book_page
from ...engine.costing import best_costs, costs_of
from ...engine.costs import Cost, Line, badness
from ...people.guesses import best_casual_costs, casual_costs, casual_page
from ...people.sampling import CasualCost

PERFECT, CASUAL = PLAYERS = ("perfect", "casual")
DOUBT = 3  # sampled means are tied within this many standard errors of their difference

AnyCost = Cost | CasualCost


def other(player: str) -> str:
    return CASUAL if player == PERFECT else PERFECT


def page_for(player: str, state: State) -> Mapping[str, AnyCost]:
    return book_page(state) if player == PERFECT else casual_page(state)


def costs_for(player: str, state: State, lines: Sequence[Line]) -> Sequence[AnyCost]:
    return costs_of(state, lines) if player == PERFECT else casual_costs(state, lines)


def leaders_for(player: str, state: State, words: Sequence[str], top: int) -> Sequence[AnyCost]:
    if player == CASUAL:
        return best_casual_costs(state, [(word,) for word in words], top)
    return best_costs(state, top, among=words if len(words) < len(state.legal) else None)


def merit_key(state: State, cost: AnyCost) -> tuple[float, float]:
    """Lower is better. The casual player goes by the mean alone."""
    return badness(state, cost) if isinstance(cost, Cost) else (0, round(cost.mean, TIE_DECIMALS))


def error_of(cost: AnyCost) -> float:
    return cost.error if isinstance(cost, CasualCost) else 0


def is_unproved(cost: AnyCost) -> bool:
    """Whether better play may exist. A sampled figure has its error instead."""
    return isinstance(cost, Cost) and not cost.exact


def are_tied(one: AnyCost, another: AnyCost) -> bool:
    """Whether sampling cannot tell two means apart."""
    return abs(one.mean - another.mean) < DOUBT * math.hypot(error_of(one), error_of(another))
