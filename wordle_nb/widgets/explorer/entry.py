"""What is typed in a field: a word, or several to play whatever their colours."""

import re
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from ...core.partition import partition
from ...core.ranking import measure_together
from ...core.state import State
from ...engine.costs import Line
from ...position import read_guesses
from ...rules.errors import InvalidGuess, WordleError
from ...rules.modes import broken_demand
from ...rules.phrases import plural
from ..shared.base import View
from .analysis import name_of

MOST_WORDS = 4


def _why_not_in_a_row(start: State, words: Line) -> str:
    """In hard and strict mode, the colours of one word can forbid the next."""
    states = [start]
    for earlier, word in pairwise(words):
        states = [then for state in states for then in state.outcomes(earlier) if not then.solved]
        if any(broken_demand(start.mode, state.clues, word, start.alphabet) for state in states):
            return (
                f"{start.mode.capitalize()} mode does not always allow {word} after {earlier}, "
                "since it must follow the clues. Choose Normal to count the guesses."
            )
    return ""


class TypedWords:
    """The finished words of a field, of which there is at least one."""

    def __init__(self, state: State, words: Line) -> None:
        self.state, self.words, self.name = state, words, name_of(words)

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
        except InvalidGuess as refusal:
            return str(refusal)
        if not self.state.turns_left:
            return "No turns are left."
        return "" if self.state.mode == "normal" else _why_not_in_a_row(self.state, self.words)

    @cached_property
    def split(self) -> View:
        """The groups, likeliest first. A group's pattern has each word's colours, with spaces."""
        table = partition(self.state, self.words)
        bits, words = self.measures["entropy"], plural(len(self.state.candidates), "word")
        equal_groups = f"{2**bits:,.1f}" if bits < 4 else f"{2**bits:,.0f}"
        return {
            "name": self.name,
            "title": f"{self.name} splits {words} into {plural(len(table), 'group')}",
            "letters": [list(self.state.alphabet.face(word)) for word in self.words],
            "patterns": [" ".join(k) if isinstance(k, tuple) else str(k) for k in table.index],
            "counts": table["count"].tolist(),
            "chances": [float(f"{chance:.5g}") for chance in table["probability"]],
            "bits": table["bits"].round(3).tolist(),
            "level": 2**-bits,
            "levelLabel": f"{bits:.2f} bits, like {equal_groups} equal groups",
        }


# While a second word is being typed, the first keeps its `TypedWords`, with all that is worked out.
_entry_for = lru_cache(maxsize=16)(TypedWords)


def read_field(state: State, text: str) -> tuple[TypedWords | None, str]:
    """The finished words if there are any, and what is amiss with the rest of the text."""
    typed = re.findall(r"[^\s,+]+", state.alphabet.normalise(text))
    if len(typed) > MOST_WORDS:
        return None, f"Type at most {MOST_WORDS} words to play together."
    hint = ""
    if typed and typed[-1].isalpha() and (short := state.lexicon.length - len(typed[-1])) > 0:
        hint = f"“{typed.pop()}” needs {plural(short, 'more letter')}."
    try:
        return _entry_for(state, tuple(read_guesses(state, typed))) if typed else None, hint
    except WordleError as refusal:
        return None, str(refusal)
