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
from .judging import GAMBLE, REAL_RISK, Judgement, given_away

_FEW_WORDS = 6  # so many are named
_LUCKY, _VERY_LUCKY = 0.15, 0.6  # guesses that the colours saved or cost
_ALL_BUT_CERTAIN = 0.95
_POPULAR, _KNOWN_OPENER = 0.03, 0.001  # shares of people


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


def is_the_real_game(state: State) -> bool:
    """Whether the model of a person was fitted to games with these words."""
    return origin_of(state.lexicon).built_in is not None and state.lexicon.length == 5


def masked_face(word: str, state: State) -> str:
    """A word in the capitals of its tiles. A slur keeps only its first letter."""
    return state.alphabet.face(masked(word, state.lexicon))


def _split(state: State, guess: str) -> Split:
    codes, chances = state.codes_of(guess), state.pattern_chances(guess)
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


def _share_of_people(share: float) -> str:
    if share >= 0.6:
        return "most people"
    one_in = max(2, round(1 / share))
    to_two_digits = float(f"{one_in:.2g}")
    return f"about 1 person in {to_two_digits:,.0f}"


def _what_the_word_was(state: State, guess: str, people: float | None) -> tuple[str, bool]:
    """A clause on what the word was, and whether it counts in the word's favour."""
    name, number = masked_face(guess, state), state.words.numbers[guess]
    if any(guess == earlier for earlier, _ in state.clues):
        return f"{name} had been played already", False
    if ignored := _ignored_clues(state, guess):
        first, *others = ignored[:2]
        if first.startswith("left out"):
            others = [phrase.removeprefix("left out ") for phrase in others]
        return f"{name} could not be the answer, since it {' and '.join([first, *others])}", False
    chance = _split(state, guess).win_chance
    if guess in origin_of(state.lexicon).past_answers and chance < 0.1:
        return f"{name} fitted the clues but has been the answer before", False
    if not chance:
        return f"{name} fitted the clues but is not among this list's answers", False
    if number not in counted(state):
        return f"{name} fitted the clues but was an unlikely answer", False
    if _is_the_only_word(state, chance):
        return f"{name} was the only {_noun(state)} left", True
    if people and people >= _POPULAR:
        name += f", which {_share_of_people(people)} would play here,"
    if chance < 0.02:
        return f"{name} could have been the answer", True
    return f"{name} was {percent(chance)} likely to be the answer", True


def _risk(cost: Cost) -> str:
    if cost.loss_chance < 0.001:
        return "almost none" if cost.loss_chance else "none"
    if cost.loss_chance > 0.999:
        return "100%"
    return percent(cost.loss_chance) if cost.exact else f"about {percent(cost.loss_chance)}"


def _average(words: float) -> str:
    return f"{words:.1f}" if words < 9.95 else f"{words:,.0f}"


def _why_better(state: State, judgement: Judgement, name: str) -> str:
    """The plainest figure in which the better word, called `name`, beats the one played."""
    yours, its = (_split(state, cost.words[0]) for cost in (judgement.played, judgement.best))
    count = len(counted(state))
    likelier = f"{name} was {percent(its.win_chance)} likely"
    is_likelier = its.win_chance > max(0.02, 1.2 * yours.win_chance)
    if _is_the_only_word(state, its.win_chance):
        return f"{name} was the only {_noun(state)} left"
    if state.turns_left == 1 or (is_likelier and its.win_chance > 0.45):
        return likelier
    if judgement.risk_cost >= REAL_RISK:
        gamble = "it was a gamble: " if yours.win_chance and judgement.risk_cost >= GAMBLE else ""
        risk, instead = _risk(judgement.played), _risk(judgement.best)
        return f"{gamble}your risk of losing became {risk}, against {instead} after {name}"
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


def _better_word(state: State, judgement: Judgement) -> str:
    name = masked_face(better := judgement.best.words[0], state)
    is_familiar = state.words.is_familiar[state.words.numbers[better]]
    return name if is_familiar else f"the rare word {name}"


def _nearly_as(state: State, judgement: Judgement) -> str:
    """Such as "nearly as good as TRACE". A word may be as quick, and only a little riskier."""
    is_about_risk = judgement.skill_cost < given_away(0, judgement.risk_cost)
    return f"nearly as {'safe' if is_about_risk else 'good'} as {_better_word(state, judgement)}"


def _opener(state: State, guess: str, people: float | None, judgement: Judgement | None) -> str:
    """An opener is chosen for every game, so it is spoken of in general."""
    subject = masked_face(guess, state)
    if people is not None:
        is_known = people >= _KNOWN_OPENER
        subject += (
            f", the opener of {_share_of_people(people)}," if is_known else ", an unusual opener,"
        )
    left = _split(state, guess).average_left
    leaves = f"{subject} leaves {_average(left)} words on average"
    if judgement is None:
        return f"{leaves}."
    if judgement.is_good:
        return f"{subject} is as good a start as the adviser's."
    if judgement.is_nearly_good:
        return f"{subject} is {_nearly_as(state, judgement)}."
    name = _better_word(state, judgement)
    if judgement.risk_cost >= REAL_RISK:
        risk, instead = _risk(judgement.played), _risk(judgement.best)
        return f"{subject} loses {risk} of its games, against {instead} for {name}."
    if left >= 1.1 * (instead_left := _split(state, judgement.best.words[0]).average_left):
        return f"{leaves}, against {_average(instead_left)} for {name}."
    return f"{subject} takes {judgement.skill_cost:.2f} more guesses on average than {name}."


def _choice(state: State, guess: str, people: float | None, judgement: Judgement | None) -> str:
    if not state.clues and len(counted(state)) > _FEW_WORDS:
        return _opener(state, guess, people, judgement)
    opening, is_in_favour = _what_the_word_was(state, guess, people)
    if judgement is None:
        return f"{opening}."
    if judgement.is_good and _is_the_only_word(state, _split(state, guess).win_chance):
        return f"{opening}."
    if judgement.is_nearly_good:
        praise = f"it was {_nearly_as(state, judgement)}"
        if judgement.is_good:
            praise = "the adviser had nothing better"
        return f"{opening}, {'and' if is_in_favour else 'but'} {praise}."
    reason = _why_better(state, judgement, _better_word(state, judgement))
    return f"{opening}{', but' if is_in_favour else ';'} {reason}."


def _what_is_left(state: State) -> str:
    count = len(counted(state))
    if count > _FEW_WORDS:
        return words_left(state)
    names = listed([masked_face(word, state) for word in state.likeliest()[:count]])
    if len(state.candidates) == 1:
        return f"only {names}"
    return f"{names} as the only likely word" if count == 1 else f"{words_left(state)}: {names}"


def _outcome(state: State, following: State, answer: str, luck_cost: float | None) -> str:
    split = _split(state, following.clues[-1][0])
    if following.solved:
        if split.win_chance >= _ALL_BUT_CERTAIN or _is_the_only_word(state, split.win_chance):
            return ""
        return "You were lucky, and won." if split.win_chance < 0.45 else "You won."
    if not following.turns_left:
        is_named_already = luck_cost is not None and len(state.candidates) == 1
        return "" if is_named_already else f"The answer was {masked_face(answer, state)}."
    if len(following.candidates) == len(state.candidates):
        return "Your guess told you nothing new."
    left, count = _what_is_left(following), len(counted(following))
    # Colours that were to be expected, or that had to settle the game, are no matter of luck.
    chance = state.probabilities[np.isin(state.candidates, following.candidates)].sum()
    is_no_surprise = chance >= 0.45 or split.most_left <= 1 or split.win_chance >= 0.25
    # Few words can be a poor outcome, if they form a trap. But "average" would only puzzle.
    if luck_cost is None or is_no_surprise or (count <= _FEW_WORDS and abs(luck_cost) < _LUCKY):
        return f"Your guess {'missed, and left' if split.win_chance >= 0.1 else 'left'} {left}."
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
        return f"{masked_face(guess, state)} came after the last turn, so it is not judged."
    luck_cost = judgement.luck_cost if judgement else None
    sentences = (
        _choice(state, guess, people if is_the_real_game(state) else None, judgement),
        _outcome(state, following, answer, luck_cost),
    )
    return " ".join(filter(None, sentences))
