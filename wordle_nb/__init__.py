"""Understand Wordle: score it, rank it, play it, and prove the best play.

A guess splits the remaining answers into groups, one for each colour pattern. `Position` holds
that split, and everything else measures it.

For help with a real puzzle, give `advise` the rows so far, or open `assist()` in a notebook.

>>> import wordle_nb as wn
>>> wn.advise("rates G--Y-, lingo YY---").index[0]
'relic'

`Position()` is the start of this package's own game, which `play()` deals and `explore()` studies.

>>> wn.Position().rank().index[0]
'tarse'
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from .core.lexicon import Lexicon
from .core.shipped import ENGLISH_WORDS, is_english_word
from .exercises.marking import check
from .games.game import Game, MultiGame, best_shared_guess
from .position import Position
from .records.played import read_games
from .records.report import report
from .records.review import review
from .records.season import review_games
from .records.standings import standings
from .rules.errors import ImpossibleClue, InvalidGuess, Unsolvable, WordleError
from .rules.palette import CORRECT_COLOR, MISSING_COLOR, PRESENT_COLOR
from .rules.pattern import Pattern
from .rules.scoring import score
from .strategies.advice import advise
from .strategies.casual import difficulty, predict
from .strategies.combinations import best_combinations
from .strategies.evaluation import evaluate
from .strategies.optimum import optimal_strategy
from .strategies.simulation import simulate
from .strategies.strategy import Strategy
from .widgets import assist, explore, play

__all__ = [
    "CORRECT_COLOR",
    "ENGLISH_WORDS",
    "MISSING_COLOR",
    "PRESENT_COLOR",
    "Game",
    "ImpossibleClue",
    "InvalidGuess",
    "Lexicon",
    "MultiGame",
    "Pattern",
    "Position",
    "Strategy",
    "Unsolvable",
    "WordleError",
    "advise",
    "assist",
    "best_combinations",
    "best_shared_guess",
    "check",
    "difficulty",
    "evaluate",
    "explore",
    "is_english_word",
    "optimal_strategy",
    "play",
    "predict",
    "read_games",
    "report",
    "review",
    "review_games",
    "score",
    "simulate",
    "standings",
]

if _TYPE_CHECKING:
    from . import plots as plots
else:

    def __getattr__(name: str) -> object:
        # matplotlib is slow to import, so `plots` waits until it is used.
        if name == "plots":
            return _import_module(".plots", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "plots"]
