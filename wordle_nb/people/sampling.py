"""The casual player's mean after given words, with its standard error.

The given words leave groups, and each distinct group is sampled on its own. Two things save trees:

1. A group gets trees in proportion to its weight over the root of its size, which gives the least
   error for the work.
2. Most of the spread comes from the first word drawn. So a group's words are lined up by how well
   they split it and cut into equal slices, and two trees start in each slice. That halves the
   variance, and the difference between the two gives the error.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Indices
from ..core.state import State
from ..engine.costs import Line
from .playing import (
    Groups,
    Player,
    Seeds,
    Turn,
    Words,
    batches,
    below,
    draw,
    mixed,
    players_for,
    ranks,
    settle,
)

USUAL_ERROR = 0.003
_EFFORT = 0.075  # over the square of the error; enough at the first try for most openers
_WORDS_PER_BATCH = 2**18
_FEW_WORDS, _ANSWERS_PER_SLICE = 20, 8  # beyond these, lining up costs more than it saves


class CasualCost(NamedTuple):
    words: Line
    mean: float  # guesses from here, these included; a lost game counts as the turns left plus one
    loss_chance: float
    error: float  # the standard error of the mean


class Sampler:
    """Samples in one position. A `rough` one ignores unfamiliar answers that weigh little."""

    def __init__(self, state: State, *, rough: bool = False) -> None:
        words = Words(state)
        self._turns, self._players = state.turns_left, players_for(words)
        if rough and self._players[0].weights.sum() > 0.9 * words.weights.sum():
            del self._players[1:]
        self._weight = sum(int(player.weights.sum()) for player in self._players)
        self._lines_at_once = max(1, _WORDS_PER_BATCH // self._players[-1].count)

    def costs(self, lines: Sequence[Line], error: float = USUAL_ERROR) -> Iterator[CasualCost]:
        """The costs in any order, each within this error and the same whatever the other lines."""
        # Fine work goes in small batches, so that its progress shows.
        step = max(1, int(self._lines_at_once * min(1, error / 0.02)))
        for length in sorted({len(line) for line in lines}):
            alike = [line for line in lines if len(line) == length]
            for first in range(0, len(alike), step):
                yield from self._within(alike[first : first + step], error)

    def _within(self, lines: Sequence[Line], error: float) -> Iterator[CasualCost]:
        effort = _EFFORT / (error * error)
        while lines:
            costs = self._sample(lines, effort)
            yield from (cost for cost in costs if cost.error <= error)
            lines, effort = [cost.words for cost in costs if cost.error > error], 1.5 * effort

    def _sample(self, lines: Sequence[Line], effort: float) -> list[CasualCost]:
        sums, weight = np.zeros((3, len(lines))), self._weight
        turns = max(0, self._turns - len(lines[0]))
        for player in self._players:
            played, groups = player.open_with(lines, self._turns)
            turn, unsettled = settle(groups, turns)
            turn.guesses[unsettled] = 0  # they pay for this turn in their trees
            sums[:2] += _totals([*played, turn], len(lines))
            if len(unsettled):
                groups = groups.take(unsettled)
                # A hash of a group's words finds the equal groups, and seeds their draws.
                marks = mixed(groups.weights.view(np.uint64).repeat(groups.sizes), groups.words)
                seeds, firsts, which = np.unique(
                    np.add.reduceat(marks, groups.starts), return_index=True, return_inverse=True
                )
                figures = _sample_groups(player, groups.take(firsts), seeds, effort / weight, turns)
                sums += [np.bincount(groups.owners, row[which], len(lines)) for row in figures]
        return [
            CasualCost(line, total / weight, lost / weight, math.sqrt(variance) / weight)
            for line, (total, lost, variance) in zip(lines, sums.T.tolist(), strict=True)
        ]


def _totals(turns: Iterable[Turn], owners: int) -> Floats:
    """For each owner, the guesses and the games lost, each times its answer's weight."""
    totals = np.zeros((2, owners))
    for groups, guesses, lost in turns:
        totals[0] += np.bincount(groups.owners, groups.weights * guesses, owners)
        if lost.any():
            totals[1] += np.bincount(groups.owners, groups.weights * lost, owners)
    return totals


def _sample_groups(
    player: Player, groups: Groups, seeds: Seeds, effort: float, turns: int
) -> Floats:
    """For each group: its total of guesses, its total of games lost, and the first's variance."""
    slices = np.ceil(effort * groups.weights / np.sqrt(groups.sizes)).astype(np.intp)
    # Given enough slices, each holds one word. In a group of three, nothing is then left to chance.
    choices = np.maximum(1, groups.familiar)
    slices = np.where(2 * slices > choices, -(-slices // choices) * choices, slices)
    slices[(groups.sizes == 3) & (choices == 3)] = 3
    lined_up, starts = _lined_up(player, groups, slices), groups.starts
    seeds = mixed(seeds, slices)
    group_of, rank_of = np.repeat(np.arange(len(slices)), 2 * slices), ranks(2 * slices)
    results = np.empty((2, len(group_of)))
    for trees in batches(groups.sizes[group_of]):
        which, rank = group_of[trees], rank_of[trees].astype(np.int64)
        copies = groups.take(which)._replace(owners=trees - trees[0])
        own = mixed(seeds[which], rank)
        place = (rank // 2 * choices[which] + below(own, choices[which])) // slices[which]
        first = lined_up[starts[which] + place]
        if not copies.familiar.all():
            first = np.where(copies.familiar > 0, first, draw(copies, player.weights, own))
        results[:, trees] = _totals(player.play_out(copies, turns, own, first), len(trees))
    gaps = results[0, ::2] - results[0, 1::2]
    totals = [np.bincount(group_of, row, len(slices)) / (2 * slices) for row in results]
    variances = np.bincount(group_of[::2], gaps * gaps, len(slices)) / np.square(2.0 * slices)
    return np.array([*totals, variances])


def _lined_up(player: Player, groups: Groups, slices: Indices) -> Indices:
    """The groups' words. Where it pays, the familiar ones are sorted by the patterns they make."""
    words, starts = groups.words.copy(), groups.starts
    pays = (groups.familiar > np.maximum(slices, _FEW_WORDS)) & (slices > 2)
    for group in np.flatnonzero(pays).tolist():
        guesses = words[starts[group] :][: groups.familiar[group]]
        if len(answers := guesses[player.weights[guesses] > 0]):
            answers = answers[:: math.ceil(len(answers) / (_ANSWERS_PER_SLICE * slices[group]))]
            codes = player.table.take(answers * player.count + guesses[:, None]).astype(np.int32)
            codes.sort(axis=1)
            patterns = np.count_nonzero(codes[:, 1:] != codes[:, :-1], axis=1)
            guesses[:] = guesses[patterns.argsort(kind="stable")]
    return words
