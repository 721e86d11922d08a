"""The parts of the board that the browser draws: the keyboard, the grids and the statistics."""

from collections import Counter
from collections.abc import Sequence

from ...core.lexicon import masked
from ...games.match import Match
from ...rules.alphabet import fold
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.variants import CLASSIC
from ..shared.base import View, row_view, tile_faces
from .coach import board_caption, row_notes
from .session import Session

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_WIDEST_ROW = 11
_MOST_OTHER_KEYS = 66  # a script with more is typed on a real keyboard
_USUAL_BARS = 8
_FIRST_ROWS = 6  # against the adversary the grid starts with these, and grows
_SHORT_LIST = 300


def key_rows(words: Sequence[str]) -> list[str]:
    """QWERTY if the words use it, under rows of whatever other letters they have."""
    counts = Counter(fold("".join(words)))
    latin = "".join(_QWERTY)
    commonest = [letter for letter, _ in counts.most_common() if letter not in latin]
    others = "".join(sorted(commonest[:_MOST_OTHER_KEYS]))
    count = -(-len(others) // _WIDEST_ROW)
    rows = [
        others[len(others) * row // count : len(others) * (row + 1) // count]
        for row in range(count)
    ]
    return [*rows, *_QWERTY] if len(commonest) < len(counts) else rows


def statistics_view(session: Session) -> View | None:
    log, rules = session.log, session.rules
    if rules.practice:
        return None
    found = log.statistics(rules)
    fewest = rules.boards  # each board takes a turn of its own
    most = max([min(rules.turns, fewest + _USUAL_BARS - 1), *found.spread])
    return {
        "title": "Your games" if rules.variant == CLASSIC else f"Your games: {rules.variant}",
        "played": found.played,
        "won": found.won,
        "streak": found.streak,
        "bestStreak": found.best_streak,
        "spread": [[turns, found.spread[turns]] for turns in range(fewest, most + 1)],
        "notes": [session.log_failure] if session.log_failure else log.notes,
    }


def grid_height(match: Match) -> int:
    if not match.rules.adversary:
        return match.rules.turns
    return min(match.rules.turns, max(_FIRST_ROWS, len(match.guesses) + (not match.over)))


def fixed_view(match: Match) -> View:
    """What stays the same from game to game."""
    rules, state = match.rules, match.states[0]
    listed = state.words.words if len(state.words.words) <= _SHORT_LIST else ()
    return {
        "length": rules.lexicon.length,
        "modes": MODES if rules.boards == 1 and not rules.practice else (),
        "hasDaily": not (rules.adversary or rules.practice),
        "question": "Leave this game?" if rules.practice else "Leaving counts as a loss.",
        "given": len(rules.given or ()),
        "faces": tile_faces(state),
        "keys": key_rows(state.words.words),
        "words": [masked(word, rules.lexicon) for word in listed],
    }


def board_views(match: Match, *, coached: bool) -> list[View]:
    several = match.rules.boards > 1
    return [
        {
            "rows": [row_view(*clue, alphabet=state.alphabet) for clue in state.clues],
            "solved": state.solved,
            "keyColours": {letter: MEANING[colour] for letter, colour in keyboard.items()},
            "notes": row_notes(match) if coached and not several else [],
            "caption": board_caption(match, board, coached=coached) if several else "",
        }
        for board, (state, keyboard) in enumerate(zip(match.states, match.keyboards, strict=True))
    ]
