"""The fast paths that only large sets reach, each against a plain version, on the real lists."""

import random

import numpy as np
import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.engine import problem
from wordle_nb.engine.kernels.layout import NEVER, SIEVES
from wordle_nb.engine.prover import Prover
from wordle_nb.engine.running import new_signals
from wordle_nb.engine.weights import LARGEST_SUM, whole_weights
from wordle_nb.position import state_of


def solver_of(position):
    return Prover(problem.Problem(state_of(position)), new_signals()).solver


@pytest.mark.parametrize("one_copy", [False, True])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("name", "pattern"), [("original", "-----"), ("weighted", "--G--")])
def test_the_bounds_of_every_guess(name, pattern, mode, one_copy, monkeypatch):
    if one_copy:
        monkeypatch.setattr(problem, "_LARGEST_COPY", 0)
    start, rng = wn.Position(name, mode=mode).after("crane", pattern), random.Random(0)
    solver = solver_of(start)
    weights = dict(zip(start.candidates, whole_weights(state_of(start).probabilities), strict=True))
    for guess in (None, *rng.sample(start.legal_guesses, 3)):
        now = start.after(guess, start.partition(guess).index[0]) if guess else start
        bounds = solver.bounds(state_of(now))
        legal = {solver.problem.word(column) for column in np.flatnonzero(bounds < NEVER)}
        assert legal == set(now.legal_guesses)
        own = {word: weights[word] for word in now.candidates}
        for word in (now.candidates[0], *rng.choices(now.legal_guesses, k=10)):
            kept = sum(max(map(own.get, g)) for g in plain.groups([word], own).values())
            expected = 3 * sum(own.values()) - kept - own.get(word, 0)
            assert bounds[solver.problem.column(word)] == expected


@pytest.mark.parametrize(
    ("mode", "turns", "guess"),
    [("normal", 6, "house"), ("normal", 4, "dowts"), ("hard", 6, "slate"), ("hard", 4, "adieu")],
)
def test_the_sieve_changes_no_cost(mode, turns, guess, monkeypatch):
    position = wn.Position(mode=mode, turns=turns).after(guess, "-----")
    sieving = solver_of(position)
    monkeypatch.setattr(problem, "_SIEVE_ANSWERS", NEVER)
    searching = solver_of(position)
    state = state_of(position)
    assert sieving.best(state)[0] == searching.best(state)[0]
    assert sieving._search.counts[SIEVES] > searching._search.counts[SIEVES] == 0

    bounds, columns = sieving.bounds(state), np.arange(0, len(state.legal), 3)
    limit = int(np.quantile(bounds, 0.5)) + len(state.candidates) // 8
    left = sieving.sieve(state, columns, bounds[columns], limit)
    dropped = np.setdiff1d(columns[bounds[columns] < limit], left)
    assert len(dropped) > 40
    for column in dropped[np.argsort(bounds[dropped])[:40]].tolist():
        assert searching.cost_of(state, column, limit).cost >= limit


def test_the_facts_of_a_group_name_just_that_group():
    start = state_of(wn.Position())
    found = problem.Problem(start)
    for group in (g for first in start.outcomes("geese")[::3] for g in first.outcomes("lolly")):
        members = found.members(group)
        key = np.bitwise_or.reduce(found.facts[:, members], axis=1)[:, None]
        assert np.flatnonzero((found.facts | key == key).all(axis=0)).tolist() == members.tolist()


@pytest.mark.parametrize(
    ("weights", "expected"),
    [([1, 0.5, 0.04, 0.0005], [2000, 1000, 80, 1]), ([2 / 3, 0.7, 2 / 3], [20, 21, 20])],
)
def test_weights_become_the_smallest_whole_numbers(weights, expected):
    assert whole_weights(np.array(weights) / sum(weights)).tolist() == expected


def test_weights_that_are_too_far_apart_are_rounded_but_never_to_nothing():
    assert whole_weights(np.array([1, 1e-200])).tolist() == [LARGEST_SUM, 1]


@pytest.mark.parametrize("length", [5, 7])
@pytest.mark.parametrize("answers", [3, 64, 300])
def test_the_two_tables_hold_the_same_labels(length, answers):
    named = wn.Lexicon.named("english", length=length)
    lexicon = wn.Lexicon(named.answers[::3][:answers], named.guesses[::50])
    table = problem.Problem(state_of(wn.Position(lexicon))).table
    assert np.array_equal(table.by_answer, table.by_guess.T)
