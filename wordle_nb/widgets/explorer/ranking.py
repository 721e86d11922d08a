"""The legal guesses of a position: their metrics, their costs as far as known, and their places."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Indices, Mask
from ...core.lexicon import slurs_of
from ...core.lookahead import best_guess, offered
from ...core.ranking import METRICS, TIE_DECIMALS, measure_legal, merit_by
from ...core.state import State
from ...engine.book import proved_best
from .players import (
    CASUAL,
    DOUBT,
    PERFECT,
    PLAYERS,
    AnyCost,
    error_of,
    is_unproved,
    merit_key,
    page_for,
)

COST_COLUMNS = ("mean", "loss_chance")


class Guesses:
    """The legal guesses, over which all arrays here run."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.words = state.words.spell(state.legal)
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.measures = measure_legal(state, METRICS)
        self.advisable = offered([state], familiar=False)
        self.familiar = state.words.is_familiar[state.legal]
        self._scores = {"word": np.arange(float(len(self.words)))}

    def row(self, word: str) -> dict[str, float]:
        return {name: values[self.numbers[word]].item() for name, values in self.measures.items()}

    def spell(self, numbers: Indices) -> list[str]:
        return [self.words[number] for number in numbers.tolist()]

    def scores(self, column: str) -> Floats:
        """For a metric or `"word"`. Lower is better, and equals are equal."""
        if column not in self._scores:
            merits = merit_by(self.measures, column).astype(float)
            self._scores[column] = np.round(-merits, TIE_DECIMALS)
        return self._scores[column]


class Place(NamedTuple):
    first: int  # equals share it
    last: int  # higher where sampling leaves the word tied with others
    among: int
    familiar: bool  # whether those are the familiar words
    is_guest: bool  # whether the word is none of them, so that it only would stand there
    is_rough: bool = False  # whether a longer search might move it


class Ranking:
    """It never changes, so that no row moves when another word is judged."""

    def __init__(
        self, guesses: Guesses, player: str, familiar: bool, costs: Mapping[str, AnyCost]
    ) -> None:
        self.guesses, self.player, self.familiar, self.costs = guesses, player, familiar, costs
        self.pool: Mask = guesses.familiar | (not familiar)
        self.ranked = self.pool & np.array([word in costs for word in guesses.words])
        self.size = int(self.ranked.sum())
        # The words that a place by cost is counted among. Each of them must be ranked.
        whole = (mask for mask in (self.pool, guesses.familiar) if self.ranked[mask].all())
        self.field = next((mask for mask in whole if mask.any()), None)
        self.is_complete = self.field is self.pool
        self._orders: dict[str, Indices] = {}

    @cached_property
    def _figures(self) -> dict[str, Floats]:
        """Rows to sort by, the weightier first. What is not ranked is infinite."""
        rows = [self._figures_of(self.costs[word]) for word in self._ranked_words]
        table = np.full((4, len(self.ranked)), np.inf)
        table[:, self.ranked] = np.reshape(rows, (-1, 4)).T
        return {"mean": table[[0, 1, 2]], "loss_chance": table[[2, 0, 1]], "error": table[3]}

    def _figures_of(self, cost: AnyCost) -> tuple[float, float, float, float]:
        risk = round(cost.loss_chance, TIE_DECIMALS)
        return *merit_key(self.guesses.state, cost), risk, error_of(cost)

    @cached_property
    def _ranked_words(self) -> list[str]:
        return self.guesses.spell(np.flatnonzero(self.ranked))

    @cached_property
    def is_proved(self) -> bool:
        """Whether no search could change the order of the ranked words."""
        return not any(is_unproved(self.costs[word]) for word in self._ranked_words)

    @cached_property
    def has_losses(self) -> bool:
        return any(self.costs[word].loss_chance for word in self._ranked_words)

    @cached_property
    def best(self) -> AnyCost | None:
        leaders = self.guesses.spell(self.order("mean")[:1]) if self.size else []
        return self.costs.get(leaders[0]) if leaders else None

    @cached_property
    def proved_best(self) -> tuple[str, ...]:
        """Words whose places among all guesses are proved, though the others' are not."""
        return proved_best(self.guesses.state) if self.player == PERFECT else ()

    @property
    def is_final(self) -> bool:
        """Whether no search could change the order, or add a word to it."""
        return self.is_complete and self.is_proved

    def order(self, column: str) -> Indices:
        """The guesses fit to advise, best first.

        By a cost, the words that are not ranked follow by bits. Behind a whole field, whose last
        words are the very worst, they would look worse still, so there they are left out.
        """
        if column not in self._orders:
            guesses, listed = self.guesses, self.pool
            if column in COST_COLUMNS:
                keys = [*self._figures[column], np.where(self.ranked, 0, guesses.scores("entropy"))]
                listed = self.pool if self.field is None else self.ranked
            else:
                keys = [guesses.scores(column)]
            order = np.lexsort([guesses.scores("win_chance"), *reversed(keys)])
            self._orders[column] = order[(guesses.advisable & listed)[order]]
        return self._orders[column]

    def place(self, word: str, column: str, cost: AnyCost | None = None) -> Place | None:
        """Where that is known. A place by a cost needs the word's own."""
        number = self.guesses.numbers.get(word)
        field = self.field if column in COST_COLUMNS else self.pool
        if number is None or field is None or not field.any() or column == "word":
            return None
        if column not in COST_COLUMNS:
            scores = self.guesses.scores(column)
            ahead = maybe_ahead = scores < scores[number]
        elif cost is None:
            return None
        else:
            ahead, maybe_ahead = self._ahead_of(cost, column)
        first, last = (1 + int(np.count_nonzero(mask & field)) for mask in (ahead, maybe_ahead))
        among_familiar = self.familiar or field is not self.pool
        among, is_rough = int(np.count_nonzero(field)), self._is_rough(word, column, cost)
        return Place(first, last, among, among_familiar, not field[number], is_rough)

    def _is_rough(self, word: str, column: str, cost: AnyCost | None) -> bool:
        if cost is None or column not in COST_COLUMNS:
            return False
        if column == "loss_chance" and self.player == CASUAL:
            return True  # a sampled risk has no stated error, so its ties are not known
        if column == "mean" and word in self.proved_best:
            return False
        return is_unproved(cost) or not self.is_proved

    def _ahead_of(self, cost: AnyCost, column: str) -> tuple[Mask, Mask]:
        """The words that are surely better, and those that may be."""
        own_losses, own_mean, own_risk, own_error = self._figures_of(cost)
        losses, means, risks = self._figures["mean"]
        if column == "loss_chance":
            return risks < own_risk, risks < own_risk
        gaps = means - own_mean
        ahead = (losses < own_losses) | ((losses == own_losses) & (gaps < 0))
        tied = gaps**2 < DOUBT**2 * (self._figures["error"] ** 2 + own_error**2)
        return ahead & ~tied, ahead | (tied & (gaps > 0))


class Standings:
    """A word that is judged on its own is added to `costs`, but joins no ranking."""

    def __init__(self, state: State) -> None:
        self.state, self.guesses = state, Guesses(state)
        self._pages = {player: page_for(player, state) for player in PLAYERS}
        self.costs = {player: dict(page) for player, page in self._pages.items()}
        self._rankings: dict[tuple[str, bool], Ranking] = {}
        self._leaders: dict[tuple[str, bool], Sequence[AnyCost]] = {}

    def learn(self, player: str, costs: Iterable[AnyCost]) -> None:
        """Take in a search's results. Of two figures for one word, the better is the truer."""
        known = self.costs[player]
        for cost in costs:
            both = known.get(word := cost.words[0], cost), cost
            known[word] = min(both, key=lambda one: (merit_key(self.state, one), is_unproved(one)))

    def ranking(self, player: str, *, familiar: bool) -> Ranking:
        """That of the book's page, until a search names the leaders."""
        if (key := (player, familiar)) not in self._rankings:
            self._rankings[key] = Ranking(self.guesses, player, familiar, self._pages[player])
        return self._rankings[key]

    def is_from_the_book(self, ranking: Ranking) -> bool:
        return bool(ranking.size) and (ranking.player, ranking.familiar) not in self._leaders

    def name_leaders(self, ranking: Ranking, costs: Sequence[AnyCost]) -> None:
        """Replace `ranking` by one of these words."""
        player, familiar = key = ranking.player, ranking.familiar
        if costs != self._leaders.get(key):
            self.learn(player, costs)
            leaders = {cost.words[0]: self.costs[player][cost.words[0]] for cost in costs}
            self._leaders[key] = costs
            self._rankings[key] = Ranking(self.guesses, player, familiar, leaders)

    def first_word(self, player: str, *, familiar: bool) -> str:
        """A word to show before any is typed. A field cannot mask a slur, so it stays empty."""
        best = self.ranking(player, familiar=familiar).best
        word = best.words[0] if best else best_guess(self.state)
        return "" if word in slurs_of(self.state.lexicon) else word
