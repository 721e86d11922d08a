"""Checking the relative likelihoods that a user gives to answers."""

import math
from collections.abc import Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NoReturn

from ..rules.alphabet import Alphabet, fold
from ..rules.errors import WordleError, brief
from ..rules.phrases import some_of

FLOOR = 1e-3  # a zero becomes this share of the smallest weight above zero
WIDEST_RANGE = 1e100  # keeps every sum and every probability within a float


class Weights(dict[str, float]):
    """A dict that cannot be changed. Unlike a read-only view, it can be copied and pickled."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A lexicon's weights cannot be changed. Change a dict(lexicon.weights).")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (dict(self),)


def _checked(word: object, weight: object) -> float:
    try:
        number = float(weight) if isinstance(weight, Real | Decimal) else math.nan
    except OverflowError:
        number = math.inf
    if number == 0 or 1 / WIDEST_RANGE <= number <= WIDEST_RANGE:
        return number
    raise WordleError(
        f"The weight of {brief(word)} is {brief(weight)}. A weight must be a finite number, "
        f"not negative: 0, or from {1 / WIDEST_RANGE:g} to {WIDEST_RANGE:g}."
    )


def read_weights(weights: object, answers: Sequence[str], alphabet: Alphabet) -> dict[str, float]:
    """A positive weight for each answer. Spellings that differ only in case or form add up."""
    if not hasattr(weights, "items"):  # a mapping or a pandas Series
        raise WordleError(
            "weights must map each answer to a number, such as {'crane': 3, 'slate': 1}, "
            f"not {brief(weights)}."
        )
    given: dict[str, float] = {}
    for key, weight in weights.items():
        word = fold(alphabet.normalise(str(key)))
        given[word] = given.get(word, 0.0) + _checked(key, weight)
    if missing := [word for word in answers if fold(word) not in given]:
        raise WordleError(f"Every answer needs a weight. Add one for {some_of(missing, 5)}.")
    found = {word: given[fold(word)] for word in answers}
    floor = FLOOR * min(filter(None, found.values()), default=1.0)
    return {word: weight or floor for word, weight in found.items()}
