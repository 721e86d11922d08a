"""Many reviewed games: whether the choices get better, and at which turns they cost most."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from ..core.lookahead import PRICE_OF_A_LOSS
from ..records.played import UNNAMED
from ..rules.palette import CORRECT_COLOR
from ..rules.phrases import cost_summary, plural, some_of
from .canvas import (
    CHOICE_COLOR,
    LUCK_COLOR,
    SHARING_MARGIN,
    checked_table,
    footnote,
    headline,
    prepare_axes,
    text_color,
)
from .lettering import SPELT_OUT, names_of

_COSTS = ["expected", "skill_cost", "luck_cost"]
_FEWEST_FOR_A_TREND = 20
_LONGEST_WINDOW = 100
_MAIN_SHARE = 0.7  # of the width
_NEGLIGIBLE_COST = 0.05  # guesses; a game whose choices cost less has no turn to blame
_PLAYER_LINES = [(LUCK_COLOR, "-"), (CORRECT_COLOR, "--"), ("#a57bd1", "-."), ("#8c8c8c", ":")]


def _in_order(table: pd.DataFrame) -> tuple[pd.DataFrame, bool]:
    """The games from first to last, and whether their dates or puzzle numbers tell that order.

    A game that has neither stays beside its neighbours in the table.
    """
    games = table.reset_index(drop=True)
    known = games.reindex(columns=["date", "puzzle", "player"])
    dates = pd.to_datetime(known["date"], errors="coerce")
    games = games.assign(date=dates, player=known["player"].astype("string").fillna(UNNAMED))
    clocks = [dates, pd.to_numeric(known["puzzle"], errors="coerce")]
    if not (clocks := [clock for clock in clocks if clock.nunique() > 1]):
        return games, False
    times = max(clocks, key=lambda clock: clock.count())
    if times.dropna().iloc[0] > times.dropna().iloc[-1]:  # newest first, and so within a day too
        times = times.iloc[::-1]
    return games.loc[times.ffill().bfill().sort_values(kind="stable").index], True


def _trend(games: pd.DataFrame, *, is_dated: bool) -> str:
    """The later half of the games against the earlier. Luck is not in these costs.

    Each player gives as many games to one half as to the other. Otherwise a good player who joins
    late would make all seem to improve.
    """
    costs, own = games["skill_cost"], games.groupby("player")["skill_cost"]
    half = own.transform("size") // 2
    early, late = costs[own.cumcount() < half], costs[own.cumcount(ascending=False) < half]
    if len(early) + len(late) < _FEWEST_FOR_A_TREND:
        return f"Too early to tell: that takes {_FEWEST_FOR_A_TREND} games."
    change = late.mean() - early.mean()
    error = np.sqrt(sum(np.var(part, ddof=1) / len(part) for part in (early, late)))
    figures = f"choices cost {early.mean():.2f} in the first half, {late.mean():.2f} in the second"
    if abs(change) <= max(2 * error, 0.01):
        return f"No clear change: {figures}."
    return f"{'Yes' if change < 0 else 'No'}{'' if is_dated else ', if oldest first'}: {figures}."


def _draw_running_means(ax: Axes, games: pd.DataFrame) -> str:
    """Draws those of choices and luck, or of each player's choices, and returns their key."""
    counts = games["player"].value_counts()
    regulars = counts[counts >= _FEWEST_FOR_A_TREND].head(len(_PLAYER_LINES))
    if regulars.empty:
        return ""
    window = int(np.clip(regulars.min() // 20 * 5, 10, _LONGEST_WINDOW))
    costs = games[_COSTS].set_axis(np.arange(1, len(games) + 1))

    def means(player: str) -> pd.DataFrame:
        own = costs[(games["player"] == player).to_numpy(bool)]
        return own.rolling(window, center=True, min_periods=window // 2).mean()

    if len(counts) == 1:
        names, own = names_of(["Choices", "Luck"]), means(counts.index[0])
        lines = ax.plot(own["skill_cost"], color=CHOICE_COLOR, linewidth=2.6)
        lines += ax.plot(own["luck_cost"], "--", color=LUCK_COLOR, zorder=1.5)
        key = f"Lines: the mean of {window} games."
    else:
        names, lines = names_of(regulars.index), []
        for player, (colour, style) in zip(regulars.index, _PLAYER_LINES, strict=False):
            lines += ax.plot(means(player)["skill_cost"], style, color=colour, linewidth=2)
        key = f"\nLines: the mean of {window} games, for each of the busiest players."
    font = {"family": names.family, "size": 9}
    labels = [f" {name}" for name in names.texts]  # matplotlib hides one that starts with _
    legend = ax.legend(
        lines, labels, frameon=False, prop=font, ncols=2, loc="upper right", borderaxespad=0
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    return f"{key}\n{SPELT_OUT}" if names.spelt_out else key


def _draw_costs_over_time(ax: Axes, games: pd.DataFrame, *, is_dated: bool) -> str:
    """Draws the costs of each game, and returns the key to the lines."""
    count = len(games)
    places, costs = np.arange(1, count + 1), games["skill_cost"].to_numpy(float)
    lost = games.get("solved", pd.Series(True, games.index)).eq(False).to_numpy(bool)
    few = count < _FEWEST_FOR_A_TREND
    dots = {"s": np.clip(2200 / count, 5, 36), "alpha": 1 if few else 0.45, "linewidths": 0}
    ax.scatter(places[~lost], costs[~lost], color=CHOICE_COLOR, clip_on=False, **dots)
    key = "Dots: what the choices cost in each game"
    if lost.any():
        ax.scatter(
            places[lost], costs[lost], 24, text_color(), marker="x", linewidths=1, clip_on=False
        )
        key += "; × is a lost game"
    ax.axhline(0, color=text_color(), linewidth=0.8)
    key = f"{key}. {_draw_running_means(ax, games)}"
    low, high = ax.get_ylim()
    ax.set(ylim=(low, max(0.5, high + 0.1 * (high - low))), xlim=(0.5, count + 0.5))
    order = "in the order played" if is_dated else "in the table's order"
    ax.set(xlabel=f"Games, {order}", ylabel="Guesses more than the engine")
    if (dates := games["date"]).notna().all() and dates.dt.normalize().nunique() > 1:
        ticks = np.unique(np.linspace(1, count, 4).round().astype(int))
        ax.set_xticks(ticks, [f"{d.day} {d:%b %Y}" for d in dates.iloc[ticks - 1]], fontsize=9)
    else:
        ax.locator_params(axis="x", integer=True, min_n_ticks=1)
    return (
        key
        if is_dated
        else f"{key}\nNo dates tell the order. If the newest game is first, draw table[::-1]."
    )


def _draw_costliest_turns(ax: Axes, games: pd.DataFrame) -> str:
    """Draws how many games had each turn as their costliest, and returns the finding."""
    turns = list(range(1, max(6, games["worst_turn"].max()) + 1))
    risks = PRICE_OF_A_LOSS * games.get("risk_cost", pd.Series(0.0, games.index))
    matters = (games["skill_cost"] >= _NEGLIGIBLE_COST) | (risks >= _NEGLIGIBLE_COST)
    costs = games["skill_cost"].groupby(games["worst_turn"].where(matters, 0)).agg(["size", "mean"])
    costs = costs.reindex([*turns, 0], fill_value=0)
    longest = costs.index[costs["size"] == costs["size"].max()]
    colours = [
        to_rgba(CHOICE_COLOR if turn else CORRECT_COLOR, 1 if turn in longest else 0.45)
        for turn in costs.index
    ]
    bars = ax.barh(range(len(costs)), costs["size"], 0.7, color=colours)
    labels = [
        f"{plural(count, 'game')}\n{cost:z.2f} each" if count else ""
        for count, cost in zip(costs["size"], costs["mean"], strict=True)
    ]
    ax.bar_label(bars, labels, padding=4, fontsize=8)
    ax.set_yticks(range(len(costs)), [*(f"turn {turn}" for turn in turns), "none"])
    ax.set(xlim=(0, 1.5 * costs["size"].max()), ylim=(len(costs) - 0.5, -0.5), xticks=[])
    ax.set_xlabel("Games by costliest turn", loc="left")
    ax.tick_params(length=0)
    ax.grid(False)
    ax.spines["bottom"].set_visible(False)
    if worst := [str(turn) for turn in longest if turn]:
        return f"Most often at turn{'s' if len(worst) > 1 else ''} {some_of(worst, 6)}."
    return "Most often, no choice cost much."


def _add_side_panel(ax: Axes) -> Axes:
    """New axes in the right-hand part of the room that `ax` had."""
    if spec := ax.get_subplotspec():
        # A constrained layout adds room of its own between the panels.
        gap = 0.02 if ax.figure.figure.get_constrained_layout() else 0.3
        grid = spec.subgridspec(1, 2, width_ratios=[_MAIN_SHARE, 1 - _MAIN_SHARE], wspace=gap)
        ax.set_subplotspec(grid[0])
        return prepare_axes(ax.figure.add_subplot(grid[1]), 0, 0)
    main, _, side = ax.get_position().splitx(_MAIN_SHARE - 0.05, _MAIN_SHARE + 0.05)
    ax.set_position(main)
    return prepare_axes(ax.figure.add_axes(side.bounds), 0, 0)


def season(table: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Am I improving, and where do I lose guesses? For a table from `review_games`.

    The returned Axes has the cost of each game's choices, with running means of it and of luck.
    A second panel counts the games by their costliest turn. Several players get a line each, and
    the verdict compares each one's later games with their own earlier ones.

    >>> games = read_games("wordle_nb 3/6").assign(guesses=[("salet", "fuzzy", "relic")])
    >>> ax = season(review_games(games, lexicon="nyt-2022"))
    >>> [panel.get_title("left") for panel in ax.figure.axes]
    ['Am I improving?', 'Where do guesses go?']
    """
    games, is_dated = _in_order(checked_table(table, [*_COSTS, "worst_turn"], "review_games"))
    games = games.astype({"worst_turn": int})
    ax = prepare_axes(ax, 9.6, 4.9, margin=SHARING_MARGIN)
    side = _add_side_panel(ax)
    key = _draw_costs_over_time(ax, games, is_dated=is_dated)
    title, count, pooled = "Am I improving?", plural(len(games), "game"), ""
    if (players := games["player"].nunique()) > 1:
        title = f"Are these {players:,} players improving?"
        pooled = "All are counted together, with each one's games split evenly between the halves."
    headline(ax, title, _trend(games, is_dated=is_dated))
    headline(side, "Where do guesses go?", _draw_costliest_turns(side, games), shift=(-34, 0))
    footnote(ax, f"{count}. {cost_summary(*games[_COSTS].mean())}", pooled, key)
    footnote(side, "Each: what all the choices cost", "in such a game, on average.", shift=-34)
    return ax
