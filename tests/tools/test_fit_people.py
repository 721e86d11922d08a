import tomllib

import numpy as np
import pandas as pd
import pytest

import wordle_nb as wn
from tools.people import __main__ as command
from tools.people import days, guesses
from tools.people.logit import Choices, fit_logit
from tools.people.openers import opener_slopes
from wordle_nb.people.answers import mean_of
from wordle_nb.people.model import fitted_numbers


@pytest.fixture(scope="module")
def games():
    """Games of the model itself, so the right numbers are known."""
    rng, start, rows = np.random.default_rng(0), wn.Position(), []
    for number, answer in enumerate(rng.choice(start.candidates, 120).tolist()):
        now, words = start, ["adieu"]
        while words[-1] != answer and len(words) < 4:
            now = now.after(words[-1], wn.score(words[-1], answer))
            chances = wn.predict(now)["probability"]
            words.append(chances.index[rng.choice(len(chances), p=chances)])
        rows.append((f"player {number}", answer, " ".join(words)))
    return pd.DataFrame(rows, columns=["player", "answer", "guesses"])


def test_the_logit_finds_the_numbers_behind_its_choices():
    rng = np.random.default_rng(0)
    terms, offsets = rng.normal(size=(4000, 5, 2)), rng.normal(size=(4000, 5))
    scores = terms @ [1.5, -0.5] + offsets + rng.gumbel(size=(4000, 5))
    chosen = scores == scores.max(1, keepdims=True)
    rows = np.arange(4000).repeat(5), terms.reshape(-1, 2), offsets.ravel(), chosen.ravel()
    assert fit_logit(Choices(*rows))[0] == pytest.approx([1.5, -0.5], abs=0.08)


def test_the_bits_are_those_of_predict():
    game = pd.DataFrame({"answer": ["shake"], "guesses": [["stare", "chimp"]]})
    chance = wn.predict(wn.Position().after("stare", "G-G-G"))["probability"]["chimp"]
    bits = guesses.score_guesses(game, fitted_numbers())["bits"]
    assert bits.tolist() == pytest.approx([-np.log2(chance)])


def test_the_command_fits_every_term_and_scores_unseen_players(games, tmp_path, capsys):
    junk = pd.DataFrame([("x", "crane", "xxxxx crane"), ("y", "crane", "")], columns=games.columns)
    pd.concat([games, junk]).to_csv(tmp_path / "games.csv")
    command.main([str(tmp_path / "games.csv"), "--save", str(tmp_path / "model.toml")])
    numbers, shipped = tomllib.loads((tmp_path / "model.toml").read_text()), fitted_numbers()
    assert {part: list(numbers[part]) for part in numbers} == {p: list(shipped[p]) for p in shipped}
    for part, term in [("fit", "frequency"), ("test", "grey letter")]:
        assert numbers[part][term] == pytest.approx(shipped[part][term], rel=0.6)
    said = capsys.readouterr().out
    assert "120 read, 2 left out" in said
    assert "unseen players" in said


def test_days_that_go_worse_make_the_model_less_careful():
    numbers, keys = fitted_numbers(), pd.MultiIndex.from_tuples(days.STEPS)
    table = pd.DataFrame({"answer": ["crane", "shake", "jolly"]})
    shares = days.model_shares(table, numbers, "normal", 300)
    table[days.SCORES] = shares + np.array([0, 0, -0.02, 0, 0, 0.01, 0.01])
    adjusted = days.adjust(table, numbers, pd.DataFrame(10 * np.eye(len(keys)), keys, keys))
    assert adjusted["fit"] == numbers["fit"]
    assert mean_of(days.model_shares(table, adjusted, "normal", 300) - shares).mean() > 0.02


def test_a_gap_that_belongs_to_the_players_vanishes_for_the_same_player():
    rows = [
        (player, answer, [opener, *["xxxxx" for _ in range(later)]])
        for player, later, openers in [
            ("keen", 2, "slate slate adieu"),
            ("idle", 3, "adieu adieu slate"),
        ]
        for opener in openers.split()
        for answer in ["crane", "zebra"]
    ]
    gaps = opener_slopes(pd.DataFrame(rows, columns=["player", "answer", "guesses"]))["gap"]
    assert gaps["between players"] > 1
    assert gaps["for the same player"] == pytest.approx(0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Cannot read"),
        ("player,answer\na,crane\n", "Add 'guesses'"),
        ("player,answer,guesses\n", "too few players"),
        ("player,answer,guesses\na,crane,slate crane\n", "too few players"),
    ],
)
def test_a_bad_table_is_refused(text, message, tmp_path):
    (tmp_path / "games.csv").write_text(text)
    with pytest.raises(SystemExit, match=message):
        command.main([str(tmp_path / "games.csv")])
