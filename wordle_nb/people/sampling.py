"""From sampled games to figures: what a guess costs a person, and how hard an answer is."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Indices
from ..core.state import State
from ..engine.costs import Line
from ..engine.progress import Progress
from ..engine.running import watched
from .compiled import best_way_to_play
from .model import Person, person_for
from .playing import Games, board_of, given_words

USUAL_ERROR, LEADERS_ERROR = 0.01, 0.003
GAMES_PER_ROUND = 4400  # one round brings most openers within the usual error
_GAMES_FOR_A_ROUGH_MEAN = 250
_GAMES_AT_ONCE = 2**14


class CasualCost(NamedTuple):
    words: Line
    mean: float  # guesses from here, these included; a lost game counts as the turns left plus one
    loss_chance: float
    error: float  # the standard error of the mean


def unsolved_shares(played: Floats, chances: Floats) -> Floats:
    """The share of games not yet won after 0, 1, 2... turns, from sums over games by turn.

    This is the Kaplan-Meier estimate, with each turn's chances to win in place of its wins. The
    shares add up to the mean number of guesses, and the last is the chance to lose.
    """
    misses = np.divide(played - chances, played, out=np.zeros_like(chances), where=played > 0)
    return np.concatenate([np.ones((1, *misses.shape[1:])), misses.clip(0, 1).cumprod(0)])


def prior_of(state: State) -> Floats:
    """For every word, the probability that it is the answer."""
    prior = np.zeros(len(state.words.words))
    prior[state.candidates] = state.probabilities
    return prior


def deal(
    prior: Floats, random: np.random.Generator, games: int = GAMES_PER_ROUND
) -> tuple[Indices, Floats]:
    """The answers for one round, and for each how often a round deals it on average.

    A likely answer is dealt an even number of times. Of the others, an even sample is dealt once.
    """
    expected = games * prior
    times = np.where(expected >= 1, 2 * np.floor(expected / 2 + 0.5), 0)
    running = np.cumsum(np.where(times, 0, expected))
    unlikely = running.searchsorted(np.arange(random.random(), running[-1]))
    answers = np.concatenate([np.arange(len(prior)).repeat(times.astype(np.intp)), unlikely])
    return answers, np.where(times, times, expected)[answers]


def _figures(games: Games, weights: Floats) -> tuple[float, float, float]:
    """The mean, the chance to lose, and the variance of the mean, for games of these weights."""
    unsolved = unsolved_shares((games.played * weights).sum(1), (games.chances * weights).sum(1))
    # A turn's chance that is above the average saves the guesses that would follow a miss.
    reached = np.maximum(unsolved, 1e-12)
    to_come = unsolved[::-1].cumsum()[::-1][1:] / reached[1:]
    surplus = games.chances - games.played * (1 - unsolved[1:] / reached[:-1])[:, None]
    effects = (to_come[:, None] * surplus).sum(0) * weights / weights.sum()
    # Neighbours have the same answer, so their difference is due to chance alone.
    gaps = effects[:-1:2] - effects[1::2]
    return float(unsolved.sum()), float(unsolved[-1]), float(np.square(gaps).sum())


class Sampler:
    """Samples guesses in one position. `rounds` is about how many it will be asked to play.

    A person's choices do not depend on which list supplies the answers. So the same games can
    serve several `priors`, which is how the book does three lists at once.
    """

    def __init__(self, state: State, rounds: int, priors: Sequence[Floats] = ()) -> None:
        self._state, self._person = state, person_for(state.lexicon, state.mode)
        self._start = board_of(self._person, state)
        self._priors = np.array(priors or [prior_of(state)])
        self._play = best_way_to_play(rounds * GAMES_PER_ROUND)
        self._rounds: dict[Line, list[Floats]] = {}

    def _round(self, line: Line, number: int, games: int = GAMES_PER_ROUND) -> Floats:
        # Each line has luck of its own, so that the errors of two lines are independent.
        random = np.random.default_rng([number, *map(ord, "".join(line))])
        answers, times = deal(self._priors.max(0), random, games)
        given = given_words(self._state, [line]).repeat(len(answers), axis=1)
        luck = random.random((*given.shape, 2))
        played = self._play(self._person, self._start, answers, given, luck)
        return np.array([_figures(played, prior[answers] / times) for prior in self._priors])

    def rough_mean(self, line: Line) -> float:
        """From a short round, for a standard error of about 0.04."""
        return float(self._round(line, 0, _GAMES_FOR_A_ROUGH_MEAN)[0, 0])

    def costs(self, line: Line, error: float = USUAL_ERROR) -> list[CasualCost]:
        """The cost for each prior, within this error, and the same whatever was asked before."""
        rounds = self._rounds.setdefault(line, [])
        for wanted in count(1):
            if len(rounds) < wanted:
                rounds.append(self._round(line, len(rounds)))
            costs = [
                CasualCost(line, mean, lost, math.sqrt(variance / wanted))
                for mean, lost, variance in np.mean(rounds[:wanted], axis=0).tolist()
            ]
            if max(cost.error for cost in costs) <= error:
                break
        return costs


def sample_answers(
    person: Person, state: State, answers: Indices, lines: Sequence[Line], games: int
) -> Floats:
    """By answer: the share of its games that end on each turn, and then the share lost.

    The lines take turns to open. An empty one leaves the first guess to the person.
    """
    games += -games % len(lines)
    given, turns = given_words(state, sorted(lines)), state.turns_left
    # Every answer meets the same luck, so that games share boards for as long as their colours
    # agree. For each choice, the games' luck is spread evenly from 0 to 1, in a random order.
    random = np.random.default_rng(0)
    order = random.random((turns, games, 2)).argsort(1)
    luck = (order + random.random(order.shape)) / games
    start, play = board_of(person, state), best_way_to_play(games * len(answers))
    step = max(1, _GAMES_AT_ONCE // max(len(answers), 8))

    def batches() -> Iterator[Floats]:
        for first in range(0, games, step):
            numbers = np.arange(first, min(first + step, games))
            each, hidden = numbers.repeat(len(answers)), np.tile(answers, len(numbers))
            played = play(person, start, hidden, given[:, each % len(lines)], luck[:, each])
            yield np.reshape(played, (2, turns, len(numbers), len(answers)))

    progress = Progress("Playing as people do", games, "games of each answer")
    sums = np.zeros((2, turns, len(answers)))
    for batch in watched(batches(), progress, lambda batch: batch.shape[2]):
        sums += batch.sum(2)
    return -np.diff(unsolved_shares(*sums), axis=0, append=0).T + 0.0  # no negative zeros
