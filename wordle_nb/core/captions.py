"""A position in words, for messages, titles and displays."""

from ..rules.phrases import plural
from .lexicon import label
from .state import State

OFF_LIST = "The answer is off the list: no listed answer fits, so other allowed words stand in."


def setting(state: State) -> str:
    """The list and the mode, which every ranking depends on."""
    return f"{label(state.lexicon)}, {state.mode} mode"


def where(state: State) -> str:
    """Such as "after crane ---G- (nyt-2022, hard mode)"."""
    rows = ", ".join(f"{guess} {pattern}" for guess, pattern in state.clues)
    return f"{f'after {rows}' if rows else 'at the start'} ({setting(state)})"


def summary(state: State) -> str:
    if state.solved and state.is_late:
        return f"Found too late, on turn {len(state.clues)}"
    if state.solved:
        return f"Solved in {plural(len(state.clues), 'turn')}"
    return f"{plural(len(state.candidates), 'word')} left, {state.bits:.2f} bits"
