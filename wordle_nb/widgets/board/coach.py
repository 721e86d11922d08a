"""What the board's coach says of a game. Only a hint may name a candidate.

A hint is the adviser's first row, or on a variant's board one step ahead.
"""

import math
from functools import lru_cache
from itertools import pairwise

from ...core.captions import OFF_LIST, summary
from ...core.ranking import measure_together
from ...core.state import State
from ...engine.book import book_page
from ...games.match import Match
from ...games.tactics import shared_guesses, worst_case_guesses
from ...records.review import bits_of
from ...rules.errors import WordleError
from ...rules.phrases import plural
from ...rules.variants import CLASSIC
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import UNCHECKED, Text, cost_phrase, in_capitals, opener_warning, reasons


def _bits_by_row(state: State) -> list[tuple[float, float]]:
    return [bits_of(s, *clue) for s, clue in zip(state.history(), state.clues, strict=False)]


def row_notes(match: Match) -> list[list[str]]:
    """Two short lines beside each row of a single board."""
    state = match.states[0]
    if match.rules.adversary:
        counts = [len(each.candidates) for each in state.history()]
        return [[f"kept {kept:,}", f"of {had:,}"] for had, kept in pairwise(counts)]
    return [
        [f"got {got:.1f} bits" if math.isfinite(got) else "off the list", f"expected {due:.1f}"]
        for due, got in _bits_by_row(state)
    ]


def board_caption(match: Match, board: int, *, coached: bool) -> str:
    """The line under one of several boards."""
    state = match.states[board]
    if state.solved:
        return f"Solved in {len(state.clues)}"
    if match.over:
        return state.alphabet.face(match.answers[board])
    return f"{len(state.candidates):,} left, {state.bits:.1f}\xa0bits" if coached else ""


def _bits_added_up(match: Match) -> str:
    """What the last guess gave on each board that it reached."""
    boards = zip(match.states, match.last_patterns, strict=True)
    bits = [round(_bits_by_row(state)[-1][1], 1) for state, pattern in boards if pattern]
    if len(bits) < 2 or not math.isfinite(sum(bits)):
        return ""
    return f"The last guess gave {' + '.join(f'{b:.1f}' for b in bits)} = {sum(bits):.1f} bits."


def _likely_and_obscure(state: State) -> str:
    likely = len(state.likely)
    obscure = len(state.candidates) - likely
    return f"{likely:,} likely, {obscure:,} obscure. " if obscure else ""


def _risky_opener(match: Match) -> str:
    """Said once, straight after the opener."""
    if len(match.guesses) != 1:
        return ""
    start = match.rules.start()
    return opener_warning(start, match.guesses[0], book_page(start))


def coach_view(match: Match) -> View:
    """For a game that is not over."""
    unsolved = [state for state in match.states if not state.solved]
    state, turns = unsolved[0], f"{plural(match.turns_left, 'turn')} left."
    if match.rules.boards > 1:
        bits = sum(each.bits for each in unsolved)
        heading = f"{bits:.1f} bits left on {plural(len(unsolved), 'board')}"
        notes = [turns, _bits_added_up(match)]
    elif match.rules.adversary:
        heading, notes = f"{plural(len(state.candidates), 'word')} left", [turns]
    else:
        heading, notes = summary(state), [_likely_and_obscure(state) + turns, _risky_opener(match)]
    if any(each.off_list for each in unsolved):
        notes.append(OFF_LIST)
    return {"summary": heading, "notes": list(filter(None, notes))}


def _hint(state: State, word: str, *why: Text) -> View:
    return {"text": ["Try ", in_capitals(word, state), "."], "reasons": list(why)}


@lru_cache(maxsize=8)
def _in_a_variant(match: Match, familiar: bool) -> View:
    state = match.states[0]
    if match.rules.adversary:
        [(word, left)] = worst_case_guesses(state, 1, familiar=familiar)
        return _hint(state, word, f"The adversary can then keep at most {plural(left, 'word')}.")
    [(word, bits, win_chances)] = shared_guesses(match.states, 1, familiar=familiar)
    if 1 in win_chances:
        return _hint(state, word, f"It solves board {win_chances.index(1) + 1}.")
    return _hint(state, word, f"It is expected to give {sum(bits):.1f} bits in all.")


def _advised(state: State, tasks: BackgroundTasks, familiar: bool) -> View:
    advice, is_searching = tasks.advice(state, familiar=familiar)
    if not advice.words:
        return {"text": "", "reasons": [] if is_searching else [UNCHECKED]}
    if cost := advice.costs.get(word := advice.words[0]):
        worth = f"{cost_phrase(cost)}."
    else:
        worth = f"It is expected to give {measure_together(state, [word])['entropy']:.1f} bits."
    return _hint(state, word, worth, *reasons(state, advice, familiar=familiar, named=False))


def hint_view(match: Match, tasks: BackgroundTasks, *, familiar: bool) -> View:
    state = match.states[0]
    if match.rules.boards == 1 and len(state.candidates) == 1:
        return _hint(state, state.likeliest()[0], "It is the only word left.")
    try:
        if match.rules.variant == CLASSIC:
            return _advised(state, tasks, familiar)
        return _in_a_variant(match, familiar)
    except WordleError as too_large:
        return {"text": "No hint.", "reasons": [str(too_large)]}
