"""One game: the bits left after each turn, and its review."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ..core.ranking import measure_together
from ..games.game import Game
from ..position import Position, state_of
from ..records.report import SHOWN_RISK, result_of
from ..records.review import FACTS
from ..rules.alphabet import Alphabet
from ..rules.palette import CORRECT_COLOR
from ..rules.pattern import is_win
from ..rules.phrases import cost_summary, percent, plural, signed
from .canvas import (
    CHOICE_COLOR,
    LUCK_COLOR,
    SHARING_MARGIN,
    checked_table,
    footnote,
    headline,
    prepare_axes,
    small_text,
    text_color,
    title_with_list,
    width_in_points,
)
from .lettering import lettering, masked_words
from .tile_art import draw_tiles, draw_tiles_below, tiles_wide


def progress(game: Game | Position, *, ax: Axes | None = None) -> Axes:
    """The bits left after each clue of a game or a position, and what each guess promised.

    >>> ax = progress(Position().after("rates", "G--Y-"))
    >>> [text.get_text() for text in ax.texts[:2]]
    ['2,309 words', '12 words']
    """
    last = state_of(game.position if isinstance(game, Game) else game)
    states, turns = last.history(), len(last.clues)
    expected = [
        max(0.0, state.bits - measure_together(state, [guess])["entropy"])
        for state, (guess, _) in zip(states, last.clues, strict=False)
    ]
    ax = prepare_axes(ax, 7.5, 3.8)
    bits = [state.bits for state in states]
    ax.plot(
        bits, "o-", color=CORRECT_COLOR, linewidth=2.2, markersize=7, label="Actual", clip_on=False
    )
    ax.plot(
        range(1, turns + 1),
        expected,
        "D",
        color=text_color(),
        fillstyle="none",
        label="Expected from the guess",
        clip_on=False,
    )
    for turn, state in enumerate(states):
        words = "won" if state.solved else plural(len(state.candidates), "word")
        text = words + ("\n(off the list)" if state.off_list else "")
        small_text(ax, text, (turn, state.bits), (9, 5), va="bottom")
    for turn, clue in enumerate(last.clues, start=1):
        size = min(13, 0.9 * width_in_points(ax) / (turns + 1) / tiles_wide(clue[:1]))
        draw_tiles_below(ax, [clue], turn, 26, alphabet=last.alphabet, size=size)
    ax.set_xticks(range(turns + 1), ["start", *map(str, range(1, turns + 1))])
    ax.set(
        xlim=(-0.3, turns + 0.7), ylim=(0, 1.15 * max(*bits, 1)), ylabel="Uncertainty left (bits)"
    )
    ax.set_xlabel("Turn", labelpad=22)
    ax.legend(frameon=False, loc="upper right")
    title_with_list(ax, "Bits left through the game", last, clues=False)
    return ax


_LARGEST_TILE, _ROW_HEIGHT = 29, 38  # points
_BAR_HEIGHT = 0.3  # of a row


def _result(table: pd.DataFrame) -> str:
    facts = table.attrs.get(FACTS)
    if facts and len(facts["rows"]) == len(table):
        return result_of(facts)
    # The table is a part of a review, or was read from a file.
    last = table.index[-1] if table.index.name == "turn" else len(table)
    if is_win(table["pattern"].iloc[-1]):
        return f"Solved in {last}"
    return f"Not solved after {plural(last, 'turn')}"


def _draw_bars(ax: Axes, table: pd.DataFrame, in_guesses: bool) -> None:
    """For each turn, a bar for the choice above one for the luck; without the engine, of bits."""
    columns = {"skill_cost": "Choice", "luck_cost": "Luck"}
    if not in_guesses:
        columns = {"expected_bits": "Expected", "actual_bits": "Actual"}
    rows, values = np.arange(len(table)), table[list(columns)].to_numpy(float)
    risks = table.get("risk_cost", pd.Series(0.0, table.index))
    for column, colour, side in zip(columns, (CHOICE_COLOR, LUCK_COLOR), (-1, 1), strict=True):
        lengths = table[column]
        bars = ax.barh(
            rows + side * 0.17, lengths, _BAR_HEIGHT, color=colour, label=columns[column]
        )
        labels = [signed(length) if in_guesses else f"{length:.1f}" for length in lengths]
        if column == "skill_cost":
            labels = [
                f"{label}, and {percent(risk)} risk" if risk >= SHOWN_RISK else label
                for label, risk in zip(labels, risks, strict=True)
            ]
        ax.bar_label(bars, labels, padding=3, fontsize=9)
    ax.axvline(0, color=text_color(), linewidth=0.8)
    if in_guesses:
        low, high = min(values.min(), -0.2), max(values.max(), 0.5)
        room = 0.22 * (high - low)  # for the labels
        risky = table["skill_cost"][risks >= SHOWN_RISK]
        right = max([high + room, *(risky + 3 * room)])
        left = min([low - room, *(risky[risky < 0] - 3 * room)])
        ax.set(xlim=(left, right), xlabel="Guesses saved (−) or given away (+)")
    else:
        ax.set(xlim=(0, 1.15 * max(values.max(), 1)), xlabel="Information (bits)")
    ax.legend(
        loc="lower right",
        bbox_to_anchor=(1, 1),
        ncols=2,
        frameon=False,
        fontsize=9,
        borderpad=0,
        borderaxespad=0.3,
        handlelength=1,
        handletextpad=0.4,
        columnspacing=1,
    )


def _draw_words(ax: Axes, table: pd.DataFrame, size: float) -> float:
    """The tiles and the words left on one side, and the advice on the other. Returns the width."""
    beside = {"xycoords": ax.get_yaxis_transform()}
    alphabet = Alphabet.of("".join(table["guess"]))
    pairs = zip(table.get("best_guess", table["guess"]), table["guess"], strict=True)
    advice = lettering("–" if best == guess else masked_words(best) for best, guess in pairs)
    left = size * tiles_wide([table["guess"].iloc[0]]) + 62
    counts = table.get("likely", table["after"])  # with weights, most words left are obscure
    heading = "Words left" if counts.equals(table["after"]) else "Likely words"
    small_text(ax, heading, (0, -0.5), (-8, 4), ha="right", va="bottom", alpha=0.75, **beside)
    if "best_guess" in table:
        small_text(ax, "Better", (1, -0.5), (14, 4), va="bottom", alpha=0.75, **beside)
        for row, better in enumerate(advice.texts):
            small_text(ax, better, (1, row), (14, 0), fontsize=11, family=advice.family, **beside)
    for row, (_, turn) in enumerate(table.iterrows()):
        draw_tiles(
            ax,
            [(masked_words(turn["guess"]), turn["pattern"])],
            (0, row),
            alphabet=alphabet,
            size=size,
            xybox=(-left, 0),
            boxcoords="offset points",
            box_alignment=(0, 0.5),
            **beside,
        )
        words = "" if is_win(turn["pattern"]) else f"{counts.iloc[row]:,}"
        small_text(ax, words, (0, row), (-8, 0), ha="right", fontsize=10, **beside)
    return left


def review(table: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """A game from `review` as tiles, with the choice and the luck of each turn, and a better word.

    The bars are in guesses. For `review(..., engine=False)` they show the bits.

    >>> import wordle_nb as wn
    >>> ax = wn.plots.review(wn.review(["crane", "moist", "relic"], "relic", lexicon="nyt-2022"))
    >>> ax.get_title("left")
    'Solved in 3'
    """
    numbers = ["after", "expected_bits", "actual_bits"]
    table = checked_table(table, numbers, "review", others=["guess", "pattern"])
    in_guesses = {"best_mean", "skill_cost", "luck_cost"} <= set(table.columns)
    if ax is None:
        size = min(_LARGEST_TILE, 220 / tiles_wide([table["guess"].iloc[0]]))
        ax = prepare_axes(ax, 7.5, 1.85 + _ROW_HEIGHT / 72 * len(table), margin=SHARING_MARGIN)
    else:
        box = np.array(prepare_axes(ax, 0, 0).get_window_extent().size) * 72 / ax.figure.dpi
        size = min(_LARGEST_TILE, 0.3 * box[0] / tiles_wide([table["guess"].iloc[0]]))
        size = min(size, 0.6 * box[1] / len(table))
    _draw_bars(ax, table, in_guesses)
    left = _draw_words(ax, table, size)
    ax.set(ylim=(len(table) - 0.5, -0.5), yticks=[])
    ax.spines["left"].set_visible(False)
    ax.locator_params(axis="x", nbins=6)
    ax.grid(False)
    if in_guesses:
        detail = cost_summary(table["best_mean"].iloc[0], *table[["skill_cost", "luck_cost"]].sum())
        key = "Choice: what the word cost against the adviser's. Luck: what its colours then cost."
    else:
        detail = "Each turn is judged by what could be known at the time."
        key = "A bit is a halving of the words left."
    headline(ax, _result(table), detail, shift=(-left, 18))
    footnote(ax, key, shift=-left)
    return ax
