"""Fit the model of a person to real games, and score it on players and days that it has not seen.

One player in five and one day in five are kept out of the fit. docs/developers/fitting.md says
where the public data is.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import pandas as pd

from wordle_nb.files.text import replace_file
from wordle_nb.people.answers import mean_of
from wordle_nb.people.model import NUMBERS_PATH, Numbers, fitted_numbers

from .days import SCORES, adjust, model_shares, real_shares
from .guesses import LEXICON, TURNS, fit_guesses, score_guesses
from .openers import opener_slopes

_KEPT_OUT = 5
# A few players post hundreds of games, and would otherwise stand for everybody.
_FITTED_PER_PLAYER, _SCORED_PER_PLAYER = 5, 3
_SCORED_GAMES = 2000  # against each day's answer
_HEADING = """\
# The model of a person, as `python -m tools.people` fitted it. See docs/developers/fitting.md.
# A number is what one unit of its term adds to the natural log of an option's weight.
"""


def _read_table(path: Path, columns: list[str]) -> pd.DataFrame:
    try:
        table = pd.read_csv(path, dtype=str, keep_default_na=False)
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot read {path} as a CSV file: {error}") from None
    if missing := [column for column in columns if column not in table]:
        raise SystemExit(f"{path} needs the columns {', '.join(columns)}. Add {missing[0]!r}.")
    return table.assign(answer=table["answer"].str.strip().str.lower())


def read_games(path: Path) -> pd.DataFrame:
    """The games that could have been played on our list, in a fixed random order."""
    games, words = _read_table(path, ["player", "answer", "guesses"]), set(LEXICON.guesses)
    rows = [text.lower().split() for text in games["guesses"]]
    usable = [
        0 < len(row) <= TURNS and words.issuperset([answer, *row]) and answer not in row[:-1]
        for answer, row in zip(games["answer"], rows, strict=True)
    ]
    print(f"Games: {sum(usable):,} read, {usable.count(False):,} left out as not playable")
    games["guesses"] = pd.Series(rows, dtype=object)
    return games.loc[usable].sample(frac=1, random_state=0)


def read_days(path: Path) -> pd.DataFrame:
    days = _read_table(path, ["date", "answer", "mode", *SCORES])
    days[SCORES] = days[SCORES].apply(pd.to_numeric, errors="coerce")
    usable = days["answer"].isin(LEXICON.guesses) & (days[SCORES].sum(axis=1, skipna=False) > 0)
    print(f"Days: {usable.sum():,} rows read, {(~usable).sum():,} left out as not playable")
    return days[usable].sort_values("date")


def as_toml(numbers: Numbers) -> str:
    sections = (
        f'\n["{section}"]\n' + "".join(f'"{name}" = {value:.3f}\n' for name, value in terms.items())
        for section, terms in numbers.items()
    )
    return _HEADING + "".join(sections)


def report_guesses(games: pd.DataFrame, numbers: Numbers) -> None:
    scores = score_guesses(games.groupby("player").head(_SCORED_PER_PLAYER), numbers)
    table = scores.groupby("turn").mean()
    table.loc["all"] = scores.mean()
    print(f"\n{len(scores):,} guesses of {games['player'].nunique():,} unseen players")
    print(table.round(3).to_string())


def report_days(days: pd.DataFrame, numbers: Numbers, mode: str) -> None:
    model, real = model_shares(days, numbers, mode, _SCORED_GAMES), real_shares(days)
    r = np.corrcoef(mean_of(model), mean_of(real))[0, 1]
    miss = np.sqrt(np.mean(mean_of(model - real) ** 2))
    print(f"\n{len(days):,} unseen days in {mode} mode")
    print(f"r {r:.3f}, root mean square miss {miss:.3f}")
    print(f"Always naming their average misses by {mean_of(real).std():.3f}")
    table = pd.DataFrame([model.mean(0), real.mean(0)], ["model", "real"], SCORES)
    print(table.assign(mean=mean_of(table.to_numpy())).round(3).to_string())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.people", description=__doc__)
    parser.add_argument("games", type=Path, help="a CSV file of player, answer and guesses")
    parser.add_argument("--days", type=Path, help="one of date, answer, mode, in_1 to in_6, lost")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--save", type=Path, help=f"the file to write; ours is {NUMBERS_PATH.name}")
    task.add_argument("--score", action="store_true", help="only score the shipped numbers")
    options = parser.parse_args(arguments)

    games = read_games(options.games)
    is_unseen = np.array([zlib.crc32(name.encode()) % _KEPT_OUT == 0 for name in games["player"]])
    if len(set(is_unseen[games["guesses"].map(len) > 1])) < 2:
        raise SystemExit(f"{options.games} has too few players to keep some out. Add more games.")
    days = pd.DataFrame(columns=["date", "mode"]) if not options.days else read_days(options.days)
    is_unseen_day = pd.factorize(days["date"])[0] % _KEPT_OUT == _KEPT_OUT - 1

    numbers = fitted_numbers()
    if not options.score:
        seen = games[~is_unseen].groupby("player").head(_FITTED_PER_PLAYER)
        numbers, curvature = fit_guesses(seen, numbers)
        if len(seen_days := days[~is_unseen_day & (days["mode"] == "normal")]):
            numbers = adjust(seen_days, numbers, curvature)
        print(f"Fitted to {len(seen):,} games and {len(seen_days):,} days")
        if options.save:
            replace_file(options.save, as_toml(numbers))
        else:
            print(as_toml(numbers))
    report_guesses(games[is_unseen], numbers)
    for mode in ("normal", "hard"):
        if len(unseen := days[is_unseen_day & (days["mode"] == mode)]) > 1:
            report_days(unseen, numbers, mode)
    if options.score:
        print("\nWhere the model has a gap of 1 between two openers, all the games show")
        print(opener_slopes(games).round(2).to_string())


if __name__ == "__main__":
    main()
