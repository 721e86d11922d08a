"""`evaluate`: what guesses cost, in guesses."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from ..core.lexicon import word_for
from ..core.state import State
from ..engine.costing import best_costs, costs_of
from ..engine.costs import Cost, Line, in_order
from ..people.guesses import best_casual_costs
from ..people.sampling import CasualCost
from ..position import Position, state_of
from ..rules.errors import InvalidGuess, WordleError, one_of, one_or_many, whole_number
from .playbook import Playbook

PLAYERS = ("perfect", "casual")
_USUAL_TOP = 10
_MOST_ROWS = 10**9


def _listed_word(state: State, text: object) -> str:
    if type(text) is str and text in state.words.numbers:
        return text
    word = word_for(state.lexicon, text, "guess", InvalidGuess)
    return word if word in state.words.numbers else state.legal_guess(word)


def _read_lines(state: State, guesses: object, what: str) -> list[Line]:
    entries = one_or_many(guesses, what, "['adieu', 'crane']")
    lines = (entry if isinstance(entry, tuple | list) and entry else [entry] for entry in entries)
    return list(dict.fromkeys(tuple(_listed_word(state, word) for word in line) for line in lines))


def _is_legal(state: State, line: Line, *, refuse_illegal: bool) -> bool:
    try:
        if len(line) == 1:
            state.legal_guess(line[0])
        elif state.mode != "normal":
            Playbook(state, line).play_opener()
    except InvalidGuess:
        if refuse_illegal:
            raise
        return False
    return True


def legal_lines(state: State, guesses: object, what: str, *, refuse_illegal: bool) -> list[Line]:
    """A user's words and sequences. One that the mode forbids is left out, or raises if asked."""
    legal = {(word,) for word in state.words.spell(state.legal)}
    lines = _read_lines(state, guesses, what)
    return [
        line
        for line in lines
        if line in legal or _is_legal(state, line, refuse_illegal=refuse_illegal)
    ]


def _perfect_costs(
    state: State, lines: list[Line] | None, top: int | None, *, prove: bool
) -> list[Cost]:
    if lines is None:
        return best_costs(state, top or _USUAL_TOP, prove=prove)
    costs = []
    if top is not None and top < len(lines):
        words = [line[0] for line in lines if len(line) == 1]
        lines = [line for line in lines if len(line) > 1]
        costs = best_costs(state, top, among=words, prove=prove)
    return in_order(state, costs + costs_of(state, lines, prove=prove))[:top]


def _casual_costs(state: State, lines: list[Line] | None, top: int | None) -> list[CasualCost]:
    if lines is None:
        lines, top = [(word,) for word in state.words.spell(state.legal)], top or _USUAL_TOP
    return best_casual_costs(state, lines, top or len(lines))


def _table(costs: Sequence[Cost | CasualCost], exact: Sequence[bool]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "mean": np.array([cost.mean for cost in costs], dtype=float),
            "loss_chance": np.array([cost.loss_chance for cost in costs], dtype=float),
            "exact": np.array(exact, dtype=bool),
        },
        index=pd.Index([" + ".join(cost.words) for cost in costs], name="word"),
    )


def evaluate(
    position: Position,
    guesses: str | Iterable[str | tuple[str, ...]] | None = None,
    *,
    top: int | None = None,
    prove: bool = False,
    player: str = "perfect",
) -> pd.DataFrame:
    """What guesses cost with the best play after them, or casual play; indexed by word, best first.

    - `mean`: the expected number of guesses from here, this one included. A lost game counts as
      the turns left plus one.
    - `loss_chance`: the probability of running out of turns.
    - `exact`: whether it is proved that no play after this guess is better.

    The best play loses the fewest games, and then takes the fewest guesses. Where answers differ
    in weight, it has the lowest `mean + 100 * loss_chance`.

    `guesses` is a word or any collection of words, and a tuple inside that is a fixed sequence.
    Without it all legal guesses compete for the `top` 10 places. With `top`, words that the mode
    forbids here are left out; otherwise they raise `InvalidGuess`.

    The figures come from the opening book or from a quick search, and a real strategy reaches each
    of them. `prove=True` proves every row, and that no better guess is missing.

    With `player="casual"`, the later guesses are drawn as `predict` says that people play. The
    lowest `mean` is then the best. The figures are sampled, the same on every run: `exact` is
    false, and a further column, `error`, has the standard error of `mean`.

    >>> now = Position(mode="hard").after("crane", "---G-")
    >>> evaluate(now, ["slung", "skint"], prove=True).round(3)
            mean  loss_chance  exact
    word
    skint  2.81         0.000   True
    slung  2.81         0.017   True
    >>> evaluate(Position(), ["adieu", "slate"], player="casual")["mean"].round(2).to_dict()
    {'slate': 4.12, 'adieu': 4.37}
    """
    state = state_of(position)
    state.check_unsolved()
    top = None if top is None else whole_number(top, "top", 1, _MOST_ROWS)
    casual = one_of(player, PLAYERS, "player") == "casual"
    if casual and prove:
        raise WordleError(
            "The casual player's figures are sampled, and cannot be proved. "
            "Leave out prove=True: the column 'error' says how precise they are."
        )
    lines = (
        None
        if guesses is None
        else legal_lines(state, guesses, "guesses", refuse_illegal=top is None)
    )
    if casual:
        sampled = _casual_costs(state, lines, top)
        errors = np.array([cost.error for cost in sampled], dtype=float)
        return _table(sampled, [False] * len(sampled)).assign(error=errors)
    costs = _perfect_costs(state, lines, top, prove=bool(prove))
    return _table(costs, [cost.exact for cost in costs])
