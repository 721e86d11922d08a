"""The table of `read_games` as its users hand it back: filtered, edited, or made by hand."""

import pandas as pd

from ..rules.errors import WordleError, brief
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
    if not (turns.isin(range(_LONGEST_GAME + 1)) & games["solved"].isin([True, False])).all():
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
        solved=games["solved"].astype(bool),
        hard=games["hard"].isin([True]).astype(bool),
        answer=games["answer"].astype("string"),
        variant=games["variant"].astype("string").fillna(CLASSIC),
    )


def scores_of(games: pd.DataFrame) -> "pd.Series[int]":
    return games["turns"].where(games["solved"], LOST_TURNS)
