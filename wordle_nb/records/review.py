"""Judging a game turn by turn: what was skill, and what was luck."""

import math
from collections.abc import Iterable
from itertools import pairwise, repeat
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core import lookahead
from ..core.arrays import Floats
from ..core.lexicon import REAL_PUZZLES, Lexicon, as_lexicon, with_answer, word_for
from ..core.lookahead import PRICE_OF_A_LOSS
from ..core.ranking import SLACK, TIE_DECIMALS, measure_together
from ..core.state import State
from ..core.table import code_of
from ..engine.adviser import strongest
from ..engine.costing import costs_of
from ..engine.costs import Cost, badness
from ..position import Position, state_of
from ..rules.errors import InvalidGuess, WordleError, brief
from ..rules.pattern import Pattern


class PlayedAndBest(NamedTuple):
    """The guess that was played, beside the one that the engine finds strongest."""

    played: Cost
    best: Cost


def _choice_of(state: State, guess: str) -> PlayedAndBest:
    best = strongest(state)
    return PlayedAndBest(best if best.words == (guess,) else costs_of(state, [(guess,)])[0], best)


def _best_mean(state: State, choice: PlayedAndBest) -> float:
    """The quick search can miss the guess that was played, and that may be the better one."""
    return min(choice.best, choice.played, key=lambda cost: badness(state, cost)).mean


def _skill(state: State, choice: PlayedAndBest) -> float:
    """100, divided by one plus the guesses given away, with a loss at its price.

    So a guess that takes 0.25 guesses more than the best gets 80. With equal weights losses come
    first: a guess that is as safe as the best gets at least 50, and a riskier one less than that.
    """
    played, best = choice
    if badness(state, played) <= badness(state, best):
        return 100.0
    slower, riskier = played.mean - best.mean, played.loss_chance - best.loss_chance
    if not state.weighted:
        slower = 1 + max(0.0, slower) if riskier > 0 else min(1.0, slower)
    return round(100 / (1 + slower + PRICE_OF_A_LOSS * riskier), 6)


class Turn(NamedTuple):
    guess: str
    pattern: Pattern
    before: int
    after: int
    expected_bits: float
    actual_bits: float
    best_guess: str
    skill: float
    luck: float


def _chances(state: State, guess: str) -> Floats:
    """The probability of each pattern code."""
    return np.bincount(state.codes_of(guess), state.probabilities, state.bins).astype(float)


def bits_of(state: State, guess: str, pattern: str) -> tuple[float, float]:
    """The bits that a row was expected to give and those it gave, infinite if no candidate fits."""
    chance = _chances(state, guess)[code_of(pattern)]
    actual = round(abs(math.log2(chance)), 12) if chance else math.inf
    return measure_together(state, [guess])["entropy"], actual


def _luck(state: State, guess: str, pattern: str) -> float:
    """The chance of a worse outcome, plus half the chance of an equal one, in percent."""
    chances = _chances(state, guess)
    possible = np.flatnonzero(chances)
    goodness = np.round(-np.log2(chances[possible]), TIE_DECIMALS)
    goodness[possible == state.winning_code] = np.inf  # nothing beats winning
    actual = goodness[possible == code_of(pattern)]
    share = chances[possible] @ ((goodness < actual) + (goodness == actual) / 2)
    return round(100 * float(share), 6)


def _play(start: State, guesses: Iterable[object], answer: str) -> list[State]:
    states = [start]
    for number, text in enumerate(guesses, start=1):
        if states[-1].solved:
            raise WordleError(
                f"The game was won at turn {number - 1}. Remove the guesses after it."
            )
        try:
            states.append(states[-1].play_against(text, answer))
        except InvalidGuess as error:
            raise InvalidGuess(f"Turn {number}: {error}") from None
    return states


def _choices(states: list[State], *, engine: bool) -> list[PlayedAndBest] | None:
    """The engine's view of each turn, if it is asked for or the mode has traps."""
    if not engine and states[0].mode == "normal":
        return None
    return [_choice_of(state, after.clues[-1][0]) for state, after in pairwise(states)]


def _judgement(state: State, guess: str, choice: PlayedAndBest | None) -> tuple[str, float]:
    """The advice, and the skill of the guess that was played."""
    if choice is None or not state.turns_left:
        merits = lookahead.merits(state)
        best = lookahead.best_by_merit(state, merits)
        played, advised = merits[
            state.legal.searchsorted([state.words.numbers[w] for w in (guess, best)])
        ]
        return best, abs(round(100 * float(played / max(played, advised, SLACK)), 6))
    idle = guess not in state.likeliest() and np.ptp(state.codes_of(guess)) == 0
    return choice.best.words[0], 0.0 if idle else _skill(state, choice)


def _turn(state: State, following: State, choice: PlayedAndBest | None) -> Turn:
    guess, pattern = following.clues[-1]
    return Turn(
        guess,
        pattern,
        len(state.candidates),
        len(following.candidates),
        *bits_of(state, guess, pattern),
        *_judgement(state, guess, choice),
        _luck(state, guess, pattern),
    )


def _with_costs(
    table: pd.DataFrame, states: list[State], choices: list[PlayedAndBest]
) -> pd.DataFrame:
    means = np.array([choice.played.mean for choice in choices])
    at_the_end = 0.0 if states[-1].solved or not choices else strongest(states[-1]).mean
    best_means = np.array([*map(_best_mean, states, choices), at_the_end])
    return table.assign(
        likely=np.array([len(state.likely) for state in states[1:]], dtype=int),
        mean=means,
        loss_chance=np.array([choice.played.loss_chance for choice in choices]),
        best_mean=best_means[:-1],
        skill_cost=means - best_means[:-1],
        luck_cost=1 + best_means[1:] - means,
    )


def review_table(
    start: State, guesses: Iterable[object], answer: str, *, engine: bool
) -> pd.DataFrame:
    """The table of `review`. `answer` must be among the candidates."""
    states = _play(start, guesses, answer)
    choices = _choices(states, engine=engine)
    turns = list(map(_turn, states, states[1:], choices or repeat(None)))
    table = pd.DataFrame(
        turns, columns=Turn._fields, index=pd.RangeIndex(1, len(turns) + 1, name="turn")
    )
    table["pattern"] = pd.Series([turn.pattern for turn in turns], table.index, dtype=object)
    return _with_costs(table, states, choices or []) if engine else table


def review(
    guesses: Iterable[str],
    answer: str,
    *,
    lexicon: Lexicon | str = REAL_PUZZLES,
    mode: str = "normal",
    turns: int = 6,
    engine: bool = False,
) -> pd.DataFrame:
    """Judge a game that was played, with a row for each turn.

    - `guess`, `pattern`: what was played, and its colours.
    - `before`, `after`: the number of candidates.
    - `expected_bits`, `actual_bits`: what the guess promised, and what it gave.
    - `best_guess`: what `Position.best_guess` would have played.
    - `skill`: 100 for a guess as good as that one, 0 for one that cannot win or tell anything.
    - `luck`: 0 to 100, how the outcome ranks among those that the guess could have had.

    With `engine=True`, `best_guess` and `skill` follow the search of `evaluate`, as they always do
    in hard and strict mode, and these columns follow:

    - `likely`: how many of the words left are likely answers.
    - `mean`, `loss_chance`: the cost of the guess played, as `evaluate` gives it.
    - `best_mean`: the `mean` of the best guess.
    - `skill_cost`: `mean - best_mean`. It is below 0 for a quicker guess that takes more risk.
    - `luck_cost`: the guesses that the outcome added to `mean`; good luck is below 0.

    The turns of a won game are the first `best_mean` plus all the costs.

    An answer that the lexicon lacks is added to it, with the lowest weight.

    >>> review(["rates", "lingo", "relic"], "relic", lexicon="nyt-2022")["after"].tolist()
    [12, 1, 1]
    >>> table = review(["salet", "relic"], "relic", lexicon="nyt-2022", engine=True)
    >>> table.loc[[1], ["guess", "mean", "best_guess", "best_mean"]].round(3)
          guess   mean best_guess  best_mean
    turn
    1     salet  3.419      tarse      3.414
    """
    if isinstance(guesses, str) or not isinstance(guesses, Iterable):
        raise WordleError(
            "The guesses come first, as a list, and then the answer: "
            f"review(['rates', 'relic'], 'relic'). Got {brief(guesses)} for the guesses."
        )
    lexicon = as_lexicon(lexicon)
    answer = word_for(lexicon, answer, "answer")
    start = state_of(Position(with_answer(lexicon, answer), mode=mode, turns=turns))
    return review_table(start, guesses, answer, engine=bool(engine))
