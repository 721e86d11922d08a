"""What each turn of a game cost, in guesses: how much was the choice, and how much was luck."""

import difflib
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.lexicon import Lexicon
from ..core.lookahead import PRICE_OF_A_LOSS
from ..core.ranking import TIE_DECIMALS
from ..core.state import State
from ..engine.adviser import advice
from ..engine.costing import costs_of
from ..engine.costs import Cost
from ..rules.errors import InvalidGuess, WordleError

USUAL_TURNS = 6
# In guesses. A word that gives away less would be shown with a cost of 0.00, so it counts as good.
_NEGLIGIBLE = 0.005
_SMALL_COST = 0.05  # guesses
REAL_RISK, GAMBLE = 0.005, 0.05  # added chances to lose


class Judgement(NamedTuple):
    played: Cost
    best: Cost  # of the adviser's word, or of the word played if that was as good
    luck_cost: float

    @property
    def skill_cost(self) -> float:
        return self.played.mean - self.best.mean

    @property
    def risk_cost(self) -> float:
        return self.played.loss_chance - self.best.loss_chance

    @property
    def is_good(self) -> bool:
        return self.best.words == self.played.words

    @property
    def is_nearly_good(self) -> bool:
        """Whether the choice gave so little away that there is nothing to learn from it."""
        return self.skill_cost < _SMALL_COST and self.risk_cost < REAL_RISK


def given_away(skill_cost: float, risk_cost: float) -> float:
    """All that a choice cost, in guesses, with a lost game at the engine's price."""
    return round(skill_cost + PRICE_OF_A_LOSS * risk_cost, TIE_DECIMALS)


def costliest(skill_costs: Iterable[float], risk_costs: Iterable[float]) -> int:
    """The place, from 0, of the turn that gave most away; of equal ones, the first."""
    costs = list(map(given_away, skill_costs, risk_costs))
    return costs.index(max(costs))


def _did_you_mean(word: str, lexicon: Lexicon) -> str:
    """The question that names a familiar word like this one, or nothing if there is none."""
    anagrams = [other for other in lexicon.familiar if sorted(other) == sorted(word)]
    for others in (anagrams, lexicon.familiar):
        if similar := difflib.get_close_matches(word, others, n=1, cutoff=0.7):
            return f"Did you mean {similar[0]!r}?"
    return ""


def doubt_about(answer: str, lexicon: Lexicon) -> str:
    """A question about an answer that is no allowed word, or nothing for any other."""
    if answer in lexicon.guesses:
        return ""
    question = _did_you_mean(answer, lexicon) or "Is it spelt right?"
    return f"The answer {answer!r} is not in the word list. {question}"


def refuse_misspelt_answer(answer: str, guesses: Iterable[object], lexicon: Lexicon) -> None:
    """One that is like a listed word and was never played would give a review of another game."""
    was_played = answer in (str(guess).strip().lower() for guess in guesses)
    if not was_played and answer not in lexicon.guesses and _did_you_mean(answer, lexicon):
        doubt = doubt_about(answer, lexicon)
        raise WordleError(f"{doubt} If not, give a lexicon that has the word.")


def replayed(start: State, guesses: Iterable[object], answer: str) -> list[State]:
    """`start`, and the state after each of a user's guesses."""
    states = [start]
    for number, text in enumerate(guesses, start=1):
        if states[-1].solved:
            raise WordleError(
                f"The game was won at turn {number - 1}. Remove the guesses after it."
            )
        try:
            states.append(states[-1].play_against(text, answer))
        except InvalidGuess as error:
            way_out = _did_you_mean(str(text).lower(), start.lexicon) or "Check its spelling."
            cause = str(error).replace("Try another word.", way_out)
            raise InvalidGuess(f"Turn {number}: {cause}") from None
    return states


def _advised_word(state: State, familiar: bool) -> str:
    if len(state.candidates) == 1:  # which spares a search in most games
        return state.likeliest()[0]
    return advice(state, 1, familiar=familiar).words[0]


def advisers_game(state: State, answer: str, *, familiar: bool) -> State:
    """The end of the game in which the adviser plays on from here, until it wins or has lost."""
    while state.turns_left and not state.solved:
        state = state.play_against(_advised_word(state, familiar), answer)
    return state


def _played_and_best(state: State, guess: str, familiar: bool) -> tuple[Cost, Cost]:
    """Both words are costed with the same play after them, so that only the choice differs."""
    played, advised = costs_of(state, [(guess,), (_advised_word(state, familiar),)])
    gap = given_away(played.mean - advised.mean, played.loss_chance - advised.loss_chance)
    # With equal weights the best play avoids a loss at any cost in guesses.
    is_riskier = not state.weighted and played.loss_chance > advised.loss_chance
    is_safer = not state.weighted and played.loss_chance < advised.loss_chance
    is_as_good = is_safer or (gap < _NEGLIGIBLE and not is_riskier)
    return played, played if is_as_good else advised


def judged(states: Sequence[State], *, familiar: bool) -> list[Judgement]:
    """The judgement of each turn between these states.

    A turn's luck is how far the outlook after it differs from what its guess promised. So the
    first outlook and all the costs add up to the turns that a won game took.
    """
    choices = [
        _played_and_best(state, following.clues[-1][0], familiar)
        for state, following in pairwise(states)
    ]
    outlooks = [best.mean for _, best in choices[1:]]
    if choices and (last := states[-1]).solved:
        outlooks.append(0.0)
    elif choices:
        outlooks.append(costs_of(last, [(_advised_word(last, familiar),)])[0].mean)
    return [
        Judgement(played, best, 1 + outlook - played.mean)
        for (played, best), outlook in zip(choices, outlooks, strict=True)
    ]
