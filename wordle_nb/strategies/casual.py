"""`difficulty`: which answers are hard for the casual player."""

from collections.abc import Iterable

import pandas as pd

from ..people.answers import answer_costs
from ..position import Position, state_of
from ..rules.errors import WordleError
from .evaluation import legal_lines


def difficulty(
    position: Position, openers: str | Iterable[str | tuple[str, ...]] | None = None
) -> pd.DataFrame:
    """How the casual player fares against each candidate, indexed by answer, hardest first.

    That player guesses any familiar word that fits the clues.

    - `mean`: the expected number of guesses from here. A lost game counts as the turns left plus
      one.
    - `loss_chance`: the probability of running out of turns.

    `openers` is a word or any collection of words, and a tuple inside that is a fixed sequence.
    The figures are averaged over them. Without openers, the first guess is drawn like the others.

    The figures are sampled, the same on every run. A mean's standard error is under 0.02, or 0.06
    for an unfamiliar answer on a list that has many, such as `"weighted"`.

    >>> difficulty(Position().after("crane", "-G---")).head(1).round(1)
            mean  loss_chance
    answer
    krill    3.8          0.1
    """
    state = state_of(position)
    state.check_unsolved()
    lines = [()] if openers is None else legal_lines(state, openers, "openers", insist=True)
    if not lines:
        raise WordleError("There are no openers to average over. Give some words, or none at all.")
    answers = pd.Index(state.words.spell(state.candidates), name="answer")
    table = pd.DataFrame(answer_costs(state, lines), answers, ["mean", "loss_chance"])
    return table.sort_values(["mean", "loss_chance"], ascending=False, kind="stable")
