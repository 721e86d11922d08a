import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.strategies import mistakes

NOW = wn.Position().after("salet", "-G--Y")


def first_that_fits(position):
    return position.candidates[0]


@settings(max_examples=40)
@given(plain.families(answers=9, others=3), plain.modes, st.integers(1, 5), st.integers())
def test_each_cost_is_of_one_decision_and_all_add_up_to_the_gap(lexicon, mode, turns, seed):
    start, rng = wn.Position(lexicon, mode=mode, turns=turns), random.Random(seed)
    strategy = wn.simulate(start, lambda p: rng.choice(rng.choice([p.candidates, p.legal_guesses])))
    mean, loss_chance = plain.played(strategy, start)
    weights = lexicon.weights or dict.fromkeys(lexicon.answers, 1)
    price = 10**9 if len(set(weights.values())) == 1 or not loss_chance else 100
    table = strategy.mistakes(None)
    for position, guess, best_guess, probability, cost in table.itertuples(index=False):
        costs = plain.costs(position, price)
        assert guess == strategy.next_guess(position)
        assert costs[guess] != costs[best_guess] == next(iter(costs.values()))
        share = sum(weights[word] for word in position.candidates) / sum(weights.values())
        assert probability == pytest.approx(share)
        assert cost == pytest.approx(share * float(costs[guess][1] - costs[best_guess][1]))
    _, best_mean = next(iter(plain.costs(start, price).values()))
    assert table["cost"].sum() == pytest.approx(mean - float(best_mean))
    assert table["cost"].is_monotonic_decreasing


@settings(max_examples=30)
@given(plain.families(), plain.modes, st.integers(2, 6), st.booleans())
def test_an_optimal_strategy_has_none_even_if_the_search_misses_its_words(
    lexicon, mode, turns, allow_losses
):
    start = wn.Position(lexicon, mode=mode, turns=turns)
    try:
        strategy = wn.optimal_strategy(start, allow_losses=allow_losses)
    except wn.Unsolvable:
        return
    assert strategy.mistakes().empty
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mistakes, "WIDTH", 1)
        assert strategy.mistakes().empty


def test_a_gamble_is_a_mistake_although_it_costs_no_guesses():
    now = wn.Position(mode="hard").after("crane", "---G-")
    gamble = wn.optimal_strategy(now, opener="slung", allow_losses=True)
    ((position, guess, best_guess, _, cost),) = gamble.mistakes().itertuples(index=False)
    best = wn.evaluate(now, best_guess, prove=True).iloc[0]
    assert (position, guess, best["loss_chance"]) == (now, "slung", 0)
    assert cost == pytest.approx(gamble.mean - best["mean"])
    assert cost <= 0


def test_refusing_to_give_up_an_obscure_answer_is_no_mistake():
    weights = {"bat": 1, "cat": 1e-4, "rat": 1e-4}
    start = wn.Position(wn.Lexicon(list(weights), ["cub"], weights=weights), turns=2)
    assert wn.evaluate(start).index[0] == "bat"
    assert wn.optimal_strategy(start).opener == "cub"
    assert wn.optimal_strategy(start).mistakes().empty


def test_a_fixed_opener_is_judged_by_the_book_and_a_loaded_tree_alike(tmp_path):
    strategy = wn.optimal_strategy(start := wn.Position("original"), opener="crate")
    strategy.save(tmp_path / "crate.csv")
    (row,) = wn.Strategy.load(tmp_path / "crate.csv", start).mistakes().itertuples(index=False)
    assert row == (start, "crate", "salet", 1, pytest.approx((strategy.total - 7920) / 2315))


def test_a_good_bot_s_costs_add_up_to_its_gap_from_the_proved_best():
    now = wn.Position().after("tarse", "-----")
    strategy = wn.simulate(now, "entropy")
    gap = strategy.mean - wn.optimal_strategy(now).mean
    assert strategy.mistakes(None)["cost"].sum() == pytest.approx(gap)
    assert gap > 0


def test_a_slur_is_not_named_where_it_only_saves_guesses():
    now = wn.Position("weighted").after("missy", "-GGGG")
    assert wn.evaluate(now, top=1).index[0] in plain.SLURS
    table = wn.simulate(now, opener="fuzzy").mistakes()
    assert table["guess"][0] == "fuzzy"
    assert not set(table["best_guess"]) & plain.SLURS


def test_the_table_shows_each_position_on_one_line():
    table = wn.simulate(NOW, first_that_fits).mistakes(3)
    assert len(table) == 3
    assert all(isinstance(position, wn.Position) for position in table["position"])
    assert "<td>salet -G--Y</td>" in table._repr_html_()
    assert repr(table["position"][0]) == repr(NOW)
    assert pickle.loads(pickle.dumps(table)).equals(table)
    with pytest.raises(wn.WordleError, match="top"):
        wn.simulate(NOW).mistakes(0)
