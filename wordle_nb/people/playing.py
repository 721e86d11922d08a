"""Playing many games at once, with each guess drawn from the model.

Games that have the same rows share a board, so that its words are weighed only once.

The results do not count wins. Each turn records the *chance* that it had to win, and the share of
games that end on a turn is estimated from the mean of those chances. That needs about a third as
many games for the same error.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Indices, Mask
from ..core.state import State
from ..core.table import DIGITS
from ..engine.costs import Line
from ..engine.running import check_stopped
from .boards import FIT, SLIP, TEST, Boards, colours_between, totals_by
from .model import Person
from .vocabulary import members

FREE = -1  # in place of a given word: the person chooses
_TESTS_AT_ONCE = 8  # boards; few enough that the weights of all words stay in the cache
_BLOCK = 64  # a test is drawn in two steps: first a block of this many words, then one of them


class Games(NamedTuple):
    """Two arrays by turn and game."""

    played: Mask  # whether the game came to that turn
    chances: Floats  # the chance that it then had to win


def board_of(person: Person, state: State) -> Boards:
    board = Boards.empty(person.vocabulary)
    for guess, pattern in state.clues:
        colours = np.array([[DIGITS.index(colour)] for colour in pattern])
        board = board.after(np.array([0]), np.array([state.words.numbers[guess]]), colours)
    return board


def given_words(state: State, lines: Sequence[Line]) -> Indices:
    """By turn and line: the number of the word that must be played, or FREE."""
    given = np.full((state.turns_left, len(lines)), FREE)
    for column, line in zip(given.T, lines, strict=True):
        column[: len(line)] = [state.words.numbers[word] for word in line[: len(column)]]
    return given


def _draw(owners: Indices, weights: Floats, boards: Indices, luck: Floats) -> Indices:
    """For each of `boards`, the index of one of its weights. `owners` says whose each weight is."""
    running = (weights / totals_by(owners, weights)[owners]).cumsum()
    counts = np.bincount(owners)
    before = (counts > 0).cumsum() - 1  # the probabilities of each earlier board add up to 1
    ends = counts.cumsum()[boards]
    found = running.searchsorted(before[boards] + luck)
    return np.asarray(found.clip(ends - counts[boards], ends - 1))  # in case of rounding


def _draw_rows(weights: Floats, luck: Floats) -> tuple[Indices, Floats]:
    """For each row a column, and what is left of its luck: a fresh number from 0 to 1."""
    running = weights.cumsum(1)
    points = luck * running[:, -1]
    columns = (running <= points[:, None]).sum(1)
    rows = np.arange(len(columns))
    fresh = 1 - (running[rows, columns] - points) / weights[rows, columns]
    return columns, fresh.clip(0, 1 - 1e-12)


def _draw_slips(person: Person, boards: Boards, where: Indices, luck: Floats) -> Indices:
    owners, words, weights = person.choices(SLIP, boards)
    return words[_draw(owners, weights, where, luck)]


def _draw_tests(person: Person, boards: Boards, where: Indices, luck: Floats) -> Indices:
    """As for slips, but several times quicker where nearly every word is a choice."""
    vocabulary, guesses = person.vocabulary, np.empty_like(where)
    table, size = person.tile_weights(TEST, boards), vocabulary.size
    others = vocabulary.everything & ~boards.words_of(TEST)
    word_weights = person.word_weights[TEST][:, None].repeat(_TESTS_AT_ONCE, 1)
    for first in range(0, len(boards), _TESTS_AT_ONCE):
        some = slice(first, first + _TESTS_AT_ONCE)
        factors = np.ascontiguousarray(table[:, some])
        weights = np.zeros((size + -size % _BLOCK, factors.shape[1]))
        # Many words share their front or their back, so each of those is multiplied out once.
        front, back = (
            reduce(np.multiply, (factors.take(tiles, axis=0) for tiles in runs)).take(which, axis=0)
            for runs, which in vocabulary.halves
        )
        np.multiply(front, back, out=weights[:size])
        weights[:size] *= word_weights[:, : factors.shape[1]]
        weights[members(others[some])[::-1]] = 0
        blocks = weights.reshape(-1, _BLOCK, factors.shape[1])
        games = np.flatnonzero((some.start <= where) & (where < some.stop))
        columns = where[games] - first
        block, fresh = _draw_rows(np.einsum("bwc->cb", blocks)[columns], luck[games])
        guesses[games] = block * _BLOCK + _draw_rows(blocks[block, :, columns], fresh)[0]
    return guesses


def _choose(
    person: Person, boards: Boards, where: Indices, answers: Indices, luck: Floats, turns_left: int
) -> tuple[Indices, Floats]:
    """The person's guess in each game, and the chance that it had to be the answer."""
    if not len(boards.guesses):
        openers = person.openers
        return _draw(np.zeros(len(openers), np.intp), openers, where, luck[1]), openers[answers]
    owners, words, weights = person.choices(FIT, boards)
    totals, size = totals_by(owners, weights), person.vocabulary.size
    kind_chances = person.kind_chances(boards, totals, turns_left)
    answer_weights = weights[(owners * size + words).searchsorted(where * size + answers)]
    chances = answer_weights * (kind_chances[FIT] / totals)[where]
    guesses = words[_draw(owners, weights, where, luck[1])]
    if turns_left > 1:  # what a last guess is does not matter, only its chance
        kinds = (luck[0] >= kind_chances[:TEST].cumsum(0)[:, where]).sum(0)
        for kind, draw in ((SLIP, _draw_slips), (TEST, _draw_tests)):
            if len(games := np.flatnonzero(kinds == kind)):
                some, among = np.unique(where[games], return_inverse=True)
                guesses[games] = draw(person, boards.take(some), among, luck[1, games])
    return guesses, chances


def play(person: Person, start: Boards, answers: Indices, given: Indices, luck: Floats) -> Games:
    """Play one game against each of `answers`, from one board.

    `given` is by turn and game. So is `luck`, which has two numbers from 0 to 1 for each: one
    decides the kind of guess, and the other the word. A game depends on nothing else.
    """
    result = Games(np.zeros(given.shape, dtype=bool), np.zeros(given.shape))
    letters, turns = person.vocabulary.letters, len(given)
    boards, games, where = start, np.arange(len(answers)), np.zeros(len(answers), dtype=np.intp)
    for turn in range(turns):
        check_stopped()
        guesses, hidden = given[turn, games], answers[games]
        chances = (guesses == hidden).astype(float)
        if len(free := np.flatnonzero(guesses == FREE)):
            guesses[free], chances[free] = _choose(
                person, boards, where[free], hidden[free], luck[turn, games[free]].T, turns - turn
            )
        result.played[turn, games], result.chances[turn, games] = True, chances
        going_on = guesses != hidden
        if turn + 1 == turns or not going_on.any():
            break
        games, parents, guesses = games[going_on], where[going_on], guesses[going_on]
        colours = colours_between(letters[:, guesses], letters[:, answers[games]])
        codes = 3 ** np.arange(len(colours)) @ colours
        names = (parents.astype(np.int64) * letters.shape[1] + guesses) * 3 ** len(colours) + codes
        _, firsts, where = np.unique(names, return_index=True, return_inverse=True)
        boards = boards.after(parents[firsts], guesses[firsts], colours[:, firsts])
    return result
