"""The package's advice: a quick estimate of the turns that each guess saves.

After a guess, a group of words takes about 1 + 0.66 (1 - p) + 0.17 H more turns, where p is the
share of its likeliest word and H its bits: 1 turn for one word, 1.5 for two, 2.2 for ten. Averaged
over the groups, that leaves the three terms of `merits`. It is an estimate and proves nothing.
"""

from .metrics import WIN_BY_NEXT
from .ranking import best_first, best_word, measure_legal, unbeatable_guess
from .state import State
from .table import Floats

TURNS_PER_SURE_NEXT = 0.66
TURNS_PER_BIT = 0.17
TURNS_PER_LOSS = 1000.0  # on the last two turns, hardly anything matters but winning


def _merit(turns_left: int, win: Floats, win_by_next: Floats, entropy: Floats) -> Floats:
    merit = win + TURNS_PER_SURE_NEXT * win_by_next + TURNS_PER_BIT * entropy
    if turns_left in (1, 2):
        merit += TURNS_PER_LOSS * (win if turns_left == 1 else win_by_next)
    return merit


def merits(state: State) -> Floats:
    """For each legal guess, about how many turns it saves over a guess that tells nothing."""
    found = measure_legal(state, ["entropy", WIN_BY_NEXT])
    gain = found[WIN_BY_NEXT] - state.probabilities.max()
    return _merit(state.turns_left, found["win_chance"], gain, found["entropy"])


def best_guess(state: State) -> str:
    return unbeatable_guess(state) or best_word(state, merits(state), state.win_chances())


def advice_order(state: State) -> tuple[str, ...]:
    """Every legal guess, starting with `best_guess`."""
    return state.words.spell(state.legal[best_first(merits(state), state.win_chances())])
