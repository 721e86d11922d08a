"""The one adviser. Every hint, table and "best next guess" of the package comes from here.

Its search charges a penalty of one guess for a rare word, so it plays one only where that saves
about one game in a hundred, or as an obvious candidate. A slur pays more. Since the penalties are
part of the search, the figures count only on words that will be advised.
"""

from typing import NamedTuple

from ..core import lookahead
from ..core.lexicon import slurs_of
from ..core.ranking import unbeatable_guess
from ..core.state import State
from .book import book_page
from .costing import best_costs, costs_of, remembered
from .costs import Cost
from .search import Search

USUAL_TOP = 5
_NEAR_CERTAIN = 0.6


class Advice(NamedTuple):
    words: tuple[str, ...]  # the one to play comes first
    costs: dict[str, Cost]  # of those and of the `favourite`; none from a look one step ahead


def favourite(state: State) -> str | None:
    """The candidate that is near certain, if there is one."""
    return state.likeliest()[0] if state.probabilities.max() >= _NEAR_CERTAIN else None


def _with_costs(state: State, costs: list[Cost], *more: Cost) -> Advice:
    first, *others = (cost.words[0] for cost in costs)
    words = (first, *(word for word in others if word not in slurs_of(state.lexicon)))
    return Advice(words, {cost.words[0]: cost for cost in (*more, *costs)})


def _from_the_book(state: State, top: int, *, familiar: bool) -> Advice | None:
    page = book_page(state, advice=familiar)
    words = [word for word in page if word not in slurs_of(state.lexicon)][:top]  # best first
    return _with_costs(state, [page[word] for word in words]) if len(words) == top else None


def _one_step_ahead(state: State, top: int, *, familiar: bool) -> tuple[str, ...]:
    words = lookahead.advice_order(state, familiar=familiar)[:top]
    return tuple(word for word in words if lookahead.is_useful(state, word))


def _searched(state: State, top: int, *, familiar: bool) -> Advice:
    if not state.turns_left:  # all guesses cost the same, but the game can be played on
        words = _one_step_ahead(state, top, familiar=familiar)
        return _with_costs(state, [Cost((word,), 1.0, 1.0, True) for word in words])
    search = Search(state, common=state.words.common(familiar=familiar))
    costs, word = search.advice(top), favourite(state)
    if word and all(cost.words != (word,) for cost in costs):
        return _with_costs(state, costs, *search.costs_of([(word,)]))
    return _with_costs(state, costs)


def advice(state: State, top: int = USUAL_TOP, *, familiar: bool) -> Advice:
    """The best guesses, with what each costs for someone who goes on to follow the advice."""
    return _from_the_book(state, top, familiar=familiar) or remembered(
        (state.key, "advice", top, familiar), lambda: _searched(state, top, familiar=familiar)
    )


def advice_at_once(state: State, *, familiar: bool) -> Advice:
    """What to show until `advice` is in. From the book, it is just that."""
    return _from_the_book(state, USUAL_TOP, familiar=familiar) or remembered(
        (state.key, "at once", familiar),
        lambda: Advice(_one_step_ahead(state, USUAL_TOP, familiar=familiar), {}),
    )


def best_guess(state: State) -> str:
    """One step ahead is enough in normal mode. The others have traps that only a search sees."""
    if state.mode == "normal" or not state.turns_left:
        return lookahead.best_guess(state)
    guess = unbeatable_guess(state)
    if guess and guess not in slurs_of(state.lexicon):
        return guess
    guess = strongest(state).words[0]
    return advice(state, 1, familiar=False).words[0] if guess in slurs_of(state.lexicon) else guess


def strongest(state: State) -> Cost:
    """The top of `evaluate`, which charges no penalties."""
    if not state.turns_left:
        return costs_of(state, [(lookahead.best_guess(state),)])[0]
    return best_costs(state, 1)[0]
