import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.core.ranking import METRICS, top_guess


@given(plain.positions(answers=60), st.sampled_from(METRICS))
def test_every_column_and_the_order_match_the_plain_ranking(position, metric):
    weights = position.lexicon.weights
    expected = {w: plain.metrics([w], position.candidates, weights) for w in position.legal_guesses}
    ranking = position.rank(metric)
    for word, row in ranking.to_dict("index").items():
        assert row == pytest.approx(expected[word], abs=1e-9)
        assert 0 <= row["entropy"] <= math.log2(row["patterns"]) + 1e-9
    sign = 1 if metric in ("expected_left", "worst_case", "quality") else -1
    order = sorted(
        expected,
        key=lambda w: (sign * round(expected[w][metric], 9), -expected[w]["win_chance"], w),
    )
    assert list(ranking.index) == order
    assert top_guess(position._state, metric) == order[0]


def test_the_known_openers():
    ranking = wn.Position("original").rank()
    best = {
        "soare": 5.8860,
        "roate": 5.8828,
        "raise": 5.8779,
        "raile": 5.8657,
        "reast": 5.8655,
        "slate": 5.8558,
    }
    assert list(ranking["entropy"].round(4).head(6).items()) == list(best.items())
    assert (ranking.index[-1], round(ranking["entropy"].iloc[-1], 4)) == ("qajaq", 1.8918)
    for word, row in {
        "soare": [5.8860, 62.301, 183, 127, 3.6673, 0],
        "crane": [5.7428, 78.742, 263, 142, 3.7666, 1 / 2315],
        "adieu": [4.8788, 123.695, 284, 80, 4.3654, 0],
    }.items():
        assert list(ranking.loc[word]) == pytest.approx(row, rel=2e-5)
    top = wn.Position().rank()["entropy"].round(4).head(3)
    assert list(top.items()) == [("tarse", 5.9490), ("tiare", 5.9300), ("soare", 5.8852)]


@pytest.mark.parametrize(
    "lexicon",
    ["weighted", wn.Lexicon.named("english", length=6), wn.Lexicon.named("english", length=10)],
    ids=["weighted", "6", "10"],
)
def test_full_lists_agree_with_the_plain_metrics(lexicon):
    position = wn.Position(lexicon)
    for word, row in position.rank().iloc[::5000].to_dict("index").items():
        assert row == pytest.approx(
            plain.metrics([word], position.candidates, position.lexicon.weights)
        )


def test_words_that_can_win_come_first_among_equals():
    ranking = plain.words_left("shard sharp").rank()
    assert list(ranking.index[:2]) == ["shard", "sharp"]
    assert list(ranking.iloc[0]) == list(ranking.iloc[1])


def test_a_word_that_cannot_win_may_tell_more():
    rill, atch = (
        plain.words_left("drill frill grill krill prill"),
        plain.words_left("catch hatch match patch"),
    )
    found = [
        rill.entropy("fudgy"),
        rill.entropy("drill"),
        atch.entropy("chimp"),
        atch.entropy("match"),
    ]
    assert found == pytest.approx([1.922, 0.722, 2, 0.811], abs=5e-4)


def test_changing_a_ranking_does_not_change_the_next():
    position = plain.words_left("shard sharp")
    ranking = position.rank()
    ranking.iloc[:, 0] = -1.0
    assert position.rank()["entropy"].iloc[0] == 1
