import numpy as np
import pandas as pd
import pytest

import wordle_nb as wn

pytestmark = pytest.mark.filterwarnings("error")


def games(**scores):
    """A character for each puzzle: its turns, X for a loss, or a dot if it was skipped."""
    return pd.DataFrame(
        {"player": player, "puzzle": puzzle, "turns": int(s.replace("X", "6")), "solved": s != "X"}
        for player, row in scores.items()
        for puzzle, s in enumerate(row)
        if s != "."
    )


def simulated(rng, levels, puzzles, plays):
    """Games, and each player's true mean over the puzzles that anybody played."""
    difficulty = rng.normal(0, 0.6, puzzles)
    means = np.add.outer(levels, difficulty).clip(2, 6)
    scores = 1 + rng.binomial(6, (means - 1) / 6)
    player, puzzle = np.nonzero(played := plays(difficulty))
    table = {"player": player, "puzzle": puzzle, "turns": scores[played].clip(max=6)}
    truth = means[:, played.any(axis=0)].mean(axis=1)
    return pd.DataFrame(table).assign(solved=scores[played] < 7), truth


def test_a_loss_counts_as_seven_and_a_full_season_needs_no_adjustment():
    table = wn.standings(games(a="33X3", b="4343"))
    assert (table.index.name, list(table.index)) == ("player", ["b", "a"])
    assert list(table) == ["games", "lost", "mean", "adjusted", "error"]
    assert table.iloc[:, :4].to_numpy().tolist() == [[4, 0, 3.5, 3.5], [4, 1, 4, 4]]


@pytest.mark.parametrize("seed", range(5))
def test_it_is_the_plain_least_squares_fit(seed):
    rng = np.random.default_rng(seed)
    played, _ = simulated(rng, [3.5, 4, 4, 4.5], 30, lambda _: rng.random((4, 30)) < 0.5)
    players, puzzles = (pd.get_dummies(played[c]).to_numpy(float) for c in ("player", "puzzle"))
    design = np.hstack([players, puzzles])
    wanted = np.hstack([np.eye(4), np.full((4, puzzles.shape[1]), 1 / puzzles.shape[1])])
    weights = wanted @ np.linalg.pinv(design)
    scores = played["turns"].where(played["solved"], 7).to_numpy()
    table = wn.standings(played).sort_index()
    assert table["adjusted"].to_numpy() == pytest.approx(weights @ scores)
    squares = ((scores - design @ np.linalg.pinv(design) @ scores) ** 2).sum()
    luck = np.sqrt(squares / (len(scores) - np.linalg.matrix_rank(design)))
    ratios = table["error"].to_numpy() / np.linalg.norm(weights, axis=1) / luck
    assert np.ptp(ratios) < 1e-9
    assert ratios[0] == pytest.approx(1, abs=0.05)


def test_playing_only_the_easy_days_gains_nothing():
    def plays(difficulty):
        return np.array([difficulty < np.inf, difficulty < -0.3])

    played, truth = simulated(np.random.default_rng(0), [3.8, 4.1], 2000, plays)
    table = wn.standings(played)
    assert (list(table.index), table["mean"].idxmin()) == (["0", "1"], "1")
    assert (abs(table["adjusted"] - truth) < 2 * table["error"]).all()


@pytest.mark.parametrize("puzzles", [5, 60])
def test_two_errors_cover_the_truth_nineteen_times_in_twenty(puzzles):
    rng, misses = np.random.default_rng(1), []

    def plays(difficulty):
        some = rng.random((4, puzzles)) < [[1], [0.8], [0.3], [0]]
        some[2:] |= difficulty <= np.median(difficulty)
        return some | (np.arange(puzzles) == 0)

    for _ in range(60):
        played, truth = simulated(rng, [3.6, 3.9, 4, 4.4], puzzles, plays)
        table = wn.standings(played).sort_index()
        misses += list((table["adjusted"] - truth) / table["error"])
    assert 0.9 < np.mean(np.abs(misses) < 2) < 0.99
    assert np.std(misses) == pytest.approx(1, abs=0.17)


def test_one_player_gets_the_usual_error_and_few_games_never_a_small_one():
    alone = games(a="3454" * 50).assign(player=None)
    assert wn.standings(alone).loc["Unnamed"].tolist() == pytest.approx(
        [200, 0, 4, 4, alone["turns"].sem()], rel=0.01
    )
    assert wn.standings(games(a="3")).loc["a"].tolist() == pytest.approx([1, 0, 3, 3, 1])
    assert wn.standings(games(a="33", b="44"))["error"].min() > 0.3


def test_players_are_compared_through_a_chain_of_others():
    table = wn.standings(games(a="2..", b="35.", c=".62", d="..3"))
    assert list(np.diff(table["adjusted"].sort_index())) == pytest.approx([1, 1, 1])


@pytest.mark.parametrize(("regular", "enough"), [(2, 2), (9, 5), (40, 20), (300, 20)])
def test_a_place_takes_enough_games_however_good_the_few_are(regular, enough):
    table = wn.standings(games(few="1" * (enough - 1), many="4" * regular, enough="3" * enough))
    assert list(table.index) == ["enough", "many", "few"]
    assert list(table["adjusted"]) == [3, 4, 1]


def test_after_one_puzzle_all_are_in_the_order_of_their_scores():
    assert list(wn.standings(games(a="4", b="2", c="3")).index) == ["b", "c", "a"]


def test_players_who_share_no_puzzle_are_named():
    with pytest.warns(UserWarning, match=r"share no puzzle.*\('a', 'b'\), \('c'\)"):
        table = wn.standings(games(a="2626....", b="2626....", c="....3535"))
    together = wn.standings(games(a="2626", b="2626"))
    assert list(table["adjusted"]) == [4, 4, 4]
    assert table.loc["a", "error"] > together.loc["a", "error"]


def test_the_first_game_of_a_puzzle_counts():
    with pytest.warns(UserWarning, match="1 repeat of a puzzle, by 'a'"):
        table = wn.standings(pd.concat([games(a="53", b="44"), games(a="1")]))
    assert table.equals(wn.standings(games(a="53", b="44")))


def test_puzzles_without_a_number_are_matched_by_day_or_answer():
    numbered = games(a="236", b="34.")
    dated = numbered.assign(date=pd.to_datetime(numbered["puzzle"], unit="D"))
    answers = numbered["puzzle"].map({0: "relic", 1: "moist", 2: "wound"})
    only_a = numbered["player"] == "a"
    for same in (
        dated.drop(columns="puzzle"),
        dated.assign(puzzle=numbered["puzzle"].where(only_a)),
        dated.assign(puzzle=None, answer=answers.where(only_a)),
        numbered.assign(puzzle=None, answer=answers),
        numbered.assign(puzzle=numbered["puzzle"].where(only_a), answer=answers),
    ):
        assert wn.standings(same).equals(wn.standings(numbered))
    with pytest.warns(UserWarning, match="share no puzzle"):
        assert list(wn.standings(numbered.drop(columns="puzzle"))["games"]) == [2, 3]


def test_several_games_on_a_day_are_no_repeats():
    log = games(a="345").assign(puzzle=None, date=pd.Timestamp("2030-01-31"))
    for table in (log, log.assign(answer=["relic", "moist", "wound"])):
        assert wn.standings(table).loc["a", "games"] == 3


def test_other_variants_are_left_out():
    with pytest.warns(UserWarning, match="1 game of other variants"):
        table = wn.standings(wn.read_games("wordle_nb 4 boards 8/9\nwordle_nb 3/6"))
    assert list(table["mean"]) == [3]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("chat.txt", "table from read_games"),
        (games(a="3").head(0), "no games"),
        (games(a="3").assign(variant="adversary"), "only other variants"),
        (games(a="3").assign(puzzle="first"), "whole numbers"),
        (games(**{f"Player {n}": "3" for n in range(2001)}), "limit is 2,000"),
    ],
)
def test_refusals(table, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.standings(table)
