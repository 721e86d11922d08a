import math
import random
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
from wordle_nb.people import answers
from wordle_nb.people.guesses import casual_costs
from wordle_nb.people.playing import mixed
from wordle_nb.people.sampling import Sampler
from wordle_nb.position import state_of
from wordle_nb.strategies.casual import difficulty

START = wn.Position()


def chances(position):
    weights = (not position.off_list and position.lexicon.weights) or {}
    weights = {word: weights.get(word, 1) for word in position.candidates}
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}


def enumerated(position, line=()):
    """Each answer's mean and chance to lose, over every game that the casual player can play."""
    weights = chances(position)
    familiar = [
        word
        for word in position.lexicon.familiar
        if all(plain.score(guess, word) == pattern for guess, pattern in position.clues)
    ]

    @cache
    def play(answer, known, candidates, line, turns):
        if not turns:
            return np.array([1.0, 1.0])
        odds = dict.fromkeys(line[:1] or known, 1) or {word: weights[word] for word in candidates}
        result = np.array([1.0, 0.0])
        for guess in odds.keys() - {answer}:
            left = [
                tuple(w for w in words if plain.score(guess, w) == plain.score(guess, answer))
                for words in (known, candidates)
            ]
            result += odds[guess] / sum(odds.values()) * play(answer, *left, line[1:], turns - 1)
        return result

    start = (tuple(familiar), position.candidates, line, position.turns_left)
    return {answer: play(answer, *start) for answer in weights}


def expected(position, line):
    figures = enumerated(position, line)
    return sum(chance * figures[answer] for answer, chance in chances(position).items())


def check_line(position, line):
    [row] = wn.evaluate(position, [line], player="casual").to_dict("records")
    mean, lost = expected(position, line)
    assert row["error"] <= 0.003
    assert row["mean"] == pytest.approx(mean, abs=4.5 * row["error"] + 1e-7)
    assert row["loss_chance"] == pytest.approx(lost, abs=0.012 if row["error"] else 1e-7)
    assert not row["exact"]


@given(plain.positions(modes=st.just("normal")), st.data())
def test_a_line_costs_what_a_complete_enumeration_gives(position, data):
    words = st.lists(st.sampled_from(position.legal_guesses), min_size=1, max_size=3)
    if not position.solved:
        check_line(position, tuple(data.draw(words)))


@settings(max_examples=25)
@given(plain.positions(modes=st.just("normal")), st.data())
def test_difficulty_is_what_a_complete_enumeration_gives(position, data):
    words = st.lists(st.sampled_from(position.legal_guesses), min_size=1, max_size=2, unique=True)
    openers = data.draw(st.none() | words)
    if not position.solved:
        table = difficulty(position, openers)
        each = [enumerated(position, line) for line in (zip(openers) if openers else [()])]
        right = [np.mean([figures[word] for figures in each], axis=0) for word in table.index]
        assert table.to_numpy() == pytest.approx(np.array(right), abs=0.08)
        assert sorted(table.index) == list(position.candidates)
        assert table["mean"].is_monotonic_decreasing


def real(name, clues, **options):
    return plain.follow(wn.Position(name, **options), clues)


@pytest.mark.filterwarnings("ignore:The answer is off the list")
@pytest.mark.parametrize(
    ("name", "clues", "turns", "line"),
    [
        ("nyt-2022", "stare G-G-G", 6, ("fuzzy",)),  # familiar words that are no answers
        ("nyt-2022", "light -GGGG", 4, ("might", "fight")),
        ("weighted", "salet -G-GY", 5, ("mummy",)),  # many answers that are not familiar
        ("weighted", "crane ---GY", 4, ("fuzzy",)),
        ("nyt-2022", "bills -GGGG", 6, ("pills",)),  # off the list
        ("nyt-2022", "stare G-G-G", 1, ("shape",)),  # no turn is left
    ],
)
def test_real_positions_agree_with_the_enumeration(name, clues, turns, line):
    position = real(name, clues, turns=turns)
    check_line(position, line)
    right, table = enumerated(position), difficulty(position)
    assert table.to_numpy() == pytest.approx(np.array([*map(right.get, table.index)]), abs=0.15)
    for answer in table.index[[0, -1]]:
        alone = answers.answer_cost(state_of(position), answer)
        assert alone == pytest.approx(right[answer], abs=0.12)


def test_where_no_familiar_word_fits_the_candidates_are_played_by_weight(monkeypatch):
    monkeypatch.setattr(wn.Lexicon, "familiar", ("dog",))
    weights = {"bat": 12, "cat": 4, "hat": 2, "mat": 1, "dog": 1}
    position = wn.Position(wn.Lexicon(weights, weights=weights), turns=4)
    check_line(position, ("dog",))
    right = enumerated(position)
    assert right["bat"][0] < right["cat"][0] - 0.5
    assert difficulty(position).loc["cat"].tolist() == pytest.approx(right["cat"], abs=0.12)
    check_line(position.after("dog", "---").after("mat", "-GG"), ("hat",))
    assert answers.answer_cost(state_of(position), "cat") == pytest.approx(right["cat"], abs=0.12)


def test_the_error_is_the_spread_of_the_mean():
    state = state_of(real("nyt-2022", "adieu -----"))
    lines = [(word,) for word in random.Random(1).sample(START.legal_guesses, 150)]
    one, other = ({c.words: c for c in Sampler(state).costs(lines, e)} for e in (0.012, 0.009))
    scores = [
        (one[line].mean - other[line].mean) / math.hypot(one[line].error, other[line].error)
        for line in lines
    ]
    assert abs(np.mean(scores)) < 0.3
    assert 0.8 < np.std(scores) < 1.2


@pytest.mark.parametrize(
    ("word", "mean", "lost"),
    [("slate", 3.962, 0.0169), ("crane", 4.033, 0.0214), ("adieu", 4.260, 0.0325)],
)
def test_openers_cost_what_an_independent_program_found(word, mean, lost):
    [sampled] = Sampler(state_of(START)).costs([(word,)])
    for cost in (sampled, *casual_costs(state_of(START), [(word,)])):
        assert cost.mean == pytest.approx(mean, abs=0.008)
        assert cost.loss_chance == pytest.approx(lost, abs=0.0015)


def test_the_hardest_answers_of_real_players_are_hard_and_the_means_add_up(monkeypatch):
    monkeypatch.setattr(answers, "TREES", 400)
    table = difficulty(START, ["slate", "adieu"])
    assert table["mean"].mean() == pytest.approx((3.962 + 4.260) / 2, abs=0.01)
    assert {"jazzy", "joker", "nanny", "riper"} <= set(table.index[:150])


def test_the_draws_are_those_of_splitmix64():
    seed = np.array([1234567], dtype=np.uint64)
    assert mixed(seed, np.arange(2)).tolist() == [6457827717110365317, 3203168211198807973]


def test_a_figure_depends_neither_on_the_mode_nor_on_the_other_words():
    words = ["skint", "slung", "blind"]
    together = wn.evaluate(real("nyt-2022", "crane ---G-"), words, player="casual")
    alone = wn.evaluate(real("nyt-2022", "crane ---G-", mode="hard"), "slung", player="casual")
    assert list(together.columns) == ["mean", "loss_chance", "exact", "error"]
    assert together.loc[["slung"]].equals(alone)


def test_the_top_is_that_of_all_words_sampled_in_full():
    position = real("nyt-2022", "crane ---G-", mode="hard")
    everything = wn.evaluate(position, position.legal_guesses, player="casual")
    assert len(everything) > 500
    assert everything["mean"].round(9).is_monotonic_increasing
    assert wn.evaluate(position, player="casual").equals(everything.head(10))
    some = wn.evaluate(position, ["adieu", *everything.index[5:]], top=3, player="casual")
    assert some.equals(everything[5:8])


def test_bad_requests_say_what_to_do():
    with pytest.raises(wn.WordleError, match="Leave out prove=True"):
        wn.evaluate(START, "slate", player="casual", prove=True)
    with pytest.raises(wn.WordleError, match="'perfect', 'casual'"):
        wn.evaluate(START, "slate", player="human")
    with pytest.raises(wn.WordleError, match="no openers"):
        difficulty(START, [])
    with pytest.raises(wn.WordleError, match="openers must be a word"):
        difficulty(START, 5)
    with pytest.raises(wn.InvalidGuess, match="not allowed in hard mode"):
        difficulty(real("nyt-2022", "crane ---G-", mode="hard"), "adieu")
    assert wn.evaluate(START, [], player="casual").shape == (0, 4)


def test_background_work_can_be_stopped():
    stop, position = threading.Event(), real("nyt-2022", "crane ---G-")
    stop.set()
    for work in (
        lambda: wn.evaluate(position, player="casual"),
        lambda: difficulty(position),
        lambda: answers.answer_cost(state_of(position), "skunk"),
    ):
        with in_background(stop), pytest.raises(Stopped):
            work()


def test_it_needs_neither_numba_nor_threads():
    program = """
import sys, threading
sys.modules["numba"] = threading.Thread.start = None
import wordle_nb as wn
from wordle_nb.strategies.casual import difficulty
position = wn.Position(mode="hard").after("crane", "-G---")
print(len(wn.evaluate(position, player="casual")), difficulty(position).index[0])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "10 krill\n"
