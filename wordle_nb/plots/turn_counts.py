"""How many turns games take: those of strategies, or those of people."""

import textwrap
from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from ..core.arrays import Indices
from ..core.captions import where
from ..records.played import UNNAMED, checked_games, with_known_results, without_repeats
from ..records.standings import games_to_qualify
from ..rules.errors import WordleError
from ..rules.palette import CORRECT_COLOR, DARK_INK, MISSING_COLOR, PRESENT_COLOR
from ..rules.phrases import plural
from ..rules.variants import CLASSIC
from ..strategies.strategy import Strategy, as_strategy, name_of, start_of
from .canvas import as_list, footnote, headline, prepare_axes, small_text, title_with_list
from .lettering import SPELT_OUT, lettering, names_of

_MOST_ROWS = 30
_MOST_LABELLED = 16  # columns; beyond that, their labels would run together
_NAME_WIDTH, _NAME_LINES = 44, 2  # of a strategy's name in the legend
_COLOURS = (CORRECT_COLOR, PRESENT_COLOR, MISSING_COLOR)
_HATCHES = ("", "///", "...", "xxx", "\\\\\\")


class PlayerResults(NamedTuple):
    name: str
    variant: str
    wins: Indices  # the turns of each won game
    games: int

    @property
    def mean(self) -> float:
        return float(self.wins.mean()) if len(self.wins) else np.inf


def _results_by_player(games: pd.DataFrame) -> list[PlayerResults]:
    players = games["player"].fillna(UNNAMED if games["player"].notna().any() else "")
    return [
        PlayerResults(str(player), str(variant), own["turns"][own["solved"]].to_numpy(), len(own))
        for (player, variant), own in games.groupby([players, "variant"])
    ]


def _percent(share: float) -> str:
    return f"{share:.0%}" if share > 0.005 else "<1%"


def _compare_players(table: pd.DataFrame, ax: Axes | None) -> Axes:
    """Each player's share of games by turns. Shares, since some play far more often than others."""
    everyone = _results_by_player(without_repeats(with_known_results(checked_games(table))))
    rows = sorted(everyone, key=lambda row: -row.games)[:_MOST_ROWS]
    enough = games_to_qualify(rows[0].games)
    rows.sort(key=lambda r: (r.variant != CLASSIC, r.variant, r.games < enough, r.mean, r.name))
    longest = max(6, *(row.wins.max(initial=0) for row in rows))
    places = np.arange(1, longest + 2)  # the last is for lost games
    counts = [
        [*np.bincount(r.wins, minlength=longest + 1)[1:], r.games - len(r.wins)] for r in rows
    ]
    shares = np.array(counts) / [[row.games] for row in rows]
    # A row must hold the tallest bar and its label. With three rows or more, each is shorter on
    # the page, so the label takes a larger share of it.
    row_height = shares.max() * (1.25 if len(rows) < 3 else 1.65)
    baselines = -row_height * np.arange(len(rows))
    ax = prepare_axes(ax, 7.5, 1.2 + max(2.4, 0.56 * len(rows)))
    colours = [CORRECT_COLOR] * longest + [MISSING_COLOR]
    beside = ax.get_yaxis_transform()
    for row, heights, baseline in zip(rows, shares, baselines, strict=True):
        bars = ax.bar(places, heights, 0.8, bottom=baseline, color=colours)
        if len(places) <= _MOST_LABELLED:
            ax.bar_label(bars, [_percent(h) if h else "" for h in heights], padding=1, fontsize=8)
        ax.axhline(baseline, color=MISSING_COLOR, linewidth=0.6, clip_on=False)
        mean = f"mean {row.mean:.2f}" if len(row.wins) else "no wins"
        figures = f"{mean}\n{plural(row.games, 'game')}"
        small_text(ax, figures, (1, baseline + 0.3 * row_height), (8, 0), xycoords=beside)
    names = names_of(row.name for row in rows)
    labels = names.texts
    if any(row.variant != CLASSIC for row in everyone):
        labels = [f"{name}\n{row.variant}".strip() for name, row in zip(labels, rows, strict=True)]
    ax.set_yticks(baselines + 0.3 * row_height, labels, parse_math=False, family=names.family)
    ticks = [*places[: -1 : 1 + longest // 30], places[-1]]
    ax.set_xticks(ticks, [*map(str, ticks[:-1]), "lost"])
    ax.set(xlim=(0.5, longest + 1.5), ylim=(baselines[-1], row_height), xlabel="Turns taken")
    ax.tick_params(length=0)
    ax.spines[["left", "bottom"]].set_visible(False)
    whose = "a row's" if len(rows) > 1 else "all"
    detail = f"Bars: the share of {whose} games. The mean is of the games won."
    headline(ax, "Turns to find the answer", detail)
    notes = [SPELT_OUT] if names.spelt_out else []
    if len(rows) < len(everyone):
        notes.append(f"These are the {len(rows)} busiest of {len(everyone):,} players.")
    if len({row.games < enough for row in rows if row.variant == rows[0].variant}) > 1:
        notes.append(f"Players with fewer than {enough} games come last.")
    if notes:
        footnote(ax, *notes)
    return ax


def turns(
    strategies: Strategy | Iterable[Strategy] | Mapping[str, Strategy] | pd.DataFrame,
    *,
    ax: Axes | None = None,
) -> Axes:
    """How many games take each number of turns: for one strategy, a list, or a dict by name.

    Given a table from `read_games`, it compares the players, with a row of bars for each.

    >>> ax = turns(read_games("Player 1: Wordle 216 3/6\\nPlayer 2: Wordle 216 4/6"))
    >>> [label.get_text() for label in ax.get_yticklabels()]
    ['Player 1', 'Player 2']
    """
    if isinstance(strategies, pd.DataFrame):
        return _compare_players(strategies, ax)
    if isinstance(strategies, Mapping):
        named = [(str(name), as_strategy(strategy)) for name, strategy in strategies.items()]
    else:
        named = [
            (name_of(strategy), strategy) for strategy in map(as_strategy, as_list(strategies))
        ]
    if not named:
        raise WordleError("Give at least one Strategy, from simulate or optimal_strategy.")
    starts = [start_of(strategy) for _, strategy in named]
    taken = [strategy.results()["turns"].to_numpy() for _, strategy in named]
    longest, width = max(map(max, taken)), 0.84 / len(named)
    places = np.arange(1, longest + 1)
    names = lettering(name for name, _ in named)
    wrapped = [
        textwrap.wrap(name, _NAME_WIDTH, max_lines=_NAME_LINES, placeholder="…") or [""]
        for name in names.texts
    ]
    legend_lines = sum(map(len, wrapped))
    ax = prepare_axes(ax, 7.5, 3.8 + 0.2 * max(0, legend_lines - 3))
    for index, (games, colour, hatch) in enumerate(zip(taken, cycle(_COLOURS), cycle(_HATCHES))):
        counts = np.bincount(games, minlength=longest + 1)[1:]
        centres = places + width * (index - (len(named) - 1) / 2)
        bars = ax.bar(
            centres,
            counts,
            width,
            color=colour,
            hatch=hatch,
            edgecolor=to_rgba(DARK_INK, 0.5),
            linewidth=0,
        )
        angle = 90 if len(named) * longest > 20 else 0  # upright, where the bars are narrow
        ax.bar_label(
            bars, [f"{n:,}" if n else "" for n in counts], padding=2, fontsize=8, rotation=angle
        )
    # The leading space keeps matplotlib from hiding a name that starts with an underscore.
    labels = [
        " " + "\n ".join(lines) + f": mean {strategy.mean:.3f}"
        for lines, (_, strategy) in zip(wrapped, named, strict=True)
    ]
    font = {"family": names.family, "size": 9}
    legend = ax.legend(
        ax.containers[-len(named) :], labels, frameon=False, prop=font, loc="upper right"
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    if longest > (allowed := starts[0].turns_left):
        ax.axvspan(
            allowed + 0.5, longest + 0.5, color=MISSING_COLOR, alpha=0.15, linewidth=0, zorder=0
        )
        small_text(ax, "lost", (allowed + 0.5, 0.3), (6, 0), xycoords=ax.get_xaxis_transform())
    ax.set(xlim=(0.5, longest + 0.5), xticks=places, xlabel="Turns taken", ylabel="Games")
    ax.margins(y=0.1 + 0.11 * legend_lines)
    ax.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    if len({where(start) for start in starts}) == 1:
        title_with_list(ax, "Turns to find each answer", starts[0])
    else:
        ax.set_title("Turns to find each answer", loc="left", fontweight="bold")
    return ax
