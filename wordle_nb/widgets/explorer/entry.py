"""What is typed in a field: a word, or several to play whatever their colours."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.ranking import measure_together
from ...core.state import State
from ...position import read_guesses
from ...rules.errors import InvalidGuess, WordleError
from ...rules.phrases import plural
from ...strategies.playbook import Playbook

MOST_WORDS = 4


@dataclass(frozen=True)
class Entry:
    state: State
    text: str
    words: tuple[str, ...] = ()  # the finished ones
    hint: str = ""  # what is amiss with the rest of the text

    @property
    def name(self) -> str:
        return " + ".join(self.words)

    @cached_property
    def measures(self) -> dict[str, float]:
        state = self.state
        numbers = [state.words.numbers.get(word, -1) for word in self.words]
        wins = state.probabilities[np.isin(state.candidates, numbers)].sum()
        return measure_together(state, self.words) | {"win_chance": float(wins)}

    @cached_property
    def obstacle(self) -> str:
        """Why the words cannot be played out, if so. They have bits all the same."""
        try:
            for word in self.words:
                self.state.legal_guess(word)
            if len(self.words) > 1 and self.state.mode != "normal":
                Playbook(self.state, self.words).play_opener()  # tries it after every pattern
        except InvalidGuess as refusal:
            return str(refusal)
        return "" if self.state.turns_left else "No turns are left."

    @property
    def is_playable(self) -> bool:
        return bool(self.words) and not self.obstacle


def read_entry(state: State, text: str) -> Entry:
    """Never refuses: most of what arrives is on its way to being a word."""
    typed = re.findall(r"[^\s,+]+", state.alphabet.normalise(text))
    if len(typed) > MOST_WORDS:
        return Entry(state, text, hint=f"Type at most {MOST_WORDS} words to play together.")
    hint = ""
    if typed and typed[-1].isalpha() and (short := state.lexicon.length - len(typed[-1])) > 0:
        hint = f"“{typed.pop()}” needs {plural(short, 'more letter')}."
    try:
        return Entry(state, text, tuple(read_guesses(state, typed)) if typed else (), hint)
    except WordleError as refusal:
        return Entry(state, text, hint=str(refusal))
