"""What the explorer asks of the engine and the sampler. A result is None until it is in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...core.state import State
from ...engine.costs import Line
from ...rules.errors import InvalidGuess
from ..shared.background import BackgroundTasks
from .entry import Entry
from .players import CASUAL, PERFECT, AnyCost, costs_for, leaders_for, page_for
from .ranking import Standings
from .verdict import Verdict, safety

FEW = 100  # with no more guesses than this, all are judged
_LEADERS = 30
_SEARCHING = "The engine is counting its guesses…"
_NO_ENGINE = "The engine cannot run here, so its guesses are not counted."


def _costs(
    tasks: BackgroundTasks, player: str, state: State, lines: tuple[Line, ...]
) -> Sequence[AnyCost]:
    key = ("costs", player, state.key, lines)
    return tasks.result(key, partial(costs_for, player, state, lines)) or ()


def fill_in(
    tasks: BackgroundTasks, standings: Standings, player: str, words: Sequence[str]
) -> None:
    """Add the costs that these words lack to `standings`."""
    lacking = tuple((word,) for word in words if word not in standings.costs[player])
    if lacking and standings.state.turns_left:
        standings.learn(player, _costs(tasks, player, standings.state, lacking))


def judge(tasks: BackgroundTasks, standings: Standings, entry: Entry) -> Verdict:
    if not entry.is_playable:
        return Verdict(entry, excuse=entry.obstacle)
    costs: dict[str, AnyCost] = {}
    for player in (CASUAL, PERFECT):  # the sampler is the quicker, and waits for no compiler
        if len(entry.words) == 1:
            fill_in(tasks, standings, player, entry.words)
            cost = standings.costs[player].get(entry.name)
        else:
            cost = next(iter(_costs(tasks, player, entry.state, (entry.words,))), None)
        if cost:
            costs[player] = cost
    return Verdict(entry, costs, _SEARCHING if tasks.busy else _NO_ENGINE)


def with_hard_mode(tasks: BackgroundTasks, verdict: Verdict) -> Verdict:
    """`verdict`, and for a word in normal mode, how it would fare in hard mode."""
    entry = verdict.entry
    if entry.state.mode != "normal" or len(entry.words) != 1 or not entry.is_playable:
        return verdict
    hard = replace(entry.state, mode="hard")
    try:
        hard.legal_guess(entry.name)
    except InvalidGuess:
        return replace(verdict, in_hard_mode="Hard mode would not allow it here.")
    stored = page_for(PERFECT, hard).get(entry.name)
    costs = [stored] if stored else _costs(tasks, PERFECT, hard, (entry.words,))
    return replace(verdict, in_hard_mode=safety(hard, costs[0])) if costs else verdict


def find_leaders(
    tasks: BackgroundTasks, standings: Standings, player: str, *, familiar: bool
) -> None:
    """Have the cheapest guesses ranked, or all if they are few, unless the book has them."""
    state, ranking = standings.state, standings.ranking(player, familiar=familiar)
    if standings.is_from_the_book(ranking) or not state.turns_left or not ranking.pool.any():
        return
    # Sampling all guesses can take a minute, and nothing else may have to wait that long.
    if player == CASUAL and tasks.busy:
        return

    def search() -> Sequence[AnyCost]:
        words = ranking.guesses.spell(np.flatnonzero(ranking.pool))
        if len(words) <= FEW:
            return costs_for(player, state, [(word,) for word in words])
        return leaders_for(player, state, words, _LEADERS)

    if costs := tasks.result(("leaders", player, state.key, familiar), search):
        standings.name_leaders(ranking, costs)
