"""`standings`: who plays best, allowing for who played the harder puzzles.

A score is taken to be the player's level, plus the puzzle's difficulty, plus luck. Levels and
difficulties are fitted together by least squares, so players are compared only through puzzles
that they share, directly or by way of others. Nothing is assumed about which days they skip.
"""

import math
import warnings
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import Floats
from ..rules.errors import WordleError, brief
from ..rules.phrases import plural, some_of
from ..rules.variants import CLASSIC
from .played import UNNAMED, checked_games, puzzle_codes, scores_of, with_known_results

MOST_PLAYERS = 2_000  # the fit inverts a matrix with a row and a column for each
# A few games can agree by chance, and would then claim an error of 0. So each variance is pooled
# with this many games' worth of a wider one, and the widest is that scores vary by one guess.
_PRIOR_GAMES, _PRIOR_VARIANCE = 2, 1.0
_ENOUGH_GAMES = 20  # their mean has a standard error of about a fifth of a guess


class Fit(NamedTuple):
    """The least-squares fit for one group of players who are linked by shared puzzles."""

    adjusted: "pd.Series[float]"
    leverage: Floats  # the variance of `adjusted`, in units of one game's luck
    squared_error: float  # the sum of the squared residuals
    degrees_of_freedom: int
    puzzles: int


def _groups(games: pd.DataFrame) -> "pd.Series[int]":
    """For each game, the lowest puzzle that a chain of shared puzzles links it to."""
    group = games["puzzle"]
    while True:
        linked = group.groupby(games["player"]).transform("min")
        linked = linked.groupby(games["puzzle"]).transform("min")
        if linked.equals(group):
            return group
        group = linked


def _fit(games: pd.DataFrame) -> Fit:
    """Least squares, with the puzzles eliminated from the normal equations."""
    player, names = pd.factorize(games["player"])
    puzzle, _ = pd.factorize(games["puzzle"])
    scores, player_counts = games["score"].to_numpy(float), np.bincount(puzzle)
    puzzle_means = np.bincount(puzzle, scores) / player_counts
    gaps = scores - puzzle_means[puzzle]

    shared = player_counts[puzzle] > 1  # a puzzle with one player compares nobody
    column, kept = pd.factorize(puzzle[shared])
    played = np.zeros((len(names), len(kept)))
    played[player[shared], column] = 1
    information = np.diag(played.sum(axis=1)) - (played / player_counts[kept]) @ played.T
    # Only differences between levels can be told from the scores, so the matrix is singular.
    # Adding 1 to every cell picks the solution whose levels add up to 0, and changes no difference.
    inverse = np.linalg.inv(information + 1)
    totals = np.bincount(player, gaps)
    levels = inverse @ totals

    # Each player's weight in the average of the puzzles' means. The weights add up to 1.
    share_of_means = np.bincount(player, 1 / player_counts[puzzle]) / len(player_counts)
    against_means = (
        np.diag(inverse) - 2 * inverse @ share_of_means + share_of_means @ inverse @ share_of_means
    )
    return Fit(
        adjusted=pd.Series(puzzle_means.mean() + levels - share_of_means @ levels, names),
        leverage=(1 / player_counts).mean() / len(player_counts) + against_means,
        squared_error=float(gaps @ gaps - levels @ totals),
        degrees_of_freedom=len(games) - len(names) - len(player_counts) + 1,
        puzzles=len(player_counts),
    )


def _pooled(squared_error: float, degrees_of_freedom: int, prior: float) -> float:
    return (squared_error + _PRIOR_GAMES * prior) / (degrees_of_freedom + _PRIOR_GAMES)


def _errors(games: pd.DataFrame, fits: list[Fit]) -> Floats:
    swings = games["score"] - games.groupby("player")["score"].transform("mean")
    spread = _pooled((swings**2).sum(), len(games) - games["player"].nunique(), _PRIOR_VARIANCE)
    luck = _pooled(
        sum(fit.squared_error for fit in fits), sum(fit.degrees_of_freedom for fit in fits), spread
    )
    # Between groups, it is also luck how hard each group's own puzzles were.
    difficulty = max(0.0, spread - luck) if len(fits) > 1 else 0.0
    return np.concatenate([np.sqrt(luck * f.leverage + difficulty / f.puzzles) for f in fits])


def _counted(table: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """The games that count, with `score` and a code for `puzzle`, and what to say of the others."""
    everything = with_known_results(checked_games(table)).fillna({"player": UNNAMED})
    games = everything[everything["variant"] == CLASSIC]
    if games.empty:
        raise WordleError("Standings are for classic games, and the table has only other variants.")
    if (players := games["player"].nunique()) > MOST_PLAYERS:
        raise WordleError(
            f"The table has {players:,} players, and the limit is {MOST_PLAYERS:,}. Keep the "
            "regulars: games.groupby('player').filter(lambda own: len(own) >= 10)."
        )
    games = games.assign(score=scores_of(games), puzzle=puzzle_codes(games))
    again = games.duplicated(["player", "puzzle"])
    notes = []
    if others := len(everything) - len(games):
        notes.append(f"Left out: {plural(others, 'game')} of other variants than the classic one.")
    if again.any():
        who = some_of([brief(name) for name in games["player"][again].unique()], 5)
        notes.append(
            f"Left out: {plural(again.sum(), 'repeat')} of a puzzle, by {who}. "
            "A player's first game of a puzzle counts."
        )
    return games[~again], notes


def _unlinked_warning(fits: list[Fit]) -> str:
    groups = [f"({some_of([brief(name) for name in fit.adjusted.index], 3)})" for fit in fits]
    return (
        f"These groups of players share no puzzle with each other: {some_of(groups, 5)}. Their "
        "figures assume that each group's puzzles were equally hard. Puzzles are matched by "
        "their number, or else by their date or answer."
    )


def games_to_qualify(busiest: int) -> int:
    """The games that earn a place, given those of the busiest player.

    In a crowd, somebody's few games are always lucky enough to beat every regular's many.
    """
    return min(_ENOUGH_GAMES, max(2, math.ceil(busiest / 2)))


def standings(games: pd.DataFrame) -> pd.DataFrame:
    """Who plays best in a table from `read_games`: indexed by player, best first.

    - `games`, `lost`: the puzzles played, and how many of them were lost.
    - `mean`: the mean number of turns, with a loss as 7.
    - `adjusted`: the mean to expect had everyone played all of the puzzles.
    - `error`: the standard error of `adjusted`. A gap of under three errors may well be luck.

    The order is by `adjusted`, but a place must be earned: with 20 games, or with half as many as
    the busiest player has, and never with one. Those with fewer follow all the others.

    A player's repeats of a puzzle, and other variants, are left out with a warning. So that
    nothing is compared blindly, a warning also names groups of players who share no puzzle.

    Here Player 2 skipped the hard day, and was a turn slower on the others:

    >>> games = read_games('''
    ... Player 1: Wordle 216 2/6
    ... Player 2: Wordle 216 3/6
    ... Player 1: Wordle 217 3/6
    ... Player 2: Wordle 217 4/6
    ... Player 1: Wordle 218 X/6
    ... ''')
    >>> standings(games)[["games", "lost", "mean", "adjusted"]].round(2)
              games  lost  mean  adjusted
    player
    Player 1      3     1   4.0       4.0
    Player 2      2     0   3.5       5.0
    """
    games, notes = _counted(games)
    fits = [_fit(group) for _, group in games.groupby(_groups(games))]
    for note in [*notes, _unlinked_warning(fits)] if len(fits) > 1 else notes:
        warnings.warn(note, stacklevel=2)
    adjusted = pd.concat([fit.adjusted for fit in fits]).round(10)  # so that ties are ties
    own = games.assign(lost=~games["solved"]).groupby("player")
    table = own.agg(games=("score", "size"), lost=("lost", "sum"), mean=("score", "mean"))
    table = table.assign(adjusted=adjusted, error=pd.Series(_errors(games, fits), adjusted.index))
    table = table.sort_values(["adjusted", "games", "player"], ascending=[True, False, True])
    qualifies = table["games"] >= games_to_qualify(table["games"].max())
    return pd.concat([table[qualifies], table[~qualifies]])
