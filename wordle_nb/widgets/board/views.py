"""What the browser draws of a game: the keyboard, the grids, the statistics and the messages."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

from ...core.lexicon import label, masked, slurs_of
from ...core.state import State
from ...games.match import Match
from ...rules.alphabet import fold
from ...rules.errors import InvalidGuess
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ...rules.scoring import explain_repeats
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
    count = math.ceil(len(others) / _WIDEST_ROW)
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
    rows_in_use = len(match.guesses) if match.over else len(match.guesses) + 1
    return min(match.rules.turns, max(_FIRST_ROWS, rows_in_use))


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


def title(match: Match) -> str:
    rules = match.rules
    parts = [f"Word list: {label(rules.lexicon)}"]
    if match.day:
        parts.insert(0, f"{'Word' if rules.boards == 1 else 'Words'} of the day, {match.day}")
    if rules.practice:
        parts = ["Practice, not counted", *parts, f"{rules.mode.capitalize()} mode"]
    if rules.adversary:
        parts.insert(0, "Against the adversary")
    if (rules.adversary or rules.boards > 1) and not match.over:
        parts.append(f"Turn {len(match.guesses) + 1} of {rules.turns}")
    return " · ".join(parts)


def missed_answers(match: Match) -> str:
    """The words that a lost game did not find."""
    boards = zip(match.states, match.answers, strict=True)
    words = [state.alphabet.face(answer) for state, answer in boards if not state.solved]
    if match.rules.adversary and (left := len(match.states[0].candidates)) > 1:
        return f"The adversary still had {plural(left, 'word')}, such as {words[0]}."
    if match.rules.boards == 1:
        return f"The answer was {words[0]}."
    return f"You missed {', '.join(words)}."


def remark(match: Match) -> str:
    """What there is to say about the last row."""
    state = match.states[0]
    if match.status == "lost":
        return missed_answers(match)
    if match.status == "won":
        return f"You won in {plural(len(match.guesses), 'turn')}!"
    if match.rules.boards > 1:
        return ""
    if match.rules.given and not match.own_guesses:
        return f"Take it from here: {plural(match.turns_left, 'turn')} left."
    if not state.clues:
        is_adversary = match.rules.adversary
        return "The adversary picks no word: it keeps the largest group." if is_adversary else ""
    return explain_repeats(*state.clues[-1], alphabet=state.alphabet)


def _bare(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def check_spelling(state: State, typed: str) -> None:
    """Refuse a word that is too short, or that the list has only with other accents."""
    if len(typed) < state.lexicon.length:
        raise InvalidGuess("Not enough letters.")
    if (word := state.alphabet.normalise(typed)) in state.words.numbers:
        return
    bare, slurs = _bare(word), slurs_of(state.lexicon)
    for other in state.words.words:
        if (other if other.isascii() else _bare(other)) == bare and other not in slurs:
            raise InvalidGuess(f"{word!r} is not in the word list. Did you mean {other!r}?")
