"""What people play, and what guesses cost them: from the book, or else sampled."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import numpy as np
import pandas as pd

from ..core.lexicon import origin_of
from ..core.ranking import TIE_DECIMALS
from ..core.state import State
from ..engine.book import Entry, Page, page_for
from ..engine.costs import Line
from ..engine.progress import Progress
from ..engine.running import check_in, watched
from .boards import FIT
from .model import person_for
from .playing import board_of
from .sampling import LEADERS_ERROR, CasualCost, Sampler
from .shortlist import most_promising

BOOK_LEADERS = 100  # up to so many of the best openers come from the book alone
_FINE_PLACES = 5  # so many of the leaders get the smaller error
_FEW_ANSWERS, _ROUGHLY_SAMPLED = 100, 500
_EXTRA_RIVALS, _EXTRA_RIVALS_FROM_THE_BOOK = 40, 15  # are sampled beyond the places to fill


def prediction(state: State) -> pd.DataFrame:
    """The table of `predict`."""
    person, legal = person_for(state.lexicon, state.mode), state.legal
    board = board_of(person, state)
    probabilities = person.probabilities(board, state.turns_left)[legal]
    order = np.argsort(-probabilities, kind="stable")
    columns = {
        "probability": probabilities[order] / probabilities.sum(),
        "fits": board.kinds_of(np.zeros_like(legal), legal[order]) == FIT,
    }
    return pd.DataFrame(columns, pd.Index(state.words.spell(legal[order]), name="word"))


def as_casual_cost(entry: Entry) -> CasualCost:
    return CasualCost((entry.word,), entry.mean, entry.loss_chance, entry.error)


@cache
def _costs_on(page: Page) -> dict[str, CasualCost]:
    return {word: as_casual_cost(entry) for word, entry in page.read().items()}


def casual_page(state: State) -> Mapping[str, CasualCost]:
    """The guesses that the book holds for this position, best first. Mostly there are none."""
    return _costs_on(page) if (page := page_for(state, "casual")) else {}


def casual_order(state: State, costs: Iterable[CasualCost]) -> list[CasualCost]:
    """Lowest mean first. Ties go to fewer losses, the higher chance to win now, the alphabet."""
    chances = state.chances()

    def place(cost: CasualCost) -> tuple[float, float, float, Line]:
        mean, lost = round(cost.mean, TIE_DECIMALS), round(cost.loss_chance, TIE_DECIMALS)
        return mean, lost, -chances.get(cost.words[0], 0), cost.words

    return sorted(costs, key=place)


def _stored(state: State, lines: Iterable[Line]) -> dict[Line, CasualCost]:
    page = casual_page(state)
    return {line: page[line[0]] for line in lines if line[0] in page and not line[1:]}


def _sampled(sampler: Sampler, lines: Sequence[Line]) -> list[CasualCost]:
    progress = Progress("Playing as people do", len(lines), "guesses")
    return list(watched((sampler.costs(line)[0] for line in lines), progress))


def casual_costs(state: State, lines: Sequence[Line]) -> list[CasualCost]:
    """The cost of each of these guesses or sequences, in their order."""
    known = _stored(state, lines)
    if missing := [line for line in dict.fromkeys(lines) if line not in known]:
        known |= {cost.words: cost for cost in _sampled(Sampler(state, len(missing)), missing)}
    return [known[line] for line in lines]


def _shortlist(state: State, words: Sequence[str], top: int) -> list[str]:
    """The words that are the likeliest to be among the `top`, and some more."""
    count = top + _EXTRA_RIVALS
    if len(state.candidates) <= _FEW_ANSWERS and count < len(words):
        # Each answer's own luck then counts for much, which only games can show.
        words = most_promising(state, words, max(count, _ROUGHLY_SAMPLED))
        sampler = Sampler(state, len(words))
        progress = Progress("Looking for good words", len(words), "guesses")
        means = {word: sampler.rough_mean((word,)) for word in watched(words, progress)}
        return sorted(words, key=means.__getitem__)[:count]
    name, wanted = origin_of(state.lexicon).built_in, set(words)
    if name and not state.clues and state.lexicon.length == 5 and top <= BOOK_LEADERS:
        # Past answers change the order of the openers little, so the book's is the best guide.
        ranked = [word for word in _costs_on(Page(name, state.mode, "casual")) if word in wanted]
        if len(ranked) >= count:
            return ranked[: top + _EXTRA_RIVALS_FROM_THE_BOOK]
    return most_promising(state, words, count)


def best_casual_costs(state: State, lines: Sequence[Line], top: int) -> list[CasualCost]:
    """The `top` best of these lines, best first. The first places are sampled more finely."""
    if top >= len(lines):
        return casual_order(state, casual_costs(state, lines))
    costs = _stored(state, lines)
    # The book has the most promising words, and has their leaders within the smaller error.
    is_open_contest = len(lines) == len(state.legal) and top <= len(costs) and top <= BOOK_LEADERS
    if not (is_open_contest or len(costs) == len(lines)):
        words = _shortlist(state, [line[0] for line in lines if not line[1:]], top)
        contenders = [*((word,) for word in words), *(line for line in lines if line[1:])]
        missing = [line for line in contenders if line not in costs]
        costs |= _sample_leaders(state, missing, costs, top) if missing else {}
    return casual_order(state, costs.values())[:top]


def _sample_leaders(
    state: State, lines: Sequence[Line], stored: Mapping[Line, CasualCost], top: int
) -> dict[Line, CasualCost]:
    """Sample these lines, and then more finely those of them that come to the first places."""
    places = min(top, _FINE_PLACES)
    sampler = Sampler(state, len(lines) + 10 * places)
    costs = {cost.words: cost for cost in _sampled(sampler, lines)}
    with Progress("Telling the leaders apart", places, "places") as progress:
        while True:
            leaders = casual_order(state, [*stored.values(), *costs.values()])[:places]
            vague = [it.words for it in leaders if it.words in costs and it.error > LEADERS_ERROR]
            if not vague:
                return costs
            check_in(progress, places - len(vague))
            # In steps, so that a word which falls behind takes no more games.
            error = max(LEADERS_ERROR, 0.7 * costs[vague[0]].error)
            [costs[vague[0]]] = sampler.costs(vague[0], error)
