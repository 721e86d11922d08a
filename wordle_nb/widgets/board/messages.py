"""The board's title, and what it says under the tiles."""

import unicodedata

from ...core.lexicon import label, slurs_of
from ...core.state import State
from ...games.match import Match
from ...rules.errors import InvalidGuess
from ...rules.phrases import plural
from ...rules.scoring import explain_repeats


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
