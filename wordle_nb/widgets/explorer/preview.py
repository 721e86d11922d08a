"""The explorer's picture, for those who read a notebook without a kernel."""

import textwrap

from matplotlib import style
from matplotlib.figure import Figure

from ...engine.costs import Cost, is_sure_to_lose
from ...plots.rankings import openers
from ...plots.splits import distribution
from ...position import position_of
from ...rules.palette import DARK_INK, LIGHT_INK
from ..shared.previews import as_preview, quiet_about_fonts
from .entry import Entry
from .players import PERFECT, page_for
from .ranking import Ranking, Standings
from .verdict import Verdict

# A still is on light paper, whatever style the user's own figures have.
_INKED = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
_COLOURS = dict.fromkeys(_INKED, DARK_INK) | {"axes.facecolor": LIGHT_INK}


def _height(ranking: Ranking) -> str:
    """Guesses, if the book has them all. The plot crosses each loss, so all must be proved."""
    state = ranking.guesses.state
    page = page_for(ranking.player, state)
    if len(page) < len(state.legal):
        return "worst_case"
    if ranking.player != PERFECT:
        return "casual"
    losing = (cost for cost in page.values() if isinstance(cost, Cost) and cost.loss_chance)
    return "mean" if all(is_sure_to_lose(state, cost) for cost in losing) else "worst_case"


def explorer_picture(standings: Standings, ranking: Ranking, entry: Entry) -> bytes:
    position, y = position_of(standings.state), _height(ranking)
    named = [word for word in entry.words if word in standings.guesses.numbers]
    with quiet_about_fonts(), style.context(_COLOURS):
        figure = Figure(figsize=(11, 4.3))
        openers(position, named, y=y, ax=figure.add_axes((0.065, 0.12, 0.3, 0.63)))
        if entry.words:
            known = ((player, costs.get(entry.name)) for player, costs in standings.costs.items())
            verdict = Verdict(entry, {player: cost for player, cost in known if cost})
            lines = f"{entry.name} {verdict.headline()}", verdict.standing(ranking)
            text = "\n".join(textwrap.fill(line, 145) for line in lines)
            figure.text(0.013, 0.96, text, va="top", size=10, parse_math=False)
            distribution(position, *entry.words, ax=figure.add_axes((0.43, 0.12, 0.55, 0.63)))
        return as_preview(figure, "the explorer")
