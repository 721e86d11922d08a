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
from .tables import Cells, Table, is_number, mostly

EXTREMES = {"best": min, "min": min, "worst": max, "max": max}
_FORMULAS: dict[str, Callable[[list[int]], float]] = {"total": sum, "sum": sum, "summe": sum}
_FORMULAS |= {"average": mean, "avg": mean, "mean": mean, "median": median, **EXTREMES}
is_summary = re.compile(rf"(?i)(?:\w+ )?(?:{'|'.join(_FORMULAS)}|streak)s?\b[^/]{{0,25}}").fullmatch


def sums_up(label: str, cell: str, scores: Iterable[str | None]) -> bool:
    """Whether a cell holds what its label says of those scores, with or without the losses."""
    formula = _FORMULAS.get(re.sub(r"(?: score|s)?[:.]?$", "", label.lower()))
    if not formula or not is_score(cell):
        return bool(is_number(cell)) and not is_score(cell)
    turns = [score_in(score) or TURNS + 1 for score in scores if score and is_score(score)]
    wins = [turn for turn in turns if turn <= TURNS]
    value = score_in(cell) or TURNS + 1
    return any(abs(formula(each) - value) <= 0.5 for each in (turns, wins) if each)


def _holds_days(heading: str, cells: list[str]) -> bool:
    is_headed = suggests(heading) & {"date", "puzzle", "number"}
    return bool(cells and re.search(r"\d", cells[0]) and (is_headed or stamp_in(cells[0])))


def without_totals(table: Table, result: ParseResult) -> Table:
    """A row's first cell is its label. One that may be a name must be borne out by the numbers."""
    labels = [next(iter(row.items()), ("", "")) for row in table.rows]
    games = [
        row for row, (_, label) in zip(table.rows, labels, strict=True) if not is_summary(label)
    ]
    times_used = Counter(labels)
    days = {h for h, cells in table.cells.items() if _holds_days(h, cells)}
    scores = {h for h, cells in table.cells.items() if mostly(map(is_score, cells[:100]), 0.4)}

    def is_total(row: Cells, heading: str, label: str) -> bool:
        if heading == table.headings[0] and label.lower() in EXTREMES:
            return False  # no day is missing before it, and Max may well have the highest score
        if times_used[heading, label] > 1 or not days.isdisjoint(row):
            return False
        return mostly(sums_up(label, row[h], (g.get(h) for g in games)) for h in scores & {*row})

    dated = [n for n, (h, label) in enumerate(labels) if h in days and re.search(r"\d", label)]
    kept = Table(table.headings, [], [])
    for n, (heading, label) in enumerate(labels):
        if is_summary(label) and (heading in days or is_total(table.rows[n], heading, label)):
            continue
        if heading in days and dated and n > dated[-1] and label[:1].isalpha():  # "Games played"
            result.problem(BAD_ROW, table.places[n], f"{brief(label)} is no day")
        else:
            kept.places.append(table.places[n])
            kept.rows.append(table.rows[n])
    return kept
