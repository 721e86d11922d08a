"""The best fixed words to play together."""

from collections.abc import Iterable

import pandas as pd

from ..core.ranking import measure_together
from ..core.state import State
from ..engine.book import book_page
from ..engine.compiling import wait_for_kernels
from ..engine.costing import best_costs, costs_of
from ..engine.costs import Cost, Line
from ..position import Position, state_of
from ..rules.errors import WordleError, one_of, one_or_many, whole_number
from ..rules.phrases import plural

LARGEST_SET = 4
LONGEST_LIST = 1_000


def _read_including(state: State, including: object, size: int) -> tuple[str, ...]:
    entries = one_or_many(including, "including", "'adieu'")
    words = [state.legal_guess(entry) for entry in entries]
    words = sorted(words) if isinstance(entries, set | frozenset) else words
    if (count := len(set(words))) > size:
        raise WordleError(
            f"A set of {plural(size, 'word')} cannot include {count:,}. "
            f"Include fewer, or choose a larger size, up to {LARGEST_SET}."
        )
    return tuple(dict.fromkeys(words))


def _cheapest(state: State, size: int, top: int, included: Line) -> list[Cost]:
    if len(included) == size:
        return costs_of(state, [included])
    if size == 1:
        is_complete = len(book_page(state)) == len(state.legal)
        return [c._replace(exact=c.exact and is_complete) for c in best_costs(state, top)]
    wait_for_kernels(state, "word sets")
    from ..engine.sequences import best_lines  # numba is slow to import

    return best_lines(state, size, top, included)


def _table(state: State, sets: Iterable[tuple[Line, bool]]) -> pd.DataFrame:
    return pd.DataFrame(
        {"words": words, **measure_together(state, words), "exact": exact} for words, exact in sets
    )


def best_combinations(
    position: Position,
    size: int = 2,
    *,
    top: int = 10,
    including: str | Iterable[str] = (),
    by: str = "entropy",
) -> pd.DataFrame:
    """The `top` sets of `size` words (1 to 4) that give the most bits together, best first.

    The columns are `words` (a tuple), the first five metrics of `Position.rank`, and `exact`:
    whether no set further down or left out is better. Pairs are always exact. Sets of three or
    four come from a seeded search, and are exact only on small lists or when they tell every
    candidate apart. Weights are honoured. Hard and strict mode are refused, since there the second
    word depends on the first clue.

    `including` is a word, or several, that every set must hold. They come first in `words`. With
    one word left to choose, the result is exact.

    `by="mean"` ranks the sets by what they cost in guesses, as `evaluate` does, and adds the column
    `mean`. On a large list it searches a short list of sets, and `exact` is then false.

    >>> best_combinations(Position("original"), top=1).loc[0, "words"]
    ('soare', 'clint')
    >>> best_combinations(Position("original"), including="clint").loc[0, "words"]
    ('clint', 'soare')
    """
    state = state_of(position)
    size = whole_number(size, "size", 1, LARGEST_SET)
    top = whole_number(top, "top", 1, LONGEST_LIST)
    by = one_of(by, ("entropy", "mean"), "measure")
    state.check_unsolved()
    if state.mode != "normal" and size > 1:
        raise WordleError(
            f"In {state.mode} mode a fixed second word may not be legal after the first clue. "
            "Use a position in normal mode, or optimal_strategy, which follows the mode."
        )
    if len(state.legal) < size:
        raise WordleError(
            f"The list has only {plural(len(state.legal), 'word')}. Choose a smaller size."
        )
    included = _read_including(state, including, size)
    if by == "mean":
        costs = _cheapest(state, size, top, included)
        table = _table(state, [(cost.words, cost.exact) for cost in costs])
        return table.assign(mean=[cost.mean for cost in costs])
    if len(included) == size:
        return _table(state, [(included, True)])
    wait_for_kernels(state, "word sets")
    from ..engine.word_sets import best_sets  # numba is slow to import

    return _table(state, best_sets(state, size, top, included))
