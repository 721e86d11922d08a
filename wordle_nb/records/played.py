"""The table of played games: `read_games` makes it, and users hand it back filtered or edited."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

import pandas as pd

from ..rules.errors import WordleError, brief
from ..rules.phrases import plural
from ..rules.variants import CLASSIC

UNNAMED = "Unnamed"
LOST_TURNS = 7  # what a lost game counts as
_LONGEST_GAME = 999
COLUMNS = {
    "date": "datetime64[s]",
    "player": "string",
    "puzzle": "Int64",
    "turns": "int64",
    "solved": "bool",
    "hard": "bool",
    "patterns": "object",
    "guesses": "object",
    "answer": "string",
    "variant": "string",
}


def checked_games(table: object) -> pd.DataFrame:
    """The games, numbered from 0, with every column of `read_games` in a known type."""
    if not isinstance(table, pd.DataFrame):
        raise WordleError(f"Expected a table from read_games, not {brief(table)}.")
    if not {"turns", "solved"} <= set(table.columns) or not table.columns.is_unique:
        raise WordleError("Expected a table from read_games, with the columns turns and solved.")
    if table.empty:
        raise WordleError("The table has no games. Check what read_games was given.")
    games = table.reindex(columns=list(COLUMNS)).reset_index(drop=True)
    turns = pd.to_numeric(games["turns"], errors="coerce")
    known = games["solved"].isin([True, False])
    if not (turns.isin(range(_LONGEST_GAME + 1)) & (known | games["solved"].isna())).all():
        raise WordleError("Each game needs a whole number for turns, and True or False for solved.")
    try:
        dates, puzzles = pd.to_datetime(games["date"]), games["puzzle"].astype("Int64")
    except (TypeError, ValueError):
        raise WordleError(
            "The column date must hold dates, and puzzle whole numbers. Let read_games read them."
        ) from None
    return games.assign(
        date=dates,
        player=games["player"].astype("string"),
        puzzle=puzzles,
        turns=turns.astype(int),
        solved=games["solved"].astype(bool if known.all() else "boolean"),
        hard=games["hard"].isin([True]).astype(bool),
        answer=games["answer"].astype("string"),
        variant=games["variant"].astype("string").fillna(CLASSIC),
    )


def scores_of(games: pd.DataFrame) -> "pd.Series[int]":
    return games["turns"].where(games["solved"], LOST_TURNS)


def with_known_results(games: pd.DataFrame) -> pd.DataFrame:
    """Without the games that may have been won or lost, of which the user is warned."""
    unknown = games["solved"].isna()
    if unknown.all():
        raise WordleError("No game is known to be won or lost. Add the answers or the scores.")
    if unknown.any():
        count = plural(unknown.sum(), "game")
        warnings.warn(f"Left out: {count} that may have been won or lost.", stacklevel=4)
    return games[~unknown].astype({"solved": bool})


def puzzle_codes(games: pd.DataFrame) -> "pd.Series[int]":
    """A code for each game, which is the same for games of the same puzzle.

    A puzzle is known by its number, or else by its day, and different answers are different
    puzzles. A game without a number borrows that of another game with its day and answer, or, if
    it is its player's only game that day, with its day. A game that has no number and no answer,
    and is not its player's only game of a known day, gets a code of its own.
    """
    day, answer = games["date"].dt.normalize(), games["answer"]
    only_game = day.notna() & ~games.assign(date=day).duplicated(["player", "date"], keep=False)
    identified = only_game | answer.notna()
    by_answer = games["puzzle"].groupby([day, answer], dropna=False).transform("first")
    by_day = games["puzzle"].groupby(day).transform("first")
    number = games["puzzle"].fillna(by_answer.where(identified)).fillna(by_day.where(only_game))
    keys = pd.DataFrame({"day": day, "row": games.index.where(~identified)}).mask(number.notna())
    keys["number"] = number
    # Players differ in whether they note the answer. A game without one has the others' answer.
    others = answer.groupby([keys[name] for name in keys], dropna=False).transform("first")
    keys["answer"] = answer.fillna(others)
    return keys.groupby(list(keys.columns), dropna=False).ngroup()


def without_repeats(games: pd.DataFrame) -> pd.DataFrame:
    """Each player's first game of a puzzle.

    Games without a player count as one person's, unless two of them have different results for the
    same puzzle. Then they are taken to be many people's, and all of them are kept.
    """
    coded = games.assign(puzzle=puzzle_codes(games))
    again = coded.duplicated(["player", "puzzle", "variant"])
    same = coded.duplicated(["player", "puzzle", "variant", "turns", "solved"])
    unnamed = games["player"].isna()
    are_many = bool((unnamed & again & ~same).any())
    return games[~again | (unnamed & are_many)]


Source = str | os.PathLike[str]


def read_games(
    source: Source | Iterable[Source] | pd.DataFrame | None = None,
    *,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """A row for each game in a chat, a table of results or a log.

    `source` is a path, a list of paths, a folder, pasted text or a DataFrame. Without it, these are
    the games that you played with `play`. A chat may come from WhatsApp (its zip too), Telegram,
    Slack or Discord. Results may be CSV, Markdown, JSON, YAML or `.xlsx`, with headings such as
    date, puzzle, player, score, answer and guesses.

    A table that is unclear is refused. `columns` then says which heading is the `date`, `puzzle`,
    `player`, `score`, `solved`, `hard`, `answer`, `guesses`, `grid` or `text`, as in
    `columns={"score": "Punkte"}`; `guesses` may have several, and so may `score` if each player
    has a column. `encoding` is for a file that is not in UTF-8, UTF-16 or Windows-1252.

    - `date`: the puzzle's day; without a number, that of the row, the message or the game's end.
    - `player`, `puzzle`: who played, and the puzzle's number.
    - `turns`, `solved`, `hard`: the guesses played, whether they won, and hard or strict mode.
    - `patterns`, `guesses`, `answer`: the rows, as tuples, and the word.
    - `variant`: only if a game had several boards or the adversary.

    What the source does not tell is missing. A score, a grid or a row that gave no game is named
    in a warning, and so is a game whose sender could not be told. The limit is 64 MB.

    >>> games = read_games('''
    ... 12/01/2026, 08:15 - Player 1: Wordle 1,668 2/6*
    ...
    ... ⬛🟨⬛⬛🟩
    ... 🟩🟩🟩🟩🟩
    ... 12/01/2026, 08:20 - Player 2: Show-off.
    ... ''')
    >>> games[["date", "player", "turns", "hard", "patterns"]]
            date    player  turns  hard        patterns
    0 2026-01-12  Player 1      2  True  (-Y--G, GGGGG)
    """
    from ..files.games import read_source  # its patterns are slow to compile

    games, notes = read_source(source, encoding, columns)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    rows = list(map(attrgetter(*COLUMNS), games))
    types = COLUMNS | {"solved": "boolean"} if any(g.solved is None for g in games) else COLUMNS
    table = pd.DataFrame(rows, columns=list(COLUMNS), dtype=object).astype(types)
    return table.drop(columns="variant") if all(g.variant == CLASSIC for g in games) else table
