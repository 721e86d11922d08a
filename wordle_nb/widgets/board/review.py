"""The review that the board shows when a game ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import pandas as pd

from ...core.captions import setting
from ...core.lexicon import with_answer
from ...core.state import State
from ...engine.adviser import perfect_line
from ...games.match import Match
from ...games.tactics import worst_case_guesses
from ...people.answers import answer_shares, mean_of
from ...records.review import review_table
from ...rules.errors import WordleError
from ...rules.phrases import choices_and_luck, plural, signed
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import Word, in_capitals, joined, shown

_CASUAL = "Casual player: a model fitted to real games. It misses by about 0.2 guesses."


def _start_of(match: Match) -> State:
    rules = match.rules
    lexicon = with_answer(rules.lexicon, match.answers[0])
    return replace(rules, lexicon=lexicon).first_turn()


def _judged_on(match: Match) -> str:
    rules = match.rules
    added = "" if match.answers[0] in rules.lexicon.answers else ", with the answer added"
    return f"Judged on {setting(match.states[0])}, {plural(rules.turns, 'turn')}{added}."


def _masked(match: Match, words: Iterable[str]) -> list[Word]:
    return [shown(word, match.rules.lexicon) for word in words]


def _review(match: Match, columns: Mapping[str, Sequence[Word]], *legend: str) -> View:
    """The guesses and the words that each left, followed by `columns`."""
    own = match.states[0].clues[len(match.rules.given or ()) :]
    counts = (f"{len(s.candidates):,}" for s in _start_of(match).replay(own))
    words = [" → ".join(pair) for pair in pairwise(counts)]
    columns = {"Guess": _masked(match, match.own_guesses), "Words": words, **columns}
    return {
        "verdict": "",
        "headings": list(columns),
        "rows": list(zip(*columns.values(), strict=True)),
        "line": "",
        "legend": [*legend, _judged_on(match)],
    }


def _cells(
    match: Match, table: pd.DataFrame, show: Callable[[float], str], **names: str
) -> dict[str, Sequence[Word]]:
    figures = {heading: list(map(show, table[name])) for heading, name in names.items()}
    return {"Best": _masked(match, table["best_guess"]), **figures}


def _by_worst_case(match: Match) -> View:
    best = [worst_case_guesses(state, 1)[0] for state in match.states[0].history()[:-1]]
    return _review(
        match,
        {
            "Best": _masked(match, (word for word, _ in best)),
            "Leaves": [f"{left:,}" for _, left in best],
        },
        "Best: the guess with the smallest worst case. Leaves: the words left after that guess.",
        "Against the adversary there is no luck.",
    )


def _by_one_step(match: Match) -> View:
    table = review_table(_start_of(match), match.own_guesses, match.answers[0], engine=False)
    return _review(
        match,
        _cells(match, table, "{:.0f}".format, Skill="skill", Luck="luck"),
        "Skill: 100 for a guess as good as the best, looking one step ahead.",
        "Luck: how the colours rank among those that you could have got; 50 is average.",
    )


@lru_cache(maxsize=8)
def _without_the_engine(match: Match) -> View:
    try:
        return _by_worst_case(match) if match.rules.adversary else _by_one_step(match)
    except WordleError as too_large:
        return _review(match, {}, str(too_large))


def _from_here(match: Match) -> str:
    """In practice the board counts the given rows too, and the review does not."""
    return " from here" if match.rules.given else ""


def verdict(taken: int, lost: bool, expected: float, choices: float, since: str = "") -> str:
    result = f"You lost, which counts as {taken + 1}" if lost else f"You took {taken}"
    costs = choices_and_luck(taken + lost, expected, choices, 1)
    return f"{result}{since}. Perfect play expects {expected:.1f}; your {costs}."


def _by_the_engine(match: Match) -> View:
    start, answer = _start_of(match), match.answers[0]
    table = review_table(start, match.own_guesses, answer, engine=True)
    review = _review(
        match,
        _cells(match, table, signed, Choice="skill_cost", Luck="luck_cost"),
        "Choice: guesses that your word cost, on average, against the best.",
        "Luck: guesses that its colours cost (+) or saved (−).",
        "Perfect play is the best that the engine finds; it is not proved.",
    )
    if not match.gave_up:
        figures = table["best_mean"].iloc[0], table["skill_cost"].sum()
        review["verdict"] = verdict(len(table), match.status == "lost", *figures, _from_here(match))
    line = [in_capitals(word, start) for word in perfect_line(start, answer)]
    return review | {"line": ["Perfect play: ", joined(line, " → ")]}


@lru_cache(maxsize=8)
def _casual_verdict(match: Match) -> str:
    """How hard this answer is for a person, which perfect play's average over all does not tell."""
    [shares] = answer_shares(_start_of(match), match.answers[:1])
    mean, loss_chance = float(mean_of(shares)), shares[-1]
    losing = f", and loses {loss_chance:.0%} of games" if loss_chance >= 0.01 else ""
    return f"On this answer a casual player takes about {mean:.1f}{_from_here(match)}{losing}."


def review_view(match: Match, tasks: BackgroundTasks) -> View | None:
    """None for a game that has none: one that is not over, or on several boards."""
    if not match.over or match.rules.boards > 1:
        return None
    if match.rules.adversary:
        return _without_the_engine(match)
    game = (match.states[0].key, match.answers)
    review = tasks.result(("review", game), lambda: _by_the_engine(match))
    casual = tasks.result(("casual", game), lambda: _casual_verdict(match))
    if review is None:
        is_coming = tasks.is_wanted(("review", game))
        review = _review(match, {}) if is_coming else _without_the_engine(match)
    if casual is None and tasks.is_wanted(("casual", game)):
        return review
    *legend, judged_on = review["legend"]
    return review | {
        "verdict": f"{review['verdict']} {casual or _casual_verdict(match)}".strip(),
        "legend": [*legend, _CASUAL, judged_on],
    }
