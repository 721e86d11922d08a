"""Compiles the searches, so that nobody's first click waits for it."""

from ..core.lexicon import Lexicon
from ..position import Position
from ..strategies.casual import difficulty
from ..strategies.combinations import best_combinations
from ..strategies.optimum import optimal_strategy


def _small_position(mode: str) -> Position:
    return Position(Lexicon(Lexicon.named("original").answers[::12]), mode=mode)


def prepare_engine() -> None:
    optimal_strategy(_small_position("hard"))


def prepare_person() -> None:
    difficulty(_small_position("strict"))


def prepare_searches() -> None:
    prepare_engine()
    prepare_person()
    best_combinations(_small_position("normal"))


if __name__ == "__main__":
    prepare_searches()
