"""How the widgets put the engine's figures, and its advice, into words."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from ...core.lexicon import Lexicon, masked, slurs_of
from ...core.state import State
from ...engine.adviser import Advice, favourite
from ...engine.costs import Cost, is_sure_to_lose
from ...rules.phrases import percent, plural

UNCHECKED = "No word is advised, since the engine could not check one for traps. Try after a guess."


class MaskedWord(TypedDict):
    """A slur. The browser shows the mask, and the word only on request."""

    word: str
    mask: str


Word = str | MaskedWord
Text = Word | Sequence["Text"]  # the browser joins the parts


def shown(word: str, lexicon: Lexicon) -> Word:
    mask = masked(word, lexicon)
    return word if mask == word else MaskedWord(word=word, mask=mask)


def in_capitals(word: str, state: State) -> Word:
    """A word as a sentence names it."""
    face, mask = state.alphabet.face(word), masked(word, state.lexicon)
    return face if mask == word else MaskedWord(word=face, mask=mask.upper())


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


def _most_left(state: State, guess: str) -> int:
    """The largest group that `guess` leaves when it does not win."""
    codes = state.codes_of(guess)
    return int(np.bincount(codes[codes != state.winning_code], minlength=1).max())


def _drawback(state: State, its: Cost, ours: Cost) -> Text:
    """How a word compares with the advised one, by the figure in which it is worse."""
    advised = in_capitals(ours.words[0], state)
    if its.loss_chance > ours.loss_chance:
        its_risk, our_risk = cost_cells(its)[1], cost_cells(ours)[1]
        against = our_risk if our_risk != its_risk else "a smaller one"
        return [f"has a risk of losing of {its_risk}, against {against} with ", advised]
    if its.mean > ours.mean:
        return [f"takes {its.mean:.2f} guesses on average, against {ours.mean:.2f} with ", advised]
    is_equal = (its.mean, its.loss_chance) == (ours.mean, ours.loss_chance)
    return "is no better" if is_equal else "could lead to a rare word"


def _why_not_favourite(state: State, advice: Advice, *, named: bool) -> Text:
    advised = advice.words[0]
    if (word := favourite(state)) is None or word == advised:
        return ""
    name = in_capitals(word, state) if named else "One word"
    opening = [name, f" is {percent(state.probabilities.max())} likely, but "]
    if word in slurs_of(state.lexicon):
        way_out = " Reveal shows it, if you would rather play it now." if named else ""
        return [opening, f"it is offensive, so it waits while there are turns to spare.{way_out}"]
    if advice.costs:
        drawback = _drawback(state, advice.costs[word], advice.costs[advised])
        return [opening, "playing it now ", drawback, "."]
    words, turns = _most_left(state, word), max(0, state.turns_left - 1)
    return [
        opening,
        f"if it is wrong, up to {plural(words, 'word')} remain for {plural(turns, 'turn')}. ",
        in_capitals(advised, state),
        f" leaves at most {_most_left(state, advised):,}.",
    ]


def _why_unusual(state: State, advice: Advice, *, familiar: bool) -> Text:
    word, *others = advice.words
    name, number = in_capitals(word, state), state.words.numbers[word]
    if state.words.is_slur[number]:
        return [name, " is offensive, but passing over it could cost the game. Reveal shows it."]
    # If the near-certain word is a slur, this one stands in for it. `_why_not_favourite` says so.
    is_stopgap = favourite(state) in slurs_of(state.lexicon)
    if not familiar or state.words.is_familiar[number] or is_stopgap:
        return ""
    if state.win_chances()[state.legal.searchsorted(number)] == state.probabilities.max():
        return [name, " is a rare word, but no word left is likelier."]
    rival = next((w for w in others if state.words.is_familiar[state.words.numbers[w]]), None)
    if rival is None or not advice.costs:
        return [name, " is a rare word, but no familiar one will do."]
    drawback = _drawback(state, advice.costs[rival], advice.costs[word])
    best = state.alphabet.face(rival)
    return [name, f" is a rare word, but the best familiar one, {best}, ", drawback, "."]


def reasons(state: State, advice: Advice, *, familiar: bool, named: bool = True) -> list[Text]:
    """Why the advised word is rare or masked, or comes before a near-certain one.

    `named=False` keeps the near-certain word secret.
    """
    found = (
        _why_unusual(state, advice, familiar=familiar),
        _why_not_favourite(state, advice, named=named),
    )
    return [reason for reason in found if reason]


def joined(parts: Sequence[Text], separator: str = " ") -> Text:
    return [piece for part in parts for piece in (separator, part)][1:]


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
