"""How the widgets put the engine's figures, and its advice, into words."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...core.lexicon import Lexicon, masked, slurs_of
from ...core.state import State
from ...engine.adviser import Advice, favourite
from ...engine.costs import Cost, is_sure_to_lose
from ...rules.phrases import plural

_JOINER = "\u2060"  # takes no room, and tells two masks apart


def percent(chance: float) -> str:
    """A chance that is never rounded to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.{int(0 < chance < 0.0995)}%}"


def _risk(chance: float) -> str:
    """Even a small risk can decide the order of two guesses, so it gets more decimals."""
    if chance >= 0.001:
        return percent(chance)
    return f"{chance:.3%}" if chance >= 0.00001 else "<0.001%"


def cost_cells(cost: Cost) -> tuple[str, str]:
    """For a table: the expected guesses, this one included, and the risk of losing."""
    return f"{cost.mean:.2f}", _risk(cost.loss_chance) if cost.loss_chance else "none"


def cost_phrase(cost: Cost) -> str:
    """Such as "2.54 guesses expected from here, with no risk of losing"."""
    risk = f"a risk of losing of {_risk(cost.loss_chance)}"
    return (
        f"{cost.mean:.2f} guesses expected from here, "
        f"with {risk if cost.loss_chance else 'no risk of losing'}"
    )


class Masks:
    """Masks the slurs in one view. `words` is for the browser, which can reveal them."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.words: dict[str, str] = {}

    def _mask(self, found: re.Match[str]) -> str:
        word = found[0].lower()
        if (mask := masked(word, self._lexicon)) == word:
            return found[0]
        while self.words.setdefault(mask, word) != word:
            mask = mask[0] + _JOINER + mask[1:]
        return mask.upper() if found[0].isupper() else mask

    def hide(self, shown: Any) -> Any:
        """A copy of a text, or of the lists and dicts that hold texts."""
        if isinstance(shown, str):
            return re.sub(rf"\b[A-Za-z]{{{self._lexicon.length}}}\b", self._mask, shown)
        if isinstance(shown, dict):
            return {key: self.hide(part) for key, part in shown.items()}
        return list(map(self.hide, shown)) if isinstance(shown, list | tuple) else shown


def _most_left(state: State, guess: str) -> int:
    """The largest group that `guess` leaves when it does not win."""
    codes = state.codes_of(guess)
    return int(np.bincount(codes[codes != state.bins - 1], minlength=1).max())


def _drawback(state: State, its: Cost, ours: Cost) -> str:
    """How a word compares with the advised one, by the figure in which it is worse."""
    advised = state.alphabet.face(ours.words[0])
    if its.loss_chance > ours.loss_chance:
        risks = cost_cells(its)[1], cost_cells(ours)[1]
        against = risks[1] if risks[0] != risks[1] else "a smaller one"
        return f"has a risk of losing of {risks[0]}, against {against} with {advised}"
    if its.mean > ours.mean:
        return f"takes {its.mean:.2f} guesses on average, against {ours.mean:.2f} with {advised}"
    return "could lead to a rare word" if its[1:3] != ours[1:3] else "is no better"


def _why_not_favourite(state: State, advice: Advice, *, named: bool) -> str:
    advised, face = advice.words[0], state.alphabet.face
    if (word := favourite(state)) is None or word == advised:
        return ""
    name = face(word) if named else "One word"
    opening = f"{name} is {percent(state.probabilities.max())} likely, but"
    if word in slurs_of(state.lexicon):
        way_out = " Reveal shows it, if you would rather play it now." * named
        return f"{opening} it is offensive, so it waits while there are turns to spare.{way_out}"
    if advice.costs:
        drawback = _drawback(state, advice.costs[word], advice.costs[advised])
        return f"{opening} playing it now {drawback}."
    return (
        f"{opening} if it is wrong, up to {plural(_most_left(state, word), 'word')} remain for "
        f"{plural(max(0, state.turns_left - 1), 'turn')}. "
        f"{face(advised)} leaves at most {_most_left(state, advised):,}."
    )


def _why_unusual(state: State, advice: Advice, *, familiar: bool) -> str:
    word, *others = advice.words
    name, number = state.alphabet.face(word), state.words.numbers[word]
    if state.words.is_slur[number]:
        return f"{name} is offensive, but passing over it could cost the game. Reveal shows it."
    is_stopgap = favourite(state) in slurs_of(state.lexicon)  # the favourite's note says why
    if not familiar or state.words.is_familiar[number] or is_stopgap:
        return ""
    if state.win_chances()[state.legal.searchsorted(number)] == state.probabilities.max():
        return f"{name} is a rare word, but no word left is likelier."
    rival = next((w for w in others if state.words.is_familiar[state.words.numbers[w]]), None)
    if rival is None or not advice.costs:
        return f"{name} is a rare word, but no familiar one will do."
    drawback = _drawback(state, advice.costs[rival], advice.costs[word])
    best = state.alphabet.face(rival)
    return f"{name} is a rare word, but the best familiar one, {best}, {drawback}."


def _why_to_wait(state: State, advice: Advice) -> str:
    if advice.costs or state.mode == "normal" or not 1 < state.turns_left < len(state.candidates):
        return ""
    name = state.alphabet.face(advice.words[0])
    return f"The engine has not checked {name}, and in {state.mode} mode it may lead into a trap."


def reasons(state: State, advice: Advice, *, familiar: bool, named: bool = True) -> list[str]:
    """Why the advised word is unchecked, rare or masked, or comes before a near-certain one.

    `named=False` keeps the near-certain word secret.
    """
    found = (
        _why_to_wait(state, advice),
        _why_unusual(state, advice, familiar=familiar),
        _why_not_favourite(state, advice, named=named),
    )
    return list(filter(None, found))


def opener_warning(start: State, opener: str, page: Mapping[str, Cost]) -> str:
    """A warning if the book's `page` for `start` shows that the mode makes `opener` risky.

    With obscure answers every opener has some risk, so it must be well above the least.
    """
    if start.mode == "normal" or (cost := page.get(opener)) is None:
        return ""
    if cost.loss_chance <= 2 * min(other.loss_chance for other in page.values()):
        return ""
    opening = f"As an opener in {start.mode} mode, {start.alphabet.face(opener)}"
    losses = f"loses about 1 game in {round(1 / cost.loss_chance):,}"
    if is_sure_to_lose(start, cost):
        return f"{opening} can lose: over all answers, even perfect play after it {losses}."
    return (
        f"{opening} looks risky: the best play that we found after it {losses}. That is not proved."
    )
