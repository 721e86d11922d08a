"""The totals and averages that a sheet has beside its games. But Best and Min are names too."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import mean, median

from ..rules.errors import brief
from .dates import stamp_in
from .game_fields import is_score, score_in
from .game_headings import suggests
from .game_results import BAD_ROW, TURNS, ParseResult
from .tables import Table, is_number, mostly

_EXTREMES = {"best": min, "min": min, "worst": max, "max": max}
_FORMULAS: dict[str, Callable[[list[int]], float]] = {"total": sum, "sum": sum, "summe": sum}
_FORMULAS |= {"average": mean, "avg": mean, "mean": mean, "median": median, **_EXTREMES}
_is_average = re.compile(r"\d[.,]0*[1-9]\d*").fullmatch
is_summary = re.compile(rf"(?i)(?:\w+ )?(?:{'|'.join(_FORMULAS)}|streak)s?\b[^/]{{0,25}}").fullmatch


def _sums_up(label: str, cell: str, scores: Iterable[str | None]) -> bool:
    """Whether a cell holds what its label says of those scores, with or without the losses."""
    formula = _FORMULAS.get(re.sub(r"(?: score|s)?[:.]?$", "", label.lower()))
    if not formula or not is_score(cell):
        return bool(is_number(cell)) and not is_score(cell)
    turns = [score_in(score) or TURNS + 1 for score in scores if score and is_score(score)]
    wins = [turn for turn in turns if turn <= TURNS]
    value = score_in(cell) or TURNS + 1
    return any(abs(formula(each) - value) <= 0.5 for each in (turns, wins) if each)


def is_total_column(table: Table, heading: str, scores: list[str]) -> bool:
    """Whether one of the columns of `scores` is worked out from the others."""
    players = [other for other in scores if not is_summary(other)]
    if heading in players or (len(players) < 2 and heading.lower() in _EXTREMES):
        return False
    rows = (row for row in table.rows if heading in row)
    return mostly((_sums_up(heading, row[heading], map(row.get, players)) for row in rows), 0.9)


def _holds_days(heading: str, cells: list[str]) -> bool:
    is_headed = suggests(heading) & {"date", "puzzle", "number"}
    return any(re.search(r"\d", cell) and (is_headed or stamp_in(cell)) for cell in cells[:3])


def without_totals(table: Table, result: ParseResult) -> Table:
    """A row's first cell is its label. "Total" in the place of a day marks a total.

    Anywhere else it may be a name or an answer, so the numbers must bear it out. Even they do not
    settle "Max" or "worst", which may well have the highest score, unless it is among other totals.
    """
    labels = [next(iter(row.items()), ("", "")) for row in table.rows]
    summaries = {n for n, (_, label) in enumerate(labels) if is_summary(label)}
    games = [row for n, row in enumerate(table.rows) if n not in summaries]
    days = {h for h, cells in table.cells.items() if _holds_days(h, cells)}
    scores = {h for h, cells in table.cells.items() if mostly(map(is_score, cells[:100]), 0.4)}
    times_used = Counter(labels)

    def is_total(n: int, heading: str, label: str) -> bool:
        row = table.rows[n]
        if times_used[heading, label] > 1 or not days.isdisjoint(row):
            return heading in days
        is_among_totals = days and summaries & {n - 1, n + 1}
        can_tell = len(games) > 1 and (is_among_totals or label.lower() not in _EXTREMES)
        others = games if can_tell else []
        return mostly(_sums_up(label, row[h], (g.get(h) for g in others)) for h in scores & {*row})

    dated = [n for n, (h, label) in enumerate(labels) if h in days and re.search(r"\d", label)]
    kept = Table(table.headings, [], [])
    for n, (row, (heading, label)) in enumerate(zip(table.rows, labels, strict=True)):
        is_divider = heading in days and len(row) == 1 and label.isalpha()  # such as "March"
        if is_divider or (n in summaries and is_total(n, heading, label)):
            continue
        is_below = dated and n > dated[-1]
        is_named = heading in days and label[:1].isalpha()  # such as "Games played"
        if is_below and (is_named or any(_is_average(row[h]) for h in scores & {*row})):
            result.problem(BAD_ROW, table.places[n], f"{brief(label)} is no day")
        else:
            kept.places.append(table.places[n])
            kept.rows.append(row)
    return kept
