import pytest
from hypothesis import given

import wordle_nb as wn
from tests import plain
from wordle_nb.analysis.advice import advice_order
from wordle_nb.analysis.metrics import WIN_BY_NEXT
from wordle_nb.analysis.ranking import measure_legal


@given(plain.positions(answers=40))
def test_the_short_cut_and_the_chance_to_win_by_the_next_turn(position):
    assert position.best_guess() == advice_order(position._state)[0]
    weights = position.lexicon.weights or dict.fromkeys(position.candidates, 1)
    total = sum(weights[word] for word in position.candidates)
    expected = [
        sum(
            max(map(weights.get, group))
            for group in plain.groups([word], position.candidates).values()
        )
        / total
        for word in position.legal_guesses
    ]
    assert measure_legal(position._state, [WIN_BY_NEXT])[WIN_BY_NEXT] == pytest.approx(expected)


def test_the_turns_left_change_the_advice():
    two_turns = plain.words_left("bumpy dumpy jumpy", turns=2)
    assert len(two_turns.partition(two_turns.best_guess())) == 3
    assert plain.words_left("bumpy dumpy jumpy", turns=1).best_guess() == "bumpy"


def test_following_the_advice_on_the_weighted_list():
    results = wn.simulate(wn.Position("weighted")).results()
    classic = set(wn.Lexicon.named("nyt-2022").answers)
    likely = [
        w for w in wn.Lexicon.named("nyt-2023").answers if w not in classic and w[-2:] != "ed"
    ]
    for words, mean in ((sorted(classic), 3.46), (likely, 3.95)):
        assert results.loc[words, "solved"].all()
        assert results.loc[words, "turns"].mean() <= mean
    assert {"guano", "snafu", "emoji"} < set(likely)
