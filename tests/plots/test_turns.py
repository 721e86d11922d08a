import io

import pandas as pd
import pytest

import wordle_nb as wn
from tests.plots.test_season_figures import assert_fits

pytestmark = pytest.mark.filterwarnings("error")


def games(scores_by_player):
    return wn.read_games(
        "".join(
            f"04/11/2024, 08:15 - {player}: Wordle {number} {score}/6\n"
            for player, scores in scores_by_player.items()
            for number, score in enumerate(scores)
        )
    )


def names(ax):
    return [label.get_text() for label in ax.get_yticklabels()]


def texts(ax):
    return [text.get_text() for text in ax.texts]


def test_players_are_ranked_by_their_mean():
    ax = wn.plots.turns(games({"Player 1": "344X", r"_$\bad{$ 🌻": "23", "Player 3": "X"}))
    assert names(ax) == [r"_$\bad{$", "Player 1", "Player 3"]
    assert [list(bars.datavalues) for bars in ax.containers] == [
        [0, 0.5, 0.5, 0, 0, 0, 0],
        [0, 0, 0.25, 0.5, 0, 0, 0.25],
        [0, 0, 0, 0, 0, 0, 1],
    ]
    assert {"mean 3.67\n4 games", "no wins\n1 game"} < set(texts(ax))
    assert ax.get_xticklabels()[-1].get_text() == "lost"
    ax.figure.savefig(io.BytesIO())


def test_one_lucky_game_does_not_lead():
    ax = wn.plots.turns(games({"Player 1": "1", "Player 2": "445"}))
    assert names(ax) == ["Player 2", "Player 1"]
    assert "fewer than 2 games come last" in texts(ax)[-1]


@pytest.mark.parametrize("count", [1, 8])
def test_long_names_of_strategies_stay_inside_and_above_the_bars(count):
    strategy = wn.simulate(wn.Position(wn.Lexicon(["bat", "cat", "rat"])))
    ax = wn.plots.turns({f"{n} " + "my_very_own_bot" * 20: strategy for n in range(count)})
    assert_fits(ax)
    legend = ax.get_legend().get_window_extent()
    assert legend.x0 > ax.bbox.x0
    assert legend.y0 > max(bar.get_window_extent().y1 for bar in ax.containers[0])
    assert ax.get_legend().get_texts()[0].get_text().endswith("mean 2.000")


def test_variants_are_counted_apart():
    ax = wn.plots.turns(
        wn.read_games("wordle_nb 4 boards 8/9\nwordle_nb 3/6\nwordle_nb adversary 5/20")
    )
    assert names(ax) == ["classic", "4 boards", "adversary"]
    assert [bars.datavalues.argmax() + 1 for bars in ax.containers] == [3, 8, 5]


def test_a_crowd_is_cut_to_the_busiest():
    ax = wn.plots.turns(games({f"Player {n}": "3" * min(n, 3) for n in range(1, 33)}))
    assert set(names(ax)) == {f"Player {n}" for n in range(3, 33)}
    assert "30 busiest of 32" in texts(ax)[-1]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"word": ["crane"]}, "read_games"),
        ({"turns": [], "solved": []}, "no games"),
        ({"turns": [3, None], "solved": [True, True]}, "whole number"),
        ({"turns": [3], "solved": ["yes"]}, "True or False"),
    ],
)
def test_a_table_that_holds_no_games(table, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.plots.turns(pd.DataFrame(table))
