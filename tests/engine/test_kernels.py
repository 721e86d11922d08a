"""The fast paths that only large sets reach, each against a plain version, on the real lists."""

import random

import numpy as np
import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.engine import problem
from wordle_nb.engine.costs import LARGEST_SUM, whole_weights
from wordle_nb.engine.kernels.layout import HEAVIEST, NEVER, SIEVES
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.position import state_of


@pytest.fixture(autouse=True)
def _no_kept_problems(monkeypatch):
    """These tests change how a problem is built."""
    monkeypatch.setattr(problem, "problem_for", problem.Problem)


def proof_of(position):
    return Search(state_of(position), width=PROOF)


@pytest.mark.parametrize("one_copy", [False, True])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("name", "pattern"), [("original", "-----"), ("weighted", "--G--")])
def test_the_bounds_of_every_guess(name, pattern, mode, one_copy, monkeypatch):
    if one_copy:
        monkeypatch.setattr(problem, "_LARGEST_COPY", 0)
    start, rng = wn.Position(name, mode=mode).after("crane", pattern), random.Random(0)
    search = proof_of(start)
    weights = dict(zip(start.candidates, whole_weights(state_of(start).probabilities), strict=True))
    for guess in (None, *rng.sample(start.legal_guesses, 3)):
        now = start.after(guess, start.partition(guess).index[0]) if guess else start
        state = state_of(now)
        everything = search._solver.late(state, state_of(start).legal)
        assert state_of(start).legal[everything < HEAVIEST].tolist() == state.legal.tolist()
        bounds = dict(zip(now.legal_guesses, search.bounds(state, state.legal), strict=True))
        own = {word: weights[word] for word in now.candidates}
        for word in (now.candidates[0], *rng.choices(now.legal_guesses, k=10)):
            kept = sum(max(map(own.get, g)) for g in plain.groups([word], own).values())
            expected = 3 * sum(own.values()) - kept - own.get(word, 0)
            assert bounds[word] == expected


@pytest.mark.parametrize(
    ("mode", "turns", "guess"),
    [("normal", 6, "house"), ("normal", 4, "dowts"), ("hard", 6, "slate"), ("hard", 4, "adieu")],
)
def test_the_sieve_changes_no_cost(mode, turns, guess, monkeypatch):
    position = wn.Position(mode=mode, turns=turns).after(guess, "-----")
    sieving = proof_of(position)
    monkeypatch.setattr(problem, "_SIEVE_ANSWERS", NEVER)
    searching = proof_of(position)
    state = state_of(position)
    assert sieving.solve(state).result == searching.solve(state).result
    assert sieving._solver._context.counts[SIEVES] > searching._solver._context.counts[SIEVES] == 0

    queue = sieving.queue(state, state.legal[::3], PROOF)
    limit = queue[len(queue) // 2].bound + len(state.candidates) // 8
    left = set(sieving._solver.sieve(state, queue, limit))
    dropped = [option for option in queue if option.bound < limit and option not in left]
    assert len(dropped) > 40
    for option in dropped[:40]:
        assert searching.cost_of(state, option.guess, limit).cost >= limit


def test_the_facts_of_a_group_name_just_that_group():
    start = state_of(wn.Position())
    found = Search(start)._problem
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
    start = state_of(wn.Position(lexicon))
    table = problem.Problem(start, np.ones_like(start.words.everything)).table
    assert np.array_equal(table.by_answer, table.by_guess.T)
