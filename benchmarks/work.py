"""The pieces of work. Each function sets up, and returns what is to be timed."""

import random
from collections.abc import Callable
from typing import NamedTuple

import wordle_nb as wn

Timed = Callable[[], object]


class Work(NamedTuple):
    title: str
    prepare: Callable[[], Timed]
    target: float | None = None  # as a share of Y
    by_cpu: bool = False  # counts the time of all cores together
    repeats: int = 3


def _start(mode: str = "normal") -> wn.Position:
    """The original lists, with the searches compiled on a small position but no table built."""
    start = wn.Position("original", mode=mode)
    small = wn.Lexicon(start.candidates[:200])
    wn.optimal_strategy(wn.Position(small, mode=mode))
    wn.best_combinations(wn.Position(small))
    return start


def _rank(lexicon: wn.Lexicon | str) -> Timed:
    position = wn.Position(lexicon)
    wn.Position(wn.Lexicon(position.candidates[:9])).rank()  # pandas loads parts on first use
    return lambda: position.rank().index[0]


def _rank_ten_times_the_cells() -> Timed:
    original, rng = wn.Lexicon.named("original"), random.Random(0)
    columns = list(zip(*original.guesses, strict=True))
    words: dict[str, None] = {}
    while len(words) < round(len(original.guesses) * 10**0.5):
        words["".join(map(rng.choice, columns))] = None
    return _rank(wn.Lexicon(list(words)[: round(len(original.answers) * 10**0.5)], words))


def _rank_after_a_clue() -> Timed:
    start = wn.Position("original")
    start.rank()
    return lambda: start.after("salet", "-----").rank().index[0]


def _simulate() -> Timed:
    start = wn.Position("original")
    return lambda: wn.simulate(start, "entropy").total


def _combine(size: int) -> Timed:
    start = _start()
    return lambda: " + ".join(wn.best_combinations(start, size)["words"].iloc[0])


def _prove(mode: str, *openers: str | None) -> Timed:
    start = _start(mode)
    strategies = (wn.optimal_strategy(start, opener=opener) for opener in openers)
    return lambda: ", ".join(f"{strategy.opener} {strategy.total}" for strategy in strategies)


def _redraw() -> Timed:
    explorer = wn.explore(wn.Position("original"))
    explorer.word.value = "adieu"

    def type_a_word() -> str:
        explorer.word.value = "crane"
        return "crane"

    return type_a_word


RANK = Work("Build the table and rank every opener", lambda: _rank("original"), 1 / 300)
RANK_LARGE = Work("The same at ten times the cells", _rank_ten_times_the_cells)
USUAL = (
    RANK,
    RANK_LARGE,
    Work("The same on `weighted`", lambda: _rank("weighted"), repeats=1),
    Work("The same with ten letters", lambda: _rank(wn.Lexicon.named("english", length=10))),
    Work("Rank after one clue", _rank_after_a_clue),
    Work("Redraw the explorer", _redraw, 1 / 600),
    Work("Play all games by entropy", _simulate, 1 / 60),
    Work("The ten best pairs, exact", lambda: _combine(2), 1 / 20),
    Work("Search for triples", lambda: _combine(3), 1 / 2, repeats=1),
    Work(
        "Prove four openers (CPU)",
        lambda: _prove("normal", "salet", "crane", "soare", "raise"),
        1 / 33,
        by_cpu=True,
    ),
    Work(
        "Prove two in hard mode (CPU)",
        lambda: _prove("hard", "salet", "crane"),
        1 / 18,
        by_cpu=True,
    ),
)
ALL_OPENERS = Work("Prove the best of all openers", lambda: _prove("normal", None), 10, repeats=1)
BY_TITLE = {work.title: work for work in (*USUAL, ALL_OPENERS)}
