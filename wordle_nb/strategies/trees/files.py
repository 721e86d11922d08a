"""Loading and saving a tree file, whatever its form."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ...core import shipped
from ...core.state import State
from ...files.text import Unreadable, decode, read_bytes, replace_file
from ...files.text import plain_text as text_of
from ...rules.alphabet import fold
from ...rules.errors import WordleError, brief
from ...rules.phrases import some_of
from ..playbook import Playbook
from .json_form import json_games
from .replay import MissingAnswers, Steps, replay
from .text_forms import TextTree, plain_text, selby_text

LONGEST_TEXT = 8_000_000  # characters
MOST_LINES = 300_000
LONGEST_GAME = 100
MOST_GUESSES = 500_000  # in all games together


def _check_text(text: str) -> str:
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES:
        raise WordleError(
            f"it is past the limit of {LONGEST_TEXT:,} characters or {MOST_LINES:,} lines for a "
            "tree. A line for each answer is the shortest form."
        )
    return text


def _check_game(line: int, guesses: int, total: int) -> None:
    if guesses > LONGEST_GAME or total > MOST_GUESSES:
        raise WordleError(
            f"line {line} is past the limit of {LONGEST_GAME} guesses for a game, or "
            f"{MOST_GUESSES:,} for a tree. Each game needs a line of its own."
        )


def _within_limits(games: Iterable[Steps]) -> list[Steps]:
    kept, total = [], 0
    for game in games:
        _check_game(game[-1].line, len(game), total := total + len(game))
        kept.append(game)
    return kept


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


def _read(text: str, start: State) -> Playbook:
    source = json_games(_check_text(text)) or TextTree(text, start)
    games = _within_limits(source)
    try:
        return replay(start, _from_start(start, games))
    except WordleError as error:
        hint = _list_hint(start, games)
        if isinstance(error, MissingAnswers) and isinstance(source, TextTree):
            lines = [f"line {row.line}" for row in source.passed_over]
            hint += f" Not taken for a game: {some_of(lines, 4)}." if lines else ""
        kind = WordleError if isinstance(error, MissingAnswers) else type(error)
        raise kind(f"{error}{hint}") from None


def load_tree(path: Path, start: State) -> Playbook:
    start.check_unsolved()
    try:
        return _read(text_of(decode(read_bytes(path))[0]), start)
    except WordleError as error:
        kind = WordleError if isinstance(error, Unreadable) else type(error)
        raise kind(f"Cannot load {brief(path.name)}: {error}") from None


def save_tree(path: Path, start: State, games: list[tuple[str, ...]]) -> None:
    if all(_begins_with_clues(start, game) for game in games):
        # Loading would take these repeats of the position's own rows for the rows themselves.
        games = [(*(guess for guess, _ in start.clues), *game) for game in games]
    write = selby_text if path.suffix.lower() == ".tree" else plain_text
    try:
        total = 0
        for line, game in enumerate(games, start=1):
            _check_game(line, len(game), total := total + len(game))
        replace_file(path, _check_text(write(games)))
    except WordleError as error:
        raise WordleError(f"Cannot save {brief(path.name)}: {error}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordleError(
            f"Cannot save {brief(str(path))}: {cause}. Check the folder, or choose another path."
        ) from None
