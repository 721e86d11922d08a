"""The adviser's promise, held by following its first row through every answer."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.core.shipped import slurs
from wordle_nb.engine import adviser, search
from wordle_nb.position import position_of, state_of

CLASSIC = set(wn.Lexicon.named("nyt-2022").answers)


class Follower:
    """Plays every game, and notes the answers lost and how far the figures were from the truth."""

    def __init__(self, familiar=True, fewest=2, obscure=True):
        self.fewest = fewest  # with fewer words left, and time for all, the likeliest is played
        self.obscure = obscure  # whether to play on where no classic answer is left
        self.familiar, self.lost, self.errors, self.unusual = familiar, set(), [], []

    def play(self, state, word=None):
        if not state.turns_left:
            self.lost.update(state.likeliest())
            return np.ones(2)
        is_plain = len(state.candidates) <= state.turns_left and not slurs() & {*state.likeliest()}
        if len(state.candidates) == 1 or (len(state.candidates) < self.fewest and is_plain):
            return np.array([2 - state.probabilities.max(), 0.0])
        if not self.obscure and CLASSIC.isdisjoint(state.likeliest()):
            return np.full(2, np.nan)
        said = None
        if word is None:
            advice = adviser.advice(state, 1, familiar=self.familiar)
            said = advice.costs[word := advice.words[0]]
            if not state.words.is_familiar[state.words.numbers[word]]:
                self.unusual.append((state, word))
        found = np.array([1.0, 0.0])
        for outcome in state.outcomes(word):
            if not outcome.solved:
                chance = state.probabilities[
                    state.candidates.searchsorted(outcome.candidates)
                ].sum()
                found += chance * self.play(outcome)
        if said and not np.isnan(found).any():  # a figure is checked where every game was played
            self.errors.append(abs(found - said[1:3]))
        return found

    def kept_its_word(self):
        return (np.max([[0, 0], *self.errors], axis=0) <= [0.02, 0.001]).all()


def line_to(answer, position, opener):
    words = [opener]
    while not (position := position.after(words[-1], wn.score(words[-1], answer))).solved:
        words.append(wn.advise(position).index[0])
    return words


@pytest.mark.parametrize("opener", [None, "crane", "tarse"])
def test_in_hard_mode_the_figures_hold_and_no_classic_answer_is_lost(opener):
    start, follower = (
        wn.Position("weighted", mode="hard"),
        Follower(fewest=3, obscure=opener == "crane"),
    )
    assert wn.advise(start).index[0] == "least"
    follower.play(state_of(start), opener)
    assert follower.kept_its_word()
    assert not follower.lost & CLASSIC
    for state, word in follower.unusual:
        if word in slurs() and not slurs() >= {*state.likeliest()}:  # no other word is as safe
            others = [other for other in position_of(state).legal_guesses if other not in slurs()]
            safest = wn.evaluate(position_of(state), others, top=1)["loss_chance"]
            advised = wn.advise(position_of(state), top=1)["loss_chance"].item()
            assert safest.empty or safest.item() > advised
    probes = [state for state, word in follower.unusual if word not in state.likeliest()]
    assert sum(len(state.likely) > 0 for state in probes) < 10


@pytest.mark.parametrize("familiar", [True, False])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("name", "pattern"), [("weighted", "---G-"), ("nyt-2023", "-Y--Y")])
def test_the_figures_hold_in_every_mode(name, pattern, mode, familiar):
    follower = Follower(familiar)
    follower.play(state_of(wn.Position(name, mode=mode).after("crane", pattern)))
    assert follower.kept_its_word()


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_figures_of_the_plain_search_hold(mode, monkeypatch):
    monkeypatch.setattr(adviser, "remembered", lambda _, search: search())
    monkeypatch.setattr(adviser, "Search", partial(search.Search, compiled=False))
    follower = Follower()
    follower.play(state_of(wn.Position(mode=mode).after("crane", "---G-")))
    assert follower.kept_its_word()
    assert not follower.lost


@settings(max_examples=100)
@given(plain.families(), plain.modes, st.integers(1, 5), st.booleans())
def test_the_figures_hold_on_small_lists(lexicon, mode, turns, familiar):
    position, follower = wn.Position(lexicon, mode=mode, turns=turns), Follower(familiar)
    follower.play(state_of(position))
    assert np.max([[0, 0], *follower.errors]) < 1e-9
    table = wn.advise(position, familiar=familiar)
    assert table.index[0] == wn.advise(position, top=1, familiar=familiar).index[0]
    price = 100 if state_of(position).weighted else 10**6
    assert (table["mean"] + price * table["loss_chance"]).round(6).is_monotonic_increasing
    assert table["familiar"].tolist() == [word in lexicon.answers for word in table.index]


@pytest.mark.parametrize("answer", ["wound", "watch", "mammy", "jolly", "vaunt"])
def test_the_traps_that_the_familiar_table_once_hid(answer):
    assert len(line_to(answer, wn.Position("weighted", mode="hard"), "crane")) <= 6


def test_a_rare_word_comes_first_where_only_it_is_safe():
    words = wn.Lexicon(["batch", "catch", "hatch", "match"], ["chomb"])
    safe = wn.advise(wn.Position(words, turns=2))
    assert (safe.index[0], safe["familiar"].tolist()) == ("chomb", [False] + [True] * 4)
    assert safe["loss_chance"].tolist() == [0, 0.5, 0.5, 0.5, 0.5]
    assert "chomb" not in wn.advise(wn.Position(words, turns=4)).index
    assert wn.advise(wn.Position(words, turns=4), familiar=False).index[0] == "chomb"


def test_a_slur_is_advised_where_passing_over_it_would_cost_the_game():
    now = wn.Position("weighted", mode="hard")
    for guess in ("least", "missy", "hissy", "kissy", "cissy"):
        now = now.after(guess, wn.score(guess, "sissy"))
    assert wn.advise(now).index[0] == now.best_guess() == "sissy"
    assert "sissy" not in repr(now) + now._repr_html_()
    normal = plain.follow(wn.Position("weighted"), " ".join(map(" ".join, now.clues)))
    assert normal.best_guess() == "sissy"


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("familiar", [False, True])
def test_no_slur_is_advised_while_there_is_time(mode, familiar):
    now = plain.follow(wn.Position("weighted", mode=mode), "audio Y--Y- riant -GYY-")
    assert slurs() & set(now.candidates)
    words = set(wn.advise(now, top=20, familiar=familiar).index)
    assert words
    assert not slurs() & {*words, now.best_guess()}


def test_familiar_advice_still_finds_an_obscure_answer():
    start = wn.Position("weighted")
    assert list(wn.advise(plain.follow(start, "crane YY--- torch GGGG-")).index) == ["torcs"]
    advised = wn.advise(start.after("crane", "---G-"), top=8)
    assert (len(advised), advised["familiar"].all()) == (8, True)


def test_the_table_agrees_with_the_ranking():
    now = wn.Position("weighted").after("crane", "---G-")
    table, columns = wn.advise(now), ["entropy", "worst_case", "win_chance"]
    assert table[columns].to_numpy() == pytest.approx(now.rank().loc[table.index, columns])


def test_past_the_last_turn_and_after_a_win():
    table = wn.advise(wn.Position(turns=1).after("crane", "---G-"))
    assert table[["mean", "loss_chance"]].to_numpy().tolist() == [[1, 1]] * 5
    with pytest.raises(wn.WordleError, match="solved"):
        wn.advise(wn.Position().after("crane", "GGGGG"))


@pytest.mark.parametrize("opener", ["crane", "adieu", "adore"])
def test_following_best_guess_in_hard_mode_loses_no_game(opener):
    assert not wn.simulate(wn.Position(mode="hard"), opener=opener).failures


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_best_guess_is_the_top_of_evaluate(mode):
    for pattern in ("---G-", "-Y--Y", "--G-G"):
        now = wn.Position("weighted", mode=mode).after("crane", pattern)
        assert now.best_guess() == wn.evaluate(now, top=1).index[0]


@pytest.mark.parametrize("familiar", [True, False])
def test_a_deep_trap_with_equal_weights(familiar):
    follower = Follower(familiar, fewest=3)
    follower.play(state_of(wn.Position(mode="hard").after("adore", "--YYY")))
    assert (follower.lost, follower.kept_its_word()) == (set(), True)


@pytest.mark.parametrize(("opener", "pattern"), [("price", "-YY-Y"), ("pearl", "-YYY-")])
def test_the_quick_search_finds_a_safe_guess_far_down_its_queue(opener, pattern):
    now = wn.Position("nyt-2023", mode="hard").after(opener, pattern)
    assert wn.evaluate(now, top=1)["loss_chance"].item() == 0
    assert not wn.simulate(now, "engine").failures


@pytest.mark.parametrize(("proved", "total"), [(True, 7883), (False, 7888)])
def test_a_strategy_breaks_a_tie_away_from_a_slur(proved, total):
    def strategy_for(position, **options):
        if proved:
            return wn.optimal_strategy(position, **options)
        return wn.simulate(position, "engine", **options)

    start = wn.Position()
    strategy = strategy_for(start, opener="tarse")
    played = {word for game in strategy.results()["guesses"] for word in game[:-1]}
    assert strategy.total == total
    assert not slurs() & played - set(start.candidates)
    assert strategy_for(plain.follow(start, "adieu ----- lingo ---Y-")).opener == "pygmy"


def test_a_result_is_remembered(monkeypatch):
    now = wn.Position("weighted").after("crane", "--G-G")

    def ask():
        return [wn.advise(now), wn.evaluate(now), wn.evaluate(now, "slate")]

    before = ask()
    monkeypatch.setattr(search, "wait_for_kernels", None)
    assert all(old.equals(new) for old, new in zip(before, ask(), strict=True))
