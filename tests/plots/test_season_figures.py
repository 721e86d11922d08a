import io
import re

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager
from matplotlib.figure import Figure

import wordle_nb as wn
from tests.plain import SLURS
from tests.plots.test_plots import texts, tiles
from wordle_nb import plots

pytestmark = pytest.mark.filterwarnings("error")

RHYMES = ["crane", "found", "mound", "pound", "wound"]
SLUR = min(word for word in SLURS if len(word) == 5)


def labels(ax):
    return [label.get_text() for label in ax.get_yticklabels()]


def assert_fits(ax):
    """It is drawn without a warning, and nothing is cut off at the figure's edge."""
    ax.figure.savefig(io.BytesIO())
    drawn, page = ax.figure.get_tightbbox(), ax.figure.bbox_inches
    assert (drawn.min >= page.min).all()
    assert (drawn.max <= page.max).all()


def a_season(costs, **others):
    columns = {"expected": 3.5, "skill_cost": costs, "luck_cost": -0.25, "worst_turn": 2}
    return pd.DataFrame(columns | others)


def test_review_draws_the_tiles_and_each_turn_s_costs():
    table = wn.review(RHYMES, "wound", lexicon="original")
    ax = plots.review(table)
    assert tiles(ax) == list(table["pattern"])
    assert [list(bars.datavalues) for bars in ax.containers] == [
        list(table["skill_cost"]),
        list(table["luck_cost"]),
    ]
    assert ax.get_title("left") == "Solved in 5"
    summary = "Good play takes 3.43 guesses on average; choices cost 1.73, and luck saved 0.16."
    assert summary in texts(ax)
    assert summary in " ".join(repr(wn.report(table)).split())
    assert set(table["best_guess"]) - set(RHYMES) <= set(texts(ax))
    assert_fits(ax)


def test_review_shows_a_gamble_and_names_the_answer_of_a_lost_game():
    ax = plots.review(wn.review("stare shave shame shape shade shale".split(), "shake"))
    assert ax.get_title("left") == "Lost: the answer was SHAKE"
    assert "0, and 33% risk" in texts(ax)
    assert_fits(ax)


def test_review_without_the_engine_gives_bits():
    table = wn.review(RHYMES, "wound", lexicon="original", engine=False).head(4)
    ax = plots.review(table)
    assert list(ax.containers[0].datavalues) == list(table["expected_bits"])
    assert ax.get_title("left") == "Not solved after 4 turns"


def test_season_puts_the_games_in_order_and_counts_them_by_their_worst_turn():
    dates = pd.to_datetime(["2030-01-03", "2030-01-01", "2030-01-02", "2030-01-04"])
    table = a_season(
        [0.25, 1, 0.01, 2], date=dates, worst_turn=[1, 3, 1, 3], solved=[True, True, True, False]
    )
    ax = plots.season(table.set_axis([0, 0, 0, 0]))
    won, lost = (dots.get_offsets().tolist() for dots in ax.collections)
    assert (won, lost) == ([[1, 1], [2, 0.01], [3, 0.25]], [[4, 2]])
    side = ax.figure.axes[1]
    assert list(side.containers[0].datavalues) == [1, 0, 2, 0, 0, 0, 1]
    assert {"2 games\n1.50 each", "Most often at turn 3."} < set(texts(side))
    assert_fits(ax)


@pytest.mark.parametrize(
    ("count", "drift", "verdict"),
    [
        (19, -1, "Too early"),
        (200, -0.6, "Yes:"),
        (200, 0.6, "No:"),
        (1000, -0.06, "No clear change"),
    ],
)
def test_season_claims_only_a_change_that_is_beyond_chance(count, drift, verdict):
    costs = np.resize([0, 1], count) + np.linspace(1, 1 + drift, count)
    ax = plots.season(a_season(costs, puzzle=range(count)))
    assert texts(ax)[0].startswith(verdict)
    assert_fits(ax)


def test_a_good_player_who_joins_late_is_no_improvement():
    players = ["_a"] * 60 + [r"$\bad{$"] * 41 + [None]
    ax = plots.season(a_season([1.0] * 60 + [0.25] * 42, player=players, puzzle=range(102)))
    assert ax.get_title("left") == "Are these 3 players improving?"
    assert texts(ax)[0].startswith("No clear change")
    assert [set(line.get_ydata()) for line in ax.lines[1:]] == [{1}, {0.25}]
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [" _a", r" $\bad{$"]
    assert_fits(ax)


DAYS = pd.to_datetime(["2030-01-03", "2030-01-02", "2030-01-02", "2030-01-01"])


@pytest.mark.parametrize(
    "known",
    [
        {"date": DAYS},
        {"date": DAYS.where([True, False, False, True])},
        {"puzzle": pd.array([None, 9, None, 7], "Int64")},
        {"date": DAYS[0], "puzzle": [9, 8, 7, 6]},
    ],
)
def test_season_turns_a_table_round_that_has_the_newest_game_first(known):
    ax = plots.season(a_season([4.0, 3, 2, 1], **known))
    assert list(ax.collections[0].get_offsets()[:, 1]) == [1, 2, 3, 4]
    assert ax.get_xlabel() == "Games, in the order played"


def test_season_does_not_claim_an_order_that_nothing_tells():
    table = a_season(np.linspace(0, 2, 40))
    ax = plots.season(table)
    assert ax.get_xlabel() == "Games, in the table's order"
    assert texts(ax)[0].startswith("No, if oldest first:")
    assert "table[::-1]" in texts(ax)[1]
    assert texts(plots.season(table[::-1]))[0].startswith("Yes, if oldest first:")


@pytest.mark.parametrize(
    ("costs", "risks", "counts", "finding"),
    [
        ([3, 0.1, 0.1], 0, [1, 2, 0], "Most often at turn 2."),
        ([3, 0, -0.1], [0, 0.3, 0.01], [1, 2, 0], "Most often at turn 2."),
        ([3, 0.1, 0], [0, 0, 1e-5], [1, 1, 1], "Most often at turns 1, 2."),
        ([3, 0, 0], 0, [1, 0, 2], "Most often, no choice cost much."),
    ],
)
def test_season_highlights_the_longest_bars_and_counts_a_gamble(costs, risks, counts, finding):
    side = plots.season(a_season(costs, risk_cost=risks, worst_turn=[1, 2, 2])).figure.axes[1]
    bars = side.containers[0]
    assert list(bars.datavalues[[0, 1, -1]]) == counts
    assert [bar.get_facecolor()[3] == 1 for bar in bars] == list(bars.datavalues == max(counts))
    assert finding in texts(side)


def test_season_keeps_to_the_room_of_axes_that_were_placed_by_hand():
    ax = plots.season(a_season([0.0]), ax=Figure().add_axes((0.2, 0.2, 0.6, 0.6)))
    main, side = (panel.get_position() for panel in ax.figure.axes)
    assert (main.x0, side.x1) == pytest.approx((0.2, 0.8))
    assert main.x1 < side.x0


def test_leaders_draws_two_errors_to_either_side_and_masks_slurs():
    figures = {"mean": [3.9, 4.2], "loss_chance": [0.017, 1e-5], "exact": False, "error": 0.01}
    ax = plots.leaders(pd.DataFrame(figures, index=["slate", f"{SLUR} + crane"]))
    assert labels(ax) == ["slate", f"{SLUR[0]}•••• + crane"]
    bars, dots = ax.collections
    assert np.array(bars.get_segments())[:, :, 0].ravel() == pytest.approx([3.88, 3.92, 4.18, 4.22])
    assert dots.get_offsets().tolist() == [[3.9, 0], [4.2, 1]]
    assert {"3.90", "1.7%", "<0.1%"} < set(texts(ax))
    assert "Sampled" in texts(ax)[-1]
    assert_fits(ax)


@pytest.mark.parametrize(
    ("exact", "says"),
    [(True, "Every figure is proved"), (False, "not proved"), ([True, False] * 20, "Open dots")],
)
def test_leaders_says_what_is_proved_and_what_is_cut(exact, says):
    table = wn.evaluate(wn.Position(), top=40).assign(exact=exact)
    ax = plots.leaders(table.reset_index())
    assert labels(ax) == list(table.index[:30])
    assert "the first 30 of 40" in texts(ax)[-2]
    assert says in texts(ax)[-1]
    assert_fits(ax)


def test_leaders_draws_standings_by_their_adjusted_mean():
    games = {"player": [*"aab"], "puzzle": [1, 2, 1], "turns": [2, 6, 3], "solved": True}
    ax = plots.leaders(wn.standings(pd.DataFrame(games)))
    assert ax.collections[-1].get_offsets().tolist() == [[4, 0], [5, 1]]
    low, high = ax.get_xlim()  # so few games have bars that reach past any score
    assert 0 < low < high < 8


def test_leaders_tells_answers_from_guesses():
    table = pd.DataFrame({"answer": ["mound"], "mean": 4.354, "loss_chance": 0.3, "in_1": 0.0})
    ax = plots.leaders(table)
    assert (ax.get_title("left"), labels(ax)) == ("How hard is each answer?", ["mound"])
    assert "4.35" in texts(ax)


@pytest.mark.parametrize("name", ["answer", "player", "word", None])
@pytest.mark.parametrize("more", [{}, {"error": 0.1}, {"exact": True}, {"loss_chance": 0.1}])
def test_leaders_says_nothing_about_the_source_of_a_table_of_your_own(name, more):
    ax = plots.leaders(pd.DataFrame({"mean": 4.0, **more}, pd.Index(["mound"], name=name)))
    assert ax.get_title("left") == f"The mean of each {name or 'row'}"
    assert not re.search("casual|model|proved|included", " ".join(texts(ax)))


def test_leaders_names_the_words_of_combinations():
    table = pd.DataFrame({"words": [("parse", "clint")], "exact": True, "mean": 3.6})
    assert labels(plots.leaders(table)) == ["parse + clint"]


def test_leaders_of_a_crowd_keeps_its_texts_apart_and_marks_those_with_few_games():
    figures = {"games": [40] * 3 + [1] * 527, "lost": 0, "adjusted": 4.0, "error": 0.2}
    ax = plots.leaders(pd.DataFrame(figures, [f"A rather long name, no. {n}" for n in range(530)]))
    assert_fits(ax)
    boxes = {text.get_text(): text.get_window_extent() for text in ax.texts}
    detail = boxes["Had everyone played the same puzzles; the first 30 of 530"]
    assert detail.y0 > boxes["Turns"].y1
    assert "Open dots: fewer than 20 games" in texts(ax)[-1]
    assert (ax.collections[-1].get_facecolors()[:, 0] < 1).sum() == 3


@pytest.mark.parametrize("plot", [plots.leaders, plots.review, plots.season])
def test_another_table_is_refused(plot):
    with pytest.raises(wn.WordleError, match=r"Expected a table from .* lacks"):
        plot(wn.read_games("Wordle 216 3/6"))


def test_an_empty_or_damaged_table_is_refused():
    with pytest.raises(wn.WordleError, match="no rows"):
        plots.season(a_season([]))
    with pytest.raises(wn.WordleError, match="skill_cost needs a number"):
        plots.season(a_season([0.5, None]))


@pytest.fixture
def only_matplotlib_s_fonts(monkeypatch):
    fonts = [font for font in font_manager.fontManager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", fonts)


@pytest.mark.usefixtures("only_matplotlib_s_fonts")
def test_names_in_any_script_are_drawn_or_spelt_out(caplog):
    shown = {
        "Игрок": "Игрок",
        "שחקן": "שחקן",
        "𝒫layer": "𝒫layer",  # from another font than the default
        "さくら": "sakura",
        "선수": "SeonSu",
        "🌻": ":sunflower:",
        "Player 🌻": "Player :sunflower:",
        "Player 🌹": "Player :rose:",
        "x" * 30: "x" * 23 + "…",
        "x" * 31: "x" * 23 + "… (2)",
    }
    games = pd.DataFrame({"player": list(shown), "puzzle": 1, "turns": 3, "solved": True})
    for ax in (plots.turns(games), plots.leaders(wn.standings(games))):
        assert sorted(labels(ax)) == sorted(shown.values())
        assert "Latin letters" in texts(ax)[-1]
        assert_fits(ax)
    assert not caplog.records


@pytest.mark.usefixtures("only_matplotlib_s_fonts")
def test_tiles_and_legends_need_no_font_either():
    words = wn.Lexicon(["さくら", "さかな"])
    assert_fits(plots.review(wn.review(["さくら", "さかな"], "さかな", lexicon=words)))
    ax = plots.turns({"さくら": wn.simulate(wn.Position(words))})
    assert ax.get_legend().get_texts()[0].get_text() == " sakura: mean 1.500"
    ax.figure.savefig(io.BytesIO())
