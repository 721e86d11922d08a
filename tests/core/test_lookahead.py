import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from tests.plain import SLURS
from wordle_nb.core.lookahead import advice_order, best_guess, merits
from wordle_nb.core.metrics import WIN_BY_NEXT
from wordle_nb.core.ranking import measure_legal


@given(plain.positions(answers=40))
def test_the_short_cut_and_the_chance_to_win_by_the_next_turn(position):
    assert best_guess(position._state) == advice_order(position._state)[0]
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


def test_no_slur_is_advised_though_rankings_keep_them():
    position = plain.follow(wn.Position("weighted"), "audio Y--Y- riant -GYY-")
    state = position._state
    assert position.legal_guesses[merits(state).argsort()[-3]] in SLURS
    assert position.best_guess() == advice_order(state)[0]
    assert set(position.rank().index) - set(advice_order(state)) == SLURS & set(state.words.words)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_slur_is_advised_only_when_nothing_else_can_be_the_answer(mode):
    answers = sorted(SLURS & set(wn.Lexicon.named("original").answers))
    position = plain.words_left(" ".join([*answers, "zesty"]), mode=mode)
    assert not SLURS & set(advice_order(position._state))
    results = wn.simulate(position, lambda now: best_guess(now._state)).results()
    assert results["solved"].all()
    assert not SLURS & set(results.loc["zesty", "guesses"])


def test_likely_answers():
    state = wn.Position("weighted").after("crane", "---G-")._state
    weights, left = state.lexicon.weights, state.words.spell(state.candidates)
    assert state.words.spell(state.likely) == tuple(word for word in left if weights[word] >= 0.5)
    for weights, likely in ((None, 3), ([900, 700, 3], 2), ([1.1, 1, 0.9], 3)):
        words = ["cat", "cot", "cut"]
        lexicon = wn.Lexicon(words, weights=weights and dict(zip(words, weights, strict=True)))
        assert len(wn.Position(lexicon)._state.likely) == likely


@pytest.mark.parametrize(
    ("answer", "played"),
    [("maven", "crane taken haven raven"), ("joker", "crane mover hoper poker")],
)
def test_a_near_certain_word_is_played_with_two_turns_left(answer, played):
    position = wn.Position("weighted")
    for guess in played.split():
        position = position.after(guess, wn.score(guess, answer))
    assert position.best_guess() == wn.evaluate(position, top=1, prove=True).index[0] == answer


@given(plain.positions(answers=25), st.sampled_from([1, 2]))
def test_on_the_last_two_turns_one_step_ahead_is_perfect_play(position, turns):
    weights = position.lexicon.weights
    left = position.candidates
    lexicon = wn.Lexicon(
        left, position.lexicon.guesses, weights=weights and {w: weights[w] for w in left}
    )
    position = wn.Position(lexicon, turns=turns)
    table = wn.evaluate(position, lexicon.guesses, prove=True)
    costs = table["mean"] + 100 * table["loss_chance"]
    assert costs[position.best_guess()] == pytest.approx(costs.min(), abs=1e-5)
