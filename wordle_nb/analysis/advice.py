"""The package's advice: a quick estimate of the turns that each guess saves.

A guess is worth a turn if it wins now, part of a turn if it sets up a win on the next, and part of
a turn for each bit. The two rates were tuned by playing every answer of the weighted list; they
lean towards information, which loses fewer rare words at no cost to the common ones.
"""

from .metrics import WIN_BY_NEXT
from .ranking import best_first, best_word, measure_legal, unbeatable_guess
from .state import State
from .table import Floats

TURNS_PER_SET_UP = 0.5
TURNS_PER_BIT = 0.3
TURNS_PER_LOSS = 1000.0  # on the last two turns, hardly anything matters but winning


def merits(state: State) -> Floats:
    """For each legal guess, about how many turns it saves over a guess that tells nothing."""
    found = measure_legal(state, ["entropy", WIN_BY_NEXT])
    win, set_up = found["win_chance"], found[WIN_BY_NEXT] - state.probabilities.max()
    merit: Floats = win + TURNS_PER_SET_UP * set_up + TURNS_PER_BIT * found["entropy"]
    if state.turns_left in (1, 2):
        merit += TURNS_PER_LOSS * (win if state.turns_left == 1 else set_up)
    return merit


def best_guess(state: State) -> str:
    return unbeatable_guess(state) or best_word(state, merits(state), state.win_chances())


def advice_order(state: State) -> tuple[str, ...]:
    """Every legal guess, starting with `best_guess`."""
    return state.words.spell(state.legal[best_first(merits(state), state.win_chances())])
