from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain


@pytest.fixture
def _fewer_climbs(monkeypatch):
    """They are the first of the usual ones, so the whole search finds all that they find."""
    from wordle_nb.engine import word_sets  # numba is slow to import

    monkeypatch.setattr(word_sets, "_CLIMBS", word_sets._CLIMBS // 4)


@given(
    plain.positions(modes=st.just("normal"), answers=10, others=4),
    st.integers(1, 4),
    st.integers(1, 8),
)
def test_small_lists_against_trying_every_set(position, size, top):
    size = min(size, len(position.legal_guesses))
    found = wn.best_combinations(position, size, top=top)
    expected = {
        words: plain.metrics(words, position.candidates, position.lexicon.weights)
        for words in combinations(position.legal_guesses, size)
    }
    order = sorted(
        expected,
        key=lambda s: (-round(expected[s]["entropy"], 9), -round(expected[s]["win_chance"], 12), s),
    )
    assert [tuple(sorted(words)) for words in found["words"]] == order[:top]
    assert found["exact"].all()
    for words, row in zip(order, found.iloc[:, 1:-1].to_dict("records"), strict=False):
        assert row == pytest.approx({name: expected[words][name] for name in row}, abs=1e-9)


@pytest.mark.parametrize("weighted", [False, True])
def test_the_bounds_cut_no_pair_of_real_words(weighted):
    words = wn.Lexicon.named("original").answers[::24]
    weights = {word: 1 + place % 7 for place, word in enumerate(words)} if weighted else None
    every = sorted(
        plain.metrics(pair, words, weights)["entropy"] for pair in combinations(words, 2)
    )
    found = wn.best_combinations(wn.Position(wn.Lexicon(words, weights=weights)), top=20)
    assert list(found["entropy"]) == pytest.approx(every[:-21:-1])


def test_the_known_best_pairs():
    found = wn.best_combinations(wn.Position("original"), top=3)
    assert list(found["words"]) == [("soare", "clint"), ("roast", "cline"), ("riant", "socle")]
    assert list(found["entropy"].round(4)) == [9.6329, 9.6145, 9.6138]


@pytest.mark.usefixtures("_fewer_climbs")
def test_a_strong_triple_is_found_but_not_called_exact():
    start = wn.Position("original")
    best = wn.best_combinations(start, 3).iloc[0]
    assert plain.metrics(best["words"], start.candidates)["entropy"] == pytest.approx(
        best["entropy"]
    )
    assert best["entropy"] >= 10.8224
    assert not best["exact"]


@pytest.mark.usefixtures("_fewer_climbs")
def test_the_seeded_search_repeats_and_a_perfect_split_is_exact():
    position = wn.Position().after("rates", "-Y-Y-")
    found = wn.best_combinations(position, 4)
    assert found.equals(wn.best_combinations(position, 4))
    assert list(found["exact"]) == list(found["worst_case"] == 1)


def test_refusals():
    with pytest.raises(wn.WordleError, match="normal mode"):
        wn.best_combinations(wn.Position(mode="hard"))
    with pytest.raises(wn.WordleError, match="from 1 to 4"):
        wn.best_combinations(wn.Position(), 5)
    with pytest.raises(wn.WordleError, match="only 1 word"):
        wn.best_combinations(wn.Position(wn.Lexicon(["crane"])))


@given(plain.positions(modes=st.just("normal"), answers=10, others=4), st.integers(1, 4), st.data())
def test_including_keeps_just_the_sets_that_hold_those_words(position, size, data):
    legal = position.legal_guesses
    size = min(size, len(legal))
    including = data.draw(st.lists(st.sampled_from(legal), min_size=1, max_size=size, unique=True))
    every = map(set, wn.best_combinations(position, size, top=1000)["words"])
    expected = [words for words in every if words.issuperset(including)][:3]
    found = wn.best_combinations(position, size, top=3, including=including)
    assert list(map(set, found["words"]))[: len(expected)] == expected
    assert {words[: len(including)] for words in found["words"]} == {tuple(including)}
    assert found["exact"].all()


def test_the_best_partners_of_a_weak_word():
    position = wn.Position().after("crane", "---G-")
    best = max(position.entropy("fuzzy", word) for word in position.lexicon.answers[::9])
    pairs = wn.best_combinations(position, including="FUZZY")
    assert pairs["exact"].all()
    assert pairs.loc[0, "entropy"] >= best
    triples = wn.best_combinations(position, 3, including=["fuzzy"])
    assert [(words[0], len(set(words))) for words in triples["words"]] == [("fuzzy", 3)] * 10
    assert triples.loc[0, "entropy"] > pairs.loc[0, "entropy"]
    assert list(triples["exact"]) == list(triples["worst_case"] == 1)


@pytest.mark.parametrize(
    ("including", "message"),
    [
        ("zzzzz", "not in the word list"),
        (7, "word or a list"),
        (["crane", "moist", "bulky"], "fewer"),
    ],
)
def test_bad_words_to_include(including, message):
    with pytest.raises(wn.WordleError, match=message):
        wn.best_combinations(wn.Position(), including=including)


@given(plain.families(answers=8, others=3), st.integers(1, 3), st.integers(1, 4), st.integers(1, 6))
def test_sets_by_their_cost_against_evaluating_every_one(lexicon, size, turns, top):
    position, size = wn.Position(lexicon, turns=turns), min(size, turns, len(lexicon.guesses))
    every = wn.evaluate(position, permutations(lexicon.guesses, size), prove=True)
    every = every[~every.index.map(lambda name: frozenset(name.split())).duplicated()]
    found = wn.best_combinations(position, size, top=top, by="mean")
    assert found["mean"].tolist() == pytest.approx(every["mean"][:top].tolist())
    assert size == 1 or found["exact"].all()


def test_the_best_pairs_in_guesses_are_alex_selbys(monkeypatch):
    from wordle_nb.engine import sequences

    for name in ("_SETS_BY_BITS", "_TRIES"):  # a quarter of the usual short list is enough
        monkeypatch.setattr(sequences, name, getattr(sequences, name) // 4)
    words = wn.Lexicon(wn.Lexicon.named("nyt-2022").answers, wn.Lexicon.named("original").guesses)
    found = wn.best_combinations(wn.Position(words), top=2, by="mean")
    assert [set(pair) for pair in found["words"]] == [{"parse", "clint"}, {"crane", "spilt"}]
    assert (found["mean"] * 2309).round().tolist() == [8302, 8313]
    assert not found["exact"].any()
    partner = wn.best_combinations(wn.Position(words), top=1, by="mean", including="clint").iloc[0]
    assert (partner["words"], partner["exact"]) == (("clint", "parse"), True)
