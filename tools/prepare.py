"""Compiles the searches, so that nobody's first click waits for it."""

import wordle_nb as wn


def _small_position(mode: str) -> wn.Position:
    return wn.Position(wn.Lexicon(wn.Lexicon.named("original").answers[::12]), mode=mode)


def prepare_engine() -> None:
    wn.optimal_strategy(_small_position("hard"))


def prepare_person() -> None:
    wn.difficulty(_small_position("strict"))


def prepare_searches() -> None:
    prepare_engine()
    wn.best_combinations(_small_position("normal"))
    prepare_person()


if __name__ == "__main__":
    prepare_searches()
