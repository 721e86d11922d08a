"""One or two sentences about a turn: first about the word chosen, then about what came of it."""

from typing import NamedTuple

import numpy as np

from ..core.arrays import Indices
from ..core.lexicon import masked, origin_of
from ..core.state import State
from ..engine.costs import Cost
from ..rules.alphabet import fold
from ..rules.modes import Copies, Placed, demands
from ..rules.phrases import listed, percent, plural
from .judging import REAL_RISK, Judgement

_FEW_WORDS = 6  # so many are named
_LUCKY, _VERY_LUCKY = 0.15, 0.6  # guesses that the colours saved or cost
_ALL_BUT_CERTAIN = 0.95
_GAMBLE = 0.05  # added chance to lose
_POPULAR, _POPULAR_OPENER, _KNOWN_OPENER = 0.03, 0.01, 0.001  # shares of people


class Split(NamedTuple):
    """What a guess does to the words that are counted. A win leaves none."""

    win_chance: float
    average_left: float
    most_left: int


def counted(state: State) -> Indices:
    """The words left that are worth counting: the likely ones, unless there are none."""
    return state.likely if len(state.likely) else state.candidates


def _noun(state: State) -> str:
    if len(state.likely) == len(state.candidates):
        return "word"
    return "likely word" if len(state.likely) else "unlikely word"


def words_left(state: State) -> str:
    """Such as "14 likely words"."""
    return plural(len(counted(state)), _noun(state))


def in_capitals(word: str, state: State) -> str:
    return state.alphabet.face(masked(word, state.lexicon))


def _split(state: State, guess: str) -> Split:
    codes = state.codes_of(guess)
    chances = np.bincount(codes, state.probabilities, state.bins)
    sizes = np.bincount(codes[np.isin(state.candidates, counted(state))], minlength=state.bins)
    sizes[state.winning_code] = 0
    return Split(chances[state.winning_code], float(chances @ sizes), int(sizes.max()))


def _ignored_clues(state: State, guess: str) -> list[str]:
    """What `guess` does against the clues, as phrases. Likely slips come before planned tests."""
    known = list(demands("strict", state.clues))
    broken = [demand for demand in known if not demand.met_by(fold(guess))]
    present = {demand.letter for demand in known if demand.wanted}
    greens = {demand.letter for demand in broken if isinstance(demand, Placed) and demand.wanted}
    surplus = {d.letter for d in broken if isinstance(d, Copies) and not d.wanted}
    misplaced = {d.letter for d in broken if isinstance(d, Placed) and not d.wanted}
    missing = {d.letter for d in broken if isinstance(d, Copies) and d.wanted}
    used = set(fold(guess))
    letters_by_phrase = {
        "reused the grey {}": surplus - present,
        "put {} where it was ruled out": (misplaced & present) - surplus,
        "had one {} too many": surplus & present,
        "moved the green {}": greens & used,
        "left out the green {}": greens - used,
        "left out the yellow {}": missing - greens - used,
        "had one {} too few": (missing - greens) & used,
    }
    # Letters are named in the order in which the player saw them.
    seen = dict.fromkeys(fold(guess + "".join(word for word, _ in reversed(state.clues))))
    phrases = []
    for phrase, letters in letters_by_phrase.items():
        if names := [state.alphabet.face(letter) for letter in seen if letter in letters]:
            phrase = phrase.replace("it was", "they were") if len(names) > 1 else phrase
            phrases.append(phrase.format(listed(names)))
    return phrases


def _is_the_only_word(state: State, win_chance: float) -> bool:
    return len(counted(state)) == 1 and win_chance > 0.5


def _people(share: float) -> str:
    if share >= 0.6:
        return "most people"
    return f"about 1 person in {float(f'{max(2, round(1 / share)):.2g}'):,.0f}"


def _standing(state: State, guess: str, people: float) -> tuple[str, bool]:
    """A clause on what the word was, and whether it counts in the word's favour."""
    name, number = in_capitals(guess, state), state.words.numbers[guess]
    if not state.clues and len(counted(state)) > _FEW_WORDS:
        if people < _KNOWN_OPENER:
            return f"{name} is an unusual opener", False
        return f"{name} is the opener of {_people(people)}", people >= _POPULAR_OPENER
    if any(guess == earlier for earlier, _ in state.clues):
        return f"{name} had been played already", False
    if ignored := _ignored_clues(state, guess):
        first, *others = ignored[:2]
        if first.startswith("left out"):
            others = [phrase.removeprefix("left out ") for phrase in others]
        return f"{name} could not win, since it {' and '.join([first, *others])}", False
    chance = _split(state, guess).win_chance
    if guess in origin_of(state.lexicon).past_answers and chance < 0.1:
        return f"{name} fitted the clues but has been the answer before", False
    if not chance:
        return f"{name} fitted the clues but is not among this list's answers", False
    if number not in counted(state):
        return f"{name} fitted the clues but was an unlikely answer", False
    if _is_the_only_word(state, chance):
        return f"{name} was the only {_noun(state)} left", True
    if people >= _POPULAR:
        name += f", which {_people(people)} would play here,"
    if chance < 0.02:
        return f"{name} could have been the answer", True
    return f"{name} was {percent(chance)} likely to win", True


def _lost(cost: Cost) -> str:
    """The share of games that are lost after a word."""
    if cost.loss_chance < 0.001:
        return "almost none" if cost.loss_chance else "none"
    if cost.loss_chance > 0.999:
        return "all"
    return percent(cost.loss_chance) if cost.exact else f"about {percent(cost.loss_chance)}"


def _average(words: float) -> str:
    return f"{words:.1f}" if words < 9.95 else f"{words:,.0f}"


def _why_better(state: State, judgement: Judgement, name: str) -> str:
    """The plainest figure in which the better word, called `name`, beats the one played."""
    yours, its = (_split(state, cost.words[0]) for cost in (judgement.played, judgement.best))
    count = len(counted(state))
    likelier = f"{name} was {percent(its.win_chance)} likely to win"
    is_likelier = its.win_chance > max(0.02, 1.2 * yours.win_chance)
    if _is_the_only_word(state, its.win_chance):
        return f"{name} was the only {_noun(state)} left"
    if state.turns_left == 1 or (is_likelier and its.win_chance > 0.45):
        return likelier
    if judgement.risk_cost >= REAL_RISK:
        gamble = "it was a gamble: " if yours.win_chance and judgement.risk_cost >= _GAMBLE else ""
        lost, instead = _lost(judgement.played), _lost(judgement.best)
        return f"{gamble}{lost} of the games are lost after it, and {instead} after {name}"
    if its.most_left <= 1 < yours.most_left:
        words = "the two" if count == 2 else f"all {count}"
        return f"{name} would have told {words} {_noun(state)}s apart"
    if yours.average_left >= max(1.5, 1.1 * its.average_left):
        return (
            f"{name} would have left {_average(its.average_left)} words on average, "
            f"against your {_average(yours.average_left)}"
        )
    if is_likelier:
        return likelier
    return f"{name} ends the game {judgement.skill_cost:.2f} guesses sooner on average"


def _choice(state: State, guess: str, people: float, judgement: Judgement | None) -> str:
    standing, is_in_favour = _standing(state, guess, people)
    if judgement is None:
        return f"{standing}."
    if judgement.is_good and _is_the_only_word(state, _split(state, guess).win_chance):
        return f"{standing}."
    name = in_capitals(better := judgement.best.words[0], state)
    if not state.words.is_familiar[state.words.numbers[better]]:
        name = f"the rare word {name}"
    if judgement.is_nearly_good:
        praise = f"it was nearly as good as {name}"
        if judgement.is_good:
            praise = "the adviser had nothing better"
        return f"{standing}, {'and' if is_in_favour else 'but'} {praise}."
    return f"{standing}{', but' if is_in_favour else ';'} {_why_better(state, judgement, name)}."


def _what_is_left(state: State) -> str:
    count = len(counted(state))
    if count > _FEW_WORDS:
        return words_left(state)
    names = listed([in_capitals(word, state) for word in state.likeliest()[:count]])
    if len(state.candidates) == 1:
        return f"only {names}"
    return f"{names} as the only likely word" if count == 1 else f"{words_left(state)}: {names}"


def _outcome(state: State, following: State, answer: str, luck_cost: float | None) -> str:
    split = _split(state, following.clues[-1][0])
    if following.solved:
        if split.win_chance >= _ALL_BUT_CERTAIN or _is_the_only_word(state, split.win_chance):
            return ""
        return f"{'You were lucky: it' if split.win_chance < 0.45 else 'It'} was the answer."
    if not following.turns_left:
        return f"The answer was {in_capitals(answer, state)}."
    if len(following.candidates) == len(state.candidates):
        return "It told you nothing new."
    left, count = _what_is_left(following), len(counted(following))
    # Colours that were to be expected, or that had to settle the game, are no matter of luck.
    chance = state.probabilities[np.isin(state.candidates, following.candidates)].sum()
    is_no_surprise = chance >= 0.45 or split.most_left <= 1 or split.win_chance >= 0.25
    if luck_cost is None or is_no_surprise or (count == 1 and luck_cost > -_LUCKY):
        return f"It missed, and left {left}." if split.win_chance >= 0.1 else f"It left {left}."
    if abs(luck_cost) < _LUCKY:
        return f"The colours were about average, and left {left}."
    luck = "unlucky" if luck_cost > 0 else "lucky"
    if luck_cost > 0 and _FEW_WORDS < count < 0.8 * split.average_left:
        left += " that are hard to tell apart"
    very = "very " if abs(luck_cost) >= _VERY_LUCKY else ""
    return f"The colours were {very}{luck}, and left {left}."


def comment(
    state: State, following: State, answer: str, people: float, judgement: Judgement | None
) -> str:
    """About the turn from `state` to `following`. `people` is the share who play its word."""
    guess = following.clues[-1][0]
    if not state.turns_left:
        return f"{in_capitals(guess, state)} came after the last turn, so it is not judged."
    luck_cost = judgement.luck_cost if judgement else None
    sentences = (
        _choice(state, guess, people, judgement),
        _outcome(state, following, answer, luck_cost),
    )
    return " ".join(filter(None, sentences))
