"""Loading and saving a tree file for a position. `files/trees.py` knows the forms."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..core import shipped
from ..core.captions import where
from ..core.state import State
from ..files.text import Unreadable
from ..files.trees import Steps, read_tree, write_tree
from ..rules.alphabet import fold
from ..rules.errors import InvalidGuess, WordleError, brief
from ..rules.pattern import is_win, pattern_for
from ..rules.phrases import plural, some_of
from ..rules.scoring import colours_of
from ..rules.tiles import Clue
from .playbook import Playbook


class _MissingAnswers(WordleError):
    """Some candidates have no game."""


def _words_of(start: State, game: Steps) -> list[str]:
    words, any_listed = [], replace(start, mode="normal")
    for step in game:
        try:
            words.append(any_listed.legal_guess(step.word))
        except InvalidGuess as error:
            raise InvalidGuess(f"line {step.line}: {error}") from None
    return words


def _add_game(
    playbook: Playbook, lines: dict[tuple[Clue, ...], int], game: Steps, words: list[str]
) -> None:
    """Add a game, if its moves are legal, rightly coloured, and agree with the earlier ones.

    `lines` notes for each move the line of the file that first made it.
    """
    state, answer = playbook.start, words[-1]

    def fault(line: int, cause: object) -> str:
        return f"line {line} ({some_of(words, 8)}): {cause}"

    for turn, (step, word) in enumerate(zip(game, words, strict=True), start=1):
        if (known := playbook.moves.get(state.clues)) is None:
            try:
                playbook.moves[state.clues] = state.legal_guess(word)
            except InvalidGuess as error:
                raise InvalidGuess(fault(step.line, error)) from None
            lines[state.clues] = step.line
        elif known != word:
            cause = (
                f"it plays {word!r} {where(state)}, but line {lines[state.clues]} plays {known!r} "
                "there. Keep one guess for each position."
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
    playbook.games[answer] = tuple(words)


def replay(start: State, games: Iterable[Steps]) -> Playbook:
    """The playbook of these games, which must be one for each candidate."""
    playbook, candidates = Playbook(start, None), set(start.words.spell(start.candidates))
    lines: dict[tuple[Clue, ...], int] = {}
    for game in games:
        words = _words_of(start, game)
        _add_game(playbook, lines, game, words)
        if words[-1] not in candidates:
            raise WordleError(
                f"line {game[-1].line} ({some_of(words, 8)}): {words[-1]!r} cannot be the answer "
                f"{where(start)}. Give the position that the tree was made for."
            )
    if missing := candidates - playbook.games.keys():
        raise _MissingAnswers(
            f"it has no game for {plural(len(missing), 'answer')} {where(start)}: "
            f"{some_of(sorted(missing), 8)}. Add what is missing, or give the position that the "
            "tree was made for."
        )
    return playbook


def _begins_with_clues(start: State, game: Sequence[str]) -> bool:
    played = [fold(guess) for guess, _ in start.clues]
    return len(game) > len(played) and played == [
        fold(start.alphabet.normalise(word)) for word in game[: len(played)]
    ]


def _from_start(start: State, games: list[Steps]) -> list[Steps]:
    """A tree for a later position may spell out the rows that lead to it, as Selby's do."""
    if all(_begins_with_clues(start, [step.word for step in game]) for game in games):
        return [game[len(start.clues) :] for game in games]
    return games


def _list_hint(start: State, games: list[Steps]) -> str:
    """The commonest fault is to load a published tree on another list than its own."""
    answers = tuple(sorted({game[-1].word.lower() for game in games}))
    if answers and answers != start.lexicon.answers:
        for name in shipped.LISTS:
            if answers == shipped.answers_of(name, start.lexicon.length):
                return f" Its answers are those of the list {name!r}."
    return ""


def _read(path: Path, start: State) -> Playbook:
    games, passed_over = read_tree(path, start.lexicon.length, start.alphabet)
    try:
        return replay(start, _from_start(start, games))
    except WordleError as error:
        hint = _list_hint(start, games)
        if isinstance(error, _MissingAnswers) and passed_over:
            hint += f" Not taken for a game: {some_of([f'line {n}' for n in passed_over], 4)}."
        kind = WordleError if isinstance(error, _MissingAnswers) else type(error)
        raise kind(f"{error}{hint}") from None


def load_tree(path: Path, start: State) -> Playbook:
    start.check_unsolved()
    try:
        return _read(path, start)
    except WordleError as error:
        kind = WordleError if isinstance(error, Unreadable) else type(error)
        raise kind(f"Cannot load {brief(path.name)}: {error}") from None


def save_tree(path: Path, start: State, games: list[tuple[str, ...]]) -> None:
    if all(_begins_with_clues(start, game) for game in games):
        # Loading would take these repeats of the position's own rows for the rows themselves.
        games = [(*(guess for guess, _ in start.clues), *game) for game in games]
    try:
        write_tree(path, games)
    except WordleError as error:
        raise WordleError(f"Cannot save {brief(path.name)}: {error}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordleError(
            f"Cannot save {brief(str(path))}: {cause}. Check the folder, or choose another path."
        ) from None
