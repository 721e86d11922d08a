"""Loading and saving a tree file for a position. `files/trees.py` knows the forms."""

from collections.abc import Sequence
from pathlib import Path

from ...core import shipped
from ...core.state import State
from ...files.text import Unreadable
from ...files.trees import Steps, read_tree, write_tree
from ...rules.alphabet import fold
from ...rules.errors import WordleError, brief
from ...rules.phrases import some_of
from ..playbook import Playbook
from .replay import MissingAnswers, replay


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
        if isinstance(error, MissingAnswers) and passed_over:
            hint += f" Not taken for a game: {some_of([f'line {n}' for n in passed_over], 4)}."
        kind = WordleError if isinstance(error, MissingAnswers) else type(error)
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
