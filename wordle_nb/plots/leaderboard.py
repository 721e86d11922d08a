"""A table of words, or of players, as a chart to print."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ..records.played import LOST_TURNS
from ..records.standings import games_to_qualify
from ..rules.palette import CORRECT_COLOR
from .canvas import (
    SHARING_MARGIN,
    checked_table,
    footnote,
    headline,
    prepare_axes,
    small_text,
    text_color,
)
from .lettering import SPELT_OUT, lettering, masked_words, names_of

_MOST_ROWS = 30
_STANDARD_ERRORS = 2  # to either side: about 95%
_NARROWEST_AXIS = 0.05  # the axis spans at least this many guesses, so that tiny gaps look tiny
_COLUMN_WIDTH, _HEADING_HEIGHT = 52, 12  # points


class Captions(NamedTuple):
    title: str
    detail: str = ""
    note: str = ""
    unit: str = "Guesses"


def _percent(chance: float) -> str:
    if chance == 0:
        return "0"
    return f"{chance:.1%}" if chance >= 0.0005 else "<0.1%"


def _proof_note(proved: "pd.Series[bool]") -> str:
    if proved.all():
        return "With perfect play after the word. Every figure is proved."
    found = "the best play that was found, which is not proved to be perfect."
    return (
        f"Full dots: proved perfect play.\nOpen dots: {found}" if proved.any() else f"With {found}"
    )


def _captions(table: pd.DataFrame) -> Captions:
    """Whose play the figures are is said only of a table with all the columns that show it."""
    columns, sampled = set(table.columns), "Sampled from a model that is fitted to real games."
    if "adjusted" in columns:
        detail = "Had everyone played the same puzzles"
        return Captions("Who plays best?", detail, "A lost game counts as 7.", "Turns")
    if {"loss_chance", "in_1"} <= columns:
        return Captions("How hard is each answer?", "For a casual player", sampled)
    if not {"loss_chance", "exact"} <= columns:
        return Captions(f"The mean of each {table.index.name or 'row'}", unit="Mean")
    title, detail = "How many guesses does it take?", "The word itself included"
    if "error" in columns:
        return Captions(title, f"{detail}, for a casual player", sampled)
    return Captions(title, detail, _proof_note(table["exact"].eq(True)))


def _by_name(table: pd.DataFrame) -> pd.DataFrame:
    """After `reset_index` the names are in a column, as are those of `best_combinations`."""
    if "words" in table:
        table = table.assign(word=table["words"].str.join(" + "))
    named = [column for column in ("word", "player", "answer") if column in table]
    return table.set_index(named[0]) if named else table


def _columns(table: pd.DataFrame, means: "pd.Series[float]", unit: str) -> dict[str, list[str]]:
    if "adjusted" in table:
        played = {name.title(): [f"{n:,}" for n in table[name]] for name in ("games", "lost")}
        return {unit: [f"{mean:.2f}" for mean in means], **played}
    # A third decimal is shown only if two would make different means look equal, and never for
    # sampled means, where it would be noise.
    is_sampled = "error" in table or "exact" not in table
    decimals = 2 if is_sampled or means.round(2).nunique() == means.round(3).nunique() else 3
    columns = {unit: [f"{mean:.{decimals}f}" for mean in means]}
    if "loss_chance" in table:
        columns["Lost"] = list(map(_percent, table["loss_chance"]))
    return columns


def leaders(table: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """A leaderboard for a table from `evaluate`, `difficulty` or `standings`: its first 30 rows.

    Where the table has an `error`, bars reach two standard errors to either side. Any other table
    with a `mean` is drawn too, and nothing is said of where its figures come from.

    >>> ax = leaders(evaluate(Position(), ["adieu", "slate", "crane"]))
    >>> [label.get_text() for label in ax.get_yticklabels()]
    ['slate', 'crane', 'adieu']
    """
    of_players = isinstance(table, pd.DataFrame) and "adjusted" in table
    needed = ["adjusted", "games", "lost"] if of_players else ["mean"]
    whole = checked_table(table, needed, "evaluate or standings")
    table = _by_name(whole.head(_MOST_ROWS))
    means, rows, captions = table[needed[0]].astype(float), np.arange(len(table)), _captions(table)
    error_bars = _STANDARD_ERRORS * table.get("error", pd.Series(0.0, table.index)).fillna(0)
    notes = [captions.note]
    if "error" in table:
        notes.append("Bars: two standard errors to either side, where wider than the dot.")
    # Open dots are only for telling two kinds of row apart.
    full = pd.Series(True, table.index)
    if of_players:
        full = table["games"] >= (enough := games_to_qualify(whole["games"].max()))
        if full.any() and not full.all():
            notes.append(f"Open dots: fewer than {enough} games, which is too few for a place.")
    elif {"loss_chance", "exact"} <= set(table.columns):
        full = table["exact"].eq(True)
    hollow = ~full & bool(full.any())

    ax = prepare_axes(ax, 7.2, 1.95 + 0.3 * len(table), margin=SHARING_MARGIN)
    if "error" in table:
        ax.errorbar(
            means, rows, xerr=error_bars, fmt="none", color=text_color(), linewidth=1.1, capsize=3
        )
    faces = [ax.get_facecolor() if is_open else CORRECT_COLOR for is_open in hollow]
    ax.scatter(
        means,
        rows,
        20 if "error" in table and not of_players else 42,
        facecolors=faces,
        edgecolors=CORRECT_COLOR,
        linewidths=1.5,
        zorder=3,
    )
    for row in rows[::2]:
        ax.axhspan(row - 0.5, row + 0.5, color=text_color(), alpha=0.05, linewidth=0)
    beside = ax.get_yaxis_transform()
    for number, (heading, cells) in enumerate(
        _columns(table, means, captions.unit).items(), start=1
    ):
        cell_at = partial(
            small_text, ax, offset=(_COLUMN_WIDTH * number, 0), xycoords=beside, ha="right"
        )
        cell_at(heading, (1, -0.5), va="bottom", alpha=0.75)
        for row, cell in enumerate(cells):
            cell_at(cell, (1, row), fontsize=10, weight="bold" if number == 1 else "normal")

    are_people = of_players or table.index.name == "player"
    labels = [str(name) if are_people else masked_words(str(name)) for name in table.index]
    names = lettering(labels) if table.index.name == "word" else names_of(labels)
    ax.set_yticks(rows, names.texts, parse_math=False, family=names.family, fontsize=11)
    low, high = (means - error_bars).min(), (means + error_bars).max()
    if of_players:  # a few games give bars that reach past any score
        low, high = max(low, min(1, means.min())), min(high, max(LOST_TURNS, means.max()))
    margin = max(0.06 * (high - low), (_NARROWEST_AXIS - (high - low)) / 2)
    ax.set(xlim=(low - margin, high + margin), ylim=(len(table) - 0.5, -0.5))
    unit = captions.unit
    ax.set_xlabel(unit if unit == "Mean" else f"{unit} on average (fewer is better)")
    ax.locator_params(axis="x", nbins=6)
    ax.grid(False)
    ax.grid(axis="x", color=text_color(), alpha=0.12, linewidth=0.6)
    ax.tick_params(axis="y", length=0, pad=6)
    ax.spines["left"].set_visible(False)
    cut = f"the first {len(table)} of {len(whole):,}" if len(table) < len(whole) else ""
    detail = "; ".join(filter(None, [captions.detail, cut]))
    headline(ax, captions.title, detail, shift=(0, _HEADING_HEIGHT))
    footnote(ax, *notes, SPELT_OUT if names.spelt_out else "")
    return ax
