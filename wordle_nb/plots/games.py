"""One game, turn by turn."""

from matplotlib.axes import Axes

from ..core.ranking import measure_together
from ..games.game import Game
from ..position import Position, state_of
from ..rules.palette import CORRECT_COLOR
from ..rules.phrases import plural
from .canvas import prepare_axes, small_text, text_color, title_with_list, width_in_points
from .tile_art import draw_tiles_below, tiles_wide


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
