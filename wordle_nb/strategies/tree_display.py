"""A strategy as nested `<details>`, which fold open without a kernel or a script.

A notebook stores this with every output, so the markup is terse. An untrusted notebook loses the
style sheet, and with it only the colours: the patterns are written out, and the indents are inline.
"""

import math
import re
from html import escape

import numpy as np

from ..core.lexicon import masked
from ..core.state import State
from ..rules.palette import CORRECT_COLOR, DARK_INK, PRESENT_COLOR
from ..rules.phrases import plural
from ..rules.tiles import Clue
from .playbook import Playbook

MOST_POSITIONS = 5_000
_STYLE = (
    "<style>"
    f".wn-tree :is(b,i){{color:{DARK_INK};font-style:normal;font-weight:normal}}"
    f".wn-tree b{{background:{CORRECT_COLOR}}}"
    f".wn-tree i{{background:{PRESENT_COLOR}}}"
    ".wn-tree summary{cursor:pointer}"
    ".wn-tree details>ul{margin:0!important;padding-left:2.56em!important;list-style:none}"
    "</style>"
)
_FRAME = (
    "font-family:monospace;line-height:1.6;white-space:nowrap;"
    "max-height:24em;overflow:auto;border:1px solid gray;padding:4px 8px"
)
_KEY = (
    "Each line has a pattern and the next guess, with * if that is no candidate. Click to unfold."
)


def _label(playbook: Playbook, state: State) -> str:
    """Such as "-Y--G moist* 12 words, 1 lost"."""
    start, guess = playbook.start, playbook.moves[state.clues]
    answers = state.words.spell(state.candidates)
    label = escape(masked(guess, state.lexicon)) + ("" if guess in answers else "*")
    if state is not start:
        greens = re.sub("G+", r"<b>\g<0></b>", state.clues[-1][1])
        label = re.sub("Y+", r"<i>\g<0></i>", greens) + f" {label}"
    lost = sum(len(playbook.games[answer]) > start.turns_left for answer in answers)
    if answers == (guess,):
        return f"{label} (lost)" if lost else label
    return f"{label} ({plural(len(answers), 'word')}{f', {lost:,} lost' if lost else ''})"


def tree_html(playbook: Playbook) -> tuple[list[str], str]:
    """Lines of plain text that explain the tree, and the tree."""
    start = playbook.start
    states, branches = [start], {}
    for state in states:  # the list grows, so that each position comes after the one above it
        branches[state.clues] = playbook.branches(state)
        states += branches[state.clues]
    chances = np.zeros(len(start.words.words))
    chances[start.candidates] = start.probabilities
    states.sort(key=lambda state: -math.fsum(chances[state.candidates]))  # which keeps that true

    drawn: dict[tuple[Clue, ...], str] = {}
    for state in reversed(states[:MOST_POSITIONS]):
        label, below = _label(playbook, state), branches[state.clues]
        if not below and state is not start:
            drawn[state.clues] = f"<li>{label}"
            continue
        shown = [branch.clues for branch in below if branch.clues in drawn]
        folds = "".join(drawn[clues] for clues in shown if branches[clues])
        ends = "".join(drawn[clues] for clues in shown if not branches[clues])
        if len(shown) < len(below):
            ends += f"<li>{len(below) - len(shown):,} not drawn"
        attribute = "open" if state is start else "style=margin-left:1.5em"
        inside = f"{folds}<ul>{ends}</ul>" if ends else folds
        drawn[state.clues] = f"<details {attribute}><summary>{label}</summary>{inside}</details>"

    notes = [_KEY]
    if len(states) > MOST_POSITIONS:
        notes.append(
            f"The likeliest {MOST_POSITIONS:,} of {len(states):,} positions are drawn. "
            "results() has every game."
        )
    return notes, f'{_STYLE}<div class="wn-tree" style="{_FRAME}">{drawn[start.clues]}</div>'
