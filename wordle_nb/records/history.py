"""`read_games`: a table of games from a chat, a spreadsheet, a list or a log."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

import pandas as pd

from ..rules.variants import CLASSIC
from .played import COLUMNS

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
    `columns={"score": "Punkte"}`; `guesses` may have several. `encoding` is for a file that is not
    in UTF-8, UTF-16 or Windows-1252.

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
