from collections import OrderedDict

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.engine import costing, search
from wordle_nb.engine.book import book_page
from wordle_nb.position import state_of

turns = st.integers(1, 4)


def priced(table):
    return (table["mean"] + 100 * table["loss_chance"]).to_dict()


def totals(position, *guesses, **options):
    table = wn.evaluate(position, *guesses, **options)[["mean", "loss_chance"]]
    counts = (table * len(position.candidates)).round().astype(int)
    return {word: tuple(row) for word, row in counts.iterrows()}


def hold_against_plain(position, top):
    expected = {g: float(mean + 100 * lost) for g, (lost, mean) in plain.costs(position).items()}
    table = wn.evaluate(position, position.legal_guesses, prove=True)
    assert list(table.index) == list(expected)
    assert priced(table) == pytest.approx(expected)
    assert table["exact"].all()
    assert list(wn.evaluate(position, top=top, prove=True).index) == list(expected)[:top]


@settings(max_examples=150)
@given(plain.families(), plain.modes, turns, st.integers(1, 5))
def test_every_proved_cost_against_a_plain_search(lexicon, mode, turns, top):
    hold_against_plain(wn.Position(lexicon, mode=mode, turns=turns), top)


@given(plain.positions(answers=14), st.integers(1, 5))
def test_later_positions_against_a_plain_search(position, top):
    hold_against_plain(position, top)


@settings(max_examples=100)
@given(plain.families(answers=22, others=10), plain.modes, st.integers(2, 5), st.data())
def test_a_narrow_quick_search_is_honest_and_a_real_strategy(lexicon, mode, turns, data):
    position = wn.Position(lexicon, mode=mode, turns=turns)
    truth = wn.evaluate(position, lexicon.guesses, prove=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(search.QUICK_WIDTHS, mode, 1)
        patch.setattr(costing, "_results", OrderedDict())
        quick = wn.evaluate(position, lexicon.guesses)
        word = data.draw(st.sampled_from(lexicon.guesses))
        strategy = wn.simulate(position, "engine", opener=word)
    mean, lost = plain.played(strategy, position)
    assert priced(quick)[word] == pytest.approx(mean + 100 * lost)
    for guess, cost in priced(quick).items():
        assert cost >= priced(truth)[guess] - 1e-9
        assert cost == pytest.approx(priced(truth)[guess]) or not quick.loc[guess, "exact"]


@given(plain.families(), turns, st.data())
def test_a_fixed_sequence_costs_what_its_best_strategy_does(lexicon, turns, data):
    position = wn.Position(lexicon, turns=turns)
    line = tuple(data.draw(st.lists(st.sampled_from(lexicon.guesses), min_size=2, max_size=3)))
    mean, lost = plain.played(
        wn.optimal_strategy(position, opener=line, allow_losses=True), position
    )
    found = priced(wn.evaluate(position, [line], prove=True))
    assert found == {" + ".join(line): pytest.approx(mean + 100 * lost)}


def test_weights_that_are_no_whole_multiples():
    words = wn.Position().after("light", "-GGGG").candidates
    weights = dict(zip(words, np.random.default_rng(0).lognormal(0, 3, len(words)), strict=True))
    weights = {word: float(weight) for word, weight in weights.items()}
    hold_against_plain(wn.Position(wn.Lexicon(words, ["frown"], weights=weights), turns=4), 3)


@pytest.mark.parametrize("prove", [False, True])
@pytest.mark.parametrize(
    ("mode", "clues", "best", "others"),
    [
        ("normal", "salet -G--Y", (75, 0), {"fuzzy": (91, 0), "salet": (104, 0)}),
        ("normal", "adieu --Y--", (314, 0), {"stork": (335, 0)}),
        ("hard", "crane ---G-", (163, 0), {"skint": (163, 0), "slung": (163, 1)}),
        ("hard", "light -GGGG", (33, 3), {}),
    ],
)
def test_known_costs(mode, clues, best, others, prove):
    position = plain.follow(wn.Position(mode=mode), clues)
    assert list(totals(position, top=1, prove=prove).values()) == [best]
    assert totals(position, others, prove=prove) == others


def test_known_costs_at_the_start():
    found = totals(wn.Position(mode="hard"), ["soare", "slate"], prove=True)
    assert list(found.items()) == [("slate", (8103, 1)), ("soare", (8251, 1))]
    found = totals(wn.Position(), [("soare", "clint"), ("parse", "clint")], prove=True)
    assert list(found.items()) == [("parse + clint", (8302, 0)), ("soare + clint", (8330, 0))]


@pytest.mark.parametrize("prove", [False, True])
@pytest.mark.parametrize(
    ("mode", "clues", "best"),
    [
        ("normal", "crane ---G-", {"glits": 2.544791}),
        ("hard", "crane ---G-", {"sting": 2.854704}),
        ("normal", "stare G-G-G", {"delph": 2.408717}),
        ("hard", "stare G-G-G", {"slake": 2.926601}),
    ],
)
def test_known_weighted_costs(mode, clues, best, prove):
    position = plain.follow(wn.Position("weighted", mode=mode), clues)
    assert priced(wn.evaluate(position, top=1, prove=prove)) == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "mode", "opener", "most"),
    [("nyt-2022", "normal", "tarse", 7892), ("nyt-2022", "hard", "salet", 8110)],
)
def test_the_quick_search_is_near_the_optimum(name, mode, opener, most):
    strategy = wn.simulate(wn.Position(name, mode=mode), "engine", opener=opener)
    assert strategy.total <= most
    assert not strategy.failures


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("name", "pattern"), [("weighted", "-Y--Y"), ("nyt-2023", "-----")])
def test_quick_figures_on_real_lists_are_those_of_real_strategies(name, pattern, mode):
    position = wn.Position(name, mode=mode, turns=5).after("crane", pattern)
    best = wn.evaluate(position, top=1).iloc[0]
    strategy = wn.simulate(position, "engine")
    assert strategy.opener == best.name
    assert plain.played(strategy, position) == pytest.approx((best["mean"], best["loss_chance"]))


def test_long_words_with_more_groups_than_a_byte_holds():
    words = wn.Lexicon.named("english", length=7).answers[::7]
    position = wn.Position(wn.Lexicon(words))
    best = wn.evaluate(position, top=1, prove=True).iloc[0]
    assert len(words) > 256
    assert plain.played(wn.optimal_strategy(position), position) == (best["mean"], 0)
    assert best["mean"] <= wn.simulate(position).mean


def test_the_forms_of_guesses():
    position = wn.Position(mode="hard").after("crane", "---G-")
    expected = wn.evaluate(position, ["skint", "slung"])
    assert list(expected.columns) == ["mean", "loss_chance", "exact"]
    assert len(wn.evaluate(position)) == 10
    for guesses in ({"SLUNG", "skint"}, ("slung", "skint", "slung"), expected.index):
        pd.testing.assert_frame_equal(wn.evaluate(position, guesses), expected)
    mixed = ["fuzzy", "slung", "skint", ("skint", "slung")]
    pd.testing.assert_frame_equal(wn.evaluate(position, mixed, top=5), expected)
    assert list(wn.evaluate(position, mixed, top=1).index) == ["skint"]
    assert wn.evaluate(position, ["fuzzy"], top=1).empty
    assert wn.evaluate(position, []).empty


def test_with_no_turns_left_every_game_is_lost():
    position = wn.Position(turns=1).after("crane", "---G-")
    table = wn.evaluate(position, top=2)
    assert tuple(table.index) == position.candidates[:2]
    assert table[["mean", "loss_chance"]].to_numpy().tolist() == [[1, 1], [1, 1]]
    assert wn.optimal_strategy(position, allow_losses=True).failures == position.candidates
    assert wn.simulate(position, "engine").failures == position.candidates


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"guesses": "fuzzy"}, wn.InvalidGuess, "4th letter must be N"),
        ({"guesses": [("skint", "slung")]}, wn.InvalidGuess, "after crane ---G-, skint"),
        ({"guesses": ["zzzzz", "skint"], "top": 1}, wn.InvalidGuess, "not in the word list"),
        ({"guesses": [()]}, wn.InvalidGuess, "word in quotes"),
        ({"guesses": 7}, wn.WordleError, "list of words"),
        ({"top": 0}, wn.WordleError, "top must be"),
    ],
)
def test_refusals(options, error, message):
    with pytest.raises(error, match=message):
        wn.evaluate(wn.Position(mode="hard").after("crane", "---G-"), **options)


def test_every_word_given_competes_where_the_book_has_only_some():
    start = wn.Position("original")
    words = [word for word in start.legal_guesses if "h" in word]
    shorter, longer = (wn.evaluate(start, words, top=top) for top in (8, 9))
    pd.testing.assert_frame_equal(shorter, longer[:8])
    assert not set(shorter.index) <= book_page(state_of(start)).keys()


@pytest.mark.parametrize(("mode", "worst"), [("normal", 3.6935), ("hard", 3.91)])
def test_leaving_out_light_words_costs_next_to_nothing(mode, worst):
    """With every word in every choice, adieu costs 3.6922 and 3.9075."""
    past = wn.Lexicon.named("weighted").without(["adieu"], keep=0.999)
    assert priced(wn.evaluate(wn.Position(past, mode=mode), "adieu"))["adieu"] < worst
