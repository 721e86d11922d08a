"""Many reviewed games: whether the choices get better, and at which turns they cost most."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from ..rules.palette import CORRECT_COLOR
from ..rules.phrases import cost_summary, plural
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

_COSTS = ["expected", "skill_cost", "luck_cost"]
_FEWEST_FOR_A_TREND = 20
_LONGEST_WINDOW = 100
_MAIN_SHARE = 0.7  # of the width
_NEGLIGIBLE_COST = 0.05  # guesses; a game whose choices cost less has no turn to blame


def _in_order(table: pd.DataFrame) -> tuple[pd.DataFrame, list[str] | None]:
    """The games from first to last, and their dates if they all have one."""
    known = table.reindex(columns=["date", "puzzle"]).reset_index(drop=True)
    if (dates := pd.to_datetime(known["date"], errors="coerce")).notna().all():
        dates = dates.sort_values(kind="stable")
        return table.iloc[dates.index], [f"{day.day} {day:%b %Y}" for day in dates]
    if known["puzzle"].notna().all():
        return table.sort_values("puzzle", kind="stable"), None
    return table, None


def _trend(costs: "pd.Series[float]") -> str:
    """The later half of the games against the earlier. Luck is not in these costs."""
    if len(costs) < _FEWEST_FOR_A_TREND:
        return f"Too early to tell: that takes {_FEWEST_FOR_A_TREND} games."
    early, late = costs.iloc[: len(costs) // 2], costs.iloc[len(costs) // 2 :]
    change = late.mean() - early.mean()
    error = np.sqrt(sum(np.var(half, ddof=1) / len(half) for half in (early, late)))
    figures = f"choices cost {early.mean():.2f} in the first half, {late.mean():.2f} in the second"
    if abs(change) <= max(2 * error, 0.01):
        return f"No clear change: {figures}."
    return f"{'Yes' if change < 0 else 'No'}: {figures}."


def _draw_costs_over_time(ax: Axes, games: pd.DataFrame, dates: list[str] | None) -> str:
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
    if not few:
        window = int(np.clip(count // 20 * 5, 10, _LONGEST_WINDOW))
        means = games[_COSTS].rolling(window, center=True, min_periods=window // 2).mean()
        ax.plot(places, means["skill_cost"], color=CHOICE_COLOR, linewidth=2.6, label="Choices")
        ax.plot(places, means["luck_cost"], "--", color=LUCK_COLOR, label="Luck", zorder=1.5)
        ax.legend(frameon=False, fontsize=9, ncols=2, loc="upper right", borderaxespad=0)
        key += f". Lines: the mean of {window} games"
    low, high = ax.get_ylim()
    ax.set(ylim=(low, max(0.5, high + 0.1 * (high - low))), xlim=(0.5, count + 0.5))
    ax.set(xlabel="Games, in the order played", ylabel="Guesses more than the engine")
    if dates and dates[0] != dates[-1]:
        ticks = np.unique(np.linspace(1, count, 4).round().astype(int))
        ax.set_xticks(ticks, [dates[tick - 1] for tick in ticks], fontsize=9)
    else:
        ax.locator_params(axis="x", integer=True, min_n_ticks=1)
    return f"{key}."


def _draw_costliest_turns(ax: Axes, games: pd.DataFrame) -> str:
    """Draws how many games had each turn as their costliest, and returns the finding."""
    turns = list(range(1, max(6, games["worst_turn"].max()) + 1))
    blamed = games["worst_turn"].where(games["skill_cost"] >= _NEGLIGIBLE_COST, 0)
    costs = games["skill_cost"].groupby(blamed).agg(["size", "mean", "sum"])
    costs = costs.reindex([*turns, 0], fill_value=0)
    worst = int(costs["sum"].drop(0).argmax()) + 1 if blamed.any() else None
    colours = [to_rgba(CHOICE_COLOR, 1 if turn == worst else 0.55) for turn in turns]
    bars = ax.barh(range(len(costs)), costs["size"], 0.7, color=[*colours, to_rgba(CORRECT_COLOR)])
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
    return f"Most in games that slip at turn {worst}." if worst else "No choice cost much."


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
    A second panel counts the games by their costliest turn.

    >>> games = read_games("wordle_nb 3/6").assign(guesses=[("salet", "fuzzy", "relic")])
    >>> ax = season(review_games(games, lexicon="nyt-2022"))
    >>> [panel.get_title("left") for panel in ax.figure.axes]
    ['Am I improving?', 'Where do guesses go?']
    """
    games, dates = _in_order(checked_table(table, [*_COSTS, "worst_turn"], "review_games"))
    games = games.astype({"worst_turn": int})
    ax = prepare_axes(ax, 9.6, 4.9, margin=SHARING_MARGIN)
    side = _add_side_panel(ax)
    key, finding = _draw_costs_over_time(ax, games, dates), _draw_costliest_turns(side, games)
    players = games["player"].nunique() if "player" in games else 0
    headline(
        ax, "Are we improving?" if players > 1 else "Am I improving?", _trend(games["skill_cost"])
    )
    headline(side, "Where do guesses go?", finding, shift=(-34, 0))
    count = plural(len(games), "game") + (f" of {players} players" if players > 1 else "")
    totals = f"{count}. {cost_summary(*games[_COSTS].mean())}"
    footnote(ax, totals, key)
    footnote(side, "Each: what all the choices cost", "in such a game, on average.", shift=-34)
    return ax
