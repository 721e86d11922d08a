"""Looking one step ahead: a quick estimate of what each guess is worth. It proves nothing.

A guess earns its chance to win now, what it adds to the chance of having won by the next turn, and
a little for each bit. The rate was tuned by playing every answer of the built-in lists.

On the last two turns, one step ahead is the end of the game. There a guess earns just the guesses
that it saves, with a loss at the engine's price, and bits only break ties.
"""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Indices, Mask
from .metrics import WIN_BY_NEXT
from .ranking import best_first, best_word, measure_legal, unbeatable_guess
from .state import State

# In guesses, where answers differ in weight. If losses came first there too, the most obscure word
# would outvote all the common ones.
PRICE_OF_A_LOSS = 100
# What a word loses of its merit unless it is `penalty_free`. Only an emergency outweighs it.
RARE_WORD_PENALTY = 10.0
_WORTH_OF_A_BIT, _WORTH_OF_A_TIE_BREAK = 0.25, 1e-7


def merits(state: State) -> Floats:
    """The worth of each legal guess. One that can neither win nor tell anything has 0."""
    found = measure_legal(state, ["entropy", WIN_BY_NEXT])
    win_now: Floats = found["win_chance"]
    bits: Floats = found["entropy"]
    win_by_next: Floats = found[WIN_BY_NEXT] - state.probabilities.max()
    # A lost game counts as one guess more than the turns left, and then has its price on top.
    if state.turns_left == 1:
        return (1 + PRICE_OF_A_LOSS) * win_now + _WORTH_OF_A_TIE_BREAK * bits
    if state.turns_left == 2:
        return win_now + (1 + PRICE_OF_A_LOSS) * win_by_next + _WORTH_OF_A_TIE_BREAK * bits
    return win_now + win_by_next + _WORTH_OF_A_BIT * bits


def penalty(state: State) -> float:
    """What a word loses of its merit unless it is `penalty_free`.

    On the last two turns, merits are measured in guesses, and it loses one for each turn left.
    """
    return state.turns_left if state.turns_left in (1, 2) else RARE_WORD_PENALTY


def penalty_free(states: Sequence[State], *, familiar: bool) -> Mask:
    """Which legal guesses are advised freely: the common words, and each board's likeliest."""
    words = states[0].words
    allowed = words.common(familiar=familiar)[states[0].legal]
    for state in states:
        chances = state.probabilities * ~words.is_slur[state.candidates]
        allowed[state.candidate_columns[chances == chances.max()]] = True
    return allowed


def in_advised_order(merit: Floats, wins: Floats, allowed: Mask, penalty: float) -> Indices:
    """The `allowed` guesses, best first. The others are left out, with one exception.

    If one of them is the best of all even after paying the `penalty`, it heads the list.
    """
    order = best_first(np.where(allowed, merit, merit - penalty), wins)
    return order.compress(allowed[order] | (order == order[0]))


def advice_order(state: State, *, familiar: bool = False) -> tuple[str, ...]:
    allowed = penalty_free([state], familiar=familiar)
    order = in_advised_order(merits(state), state.win_chances(), allowed, penalty(state))
    return state.words.spell(state.legal[order])


def best_guess(state: State) -> str:
    """The first of `advice_order`."""
    guess = unbeatable_guess(state)
    if guess and not state.words.is_slur[state.words.numbers[guess]]:
        return guess
    merit = merits(state)
    penalised = np.where(penalty_free([state], familiar=False), merit, merit - penalty(state))
    return best_word(state, penalised, state.win_chances())


def likeliest_guess(state: State) -> str:
    """The likeliest candidate, and of equals one that is no slur."""
    order = np.lexsort((state.words.is_slur[state.candidates], -state.probabilities))
    return state.words.words[int(state.candidates[order[0]])]


def is_useful(state: State, guess: str) -> bool:
    """Whether a guess can win, or tell something while there is a turn to use it."""
    codes = state.codes_of(guess)
    return bool(codes.max() == state.winning_code or (state.turns_left != 1 and np.ptp(codes)))
