"""How the casual player fares against each answer."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Indices
from ..core.state import State
from ..core.table import pattern_codes
from ..engine.costs import Line
from ..engine.progress import Progress
from ..engine.running import check_stopped, watched
from .playing import Player, Turn, Words, batches, mixed, players_for

TREES = 5000  # an answer's mean then has a standard error of about 0.012
_TREES_FOR_THE_UNFAMILIAR = 600  # where they have a player of their own; about 0.03
_GAMES = 1000  # for one answer; about 0.03
_SEED = np.zeros(1, dtype=np.uint64)


class AnswerCost(NamedTuple):
    mean: float  # a lost game counts as the turns left plus one
    loss_chance: float


def answer_costs(state: State, lines: Sequence[Line]) -> Floats:
    """For each candidate the mean and the chance to lose, averaged over the lines.

    An empty line leaves the first guess to the casual player.
    """
    words = Words(state)
    figures = np.zeros((len(state.words.words), 2))
    for player, wanted in zip(players_for(words), (TREES, _TREES_FOR_THE_UNFAMILIAR), strict=False):
        each, sums = -(-wanted // len(lines)), np.zeros((2, player.count))
        progress = Progress("Playing casually", len(lines) * each, "games of every answer")
        trees = _trees(player, lines, each, state.turns_left)
        for _, turns in watched(trees, progress, lambda batch: batch[0]):
            for groups, *rows in turns:
                for total, row in zip(sums, rows, strict=True):
                    if row.any():
                        total += np.bincount(groups.words, row.repeat(groups.sizes), player.count)
        answers = np.flatnonzero(player.weights)
        figures[words.numbers[answers]] = sums.T[answers] / (len(lines) * each)
    return figures[state.candidates]


def _trees(
    player: Player, lines: Sequence[Line], each: int, turns: int
) -> Iterator[tuple[int, Iterator[Turn]]]:
    """Batches of `each` trees for every line: how many, and their turns."""
    for number, line in enumerate(sorted(lines)):
        played, groups = player.open_with([line], turns)
        alive = np.flatnonzero(groups.weights)
        for trees in batches(np.full(each, player.count)):
            copies = groups.take(np.tile(alive, len(trees)))
            copies = copies._replace(owners=np.arange(len(trees)).repeat(len(alive)))
            seeds = mixed(mixed(_SEED, number), trees)
            opening = (turn._replace(guesses=turn.guesses * len(trees)) for turn in played)
            rest = player.play_out(copies, max(0, turns - len(line)), seeds)
            yield len(trees), chain(opening, rest)


def answer_cost(state: State, answer: str) -> AnswerCost:
    """How the casual player fares against one of the candidates. It needs no table."""
    words, turns = Words(state), state.turns_left
    [target] = np.flatnonzero(words.numbers == state.words.numbers[answer]).tolist()
    everything = np.arange(words.familiar if target < words.familiar else len(words.numbers))
    spelling, letters = state.words.spell(words.numbers), np.asfortranarray(words.letters)
    draws = iter(mixed(_SEED, np.arange(_GAMES * turns)).tolist())

    def guess_among(fitting: Indices) -> int:
        if familiar := int(fitting.searchsorted(words.familiar)):
            return int(fitting[next(draws) % familiar])
        running = words.weights[fitting].cumsum()
        return int(fitting[running.searchsorted(next(draws) % int(running[-1]), side="right")])

    def play() -> int:
        check_stopped()
        fitting, rows = everything, letters[: len(everything)]
        for turn in range(1, turns + 1):
            if (guess := guess_among(fitting)) == target:
                return turn
            if len(fitting) == 2:
                return turn + 1
            codes = pattern_codes(spelling[guess], rows)
            fitting = fitting[codes == codes[fitting.searchsorted(target)]]
            rows = letters[fitting]
        return turns + 1

    games = [play() for _ in range(_GAMES)]
    return AnswerCost(sum(games) / _GAMES, games.count(turns + 1) / _GAMES)
