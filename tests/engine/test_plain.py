"""The plain search against trying everything, and the kernels against it, at real sizes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.engine.kernels.layout import SIEVES
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.position import state_of


def plain_proof(state):
    return Search(state, width=PROOF, compiled=False)


@settings(max_examples=100)
@given(plain.families(), plain.modes, st.integers(1, 4))
def test_every_cost_against_trying_every_guess_everywhere(lexicon, mode, turns):
    position = wn.Position(lexicon, mode=mode, turns=turns)
    expected = {g: float(mean + 100 * lost) for g, (lost, mean) in plain.costs(position).items()}
    found = plain_proof(state_of(position)).costs_of([(word,) for word in expected])
    assert {c.words[0]: c.mean + 100 * c.loss_chance for c in found} == pytest.approx(expected)
    assert all(cost.exact for cost in found)


@settings(max_examples=100)
@given(plain.families(), plain.modes, st.integers(1, 5), st.data())
def test_both_searches_charge_the_same_penalties(lexicon, mode, turns, data):
    state = state_of(wn.Position(lexicon, mode=mode, turns=turns))
    common = state.words.mask(data.draw(st.sets(st.sampled_from(lexicon.guesses))))
    searches = (Search(state, width=PROOF, common=common, compiled=it) for it in (True, False))
    assert len({search.solve(state).result.cost for search in searches}) == 1


@pytest.mark.parametrize(
    ("mode", "turns", "guess"),
    [("normal", 6, "house"), ("normal", 4, "dowts"), ("hard", 4, "adieu")],
)
def test_a_proof_with_the_sieve(mode, turns, guess):
    named = wn.Lexicon.named("nyt-2022")
    answers = wn.Position().after(guess, "-----").candidates[: 260 if mode == "normal" else 150]
    lexicon = wn.Lexicon(answers, named.guesses[::20])
    state = state_of(wn.Position(lexicon, mode=mode, turns=turns - 1))
    search = Search(state, width=PROOF)
    assert search.solve(state).result == plain_proof(state).solve(state).result
    assert search._solver._context.counts[SIEVES] > 0


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_weighted_proof_on_the_real_list(mode):
    position = wn.Position("weighted", mode=mode).after("stare", "G-G-G")
    [cost] = plain_proof(state := state_of(position)).best_costs(1, state.legal)
    proved = wn.evaluate(position, top=1, prove=True).iloc[0]
    assert cost[1:3] == pytest.approx((proved["mean"], proved["loss_chance"]))


def test_the_plain_search_plays_as_well_as_the_kernels():
    state = state_of(wn.Position())
    costs = [Search(state, compiled=it).costs_of([("tarse",)])[0] for it in (False, True)]
    assert [(round(cost.mean * 2309), cost.loss_chance) for cost in costs] == [(7888, 0)] * 2
