"""What the browser draws of the assistant: each board's rows and words left, and the advice."""

from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from ...core.captions import OFF_LIST, summary
from ...core.lexicon import masked
from ...core.ranking import measure_together
from ...core.state import State
from ...engine.adviser import USUAL_TOP
from ...engine.book import book_page
from ...engine.costing import best_costs, costs_of, remembered
from ...games.tactics import shared_guesses
from ...rules.errors import WordleError
from ...rules.palette import MEANING
from ...rules.phrases import percent, plural
from ..shared.background import BackgroundTasks, first_look
from ..shared.base import View
from ..shared.wording import (
    UNCHECKED,
    Text,
    cost_cells,
    joined,
    opener_warning,
    reasons,
    shown,
)
from .sheet import BoardSoFar, EnteredRow


def _rows(rows: Sequence[EnteredRow], number: int, board: BoardSoFar) -> list[View]:
    state, views = board.state, []
    for index, row in enumerate(rows):
        pattern, standing = row.patterns[number], "sound"
        if index >= len(state.clues):
            standing = "faulty" if board.fault and index == len(state.clues) else "ignored"
        if pattern or not state.solved:
            views.append(
                {
                    "key": row.key,
                    "number": index + 1,
                    "letters": list(state.alphabet.face(row.guess)),
                    "colours": [MEANING[colour] for colour in pattern or ""],
                    "standing": standing,
                }
            )
    return views


def words_by_kind(state: State, past: Set[str]) -> dict[str, list[str]]:
    """The words left, likeliest first. A past answer is neither likely nor obscure."""
    kinds: dict[str, list[str]] = {"Likely": [], "Past answers": [], "Obscure": []}
    likely = len(state.likely)
    for place, word in enumerate(state.likeliest()):
        kind = "Past answers" if word in past else "Likely" if place < likely else "Obscure"
        kinds[kind].append(word)
    return kinds


def count_of_words(state: State, kinds: dict[str, list[str]]) -> str:
    """Such as "12 likely words, 3 past, 97 obscure"."""
    likely, repeats, obscure = map(len, kinds.values())
    if state.solved or not (repeats or obscure):
        return summary(state)
    if not likely:
        parts = [plural(repeats, "past answer") if repeats else "No likely word"]
    elif repeats:
        parts = [plural(likely, "likely word"), f"{repeats:,} past"]
    else:
        parts = [plural(likely, "likely word")]
    return ", ".join([*parts, f"{obscure:,} obscure"] if obscure else parts)


def _word_groups(state: State, kinds: dict[str, list[str]], most: int) -> list[View]:
    """Of each kind, the likeliest `most`."""
    chances = state.chances()

    def entry(word: str) -> View:
        return {"word": shown(word, state.lexicon), "chance": percent(chances[word])}

    return [
        {"kind": kind, "words": list(map(entry, group[:most])), "more": len(group[most:])}
        for kind, group in kinds.items()
        if group
    ]


def board_view(
    rows: Sequence[EnteredRow], number: int, board: BoardSoFar, most_words: int, past: Set[str]
) -> View:
    """Board `number`, counted from 0, of a sheet with these `rows`."""
    state, kinds = board.state, words_by_kind(board.state, past)
    before = f"Before row {len(state.clues) + 1}: " if board.fault else ""
    return {
        "rows": _rows(rows, number, board),
        "fault": board.fault,
        "solved": state.solved,
        "isLate": state.is_late,
        "summary": before + count_of_words(state, kinds),
        "note": OFF_LIST if state.off_list else "",
        "groups": [] if state.solved else _word_groups(state, kinds, most_words),
    }


# For one board: each heading, with the metric of `Position.rank` under it and how that is written.
_METRIC_COLUMNS: dict[str, tuple[str, Callable[[float], str]]] = {
    "Bits": ("entropy", "{:.2f}".format),
    "At worst": ("worst_case", "{:,}".format),
    "Wins now": ("win_chance", percent),
}
_COSTS_LEGEND = (
    "Guesses: how many to expect from here, this one included, if you then follow the first row. "
    "Risk: the chance of running out of turns. The order goes by both. "
)
_WORST_LEGEND = "At worst: the most words that can be left."
_SHARED_LEGEND = "Bits: the information to expect in all, and under each # on that board."


class AdviceTable(NamedTuple):
    headings: Sequence[str] = ()
    figures: Mapping[str, list[str]] = {}  # for each word, best first
    note: Text = ""
    legend: str = ""
    is_searching: bool = False


def _one_board_table(state: State, tasks: BackgroundTasks, *, familiar: bool) -> AdviceTable:
    """While the search runs, the columns of its figures are there but blank."""
    advice, is_searching = tasks.advice(state, familiar=familiar)
    if not advice.words:
        return AdviceTable(note="" if is_searching else UNCHECKED, is_searching=is_searching)
    headings, legend = list(_METRIC_COLUMNS), _WORST_LEGEND
    chances, figures = state.chances(), {}
    for word in advice.words:
        metrics = measure_together(state, [word]) | {"win_chance": chances.get(word, 0.0)}
        figures[word] = [show(metrics[name]) for name, show in _METRIC_COLUMNS.values()]
    if state.turns_left and (advice.costs or is_searching):
        headings, legend = ["Guesses", "Risk", *headings], _COSTS_LEGEND + legend
        for word, cells in figures.items():
            costs = cost_cells(advice.costs[word]) if advice.costs else ("…", "…")
            figures[word] = [*costs, *cells]
    note = joined(reasons(state, advice, familiar=familiar))
    return AdviceTable(headings, figures, note, legend, is_searching)


def _shared_table(states: Sequence[State], *, familiar: bool) -> AdviceTable:
    """The bits that each guess is expected to give on every unsolved board, and their sum."""
    unsolved = [number for number, state in enumerate(states) if not state.solved]
    key = (*(state.key for state in states), familiar)
    guesses = remembered(key, lambda: shared_guesses(states, USUAL_TOP, familiar=familiar))
    figures = {}
    for word, bits, chances in guesses:
        if (best := max(chances)) or any(bits):
            wins = f"{percent(best)} on #{chances.index(best) + 1}" if best else percent(0)
            figures[word] = [wins, f"{sum(bits):.1f}", *(f"{bits[n]:.1f}" for n in unsolved)]
    headings = ["Wins now", "Bits", *(f"#{n + 1}" for n in unsolved)]
    return AdviceTable(headings, figures, legend=_SHARED_LEGEND)


def _table(states: Sequence[State], tasks: BackgroundTasks, *, familiar: bool) -> AdviceTable:
    unsolved = [state for state in states if not state.solved]
    try:
        if len(unsolved) > 1:
            return _shared_table(states, familiar=familiar)
        return (
            _one_board_table(unsolved[0], tasks, familiar=familiar) if unsolved else AdviceTable()
        )
    except WordleError as too_large:
        return AdviceTable(note=str(too_large))


def advice_view(
    states: Sequence[State], tasks: BackgroundTasks, past: Set[str], *, familiar: bool
) -> View:
    table = _table(states, tasks, familiar=familiar)
    return {
        "headings": ["Best next", *table.headings],
        "lines": [
            {"word": shown(word, states[0].lexicon), "figures": figures, "isPast": word in past}
            for word, figures in table.figures.items()
        ],
        "note": table.note,
        "legend": table.legend,
        "isSearching": table.is_searching,
    }


def words_at_once(state: State) -> list[str]:
    """The first words that the table would show, for a preview."""
    with suppress(WordleError):  # the puzzle is solved, or the list too large
        state.check_unsolved()
        return [masked(word, state.lexicon) for word in first_look(state, familiar=True).words[:3]]
    return []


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
