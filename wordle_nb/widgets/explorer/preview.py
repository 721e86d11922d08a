"""The explorer's picture, for those who read a notebook without a kernel."""

import textwrap

from matplotlib import style
from matplotlib.figure import Figure

from ...core.captions import setting, summary
from ...core.state import State
from ...plots.rankings import openers
from ...plots.splits import distribution
from ...position import position_of
from ...rules.palette import DARK_INK, LIGHT_INK
from ..shared.previews import as_preview, grids_picture, quiet_about_fonts
from .entry import TypedWords
from .players import PERFECT, PLAYERS, book_costs, first_advice, word_to_suggest
from .verdict import headline

# The picture is on light paper, whatever style the user's own figures have.
_INKED = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
_COLOURS = dict.fromkeys(_INKED, DARK_INK) | {"axes.facecolor": LIGHT_INK}


def explorer_picture(state: State) -> bytes:
    """The map and the groups of the word that the explorer opens on, or else just the position."""
    position, word = position_of(state), word_to_suggest(state, first_advice(state))
    if not word:  # the map would name the best words by bits, which may walk into a trap
        shape = len(state.clues) + 1, state.lexicon.length
        lines = [summary(state), setting(state)]
        return grids_picture("the explorer", [state.clues], shape, lines, alphabet=state.alphabet)
    y = "mean" if len(book_costs(PERFECT, state)) == len(state.legal) else "worst_case"
    with quiet_about_fonts(), style.context(_COLOURS):
        figure = Figure(figsize=(11, 4.1))
        openers(position, [word], y=y, ax=figure.add_axes((0.065, 0.125, 0.3, 0.66)))
        distribution(position, word, ax=figure.add_axes((0.43, 0.125, 0.55, 0.66)))
        pages = {player: book_costs(player, state) for player in PLAYERS}
        costs = {player: page[word] for player, page in pages.items() if word in page}
        text = textwrap.fill(f"{word} {headline(TypedWords(state, (word,)), costs)}", 145)
        figure.text(0.013, 0.97, text, va="top", size=10, parse_math=False)
        return as_preview(figure, "the explorer")
