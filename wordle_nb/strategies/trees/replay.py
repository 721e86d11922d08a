"""From games as a file gives them to a playbook, checking every step."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.captions import where
from ...core.state import State
from ...files.trees import Steps
from ...rules.errors import InvalidGuess, WordleError, brief
from ...rules.pattern import is_win, pattern_for
from ...rules.phrases import plural, some_of
from ...rules.scoring import colours_of
from ...rules.tiles import Clue
from ..playbook import Playbook

Moves = dict[tuple[Clue, ...], tuple[str, int]]  # from clues to the guess there, and its line


class MissingAnswers(WordleError):
    """Some candidates have no game."""


def _words_of(start: State, game: Steps) -> list[str]:
    words, any_listed = [], replace(start, mode="normal")
    for step in game:
        try:
            words.append(any_listed.legal_guess(step.word))
        except InvalidGuess as error:
            raise InvalidGuess(f"line {step.line}: {error}") from None
    return words


def _add_game(start: State, game: Steps, words: list[str], moves: Moves) -> None:
    """Add a game's moves, if they are legal, rightly coloured, and agree with the earlier ones."""
    state, answer = start, words[-1]

    def fault(line: int, cause: object) -> str:
        return f"line {line} ({some_of(words, 8)}): {cause}"

    for turn, (step, word) in enumerate(zip(game, words, strict=True), start=1):
        if (known := moves.get(state.clues)) is None:
            try:
                moves[state.clues] = state.legal_guess(word), step.line
            except InvalidGuess as error:
                raise InvalidGuess(fault(step.line, error)) from None
        elif known[0] != word:
            cause = (
                f"it plays {word!r} {where(state)}, but line {known[1]} plays {known[0]!r} there. "
                "Keep one guess for each position."
            )
            raise WordleError(fault(step.line, cause))
        pattern = colours_of(word, answer)
        if step.pattern not in (None, pattern):
            cause = (
                f"{word!r} gets {pattern} against {answer!r}, and the file says "
                f"{brief(step.pattern)}. Mend the colours or the words."
            )
            # In JSON the colours stand beside the next word.
            raise WordleError(fault(game[min(turn, len(game) - 1)].line, cause))
        if is_win(pattern) and turn < len(game):
            cause = f"it goes on after finding {answer!r}. Remove the later guesses."
            raise WordleError(fault(step.line, cause))
        # Only the clues matter here, so the candidates are not worked out.
        state = replace(state, clues=(*state.clues, (word, pattern_for("", pattern))))


def replay(start: State, games: Iterable[Steps]) -> Playbook:
    """The playbook of these games, which must be one for each candidate."""
    playbook, candidates = Playbook(start, None), set(start.words.spell(start.candidates))
    moves: Moves = {}
    missing = candidates.copy()
    for game in games:
        words = _words_of(start, game)
        _add_game(start, game, words, moves)
        if words[-1] not in candidates:
            raise WordleError(
                f"line {game[-1].line} ({some_of(words, 8)}): {words[-1]!r} cannot be the answer "
                f"{where(start)}. Give the position that the tree was made for."
            )
        missing.discard(words[-1])
    if missing:
        raise MissingAnswers(
            f"it has no game for {plural(len(missing), 'answer')} {where(start)}: "
            f"{some_of(sorted(missing), 8)}. Add what is missing, or give the position that the "
            "tree was made for."
        )
    waiting = [start]
    while waiting:
        state = waiting.pop()
        waiting += playbook.play(state, moves[state.clues][0])
    return playbook
