"""The two players whose guesses the explorer counts. All its searches and book pages are here."""

import math
from collections.abc import Mapping, Sequence

from ...core.lexicon import slurs_of
from ...core.ranking import TIE_DECIMALS
from ...core.state import State
from ...engine.adviser import Advice
from ...engine.book import book_page, proved_best
from ...engine.costing import best_costs, costs_of
from ...engine.costs import Cost, Line, badness
from ...people.guesses import best_casual_costs, casual_costs, casual_page
from ...people.sampling import CasualCost
from ..shared.background import first_look

PERFECT, CASUAL = PLAYERS = ("perfect", "casual")
FEW_WORDS = 100  # with no more guesses than this, all are judged
_LEADERS = 30  # with more, a search names the best so many
_ERRORS_IN_A_TIE = 3  # sampled means are tied within this many standard errors of their difference

AnyCost = Cost | CasualCost


def book_costs(player: str, state: State) -> Mapping[str, AnyCost]:
    return book_page(state) if player == PERFECT else casual_page(state)


def proved_leaders(player: str, state: State) -> tuple[str, ...]:
    """The words whose places among all guesses are proved, though the others' are not."""
    return proved_best(state) if player == PERFECT else ()


def first_advice(state: State) -> Advice:
    """The book's best opener, or else the advice that may be shown before any search."""
    if best := next(iter(book_page(state).values()), None):
        return Advice(best.words, {best.words[0]: best})
    return first_look(state, familiar=True)


def word_to_suggest(state: State, advice: Advice) -> str:
    """The first advised word, if there is one. A field cannot mask a slur, so it stays empty."""
    word = advice.words[0] if advice.words else ""
    return "" if word in slurs_of(state.lexicon) else word


def search_costs(player: str, state: State, lines: Sequence[Line]) -> Sequence[AnyCost]:
    return costs_of(state, lines) if player == PERFECT else casual_costs(state, lines)


def search_leaders(player: str, state: State, words: Sequence[str]) -> Sequence[AnyCost]:
    """The costs of the best of these words, or of all if they are few."""
    lines = [(word,) for word in words]
    if len(words) <= FEW_WORDS:
        return search_costs(player, state, lines)
    if player == CASUAL:
        return best_casual_costs(state, lines, _LEADERS)
    return best_costs(state, _LEADERS, among=words if len(words) < len(state.legal) else None)


def sort_key(state: State, cost: AnyCost) -> tuple[float, float]:
    """Lower is better. The casual player goes by the mean alone."""
    return badness(state, cost) if isinstance(cost, Cost) else (0, round(cost.mean, TIE_DECIMALS))


def is_unproved(cost: AnyCost) -> bool:
    """Whether better play may exist. A sampled figure has its error instead."""
    return isinstance(cost, Cost) and not cost.exact


def has_doubtful_loss(state: State, cost: AnyCost) -> bool:
    """With equal weights losses come first, so a proof that avoids one lifts a word far."""
    return cost.loss_chance > 0 and is_unproved(cost) and not state.weighted


def error_of(cost: AnyCost) -> float:
    return cost.error if isinstance(cost, CasualCost) else 0


def are_tied(one: AnyCost, another: AnyCost) -> bool:
    """Whether sampling cannot tell two means apart."""
    error = math.hypot(error_of(one), error_of(another))
    return abs(one.mean - another.mean) < _ERRORS_IN_A_TIE * error
