"""The pieces of work. Each function sets up, and returns what is to be timed."""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pandas as pd

import wordle_nb as wn
from wordle_nb.command.prepare import prepare_engine, prepare_person, prepare_searches

Timed = Callable[[], object]
Ask = Callable[[wn.Position], object]

clock = time.perf_counter  # for work that times its own parts

EVERYDAY = "adieu audio crane slate stare raise arise house least irate".split()


class Work(NamedTuple):
    title: str
    prepare: Callable[[], Timed]
    target: float | None = None  # as a share of Y
    by_cpu: bool = False  # counts the time of all cores together
    repeats: int = 3
    # For work that returns the seconds of each of its parts: the targets of "median" and "slowest".
    parts: tuple[tuple[str, float], ...] = ()


def _start(mode: str = "normal", name: str = "original") -> wn.Position:
    """A start, with the searches compiled on a small position but no table built."""
    prepare_searches()
    return wn.Position(name, mode=mode)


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


def _prove(mode: str, *openers: str | None, name: str = "original") -> Timed:
    start = _start(mode, name)
    strategies = (wn.optimal_strategy(start, opener=opener) for opener in openers)
    return lambda: ", ".join(f"{strategy.opener} {strategy.total}" for strategy in strategies)


def _after_crane(ask: Ask, most: int = 2000, name: str = "weighted") -> Timed:
    """Time each position after crane that has at most so many candidates, in both modes."""
    starts = [wn.Position(name, mode=mode) for mode in ("normal", "hard")]
    ask(starts[0].after("crane", "GG---"))  # which loads the kernels
    groups = starts[0].partition("crane").drop("GGGGG")
    patterns = groups.index[groups["count"] <= most]

    positions = [start.after("crane", pattern) for start in starts for pattern in patterns]
    return lambda: [_seconds(partial(ask, position)) for position in positions]


def _without_numba(prepare: Callable[[], Timed]) -> Timed:
    sys.modules["numba"] = None  # type: ignore[assignment]
    return prepare()


def _today(mode: str) -> wn.Position:
    """`weighted` with made-up past answers, which no book covers."""
    prepare_searches()
    return wn.Position(_with_past_answers(), mode=mode)


def _seconds(ask: Callable[[], object]) -> float:
    began = clock()
    ask()
    return clock() - began


def _everyday_openers(mode: str) -> Timed:
    wn.evaluate(start := _today(mode), "salet")
    return lambda: [_seconds(partial(wn.evaluate, start, word)) for word in EVERYDAY]


def _first_opener() -> Timed:
    start = _today("normal")
    return lambda: round(wn.evaluate(start, "adieu")["mean"].item(), 3)


def _games(count: int) -> pd.DataFrame:
    """Games of a player who opens with everyday words, and then guesses familiar ones."""
    start, rng, games = _start(name="weighted"), random.Random(0), []
    familiar = set(start.lexicon.familiar)
    for answer in rng.sample(sorted(familiar.intersection(wn.Position().candidates)), count):
        now, words = start, [rng.choice(EVERYDAY)]
        while words[-1] != answer and len(words) < 6:
            now = now.after(words[-1], wn.score(words[-1], answer))
            words.append(rng.choice(sorted(familiar.intersection(now.candidates))))
        games.append({"answer": answer, "guesses": " ".join(words)})
    return wn.read_games(pd.DataFrame(games))


def _season() -> Timed:
    table = _games(200)
    return lambda: len(wn.review_games(table))


def _reports() -> Timed:
    def page(guesses: list[str], answer: str) -> str:
        return wn.report(wn.review(guesses, answer))._repr_html_()

    games = _games(50)
    page(["salet"], "salet")  # reads the book and the model
    pairs = list(zip(games["guesses"], games["answer"], strict=True))
    return lambda: [_seconds(partial(page, *pair)) for pair in pairs]


def _pairs_in_guesses() -> Timed:
    start = _start(name="nyt-2022")
    # The mean, since the words themselves would solve an exercise.
    return lambda: round(float(wn.best_combinations(start, top=5, by="mean")["mean"].iloc[0]), 3)


def _outside_the_book() -> wn.Position:
    """A seventh turn keeps a position out of the book. The model's words are read already."""
    wn.predict(start := wn.Position(turns=7))
    return start


def _predict() -> Timed:
    position = _outside_the_book().after("fuzzy", "-----")
    return lambda: wn.predict(position).index[0]


def _casual_opener() -> Timed:
    start = _outside_the_book()
    return lambda: round(wn.evaluate(start, "adieu", player="casual")["mean"].item(), 2)


def _difficulty(answers: str | None) -> Timed:
    start = _outside_the_book()
    return lambda: wn.difficulty(start, answers=answers).index[0]


def _casual_leaders(lexicon: Callable[[], wn.Lexicon]) -> Timed:
    """As many as the explorer asks for."""
    start = wn.Position(lexicon())
    return lambda: wn.evaluate(start, top=30, player="casual").index[0]


def _with_past_answers() -> wn.Lexicon:
    past = random.Random(0).sample(wn.Lexicon.named("nyt-2022").answers, 1700)
    return wn.Lexicon.named("weighted").without(past)


def _class_list() -> wn.Lexicon:
    return wn.Lexicon("apple berry grape lemon mango melon olive peach".split(), "english")


def _with_the_person_compiled(prepare: Callable[[], Timed]) -> Timed:
    prepare_person()
    return prepare()


def _prove_weighted(pattern: str) -> Timed:
    position = _start(name="weighted").after("crane", pattern)
    return lambda: wn.evaluate(position, top=1, prove=True).index[0]


def _read_book() -> Timed:
    return lambda: wn.evaluate(start := wn.Position(), start.legal_guesses).index[0]


def _compile() -> Timed:
    def from_nothing() -> str:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["NUMBA_CACHE_DIR"] = folder
            prepare_engine()
        return ""

    return from_nothing


def _four_boards(work: Callable[[tuple[wn.Position, ...]], object]) -> Timed:
    game = wn.MultiGame(boards=4, lexicon="original", seed=0)
    game.positions[0].rank()
    game.guess("salet")
    return lambda: work(game.positions)


def _redraw() -> Timed:
    explorer = wn.explore()
    explorer.act({"type": "word", "text": "adieu"})
    return lambda: explorer.act({"type": "word", "text": "crane"}) or "crane"


RANK = Work("Build the table and rank every opener", lambda: _rank("original"), 1 / 300)
RANK_LARGE = Work("The same at ten times the cells", _rank_ten_times_the_cells)
USUAL = (
    RANK,
    RANK_LARGE,
    Work("The same on `weighted`", lambda: _rank("weighted"), repeats=1),
    Work("The same with ten letters", lambda: _rank(wn.Lexicon.named("english", length=10))),
    Work("Rank after one clue", _rank_after_a_clue),
    Work("Judge a word in the explorer", _redraw, 1 / 600),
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
    Work(
        "Prove two poor openers on `nyt-2022` (CPU)",
        lambda: _prove("normal", "pizza", "fuzzy", name="nyt-2022"),
        1 / 2.7,
        by_cpu=True,
        repeats=1,
    ),
    Work(
        "Quick top ten on `weighted`",
        lambda: _after_crane(wn.evaluate),
        repeats=1,
        parts=(("median", 1 / 200), ("slowest", 1 / 12)),
    ),
    Work(
        "Prove the best on `weighted`, up to 210 words",
        lambda: _after_crane(partial(wn.evaluate, top=1, prove=True), 210),
        repeats=1,
        parts=(("slowest", 1 / 55),),
    ),
    Work("The same with 713 words", lambda: _prove_weighted("-Y--Y"), repeats=1),
    Work(
        "Prove least on `nyt-2023`, hard (CPU)",
        lambda: _prove("hard", "least", name="nyt-2023"),
        1,
        by_cpu=True,
        repeats=1,
    ),
    Work("The best five pairs in guesses", _pairs_in_guesses, 2, repeats=1),
    *(
        Work(
            f"An everyday opener with past answers, {mode}",
            partial(_everyday_openers, mode),
            repeats=1,
            parts=(("median", target), ("slowest", target)),
        )
        for mode, target in (("normal", 1 / 50), ("hard", 1 / 15))
    ),
    Work("The first in a process, with its table", _first_opener, 1 / 15),
    Work(
        "`advise` on `weighted`",
        lambda: _after_crane(wn.advise),
        repeats=1,
        parts=(("median", 1 / 200), ("slowest", 1 / 28)),
    ),
    Work(
        "`advise` without numba on `nyt-2022`",
        lambda: _without_numba(lambda: _after_crane(wn.advise, name="nyt-2022")),
        repeats=1,
        parts=(("slowest", 1 / 15),),
    ),
    Work(
        "Review a game, with its report",
        _reports,
        repeats=1,
        parts=(("median", 1 / 200), ("slowest", 1 / 50)),
    ),
    Work("Review 200 games on `weighted`", _season, 1 / 4, repeats=1),
    Work("`predict`", _predict, 1 / 1000),
    *(
        Work(title, partial(_with_the_person_compiled, prepare), target, repeats=1)
        for title, prepare, target in (
            ("One opener for a person", _casual_opener, 1 / 30),
            ("`difficulty` of one answer", partial(_difficulty, "zebra"), 1 / 200),
            ("`difficulty` of all answers", partial(_difficulty, None), 1 / 3),
            (
                "A person's leaders, with past answers",
                partial(_casual_leaders, _with_past_answers),
                1 / 3,
            ),
            ("A person's leaders, on eight words", partial(_casual_leaders, _class_list), 1 / 3),
        )
    ),
    Work("One opener for a person, without numba", lambda: _without_numba(_casual_opener), 1 / 5),
    Work("Read the book's whole table", _read_book, 1 / 200),
    Work("Advise on four boards", lambda: _four_boards(wn.best_shared_guess)),
    Work("Rank those four boards", lambda: _four_boards(lambda ps: len([p.rank() for p in ps]))),
    Work("Compile the engine", _compile, repeats=1),
)
ALL_OPENERS = Work("Prove the best of all openers", lambda: _prove("normal", None), 1, repeats=1)
BY_TITLE = {work.title: work for work in (*USUAL, ALL_OPENERS)}
