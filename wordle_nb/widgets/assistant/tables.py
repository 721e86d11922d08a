"""The adviser's guesses and their figures, as the assistant's tables show them."""

from collections.abc import Sequence

from ...core.state import State
from ...engine.adviser import USUAL_TOP
from ...engine.book import book_page
from ...engine.costing import best_costs, costs_of, remembered
from ...games.tactics import shared_guesses
from ...rules.errors import WordleError
from ...strategies.advice import advice_table
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import cost_cells, opener_warning, percent, reasons

_COSTS_LEGEND = (
    "Guesses: how many to expect from here, this one included, if you then follow the first row. "
    "Risk: the chance of running out of turns. The order goes by both. "
)
_WORST_LEGEND = "At worst: the most words that can be left."
_SHARED_LEGEND = "Bits: the information to expect in all, and under each # on that board."


def _table(
    columns: Sequence[str] = (), lines: Sequence[list[str]] = (), note: str = "", legend: str = ""
) -> View:
    return {"columns": list(columns), "lines": list(lines), "note": note, "legend": legend}


def _one_board_table(state: State, tasks: BackgroundTasks, *, familiar: bool) -> View:
    """While the search runs, the columns of its figures are there but blank."""
    advice, is_searching = tasks.advice(state, familiar=familiar)
    cost_columns = (
        ("Guesses", "Risk") if state.turns_left and (advice.costs or is_searching) else ()
    )
    lines = [
        [
            word,
            *(cost_cells(advice.costs[word]) if advice.costs else "……")[: len(cost_columns)],
            *(f"{row['entropy']:.2f}", f"{row['worst_case']:,}", percent(row["win_chance"])),
        ]
        for word, (_, row) in zip(advice.words, advice_table(state, advice).iterrows(), strict=True)
    ]
    table = _table(
        ["Best next", *cost_columns, "Bits", "At worst", "Wins now"],
        lines,
        note=" ".join(reasons(state, advice, familiar=familiar)),
        legend=(_COSTS_LEGEND if cost_columns else "") + _WORST_LEGEND,
    )
    return table | {"isFirstLook": is_searching}


def _shared_table(states: Sequence[State], *, familiar: bool) -> View:
    """The bits that each guess is expected to give on every unsolved board, and their sum."""
    unsolved = [number for number, state in enumerate(states) if not state.solved]
    key = (*(state.key for state in states), familiar)
    lines = []
    for word, bits, chances in remembered(
        key, lambda: shared_guesses(states, USUAL_TOP, familiar=familiar)
    ):
        if (best := max(chances)) or any(bits):
            wins = f"{percent(best)} on #{chances.index(best) + 1}" if best else percent(0)
            lines.append([word, wins, f"{sum(bits):.1f}", *(f"{bits[n]:.1f}" for n in unsolved)])
    columns = ["Best next", "Wins now", "Bits", *(f"#{n + 1}" for n in unsolved)]
    return _table(columns, lines, legend=_SHARED_LEGEND)


def advice_view(states: Sequence[State], tasks: BackgroundTasks, *, familiar: bool) -> View:
    unsolved = [state for state in states if not state.solved]
    try:
        if len(unsolved) > 1:
            return _shared_table(states, familiar=familiar)
        return _one_board_table(unsolved[0], tasks, familiar=familiar) if unsolved else _table()
    except WordleError as too_large:
        return _table(note=str(too_large))


def _searched_warning(start: State, opener: str) -> str:
    costs = [*best_costs(start, 1), *costs_of(start, [(opener,)])]
    return opener_warning(start, opener, {cost.words[0]: cost for cost in costs})


def warning_about(start: State, opener: str, tasks: BackgroundTasks) -> str:
    """A warning if the mode makes this first guess risky."""
    if start.mode == "normal" or opener not in start.words.numbers:
        return ""
    if opener in (page := book_page(start)):
        return opener_warning(start, opener, page)
    key = ("opener", start.key, opener)
    return tasks.result(key, lambda: _searched_warning(start, opener)) or ""
