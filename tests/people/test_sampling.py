"""The sampled figures, against every game that the model can play."""

import subprocess
import sys
import threading
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.engine.running import Stopped, in_background
from wordle_nb.people.compiled import play_compiled
from wordle_nb.people.model import person_for
from wordle_nb.people.playing import board_of, given_words, play
from wordle_nb.people.sampling import Sampler
from wordle_nb.position import state_of

START = wn.Position()


@cache
def next_guesses(position):
    """Sampled games leave out the tiny chance of playing a word again."""
    chances = wn.predict(position)["probability"].drop(list(dict(position.clues)), errors="ignore")
    return (chances / chances.sum()).to_dict()


def enumerated(position, answer, line=()):
    """The chance to win on each turn from here, and then to lose, over every possible game."""
    if not position.turns_left:
        return np.ones(1)
    guesses = {line[0]: 1} if line else next_guesses(position)
    shares = np.zeros(position.turns_left + 1)
    shares[0] = guesses.get(answer, 0)
    for guess in guesses.keys() - {answer}:
        later = position.after(guess, plain.score(guess, answer))
        shares[1:] += guesses[guess] * enumerated(later, answer, line[1:])
    return shares


def mean_of(shares):
    return sum(turn * share for turn, share in enumerate(shares, 1))


@st.composite
def short_games(draw, modes=plain.modes):
    """A position on a tiny list, with up to three turns left."""
    position = draw(plain.positions(modes, answers=5, others=3))
    turns = max(1, len(position.clues) + draw(st.sampled_from([3, 3, 2, 1, 0])))
    start = wn.Position(position.lexicon, mode=position.mode, turns=turns)
    return plain.follow(start, " ".join(f"{guess} {row}" for guess, row in position.clues))


@settings(max_examples=25)
@given(short_games(), st.data())
def test_a_line_costs_what_a_complete_enumeration_gives(position, data):
    longest = 2 if position.mode == "normal" else 1
    words = st.lists(st.sampled_from(position.legal_guesses), min_size=1, max_size=longest)
    line = tuple(data.draw(words))
    [row] = wn.evaluate(position, [line], player="casual").to_dict("records")
    chances = state_of(position).chances()
    right = sum(chance * enumerated(position, answer, line) for answer, chance in chances.items())
    assert row["error"] <= 0.01
    assert row["mean"] == pytest.approx(mean_of(right), abs=4.5 * row["error"] + 0.001)
    assert row["loss_chance"] == pytest.approx(right[-1], abs=0.02)
    assert not row["exact"]


@settings(max_examples=25)
@given(short_games(), st.data())
def test_difficulty_is_what_a_complete_enumeration_gives(position, data):
    words = st.lists(st.sampled_from(position.legal_guesses), min_size=1, max_size=2, unique=True)
    openers = data.draw(st.none() | words)
    table, lines = wn.difficulty(position, openers), list(zip(openers)) if openers else [()]
    wins = [f"in_{turn + 1}" for turn in range(position.turns_left)]
    assert list(table.columns) == ["mean", "loss_chance", *wins]
    assert sorted(table.index) == list(position.candidates)
    assert table["mean"].is_monotonic_decreasing
    for answer, row in table.iterrows():
        right = np.mean([enumerated(position, answer, line) for line in lines], axis=0)
        shares = row[[*wins, "loss_chance"]].tolist()
        assert shares == pytest.approx(right, abs=0.03)
        assert (sum(shares), mean_of(shares)) == pytest.approx((1, row["mean"]))


def check_kernel(position, lines):
    state, rng = state_of(position), np.random.default_rng(0)
    person = person_for(state.lexicon, state.mode)
    given = given_words(state, lines)[:, rng.integers(len(lines), size=300)]
    games = rng.choice(state.candidates, 300), given, rng.random((*given.shape, 2))
    ours, its = (way(person, board_of(person, state), *games) for way in (play, play_compiled))
    assert (ours.played == its.played).all()
    np.testing.assert_allclose(ours.chances, its.chances)


@given(plain.positions())
def test_the_kernel_plays_the_same_games_as_numpy(position):
    check_kernel(position, [(), position.legal_guesses[:1]])


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_kernel_plays_the_same_games_on_a_real_list(mode):
    check_kernel(wn.Position("weighted", mode=mode), [(), ("geese",)])


def test_the_error_is_the_spread_of_the_mean():
    position = wn.Position(turns=4).after("stare", "G-G-G")
    sampler = Sampler(state_of(position), rounds=60)
    means, _, variances = np.array([sampler._round(("shape",), n)[0] for n in range(60)]).T
    assert means.std() == pytest.approx(variances.mean() ** 0.5, rel=0.3)


def test_people_find_zebra_harder_than_place_and_jazzy_harder_still():
    real = {"place": 3.57, "candy": 4.04, "zebra": 4.51, "jolly": 5.60, "jazzy": 5.72}
    means = wn.difficulty(START, answers=real)["mean"]
    assert list(means.index) == list(real)[::-1]
    assert means.to_dict() == pytest.approx(real, abs=0.5)


def test_any_allowed_word_can_be_the_answer():
    assert "guano" not in START.candidates
    alone = wn.difficulty(START, "slate", answers=" GUANO")
    together = wn.difficulty(START, "slate", answers=["guano", "aback"])
    assert alone.loc["guano"].tolist() == pytest.approx(together.loc["guano"].tolist())


def test_a_figure_does_not_depend_on_the_other_words():
    position = START.after("crane", "---G-")
    together = wn.evaluate(position, ["skint", "slung", "blind"], player="casual")
    assert list(together.columns) == ["mean", "loss_chance", "exact", "error"]
    assert together.loc[["slung"]].equals(wn.evaluate(position, "slung", player="casual"))


def test_the_top_is_that_of_all_words_sampled_in_full():
    position = wn.Position(mode="hard").after("crane", "-Y-G-")
    everything = wn.evaluate(position, position.legal_guesses, player="casual")
    assert len(everything) > 60
    top = wn.evaluate(position, top=5, player="casual")
    assert top["error"].max() <= 0.003
    assert top["mean"].tolist() == pytest.approx(everything["mean"][:5].tolist(), abs=0.02)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: wn.evaluate(START, "slate", player="casual", prove=True), "Leave out prove=True"),
        (lambda: wn.evaluate(START, "slate", player="human"), "'perfect', 'casual'"),
        (lambda: wn.difficulty(START, []), "no openers"),
        (lambda: wn.difficulty(START, 5), "openers must be a word"),
        (lambda: wn.difficulty(START, answers=5), "answers must be a word"),
        (lambda: wn.difficulty(START, answers=["xxxxx"]), "not in the word list"),
        (lambda: wn.difficulty(START.after("crane", "-----"), answers="zebra"), "not fit crane"),
        (lambda: wn.difficulty(wn.Position(mode="hard").after("crane", "---G-"), "adieu"), "hard"),
    ],
)
def test_bad_requests_say_what_to_do(ask, message):
    with pytest.raises(wn.WordleError, match=message):
        ask()


def test_nothing_asked_gives_an_empty_table():
    assert wn.evaluate(START, [], player="casual").shape == (0, 4)
    assert wn.difficulty(START, answers=[]).shape == (0, 8)


def test_background_work_can_be_stopped():
    stop, position = threading.Event(), START.after("crane", "---G-")
    stop.set()
    for work in (lambda: wn.evaluate(position, player="casual"), lambda: wn.difficulty(position)):
        with in_background(stop), pytest.raises(Stopped):
            work()


@pytest.mark.parametrize("lack", ['sys.modules["numba"] = None', "threading.Thread.start = refuse"])
def test_without_numba_or_threads_the_figures_are_the_same(lack):
    work = 'wn.difficulty(wn.Position().after("crane", "-G--G"))["mean"].round(6).to_dict()'
    program = f"""
import sys, threading
def refuse(thread):
    raise RuntimeError
{lack}
import wordle_nb as wn
print({work})
"""
    means = wn.difficulty(START.after("crane", "-G--G"))["mean"].round(6).to_dict()
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == f"{means}\n"
