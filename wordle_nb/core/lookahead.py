"""Looking one step ahead: a quick estimate of what each guess is worth. It proves nothing.

A guess earns its chance to win now, what it adds to the chance of having won by the next turn, and
a little for each bit. The rate was tuned by playing every answer of the built-in lists.
"""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Indices, Mask
from .metrics import WIN_BY_NEXT
from .ranking import best_first, best_word, measure_legal, unbeatable_guess
from .state import State

WORTH_OF_A_BIT = 0.25
COST_OF_LOSING = 1000.0  # on the last two turns, hardly anything matters but winning
TOLL = COST_OF_LOSING / 100  # for a word that is not `offered`: it must save one game in a hundred


def merits(state: State) -> Floats:
    """The worth of each legal guess. One that can neither win nor tell anything has 0."""
    found = measure_legal(state, ["entropy", WIN_BY_NEXT])
    win, set_up = found["win_chance"], found[WIN_BY_NEXT] - state.probabilities.max()
    merit: Floats = win + set_up + WORTH_OF_A_BIT * found["entropy"]
    if state.turns_left in (1, 2):
        merit += COST_OF_LOSING * (win if state.turns_left == 1 else set_up)
    return merit


def offered(states: Sequence[State], *, familiar: bool) -> Mask:
    """Which legal guesses are advised freely: the common words, and each board's likeliest."""
    words = states[0].words
    allowed = words.common(familiar=familiar)[states[0].legal]
    for state in states:
        chances = state.probabilities * ~words.is_slur[state.candidates]
        allowed[state.candidate_columns[chances == chances.max()]] = True
    return allowed


def in_advised_order(merit: Floats, wins: Floats, allowed: Mask, toll: float = TOLL) -> Indices:
    """The `allowed` guesses, best first, after another if that is best in spite of its toll."""
    order = best_first(np.where(allowed, merit, merit - toll), wins)
    return order.compress(allowed[order] | (order == order[0]))


def advice_order(state: State, *, familiar: bool = False) -> tuple[str, ...]:
    order = in_advised_order(
        merits(state), state.win_chances(), offered([state], familiar=familiar)
    )
    return state.words.spell(state.legal[order])


def best_by(state: State, merit: Floats) -> str:
    """The first of `advice_order`, given the `merits` of this state."""
    return best_word(state, merit - TOLL * ~offered([state], familiar=False), state.win_chances())


def best_guess(state: State) -> str:
    guess = unbeatable_guess(state)
    if guess and not state.words.is_slur[state.words.numbers[guess]]:
        return guess
    return best_by(state, merits(state))


def likeliest_guess(state: State) -> str:
    """The likeliest candidate, and of equals one that is no slur."""
    order = np.lexsort((state.words.is_slur[state.candidates], -state.probabilities))
    return state.words.words[int(state.candidates[order[0]])]


def is_useful(state: State, guess: str) -> bool:
    """Whether a guess can win, or tell something while there is a turn to use it."""
    codes = state.codes_of(guess)
    return bool(codes.max() == state.bins - 1 or (state.turns_left != 1 and np.ptp(codes)))
